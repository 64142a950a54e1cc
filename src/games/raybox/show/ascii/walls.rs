//! Walls in ASCII: shaded bricks between lines of mortar, inside bright edges, with their decals
//! and signs.

use super::figures::{draw_plain_sketch, draw_sketch};
use super::marks::{CELL, LineMark, Strip, bright_color, glyph, glyph_of_samples, sample_cell};
use crate::games::raybox::art::{
    Decal, Face, Fill, Grain, LIGHT_PER_TONE, Paint, Ramp, SQUARE_UNITS, SketchColoring,
    WALL_HEIGHT, WALL_UNITS, WELL_LIT, WallTexture,
};
use crate::games::raybox::level::{KeyColor, Wall};
use crate::games::raybox::show::canvas::Canvas;
use crate::games::raybox::show::scene::{Column, Scene};
use crate::machine::{Color, Colors, Fixed, Glyph, Point};
use std::ops::Range;

/// A row of bricks needs this many rows of cells for its mortar to be drawn.
const LEAST_FOR_MORTAR: Fixed = Fixed::percent(190);
/// A brick needs this many rows of cells to be shaded from top to bottom.
const LEAST_FOR_RELIEF: i32 = 4;
/// A brick needs this many traced columns for its ends to be drawn.
const LEAST_FOR_JOINTS: i32 = 8;
/// On a wall of this many rows of cells, a decal is made from its pixels. Until then it is a
/// sketch.
const LEAST_FOR_PIXEL_DECAL: i32 = 18;
/// The marks for the four shades of a material, in a decal that is made from its pixels.
const DECAL_FILLS: &[u8; 4] = b":+%#";
/// The marks of a decal's sketch that usually glow.
const GLOWING_MARKS: &[u8] = b"oO0*@~^v<>()X";
/// The middle of a decal's sketch is this far down the wall, in the wall's units.
const DECAL_UNITS: i32 = 23;
/// A sign is this far down the wall, in the wall's units.
const SIGN_UNITS: i32 = 7;

/// One column of cells, made from its two traced columns.
pub struct CellColumn<'a> {
    pub x: i32,
    pub halves: [&'a Column; 2],
    /// The half that stands for the cell: the left, unless only the right is a corner.
    main: &'a Column,
    is_corner: bool,
    /// A traced column on the same wall as the main one, which gives the slopes of lines.
    neighbour: &'a Column,
    /// 1 if that neighbour is to the right, and -1 if it is to the left.
    neighbour_side: i32,
    /// The wall's top edge.
    pub top: LineMark,
    /// The wall's bottom edge.
    pub bottom: LineMark,
}

impl<'a> CellColumn<'a> {
    pub fn new(scene: &'a Scene, x: i32) -> Self {
        let left_x = CELL.w * x;
        let right_x = CELL.w * x + 1;
        let left_is_corner = scene.is_corner(left_x);
        let right_is_corner = scene.is_corner(right_x);
        let main_x = if right_is_corner && !left_is_corner { right_x } else { left_x };
        let main = scene.column(main_x);
        let is_on_same_wall = |side: &i32| scene.column(main_x + side).plane() == main.plane();
        // A wall that is one column wide is its own neighbour, and so is drawn level.
        let side = [1, -1].into_iter().find(is_on_same_wall);
        let neighbour = side.map_or(main, |side| scene.column(main_x + side));
        let neighbour_side = side.unwrap_or(1);
        Self {
            x,
            halves: [scene.column(left_x), scene.column(right_x)],
            main,
            is_corner: left_is_corner || right_is_corner,
            neighbour,
            neighbour_side,
            top: line_across(main, neighbour, neighbour_side, 0),
            bottom: line_across(main, neighbour, neighbour_side, WALL_UNITS),
        }
    }

    /// The line that runs along the wall, `units` down it.
    fn line_at(&self, units: i32) -> LineMark {
        line_across(self.main, self.neighbour, self.neighbour_side, units)
    }

    /// The wall's height in rows.
    fn height(&self) -> Fixed {
        (self.main.bottom - self.main.top) / CELL.h
    }
}

fn line_across(column: &Column, neighbour: &Column, neighbour_side: i32, units: i32) -> LineMark {
    let y = column.y_at(units);
    let pixel_slope = (neighbour.y_at(units) - y) * neighbour_side;
    LineMark::new(y / CELL.h, pixel_slope * CELL.w / CELL.h)
}

fn has_pixel_decal(column: &Column) -> bool {
    (column.bottom - column.top).floor() >= LEAST_FOR_PIXEL_DECAL * CELL.h
}

pub fn draw_wall(scene: &Scene, column: &CellColumn, strip: &mut Strip) {
    let texture = scene.theme.texture(column.main.face);
    draw_bricks(scene, column, texture, strip);
    if has_pixel_decal(column.main)
        && let Some((decal, paint)) = &texture.decal
    {
        draw_pixel_decal(scene, column, decal, paint, strip);
    }
    draw_edges(column, texture, strip);
    if scene.view.true_color {
        for (_, cell) in strip.cells_in(column.top.row..column.bottom.row + 1) {
            cell.color = scene.tinted(cell.color, column.main.tint);
        }
    }
}

fn draw_edges(column: &CellColumn, texture: &WallTexture, strip: &mut Strip) {
    let tone = column.main.light / LIGHT_PER_TONE;
    let color = if texture.masonry.rows[0].fill == Fill::Neon {
        bright_color(&texture.trim, WELL_LIT)
    } else if tone < 3 {
        Color::grey(8)
    } else {
        bright_color(&texture.stone, tone + 3)
    };
    let top = column.top;
    let bottom = column.bottom;
    if column.is_corner {
        strip.fill(top.row + 1..bottom.row + 1, glyph(b'|', color));
    }
    strip.put(top.row, glyph(top.mark, color));
    // A corner's upright already reaches the foot of its cell, where an underscore would be.
    if !(column.is_corner && bottom.mark == b'_') {
        strip.put(bottom.row, glyph(bottom.mark, color));
    }
}

fn draw_pixel_decal(
    scene: &Scene,
    column: &CellColumn,
    decal: &Decal,
    paint: &Paint,
    strip: &mut Strip,
) {
    let main = column.main;
    let decal_top = main.y_at(WALL_UNITS - SQUARE_UNITS);
    let height = main.bottom - decal_top;
    let bitmap = decal.artwork.bitmap(scene.decal_frame(main.face), height.mul_round(3) / CELL.h);
    let inks = column.halves.map(|half| {
        let on_this_square = if half.hit.square == main.hit.square { half } else { main };
        bitmap.column(on_this_square.hit.across)
    });
    let texels_a_cell = Fixed::whole(bitmap.size().h * CELL.h) / height;
    let tone = (main.light / LIGHT_PER_TONE).min(WELL_LIT);
    for (y, cell) in strip.cells_in(column.top.row + 1..column.bottom.row) {
        let top = (Fixed::whole(y) - decal_top / CELL.h) * texels_a_cell;
        if let Some(glyph) =
            glyph_of_samples(sample_cell(inks, top, texels_a_cell), paint, tone, DECAL_FILLS)
        {
            *cell = glyph;
        }
    }
}

/// One column of a wall's grain, scaled to the wall.
#[derive(Clone, Copy)]
struct GrainColumn {
    tones: &'static [i8; Grain::SIDE],
    /// The top of the wall, in rows.
    top: Fixed,
    texels_a_row: Fixed,
}

impl GrainColumn {
    /// None if the wall has no grain, or is too far off to show it.
    fn new(scene: &Scene, column: &CellColumn, texture: &WallTexture) -> Option<Self> {
        let grain = texture.masonry.grain.as_ref().filter(|_| !scene.view.is_frugal())?;
        let main = column.main;
        let pixels =
            (column.height() * 2 / WALL_HEIGHT).floor().min(main.columns_covered_by(Fixed::ONE));
        // Where there are bricks to look at, a grain would only be noise until it is sharp.
        if texture.masonry.has_joints() && pixels < grain.texels() {
            return None;
        }
        Some(Self {
            tones: grain.column(main.along, pixels)?,
            top: main.top / CELL.h,
            texels_a_row: WALL_HEIGHT * grain.texels() / column.height(),
        })
    }

    /// How many tones lighter than usual the cell in row `y` is.
    fn tone_at(&self, y: i32) -> i32 {
        let texel = ((Fixed::whole(y) + Fixed::HALF - self.top) * self.texels_a_row).floor();
        self.tones[texel as usize % Grain::SIDE].into()
    }
}

/// What one column of a row of bricks is made of.
struct BrickSurface<'a> {
    ramp: &'a Ramp,
    tone: i32,
    /// The one mark that fills it. Without one, it takes the masonry's mark for each tone.
    mark: Option<u8>,
}

impl<'a> BrickSurface<'a> {
    fn new(scene: &Scene, column: &CellColumn, texture: &'a WallTexture, row_index: usize) -> Self {
        let row = &texture.masonry.rows[row_index];
        let (tone, _) = scene.brick_shade(column.main, texture.masonry, row_index);
        let is_lit = tone > 3;
        match row.fill {
            Fill::Stone => {
                // Black glass would not show, so it takes the colour of its neon.
                let ramp = if texture.masonry.has_shining_joints() {
                    &texture.trim
                } else {
                    &texture.stone
                };
                let is_door = column.main.face.is_recessed();
                Self { ramp, tone, mark: (is_door && is_lit).then_some(b'H') }
            }
            Fill::Trim => Self { ramp: &texture.trim, tone, mark: is_lit.then_some(b'=') },
            Fill::Hazard => {
                let is_dark_block = column.halves[0].brick_position(row).floor() % 2 == 0;
                Self {
                    ramp: &texture.trim,
                    tone,
                    mark: Some(if is_dark_block { b' ' } else { b'/' }),
                }
            }
            Fill::Neon => Self { ramp: &texture.trim, tone: WELL_LIT + row.tone, mark: Some(b'=') },
        }
    }
}

fn draw_bricks(scene: &Scene, column: &CellColumn, texture: &WallTexture, strip: &mut Strip) {
    let masonry = texture.masonry;
    let grain = GrainColumn::new(scene, column, texture);
    let mut units = 0;
    let mut start = column.top.row + 1;
    for (row_index, row) in masonry.rows.iter().enumerate() {
        units += row.height;
        let surface = BrickSurface::new(scene, column, texture, row_index);
        let has_room = column.height() * row.height / WALL_UNITS >= LEAST_FOR_MORTAR;
        if !(masonry.has_joints() && has_room && surface.tone > 1) {
            let end = if units == WALL_UNITS {
                column.bottom.row
            } else {
                (column.main.y_at(units) / CELL.h).round()
            };
            let end = end.min(column.bottom.row);
            fill_bricks(scene, texture, &surface, grain, start..end, false, strip);
            start = start.max(end);
            continue;
        }

        let mortar = if surface.tone < 3 {
            Color::grey(5)
        } else {
            bright_color(surface.ramp, surface.tone + masonry.joint.signum())
        };
        let line = column.line_at(units);
        let end = line.row.min(column.bottom.row);
        // The cell begins at its left half, whichever half stands for it.
        let from_left_half = Column { along: column.halves[0].along, ..*column.main };
        let is_upright_joint =
            row.fill != Fill::Hazard && from_left_half.has_brick_end(row, CELL.w, LEAST_FOR_JOINTS);
        if is_upright_joint {
            strip.fill(start..end, glyph(b'|', mortar));
        } else {
            fill_bricks(
                scene,
                texture,
                &surface,
                grain,
                start..end,
                end - start >= LEAST_FOR_RELIEF,
                strip,
            );
        }
        if (start..column.bottom.row).contains(&line.row) {
            let mark = if is_upright_joint && line.mark == b'_' { b'|' } else { line.mark };
            strip.put(line.row, glyph(mark, mortar));
        }
        start = start.max(end + 1);
    }
}

fn fill_bricks(
    scene: &Scene,
    texture: &WallTexture,
    surface: &BrickSurface,
    grain: Option<GrainColumn>,
    rows: Range<i32>,
    has_relief: bool,
    strip: &mut Strip,
) {
    let masonry = texture.masonry;
    // Without colour, walls take lighter marks so that figures stand out by their weight.
    let lighter_by = if scene.view.colors == Colors::Mono { 2 } else { 0 };
    for (y, cell) in strip.cells_in(rows.clone()) {
        let tone = surface.tone + if has_relief { relief(y, &rows) } else { 0 };
        if let Some(mark) = surface.mark {
            *cell = glyph(mark, bright_color(surface.ramp, tone - 1));
            continue;
        }
        let tone = tone + grain.map_or(0, |grain| grain.tone_at(y));
        // A wall that has any light keeps a mark, however light.
        let shade = (tone - lighter_by).clamp(tone.clamp(0, 1), masonry.shading.len() as i32 - 1);
        let color = if masonry.has_shining_joints() {
            surface.ramp.tone(5)
        } else {
            bright_color(surface.ramp, tone - 1)
        };
        *cell = glyph(masonry.shading[shade as usize], color);
    }
}

/// How many tones lighter row `y` of a large brick is. The brick is rounded, so it catches the
/// light at its top, and is in shadow at its foot.
fn relief(y: i32, brick: &Range<i32>) -> i32 {
    let from_top = y - brick.start;
    let to_end = brick.end - y;
    if from_top == 0 {
        1
    } else if to_end == 1 {
        -2
    } else if from_top > 2 * to_end {
        -1
    } else {
        0
    }
}

/// Sketches the decals that are too far off to be made from pixels, and writes across each lock,
/// lever and exit what it is.
pub fn draw_decals_and_signs(scene: &Scene, canvas: &mut Canvas<Glyph>) {
    let is_same_face = |left: &Column, right: &Column| {
        left.plane() == right.plane() && left.hit.square == right.hit.square
    };
    let mut start = scene.camera.field_of_view().x;
    for columns in scene.columns.chunk_by(is_same_face) {
        let xs = start..start + columns.len() as i32;
        start = xs.end;
        if let Some((decal, paint)) = &scene.theme.texture(columns[0].face).decal {
            decorate_face(scene, xs, decal, paint, canvas);
        }
    }
}

/// `xs` are the traced columns that show one face of one square.
fn decorate_face(
    scene: &Scene,
    xs: Range<i32>,
    decal: &Decal,
    paint: &Paint,
    canvas: &mut Canvas<Glyph>,
) {
    let Some(middle_x) = xs.clone().min_by_key(|&x| scene.column(x).distance_from_middle()) else {
        return;
    };
    let middle = scene.column(middle_x);
    let is_ajar =
        scene.world.maze.door_at(middle.hit.square).is_some_and(|door| door.gap > Fixed::ZERO);
    if !middle.is_near_middle() || is_ajar {
        return;
    }
    let x = middle_x.div_euclid(CELL.w);
    let row_at = |units| (middle.y_at(units) / CELL.h).round();
    let height = row_at(WALL_UNITS) - row_at(0);
    let width = middle.columns_covered_by(Fixed::ONE) / CELL.w;
    let tone = (middle.light / LIGHT_PER_TONE).min(WELL_LIT);
    let is_lit = tone > 3 || decal.gives_light;
    if height >= 4 && width >= 3 && is_lit && !has_pixel_decal(middle) {
        // A face that is seen at a slant has room for only the smallest sketch.
        let sketch = decal.artwork.sketch(if width < 10 { 0 } else { height * 2 / 3 });
        let foot = Point::new(x, row_at(DECAL_UNITS) + (sketch.len() as i32 + 1) / 2);
        draw_sketch(canvas, sketch, foot, |at, mark| {
            xs.contains(&(at.x * CELL.w))
                .then(|| glyph(mark, decal_mark_color(decal, paint, tone, mark)))
        });
    }
    if let Some(sign) = sign_on(scene, middle.face)
        && width + 2 >= sign.len() as i32
    {
        let foot = Point::new(x, row_at(SIGN_UNITS).max(canvas.screen().y + 1) + 1);
        draw_plain_sketch(canvas, &[sign], foot, paint.glow.body);
    }
}

fn decal_mark_color(decal: &Decal, paint: &Paint, tone: i32, mark: u8) -> Color {
    match decal.sketch_coloring {
        SketchColoring::White => Color::WHITE,
        SketchColoring::SecondRamp if mark != b'o' => bright_color(&paint.ramps[1], tone),
        SketchColoring::GlowInFrame if !GLOWING_MARKS.contains(&mark) => {
            bright_color(&paint.ramps[2], tone)
        }
        SketchColoring::Glow | SketchColoring::SecondRamp | SketchColoring::GlowInFrame => {
            paint.glow.body
        }
    }
}

fn sign_on(scene: &Scene, face: Face) -> Option<&'static str> {
    match face {
        Face::Exit { is_sealed: true } => Some("SEALED"),
        Face::Exit { is_sealed: false } => Some("EXIT"),
        Face::LockedDoor(KeyColor::Red) => Some("RED"),
        Face::LockedDoor(KeyColor::Blue) => Some("BLUE"),
        Face::LockedDoor(KeyColor::Yellow) => Some("YELLOW"),
        Face::Wall(Wall::Lever(lever)) if !scene.world.unlocks.has_lever(lever) => Some("LEVER"),
        Face::Wall(_) | Face::Secret | Face::Jamb | Face::Door | Face::Gate(_) | Face::TrapGate => {
            None
        }
    }
}
