//! A stage in play, as the console sees it: the rules, and the show that follows them.

use super::art::Art;
use super::backdrop::{SKIES, Sky};
use super::feedback::Show;
use super::pilot::Pilot;
use super::rules::{Phase, World};
use super::scenery::Scenery;
use super::stage::Stage;
use super::tuning::*;
use super::{draw, level};
use crate::machine::{
    Color, Cues, Fault, Frame, Game, Level, Meter, Mode, Pad, Point, Reading, Rng, Seat, Setup,
    Status, View,
};
use std::sync::Arc;

#[derive(Clone)]
pub struct SpecBong {
    pub(super) stage: Arc<Stage>,
    pub(super) scenery: Arc<Scenery>,
    pub(super) art: Arc<Art>,
    pub(super) world: World,
    pub(super) show: Show,
}

impl SpecBong {
    /// Where the climber in `seat` has its feet, in units.
    pub fn climber(&self, seat: Seat) -> Point {
        self.world.player(seat).climber.at
    }

    /// The lowest point of each snowball, in units.
    pub fn snowballs(&self) -> impl Iterator<Item = Point> {
        self.world.snow.balls.iter().map(|ball| ball.at)
    }

    /// How much of the height from the start to the goal `seat` has gained.
    fn height(&self, seat: Seat) -> Reading {
        let (start, goal) = (self.stage.start.at.y, self.stage.goal.at.y);
        let whole = start.abs_diff(goal).max(1);
        let left = self.world.player(seat).climber.stood.abs_diff(goal);
        Reading::Bar(
            if self.world.has_won(seat) { whole } else { whole.saturating_sub(left) },
            whole,
        )
    }
}

impl Game for SpecBong {
    type Pilot = Pilot;

    fn start(level: &Level, setup: &Setup) -> Result<Self, Fault> {
        let stage = level::read(level)?;
        let sky = level.choice("sky", &SKIES)?.unwrap_or(Sky::NIGHT);
        let mut rng = Rng::new(setup.seed);
        let world = World::new(&stage, setup, rng.fork());
        Ok(Self {
            show: Show::new(&world, rng),
            scenery: Arc::new(Scenery::paint(&stage, sky)),
            art: Arc::new(Art::new()),
            stage: Arc::new(stage),
            world,
        })
    }

    fn tick(&mut self, pads: &[Pad; 2], cues: &mut Cues) {
        self.world.tick(&self.stage, pads, &mut |event| self.show.react(event, cues));
        self.show.tick(&self.world, &self.stage);
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        draw::draw(self, view, frame);
    }

    fn status(&self, seat: Seat) -> Status {
        let (world, player) = (&self.world, self.world.player(seat));
        let low = world.bonus <= LOW_BONUS && world.phase == Phase::Climbing;
        let bonus_color = if low { Color::cube(5, 1, 1) } else { Color::cube(5, 4, 1) };
        let bonus = Meter::new("BONUS", Reading::Count(world.bonus), bonus_color);
        let height = Meter::new("HEIGHT", self.height(seat), seat.color());
        let mallet = (player.mallet > 0 && world.phase == Phase::Climbing).then(|| {
            Meter::new("MALLET", Reading::Bar(player.mallet, MALLET_TIME), Color::cube(5, 3, 0))
        });
        Status {
            score: player.score,
            lives: player.lives,
            meters: match world.mode {
                Mode::Versus => [Some(height), mallet, Some(bonus), None],
                _ => [Some(bonus), mallet.or(Some(height)), None, None],
            },
            hurry: low,
            outcome: world.outcome(),
        }
    }
}
