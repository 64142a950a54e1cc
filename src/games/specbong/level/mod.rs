//! Level files, and the stages that they describe.

mod cycle;
mod direction;
mod floor;
mod goal;
mod hazard;
mod item;
mod obstacles;
mod read;
mod schema;
mod stage;
mod theme;
mod trace;
mod upgrades;

pub use cycle::{CyclePhase, CycleState, STRIKE_CYCLE, WIND_CYCLE};
pub use direction::{Side, Vertical};
pub use floor::{Floor, Ladder, LadderEnd, Lift, Spot, Spring, Surface};
pub use goal::{GOALS, Goal};
pub use hazard::{Behaviour, Hazard, HazardKind, HazardState};
pub use item::{Item, ItemKind};
pub use obstacles::obstacles;
pub use read::read;
pub use schema::{SCHEMA, STARTER, sky_of, theme_of};
pub use stage::{Stage, distance_squared};
pub use theme::{Sky, THEMES, Theme, ThemeSpec};
pub use upgrades::{UpgradeKind, upgrade_stage};
