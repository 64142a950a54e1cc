//! One column of wall: its rows of bricks, their grain, and the decal on them.

use super::scaling::TexelStep;
use crate::games::raybox::art::{
    Atmosphere, BrickRow, COLORS, Face, Fill, Grain, Ink, LIGHT_PER_TONE, Ramp, SQUARE_UNITS, Tint,
    WALL_UNITS, WELL_LIT, WallTexture,
};
use crate::games::raybox::level::{Side, Wall};
use crate::games::raybox::show::scene::{Column, Scene};
use crate::machine::{Color, Colors, Fixed, Pixel};
use std::ops::Range;

/// A row of bricks needs this many pixels of height to have joints.
const LEAST_FOR_JOINTS: i32 = 3;
/// A row of bricks needs this many pixels of height to have a bright top edge.
const LEAST_FOR_BEVEL: i32 = 8;
/// Where detail is costly, a decal that is only an ornament needs this many pixels of height.
const LEAST_FOR_ORNAMENT: i32 = 16;
/// Without colour, a wall needs this many pixels of height to have its bricks drawn.
const LEAST_FOR_MONO_BRICKS: i32 = 32;
/// Without colour, a brick needs this many pixels of width to have its ends drawn.
const LEAST_FOR_MONO_JOINTS: i32 = 8;
/// With few colours, a wall that has less light than this is drawn as dark.
const DIM_LIGHT: i32 = 4 * LIGHT_PER_TONE;

/// Draws into `strip`, and gives the part of it that is wall.
pub fn draw_wall(scene: &Scene, x: i32, column: &Column, strip: &mut [Pixel]) -> Range<usize> {
    let mut wall = WallColumn {
        scene,
        column,
        texture: scene.theme.texture(column.face),
        top: column.top.round(),
        bottom: column.bottom.round(),
        strip,
    };
    if scene.view.colors == Colors::Mono {
        wall.draw_in_lines(scene.is_corner(x));
    } else {
        wall.draw_bricks();
        let is_too_costly = scene.view.is_frugal() && wall.square_side() < LEAST_FOR_ORNAMENT;
        if !(is_too_costly && is_ornamental(column.face)) {
            wall.draw_decal();
        }
        if scene.view.colors == Colors::Sixteen && scene.is_corner(x) {
            wall.fill(wall.top..wall.bottom, Color::BLACK.scenery());
        }
    }
    wall.indices(wall.top..wall.bottom)
}

/// Whether its decal tells a player nothing.
fn is_ornamental(face: Face) -> bool {
    matches!(face, Face::Wall(Wall::Feature | Wall::Landmark | Wall::Light))
}

/// One column of a wall's grain, scaled to the wall.
#[derive(Clone, Copy)]
struct GrainColumn {
    tones: &'static [i8; Grain::SIDE],
    step: TexelStep,
}

/// The material of one brick, in the fog and the coloured light that it stands in.
#[derive(Clone, Copy)]
struct TintedRamp {
    ramp: &'static Ramp,
    tint: Tint,
    atmosphere: &'static Atmosphere,
}

impl TintedRamp {
    fn tone(&self, tone: i32) -> Color {
        self.atmosphere.tinted(self.ramp.tone(tone), self.tint)
    }
}

/// The wall of one column, as it is being drawn. Each `y` is in pixels below the horizon.
struct WallColumn<'a> {
    scene: &'a Scene<'a>,
    column: &'a Column,
    texture: &'static WallTexture,
    top: i32,
    bottom: i32,
    strip: &'a mut [Pixel],
}

impl WallColumn<'_> {
    fn height(&self) -> i32 {
        (self.bottom - self.top).max(1)
    }

    /// The height in pixels of a square on the wall.
    fn square_side(&self) -> i32 {
        (self.height() * SQUARE_UNITS / WALL_UNITS).max(1)
    }

    /// The `y` of the strip's first pixel.
    fn strip_top(&self) -> i32 {
        -(self.strip.len() as i32 / 2)
    }

    /// The part of the strip that shows `ys`.
    fn indices(&self, ys: Range<i32>) -> Range<usize> {
        let index = |y: i32| (y - self.strip_top()).max(0).min(self.strip.len() as i32) as usize;
        index(ys.start)..index(ys.end)
    }

    fn fill(&mut self, ys: Range<i32>, pixel: Pixel) {
        let indices = self.indices(ys);
        self.strip[indices].fill(pixel);
    }

    /// Each pixel of `ys` that is in the strip, with its `y`.
    fn pixels(&mut self, ys: Range<i32>) -> impl Iterator<Item = (i32, &mut Pixel)> {
        let first_y = ys.start.max(self.strip_top());
        let indices = self.indices(ys);
        (first_y..).zip(&mut self.strip[indices])
    }

    fn draw_bricks(&mut self) {
        let grain = self.grain();
        let mut units = 0;
        let mut start = self.top;
        for (row_index, row) in self.texture.masonry.rows.iter().enumerate() {
            units += row.height;
            let end =
                if units == WALL_UNITS { self.bottom } else { self.column.y_at(units).round() };
            let in_strip = self.indices(start..end);
            if in_strip.start != in_strip.end {
                self.draw_brick_row(row_index, start..end, grain);
            }
            start = end;
        }
    }

    /// The wall's grain, if it is near enough to show it.
    fn grain(&self) -> Option<GrainColumn> {
        let masonry = self.texture.masonry;
        let grain = masonry.grain.as_ref()?;
        let is_frugal = self.scene.view.is_frugal();
        // A wall that is seen at a slant may lose half of its width before its grain is blurred.
        let pixels = self.square_side().min(self.column.columns_covered_by(Fixed::whole(2)));
        let pixels = if is_frugal || self.column.tint.is_deep_fog() { pixels / 2 } else { pixels };
        let is_sharp = pixels >= grain.texels();
        // Where there are bricks to look at, a grain would only be noise until it is sharp.
        let is_worth_drawing = if is_frugal {
            !masonry.has_joints() && is_sharp
        } else {
            !masonry.has_joints() || is_sharp
        };
        if !is_worth_drawing {
            return None;
        }
        let tones = grain.column(self.column.along, pixels)?;
        Some(GrainColumn { tones, step: TexelStep::new(grain.texels(), self.square_side()) })
    }

    fn draw_brick_row(&mut self, row_index: usize, ys: Range<i32>, grain: Option<GrainColumn>) {
        let masonry = self.texture.masonry;
        let row = &masonry.rows[row_index];
        let is_frugal = self.scene.view.is_frugal();
        let row_height = self.height() * row.height / WALL_UNITS;
        let (ramp, tone) = self.material(row_index, row_height);
        let joint_width = self.height() / 72 + 1;

        let is_in_deep_fog = self.column.tint.is_deep_fog();
        let has_mortar = masonry.has_joints() && matches!(row.fill, Fill::Stone | Fill::Trim);
        let least_height = if is_frugal { 2 * LEAST_FOR_JOINTS } else { LEAST_FOR_JOINTS };
        let shows_joints = has_mortar && !is_in_deep_fog && row_height >= least_height;
        if shows_joints && self.is_on_upright_joint(row, joint_width) {
            self.fill(ys.clone(), self.mortar(ramp, tone, row_height));
        } else if row.fill == Fill::Stone
            && let Some(grain) = grain
        {
            self.fill_with_grain(ys.clone(), ramp, tone, grain);
        } else {
            self.fill(ys.clone(), ramp.tone(tone).scenery());
        }

        // Further off, every other line of mortar is left, while two rows have room for it.
        let two_rows_have_room =
            2 * self.height() * row.height >= (LEAST_FOR_JOINTS + 1) * WALL_UNITS;
        let keeps_line = has_mortar && !is_frugal && row_index % 2 == 1 && two_rows_have_room;
        if shows_joints || keeps_line {
            if row_height >= LEAST_FOR_BEVEL && !is_frugal {
                self.fill(ys.start..ys.start + joint_width, ramp.tone(tone + 1).scenery());
            }
            self.fill(ys.end - joint_width..ys.end, self.mortar(ramp, tone, row_height));
        }
    }

    /// The ramp and the tone of a row of bricks that is `row_height` pixels high.
    fn material(&self, row_index: usize, row_height: i32) -> (TintedRamp, i32) {
        let texture = self.texture;
        let column = self.column;
        let row = &texture.masonry.rows[row_index];
        let ramp = match row.fill {
            Fill::Stone => &texture.stone,
            Fill::Trim | Fill::Neon => &texture.trim,
            Fill::Hazard => {
                let shows_blocks = row_height >= 2 && column.span * row.bricks * 2 < Fixed::ONE;
                let is_dark_block = column.brick_position(row).floor() % 2 == 0;
                if shows_blocks && is_dark_block { &COLORS.coal } else { &texture.trim }
            }
        };
        let (tone, tint) = if self.scene.view.colors == Colors::Sixteen && column.light >= DIM_LIGHT
        {
            // Sixteen colours have a bright and a dim of each hue, and no more.
            (if column.hit.side == Side::EastWest { WELL_LIT + 2 } else { WELL_LIT }, Tint::NONE)
        } else if row.fill == Fill::Neon {
            (WELL_LIT + 1 + row.tone, Tint::NONE)
        } else {
            self.scene.brick_shade(column, texture.masonry, row_index)
        };
        (TintedRamp { ramp, tint, atmosphere: self.scene.atmosphere }, tone)
    }

    /// Whether the column shows the end of a brick, in a joint that is `joint_width` columns wide.
    fn is_on_upright_joint(&self, row: &BrickRow, joint_width: i32) -> bool {
        let least_width =
            if self.scene.view.is_frugal() { 6 * LEAST_FOR_JOINTS } else { LEAST_FOR_JOINTS + 1 };
        self.column.has_brick_end(row, joint_width, least_width)
    }

    /// The colour of the joints round bricks of this `ramp` and `tone`.
    fn mortar(&self, ramp: TintedRamp, tone: i32, row_height: i32) -> Pixel {
        let masonry = self.texture.masonry;
        let color = if self.scene.view.colors != Colors::Full {
            Color::BLACK
        } else if masonry.has_shining_joints() {
            TintedRamp { ramp: &self.texture.trim, ..ramp }.tone(4)
        } else if row_height < 2 * LEAST_FOR_JOINTS {
            // Joints fade into the stone before they are too close together to draw.
            ramp.tone(tone - masonry.joint * 2 / 3)
        } else {
            ramp.tone(tone - masonry.joint)
        };
        color.scenery()
    }

    fn fill_with_grain(&mut self, ys: Range<i32>, ramp: TintedRamp, tone: i32, grain: GrainColumn) {
        // There are eight shades, from the grain's darkest up, so that indexing needs no check.
        const DARKEST: i8 = -3;
        let shades: [Pixel; 8] = std::array::from_fn(|index| {
            ramp.tone(tone + i32::from(DARKEST) + index as i32).scenery()
        });
        let top = self.top;
        for (y, pixel) in self.pixels(ys) {
            let lighter = grain.tones[grain.step.texel_at_top_of(y - top) % Grain::SIDE];
            *pixel = shades[(lighter - DARKEST) as usize % shades.len()];
        }
    }

    fn draw_decal(&mut self) {
        let Some((decal, paint)) = &self.texture.decal else { return };
        let scene = self.scene;
        let column = self.column;
        let side = self.square_side();
        let inks =
            decal.artwork.bitmap(scene.decal_frame(column.face), side).column(column.hit.across);
        let tone = (column.light / LIGHT_PER_TONE).min(WELL_LIT);
        let colors = paint
            .ink_colors_on(scene.view.colors, tone, decal.glow_is_detail)
            .map(|color| scene.tinted(color, column.tint));
        let step = TexelStep::new(inks.len() as i32, side);
        let decal_top = self.bottom - side;
        for (y, pixel) in self.pixels(decal_top..self.bottom) {
            if let Some(&ink) = inks.get(step.texel_at_middle_of(y - decal_top))
                && ink != Ink::CLEAR
            {
                *pixel = colors.get(ink).scenery();
            }
        }
    }

    /// Without colour a wall is a line drawing, so that figures stand out from it. Doors are
    /// shaded.
    fn draw_in_lines(&mut self, is_corner: bool) {
        const LINE: Pixel = Color::WHITE.scenery();
        let column = self.column;
        let top = self.top;
        let bottom = self.bottom;
        let is_door = column.face.is_recessed();
        let ground = if is_door { Color::grey(12) } else { Color::BLACK };
        self.fill(top..bottom, ground.scenery());
        if bottom - top >= LEAST_FOR_MONO_BRICKS && !is_door && column.light >= DIM_LIGHT {
            let mut units = 0;
            let mut start = top;
            for row in self.texture.masonry.rows {
                units += row.height;
                let end = column.y_at(units).round().min(bottom);
                let is_upright_joint = column.has_brick_end(row, 1, LEAST_FOR_MONO_JOINTS);
                let line_start = if is_upright_joint { start.min(end) } else { end - 1 };
                self.fill(line_start..end, LINE);
                start = end;
            }
        }
        if !is_ornamental(column.face) || bottom - top >= LEAST_FOR_ORNAMENT {
            self.draw_decal();
        }
        if is_corner {
            self.fill(top..bottom, LINE);
        } else {
            self.fill(top..top + 1, LINE);
            self.fill(bottom - 1..bottom, LINE);
        }
    }
}
