//! Snowflakes and wind behind the actors, and strikes and water in front of them.

use super::Scene;
use crate::games::specbong::level::CyclePhase;
use crate::games::specbong::rules::Phase;
use crate::games::specbong::rules::terrain::Wind;
use crate::games::specbong::show::canvas::{above, to_pixels};
use crate::games::specbong::show::layout::STAGE_WIDTH;
use crate::games::specbong::tuning::*;
use crate::machine::{Layer, Point, Ticks, blink};

/// There is one snowflake in every this many rows of pixels.
const FLAKE_SPACING: i32 = 12;
/// A snowflake falls a pixel in this many ticks.
const TICKS_PER_FLAKE_MOVE: Ticks = 10;
/// There is one streak of wind in every this many rows of pixels.
const STREAK_SPACING: i32 = 12;
/// The depths at which the water takes its next shade.
const WATER_DEPTHS: [i32; 2] = [3, 10];
const STRIKE_HALF_PIXELS: i32 = STRIKE_HALF_WIDTH / UNITS_PER_PIXEL;

impl Scene<'_> {
    pub(super) fn draw_air(&mut self) {
        if self.world.phase == Phase::Climbing
            && let Some(wind) = Wind::at(self.stage, self.world.clock)
        {
            self.draw_wind(wind);
        } else if !self.view.calm && !self.view.is_frugal() {
            self.draw_flakes();
        }
    }

    /// The column of a flake or a streak that has gone `drift` pixels, and wraps round the window.
    /// Each `index` starts in a column of its own that looks random.
    fn scattered_x(&self, index: i32, drift: i32) -> i32 {
        let window = self.canvas.window;
        window.x.min(0) + (index.rem_euclid(97) * 31 + drift).rem_euclid(window.w.max(STAGE_WIDTH))
    }

    /// Arrows that are short and slow while the wind gathers, and long and fast once it blows.
    fn draw_wind(&mut self, wind: Wind) {
        let window = self.canvas.window;
        let pixel = self.colors.snow_shade.scenery();
        let is_blowing = wind.phase == CyclePhase::Active;
        let length = if is_blowing { 7 } else { 2 };
        let pixels_per_move = if is_blowing { 4 } else { 2 };
        let moves = if self.view.calm { 0 } else { (self.world.clock / 3) as i32 };
        let forward = Point::new(wind.towards.sign(), 0);
        for streak in window.y.div_euclid(STREAK_SPACING)..=(window.y + window.h) / STREAK_SPACING {
            let x = self.scattered_x(streak, moves * pixels_per_move * forward.x);
            let head = Point::new(x, streak * STREAK_SPACING + 2);
            for back in 0..length {
                self.canvas.plot_behind(head - forward * back, pixel);
            }
            for barb in [-1, 1] {
                self.canvas.plot_behind(above(head - forward, barb), pixel);
            }
        }
    }

    fn draw_flakes(&mut self) {
        let window = self.canvas.window;
        let moves = (self.effects.clock / TICKS_PER_FLAKE_MOVE) as i32;
        let fallen = if self.stage.theme.spec().flakes_rise { -moves } else { moves };
        let first = (window.y - fallen).div_euclid(FLAKE_SPACING);
        for flake in first..=first + window.h / FLAKE_SPACING + 1 {
            let y = flake * FLAKE_SPACING + fallen;
            let at = Point::new(self.scattered_x(flake, y / 3), y);
            self.canvas.plot_behind(at, self.materials.flake.backdrop());
        }
    }

    pub(super) fn draw_strike(&mut self) {
        if self.world.phase != Phase::Climbing || self.own.has_won {
            return;
        }
        let state = self.own.strike.state();
        let target = to_pixels(self.own.strike.target);
        match state.phase {
            CyclePhase::Rest => {}
            CyclePhase::Warning => self.draw_strike_warning(target, state.age),
            CyclePhase::Active if self.stage.lightning => self.draw_lightning(target),
            CyclePhase::Active => self.draw_splat(target),
        }
    }

    /// A mark on the floor under a dashed line, and any lobbed ball on its way down.
    fn draw_strike_warning(&mut self, target: Point, age: Ticks) {
        let (Point { x, y }, colors) = (target, self.colors);
        let mark = if self.view.calm || blink(age) { colors.gold } else { colors.red };
        self.canvas.fill(x - STRIKE_HALF_PIXELS, y, 2 * STRIKE_HALF_PIXELS, 2, mark.actor());
        for dash in 1..6 {
            self.canvas.fill(x, y - 4 * dash, 1, 2, colors.gold.actor());
        }
        if !self.stage.lightning {
            let ticks_left = (STRIKE_WARNING - age) as i32;
            let ball = &self.sprites.ball[ticks_left as usize / 4 % self.sprites.ball.len()];
            self.canvas.actor(ball, above(target, 3 * ticks_left / 2));
        }
    }

    /// What is left of a lobbed ball.
    fn draw_splat(&mut self, Point { x, y }: Point) {
        let left = x - STRIKE_HALF_PIXELS;
        let width = 2 * STRIKE_HALF_PIXELS;
        self.canvas.fill(left, y - 3, width, 3, self.colors.snow.actor());
        self.canvas.fill(left - 1, y - 1, width + 2, 1, self.colors.snow_shade.actor());
    }

    fn draw_lightning(&mut self, target: Point) {
        let color = if self.view.calm { self.colors.gold } else { self.colors.snow };
        for y in self.canvas.window.y..target.y {
            let zigzag = ((target.y - y).rem_euclid(10) - 5).abs() - 4;
            self.canvas.fill(target.x + zigzag, y, 3, 1, color.actor());
        }
    }

    /// The water tints the backdrop and the floors, and leaves the actors as they are.
    pub(super) fn draw_water(&mut self) {
        let Some(flood) = self.own.flood else { return };
        let window = self.canvas.window;
        let colors = self.colors;
        let surface = flood.y / UNITS_PER_PIXEL;
        let columns = window.x..window.x + window.w;
        for y in surface.max(window.y)..window.y + window.h {
            let shade = WATER_DEPTHS.iter().filter(|&&depth| y - surface >= depth).count();
            for at in columns.clone().map(|x| Point::new(x, y)) {
                match self.canvas.get(at).map(|pixel| pixel.layer()) {
                    Some(Layer::Backdrop) => self.canvas.plot(at, colors.water[shade].backdrop()),
                    Some(Layer::Scenery) => self.canvas.plot(at, colors.sunken_floor.scenery()),
                    Some(Layer::Actor) | None => {}
                }
            }
        }
        let sway = 4 * self.bob(25);
        for x in columns.filter(|x| (x + sway).rem_euclid(16) < 12) {
            self.canvas.plot(Point::new(x, surface), colors.ice.actor());
        }
    }
}
