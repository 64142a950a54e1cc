//! Raybox: a first-person maze game on a fixed-point ray caster, after algofoogle's in hardware.

mod art;
mod combat;
mod debug;
mod draw;
mod duel;
mod effects;
mod explore;
mod fixed;
mod hud;
mod level;
mod maze;
mod monster;
mod pilot;
mod player;
mod route;
mod rules;
#[cfg(test)]
mod tests;
mod things;
mod tracer;
mod tune;
mod tuning;

use crate::machine::{
    Cartridge, Color, Control, Cues, DebugKey, Duo, Fault, Frame, Game, Level, Pad, Scheme, Seat,
    Setup, Status, View, boot, levels,
};
use rules::Raybox;

pub static CARTRIDGE: Cartridge = Cartridge {
    id: "raybox",
    title: "Raybox",
    goal: "Find the keys, blast the monsters and reach the exit",
    accent: Color::cube(4, 2, 5),
    scheme: Scheme::FirstPerson,
    controls: &[
        (Control::UpDown, "walk"),
        (Control::LeftRight, "turn"),
        (Control::Strafe, "strafe"),
        (Control::Fire, "fire"),
        (Control::Use, "open secrets"),
        (Control::Run, "run or walk"),
        (Control::Map, "map"),
    ],
    duos: &[Duo::COOP, Duo::versus("duel", "Five hits make a frag, and five frags win", false)],
    splits: true,
    tune: tune::TUNE,
    levels: levels!("raybox":
        "01-first-light", "02-sunset-court", "03-powder-store", "04-the-cistern", "05-moon-maze",
        "06-relay", "07-sideways", "08-three-locks", "09-the-warden",
    ),
    boot: boot::<Raybox>,
};

impl Game for Raybox {
    type Pilot = pilot::Pilot;

    fn start(level: &Level, setup: &Setup) -> Result<Self, Fault> {
        art::prepare();
        Ok(Self::new(level::Plan::read(level)?, setup))
    }

    fn tick(&mut self, pads: &[Pad; 2], cues: &mut Cues) {
        self.advance(pads, cues);
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        draw::draw(self, view, frame);
    }

    fn status(&self, seat: Seat) -> Status {
        hud::status(self, seat)
    }

    fn debug(&mut self, key: DebugKey) -> Option<String> {
        self.answer(key)
    }
}
