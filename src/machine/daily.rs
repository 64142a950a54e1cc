//! The daily challenge: a level, a seed and a twist that follow from the date alone.

use super::{BuiltIn, Level, Point, Rng, Stats};

/// A change that makes a known level play differently. Start from [`Twist::new`].
#[derive(Clone, Copy, Debug)]
pub struct Twist {
    /// A word or two.
    pub name: &'static str,
    /// What it changes, in at most 60 characters.
    pub about: &'static str,
    /// The ids of the campaign's levels that it suits, which take turns.
    pub levels: &'static [u32],
    /// Keys to set, with their values.
    pub keys: &'static [(&'static str, &'static str)],
    /// Each tile among the marks on the left becomes the one on the right.
    pub swaps: &'static [(&'static str, char)],
    /// Left and right change places. Tiles that point need swapping too.
    pub mirrored: bool,
    /// How many the player starts with.
    pub lives: u8,
    /// Days of the cycle on which the pilot loses. Each mention gives that day its next seed.
    pub rerolls: &'static [u32],
}

/// One day's challenge in one game.
#[derive(Clone, Debug)]
pub struct Daily {
    /// The text of the level, with the twist in it.
    pub text: String,
    /// Which of the campaign's levels it is made from, counted from 0.
    pub level_index: usize,
    /// What is different.
    pub twist: &'static Twist,
    /// For the setup.
    pub seed: u64,
    /// How many the player starts with.
    pub lives: u8,
}

impl Daily {
    /// The challenges come round again after this many days, so a test can play all that there are.
    pub const CYCLE: u32 = 366;

    pub(super) fn of(day: u32, twists: &'static [Twist], levels: &[BuiltIn]) -> Option<Self> {
        let day = day % Self::CYCLE;
        let (twist, id) = calendar(twists).nth(day as usize)?;
        let level_index = levels.iter().position(|level| level.id == id)?;
        let level = levels[level_index].level();
        let mut seeds = Rng::new(day.into());
        let rerolls = twist.rerolls.iter().filter(|&&each| each == day).count();
        let seed = std::iter::repeat_with(|| seeds.next_seed()).nth(rerolls)?;
        Some(Self { text: twist.apply(&level), level_index, twist, seed, lives: twist.lives })
    }
}

impl Twist {
    /// A twist that suits `levels`, and changes nothing yet.
    pub const fn new(name: &'static str, about: &'static str, levels: &'static [u32]) -> Self {
        let lives = Stats::START.lives;
        Self { name, about, levels, keys: &[], swaps: &[], mirrored: false, lives, rerolls: &[] }
    }

    /// The file of `level` with this twist in it.
    fn apply(&self, level: &Level) -> String {
        let set = || self.keys.iter().copied().chain([("hint", self.about)]);
        let kept = level.keys().filter(|&key| set().all(|(other, _)| other != key));
        let entries = kept.filter_map(|key| Some((key, level.text(key)?)));
        let line = |(key, value): (&str, &str)| format!("{key}: {value}\n");
        let mut text = String::from_iter(entries.map(line).chain(set().map(line)));
        let size = level.size();
        for y in 0..size.h {
            let columns = (0..size.w).map(|x| if self.mirrored { size.w - 1 - x } else { x });
            let row = columns.filter_map(|x| level.tile(Point::new(x, y)));
            text.push('\n');
            text.extend(row.map(|mark| self.swapped(mark)));
        }
        text + "\n"
    }

    fn swapped(&self, mark: char) -> char {
        self.swaps.iter().find(|(from, _)| from.contains(mark)).map_or(mark, |&(_, to)| to)
    }
}

/// Each day's twist and level. Both take turns, but yesterday's level waits for the next.
fn calendar(twists: &'static [Twist]) -> impl Iterator<Item = (&'static Twist, u32)> {
    let mut queues = Vec::from_iter(twists.iter().map(|twist| twist.levels.to_vec()));
    (0..twists.len()).cycle().scan(None, move |yesterday, turn| {
        let queue = &mut queues[turn];
        let place = queue.iter().position(|&id| Some(id) != *yesterday).unwrap_or(0);
        let id = *queue.get(place)?;
        queue[place..].rotate_left(1);
        *yesterday = Some(id);
        Some((&twists[turn], id))
    })
}
