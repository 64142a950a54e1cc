//! A hash that is the same on every platform and in every version.

use rustc_stable_hash::{FromStableHash, SipHasher128Hash, StableSipHasher128};
use std::hash::Hasher;

struct Digest(u64);

impl FromStableHash for Digest {
    type Hash = SipHasher128Hash;

    fn from(SipHasher128Hash([half, _]): SipHasher128Hash) -> Self {
        Self(half)
    }
}

/// Sums up what `write` gives to a hasher.
pub fn digest(write: impl FnOnce(&mut dyn Hasher)) -> u64 {
    let mut hasher = StableSipHasher128::new();
    write(&mut hasher);
    hasher.finish::<Digest>().0
}
