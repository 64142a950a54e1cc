//! The floors that change, the lifts and springs, and the things to pick up.

use super::Scene;
use crate::games::specbong::level::{Floor, Item, ItemKind, Spring, Surface};
use crate::games::specbong::rules::climber::Motion;
use crate::games::specbong::show::canvas::{above, to_pixels};
use crate::games::specbong::show::{defeat, scenery};
use crate::games::specbong::tuning::*;
use crate::machine::{Color, Colors, Point, Sprite};

/// The height of a great icicle's tip over the boss's floor, in pixels.
const GREAT_ICICLE_HEIGHT: i32 = 15;
/// A great icicle falls this many pixels before it meets the boss's head.
const GREAT_ICICLE_FALL: i32 = 8;
/// The rays of a lit lantern, from its foot.
const LANTERN_RAYS: [Point; 6] = [
    Point::new(-6, -4),
    Point::new(-5, -4),
    Point::new(-4, -8),
    Point::new(4, -8),
    Point::new(5, -4),
    Point::new(6, -4),
];

impl Scene<'_> {
    pub(super) fn draw_props(&mut self) {
        let stage = self.stage;
        let sprites = self.sprites;
        for (index, item) in stage.items.iter().enumerate() {
            self.draw_item(index, item);
        }
        if let Some(floor) = defeat::falling_floor(stage) {
            let drop = self.effects.since_win.map_or(0, |age| defeat::pixels_fallen(stage, age));
            scenery::draw_floor(&mut self.canvas, &stage.floors[floor], self.materials, drop);
        }
        for floor in &stage.floors {
            self.draw_changing_tiles(floor);
        }
        for lift in &stage.lifts {
            self.draw_lift(to_pixels(lift.at(self.world.clock)));
        }
        for spring in &stage.springs {
            self.draw_spring(spring);
        }
        if let Some(sled) = stage.sled {
            self.canvas.stamp(&sprites.sled, to_pixels(sled.at), Color::scenery);
        }
        if let Some(furnace) = stage.furnace {
            self.canvas.actor(&sprites.furnace[self.bob(12) as usize], to_pixels(furnace.at));
        }
    }

    fn draw_lift(&mut self, Point { x, y }: Point) {
        let half = LIFT_HALF_WIDTH / UNITS_PER_PIXEL;
        self.canvas.fill(x - half, y, 2 * half, 1, self.colors.gold.actor());
        self.canvas.fill(x - half, y + 1, 2 * half, 1, self.colors.lift.actor());
        self.canvas.fill(x - 2, y + 2, 4, 1, self.colors.steel.actor());
    }

    fn draw_spring(&mut self, spring: &Spring) {
        let is_throwing = self.world.players.iter().any(|player| {
            player.climber.motion == Motion::Sprung { to: spring.top.at.y }
                && player.climber.at.x == spring.foot.at.x
        });
        let sprite =
            if is_throwing { &self.sprites.released_spring } else { &self.sprites.coiled_spring };
        self.canvas.actor(sprite, to_pixels(spring.foot.at));
    }

    /// The arrows of belts, thin ice, and the planks that pegs hold.
    fn draw_changing_tiles(&mut self, floor: &Floor) {
        let sprites = self.sprites;
        let own = self.own;
        for (left, &surface) in floor.tile_edges().zip(&floor.surfaces) {
            let tops = || scenery::tile_tops(floor, left);
            match surface {
                Surface::Snow | Surface::Ice | Surface::Gap => {}
                Surface::ThinIce(_) | Surface::Peg(_) if own.holes.is_open(surface) => {}
                Surface::Belt(side) => {
                    // The arrows point and travel the way that the belt pulls.
                    let travelled = (self.world.clock / STRIDE) as i32 / UNITS_PER_PIXEL;
                    let is_mono = self.view.colors == Colors::Mono;
                    let arrows =
                        if is_mono { &sprites.black_belt_arrows } else { &sprites.belt_arrows };
                    for top in tops() {
                        self.canvas.texture_column(arrows, top.x * side.sign() - travelled, top);
                    }
                }
                Surface::ThinIce(tile) => {
                    let texture = self.thin_ice_texture(own.holes.cracks[tile]);
                    for top in tops() {
                        self.canvas.texture_column(texture, top.x, top);
                    }
                }
                Surface::Peg(peg) if own.tasks.has_taken(peg) => {
                    for top in tops() {
                        self.canvas.plot(top, self.materials.broken_ladder.scenery());
                    }
                }
                Surface::Peg(_) => {
                    for top in tops() {
                        self.canvas.texture_column(&sprites.peg_plank, top.x, top);
                    }
                }
            }
        }
    }

    fn thin_ice_texture(&self, ticks_cracked: u8) -> &'static Sprite {
        if ticks_cracked == 0 {
            &self.sprites.whole_thin_ice
        } else if ticks_cracked < ICE_HOLDS / 2 {
            &self.sprites.cracked_thin_ice
        } else {
            &self.sprites.breaking_thin_ice
        }
    }

    fn draw_item(&mut self, index: usize, item: &Item) {
        let sprites = self.sprites;
        let is_available = self.own.tasks.is_available(index, self.stage);
        let stays_when_taken = matches!(item.kind, ItemKind::Lantern | ItemKind::Bell);
        if !is_available && !stays_when_taken {
            return;
        }
        let feet = to_pixels(item.base.at);
        let hanging_feet = || to_pixels(item.centre()) + Point::new(0, 3);
        match item.kind {
            ItemKind::Lantern if is_available => {
                self.canvas.stamp(&sprites.unlit_lantern, feet, Color::scenery);
            }
            ItemKind::Lantern => {
                for ray in LANTERN_RAYS {
                    self.canvas.plot_behind(feet + ray, self.colors.orange.backdrop());
                }
                self.canvas.stamp(
                    &sprites.lit_lantern[self.bob(14) as usize],
                    feet,
                    Color::scenery,
                );
            }
            ItemKind::Gift => self.canvas.actor(&sprites.gift, feet),
            ItemKind::Coal => self.canvas.actor(&sprites.coal, feet),
            ItemKind::Key => self.canvas.actor(&sprites.key, above(feet, 2 + self.bob(20))),
            ItemKind::Mallet => {
                let feet = hanging_feet() + Point::new(0, self.bob(20));
                self.canvas.actor(&sprites.raised_mallet.right, feet);
            }
            ItemKind::Peg => self.draw_peg(item.base.at),
            ItemKind::Bell => self.draw_bell(index, item, hanging_feet()),
        }
    }

    /// A peg at the place `units`, and the post that it pins, which holds up the floor above.
    fn draw_peg(&mut self, units: Point) {
        let feet = to_pixels(units);
        let colors = self.colors;
        let in_column = self.stage.floors.iter().filter(|floor| floor.span.contains(&units.x));
        let rows = in_column.map(|floor| floor.top(units.x) / UNITS_PER_PIXEL);
        let floor_above = rows.filter(|&row| row < feet.y).max().unwrap_or(feet.y);
        for y in floor_above + FLOOR_THICKNESS / UNITS_PER_PIXEL..feet.y {
            for x in [feet.x - 1, feet.x] {
                self.canvas.plot_behind(Point::new(x, y), colors.peg_post.scenery());
            }
        }
        self.canvas.fill(feet.x - 1, feet.y - 2, 2, 2, colors.orange.actor());
        self.canvas.fill(feet.x - 2, feet.y - 3, 4, 1, colors.gold.actor());
    }

    /// A bell on its rope, and the great icicle that the rope holds. They go once it has hit.
    fn draw_bell(&mut self, index: usize, item: &Item, mouth: Point) {
        let stage = self.stage;
        let sprites = self.sprites;
        let missile = self.own.tasks.missile.filter(|missile| missile.item == index);
        if self.own.tasks.has_taken(index) && missile.is_none() {
            return;
        }
        let icicle_tip = Point::new(mouth.x, to_pixels(stage.yetis[0].at).y - GREAT_ICICLE_HEIGHT);
        let is_glowing =
            missile.is_none() && stage.is_bell_on_target(item.base.at.x, self.world.snow.clock);
        let rope = if is_glowing { self.colors.orange } else { self.colors.bell_rope };
        for y in icicle_tip.y.max(self.canvas.window.y)..mouth.y - sprites.dull_bell.size().h {
            self.canvas.plot_behind(Point::new(mouth.x, y), rope.backdrop());
        }
        // Without colours, a bell that glows is solid and a dull one is shaded.
        if is_glowing {
            self.canvas.actor(&sprites.glowing_bell, mouth);
        } else {
            let swing = if missile.is_some() { self.bob(6) } else { 0 };
            self.canvas.stamp(&sprites.dull_bell, mouth + Point::new(swing, 0), Color::scenery);
        }
        let age = missile.map_or(0, |missile| missile.age);
        if age < MISSILE_TIME {
            let fallen = GREAT_ICICLE_FALL * age.pow(2) as i32 / MISSILE_TIME.pow(2) as i32;
            self.canvas.actor(&sprites.great_icicle, icicle_tip + Point::new(0, fallen));
        }
    }
}
