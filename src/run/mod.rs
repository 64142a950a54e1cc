//! A game in progress, as a value: its levels, its lives and the pauses between them.

mod check;
mod digest;
mod generated;
mod generator;
mod keyboard_pilot;
mod lazy;
mod manifest;
mod medal;
mod offers;
mod pack;
mod pack_building;
mod pars;
mod pilots;
mod practice;
mod preview;
mod shown;
mod spec;
mod state;

pub use check::{CheckedLevel, Verdict};
pub use digest::{Digester, digest};
pub use generator::{LevelAddress, LevelJob, Rejection};
pub use keyboard_pilot::KeyboardPilot;
pub use lazy::LazyPlayer;
pub use manifest::{Manifest, PackInfo};
pub use medal::{Medal, MedalCount, MedalTimes};
pub use offers::Offer;
pub use pack::{Pack, PackLevel, SuitedMode};
pub use pack_building::{PackError, PlayableLevel};
pub use pars::Par;
pub use pilots::{Demo, SeatPilot, Trial};
pub use practice::Practice;
pub use shown::ShownRun;
pub use spec::{LevelBoards, LevelChoice, RunSpec};
pub use state::{Phase, Playable, Run, RunChange};
