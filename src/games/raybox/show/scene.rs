//! What one frame shows, whichever view paints it: a wall for each column, the figures, the light
//! on them, and the markers over them. All pixels are in the camera's upright coordinates.

use super::camera::{Camera, MOST_LINES, Projection};
use super::effects::Effects;
use super::light::Illumination;
use super::player_effects::PlayerEffects;
use super::sky::skyline;
use crate::games::raybox::art::{
    Atmosphere, BrickRow, COLORS, Face, LIGHT_PER_TONE, Masonry, PICTURES, Paint, Picture, Role,
    SQUARE_UNITS, Stance, THEMES, Theme, Tint, WALL_HEIGHT, WALL_UNITS, WELL_LIT,
};
use crate::games::raybox::level::{Maze, Side, Tile, Wall, Weapon};
use crate::games::raybox::rules::{Hit, Phase, Player, Precision, World, trace};
use crate::machine::{Angle, Fixed, Point, Rect, Seat, Ticks, Vector, View};
use arrayvec::ArrayVec;

const MOST_FIGURES: usize = 192;
/// This keeps a wall's height finite when a coarse format puts the eye on it.
const NEAREST_WALL: Fixed = Fixed::percent(6);
/// Walls that face north or south get this much less light.
const SIDE_SHADE: i32 = 12;
/// Doors are what a player looks for, so they have no more than this step of fog.
const MOST_FOG_ON_DOORS: usize = 1;
/// A flame shows each of its frames for this long.
const FLICKER_TIME: Ticks = 9;

/// The wall that one column of pixels shows.
#[derive(Clone, Copy)]
pub struct Column {
    pub ray: Vector,
    pub hit: Hit,
    pub face: Face,
    /// The wall's top edge, in pixels below the horizon.
    pub top: Fixed,
    /// The wall's foot, in pixels below the horizon.
    pub bottom: Fixed,
    /// How far along the wall it is, in squares that count up to the right.
    pub along: Fixed,
    /// How much of the wall's length the column covers, in squares.
    pub span: Fixed,
    pub light: i32,
    pub tint: Tint,
}

/// One flat stretch of wall. There is a corner wherever two columns differ in this.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Plane {
    side: Side,
    /// The column or the row of the maze that its squares are in.
    line: i32,
    is_recessed: bool,
}

impl Column {
    pub fn plane(&self) -> Plane {
        let Hit { side, square, .. } = self.hit;
        let line = if side == Side::EastWest { square.x } else { square.y };
        Plane { side, line, is_recessed: self.face.is_recessed() }
    }

    /// The row of pixels that is `units` of [`WALL_UNITS`] down the wall.
    pub fn y_at(&self, units: i32) -> Fixed {
        self.top + (self.bottom - self.top) / WALL_UNITS * units
    }

    /// The whole part is which brick of `row` it shows, and the fraction is how far across that.
    pub fn brick_position(&self, row: &BrickRow) -> Fixed {
        (self.along + Fixed::ONE / SQUARE_UNITS * row.offset) * row.bricks
    }

    /// Whether a brick of `row` ends within so many `columns` to the right of this one's left edge.
    /// The ends are left out of bricks that are not more than `least_width` columns wide.
    pub fn has_brick_end(&self, row: &BrickRow, columns: i32, least_width: i32) -> bool {
        let bricks_a_column = self.span * row.bricks;
        let brick = self.brick_position(row);
        bricks_a_column * least_width < Fixed::ONE
            && (brick + bricks_a_column * columns).floor() != brick.floor()
    }

    /// How far it is from the middle of its square's face, in squares.
    pub fn distance_from_middle(&self) -> Fixed {
        (self.hit.across - Fixed::HALF).abs()
    }

    /// Whether it is near enough to the middle of its square's face to centre a sign on.
    pub fn is_near_middle(&self) -> bool {
        self.distance_from_middle() < Fixed::percent(15)
    }

    /// How many columns `length` of the wall covers hereabouts.
    pub fn columns_covered_by(&self, length: Fixed) -> i32 {
        (length / self.span.max(Fixed::EPSILON)).floor()
    }
}

/// A picture that stands in the maze and faces the camera.
#[derive(Clone, Copy)]
pub struct Figure {
    pub picture: &'static Picture,
    pub frame: u32,
    pub paint: &'static Paint,
    /// The tone that a plain surface would have in its light.
    pub tone: i32,
    /// Only scenery has one, so that what matters in play stands out of the fog.
    pub tint: Tint,
    pub depth: Fixed,
    pub area: Rect,
    /// The row of the floor under it, if it casts a shadow.
    pub shadow_row: Option<i32>,
    /// The player whose crest it wears.
    pub crest: Option<Seat>,
}

impl Figure {
    /// Only a monster or a player has a stance.
    pub fn has_stance(&self, stance: Stance) -> bool {
        self.picture.role == Role::Body && self.frame == stance as u32
    }
}

/// The bar over the foe that is in the sights.
pub struct HealthBar {
    /// The pixel under its middle.
    pub foot: Point,
    /// The share of the foe's health that is left.
    pub health: Fixed,
}

/// Which edges of the screen to mark, for damage from that side. Damage from ahead or behind marks
/// both.
pub struct DamagedEdges {
    pub left: bool,
    pub right: bool,
}

pub struct Scene<'a> {
    pub world: &'a World,
    pub effects: &'a Effects,
    pub theme: &'static Theme,
    pub atmosphere: &'static Atmosphere,
    /// The player whose eyes it is seen through.
    pub player: &'a Player,
    pub player_effects: &'a PlayerEffects,
    pub view: &'a View,
    pub camera: &'a Camera,
    /// The time that animations follow.
    pub clock: Ticks,
    /// Whether the weapon and the markers that go with it are drawn.
    pub shows_weapon: bool,
    /// One for each column of the camera's field of view, from the left.
    pub columns: ArrayVec<Column, MOST_LINES>,
    pub figures: ArrayVec<Figure, MOST_FIGURES>,
    /// It is kept apart from the other figures, because it covers only scenery.
    pub ghost: Option<Figure>,
}

impl<'a> Scene<'a> {
    /// A scene with no walls or figures yet.
    pub fn new(
        world: &'a World,
        effects: &'a Effects,
        player: &'a Player,
        view: &'a View,
        camera: &'a Camera,
    ) -> Self {
        Self {
            world,
            effects,
            theme: &THEMES[world.theme],
            atmosphere: effects.light.atmosphere,
            player,
            player_effects: effects.of_player(player.seat),
            view,
            camera,
            clock: world.clock,
            shows_weapon: player.is_alive()
                && world.phase == Phase::Playing
                && world.debug_pose.is_none(),
            columns: ArrayVec::new(),
            figures: ArrayVec::new(),
            ghost: None,
        }
    }

    pub fn trace_walls(&mut self) {
        let camera = self.camera;
        let is_exit_sealed = self.world.is_exit_sealed();
        let precision = Precision::ALL[usize::from(self.view.options[0]) % Precision::ALL.len()];
        let columns_a_ray = camera.columns_a_ray as usize;
        for x in (-camera.half_extent.x..camera.half_extent.x).step_by(columns_a_ray) {
            let column = self.trace_column(camera.ray(x), precision, is_exit_sealed);
            // Spans that meet exactly give each joint to one column, so that none flickers.
            for previous in self.columns.iter_mut().rev().take(columns_a_ray) {
                let gap = column.along - previous.along;
                if previous.plane() == column.plane()
                    && (Fixed::EPSILON..previous.span * 3).contains(&gap)
                {
                    previous.span = gap;
                }
            }
            for _ in 0..columns_a_ray {
                self.columns.push(column);
            }
        }
    }

    fn trace_column(&self, ray: Vector, precision: Precision, is_exit_sealed: bool) -> Column {
        /// A wall that is seen edge on would otherwise have a span without limit.
        const LEAST_COLUMNS_A_SQUARE: Fixed = Fixed::ratio(1, 64);
        const WIDEST_SPAN: Fixed = Fixed::whole(4);
        let camera = self.camera;
        let maze = &self.world.maze;
        let hit = trace(maze, camera.pose.position, ray, precision);
        let into_wall = direction_into_wall(ray, hit.side);
        let rightwards = Point::new(-into_wall.y, into_wall.x);
        let head_on = if hit.side == Side::EastWest { ray.x.abs() } else { ray.y.abs() };
        let depth = hit.distance.max(NEAREST_WALL);
        let span =
            depth * camera.columns_a_ray / (head_on * camera.focal_x).max(LEAST_COLUMNS_A_SQUARE);
        let mut column = Column {
            ray,
            hit,
            face: face_of(maze, hit.square, hit.square - into_wall, is_exit_sealed),
            top: camera.exact_row(WALL_HEIGHT, depth),
            bottom: camera.exact_row(Fixed::ZERO, depth),
            along: Fixed::whole(hit.square.dot(rightwards)) + hit.across,
            span: span.min(WIDEST_SPAN),
            light: 0,
            tint: Tint::NONE,
        };
        Illumination { light: column.light, tint: column.tint } =
            self.wall_light(&column, Fixed::ZERO);
        column
    }

    /// The column at `x`, or the nearest to it.
    pub fn column(&self, x: i32) -> &Column {
        let index = (x + self.camera.half_extent.x).max(0) as usize;
        &self.columns[index.min(self.columns.len() - 1)]
    }

    /// Whether something at `depth` in column `x` is in front of the wall.
    pub fn is_before_wall(&self, x: i32, depth: Fixed) -> bool {
        depth < self.column(x).hit.distance
    }

    /// Whether column `x` is the nearer side of a corner. Of two as near, it is the right one.
    pub fn is_corner(&self, x: i32) -> bool {
        let left = self.column(x - 1);
        let here = self.column(x);
        let right = self.column(x + 1);
        here.plane() != left.plane() && here.hit.distance <= left.hit.distance
            || here.plane() != right.plane() && here.hit.distance < right.hit.distance
    }

    /// Where a position appears, unless it is out of view or behind a wall.
    pub fn project_if_visible(&self, at: Vector) -> Option<Projection> {
        self.camera.project(at).filter(|projection| {
            projection.x.abs() < self.camera.half_extent.x
                && self.is_before_wall(projection.x, projection.depth)
        })
    }

    /// Where the wall or the far hills cut off the sky in column `x`, in pixels below the horizon.
    pub fn foot_of_sky(&self, x: i32) -> Fixed {
        self.column(x).top.min(skyline(self.camera, x).far)
    }

    /// Whether `figure` is further off than the ghost, if there is one.
    pub fn is_behind_ghost(&self, figure: &Figure) -> bool {
        self.ghost.is_some_and(|ghost| figure.depth > ghost.depth)
    }

    /// The light on a wall, `to_right` squares from where `column` meets it.
    fn wall_light(&self, column: &Column, to_right: Fixed) -> Illumination {
        let into_wall = direction_into_wall(column.ray, column.hit.side);
        let along_wall = Vector::new(to_right * -into_wall.y, to_right * into_wall.x);
        let offset = column.ray * column.hit.distance + along_wall;
        let depth = offset.dot(self.camera.pose.facing).max(Fixed::ZERO);
        let sample = self.effects.light.at(self.camera.pose.position + offset);
        let mut depth_light = self.light_at_depth(depth);
        if column.face.is_recessed() {
            depth_light.fog_step = depth_light.fog_step.min(MOST_FOG_ON_DOORS);
        }
        let Illumination { light, tint } = self.illuminate(sample, depth_light);
        let light = if column.face.is_recessed() && !self.effects.light.is_dark {
            // Doors are what a player looks for, so they never sink into the shade.
            light.max(WELL_LIT * LIGHT_PER_TONE)
        } else if column.hit.side == Side::EastWest {
            light
        } else if self.has_fog_in_place_of_shade() {
            // The light is in whole tones, so any less might leave a corner unmarked.
            light - LIGHT_PER_TONE
        } else {
            light - SIDE_SHADE
        };
        Illumination { light, tint }
    }

    /// The tone and the tint of `column` in one row of its `masonry`. A brick that can be made out is lit as a
    /// whole, a little unlike its neighbours, so light falls in bricks and not in bands.
    pub fn brick_shade(&self, column: &Column, masonry: &Masonry, row_index: usize) -> (i32, Tint) {
        let row = &masonry.rows[row_index];
        let is_distinct = row.bricks > 0 && column.span * row.bricks * 4 < Fixed::ONE;
        if !is_distinct || self.view.is_frugal() {
            return (column.light / LIGHT_PER_TONE + row.tone, column.tint);
        }
        let brick = column.brick_position(row);
        let middle = self.wall_light(column, (Fixed::HALF - brick.fraction()) / row.bricks);
        // The ASCII view shows the variation in its marks, which cost no change of colour.
        if middle.tint.is_foggy() && self.has_fog_in_place_of_shade() {
            return (middle.light / LIGHT_PER_TONE + row.tone, middle.tint);
        }
        let brick_id = brick.floor() * 8 + row_index as i32 + column.plane().line * 997;
        let variation = noise(brick_id as u32) * masonry.variation / 8;
        ((middle.light + variation) / LIGHT_PER_TONE + row.tone, middle.tint)
    }

    /// The frame of the picture on a wall.
    pub fn decal_frame(&self, face: Face) -> u32 {
        if let Face::Wall(Wall::Lever(lever)) = face {
            self.world.unlocks.has_lever(lever).into()
        } else {
            self.flicker_frame()
        }
    }

    /// The frame of a flame, or of anything else that never keeps still.
    pub fn flicker_frame(&self) -> u32 {
        if self.view.is_frugal() { 0 } else { self.clock / FLICKER_TIME }
    }

    /// In overdrive any weapon glows yellow. Otherwise the plain ones glow in their owner's colour.
    pub fn weapon_paint(&self) -> Paint {
        let paint = Picture::of_held(self.player.weapon).paint;
        if self.player.timers.overdrive > 0 {
            return Paint { glow: COLORS.yellow, ..paint };
        }
        match self.player.weapon {
            Weapon::Blaster | Weapon::Scattergun => {
                Paint { glow: Paint::of_seat(self.player.seat).glow, ..paint }
            }
            Weapon::Lance | Weapon::Launcher => paint,
        }
    }

    pub fn health_bar(&self) -> Option<HealthBar> {
        if !self.shows_weapon {
            return None;
        }
        let foe = self.world.foe_in_sights(self.player.seat)?;
        let Projection { x, depth } = self.project_if_visible(foe.at)?;
        let scale = self.camera.pixel_scale();
        let picture = foe.kind.map_or(&PICTURES.ranger, Picture::of_monster);
        let over_head = self.camera.row(picture.lift + picture.height + Fixed::percent(4), depth);
        // A rival's crest needs room under the bar.
        let gap = if foe.kind.is_some() { 2 } else { 5 * scale };
        let highest = 3 * scale - self.camera.size.h / 2;
        Some(HealthBar { foot: Point::new(x, (over_head - gap).max(highest)), health: foe.health })
    }

    /// The direction of the last damage, if that is recent and not in plain view. X is to the
    /// player's right, and Y is behind them.
    pub fn damage_direction(&self) -> Option<Vector> {
        if !self.shows_weapon || self.player_effects.damage_arrow_left == 0 {
            return None;
        }
        let turn = self.player.turn_to_face(self.player_effects.damage_from);
        (turn.abs() > Angle::degrees(30).0).then(|| Angle(turn).direction())
    }

    pub fn damaged_edges(&self) -> DamagedEdges {
        let was_just_hit = self.player_effects.jiggle_left > 0;
        let to_right = self.damage_direction().map_or(Fixed::ZERO, |direction| direction.x);
        DamagedEdges {
            left: was_just_hit && to_right < Fixed::HALF,
            right: was_just_hit && to_right > -Fixed::HALF,
        }
    }
}

/// The tone of a pool at `at`. It makes its own light, and ripples slowly.
pub fn pool_tone(at: Vector, flicker_frame: u32) -> i32 {
    let ripple = |coordinate: Fixed| Angle(coordinate.0 + flicker_frame as i32 * 256).sin();
    WELL_LIT + (ripple(at.x + ripple(at.y) / 5) + ripple(at.y)).round()
}

/// The step along the grid that takes `ray` into a face on `side`.
fn direction_into_wall(ray: Vector, side: Side) -> Point {
    match side {
        Side::EastWest => Point::new(ray.x.signum(), 0),
        Side::NorthSouth => Point::new(0, ray.y.signum()),
    }
}

/// What a ray sees that has been stopped in `square`, coming from the square `before` it.
fn face_of(maze: &Maze, square: Point, before: Point, is_exit_sealed: bool) -> Face {
    match maze.tile(square) {
        Tile::Wall(_) if maze.door_at(before).is_some_and(|door| !door.kind.is_flush()) => {
            Face::Jamb
        }
        Tile::Wall(wall) => Face::Wall(wall),
        Tile::Door(index) => Face::of_door(maze.door(index).kind),
        // Nothing else stops a ray.
        _ => Face::Exit { is_sealed: is_exit_sealed },
    }
}

/// A number from -8 to 7 that looks random, and is always the same for one `seed`.
fn noise(seed: u32) -> i32 {
    let hash = seed.wrapping_mul(0x9e37_79b1) ^ seed.wrapping_mul(seed).wrapping_mul(0x85eb_ca6b);
    (hash >> 28) as i32 - 8
}
