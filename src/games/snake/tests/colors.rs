//! What 24-bit colour adds, and what must be told apart without any.

use super::*;
use crate::games::snake::art::{self, COLORS};
use crate::games::snake::level::{Ground, Theme};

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

#[test]
fn a_creature_beside_a_fruit_takes_nothing_from_it() {
    let fruit_pixels = |tiles: &[(usize, usize, &str)]| {
        let mut game = Harness::with("", tiles);
        game.plant((10, 12), FruitSize::Small);
        let frame = game.picture(View { frugality: 1, ..View::new(View::STANDARD) });
        Vec::from_iter(Rect::new(20, 24, 2, 2).points().map(|at| frame.get(at)))
    };
    assert_eq!(fruit_pixels(&[(10, 10, ">")]), fruit_pixels(&[]));
}

#[test]
fn a_crash_tints_the_board_unless_motion_is_reduced() {
    let mut game = Harness::open();
    game.until(|game| game.lives() == 2);
    let is_tinted =
        |calm| game.picture(View { calm, ..in_true_color(View::STANDARD) }).fade().is_some();
    assert_eq!([is_tinted(false), is_tinted(true)], [true, false]);
}

#[test]
fn the_lit_and_front_sides_of_masonry_differ_from_its_top_only_in_24_bits() {
    let walls = (0..Theme::COUNT).map(|theme| COLORS.walls(theme).masonry);
    for masonry in walls.chain([COLORS.boulder]) {
        let [top, lit, front] =
            [masonry.top, masonry.lit, masonry.front].map(|shades| shades.map(Color::stand_in));
        assert_eq!([lit, front], [top; 2]);
    }
}

#[test]
fn the_relief_covers_a_least_board_and_an_arena_across_its_seams() {
    let least = file("######\n#...S.\n#....#\n#....#\n#....#\n######");
    for (text, mode) in
        [(&least[..], &Mode::CAMPAIGN), (CARTRIDGE.levels_of(&ARENA)[0].text, &ARENA)]
    {
        let mut world =
            World::start(&Level::parse(text).unwrap(), &Setup::new(0, mode, 1)).unwrap();
        if let World::Arena(arena) = &mut world {
            arena.place(Seat::FIRST, Start { head: Point::new(4, 1), heading: Right });
        }
        let game = Game::<SnakeShow>::new(world, 0);
        for (w, h) in [(1, 2), (39, 22), (81, 46), (121, 58), (333, 190)] {
            let [flat, lit] =
                [View::new(Size::new(w, h)), in_true_color(Size::new(w, h))].map(|view| {
                    let mut frame = Frame::default();
                    game.draw(&view, &mut frame);
                    Vec::from_iter(frame.pixels().iter().map(|pixel| pixel.layer()))
                });
            assert_eq!(flat, lit, "{} at {w}x{h}", mode.name);
        }
    }
}
