//! What sets each style of bot apart.

use crate::games::raybox::tuning::FULL_HEALTH;
use crate::machine::{BotStyle, Fixed};

#[derive(Clone, Copy)]
pub struct Temperament {
    /// The share of the usual distance that it keeps from a foe.
    pub distance: Fixed,
    /// The share of the usual number of steps that it goes out of its way for an item.
    pub greed: Fixed,
    /// It takes items that it does not need, even with a foe in sight.
    pub hoards: bool,
    /// It runs from its rivals when it has no more health than this.
    pub flees_at: u32,
    /// It goes for the rival who has least health, and never lies in wait.
    pub stalks: bool,
    /// It runs among monsters, and wades through any pool that shortens its way.
    pub is_reckless: bool,
}

impl Temperament {
    pub const EVEN: Self = Self {
        distance: Fixed::ONE,
        greed: Fixed::ONE,
        hoards: false,
        flees_at: 0,
        stalks: false,
        is_reckless: false,
    };

    pub const fn of_style(style: BotStyle) -> Self {
        match style {
            BotStyle::Hunter => Self { greed: Fixed::percent(40), stalks: true, ..Self::EVEN },
            BotStyle::Coward => {
                Self { distance: Fixed::percent(170), flees_at: FULL_HEALTH * 3 / 5, ..Self::EVEN }
            }
            BotStyle::Glutton => Self { greed: Fixed::whole(4), hoards: true, ..Self::EVEN },
            BotStyle::Daredevil => {
                Self { distance: Fixed::percent(40), is_reckless: true, ..Self::EVEN }
            }
        }
    }
}
