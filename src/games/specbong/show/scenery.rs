//! Paints all that never moves, once, into a picture that each frame copies from.

use super::canvas::{Canvas, to_pixels};
use super::defeat;
use super::framing::INSET_HEIGHT;
use super::layout::STAGE_WIDTH;
use crate::games::specbong::art::materials::{Materials, Style};
use crate::games::specbong::art::{COLORS, backdrop, scene_palette};
use crate::games::specbong::level::{Behaviour, Floor, Hazard, Ladder, Lift, Stage, Surface};
use crate::games::specbong::tuning::*;
use crate::machine::{Color, Colors, Frame, Look, Point, Rect, ScenePalette, Size, View};
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Arc, Weak};

/// Pixels of landscape on each side of the stage and above it, for windows larger than it.
const MARGIN: Point = Point::new(160, 56);
const TILE_PIXELS: i32 = TILE / UNITS_PER_PIXEL;

/// A painted stage, and what it was painted with.
pub struct Picture {
    frame: Frame,
    pub materials: &'static Materials,
}

/// A stage in each [`Style`].
pub struct Scenery {
    blocks: Picture,
    fine: Picture,
    /// This has no landscape, which would come out as bright as the things that matter.
    few_colors: Picture,
    /// What is behind a boss in the inset, down to its edge. The pictures have its colours.
    pub inset_sky: Frame,
}

/// The pixel at the top of `floor` in the pixel column `x`.
pub fn floor_pixel(floor: &Floor, x: i32) -> Point {
    Point::new(x, floor.top(x * UNITS_PER_PIXEL + 1) / UNITS_PER_PIXEL)
}

/// The pixel at the top of each column of the tile of `floor` whose left edge is at `left`.
pub fn tile_tops(floor: &Floor, left: i32) -> impl Iterator<Item = Point> {
    let first = left / UNITS_PER_PIXEL;
    (first..first + TILE_PIXELS).map(|x| floor_pixel(floor, x))
}

/// Draws the parts of `floor` that never change, `drop` pixels below their place.
pub fn draw_floor(canvas: &mut Canvas, floor: &Floor, materials: &Materials, drop: i32) {
    for (left, &surface) in floor.tile_edges().zip(&floor.surfaces) {
        if let Some(texture) = materials.texture(surface) {
            for top in tile_tops(floor, left) {
                canvas.texture_column(texture, top.x, top + Point::new(0, drop));
            }
        }
    }
}

impl Scenery {
    /// It takes half a megabyte, so all the runs that are on one stage share it.
    pub fn of(stage: &Stage) -> Arc<Self> {
        static IN_USE: Mutex<BTreeMap<u64, Weak<Scenery>>> = Mutex::new(BTreeMap::new());
        let key = BuildHasherDefault::<DefaultHasher>::new().hash_one(stage);
        let shared = IN_USE.lock().get(&key).and_then(Weak::upgrade);
        shared.unwrap_or_else(|| {
            // Painting is slow, so it is done without the lock.
            let scenery = Arc::new(Self::paint(stage));
            let mut in_use = IN_USE.lock();
            in_use.retain(|_, other| other.strong_count() > 0);
            in_use.insert(key, Arc::downgrade(&scenery));
            scenery
        })
    }

    fn paint(stage: &Stage) -> Self {
        let size = Size::new(STAGE_WIDTH + 2 * MARGIN.x, stage.height / UNITS_PER_PIXEL + MARGIN.y);
        let mut black = Frame::default();
        black.begin(size, -MARGIN, Color::BLACK);
        black.set_palette(scene_palette());
        let mut landscape = black.clone();
        backdrop::paint(&mut landscape, stage);
        let ground = Materials::of(stage.theme, stage.sky, Style::Blocks).ground;
        draw_ground(&mut landscape, stage, ground);
        let mut inset_sky = Frame::default();
        inset_sky.begin(
            Size::new(size.w, INSET_HEIGHT - 1),
            Point::new(-MARGIN.x, 0),
            Color::BLACK,
        );
        if stage.goal.has_boss() {
            inset_sky.set_palette(landscape.palette());
            backdrop::paint_inset(&mut inset_sky, stage);
            landscape.set_palette(inset_sky.palette());
        }
        let with_scaffold = |mut frame: Frame, style| {
            let materials = Materials::of(stage.theme, stage.sky, style);
            draw_scaffold(&mut Canvas::new(&mut frame), stage, materials);
            Picture { frame, materials }
        };
        Self {
            blocks: with_scaffold(landscape.clone(), Style::Blocks),
            fine: with_scaffold(landscape, Style::Fine),
            few_colors: with_scaffold(black, Style::FewColors),
            inset_sky,
        }
    }

    /// The picture for `view`, in a frame of `size`.
    pub fn picture(&self, view: &View, size: Size) -> &Picture {
        // Enlarged, the fine look's pixels have all their colours.
        let is_enlarged = view.size.h >= 2 * size.h;
        match view.colors {
            Colors::Full if view.look == Look::Fine && !is_enlarged => &self.fine,
            Colors::Full => &self.blocks,
            Colors::Sixteen | Colors::Mono => &self.few_colors,
        }
    }
}

impl Picture {
    /// It has the assets' colours as well as the landscape's own.
    pub fn palette(&self) -> &ScenePalette {
        self.frame.palette()
    }

    /// Copies the part that `canvas` shows. The picture's edges go on for ever.
    pub fn copy_to(&self, canvas: &mut Canvas) {
        let source = self.frame.window();
        let window = canvas.window;
        let Some(shared) = source.overlap(Rect { y: source.y, h: source.h, ..window }) else {
            return;
        };
        let frame_window = canvas.frame.window();
        let first_column = (window.x + canvas.shift.x - frame_window.x) as usize;
        let rows = canvas.frame.pixels_mut().chunks_exact_mut(frame_window.w as usize);
        for (y, frame_row) in (window.y..).zip(rows) {
            let start = (y - source.y).clamp(0, source.h - 1) * source.w + shared.x - source.x;
            let source_row = &self.frame.pixels()[start as usize..][..shared.w as usize];
            let row = &mut frame_row[first_column..][..window.w as usize];
            let (left_of_source, rest) = row.split_at_mut((shared.x - window.x) as usize);
            let (middle, right_of_source) = rest.split_at_mut(source_row.len());
            left_of_source.fill(source_row[0]);
            middle.copy_from_slice(source_row);
            right_of_source.fill(source_row[source_row.len() - 1]);
        }
    }
}

fn draw_scaffold(canvas: &mut Canvas, stage: &Stage, materials: &Materials) {
    let highest = stage.floors.iter().flat_map(|floor| &floor.tops).min();
    let post_top = highest.map_or(0, |y| y / UNITS_PER_PIXEL - 4);
    for x in [-2, STAGE_WIDTH] {
        canvas.fill(x, post_top, 2, canvas.window.h, materials.post.scenery());
        canvas.fill(x, post_top, 2, 1, materials.post_top.scenery());
    }
    if let Some(furnace) = stage.furnace {
        draw_flue(canvas, to_pixels(furnace.at), to_pixels(stage.yetis[0].at));
    }
    for lift in &stage.lifts {
        draw_cable(canvas, lift);
    }
    for ladder in &stage.ladders {
        draw_ladder(canvas, ladder, materials);
    }
    for (index, floor) in stage.floors.iter().enumerate() {
        if defeat::falling_floor(stage) != Some(index) {
            draw_floor(canvas, floor, materials, 0);
        }
    }
    for hazard in &stage.hazards {
        if matches!(&hazard.kind.spec().behaviour, Behaviour::Patrol(patrol) if patrol.has_slot) {
            draw_slot(canvas, hazard, &stage.floors[hazard.home.floor]);
        }
    }
}

/// Banks the ground up under each floor that rests on it.
fn draw_ground(frame: &mut Frame, stage: &Stage, [surface, deep]: [Color; 2]) {
    let window = frame.window();
    let lowest_row = stage.height - 2 * TILE;
    for floor in stage.floors.iter().filter(|floor| floor.tops.contains(&lowest_row)) {
        // A floor that touches a wall has its ground go on past it.
        let left =
            if floor.span.start == 0 { window.x } else { floor.span.start / UNITS_PER_PIXEL };
        let right =
            if floor.span.end == WIDTH { window.w } else { floor.span.end / UNITS_PER_PIXEL };
        for x in left..right {
            if matches!(
                floor.surface(x * UNITS_PER_PIXEL),
                Some(Surface::Gap | Surface::ThinIce(_))
            ) {
                continue;
            }
            let under_floor = if (0..STAGE_WIDTH).contains(&x) { 2 } else { 0 };
            let top = floor_pixel(floor, x).y + under_floor;
            frame.fill(Rect::new(x, top, 1, window.h), surface.backdrop());
            frame.fill(Rect::new(x, top + 3, 1, window.h), deep.backdrop());
        }
    }
}

fn draw_ladder(canvas: &mut Canvas, ladder: &Ladder, materials: &Materials) {
    let top = to_pixels(Point::new(ladder.x, ladder.top.y));
    let length = ladder.foot.y / UNITS_PER_PIXEL - top.y;
    let rail = if ladder.broken { materials.broken_ladder } else { materials.ladder_rail };
    let rung = if ladder.broken { materials.broken_ladder } else { materials.ladder_rung };
    // The rails of a whole ladder stand proud of its top floor, to show the way down.
    let first_row = if ladder.broken { 1 } else { -2 };
    // Each rail has its half of every rung. The break in the right one is a row higher.
    let mut draw_half = |rail_x: i32, rung_x: i32, break_top: i32| {
        for row in first_row..=length + 1 {
            if ladder.broken && (break_top..break_top + 6).contains(&row) {
                continue;
            }
            canvas.plot(top + Point::new(rail_x, row), rail.scenery());
            if row > 0 && row % 3 == 1 {
                canvas.fill(top.x + rung_x, top.y + row, 2, 1, rung.scenery());
            }
        }
    };
    draw_half(-3, -2, length / 2 - 2);
    draw_half(2, 0, length / 2 - 3);
}

fn draw_cable(canvas: &mut Canvas, lift: &Lift) {
    let [one, other] = lift.stops.map(to_pixels);
    let cable = COLORS.cable.backdrop();
    if one.x == other.x {
        canvas.fill(one.x - 1, one.y.min(other.y), 2, (one.y - other.y).abs() + 3, cable);
    } else {
        canvas.fill(one.x.min(other.x) - 6, one.y + 2, (one.x - other.x).abs() + 12, 1, cable);
    }
}

/// The red line along which a hazard runs.
fn draw_slot(canvas: &mut Canvas, hazard: &Hazard, floor: &Floor) {
    let middle = to_pixels(hazard.home.at).x;
    let reach = hazard.range / UNITS_PER_PIXEL + 2;
    for x in middle - reach..=middle + reach {
        canvas.plot(floor_pixel(floor, x), COLORS.red.scenery());
    }
}

/// The pipe from a furnace to the floor under the boss.
fn draw_flue(canvas: &mut Canvas, furnace: Point, boss: Point) {
    let copper = COLORS.flue.backdrop();
    canvas.fill(furnace.x - 2, boss.y + 4, 4, furnace.y - boss.y - 8, copper);
    canvas.fill(furnace.x.min(boss.x) - 2, boss.y + 3, (furnace.x - boss.x).abs() + 4, 3, copper);
}
