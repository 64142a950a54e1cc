//! The light in a maze: pools round its lamps, worked out once, and the glow of what flies.

use crate::games::raybox::art::{Face, THEMES};
use crate::games::raybox::level::{
    COMPASS, Circuit, Fixed, Lighting, Maze, Prop, Tile, Vector, Wall,
};
use crate::games::raybox::rules::{World, range};
use crate::machine::{Point, Size};

/// Light is known at points this far apart, in raw units, and blended between them.
const SPACING_BITS: u32 = Fixed::FRACTION_BITS - 1;
/// The light far from any lamp, in a dark level.
const GLOOM: i32 = 30;
const BRIGHTEST: i32 = 150;

/// How much light a source gives at its middle, and how many squares it reaches.
#[derive(Clone, Copy)]
pub struct Source(pub i32, pub i32);

const LAMP: Source = Source(56, 3);
const BRAZIER: Source = Source(64, 3);
const WALL_LIGHT: Source = Source(44, 3);
const POOL: Source = Source(16, 2);

/// What a floor is, beside the theme's own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    Plain,
    Pool,
    Vortex,
}

#[derive(Clone)]
pub struct Lightmap {
    size: Size,
    steady: Vec<u8>,
    /// The same, with this tick's glows.
    now: Vec<u8>,
    ground: Vec<Ground>,
    /// Whether players need their own lanterns.
    pub dark: bool,
}

impl Lightmap {
    pub fn new(world: &World) -> Self {
        let (maze, theme) = (&world.maze, &THEMES[world.theme]);
        let powered = world.lighting != Lighting::Switched || world.keys.has_pulled(Circuit::Amber);
        let dark = world.lighting == Lighting::Dark || !powered;
        let size = Size::new(2 * maze.size().w + 1, 2 * maze.size().h + 1);
        let ground = size.points().map(|node| match maze.tile(node / 2) {
            Tile::Pool => Ground::Pool,
            Tile::Tipped => Ground::Vortex,
            _ => Ground::Plain,
        });
        let ambient = if dark { GLOOM } else { theme.ambient };
        let mut map = Self {
            size,
            steady: Vec::new(),
            now: vec![ambient as u8; size.area()],
            ground: ground.collect(),
            dark,
        };
        // Lamps matter more where there is nothing else.
        let mut shine = |at, Source(light, reach)| {
            map.add(maze, at, Source(if dark { light * 7 / 4 } else { light }, reach))
        };
        for &(at, prop) in &world.props {
            match prop {
                Prop::Lamp if powered => shine(at, LAMP),
                Prop::Brazier => shine(at, BRAZIER),
                Prop::Teleport => shine(at, WALL_LIGHT),
                _ => {}
            }
        }
        for square in maze.size().points() {
            let centre = Vector::centre_of(square);
            let face = match maze.tile(square) {
                Tile::Pool if (square.x + square.y) % 2 == 0 => {
                    shine(centre, POOL);
                    continue;
                }
                Tile::Wall(wall) if powered || matches!(wall, Wall::Lever(_)) => Face::Wall(wall),
                Tile::Exit => Face::Exit { sealed: false },
                _ => continue,
            };
            if theme.skin(face).decal.is_some_and(|(decal, _)| decal.shines()) {
                for way in COMPASS.into_iter().filter(|&way| !maze.is_solid(square + way)) {
                    shine(
                        centre + Vector::raw(way.x, way.y) * Fixed::whole(Fixed::percent(75).0),
                        WALL_LIGHT,
                    );
                }
            }
        }
        map.steady = map.now.clone();
        map
    }

    /// Puts out the glows of the last tick.
    pub fn reset(&mut self) {
        self.now.copy_from_slice(&self.steady);
    }

    pub fn add(&mut self, maze: &Maze, at: Vector, Source(light, reach): Source) {
        let (middle, radius) = (node_of(at), Fixed::whole(reach));
        for offset in Size::new(4 * reach, 4 * reach).points() {
            let node = middle + offset - Point::new(2 * reach - 1, 2 * reach - 1);
            let place = Vector::raw(node.x << SPACING_BITS, node.y << SPACING_BITS);
            let Some(index) = self.size.index(node).filter(|_| place.within(radius, at)) else {
                continue;
            };
            // A point on the face of a wall is lit if the air just before it is.
            let (way, distance) = (place - at, (place - at).length());
            if distance < Fixed::HALF || range(maze, at, way) > Fixed::percent(94) {
                let near = Fixed::ONE - distance / radius;
                let added = (near * (near + Fixed::ONE) / 2).of(light);
                self.now[index] = (i32::from(self.now[index]) + added).min(BRIGHTEST) as u8;
            }
        }
    }

    #[inline(always)]
    pub fn at(&self, at: Vector) -> (i32, Ground) {
        let (node, stride) = (node_of(at), self.size.w as usize);
        let index = (node.y * self.size.w + node.x) as u32 as usize;
        let Some(near) = self.now.get(index..index + stride + 2) else { return (0, Ground::Plain) };
        let blend = |from: i32, to: i32, place: Fixed| {
            (from << SPACING_BITS) + (to - from) * (place.0 & ((1 << SPACING_BITS) - 1))
        };
        let row = |start: usize| blend(near[start].into(), near[start + 1].into(), at.x);
        (blend(row(0), row(stride), at.y) >> (2 * SPACING_BITS), self.ground[index])
    }
}

fn node_of(at: Vector) -> Point {
    Point::new(at.x.0 >> SPACING_BITS, at.y.0 >> SPACING_BITS)
}
