//! Gathers the figures of a scene, each in the frame and the light that it is seen in.

use super::ghost::Ghost;
use super::lens::Spot;
use super::scene::{Figure, Scene};
use crate::games::raybox::art::{
    CYAN, FIRE_GLOW, FROST, ICE_GLOW, IRON, LIGHT_PER_TONE, Paint, Roof, Shape, Stance, WELL_LIT,
};
use crate::games::raybox::level::{
    Fixed, ItemKind, Key, Lighting, Missile, MonsterKind, Prop, Vector, wave,
};
use crate::games::raybox::rules::{Life, Monster, Player, State};
use crate::games::raybox::tuning::*;
use crate::machine::{Rect, Seat, Ticks, blink};
use std::cmp::Reverse;

const FARTHEST_FIGURE: Fixed = Fixed::whole(24);
/// A ghost any nearer would fill the view.
const NEAREST_GHOST: Fixed = Fixed::percent(130);

/// How a figure differs from its picture.
#[derive(Clone, Copy)]
pub struct Styling {
    pub frame: u32,
    pub scale: Fixed,
    pub hover: Fixed,
    pub paint: Option<Paint>,
}

impl Styling {
    pub const fn frame(frame: u32) -> Self {
        Self { frame, scale: Fixed::ONE, hover: Fixed::ZERO, paint: None }
    }

    fn painted(self, paint: Paint) -> Self {
        Self { paint: Some(paint), ..self }
    }
}

impl Scene<'_> {
    /// Adds all that is in the world, and puts the farthest first.
    pub fn add_figures(&mut self) {
        let world = self.world;
        self.add_ghost();
        for (monster, clock) in world.monsters.iter().zip((self.clock..).step_by(7)) {
            self.add_monster(monster, clock);
        }
        world.others(self.player.seat).for_each(|other| self.add_player(other));
        self.add_flying();
        self.add_shield_flashes();
        self.add_things();
        self.figures.sort_unstable_by_key(|figure| (Reverse(figure.depth), figure.area.x));
    }

    fn add_ghost(&mut self) {
        let ghost = Ghost::new(self.view.ghost, &self.world.maze);
        if let Some(ghost) = ghost.filter(|it| !it.at.within(NEAREST_GHOST, self.player.at)) {
            let styling = Styling::frame(ghost.stance as u32).painted(Paint::of_seat(Seat::FIRST));
            self.ghost = self.figure(Shape::Ranger, ghost.at, styling);
        }
    }

    fn add_player(&mut self, other: &Player) {
        let head = &self.effects.heads[other.seat.index()];
        let stance = match other.life {
            // A partner in the same square would fill the view.
            _ if other.at.within(Fixed::percent(70), self.player.at) => return,
            Life::Alive if head.jiggle > FLINCH => Stance::Hurt,
            Life::Alive if head.recoil > 3 => Stance::Attacking,
            Life::Alive => walking(other.stride, Player::GAIT / 4),
            Life::Dying(..FALL_TIME) => Stance::Dying,
            Life::Dying(_) | Life::Out | Life::Vacant => Stance::Dead,
        };
        let flickering = other.timers.shield > GRACE && blink(self.clock) && !self.view.calm;
        let paint = if flickering { Paint::FLASH } else { Paint::of_seat(other.seat) };
        let count = self.figures.len();
        self.add(Shape::Ranger, other.at, Styling::frame(stance as u32).painted(paint));
        if let Some(figure) = self.figures.get_mut(count).filter(|_| other.is_alive()) {
            figure.crest = Some(other.seat);
        }
    }

    fn add_monster(&mut self, monster: &Monster, clock: Ticks) {
        let shape = Shape::of_monster(monster.kind);
        let (lift, stats) = (shape.picture().lift, monster.stats());
        let stance = match monster.state {
            State::Dead(FALL_TIME)
                if monster.hatched
                    || monster.kind == MonsterKind::Puffball
                    || self.view.is_frugal() =>
            {
                return;
            }
            State::Dead(FALL_TIME) => Stance::Dead,
            State::Dead(age) if age > FLINCH => Stance::Dying,
            // Nothing hides the warning of an attack.
            State::WindingUp(_) => Stance::Attacking,
            _ if monster.flinch > 0 || !monster.is_alive() => Stance::Hurt,
            State::Recovering(_) => Stance::Attacking,
            State::Waiting if lift == Fixed::ZERO => walking(clock, 40),
            _ => walking(clock, 9),
        };
        let mut styling = Styling::frame(stance as u32);
        if let State::Dead(age) = monster.state {
            styling.hover = -lift * age as i32 / FALL_TIME as i32;
        } else if lift > Fixed::ZERO {
            styling.hover = wave(clock, 90) / 24;
        }
        if monster.flinch > FLINCH / 2 && !self.view.calm {
            styling.paint = Some(Paint::FLASH);
        } else if monster.is_alive() && self.world.pylons(monster).next().is_some() {
            styling.paint = Some(Paint::new(&CYAN, &FROST, &IRON, ICE_GLOW));
        }
        if let (State::WindingUp(left), Attack::Fan(_) | Attack::Stream) =
            (monster.state, stats.attack)
        {
            let done = Fixed::ONE - Fixed::ratio(left as i32, stats.wind_up as i32);
            let at = monster.at + (self.player.at - monster.at).unit() * Fixed::percent(15);
            self.add(
                Shape::Fireball,
                at,
                Styling { scale: done * 2 / 3, ..Styling::frame(clock / 6) },
            );
        }
        self.add(shape, monster.at, styling);
    }

    fn add_flying(&mut self) {
        let flicker = Styling::frame(self.clock / 6);
        for shot in &self.world.shots {
            let within = |reach| shot.at.within(Fixed::percent(reach), self.player.at);
            match shot.missile {
                // From nearer than this they would hide what the player is aiming at.
                Missile::Fireball { .. } if within(50) => {}
                Missile::Fireball { .. } => self.add(Shape::Fireball, shot.at, flicker),
                _ if within(130) => {}
                Missile::Bolt(seat) => {
                    self.add(Shape::Bolt, shot.at, flicker.painted(Paint::of_seat(seat)))
                }
                Missile::Pellet(_) => self.add(
                    Shape::Bolt,
                    shot.at,
                    Styling { scale: Fixed::HALF, ..flicker }.painted(Paint::of_key(Key::Yellow)),
                ),
                Missile::Rocket(seat) => self.add(
                    Shape::Fireball,
                    shot.at,
                    Styling { scale: Fixed::percent(70), ..flicker }.painted(Paint::of_seat(seat)),
                ),
            }
        }
        for burst in &self.effects.bursts {
            let scale = burst.width * wave(burst.age + 5, 4 * BURST_TIME + 20);
            self.add(
                Shape::Burst,
                burst.at,
                Styling { scale, ..Styling::frame(burst.age * 3 / BURST_TIME) },
            );
        }
    }

    fn add_shield_flashes(&mut self) {
        for flash in &self.effects.shield_flashes {
            // The player's own ring would fill the view.
            if flash.at.within(Fixed::percent(70), self.player.at) {
                continue;
            }
            let (body, ring) = (flash.around.picture(), Shape::Shield.picture());
            let styling = Styling {
                scale: body.height * 5 / 4 / ring.height,
                hover: body.lift + (body.height - ring.height) / 2,
                ..Styling::frame(0)
            };
            let in_front = flash.at + (self.player.at - flash.at).unit() * Fixed::percent(10);
            self.add(Shape::Shield, in_front, styling);
        }
    }

    fn add_things(&mut self) {
        let (world, flicker) = (self.world, Styling::frame(self.flicker()));
        let floating =
            Styling { hover: wave(self.clock, 80) / 30, ..Styling::frame(self.clock / 20) };
        for item in world.items.iter().filter(|item| item.taken.is_none()) {
            let styling = match item.kind {
                ItemKind::Key(key) => floating.painted(Paint::of_key(key)),
                ItemKind::Medkit | ItemKind::Ammo(_) => Styling::frame(0),
                _ => floating,
            };
            self.add(Shape::of_item(item.kind), item.at, styling);
        }
        world.barrels.iter().for_each(|&(at, _)| self.add(Shape::Barrel, at, flicker));
        let stone = self.theme.pillar;
        for &(at, prop) in &world.props {
            match prop {
                Prop::Pillar => self.add(
                    Shape::Pillar,
                    at,
                    flicker.painted(Paint::new(stone, stone, stone, FIRE_GLOW)),
                ),
                Prop::Brazier => self.add(Shape::Brazier, at, flicker),
                Prop::Ornament => self.add(self.theme.ornament, at, flicker),
                // Under an open sky there is nothing to hang one from.
                Prop::Lamp if matches!(self.theme.roof, Roof::Sky(_)) || self.view.is_frugal() => {}
                Prop::Lamp if world.lighting == Lighting::Switched && self.effects.light.dark => {}
                Prop::Lamp => self.add(Shape::Lamp, at, flicker),
                Prop::Teleport if at.square() == self.player.at.square() => {}
                Prop::Teleport => self.add(Shape::Teleport, at, flicker),
            }
        }
    }

    /// Adds one figure, if any of it can be seen.
    pub fn add(&mut self, shape: Shape, at: Vector, styling: Styling) {
        if !self.figures.is_full() {
            self.figures.extend(self.figure(shape, at, styling));
        }
    }

    fn figure(
        &self,
        shape: Shape,
        at: Vector,
        Styling { frame, scale, hover, paint }: Styling,
    ) -> Option<Figure> {
        let (lens, picture) = (self.lens, shape.picture());
        let Spot { x, depth } = lens.project(at).filter(|spot| spot.depth < FARTHEST_FIGURE)?;
        let (height, size) = (picture.height * scale, picture.sheet.size());
        let w = lens.columns(height * size.w / size.h, depth).max(1);
        let mut covered = (x - w / 2).max(-lens.reach.x)..(x - w / 2 + w).min(lens.reach.x);
        if !covered.any(|x| self.shows(x, depth)) {
            return None;
        }
        let foot = picture.lift + hover + (picture.height - height) / 2;
        let h = (height / depth).of(lens.rise).max(1);
        let fallen = shape.is_body() && frame == Stance::Dead as u32;
        let lit = (self.effects.light.at(at).0 + self.haze(depth)) / LIGHT_PER_TONE;
        let tone = match shape {
            _ if shape.is_scenery() => lit.min(WELL_LIT) - 1,
            _ if fallen => lit.min(WELL_LIT) - 2,
            _ if shape.is_body() && frame == Stance::Attacking as u32 => WELL_LIT + 1,
            // What matters is always bright enough to know, and only darkness dims it.
            _ if self.effects.light.dark => (lit + 1).clamp(4, WELL_LIT),
            _ => WELL_LIT,
        };
        let grounded = !fallen
            && !matches!(
                shape,
                Shape::Lamp | Shape::Shield | Shape::Burst | Shape::Bolt | Shape::Fireball
            );
        Some(Figure {
            shape,
            frame,
            paint: paint.unwrap_or(picture.paint),
            tone,
            depth,
            area: Rect::new(x - w / 2, lens.row(foot, depth) - h, w, h),
            crest: None,
            shadow: grounded.then(|| lens.row(Fixed::ZERO, depth)),
        })
    }
}

/// One foot and then the other, for `step` counts each.
fn walking(count: u32, step: u32) -> Stance {
    if (count / step).is_multiple_of(2) { Stance::LeftFoot } else { Stance::RightFoot }
}
