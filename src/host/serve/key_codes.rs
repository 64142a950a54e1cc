//! The one-time codes by which a player adds a key to their profile.

use crate::time::Time;
use parking_lot::Mutex;

const LIFETIME: Time = Time::from_secs(10 * 60);
/// No two of these are easily mistaken. Ten of them make 48 bits.
const ALPHABET: &[u8] = b"ACDEFGHJKLMNPQRTUVWXYZ234679";
const LENGTH: usize = 10;
/// The most wrong guesses in a code's lifetime from one address.
const MOST_MISSES_AN_ADDRESS: usize = 5;
/// The most wrong guesses in a code's lifetime from all addresses together.
const MOST_MISSES: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("too many wrong codes: try again in ten minutes")]
    TooManyMisses,
    #[error("that code is wrong, used or more than ten minutes old")]
    Wrong,
}

struct Code {
    text: String,
    owner: String,
    made_at: Time,
}

struct Miss {
    address: String,
    at: Time,
}

#[derive(Default)]
struct State {
    codes: Vec<Code>,
    misses: Vec<Miss>,
}

#[derive(Default)]
pub struct KeyCodes(Mutex<State>);

impl State {
    fn expire(&mut self, now: Time) {
        self.codes.retain(|code| now < code.made_at + LIFETIME);
        self.misses.retain(|miss| now < miss.at + LIFETIME);
    }
}

impl KeyCodes {
    /// It takes the place of any earlier code of `owner`.
    pub fn make(&self, owner: &str, now: Time) -> String {
        let text = String::from_iter(
            (0..LENGTH).map(|_| char::from(ALPHABET[rand::random_range(..ALPHABET.len())])),
        );
        self.cancel(owner);
        let mut state = self.0.lock();
        state.expire(now);
        state.codes.push(Code { text: text.clone(), owner: owner.into(), made_at: now });
        text
    }

    pub fn cancel(&self, owner: &str) {
        self.0.lock().codes.retain(|code| code.owner != owner);
    }

    /// Gives the owner of the profile.
    pub fn redeem(&self, text: &str, address: &str, now: Time) -> Result<String, CodeError> {
        let mut state = self.0.lock();
        state.expire(now);
        let own_misses = state.misses.iter().filter(|miss| miss.address == address).count();
        if own_misses >= MOST_MISSES_AN_ADDRESS || state.misses.len() >= MOST_MISSES {
            return Err(CodeError::TooManyMisses);
        }
        match state.codes.iter().position(|code| code.text.eq_ignore_ascii_case(text)) {
            Some(index) => Ok(state.codes.remove(index).owner),
            None => {
                state.misses.push(Miss { address: address.into(), at: now });
                Err(CodeError::Wrong)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_works_once_and_for_ten_minutes_and_guessing_shuts_out_the_guesser_alone() {
        let codes = KeyCodes::default();
        assert!(codes.redeem(&codes.make("ann", Time::ZERO), "here", LIFETIME).is_err());
        let code = codes.make("ann", LIFETIME);
        for _ in 0..MOST_MISSES_AN_ADDRESS {
            assert_eq!(codes.redeem("AAAA", "there", LIFETIME), Err(CodeError::Wrong));
        }
        assert_eq!(codes.redeem(&code, "there", LIFETIME), Err(CodeError::TooManyMisses));
        assert_eq!(codes.redeem(&code.to_lowercase(), "here", LIFETIME).unwrap(), "ann");
        assert!(codes.redeem(&code, "here", LIFETIME).is_err());
    }
}
