//! The light in a maze: that of its lamps, which is worked out once, and the glow of what flies.

use crate::games::raybox::art::{Atmosphere, Face, Hue, THEMES, Tint, WELL_LIT};
use crate::games::raybox::level::{Lighting, Maze, PropKind, Tile, Wall};
use crate::games::raybox::rules::{World, distance_to_wall};
use crate::machine::{Fixed, Grid, Point, Rect, Size, Vector};

/// Light is known at nodes that are half a square apart, and blended between them. Their spacing
/// is 2 to this power, in raw fixed-point units.
const NODE_SPACING_BITS: u32 = Fixed::FRACTION_BITS - 1;
const NODES_A_SQUARE: i32 = 2;
/// The light far from any lamp, in a dark level.
const DARK_AMBIENT_LIGHT: i32 = 30;
const BRIGHTEST: i32 = 150;

#[derive(Clone, Copy)]
pub struct LightSource {
    /// The light that it adds at its middle.
    pub brightness: i32,
    /// How many squares it reaches.
    pub radius: i32,
    pub hue: Hue,
}

const BRAZIER: LightSource = LightSource { brightness: 64, radius: 3, hue: Hue::Fire };
const TELEPORT: LightSource = LightSource { brightness: 44, radius: 3, hue: Hue::Ice };

const fn lamp_light(hue: Hue) -> LightSource {
    LightSource { brightness: 56, radius: 3, hue }
}

const fn wall_light(hue: Hue) -> LightSource {
    LightSource { brightness: 44, radius: 3, hue }
}

const fn pool_light(hue: Hue) -> LightSource {
    LightSource { brightness: 16, radius: 2, hue }
}

/// The kind of floor, which is kept with the light because each pixel of floor needs both.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    Plain,
    Pool,
    Vortex,
}

/// What the lightmap knows about one position.
#[derive(Clone, Copy)]
pub struct LightSample {
    pub light: i32,
    /// The colour of whatever of it is not ambient.
    pub hue: Hue,
    pub ground: Ground,
}

impl LightSample {
    pub const UNLIT: Self = Self { light: 0, hue: Hue::Fire, ground: Ground::Plain };
}

/// How a surface is lit for one viewer.
#[derive(Clone, Copy)]
pub struct Illumination {
    pub light: i32,
    pub tint: Tint,
}

/// The space between four nodes. It has the place in its grid of the north-western one.
#[derive(Clone, Copy)]
struct Patch {
    ground: Ground,
    /// Colours of light do not mix: it has that of the source that gives it most.
    hue: Hue,
    /// What that source gives it.
    strongest_light: u8,
}

#[derive(Clone)]
pub struct Lightmap {
    /// The light at each node, from the sources that never move.
    fixed_light: Grid<u8>,
    /// The light at each node, with that of this tick's shots.
    light: Grid<u8>,
    /// As the sources that never move leave them.
    fixed_patches: Grid<Patch>,
    patches: Grid<Patch>,
    has_moving_lights: bool,
    /// The light far from any lamp.
    pub ambient: i32,
    pub atmosphere: &'static Atmosphere,
    /// Whether players need their own lanterns.
    pub is_dark: bool,
}

impl Lightmap {
    pub fn new(world: &World) -> Self {
        let maze = &world.maze;
        let has_power = world.has_power();
        let is_dark = world.lighting == Lighting::Dark || !has_power;
        let ambient = if is_dark { DARK_AMBIENT_LIGHT } else { THEMES[world.theme].ambient_light };
        let nodes =
            Size::new(NODES_A_SQUARE * maze.size().w + 1, NODES_A_SQUARE * maze.size().h + 1);
        let patches = Grid::from_fn(nodes, |node| {
            let ground = match maze.tile(node / NODES_A_SQUARE) {
                Tile::Pool => Ground::Pool,
                Tile::Vortex => Ground::Vortex,
                _ => Ground::Plain,
            };
            Patch { ground, hue: Hue::default(), strongest_light: 0 }
        });
        let mut lightmap = Self {
            fixed_light: Grid::default(),
            light: Grid::new(nodes, ambient as u8),
            fixed_patches: patches.clone(),
            patches,
            has_moving_lights: false,
            ambient,
            atmosphere: Atmosphere::of(world.theme, world.fog, is_dark),
            is_dark,
        };
        for (at, mut source) in fixed_sources(world, has_power) {
            // Lamps matter more where there is nothing else.
            if is_dark {
                source.brightness = source.brightness * 7 / 4;
            }
            lightmap.add(maze, at, source);
        }
        lightmap.fixed_light = lightmap.light.clone();
        lightmap.fixed_patches.clone_from(&lightmap.patches);
        lightmap
    }

    pub fn clear_moving_lights(&mut self) {
        if !std::mem::take(&mut self.has_moving_lights) {
            return;
        }
        self.light.values_mut().copy_from_slice(self.fixed_light.values());
        self.patches.values_mut().copy_from_slice(self.fixed_patches.values());
    }

    /// Lights the nodes that `source` can see from `at`.
    pub fn add(&mut self, maze: &Maze, at: Vector, source: LightSource) {
        self.has_moving_lights = true;
        let radius = Fixed::whole(source.radius);
        let side = 2 * NODES_A_SQUARE * source.radius;
        for node in
            Rect::centred_on(node_before(at) + Point::new(1, 1), Size::new(side, side)).points()
        {
            let position = Vector::raw(node.x << NODE_SPACING_BITS, node.y << NODE_SPACING_BITS);
            if !position.is_within(radius, at) {
                continue;
            }
            let Some(light) = self.light.get_mut(node) else { continue };
            let distance = (position - at).length();
            // A node on the face of a wall is lit if the air just before it is.
            if distance < Fixed::HALF
                || distance_to_wall(maze, at, position - at) > Fixed::percent(94)
            {
                let nearness = Fixed::ONE - distance / radius;
                let added = (nearness * (nearness + Fixed::ONE) / 2).mul_round(source.brightness);
                *light = (i32::from(*light) + added).min(BRIGHTEST) as u8;
                self.color_patches_round(node, source.hue, added as u8);
            }
        }
    }

    fn color_patches_round(&mut self, node: Point, hue: Hue, light: u8) {
        for offset in Size::new(2, 2).points() {
            if let Some(patch) = self.patches.get_mut(node - offset)
                && light > patch.strongest_light
            {
                *patch = Patch { hue, strongest_light: light, ..*patch };
            }
        }
    }

    /// Blends the four nodes round `at`. This runs for every pixel of floor, so it has only one
    /// bounds check: beyond the maze's sides it gives the light of some other node.
    #[inline(always)]
    pub fn at(&self, at: Vector) -> LightSample {
        let node = node_before(at);
        let width = self.light.size().w;
        let index = (node.y * width + node.x) as u32 as usize;
        let next_row = width as usize;
        let Some(nodes) = self.light.values().get(index..index + next_row + 2) else {
            return LightSample::UNLIT;
        };
        let blend = |from: i32, to: i32, coordinate: Fixed| {
            let past_node = coordinate.0 & ((1 << NODE_SPACING_BITS) - 1);
            (from << NODE_SPACING_BITS) + (to - from) * past_node
        };
        let blend_row = |start: usize| blend(nodes[start].into(), nodes[start + 1].into(), at.x);
        let light = blend(blend_row(0), blend_row(next_row), at.y) >> (2 * NODE_SPACING_BITS);
        let Patch { ground, hue, .. } = self.patches.values()[index];
        LightSample { light, hue, ground }
    }
}

/// The nearest node to the north-west of `at`.
fn node_before(at: Vector) -> Point {
    Point::new(at.x.0 >> NODE_SPACING_BITS, at.y.0 >> NODE_SPACING_BITS)
}

/// Each source that never moves, with its position.
fn fixed_sources(world: &World, has_power: bool) -> Vec<(Vector, LightSource)> {
    let maze = &world.maze;
    let theme = &THEMES[world.theme];
    let mut sources = Vec::new();
    for prop in &world.props {
        match prop.kind {
            PropKind::Lamp if has_power => sources.push((prop.at, lamp_light(theme.lamp_hue()))),
            PropKind::Brazier => sources.push((prop.at, BRAZIER)),
            PropKind::Teleport => sources.push((prop.at, TELEPORT)),
            PropKind::Lamp
            | PropKind::Pillar
            | PropKind::Ornament
            | PropKind::Rift
            | PropKind::Geyser => {}
        }
    }
    let light_of = |face| {
        let (decal, paint) = theme.texture(face).decal?;
        decal.gives_light.then(|| wall_light(Hue::nearest(paint.glow.body)))
    };
    let pool = pool_light(Hue::nearest(theme.pool.tone(WELL_LIT + 1)));
    for square in maze.size().points() {
        let centre = Vector::centre_of(square);
        let tile = maze.tile(square);
        // Every other square of a pool is enough to light it evenly.
        if tile == Tile::Pool && (square.x + square.y) % 2 == 0 {
            sources.push((centre, pool));
        }
        let source = match tile {
            // A lever must be found in the dark, so it needs no power.
            Tile::Wall(wall) if has_power || matches!(wall, Wall::Lever(_)) => {
                light_of(Face::Wall(wall))
            }
            Tile::Exit => light_of(Face::Exit { is_sealed: world.is_exit_sealed() }),
            _ => None,
        };
        let Some(source) = source else { continue };
        for step in Point::DIRECTIONS {
            if !maze.is_solid(square + step) {
                sources.push((centre + Vector::whole(step) * Fixed::percent(75), source));
            }
        }
    }
    sources
}
