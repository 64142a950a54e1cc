//! Makes a bot act late, as a person does.

use super::{Rng, Skill, Ticks};

/// One value for each [`Skill`], such as a bot's [`Lateness`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BySkill<T> {
    /// For [`Skill::Easy`].
    pub easy: T,
    /// For [`Skill::Normal`].
    pub normal: T,
    /// For [`Skill::Hard`].
    pub hard: T,
}

impl<T: Copy> BySkill<T> {
    /// The value for `skill`.
    pub const fn get(&self, skill: Skill) -> T {
        match skill {
            Skill::Easy => self.easy,
            Skill::Normal => self.normal,
            Skill::Hard => self.hard,
        }
    }
}

/// How late a bot acts: a different number of ticks each time, within a range. By default it is
/// never late.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lateness {
    least: Ticks,
    most: Ticks,
}

impl Lateness {
    /// From `least` to `most` ticks, with both included.
    ///
    /// # Panics
    /// If `least` is more than `most`.
    pub const fn between(least: Ticks, most: Ticks) -> Self {
        assert!(least <= most, "the least lateness is more than the most");
        Self { least, most }
    }

    /// How late it is this time. A lateness that cannot vary takes nothing from `rng`.
    pub fn pick(self, rng: &mut Rng) -> Ticks {
        if self.least == self.most {
            return self.least;
        }
        self.least + rng.below(self.most - self.least + 1)
    }
}

/// Counts the ticks from a bot's wish to press something until it does. A wish that is given up
/// leaves the count where it is, for the next.
///
/// ```
/// use halfblock::machine::{Lateness, PressDelay, Rng};
///
/// let mut delay = PressDelay::new(Lateness::between(2, 2));
/// let mut rng = Rng::new(0);
/// assert_eq!([(); 3].map(|()| delay.is_over(&mut rng)), [false, false, true]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PressDelay {
    lateness: Lateness,
    /// The ticks that are left of the wait under way, if there is one.
    left: Option<Ticks>,
}

impl PressDelay {
    /// For a bot whose presses come this late.
    pub const fn new(lateness: Lateness) -> Self {
        Self { lateness, left: None }
    }

    /// Call this on each tick in which the bot wants to press something, and press when it is
    /// true. The call after that begins a new wait.
    pub fn is_over(&mut self, rng: &mut Rng) -> bool {
        let left = self.left.unwrap_or_else(|| self.lateness.pick(rng));
        self.left = left.checked_sub(1);
        left == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn presses_wait_for_every_length_in_the_range_and_no_other() {
        let mut delay = PressDelay::new(Lateness::between(1, 4));
        let mut rng = Rng::new(0);
        let waits = (0..100).map(|_| (0..).take_while(|_| !delay.is_over(&mut rng)).count());
        assert_eq!(BTreeSet::from_iter(waits), BTreeSet::from([1, 2, 3, 4]));
    }

    #[test]
    fn a_pilot_that_is_never_late_leaves_its_random_numbers_alone() {
        let mut rng = Rng::new(0);
        assert!(PressDelay::new(Lateness::default()).is_over(&mut rng));
        assert_eq!(rng, Rng::new(0));
    }

    #[test]
    fn each_skill_has_its_own_value() {
        let values = BySkill { easy: 1, normal: 2, hard: 3 };
        let skills = [Skill::Easy, Skill::Normal, Skill::Hard];
        assert_eq!(skills.map(|skill| values.get(skill)), [1, 2, 3]);
    }
}
