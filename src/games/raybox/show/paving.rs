//! The tone of a floor or a ceiling at one place, for all the views.

use super::scene::Scene;
use crate::games::raybox::art::{Paving, Ramp, WELL_LIT};
use crate::games::raybox::level::{Angle, Fixed, Vector};

impl Scene<'_> {
    /// Floors are darker than walls in the same light, and fade sooner, so that the two never merge.
    pub fn floor_haze(&self, depth: Fixed) -> i32 {
        self.haze(depth) - 4 - depth.of(5).min(36)
    }
}

impl Paving {
    /// The material of the tile at `at`, and how many tones lighter than usual it is.
    #[inline]
    pub fn tile(&self, at: Vector) -> (&'static Ramp, i32) {
        let index =
            |place: Fixed| (place.0 >> (Fixed::FRACTION_BITS - self.tiling.halvings)) as usize % 4;
        let mark = self.tiling.tiles[index(at.y)][index(at.x)];
        (
            self.ramps[usize::from(mark == b'o')],
            -3 * i32::from(mark == b'_') - i32::from(mark == b'-'),
        )
    }

    /// The side of a tile.
    pub fn side(&self) -> Fixed {
        Fixed(Fixed::ONE.0 >> self.tiling.halvings)
    }
}

/// The tone of a pool, which makes its own light and rolls slowly.
pub fn pool_tone(at: Vector, flicker: u32) -> i32 {
    let swell = |place: Fixed| Angle(place.0 + flicker as i32 * 256).sin();
    WELL_LIT + (swell(at.x + swell(at.y) / 5) + swell(at.y)).of(1)
}
