//! One line about each thing, for when a climber first comes near it.

use crate::games::specbong::level::{Goal, HazardKind, Item, ItemKind, Stage, Surface};
use crate::games::specbong::rules::event::{Event, PlayerEvent};
use crate::games::specbong::rules::{World, climber::Movement, snow::Roll};
use crate::games::specbong::tuning::*;
use crate::machine::{Cues, Point};

/// A thing is met when it is this far to the side and above or below, or nearer.
const NEAR: Point = Point::new(56, 22);
/// Lessons wait their turn on screen, so one about a mere prize comes only from this near.
const BESIDE: i32 = 24;
const JUMPING: &str = "Jump the snowballs. A running jump is the easiest";

/// The lessons about fixed things that have yet to be met, with their places.
#[derive(Clone)]
pub struct Lessons {
    needs: Vec<(Point, &'static str)>,
    prizes: Vec<(Point, &'static str)>,
}

impl Lessons {
    pub fn new(world: &World) -> Self {
        let (stage, race) = (&*world.stage, world.race);
        let mut all = Vec::new();
        let start = stage.start.at;
        all.extend(stage.throwing.gentle.then_some((start, JUMPING)));
        all.extend(goal(stage).map(|lesson| (start, lesson)));
        all.extend(
            stage
                .wind
                .then_some((start, "Wind carries your jumps. Streaks show which way it will blow")),
        );
        all.extend(stage.flood.map(|_| (start, "The water is rising. Keep your head above it")));
        for floor in &stage.floors {
            for (x, &each) in floor.span.clone().step_by(TILE as usize).zip(&floor.surfaces) {
                all.extend(surface(each).map(|lesson| (Point::new(x, floor.top(x)), lesson)));
            }
        }
        all.extend(stage.ladders.iter().map(|ladder| {
            let lesson = if ladder.broken {
                "You cannot climb a broken ladder, but snowballs come down it"
            } else {
                "Press Up near a ladder to climb it"
            };
            (Point::new(ladder.x, ladder.foot.y), lesson)
        }));
        let stops = stage.lifts.iter().flat_map(|lift| lift.stops);
        all.extend(
            stops.map(|at| (at, "A lift rests at each end of its track. Walk on while it waits")),
        );
        all.extend(stage.springs.iter().map(|it| {
            (it.foot.at, "A spring throws you up a floor. Look up before you step on it")
        }));
        let about = |it: &Item| (it.base.at, item(it.kind, stage.goal));
        let (tasks, prizes) = stage.items.split_at(stage.tasks);
        all.extend(tasks.iter().map(about));
        all.extend(stage.hazards.iter().map(|it| (it.home.at, hazard(it.kind))));
        let under = |&root: &Point| root + Point::new(0, 4 * TILE);
        all.extend(
            stage
                .icicles
                .iter()
                .map(|root| (under(root), "An icicle turns red, then drops. Stop and let it fall")),
        );
        let prizes = prizes.iter().filter(|it| !(race && it.kind == ItemKind::Gift));
        Self { needs: all, prizes: prizes.map(about).collect() }
    }

    pub fn teach(&mut self, world: &World, events: &[Event], cues: &mut Cues) {
        events
            .iter()
            .filter_map(|event| rule(event, &world.stage))
            .for_each(|lesson| cues.explain(lesson));
        if world.clock % 8 != 1 {
            return;
        }
        let near = |at: Point, aside| {
            let mut gaps = world.players.iter().map(|player| player.climber.at - at);
            gaps.any(|gap| gap.x.abs() <= aside && gap.y.abs() <= NEAR.y)
        };
        for (lessons, aside) in [(&mut self.needs, NEAR.x), (&mut self.prizes, BESIDE)] {
            lessons
                .extract_if(.., |&mut (at, _)| near(at, aside))
                .for_each(|(_, it)| cues.explain(it));
        }
        for ball in &world.snow.balls {
            // A ball is met a little before it is near, because it is coming.
            let Roll::Along { heading, .. } = ball.roll else { continue };
            if near(ball.at + Point::new(heading * NEAR.x, 0), NEAR.x) {
                cues.explain(match (ball.bounce, ball.paired) {
                    (Some(_), _) => "Hailstones bounce. Stand under the top of the arc",
                    (_, true) => "Two snowballs together take one running jump",
                    _ => JUMPING,
                });
            }
        }
    }
}

fn goal(stage: &Stage) -> Option<&'static str> {
    Some(match stage.goal {
        Goal::Climb if stage.tasks == 0 => return None,
        Goal::Climb => "The penguin is caged. Gold arrows point to the keys",
        Goal::Pegs => "Pull every gold peg, and the yeti's tower falls",
        Goal::Boiler => "Carry every bucket of coal to the furnace",
        Goal::Bells => "Each bell drops a great icicle. Hit the yeti with them all",
        Goal::Mallets => "Knock one snowball back at the yeti with each mallet",
    })
}

fn surface(surface: Surface) -> Option<&'static str> {
    Some(match surface {
        Surface::Snow | Surface::Peg(_) => return None,
        Surface::Ice => "You slide on ice, so stop early. A slide ends at a ledge",
        Surface::Belt(_) => "A belt drags your feet the way that its arrows point",
        Surface::Gap => "Snowballs hop over gaps. Take yours with a running jump",
        Surface::Thin(_) => "Thin ice breaks under you, and freezes again. Keep moving",
    })
}

fn item(kind: ItemKind, goal: Goal) -> &'static str {
    match kind {
        ItemKind::Gift => "Gifts pay 500, and the last one of a stage pays 2,000",
        ItemKind::Mallet if goal == Goal::Mallets => {
            "Jump for a mallet, then face a snowball. Each is good for one hit"
        }
        ItemKind::Mallet => "Jump for the mallet. It smashes snowballs for 8 seconds",
        ItemKind::Lantern => "Light a lantern, and you come back there after a lost life",
        ItemKind::Key => "Keys stay yours, even if you lose a life",
        ItemKind::Peg => "Run over a peg to pull it. It leaves a hole behind you",
        ItemKind::Coal => "You can carry one bucket at a time",
        ItemKind::Bell => "Jump to ring a bell while it glows: the yeti is over it",
    }
}

fn hazard(kind: HazardKind) -> &'static str {
    match kind {
        HazardKind::Saw => "A saw keeps to its red slot. Jump it as it comes towards you",
        HazardKind::Vent => "A vent hisses, then scalds. Cross while it is quiet",
        HazardKind::Owl => "An owl swoops to and fro. Run under it while it hovers",
    }
}

fn rule(event: &Event, stage: &Stage) -> Option<&'static str> {
    Some(match event {
        Event::Player(_, _, PlayerEvent::Rescued) => {
            "Carry the penguin down to the sled. Now the snowballs come from behind"
        }
        Event::Player(_, _, PlayerEvent::Spared) => {
            "On this stage, your last life is safe for the first minute"
        }
        Event::Player(_, _, PlayerEvent::StrikeAimed) if !stage.lightning => {
            "A hurt boss lobs a snowball back. Keep off the mark"
        }
        Event::Player(_, _, PlayerEvent::Placed(0)) => {
            "Once somebody has finished, the others have 20 seconds"
        }
        Event::Player(_, _, PlayerEvent::MalletBounced) => {
            "A mallet breaks only snowballs and hail"
        }
        Event::BonusLow => "The bonus is running out, but that does you no harm",
        Event::Player(_, _, PlayerEvent::Unpaid) => {
            "Each floor pays for five snowballs. Climb on for more"
        }
        Event::Player(_, _, PlayerEvent::StrikeAimed) => {
            "Lightning marks its spot a second before it strikes"
        }
        Event::Player(_, _, PlayerEvent::Did(Movement::Crash)) => {
            "A fall of more than your own height is fatal"
        }
        _ => return None,
    })
}
