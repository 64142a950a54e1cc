//! Onslaught: a platform shooter in a maze that wraps both ways.

mod art;
mod behaviour;
mod body;
mod chase_camera;
mod draw;
mod effects;
mod encounters;
mod generator;
mod hero;
mod level;
mod loot;
mod markers;
mod maze;
mod monster;
mod pilot;
mod routines;
mod rules;
mod runner;
mod shot;
#[cfg(test)]
mod tests;
mod tune;
mod tuning;

pub use pilot::Ace;
pub use rules::Onslaught;

use crate::machine::{
    Cartridge, Color, Control, Cues, Duo, FIELDS_PER_SECOND, Fault, Frame, Game, Level, Meter, Pad,
    Reading, Scheme, Seat, Setup, Status, View, boot, levels,
};
use rules::Phase;

pub static CARTRIDGE: Cartridge = Cartridge {
    id: "onslaught",
    title: "Onslaught",
    goal: "Shoot every monster and grab its token before time is up",
    accent: Color::cube(5, 2, 0),
    scheme: Scheme::Platform,
    controls: &[
        (Control::LeftRight, "run"),
        (Control::Jump, "jump"),
        (Control::Fire, "fire"),
        (Control::Zoom, "whole maze"),
    ],
    duos: &[Duo::COOP],
    splits: true,
    tune: tune::TUNE,
    levels: levels!("onslaught":
        "01-sunday-drivers", "02-round-and-round", "03-jelly-lagoon",
        "04-packing-room", "05-the-long-lunch", "06-cold-spirits",
        "07-night-watch", "08-spring-tide", "09-flea-circus",
        "10-assembly-line", "11-can-of-worms", "12-star-turn",
        "13-sticky-fingers", "14-the-keep", "15-deep-dive",
        "16-rush-hour", "17-stepping-stones", "18-buried-treasure",
        "19-fire-walk", "20-witching-hour", "21-the-food-chain",
        "22-dalek-foundry", "23-avalanche", "24-onslaught",
    ),
    boot: boot::<Onslaught>,
};

impl Game for Onslaught {
    type Pilot = Ace;

    fn start(level: &Level, setup: &Setup) -> Result<Self, Fault> {
        Ok(Self::new(level::Plan::read(level)?, setup))
    }

    fn tick(&mut self, pads: &[Pad; 2], cues: &mut Cues) {
        self.advance(pads, cues);
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        draw::draw(self, view, frame);
    }

    fn status(&self, seat: Seat) -> Status {
        let hero = self.hero(seat);
        let hurry = self.phase == Phase::Playing && self.clock <= tuning::HURRY;
        let seconds = Reading::Seconds(self.clock.div_ceil(FIELDS_PER_SECOND));
        let time = Meter::new("TIME", seconds, if hurry { art::DANGER } else { Color::WHITE });
        let foes = Meter::new("FOES", Reading::Count(self.foes_left() as u32), CARTRIDGE.accent);
        let power = hero.power.map(|(gift, left)| {
            Meter::new(gift.name(), Reading::Bar(left, gift.time()), art::ENERGY)
        });
        let tokens = (!self.tokens.is_empty())
            .then(|| Meter::new("TOKENS", Reading::Count(self.tokens.len() as u32), art::GOLD));
        Status {
            score: hero.score,
            lives: hero.lives,
            meters: [Some(time), Some(foes), power.or(tokens), power.and(tokens)],
            hurry,
            outcome: if let Phase::Over(outcome) = self.phase { Some(outcome) } else { None },
        }
    }
}
