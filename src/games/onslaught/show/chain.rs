//! How a chain looks: a string of beads behind its hero, a bar that runs down, and a banner for
//! each new rank.

use super::canvas::Canvas;
use super::chain_display::Banner;
use crate::games::onslaught::rules::hero::Hero;
use crate::games::onslaught::tuning::TILE;
use crate::machine::{Color, PixelFont, Point, Rect, Size, Ticks};

const BEAD_SIZE: Size = Size::new(2, 2);
/// The beads flash when a chain has less than this left.
const CHAIN_WARNING: Ticks = 30;
const BAR_WIDTH: i32 = 10;
const LONG_CHAIN_BAR_WIDTH: i32 = 18;
/// The bar is this far above the hero's middle, which clears the tallest hat.
const BAR_HEIGHT: i32 = 8;
/// The banner is this far below the top of the stage.
const BANNER_MARGIN: i32 = 4;

impl Canvas<'_> {
    /// All of it lies under the actors, and so hides no monster.
    pub fn draw_chain(&mut self, hero: &Hero) {
        let chain = hero.chain;
        if chain.length == 0 {
            return;
        }
        let is_warning = chain.time_left < CHAIN_WARNING && !self.world.is_won();
        let color = if is_warning && self.is_flash_lit() {
            self.colors.danger
        } else if self.world.is_heist() {
            hero.seat.color()
        } else {
            self.colors.chain(chain.rank())
        };
        for bead in self.scene.chains[hero.seat.index()].beads(chain) {
            self.frame.fill(Rect::at(self.wrap(bead), BEAD_SIZE), color.scenery());
        }
        // In a heist a chain never runs out, and so has no bar.
        if !self.world.is_won() && !self.world.is_heist() {
            let width = if chain.is_patient { LONG_CHAIN_BAR_WIDTH } else { BAR_WIDTH };
            let corner = hero.centre() - Point::new(width / 2, BAR_HEIGHT);
            let filled = (chain.time_left * width as u32).div_ceil(chain.window()) as i32;
            for x in 0..width {
                let color = if x < filled { color } else { Color::BLACK };
                self.plot(corner + Point::new(x, 0), color.scenery());
            }
        }
    }

    pub fn draw_chain_banner(&mut self, hero: &Hero) {
        let Some(Banner { word, chain, .. }) = self.scene.chains[hero.seat.index()].banner else {
            return;
        };
        let font = PixelFont::get();
        let text = format_args!("{word} X{}", chain.length);
        let width = font.measure(text).w;
        let color = self.colors.chain(chain.rank());
        let middle = self.stage.corner() + Point::new(self.stage.w / 2, BANNER_MARGIN);
        // Large letters are kept for the rarer ranks, and the longer words do not fit a split screen.
        if !chain.is_fever() || width + TILE > self.stage.w {
            self.label(middle, text, color);
            return;
        }
        let corner = middle - Point::new(width / 2, 0);
        // A shadow lifts it off the sky, and unlike a box it hides no ledge.
        font.write(self.frame, corner + Point::DOWN, text, Color::BLACK.scenery());
        font.write(self.frame, corner, text, color.scenery());
    }
}
