//! The picture, the HUD and the sound of a stage.

mod draw;
mod feedback;
mod scenery;

use super::art::{Art, backdrop::SKIES};
use super::rules::{Phase, World, event::Event};
use super::tuning::*;
use crate::machine::{self, Color, Cues, Frame, Meter, Meters, Music, Reading, Rng, Seat, View};
use feedback::Feedback;
use scenery::Scenery;
use std::sync::Arc;

#[derive(Clone)]
pub struct Show {
    art: Arc<(Art, Scenery)>,
    feedback: Feedback,
}

impl machine::Show for Show {
    type Rules = World;

    fn new(world: &World, seed: u64) -> Self {
        // The first fork is the rules'.
        let mut rng = Rng::new(seed);
        rng.fork();
        let scenery = Scenery::paint(&world.stage, SKIES[world.stage.sky]);
        let art = Arc::new((Art::new(world.players.len()), scenery));
        Self { art, feedback: Feedback::new(world, rng) }
    }

    fn react(&mut self, world: &World, events: &[Event], cues: &mut Cues) {
        events.iter().for_each(|&event| self.feedback.react(event, cues));
        self.feedback.tick(world);
    }

    fn draw(&self, world: &World, view: &View, frame: &mut Frame) {
        draw::draw(world, &self.art, &self.feedback, view, frame);
    }

    fn meters(&self, world: &World, seat: Seat) -> Meters {
        let (player, goal) = (world.player(seat), world.stage.goal.at.y);
        let color = if is_late(world) { Color::cube(5, 1, 1) } else { Color::cube(5, 4, 1) };
        let bonus = Some(Meter::new("BONUS", Reading::Count(world.bonus), color));
        let whole = world.stage.start.at.y.abs_diff(goal).max(1);
        let left = if player.has_won { 0 } else { player.climber.stood.abs_diff(goal) };
        let risen = Reading::Bar(whole.saturating_sub(left), whole);
        let height = Some(Meter::new("HEIGHT", risen, seat.color()));
        let mallet = (player.mallet > 0 && world.phase == Phase::Climbing).then(|| {
            Meter::new("MALLET", Reading::Bar(player.mallet, MALLET_TIME), Color::cube(5, 3, 0))
        });
        if world.race {
            [height, mallet, bonus, None]
        } else {
            [bonus, mallet.or(height), None, None]
        }
    }

    fn music(&self, world: &World) -> Music {
        Music { tune: 0, hurry: is_late(world) }
    }
}

fn is_late(world: &World) -> bool {
    world.bonus <= LOW_BONUS && world.phase == Phase::Climbing
}
