//! What 24-bit colour adds, and what must be told apart without any.

use super::*;
use crate::games::snake::art::{self, COLORS};
use crate::games::snake::level::Ground;

fn in_true_color(size: Size) -> View {
    View { true_color: true, ..View::new(size) }
}

/// Which pixels of `area` a terminal without colour lights.
fn lit_pixels(frame: &Frame, area: Rect) -> Vec<bool> {
    let is_lit = |pixel: Pixel| pixel.layer() > Layer::Backdrop && pixel.color().luma() > 40;
    area.points().map(|at| frame.get(at).is_some_and(is_lit)).collect()
}

#[test]
fn a_ground_has_depth_in_24_bits_and_is_flat_without() {
    for ground in Ground::ALL {
        let game = Harness::with(&format!("ground: {}", ground.spec().name), &[]);
        let tones = COLORS.floor(ground).tones;
        assert!(tones.iter().all(|tone| tone.stand_in() == tones[0].stand_in()));
        let looks_shown = |view: View| {
            let frame = game.picture(view);
            let shown = tones.into_iter().filter(|tone| frame.pixels().contains(&tone.backdrop()));
            let mut looks = Vec::from_iter(shown.map(|tone| frame.palette().rgb(tone)));
            looks.dedup();
            looks.len()
        };
        assert!(looks_shown(in_true_color(View::STANDARD)) >= 3);
        assert_eq!(looks_shown(View::new(View::STANDARD)), 1);
    }
}

#[test]
fn lighting_changes_only_the_backdrop_at_any_size() {
    let sizes = [(1, 2), (39, 22), (80, 46), (121, 58), (160, 92), (500, 300)];
    for level in [6, 11, 15, 19] {
        let game = Harness::new(CARTRIDGE.levels[level].text, 1, 1);
        for (w, h) in sizes {
            for look in [Look::Blocks, Look::Fine, Look::Ascii] {
                let flat = game.picture(View { look, ..View::new(Size::new(w, h)) });
                let lit = game.picture(View { look, ..in_true_color(Size::new(w, h)) });
                for (flat, lit) in flat.pixels().iter().zip(lit.pixels()) {
                    let is_backdrop = [flat, lit].map(|pixel| pixel.layer() == Layer::Backdrop);
                    assert!(flat == lit || is_backdrop == [true; 2], "{level} at {w}x{h}");
                }
            }
        }
    }
}

#[test]
fn the_three_pairs_of_portals_differ_without_colour() {
    for square in 2..=8 {
        let shapes = ["(....)", "[....]", "{....}"].map(|pair| {
            let size = Size::new(40 * square, 23 * square);
            let view = View { colors: Colors::Mono, ..View::new(size) };
            let frame = Harness::with("", &[(10, 10, pair)]).picture(view);
            lit_pixels(&frame, Rect::new(9 * square, 9 * square, 3 * square, 3 * square))
        });
        assert!(shapes[0] != shapes[1] && shapes[1] != shapes[2] && shapes[2] != shapes[0]);
    }
}

#[test]
fn a_scorpion_is_much_darker_than_a_mongoose_on_every_ground() {
    for ground in Ground::ALL {
        let [scorpion, mongoose] = [Species::Scorpion, Species::Mongoose].map(|species| {
            let sprite = art::creature(species, false, 2);
            let colors = sprite.size().points().filter_map(|at| sprite.get(at));
            let coated = colors.map(|color| COLORS.floor(ground).coats.tint(species, color));
            let mut lumas =
                Vec::from_iter(coated.map(|color| art::scene_palette().rgb(color).luma()));
            lumas.sort_unstable();
            lumas[lumas.len() / 2]
        });
        assert!(mongoose > scorpion + 60, "{scorpion} and {mongoose}");
    }
}

#[test]
fn a_dark_line_parts_two_creatures_that_touch() {
    let game = Harness::with("ground: volcano", &[(10, 10, "M.M")]);
    let frame = game.picture(View { frugality: 1, ..View::new(View::STANDARD) });
    let upper = game.world.creatures[1];
    let size = art::creature(upper.species, upper.faces_left, 2).size();
    let corner = upper.area.centre() * 2 - size.centre();
    let outline = art::creature_outline(upper.species, upper.faces_left, 2);
    let pixels = Vec::from_iter(outline.iter().filter_map(|&offset| frame.get(corner + offset)));
    assert!(pixels.contains(&Color::BLACK.backdrop()));
    assert!(pixels.iter().all(|pixel| pixel.layer() != Layer::Actor));
}
