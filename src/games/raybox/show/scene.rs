//! What one frame shows, whichever view paints it: a wall for each column, and the figures.

use super::effects::Effects;
use super::head::Head;
use super::lens::{Lens, MOST_LINES, Spot};
use crate::games::raybox::art::{
    Course, Face, LIGHT_PER_TONE, Masonry, Paint, SQUARE_UNITS, Shape, THEMES, Theme, WALL_HEIGHT,
    WALL_UNITS, WELL_LIT,
};
use crate::games::raybox::level::{Angle, DoorKind, Fixed, Side, Tile, Vector, Wall};
use crate::games::raybox::rules::{Hit, Phase, Player, Pose, Precision, World, trace};
use crate::machine::{Point, Rect, Seat, Ticks, View};
use arrayvec::ArrayVec;

const MOST_FIGURES: usize = 192;
/// Keeps a wall's height finite when a coarse format puts the eye on it.
const NEAREST_WALL: Fixed = Fixed::percent(6);
/// Walls that face north or south get this much less light.
const SIDE_SHADE: i32 = 12;

#[derive(Clone, Copy)]
pub struct Column {
    pub ray: Vector,
    pub hit: Hit,
    pub face: Face,
    /// The wall's edges, in pixels below the horizon.
    pub top: Fixed,
    pub bottom: Fixed,
    /// Squares along the wall, which grow to the right.
    pub along: Fixed,
    /// How much of the wall the column covers.
    pub span: Fixed,
    pub light: i32,
}

impl Column {
    /// The same for all columns that show one flat stretch of wall.
    pub fn plane(&self) -> (Side, i32, bool) {
        let Hit { side, square, .. } = self.hit;
        let recessed = matches!(self.face, Face::Door(_) | Face::Gate(_));
        (side, if side == Side::EastWest { square.x } else { square.y }, recessed)
    }

    /// The row that is `units` of [`WALL_UNITS`] down the wall.
    pub fn row(&self, units: i32) -> Fixed {
        self.top + (self.bottom - self.top) / WALL_UNITS * units
    }

    /// Which brick of `course` it shows, and how far across that brick.
    pub fn brick(&self, course: &Course) -> Fixed {
        (self.along + Fixed::ONE / SQUARE_UNITS * course.offset) * course.bricks
    }
}

#[derive(Clone, Copy)]
pub struct Figure {
    pub shape: Shape,
    pub frame: u32,
    pub paint: Paint,
    pub tone: i32,
    pub depth: Fixed,
    /// In upright pixels.
    pub area: Rect,
    /// The row of the floor under it, if it casts a shadow.
    pub shadow: Option<i32>,
    /// The player whose crest it wears.
    pub crest: Option<Seat>,
}

pub struct Scene<'a> {
    pub world: &'a World,
    pub effects: &'a Effects,
    pub theme: &'static Theme,
    pub player: &'a Player,
    pub head: &'a Head,
    pub view: &'a View,
    pub lens: &'a Lens,
    /// What animations follow.
    pub clock: Ticks,
    pub armed: bool,
    /// From `-lens.reach.x` on.
    pub columns: ArrayVec<Column, MOST_LINES>,
    pub figures: ArrayVec<Figure, MOST_FIGURES>,
    /// It is kept apart from the figures, because it covers only scenery.
    pub ghost: Option<Figure>,
}

impl<'a> Scene<'a> {
    pub fn new(
        world: &'a World,
        effects: &'a Effects,
        player: &'a Player,
        view: &'a View,
        lens: &'a Lens,
    ) -> Self {
        Self {
            world,
            effects,
            theme: &THEMES[world.theme],
            player,
            head: &effects.heads[player.seat.index()],
            view,
            lens,
            clock: world.clock,
            armed: player.is_alive() && world.phase == Phase::Playing && world.pose.is_none(),
            columns: ArrayVec::new(),
            figures: ArrayVec::new(),
            ghost: None,
        }
    }

    /// All that the columns cover, in upright pixels.
    pub fn tick(&self) -> Rect {
        let reach = self.lens.reach;
        Rect::new(-reach.x, -reach.y, 2 * reach.x, 2 * reach.y)
    }

    /// The column at `x`, or the nearest to it.
    pub fn column(&self, x: i32) -> &Column {
        &self.columns[((x + self.lens.reach.x).max(0) as usize).min(self.columns.len() - 1)]
    }

    /// Whether something at `depth` in column `x` is in front of the wall.
    pub fn shows(&self, x: i32, depth: Fixed) -> bool {
        depth < self.column(x).hit.distance
    }

    /// Whether column `x` is the nearer side of a corner.
    pub fn is_corner(&self, x: i32) -> bool {
        let here = self.column(x);
        [-1, 1].into_iter().any(|step| {
            let other = self.column(x + step);
            here.plane() != other.plane() && (here.hit.distance, step) < (other.hit.distance, 0)
        })
    }

    /// Where a place appears, unless it is out of view or behind a wall.
    pub fn spot(&self, at: Vector) -> Option<Spot> {
        let seen = |spot: &Spot| spot.x.abs() < self.lens.reach.x && self.shows(spot.x, spot.depth);
        self.lens.project(at).filter(seen)
    }

    /// What being `depth` away adds to the light: haze takes some, and a lantern or a shot gives some.
    pub fn haze(&self, depth: Fixed) -> i32 {
        let fading = |light: i32, each_square: i32| (light - depth.of(each_square)).max(0);
        let flash =
            if self.view.calm || self.view.is_frugal() { 0 } else { fading(self.head.flash, 7) };
        flash + if self.effects.light.dark { fading(84, 17) } else { fading(24, 3) - 14 }
    }

    /// The light on a wall `ahead` squares to the right of where `column` meets it.
    fn wall_light(&self, column: &Column, ahead: Fixed) -> i32 {
        let (Hit { side, distance, .. }, Pose { position, facing, .. }) =
            (column.hit, self.lens.pose);
        let (right, shade) = match side {
            Side::EastWest => (Vector::raw(0, ahead.0 * column.ray.x.0.signum()), 0),
            Side::NorthSouth => (Vector::raw(-ahead.0 * column.ray.y.0.signum(), 0), SIDE_SHADE),
        };
        let offset = column.ray * distance + right;
        let lit = self.effects.light.at(position + offset).0
            + self.haze(offset.dot(facing).max(Fixed::ZERO));
        match column.face {
            // Doors are what a player looks for, so they never sink into the haze.
            Face::Door(_) | Face::Gate(_) if !self.effects.light.dark => {
                lit.max(WELL_LIT * LIGHT_PER_TONE)
            }
            _ => lit - shade,
        }
    }

    /// The tone of `column` in the course with this `index`. A brick that can be made out is lit as
    /// a whole, a little unlike its neighbours, so light falls in bricks and not in bands.
    pub fn brick_tone(&self, column: &Column, index: usize, masonry: &Masonry) -> i32 {
        let course = &masonry.courses[index];
        let (brick, bricks) = (column.brick(course), course.bricks);
        let distinct =
            bricks > 0 && column.span * bricks * 4 < Fixed::ONE && !self.view.is_frugal();
        if !distinct {
            return column.light / LIGHT_PER_TONE + course.tone;
        }
        let seed = (brick.floor() * 8 + index as i32 + column.plane().1 * 997) as u32;
        let chance = (seed.wrapping_mul(0x9e37_79b1)
            ^ seed.wrapping_mul(seed).wrapping_mul(0x85eb_ca6b))
            >> 28;
        let light = self.wall_light(column, (Fixed::HALF - brick.fraction()) / bricks);
        (light + (chance as i32 - 8) * masonry.mottle / 8) / LIGHT_PER_TONE + course.tone
    }

    /// The frame of the picture on a wall.
    pub fn decal_frame(&self, face: Face) -> u32 {
        match face {
            Face::Wall(Wall::Lever(circuit)) => self.world.keys.has_pulled(circuit).into(),
            _ => self.flicker(),
        }
    }

    /// The frame of a flame, or of anything else that never keeps still.
    pub fn flicker(&self) -> u32 {
        if self.view.is_frugal() { 0 } else { self.clock / 9 }
    }

    /// The foe in the sights: the upright pixel over its head, and the share of its health left.
    pub fn target(&self) -> Option<(Point, Fixed)> {
        let foe = self.world.foe_in_sights(self.player.seat).filter(|_| self.armed)?;
        let (spot, picture) =
            (self.spot(foe.at)?, foe.kind.map_or(Shape::Ranger, Shape::of_monster).picture());
        let over = self.lens.row(picture.lift + picture.height + Fixed::percent(4), spot.depth);
        Some((
            Point::new(
                spot.x,
                (over - if foe.kind.is_some() { 2 } else { 5 * self.lens.unit() })
                    .max(3 * self.lens.unit() - self.lens.size.h / 2),
            ),
            foe.health,
        ))
    }

    /// The way to the last harm, while that is worth showing: X is to the right, and Y behind.
    pub fn threat(&self) -> Option<Vector> {
        let turn = self.player.angle.turn_to((self.head.threat - self.player.at).bearing());
        (self.armed && self.head.threat_left > 0 && turn.abs() > Angle::degrees(30).0)
            .then(|| Angle(turn).facing())
    }

    /// Whether to mark the left and the right edge of the screen, for harm from that side.
    pub fn hurt_sides(&self) -> [bool; 2] {
        let aside = self.threat().map_or(Fixed::ZERO, |way| way.x);
        [aside < Fixed::HALF, aside > -Fixed::HALF].map(|side| side && self.head.jiggle > 0)
    }

    pub fn trace_walls(&mut self) {
        let (lens, maze) = (self.lens, &self.world.maze);
        let sealed = self.world.boss().is_some();
        let precision = Precision::ALL[usize::from(self.view.options[0]) % Precision::ALL.len()];
        for x in (-lens.reach.x..lens.reach.x).step_by(lens.ray_width as usize) {
            let ray = lens.ray(x);
            let hit = trace(maze, lens.pose.position, ray, precision);
            let (squareness, before, square) = match hit.side {
                Side::EastWest => {
                    (ray.x.abs(), Point::new(ray.x.0.signum(), 0), hit.square.y * ray.x.0.signum())
                }
                Side::NorthSouth => {
                    (ray.y.abs(), Point::new(0, ray.y.0.signum()), -hit.square.x * ray.y.0.signum())
                }
            };
            let door = |square| maze.door_at(square).map(|door| door.kind);
            let face = match (maze.tile(hit.square), door(hit.square)) {
                (Tile::Wall(_), _)
                    if door(hit.square - before).is_some_and(|kind| !kind.is_flush()) =>
                {
                    Face::Jamb
                }
                (Tile::Wall(wall), _) => Face::Wall(wall),
                (_, Some(DoorKind::FalseWall)) => Face::Wall(Wall::Main),
                (_, Some(DoorKind::Secret)) => Face::Secret,
                (_, Some(DoorKind::Plain)) => Face::Door(None),
                (_, Some(DoorKind::Locked(key))) => Face::Door(Some(key)),
                (_, Some(DoorKind::Gate(circuit))) => Face::Gate(circuit),
                _ => Face::Exit { sealed },
            };
            let depth = hit.distance.max(NEAREST_WALL);
            let (along, width) = (Fixed::whole(square) + hit.across, squareness * lens.focal);
            let (top, bottom) = (lens.drop(WALL_HEIGHT, depth), lens.drop(Fixed::ZERO, depth));
            let mut column = Column {
                ray,
                hit,
                face,
                top,
                bottom,
                along,
                span: (depth * lens.ray_width / width.max(Fixed(64))).min(Fixed::whole(4)),
                light: 0,
            };
            column.light = self.wall_light(&column, Fixed::ZERO);
            // Spans that meet exactly give each joint to one column, so that none flickers.
            for last in self.columns.iter_mut().rev().take(lens.ray_width as usize) {
                let gap = along - last.along;
                if last.plane() == column.plane() && (Fixed(1)..last.span * 3).contains(&gap) {
                    last.span = gap;
                }
            }
            self.columns.extend((0..lens.ray_width).map(|_| column));
        }
    }
}
