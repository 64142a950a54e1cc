//! Redraws the whole window, back to front.

use super::super::art::{self, PROPS, Pose};
use super::super::level::{Kind, PowerUp, Side, Tile, fold};
use super::super::rules::generator::Generator;
use super::super::rules::hero::{Hero, Life};
use super::super::rules::loot::{Pickup, Token};
use super::super::rules::monster::{Monster, State};
use super::super::rules::world::{Phase, World};
use super::super::rules::{routines::STROKE, shot::Shot};
use super::super::tuning::*;
use super::effects::{RING_LIFE, Ring};
use super::{markers, scene::Scene};
use crate::machine::{
    Color, Colors, Fields, Frame, Layer, Outcome, Pixel, Point, Rect, Size, Sprite, View, blink,
};

/// The least of the maze that a view shows, and the least that half of a split screen does.
const LEAST: Size = Size::new(72, 44);
const NARROWEST: i32 = 32;
/// A generator flashes for this long before it opens, and a power-up before it runs out.
const TELEGRAPH: Fields = 30;
const FADING: Fields = 100;
/// Half of a circle round a power-up.
const HALO: [(i32, i32); 4] = [(5, 0), (4, 4), (0, 5), (-4, 4)];

pub fn draw(scene: &Scene, world: &World, view: &View, frame: &mut Frame) {
    let own = world.hero(view.seat);
    let hero =
        [own].into_iter().chain(&world.heroes).find(|it| it.life != Life::Out).unwrap_or(own);
    scene.scenery.begin(frame, window(scene, world, hero, view));
    if view.colors == Colors::Sixteen {
        // Sixteen colours have no dim ones, and a bright backdrop would hide the monsters.
        let backdrop = frame.pixels_mut().iter_mut().filter(|it| it.layer() == Layer::Backdrop);
        backdrop.for_each(|pixel| *pixel = Color::BLACK.backdrop());
    } else if !view.calm && !view.map {
        scene.scenery.draw_motes(frame, world.age);
    }
    let mut canvas = Canvas { scene, world, frame, calm: view.calm };
    canvas.moving_tiles();
    world.generators.iter().for_each(|generator| canvas.generator(generator));
    world.pickups.iter().for_each(|pickup| canvas.pickup(pickup));
    canvas.explosions();
    world.monsters.iter().for_each(|monster| canvas.monster(monster));
    world.tokens.iter().for_each(|token| canvas.token(token));
    world.shots.iter().for_each(|shot| canvas.shot(shot));
    world.heroes.iter().filter(|other| other.seat != hero.seat).for_each(|it| canvas.hero(it));
    canvas.hero(hero);
    let origin = frame.window().corner();
    scene.effects.popups.draw(frame, |at| origin + fold(at - origin, world.maze.size()));
    if !view.map {
        markers::draw(world, hero, view, frame);
    } else if frame.size().h > view.size.h || frame.size().w > view.size.w {
        // A shrunken number cannot be read.
        for generator in &world.generators {
            frame.label(generator.centre(), generator.left, art::color_of(generator.kind));
        }
    }
}

fn window(scene: &Scene, world: &World, hero: &Hero, view: &View) -> Rect {
    let maze = world.maze.size();
    if view.map {
        return Rect::at(Point::ZERO, maze);
    }
    let least = if view.split { view.size.w.clamp(NARROWEST, LEAST.w) } else { LEAST.w };
    let size = view.fit(Size::new(least, LEAST.h), maze);
    let shaking = !view.calm && scene.effects.shake > 0;
    let jolt = if shaking { [1, -1][(scene.effects.shake / 3 % 2) as usize] } else { 0 };
    Rect::at(scene.cameras[hero.seat.index()].origin(size, view.look) + Point::new(jolt, 0), size)
}

/// Which of `count` frames shows, when each lasts `period`.
fn cycle(age: Fields, period: Fields, count: usize) -> usize {
    (age / period) as usize % count
}

/// Where an actor's sprite goes, which is a little larger than its body.
fn sprite_corner(area: Rect) -> Point {
    area.corner() - Point::new((TILE - ACTOR.w) / 2, TILE - ACTOR.h)
}

struct Canvas<'a> {
    scene: &'a Scene,
    world: &'a World,
    frame: &'a mut Frame,
    calm: bool,
}

impl Canvas<'_> {
    /// The first copy of `at` that is right of and below the window's corner.
    fn place(&self, at: Point) -> Point {
        let origin = self.frame.window().corner();
        origin + fold(at - origin, self.world.maze.size())
    }

    fn plot(&mut self, at: Point, pixel: Pixel) {
        self.frame.plot(self.place(at), pixel);
    }

    /// Draws every copy that is in view: a sprite on the seam of a whole maze shows at both edges.
    fn stamp(&mut self, sprite: &Sprite, at: Point, paint: impl Fn(Color) -> Pixel) {
        let (at, Size { w, h }) = (self.place(at), self.world.maze.size());
        for (x, y) in [(0, 0), (w, 0), (0, h), (w, h)] {
            self.frame.stamp(sprite, at - Point::new(x, y), &paint);
        }
    }

    /// Draws an actor, all in `tint` if there is one, but for its black eyes.
    fn actor(&mut self, sprite: &Sprite, at: Point, tint: Option<Color>) {
        self.stamp(sprite, at, |color| {
            tint.filter(|_| color != Color::BLACK).unwrap_or(color).actor()
        });
    }

    /// Whether something that warns is lit. A calm view holds it lit.
    fn flash(&self) -> bool {
        self.calm || blink(self.world.age)
    }

    fn moving_tiles(&mut self) {
        let window = self.frame.window();
        let first = window.corner() / TILE;
        for offset in Size::new(window.w / TILE + 2, window.h / TILE + 2).points() {
            let sprite = match self.world.maze.tile(first + offset) {
                Tile::Crate { hits_left } => {
                    &PROPS.crates[usize::from((CRATE_HITS - hits_left).div_ceil(3))]
                }
                Tile::Belt(side) => {
                    let travel = self.world.age as i32 / 3 * side.sign();
                    &PROPS.belt[travel.rem_euclid(PROPS.belt.len() as i32) as usize]
                }
                _ => continue,
            };
            self.frame.sprite(sprite, (first + offset) * TILE, Layer::Scenery);
        }
    }

    fn generator(&mut self, generator: &Generator) {
        let (corner, color) = (generator.square * TILE, art::color_of(generator.kind));
        let has_room = self.world.monsters.len() < self.world.difficulty.crowd;
        let opening = has_room && generator.wait < TELEGRAPH && self.world.age > 0 && self.flash();
        self.actor(&PROPS.generator, corner, opening.then_some(color));
        let digit = &PROPS.digits[usize::from(generator.left) - 1];
        self.actor(digit, corner + Point::new(2, 2), Some(color));
    }

    fn pickup(&mut self, pickup: &Pickup) {
        let bob = if self.calm { 0 } else { cycle(self.world.age, 16, 2) as i32 };
        let corner = pickup.body.area.corner() - Point::new(0, 1 + bob);
        self.actor(&PROPS.power_ups[pickup.power_up as usize], corner, None);
        // Two glints circle a power-up, which no monster has.
        let turn = if self.calm { 1 } else { cycle(self.world.age, 6, HALO.len()) };
        let glint = Point::new(HALO[turn].0, HALO[turn].1);
        for offset in [glint, -glint] {
            self.plot(corner + Point::new(3, 3) + offset, Color::WHITE.scenery());
        }
    }

    fn token(&mut self, token: &Token) {
        let sprite = &PROPS.token[[0, 0, 1, 2, 3][cycle(token.left, 6, 5)]];
        let tint = (token.is_urgent() && self.flash()).then_some(art::DANGER);
        self.actor(sprite, token.body.area.corner() - Point::new(0, 1), tint);
    }

    fn monster(&mut self, monster: &Monster) {
        let frames = self.scene.cast.monster(monster.kind);
        let sprite = frames.get(self.frame_of(monster), monster.facing);
        let area = monster.body.area;
        let corner = if monster.kind == Kind::Worm { area.corner() } else { sprite_corner(area) };
        if monster.is_shimmering() {
            return self.shimmer(sprite, corner, monster.age, art::color_of(monster.kind));
        }
        let tint = (monster.flinch > 0 && !self.calm).then_some(Color::WHITE);
        for (index, corner) in monster.tail().enumerate().rev() {
            self.actor(frames.get(2 + index % 2, monster.facing), corner, tint);
        }
        self.actor(sprite, corner, tint);
    }

    fn frame_of(&self, monster: &Monster) -> usize {
        let step = cycle(monster.age, 8, 2);
        let aloft = !monster.body.is_grounded(&self.world.maze);
        match (monster.kind, monster.state) {
            (Kind::Dalek, State::Alarmed | State::Chasing) => 2 + step,
            (Kind::Jellyfish, _) => cycle(monster.age, STROKE / 2, 2),
            (Kind::Flea | Kind::Imp, _) if aloft => 2,
            (Kind::Flea, _) => usize::from(monster.timer < FLEA_REST / 2),
            (Kind::Imp, State::Guarding) => 3,
            _ => step,
        }
    }

    /// Beams a figure in: every other line of it, sliding together.
    fn shimmer(&mut self, sprite: &Sprite, corner: Point, age: Fields, color: Color) {
        let spread = ((SHIMMER - age) * 4 / SHIMMER) as i32;
        let lines = if self.calm { 0 } else { i32::from(blink(age)) };
        for at in sprite.size().points().filter(|&at| at.y % 2 == lines) {
            if sprite.get(at).is_some() {
                let slide = if at.y % 4 < 2 { spread } else { -spread };
                self.plot(corner + at + Point::new(slide, 0), color.actor());
            }
        }
    }

    fn shot(&mut self, shot: &Shot) {
        let back = Point::new(-shot.heading.sign(), 0);
        let tip = shot.body.area.corner() + Point::new(i32::from(shot.heading == Side::Right), 0);
        let colors = [Color::WHITE, Color::WHITE, art::GOLD, shot.seat.color()];
        for (behind, color) in (0..).zip(colors) {
            self.plot(tip + back * behind, color.actor());
        }
    }

    fn hero(&mut self, hero: &Hero) {
        let runner = &hero.runner;
        let corner = sprite_corner(runner.body.area);
        let sprite = self.scene.cast.hero(hero.seat, self.pose_of(hero), runner.facing);
        match hero.life {
            Life::Alive => {}
            Life::Dying { left } if hero.stats.lives > 0 && left < SHIMMER / 2 => {
                return self.shimmer(sprite, corner, SHIMMER - 2 * left, hero.seat.color());
            }
            Life::Dying { .. } | Life::Out => return,
        }
        let playing = self.world.phase == Phase::Playing;
        let tint = match hero.power {
            Some((PowerUp::Star, left)) if left > FADING && !self.calm => {
                Some(art::FIREWORKS[cycle(self.world.age, 6, art::FIREWORKS.len())])
            }
            Some((PowerUp::Star, _)) => self.flash().then_some(art::GOLD),
            _ => (hero.safety > 0 && self.flash()).then_some(hero.seat.color()),
        };
        self.actor(sprite, corner, tint.filter(|_| playing));
        if hero.reload + 3 > hero.reload_time() && playing && !self.calm {
            let muzzle =
                corner + Point::new(if runner.facing == Side::Left { -1 } else { TILE }, 4);
            for (x, y) in [(0, 0), (1, -1), (1, 1)] {
                self.plot(muzzle + Point::new(x * runner.facing.sign(), y), art::GOLD.scenery());
            }
        }
    }

    fn pose_of(&self, hero: &Hero) -> Pose {
        let won = matches!(self.world.phase, Phase::Won(_) | Phase::Over(Outcome::Cleared));
        match hero.runner {
            runner if !runner.grounded && runner.body.fall <= 0 => Pose::Leap,
            runner if !runner.grounded => Pose::Fall,
            _ if won => [Pose::Cheer, Pose::Cheer, Pose::Stand][cycle(self.world.age, 8, 3)],
            _ if hero.run_time > 0 => [Pose::Stride, Pose::Pass][cycle(hero.run_time, 6, 2)],
            _ => Pose::Stand,
        }
    }

    fn explosions(&mut self) {
        let (origin, size) = (self.frame.window().corner(), self.world.maze.size());
        self.scene.effects.sparks.draw(self.frame, |at| origin + fold(at - origin, size));
        if !self.calm {
            self.scene.effects.rings.iter().for_each(|ring| self.ring(ring));
        }
    }

    /// A white ball that opens into a coloured ring.
    fn ring(&mut self, ring: &Ring) {
        let radius = 3 + (ring.age * 5 / RING_LIFE) as i32;
        let young = ring.age < RING_LIFE / 4;
        let hole = if young { 0 } else { radius * radius - radius };
        let color = if young { Color::WHITE } else { ring.color };
        for at in Size::new(2 * radius + 1, 2 * radius + 1).points() {
            let offset = at - Point::new(radius, radius);
            if (hole..radius * radius + radius).contains(&(offset.x.pow(2) + offset.y.pow(2))) {
                self.plot(ring.at + offset, color.scenery());
            }
        }
    }
}
