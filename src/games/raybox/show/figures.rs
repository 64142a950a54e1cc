//! Gathers the figures of a scene, each in the frame and the light that it is seen in.

use super::camera::Projection;
use super::ghost::Ghost;
use super::scene::{Figure, Scene};
use crate::games::raybox::art::{
    COLORS, LIGHT_PER_TONE, PICTURES, Paint, Picture, Role, Roof, Stance, Tint, WELL_LIT,
};
use crate::games::raybox::level::{
    Attack, Death, Defence, ItemKind, KeyColor, PropKind, ShotKind, UpgradeKind,
};
use crate::games::raybox::rules::{Life, Monster, Player, State, distance_to_wall};
use crate::games::raybox::tuning::*;
use crate::machine::{Angle, Fixed, Rect, Seat, Ticks, Vector, blink, sine_wave};
use std::cmp::Reverse;

const FARTHEST_FIGURE: Fixed = Fixed::whole(24);
/// A ghost any nearer than this would fill the view.
const NEAREST_GHOST: Fixed = Fixed::percent(130);
/// Another player, or a shield, any nearer than this would fill the view.
const NEAREST_PLAYER: Fixed = Fixed::percent(70);
/// A fireball any nearer than this would hide what the player is aiming at.
const NEAREST_FIREBALL: Fixed = Fixed::percent(50);
/// A player's shot any nearer than this would hide what the player is aiming at.
const NEAREST_SHOT: Fixed = Fixed::percent(130);
/// Each monster is animated this much later than the one before, so that they are not in step.
const MONSTER_STAGGER: usize = 7;
/// A shot shows each of its frames for this long.
const SHOT_FRAME_TIME: Ticks = 6;

/// Where a wisp is from its player.
const WISP_BEARING: Angle = Angle::degrees(24);
const WISP_DISTANCE: Fixed = Fixed::percent(130);
const WISP_HOVER: Fixed = Fixed::percent(32);

/// How a figure differs from its picture.
#[derive(Clone, Copy)]
pub struct Style {
    pub frame: u32,
    pub scale: Fixed,
    /// How far it is above its picture's usual height, in squares.
    pub hover: Fixed,
    /// What it is painted in, in place of its picture's own paint.
    pub paint: Option<&'static Paint>,
}

impl Style {
    pub const fn frame(frame: u32) -> Self {
        Self { frame, scale: Fixed::ONE, hover: Fixed::ZERO, paint: None }
    }

    pub const fn stance(stance: Stance) -> Self {
        Self::frame(stance as u32)
    }

    const fn painted(self, paint: &'static Paint) -> Self {
        Self { paint: Some(paint), ..self }
    }

    const fn scaled(self, scale: Fixed) -> Self {
        Self { scale, ..self }
    }
}

impl Scene<'_> {
    /// Adds all that is in the world, and puts the farthest first. The walls must have been traced.
    pub fn add_figures(&mut self) {
        let world = self.world;
        self.add_ghost();
        for (monster, clock) in world.monsters.iter().zip((self.clock..).step_by(MONSTER_STAGGER)) {
            self.add_monster(monster, clock);
        }
        for other in world.other_players(self.player.seat) {
            self.add_player(other);
        }
        self.add_wisps();
        self.add_shots();
        self.add_tells();
        self.add_explosions();
        self.add_shield_flashes();
        self.add_items();
        self.add_props();
        self.figures.sort_unstable_by_key(|figure| (Reverse(figure.depth), figure.area.x));
    }

    pub(super) fn is_near_viewer(&self, at: Vector, distance: Fixed) -> bool {
        at.is_within(distance, self.player.at)
    }

    /// A position `distance` nearer to the viewer than `at`, for a figure that covers another.
    fn in_front_of(&self, at: Vector, distance: Fixed) -> Vector {
        at + (self.player.at - at).normalized() * distance
    }

    fn add_ghost(&mut self) {
        if let Some(ghost) = Ghost::new(self.view.ghost, &self.world.maze)
            && !self.is_near_viewer(ghost.at, NEAREST_GHOST)
        {
            let style = Style::stance(ghost.stance).painted(Paint::of_seat(Seat::FIRST));
            self.ghost = self.project_figure(&PICTURES.ranger, ghost.at, style);
        }
    }

    fn add_player(&mut self, other: &Player) {
        if self.is_near_viewer(other.at, NEAREST_PLAYER) {
            return;
        }
        let effects = self.effects.of_player(other.seat);
        let stance = match other.life {
            Life::Alive if effects.jiggle_left > FLINCH_TIME => Stance::Hurt,
            Life::Alive if effects.recoil_left > 3 => Stance::Attacking,
            Life::Alive => walking_stance(other.distance_walked, Player::FOOTSTEP / 2),
            Life::Dying { age: ..FALL_TIME } => Stance::Dying,
            Life::Dying { .. } | Life::Out | Life::Vacant => Stance::Dead,
        };
        let is_flashing = other.timers.shield > GRACE_TIME && blink(self.clock) && !self.view.calm;
        let paint = if is_flashing { &COLORS.hit } else { Paint::of_seat(other.seat) };
        let style = Style::stance(stance).painted(paint);
        if let Some(figure) = self.project_figure(&PICTURES.ranger, other.at, style) {
            self.push_figure(Figure { crest: other.is_alive().then_some(other.seat), ..figure });
        }
    }

    fn add_monster(&mut self, monster: &Monster, clock: Ticks) {
        let spec = monster.spec();
        let leaves_corpse =
            !monster.is_minion() && spec.death != Death::Explodes && !self.view.is_frugal();
        if monster.state == (State::Dead { age: FALL_TIME }) && !leaves_corpse {
            return;
        }
        let mut style = Style::stance(monster_stance(monster, clock));
        if let State::Dead { age } = monster.state {
            style.hover = -spec.lift * age as i32 / FALL_TIME as i32;
        } else if spec.lift > Fixed::ZERO {
            style.hover = sine_wave(clock, 90) / 24;
        }
        if monster.flinch_left > FLINCH_TIME / 2 && !self.view.calm {
            style.paint = Some(&COLORS.hit);
        } else if monster.is_alive() && self.world.is_warded(monster) {
            style.paint = Some(match monster.defence() {
                Some(Defence::Armour { .. }) => &COLORS.armoured,
                Some(Defence::Shell { .. }) => &COLORS.shelled,
                _ => &COLORS.shielded,
            });
            self.add_shield_ring(Picture::of_monster(monster.kind), monster.at);
        } else if matches!(monster.state, State::Collapsing { .. })
            && blink(clock)
            && !self.view.calm
        {
            style.paint = Some(&COLORS.hit);
        } else if monster.chill_left > 0 && monster.is_alive() {
            style.paint = Some(&COLORS.chilled);
        }
        if monster.burn.is_some() && monster.is_alive() {
            let flame = Style {
                hover: spec.lift + spec.height / 2,
                ..Style::frame(clock / SHOT_FRAME_TIME)
            };
            self.add(&PICTURES.flame, self.in_front_of(monster.at, Fixed::percent(12)), flame);
        }
        if monster.grudge.is_some() && monster.is_alive() {
            let over_head = Style { hover: spec.lift + spec.height, ..Style::frame(0) };
            self.add(&PICTURES.anger, monster.at, over_head);
        }
        // The warning of a throw is a fireball that grows in front of the monster.
        if let State::WindingUp { ticks_left } = monster.state
            && matches!(
                monster.attack,
                Attack::Fan { .. } | Attack::Stream | Attack::Ring | Attack::Erupt
            )
        {
            let progress = Fixed::ONE - Fixed::ratio(ticks_left as i32, spec.wind_up as i32);
            let growing = Style::frame(clock / SHOT_FRAME_TIME).scaled(progress * 2 / 3);
            self.add(&PICTURES.fireball, self.in_front_of(monster.at, Fixed::percent(15)), growing);
        }
        self.add(Picture::of_monster(monster.kind), monster.at, style);
    }

    /// A wisp flies ahead of its player, high and to the left, where it hides no target.
    fn add_wisps(&mut self) {
        let world = self.world;
        for player in world.living_players().filter(|_| world.upgrades.has(UpgradeKind::Wisp)) {
            let direction = player.angle.turned(-WISP_BEARING.0).direction();
            let room = distance_to_wall(&world.maze, player.at, direction) * 3 / 4;
            let style = Style {
                hover: WISP_HOVER + sine_wave(self.clock, 70) / 25,
                ..Style::frame(self.clock / SHOT_FRAME_TIME).painted(&COLORS.chilled)
            };
            // It shrinks as a wall pushes it nearer, so that it never fills the view.
            let share = room.min(WISP_DISTANCE) / WISP_DISTANCE;
            let style = Style { hover: style.hover * share, ..style.scaled(share * 2 / 3) };
            self.add(&PICTURES.bolt, player.at + direction * (WISP_DISTANCE * share), style);
        }
    }

    fn add_shots(&mut self) {
        let plain = Style::frame(self.clock / SHOT_FRAME_TIME);
        for shot in &self.world.shots {
            let (picture, style) = match shot.kind {
                ShotKind::Fireball { .. } => (&PICTURES.fireball, plain),
                ShotKind::Bolt(seat) => (&PICTURES.bolt, plain.painted(Paint::of_seat(seat))),
                ShotKind::Pellet(_) => (
                    &PICTURES.bolt,
                    plain.scaled(Fixed::HALF).painted(Paint::of_key(KeyColor::Yellow)),
                ),
                ShotKind::Rocket(seat) => (
                    &PICTURES.fireball,
                    plain.scaled(Fixed::percent(70)).painted(Paint::of_seat(seat)),
                ),
            };
            let nearest =
                if shot.kind.shooter().is_some() { NEAREST_SHOT } else { NEAREST_FIREBALL };
            if !self.is_near_viewer(shot.at, nearest) {
                self.add(picture, shot.at, style);
            }
        }
    }

    fn add_explosions(&mut self) {
        for explosion in &self.effects.explosions {
            // It grows fast and then slowly, as the first quarter of a sine wave does.
            let growth = sine_wave(explosion.age + 5, 4 * (BURST_TIME + 5));
            let style =
                Style::frame(explosion.age * 3 / BURST_TIME).scaled(explosion.width * growth);
            self.add(&PICTURES.burst, explosion.at, style);
        }
    }

    fn add_shield_flashes(&mut self) {
        for flash in &self.effects.shield_flashes {
            self.add_shield_ring(flash.around, flash.at);
        }
    }

    fn add_shield_ring(&mut self, body: &Picture, at: Vector) {
        if self.is_near_viewer(at, NEAREST_PLAYER) {
            return;
        }
        let ring = &PICTURES.shield;
        let style = Style {
            scale: body.height * 5 / 4 / ring.height,
            hover: body.lift + (body.height - ring.height) / 2,
            ..Style::frame(0)
        };
        self.add(ring, self.in_front_of(at, Fixed::percent(10)), style);
    }

    fn add_items(&mut self) {
        let floating =
            Style { hover: sine_wave(self.clock, 80) / 30, ..Style::frame(self.clock / 20) };
        for item in self.world.items_in_maze() {
            let style = match item.kind {
                ItemKind::Medkit | ItemKind::Ammo(_) => Style::frame(0),
                ItemKind::Key(_)
                | ItemKind::Gem
                | ItemKind::Crown
                | ItemKind::Overdrive
                | ItemKind::Weapon(_) => floating,
            };
            self.add(Picture::of_item(item.kind), item.at, style);
        }
    }

    fn add_props(&mut self) {
        let world = self.world;
        let style = Style::frame(self.flicker_frame());
        for barrel in &world.barrels {
            self.add(
                if barrel.is_pod { &PICTURES.pod } else { &PICTURES.barrel },
                barrel.at,
                style,
            );
        }
        let has_ceiling = matches!(self.theme.roof, Roof::Ceiling(_));
        let shows_lamps = has_ceiling && world.has_power() && !self.view.is_frugal();
        for prop in &world.props {
            match prop.kind {
                PropKind::Pillar => {
                    self.add(&PICTURES.pillar, prop.at, style.painted(&self.theme.pillar))
                }
                PropKind::Brazier => self.add(&PICTURES.brazier, prop.at, style),
                PropKind::Ornament => self.add(self.theme.ornament, prop.at, style),
                PropKind::Rift => self.add(&PICTURES.rift, prop.at, Style::frame(0)),
                PropKind::Geyser => self.add(&PICTURES.geyser, prop.at, Style::frame(0)),
                PropKind::Lamp if shows_lamps => self.add(&PICTURES.lamp, prop.at, style),
                PropKind::Teleport if prop.at.square() != self.player.at.square() => {
                    self.add(&PICTURES.teleport, prop.at, style);
                }
                PropKind::Lamp | PropKind::Teleport => {}
            }
        }
    }

    /// Adds one figure, if any of it can be seen.
    pub fn add(&mut self, picture: &'static Picture, at: Vector, style: Style) {
        if let Some(figure) = self.project_figure(picture, at, style) {
            self.push_figure(figure);
        }
    }

    fn push_figure(&mut self, figure: Figure) {
        if !self.figures.is_full() {
            self.figures.push(figure);
        }
    }

    /// None if it is out of view, or wholly behind walls.
    fn project_figure(
        &self,
        picture: &'static Picture,
        at: Vector,
        style: Style,
    ) -> Option<Figure> {
        let camera = self.camera;
        let Projection { x, depth } =
            camera.project(at).filter(|projection| projection.depth < FARTHEST_FIGURE)?;
        let height = picture.height * style.scale;
        let drawn_size = picture.artwork.size();
        let columns = camera.width_in_columns(height * drawn_size.w / drawn_size.h, depth).max(1);
        let left = x - columns / 2;
        let mut in_view =
            left.max(-camera.half_extent.x)..(left + columns).min(camera.half_extent.x);
        if !in_view.any(|x| self.is_before_wall(x, depth)) {
            return None;
        }
        // A scaled figure keeps its middle where it was.
        let foot = picture.lift + style.hover + (picture.height - height) / 2;
        let rows = (height / depth).mul_round(camera.focal_y).max(1);
        let mut figure = Figure {
            picture,
            frame: style.frame,
            paint: style.paint.unwrap_or(&picture.paint),
            tone: WELL_LIT,
            tint: Tint::NONE,
            depth,
            area: Rect::new(left, camera.row(foot, depth) - rows, columns, rows),
            shadow_row: None,
            crest: None,
        };
        let illumination = self.illuminate(self.effects.light.at(at), self.light_at_depth(depth));
        figure.tone = self.tone_of(&figure, illumination.light);
        if picture.role == Role::Scenery && !picture.gives_light {
            figure.tint = illumination.tint;
        }
        if picture.casts_shadow && !figure.has_stance(Stance::Dead) {
            figure.shadow_row = Some(camera.row(Fixed::ZERO, depth));
        }
        Some(figure)
    }

    /// What matters in play is always bright enough to know, and only darkness dims it.
    fn tone_of(&self, figure: &Figure, light: i32) -> i32 {
        let lit_tone = light / LIGHT_PER_TONE;
        if figure.picture.role == Role::Scenery {
            lit_tone.min(WELL_LIT) - 1
        } else if figure.has_stance(Stance::Dead) {
            lit_tone.min(WELL_LIT) - 2
        } else if figure.has_stance(Stance::Attacking) {
            WELL_LIT + 1
        } else if self.effects.light.is_dark {
            (lit_tone + 1).clamp(4, WELL_LIT)
        } else {
            WELL_LIT
        }
    }
}

fn monster_stance(monster: &Monster, clock: Ticks) -> Stance {
    match monster.state {
        State::Dead { age: FALL_TIME } => Stance::Dead,
        State::Dead { age } if age > FLINCH_TIME => Stance::Dying,
        State::Dead { .. } => Stance::Hurt,
        // Not even a flinch hides the warning of an attack.
        State::WindingUp { .. } | State::Charging { .. } | State::Roaring { .. } => {
            Stance::Attacking
        }
        State::Dazed { .. } | State::Collapsing { .. } => Stance::Hurt,
        _ if monster.flinch_left > 0 => Stance::Hurt,
        State::Recovering { .. } => Stance::Attacking,
        // One that hovers has to keep flapping while it waits.
        State::Waiting if monster.spec().lift == Fixed::ZERO => walking_stance(clock, 40),
        State::Waiting | State::Hunting { .. } => walking_stance(clock, 9),
    }
}

/// One foot and then the other, each for so much of `progress`, which is a time or a distance.
fn walking_stance(progress: u32, progress_a_foot: u32) -> Stance {
    if (progress / progress_a_foot).is_multiple_of(2) {
        Stance::LeftFoot
    } else {
        Stance::RightFoot
    }
}
