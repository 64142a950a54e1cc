//! The one-time codes by which a player adds a key to their profile.

use crate::time::Time;
use parking_lot::Mutex;
use std::collections::VecDeque;

const LASTS: Time = Time::from_secs(10 * 60);
/// No two of these are easily mistaken. Ten of them make 48 bits.
const MARKS: &[u8] = b"ACDEFGHJKLMNPQRTUVWXYZ234679";
const LENGTH: usize = 10;
/// The most wrong guesses in a code's lifetime: from one address, and from all.
const MOST_MISSES: [usize; 2] = [5, 1000];

#[derive(Default)]
struct State {
    /// Each with its profile's owner, and when it was made.
    codes: VecDeque<(String, String, Time)>,
    misses: VecDeque<(String, Time)>,
}

#[derive(Default)]
pub struct Codes(Mutex<State>);

impl State {
    fn expire(&mut self, now: Time) {
        self.codes.retain(|it| now < it.2 + LASTS);
        self.misses.retain(|it| now < it.1 + LASTS);
    }
}

impl Codes {
    /// It takes the place of any earlier code of `owner`.
    pub fn make(&self, owner: &str, now: Time) -> String {
        let code = String::from_iter(
            (0..LENGTH).map(|_| char::from(MARKS[rand::random_range(..MARKS.len())])),
        );
        let mut state = self.0.lock();
        state.expire(now);
        state.codes.retain(|it| it.1 != owner);
        state.codes.push_back((code.clone(), owner.into(), now));
        code
    }

    /// Gives the owner of the profile.
    pub fn redeem(&self, code: &str, address: &str, now: Time) -> Result<String, &'static str> {
        let mut state = self.0.lock();
        state.expire(now);
        let own = state.misses.iter().filter(|it| it.0 == address).count();
        if own >= MOST_MISSES[0] || state.misses.len() >= MOST_MISSES[1] {
            return Err("too many wrong codes: try again in ten minutes");
        }
        let found = state.codes.iter().position(|it| it.0.eq_ignore_ascii_case(code));
        found.and_then(|at| state.codes.remove(at)).map(|it| it.1).ok_or_else(|| {
            state.misses.push_back((address.into(), now));
            "that code is wrong, used or more than ten minutes old"
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_works_once_and_for_ten_minutes_and_guessing_shuts_out_the_guesser_alone() {
        let (codes, start) = (Codes::default(), Time::ZERO);
        assert!(codes.redeem(&codes.make("ann", start), "here", LASTS).is_err());
        let code = codes.make("ann", LASTS);
        (0..5).for_each(|_| {
            assert!(codes.redeem("AAAA", "there", LASTS).unwrap_err().contains("wrong, used"))
        });
        assert!(codes.redeem(&code, "there", LASTS).unwrap_err().contains("too many"));
        assert_eq!(codes.redeem(&code.to_lowercase(), "here", LASTS).unwrap(), "ann");
        assert!(codes.redeem(&code, "here", LASTS).is_err());
    }
}
