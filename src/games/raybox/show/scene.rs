//! What one frame shows, whichever view paints it: a wall for each column, and the figures.

use super::effects::Effects;
use super::head::Head;
use super::lens::{Lens, MOST_LINES, Spot};
use crate::games::raybox::art::{Art, Face, Shape, THEMES, TINT, Theme};
use crate::games::raybox::level::{
    DoorKind, Fixed, ItemKind, Missile, MonsterKind, Prop, Side, Tile, Vector, Wall, wave,
};
use crate::games::raybox::rules::{
    Hit, Life, Monster, Phase, Player, Precision, State, World, trace,
};
use crate::games::raybox::tuning::*;
use crate::machine::{Color, Point, Rect, View, blink};
use arrayvec::ArrayVec;
use std::cmp::Reverse;

const MOST_FIGURES: usize = 192;
/// Keeps a wall's height finite when a coarse format puts the eye on it.
const NEAREST_WALL: Fixed = Fixed::percent(6);
const FARTHEST_FIGURE: Fixed = Fixed::whole(24);

#[derive(Clone, Copy)]
pub struct Column {
    pub hit: Hit,
    pub face: Face,
    /// The wall's edges, in pixels below the horizon.
    pub top: Fixed,
    pub bottom: Fixed,
    /// How many columns a square of this wall takes, at this slant.
    pub width: i32,
}

impl Column {
    /// The same for all columns that show one flat stretch of one kind of wall.
    pub fn plane(&self) -> (Side, i32, Face) {
        let Hit { side, square, .. } = self.hit;
        let face = if self.face == Face::Secret { Face::Wall(Wall::Main) } else { self.face };
        (side, if side == Side::EastWest { square.x } else { square.y }, face)
    }
}

#[derive(Clone, Copy)]
pub struct Figure {
    pub shape: Shape,
    pub depth: Fixed,
    /// In upright pixels.
    pub area: Rect,
    pub mirrored: bool,
    tint: Color,
    /// White but for its darkest parts, after a hit.
    flash: bool,
}

impl Figure {
    pub fn art(&self) -> &'static Art {
        self.shape.art()
    }

    /// What becomes of a colour of its art.
    pub fn dye(&self, color: Color) -> Color {
        match color {
            _ if self.flash && (color == TINT || color.luma() > 60) => Color::WHITE,
            TINT => self.tint,
            _ => color,
        }
    }
}

/// How a figure differs from its art.
#[derive(Clone, Copy)]
struct Stance {
    scale: Fixed,
    hover: Fixed,
    mirrored: bool,
    tint: Color,
    flash: bool,
}

const STILL: Stance = Stance {
    scale: Fixed::ONE,
    hover: Fixed::ZERO,
    mirrored: false,
    tint: Color::WHITE,
    flash: false,
};

/// A round patch on the floor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Patch {
    Shadow,
    Light,
    Stain(Color),
    Vortex,
}

pub struct Scene<'a> {
    pub world: &'a World,
    pub effects: &'a Effects,
    pub theme: &'static Theme,
    pub player: &'a Player,
    pub head: &'a Head,
    pub view: &'a View,
    pub lens: &'a Lens,
    /// From `-lens.reach.x` on.
    pub columns: ArrayVec<Column, MOST_LINES>,
    /// Farthest first.
    pub figures: ArrayVec<Figure, MOST_FIGURES>,
    /// With their bounds in upright pixels.
    pub patches: ArrayVec<(Patch, Rect), MOST_FIGURES>,
}

impl<'a> Scene<'a> {
    pub fn new(
        world: &'a World,
        effects: &'a Effects,
        player: &'a Player,
        view: &'a View,
        lens: &'a Lens,
    ) -> Self {
        let (columns, figures, patches) = (ArrayVec::new(), ArrayVec::new(), ArrayVec::new());
        let (theme, head) = (&THEMES[world.theme], &effects.heads[player.seat.index()]);
        Self { world, effects, theme, player, head, view, lens, columns, figures, patches }
    }

    pub fn survey(&mut self) {
        self.trace_walls();
        self.add_bodies();
        self.add_flying();
        self.add_things();
        self.figures.sort_unstable_by_key(|figure| Reverse(figure.depth));
    }

    /// All that the columns cover, in upright pixels.
    pub fn field(&self) -> Rect {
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

    /// Whether column `x` is the nearer side of a corner, or of a change of wall.
    pub fn is_corner(&self, x: i32) -> bool {
        let here = self.column(x);
        [-1, 1].into_iter().any(|step| {
            let other = self.column(x + step);
            let nearer = (here.hit.distance, step) < (other.hit.distance, 0);
            nearer && here.plane() != other.plane()
        })
    }

    /// Where a place appears, unless it is out of view or behind a wall.
    pub fn spot(&self, at: Vector) -> Option<Spot> {
        let seen = |spot: &Spot| spot.x.abs() < self.lens.reach.x && self.shows(spot.x, spot.depth);
        self.lens.project(at).filter(seen)
    }

    /// The foe in the sights: the upright pixel over its head, and the share of its health left.
    pub fn target(&self) -> Option<(Point, Fixed)> {
        let foe = self.world.foe_in_sights(self.player.seat).filter(|_| self.is_armed())?;
        let (spot, art) = (self.spot(foe.at)?, foe.kind.map_or(Shape::Ranger, Shape::of).art());
        let over = self.lens.row(art.lift + art.height + Fixed::percent(6), spot.depth);
        Some((Point::new(spot.x, over.max(4 - self.lens.size.h / 2)), foe.health))
    }

    pub fn is_armed(&self) -> bool {
        self.player.is_alive() && self.world.phase == Phase::Playing && self.world.pose.is_none()
    }

    /// Whether to mark the left and the right edge of the screen, for harm from that side.
    pub fn hurt_sides(&self) -> [bool; 2] {
        let (facing, from) =
            (self.player.angle.facing(), (self.head.threat - self.player.at).unit());
        let aside = from.dot(facing.right());
        [aside < Fixed::HALF, aside > -Fixed::HALF].map(|side| side && self.head.jiggle > 0)
    }

    fn trace_walls(&mut self) {
        let (lens, maze) = (self.lens, &self.world.maze);
        let sealed = self.world.warden().is_some();
        for x in -lens.reach.x..lens.reach.x {
            let ray = lens.ray(x);
            let hit = trace(
                maze,
                lens.pose.position,
                ray,
                Precision::ALL[usize::from(self.view.options[0])],
            );
            let (squareness, before) = match hit.side {
                Side::EastWest => (ray.x.abs(), Point::new(ray.x.0.signum(), 0)),
                Side::NorthSouth => (ray.y.abs(), Point::new(0, ray.y.0.signum())),
            };
            let door = |square| maze.door_at(square).map(|door| door.kind);
            let face = match (maze.tile(hit.square), door(hit.square), door(hit.square - before)) {
                (Tile::Wall(_), _, Some(DoorKind::Plain | DoorKind::Locked(_))) => Face::Jamb,
                (Tile::Wall(wall), ..) => Face::Wall(wall),
                (_, Some(DoorKind::Secret), _) => Face::Secret,
                (_, Some(DoorKind::Plain), _) => Face::Door(None),
                (_, Some(DoorKind::Locked(key)), _) => Face::Door(Some(key)),
                _ => Face::Exit { sealed },
            };
            let depth = hit.distance.max(NEAREST_WALL);
            let (top, bottom) = (lens.drop(Fixed::ONE, depth), lens.drop(Fixed::ZERO, depth));
            self.columns.push(Column {
                hit,
                face,
                top,
                bottom,
                width: lens.columns(squareness, depth),
            });
        }
    }

    fn add_bodies(&mut self) {
        let world = self.world;
        for (monster, clock) in world.monsters.iter().zip((world.clock..).step_by(7)) {
            self.add_monster(monster, clock);
        }
        world.others(self.player.seat).for_each(|other| self.add_player(other));
    }

    fn add_player(&mut self, other: &Player) {
        let flickering = other.timers.shield > JIGGLE_TIME && blink(self.world.clock);
        let tint = other.seat.color();
        match other.life {
            // A partner in the same square would fill the view.
            Life::Alive if other.at.within(Fixed::percent(70), self.player.at) => {}
            Life::Alive => {
                let flash = (flickering || self.effects.heads[other.seat.index()].jiggle > FLINCH)
                    && !self.view.calm;
                let mirrored = other.stride % Player::GAIT < Player::GAIT / 2;
                self.add(Shape::Ranger, other.at, Stance { tint, flash, mirrored, ..STILL });
                self.add_patch(Patch::Shadow, other.at, Fixed::percent(26));
            }
            Life::Dying(_) => self.add_patch(Patch::Stain(tint), other.at, Fixed::percent(30)),
            Life::Out => {}
        }
    }

    fn add_monster(&mut self, monster: &Monster, clock: u32) {
        let (shape, stats) = (Shape::of(monster.kind), monster.kind.stats());
        let mut stance = Stance { flash: monster.flinch > 0 && !self.view.calm, ..STILL };
        if matches!(monster.kind, MonsterKind::Eye | MonsterKind::Warden) {
            stance.hover = wave(clock, 90) / 24;
        }
        match monster.state {
            State::Dead => {
                return self.add_patch(
                    Patch::Stain(dulled(shape.art().color)),
                    monster.at,
                    Fixed::percent(18),
                );
            }
            State::Waiting => {}
            State::Hunting(_) => stance.mirrored = clock / 10 % 2 == 1,
            State::WindingUp(left) => {
                // The warning: a crab rears up, and the others gather their fire.
                let done = Fixed::ONE - Fixed::ratio(left as i32, stats.wind_up as i32);
                if stats.fireballs == 0 {
                    (stance.scale, stance.hover) = (Fixed::ONE + done / 4, done / 6);
                } else {
                    let at = monster.at + (self.player.at - monster.at).unit() * Fixed::percent(15);
                    self.add(Shape::Fireball, at, Stance { scale: done * 3 / 4, ..STILL });
                }
            }
        }
        self.add(shape, monster.at, stance);
        self.add_patch(Patch::Shadow, monster.at, Fixed::percent(30));
    }

    fn add_flying(&mut self) {
        let world = self.world;
        for shot in &world.shots {
            let within = |reach| shot.at.within(Fixed::percent(reach), self.player.at);
            match shot.missile {
                // From nearer than this they would hide what the player is aiming at.
                Missile::Bolt(_) if within(130) => {}
                Missile::Fireball { .. } if within(50) => {}

                Missile::Bolt(seat) => {
                    self.add(Shape::Bolt, shot.at, Stance { tint: seat.color(), ..STILL })
                }
                Missile::Fireball { .. } => {
                    self.add(
                        Shape::Fireball,
                        shot.at,
                        Stance { mirrored: blink(world.clock), ..STILL },
                    );
                }
            }
        }
        for burst in &self.effects.bursts {
            let scale = burst.width * wave(burst.age + 3, 2 * BURST_TIME + 6);
            self.add(Shape::Burst, burst.at, Stance { scale, mirrored: blink(burst.age), ..STILL });
        }
    }

    fn add_things(&mut self) {
        let world = self.world;
        let floating = Stance { hover: wave(world.clock, 80) / 30, ..STILL };
        for item in world.items.iter().filter(|item| item.taken.is_none()) {
            let (shape, stance) = match item.kind {
                ItemKind::Key(key) => (Shape::Key, Stance { tint: key.color(), ..floating }),
                ItemKind::Gem => (Shape::Gem, STILL),
                ItemKind::Crown => (Shape::Crown, floating),
                ItemKind::Medkit => (Shape::Medkit, STILL),
                ItemKind::Overdrive => (Shape::Overdrive, floating),
            };
            self.add(shape, item.at, stance);
            self.add_patch(Patch::Shadow, item.at, Fixed::percent(15));
        }
        for &(at, _) in &world.barrels {
            self.add(Shape::Barrel, at, STILL);
        }
        let flicker = Stance { mirrored: world.clock / 12 % 2 == 1, ..STILL };
        for &(at, prop) in &world.props {
            match prop {
                Prop::Pillar => self.add(Shape::Pillar, at, STILL),
                Prop::Brazier => self.add(Shape::Brazier, at, flicker),
                Prop::Lamp => self.add(Shape::Lamp, at, STILL),
                Prop::Teleport if at.square() == self.player.at.square() => {}
                Prop::Teleport => self.add(Shape::Teleport, at, flicker),
                Prop::Vortex => self.add_patch(Patch::Vortex, at, Fixed::percent(22)),
            }
            if matches!(prop, Prop::Brazier | Prop::Lamp | Prop::Teleport) {
                self.add_patch(Patch::Light, at, Fixed::percent(48));
            }
        }
    }

    /// Where something `width` wide at `at` appears, and in how many columns, if any of it does.
    fn place(&self, at: Vector, width: Fixed) -> Option<(Spot, i32)> {
        let spot = self.lens.project(at).filter(|spot| spot.depth < FARTHEST_FIGURE)?;
        let columns = self.lens.columns(width, spot.depth).max(1);
        let (left, reach) = (spot.x - columns / 2, self.lens.reach.x);
        let mut covered = left.max(-reach)..(left + columns).min(reach);
        covered.any(|x| self.shows(x, spot.depth)).then_some((spot, columns))
    }

    fn add(&mut self, shape: Shape, at: Vector, stance: Stance) {
        let Stance { scale, hover, mirrored, tint, flash } = stance;
        let art = shape.art();
        let height = art.height * scale;
        let Some((spot, w)) = self.place(at, height * art.size().w / art.size().h) else { return };
        let foot = art.lift + hover + (art.height - height) / 2;
        let h = (height / spot.depth).of(self.lens.rise).max(1);
        let area = Rect::new(spot.x - w / 2, self.lens.row(foot, spot.depth) - h, w, h);
        if !self.figures.is_full() {
            self.figures.push(Figure { shape, depth: spot.depth, area, mirrored, tint, flash });
        }
    }

    fn add_patch(&mut self, patch: Patch, at: Vector, radius: Fixed) {
        let Some((spot, w)) = self.place(at, radius * 2) else { return };
        let [far, near] = [spot.depth + radius, (spot.depth - radius).max(NEAREST_WALL * 3)]
            .map(|depth| self.lens.row(Fixed::ZERO, depth));
        if near > far && !self.patches.is_full() {
            self.patches.push((patch, Rect::new(spot.x - w / 2, far, w, near - far)));
        }
    }
}

/// Half as bright, so that remains are not taken for something alive.
fn dulled(color: Color) -> Color {
    let [red, green, blue] = color.rgb().map(|level| level / 110);
    Color::cube(red, green, blue)
}

/// Whether `at` is inside the ellipse that fills `area`.
pub fn in_ellipse(area: Rect, at: Point) -> bool {
    let [x, y, w, h] =
        [2 * (at.x - area.x) + 1 - area.w, 2 * (at.y - area.y) + 1 - area.h, area.w, area.h]
            .map(i64::from);
    (x * h).pow(2) + (y * w).pow(2) <= (w * h).pow(2)
}
