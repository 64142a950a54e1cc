//! Players' own levels that are played in order, as a campaign.

use crate::machine::{Cartridge, Level, Mode};
use std::sync::Arc;

#[derive(Debug)]
pub struct Pack {
    pub cartridge: &'static Cartridge,
    pub title: String,
    /// What its progress and scores are stored under. With none, they are not kept.
    pub key: Option<String>,
    /// Each after its id, as with built-in levels. There is at least one.
    pub levels: Vec<(u32, Arc<Level>)>,
    /// The modes that all its levels suit, each with the most seats. It is made for the first.
    pub modes: Vec<(&'static Mode, usize)>,
}
