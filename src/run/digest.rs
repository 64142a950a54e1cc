//! A hash that is the same on every platform and in every version.

use rustc_stable_hash::{FromStableHash, SipHasher128Hash, StableSipHasher128};
use std::hash::Hasher;

struct FirstHalf(u64);

impl FromStableHash for FirstHalf {
    type Hash = SipHasher128Hash;

    fn from(SipHasher128Hash([half, _]): SipHasher128Hash) -> Self {
        Self(half)
    }
}

/// A digest that is made a part at a time.
#[derive(Default)]
pub struct Digester(StableSipHasher128);

impl Digester {
    pub fn hasher(&mut self) -> &mut impl Hasher {
        &mut self.0
    }

    pub fn finish(self) -> u64 {
        self.0.finish::<FirstHalf>().0
    }
}

/// Sums up what `write` gives to a hasher.
pub fn digest(write: impl FnOnce(&mut dyn Hasher)) -> u64 {
    let mut digester = Digester::default();
    write(digester.hasher());
    digester.finish()
}
