//! Paints all that never moves, once, into a picture that each frame copies from.

use super::canvas::{Canvas, pixel};
use super::layout::STAGE_WIDTH;
use crate::games::specbong::art::backdrop;
use crate::games::specbong::art::inks::*;
use crate::games::specbong::art::materials::Materials;
use crate::games::specbong::level::{Floor, Goal, HazardKind, Ladder, Lift, Stage, Surface};
use crate::games::specbong::tuning::*;
use crate::machine::{Color, Colors, Frame, Look, Point, Rect, Size, View};
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Arc, Weak};

/// Pixels of landscape on each side of the stage and above it, for windows larger than it.
const MARGIN: Point = Point::new(160, 56);
const CABLE: Color = Color::grey(12);

/// A painted stage, and what it was painted with.
pub struct Picture {
    frame: Frame,
    pub materials: Materials,
}

pub struct Scenery {
    blocks: Picture,
    fine: Picture,
    /// With few colours the landscape would come out as bright as the things that matter.
    bare: Picture,
}

/// The pixel at the top of `floor` in the pixel column `x`.
pub fn floor_pixel(floor: &Floor, x: i32) -> Point {
    Point::new(x, floor.top(x * UNITS_PER_PIXEL + 1) / UNITS_PER_PIXEL)
}

/// The pixel at the top of each column that `floor` covers, with its surface.
pub fn floor_columns(floor: &Floor) -> impl Iterator<Item = (Point, Surface)> {
    let units = floor.span.clone().step_by(UNITS_PER_PIXEL as usize);
    units.filter_map(|x| Some((floor_pixel(floor, x / UNITS_PER_PIXEL), floor.surface(x)?)))
}

/// The floor that falls with its boss, and so is no part of the scenery.
pub fn tower_top(stage: &Stage) -> Option<usize> {
    (stage.goal == Goal::Pegs).then(|| stage.yetis[0].floor)
}

/// Draws `floor`, lower by `drop` pixels.
pub fn floor(canvas: &mut Canvas, floor: &Floor, materials: &Materials, drop: i32) {
    for (top, surface) in floor_columns(floor) {
        for (depth, color) in (drop..).zip(materials.slice(surface, top.x)) {
            color
                .into_iter()
                .for_each(|color| canvas.plot(top + Point::new(0, depth), color.scenery()));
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
            let (scenery, mut in_use) = (Arc::new(Self::paint(stage)), IN_USE.lock());
            in_use.retain(|_, it| it.strong_count() > 0);
            in_use.insert(key, Arc::downgrade(&scenery));
            scenery
        })
    }

    fn paint(stage: &Stage) -> Self {
        let materials = Materials::of(stage.theme, stage.sky);
        let size = Size::new(STAGE_WIDTH + 2 * MARGIN.x, stage.height / UNITS_PER_PIXEL + MARGIN.y);
        let mut full = Frame::default();
        full.begin(size, -MARGIN, Color::BLACK);
        let bare = full.clone();
        backdrop::paint(&mut full, stage);
        ground(&mut full, stage, materials.ground);
        let finish = |mut frame: Frame, materials| {
            scaffold(
                &mut Canvas { window: frame.window(), frame: &mut frame, shift: Point::ZERO },
                stage,
                &materials,
            );
            Picture { frame, materials }
        };
        let fine = finish(full.clone(), materials.flat());
        Self { blocks: finish(full, materials), fine, bare: finish(bare, materials.plain()) }
    }

    /// The picture for `view`, in a frame of `size`.
    pub fn picture(&self, view: &View, size: Size) -> &Picture {
        // Enlarged, the fine look's pixels have all their colours.
        let octants = view.look == Look::Fine && view.size.h < 2 * size.h;
        match view.colors {
            Colors::Full if octants => &self.fine,
            Colors::Full => &self.blocks,
            Colors::Sixteen | Colors::Mono => &self.bare,
        }
    }
}

impl Picture {
    /// Copies the part that `canvas` shows. The picture's edges go on for ever.
    pub fn copy_to(&self, canvas: &mut Canvas) {
        let picture = &self.frame;
        let (from, to, whole) = (picture.window(), canvas.window, canvas.frame.window());
        let Some(seen) = from.overlap(Rect { y: from.y, h: from.h, ..to }) else { return };
        let left = (to.x + canvas.shift.x - whole.x) as usize;
        let rows = canvas.frame.pixels_mut().chunks_exact_mut(whole.w as usize);
        for (y, row) in (to.y..).zip(rows) {
            let start = (y - from.y).clamp(0, from.h - 1) * from.w + seen.x - from.x;
            let source = &picture.pixels()[start as usize..][..seen.w as usize];
            let (before, rest) =
                row[left..][..to.w as usize].split_at_mut((seen.x - to.x) as usize);
            let (middle, after) = rest.split_at_mut(source.len());
            before.fill(source[0]);
            middle.copy_from_slice(source);
            after.fill(source[source.len() - 1]);
        }
    }
}

fn scaffold(canvas: &mut Canvas, stage: &Stage, materials: &Materials) {
    let highest = stage.floors.iter().flat_map(|floor| &floor.tops).min();
    let post_top = highest.map_or(0, |y| y / UNITS_PER_PIXEL - 4);
    for x in [-2, STAGE_WIDTH] {
        canvas.fill(x, post_top, 2, canvas.window.h, materials.floor[2].scenery());
        canvas.fill(x, post_top, 2, 1, materials.floor[0].scenery());
    }
    if let Some(furnace) = stage.furnace {
        flue(canvas, pixel(furnace.at), pixel(stage.yetis[0].at));
    }
    stage.lifts.iter().for_each(|each| track(canvas, each));
    stage.ladders.iter().for_each(|each| ladder(canvas, each, materials));
    for (index, each) in stage.floors.iter().enumerate() {
        if tower_top(stage) != Some(index) {
            floor(canvas, each, materials, 0);
        }
    }
    for saw in stage.hazards.iter().filter(|hazard| hazard.kind == HazardKind::Saw) {
        let (middle, reach) = (pixel(saw.home.at).x, saw.range / UNITS_PER_PIXEL + 2);
        for x in middle - reach..=middle + reach {
            canvas.plot(floor_pixel(&stage.floors[saw.home.floor], x), RED.scenery());
        }
    }
}

/// Banks the ground up under the floor that rests on it.
fn ground(picture: &mut Frame, stage: &Stage, color: Color) {
    let all = picture.window();
    let grounded = |floor: &&Floor| floor.tops.contains(&(stage.height - 2 * TILE));
    for floor in stage.floors.iter().filter(grounded) {
        // A floor that touches a wall has its ground go on past it.
        let left = if floor.span.start == 0 { all.x } else { floor.span.start / UNITS_PER_PIXEL };
        let right = if floor.span.end == WIDTH { all.w } else { floor.span.end / UNITS_PER_PIXEL };
        let hollow =
            |x| matches!(floor.surface(x * UNITS_PER_PIXEL), Some(Surface::Gap | Surface::Thin(_)));
        for x in (left..right).filter(|&x| !hollow(x)) {
            let top = floor_pixel(floor, x).y + if (0..STAGE_WIDTH).contains(&x) { 2 } else { 0 };
            picture.fill(Rect::new(x, top, 1, all.h), color.backdrop());
        }
    }
}

fn ladder(canvas: &mut Canvas, ladder: &Ladder, materials: &Materials) {
    let top = pixel(Point::new(ladder.x, ladder.top.y));
    let length = ladder.foot.y / UNITS_PER_PIXEL - top.y;
    let [rails, rungs] = if ladder.broken { [materials.broken; 2] } else { materials.ladder };
    // The rails of a whole ladder stand proud of its top floor, to show the way down.
    for depth in if ladder.broken { 1 } else { -2 }..=length + 1 {
        for (rail, rung) in [(-3, -2), (2, 0)] {
            let missing = (length / 2 - 2..length / 2 + 4).contains(&(depth + i32::from(rail > 0)));
            if !(ladder.broken && missing) {
                canvas.plot(top + Point::new(rail, depth), rails.scenery());
                if depth > 0 && depth % 3 == 1 {
                    canvas.fill(top.x + rung, top.y + depth, 2, 1, rungs.scenery());
                }
            }
        }
    }
}

fn track(canvas: &mut Canvas, lift: &Lift) {
    let [a, b] = lift.stops.map(pixel);
    let (x, y, gap) = (a.x.min(b.x), a.y.min(b.y), a - b);
    if gap.x == 0 {
        canvas.fill(x - 1, y, 2, gap.y.abs() + 3, CABLE.backdrop());
    } else {
        canvas.fill(x - 6, y + 2, gap.x.abs() + 12, 1, CABLE.backdrop());
    }
}

/// The pipe from a furnace to the floor under the boss.
fn flue(canvas: &mut Canvas, furnace: Point, boss: Point) {
    let copper = c(2, 1, 0).backdrop();
    canvas.fill(furnace.x - 2, boss.y + 4, 4, furnace.y - boss.y - 8, copper);
    canvas.fill(furnace.x.min(boss.x) - 2, boss.y + 3, (furnace.x - boss.x).abs() + 4, 3, copper);
}
