//! The shapes of an open sky: hills, a sun or moon, and clouds or stars. They are fixed to the
//! frame's origin, so in a turn they scroll and need not be repainted.

use super::camera::Camera;
use crate::machine::{Angle, Fixed, Point, Rect};

const STARS: i32 = 70;

/// The waves that shape the sky, in one column.
struct Waves {
    /// How far round the panorama the column is, in 65,536ths.
    position: i32,
}

impl Waves {
    fn new(camera: &Camera, x: i32) -> Self {
        let column = (x + camera.scroll).rem_euclid(camera.panorama_width);
        Self { position: (column << 16) / camera.panorama_width }
    }

    /// The height, from -1 to 1, of a sine wave that crosses zero so many times in a full turn.
    fn height(&self, crossings: i32) -> Fixed {
        Angle(self.position * crossings / (65_536 / Angle::HALF.0)).sin()
    }

    /// The height, from 0 to 1, of a row of `count` sharp peaks.
    fn peaks(&self, count: i32) -> Fixed {
        Fixed::ONE - self.height(count).abs()
    }
}

/// The tops of the hills in one column, in pixels below the horizon.
pub struct Skyline {
    pub far: Fixed,
    pub near: Fixed,
}

pub fn skyline(camera: &Camera, x: i32) -> Skyline {
    let waves = Waves::new(camera, x);
    let far_height = Fixed::percent(7) + waves.peaks(7) / 8 + waves.peaks(23) / 24;
    let near_height = Fixed::percent(8) + waves.height(10) / 40 + waves.height(26) / 70;
    Skyline { far: -far_height * camera.focal_y, near: -near_height * camera.focal_y }
}

/// The edges of a cloud in one column, in pixels below the horizon. They are equal in a gap.
pub struct Cloud {
    pub top: Fixed,
    pub bottom: Fixed,
}

/// Each of the two layers of cloud in column `x`.
pub fn clouds(camera: &Camera, x: i32) -> [Cloud; 2] {
    let waves = Waves::new(camera, x);
    // A cloud is where a slow wave is high, and a fast wave gives it a lumpy top.
    let cloud = |altitude: Fixed, slow_wave: Fixed, fast_wave: Fixed| {
        let bulk = (slow_wave - Fixed::percent(30)).max(Fixed::ZERO);
        let bottom = -altitude * camera.focal_y;
        Cloud { top: bottom - bulk * (Fixed::ONE + fast_wave.abs()) * camera.focal_y / 24, bottom }
    };
    [
        cloud(Fixed::percent(35), waves.height(8), waves.height(56)),
        cloud(Fixed::percent(25), -waves.height(14), waves.height(98)),
    ]
}

/// The square that holds the sun or the moon, which hangs a little south of east.
pub fn sun_area(camera: &Camera) -> Rect {
    let side = camera.focal_y / 5;
    Rect::new(
        column_in_view(camera, camera.panorama_width * 9 / 32),
        -camera.focal_y * 36 / 100,
        side,
        side,
    )
}

/// The pixel of each star. The remainders of squares scatter them without any random state.
pub fn stars(camera: &Camera) -> impl Iterator<Item = Point> {
    (0..STARS).map(|star| {
        let panorama_column = camera.panorama_width * (star * 8 + star * star % 7) / (STARS * 8);
        let altitude_percent = 16 + star * star * 11 % 41;
        Point::new(
            column_in_view(camera, panorama_column),
            -camera.focal_y * altitude_percent / 100,
        )
    })
}

/// The upright column in which a column of the panorama appears.
fn column_in_view(camera: &Camera, panorama_column: i32) -> i32 {
    let width = camera.panorama_width;
    (panorama_column - camera.scroll + width / 2).rem_euclid(width) - width / 2
}
