//! How each style of bot races.

use crate::games::specbong::level::{ItemKind, Spot, UpgradeKind};
use crate::games::specbong::rules::{World, player::Player};
use crate::games::specbong::tuning::HIT_SQUARED;
use crate::machine::{BotStyle, TICKS_PER_SECOND, Ticks};

/// A bot makes no detours after this long, in case a prize keeps getting it knocked out.
const DETOUR_TIME: Ticks = 90 * TICKS_PER_SECOND;

#[derive(Clone, Copy)]
pub struct Style {
    /// A ball is a near miss when the square of its distance is less than this.
    pub ball_margin_squared: i32,
    /// Any danger but a ball is a near miss when it comes this close to hitting.
    pub hazard_margin: i32,
    /// It jumps for a mallet that the goal does not need.
    pub takes_mallets: bool,
    /// It stays on a ladder while a ball is on its way to the far end.
    pub hides_on_ladders: bool,
    /// The prize that it leaves the quickest way for.
    fetches: Option<ItemKind>,
    /// How often it stops to look while no rival is ahead, as a percentage of its skill's rate.
    pauses_in_lead: u32,
    /// How often it stops to look while a rival is ahead, as a percentage of its skill's rate.
    pauses_behind: u32,
}

impl Style {
    /// That of the pilot which plays demos and sets the medals' times.
    pub const PLAIN: Self = Self {
        ball_margin_squared: 125,
        hazard_margin: 3,
        takes_mallets: true,
        hides_on_ladders: false,
        fetches: None,
        pauses_in_lead: 100,
        pauses_behind: 100,
    };

    pub const fn of(style: BotStyle) -> Self {
        match style {
            BotStyle::Hunter => Self {
                fetches: Some(ItemKind::Mallet),
                pauses_in_lead: 400,
                pauses_behind: 0,
                ..Self::PLAIN
            },
            BotStyle::Coward => Self {
                ball_margin_squared: 150,
                hazard_margin: 5,
                takes_mallets: false,
                hides_on_ladders: true,
                ..Self::PLAIN
            },
            BotStyle::Glutton => Self {
                takes_mallets: false,
                fetches: Some(ItemKind::Gift),
                pauses_in_lead: 50,
                pauses_behind: 50,
                ..Self::PLAIN
            },
            BotStyle::Daredevil => Self {
                ball_margin_squared: HIT_SQUARED,
                hazard_margin: 0,
                takes_mallets: false,
                pauses_in_lead: 0,
                pauses_behind: 0,
                ..Self::PLAIN
            },
        }
    }

    /// How often `player` stops to look just now, as a percentage of its skill's rate.
    pub fn pause_percent(&self, player: &Player, world: &World) -> u32 {
        if world.place_of(player) == 0 { self.pauses_in_lead } else { self.pauses_behind }
    }

    /// The prizes that `player` would go out of its way for. Once a rival has finished, there is
    /// no time for any.
    pub fn detours(&self, player: &Player, world: &World) -> impl Iterator<Item = Spot> {
        let is_free = world.finish_countdown.is_none()
            && world.clock < DETOUR_TIME
            && !player.tasks.is_busy();
        let for_sack = player.climber.upgrades.has(UpgradeKind::Sack).then_some(ItemKind::Gift);
        let wanted = self.fetches.or(for_sack).filter(|_| is_free);
        let prizes = world.stage.items.iter().enumerate().skip(world.stage.task_count);
        prizes
            .filter(move |&(index, item)| {
                Some(item.kind) == wanted && !player.tasks.has_taken(index)
            })
            .map(|(_, item)| item.base)
    }
}
