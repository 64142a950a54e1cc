//! Snake: eat fruit, grow, and keep clear of the walls and yourself. `docs/snake.md` is the manual.

mod art;
mod board;
mod body;
mod draw;
mod effects;
mod fruit;
mod level;
mod pilot;
mod rules;
mod status;
#[cfg(test)]
mod tests;
mod tune;
mod tuning;

use crate::machine::{
    Cartridge, Color, Control, Cues, Duo, Fault, Frame, Game, Level, Pad, Scheme, Seat, Setup,
    Status, View, boot, levels,
};
use rules::Garden;

pub static CARTRIDGE: Cartridge = Cartridge {
    id: "snake",
    title: "Snake",
    goal: "Eat fruit before it shrinks. Miss the walls and your tail.",
    accent: Color::cube(1, 5, 1),
    scheme: Scheme::Steering,
    controls: &[(Control::AllDirections, "steer")],
    duos: &[Duo::versus("duel", "Outlive your rival, or eat 10 fruit first, to win a round", true)],
    splits: false,
    tune: tune::TUNE,
    levels: levels!("snake":
        "01-open-field", "02-orchard", "03-side-doors", "04-no-fences", "05-wormholes",
        "06-feast", "07-switchback", "08-four-rooms", "09-whirlpool", "10-the-keep",
    ),
    boot: boot::<Garden>,
};

impl Game for Garden {
    type Pilot = pilot::Forager;

    fn start(level: &Level, setup: &Setup) -> Result<Self, Fault> {
        art::prepare();
        Ok(Self::new(level::read(level)?, setup))
    }

    fn tick(&mut self, pads: &[Pad; 2], cues: &mut Cues) {
        self.advance(pads, cues);
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        draw::draw(self, view, frame);
    }

    fn status(&self, seat: Seat) -> Status {
        status::status(self, seat)
    }
}
