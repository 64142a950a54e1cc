//! Plain data that is kept: profiles, settings and scores.

mod assist;
mod profile;
mod scores;
mod settings;

pub use assist::Assist;
pub use profile::{Batch, Identity, Profile, Progress};
pub use scores::{Score, Tables};
pub use settings::{ColorChoice, Settings, ViewChoice};
