//! One line about each thing, for when a climber first comes near it.

use crate::games::specbong::level::{Item, ItemKind, Stage, Surface};
use crate::games::specbong::rules::event::{Event, PlayerEvent};
use crate::games::specbong::rules::{World, climber::Movement, snow::Ball};
use crate::games::specbong::tuning::*;
use crate::machine::{Cues, Point, Ticks};

/// A thing is met when it is this far to the side, or nearer.
const NEAR_ASIDE: i32 = 56;
/// Lessons wait their turn on screen, so one about a mere prize comes only from this near.
const PRIZE_NEAR_ASIDE: i32 = 24;
/// A thing is not met while it is farther than this above or below.
const NEAR_VERTICALLY: i32 = 22;
const TICKS_PER_CHECK: Ticks = 8;
const JUMPING: &str = "Jump the snowballs. A running jump is the easiest";

#[derive(Clone)]
struct Lesson {
    at: Point,
    /// It is given to a climber who comes this near to either side.
    reach: i32,
    text: &'static str,
}

#[derive(Clone)]
pub struct Lessons {
    /// Those about fixed things that have yet to be met, the most important first.
    waiting: Vec<Lesson>,
}

impl Lessons {
    pub fn new(world: &World) -> Self {
        let stage = &*world.stage;
        let mut waiting = Vec::new();
        let mut add = |at, text| waiting.push(Lesson { at, reach: NEAR_ASIDE, text });
        if stage.throwing.gentle {
            add(stage.start.at, JUMPING);
        }
        if stage.task_count > 0 {
            add(stage.start.at, stage.goal.spec().lesson);
        }
        if stage.wind {
            add(stage.start.at, "Wind carries your jumps. Streaks show which way it will blow");
        }
        if stage.flood.is_some() {
            add(stage.start.at, "The water is rising. Keep your head above it");
        }
        for floor in &stage.floors {
            for (x, &surface) in floor.tile_edges().zip(&floor.surfaces) {
                if let Some(text) = about_surface(surface) {
                    add(floor.point(x), text);
                }
            }
        }
        for ladder in &stage.ladders {
            let text = if ladder.broken {
                "You cannot climb a broken ladder, but snowballs come down it"
            } else {
                "Press Up near a ladder to climb it"
            };
            add(Point::new(ladder.x, ladder.foot.y), text);
        }
        for stop in stage.lifts.iter().flat_map(|lift| lift.stops) {
            add(stop, "A lift rests at each end of its track. Walk on while it waits");
        }
        for spring in &stage.springs {
            add(spring.foot.at, "A spring throws you up a floor. Look up before you step on it");
        }
        for task in stage.tasks() {
            add(task.base.at, stage.goal.spec().task_lesson.unwrap_or(task.kind.spec().lesson));
        }
        for hazard in &stage.hazards {
            add(hazard.home.at, hazard.kind.spec().lesson);
        }
        for &root in &stage.icicles {
            let floor_under = root + Point::new(0, 4 * TILE);
            add(floor_under, "An icicle turns red, then drops. Stop and let it fall");
        }
        for &Item { kind, base } in &stage.items[stage.task_count..] {
            // A gift's lesson gives its points, which a race cuts to a hundredth.
            if !(world.is_race && kind == ItemKind::Gift) {
                waiting.push(Lesson {
                    at: base.at,
                    reach: PRIZE_NEAR_ASIDE,
                    text: kind.spec().lesson,
                });
            }
        }
        Self { waiting }
    }

    pub fn teach(&mut self, world: &World, events: &[Event], cues: &mut Cues) {
        for &event in events {
            if let Some(text) = about_event(event, &world.stage) {
                cues.explain(text);
            }
        }
        if world.clock % TICKS_PER_CHECK != 1 {
            return;
        }
        let is_met = |at: Point, reach| {
            let mut gaps = world.players.iter().map(|player| player.climber.at - at);
            gaps.any(|gap| gap.x.abs() <= reach && gap.y.abs() <= NEAR_VERTICALLY)
        };
        for lesson in self.waiting.extract_if(.., |lesson| is_met(lesson.at, lesson.reach)) {
            cues.explain(lesson.text);
        }
        for ball in &world.snow.balls {
            // A ball is met a little before it is near, because it is coming.
            if let Some(heading) = ball.heading()
                && is_met(ball.at + Point::new(heading.sign() * NEAR_ASIDE, 0), NEAR_ASIDE)
            {
                cues.explain(about_ball(ball));
            }
        }
    }
}

fn about_ball(ball: &Ball) -> &'static str {
    if ball.is_hailstone() {
        "Hailstones bounce. Stand under the top of the arc"
    } else if ball.paired {
        "Two snowballs together take one running jump"
    } else {
        JUMPING
    }
}

fn about_surface(surface: Surface) -> Option<&'static str> {
    match surface {
        Surface::Snow | Surface::Peg(_) => None,
        Surface::Ice => Some("You slide on ice, so stop early. A slide ends at a ledge"),
        Surface::Belt(_) => Some("A belt drags your feet the way that its arrows point"),
        Surface::Gap => Some("Snowballs hop over gaps. Take yours with a running jump"),
        Surface::ThinIce(_) => Some("Thin ice breaks under you, and freezes again. Keep moving"),
    }
}

fn about_event(event: Event, stage: &Stage) -> Option<&'static str> {
    if event == Event::BonusLow {
        return Some("The bonus is running out, but that does you no harm");
    }
    let Event::Player { event, .. } = event else { return None };
    Some(match event {
        PlayerEvent::Rescued => {
            "Carry the penguin down to the sled. Now the snowballs come from behind"
        }
        PlayerEvent::Spared => "On this stage, your last life is safe for the first minute",
        PlayerEvent::StrikeAimed if stage.lightning => {
            "Lightning marks its spot a second before it strikes"
        }
        PlayerEvent::StrikeAimed => "The boss lobs a snowball back. Keep off the mark",
        PlayerEvent::MissedBoss => "A dull bell misses, and only angers him. Wait for it to glow",
        PlayerEvent::Placed(0) => "Once somebody has finished, the others have 20 seconds",
        PlayerEvent::MalletBounced => "A mallet breaks only snowballs and hail",
        PlayerEvent::JumpUnpaid => "Each floor pays for three snowballs. Climb on for more",
        PlayerEvent::Moved(Movement::Crash) => "A fall of more than your own height is fatal",
        _ => return None,
    })
}
