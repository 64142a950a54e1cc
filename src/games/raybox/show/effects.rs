//! Sparks, explosions, shields, score pop-ups and light that have a position in the maze. They
//! never touch the rules.

use super::light::{LightSource, Lightmap};
use super::player_effects::PlayerEffects;
use crate::games::raybox::art::{COLORS, Hue, Picture};
use crate::games::raybox::level::{ShotKind, Tile};
use crate::games::raybox::rules::World;
use crate::games::raybox::tuning::*;
use crate::machine::{Angle, Color, Fixed, Rng, Seat, Ticks, Vector};
use arrayvec::ArrayVec;

const MOST_SPARKS: usize = 160;
/// Beams get no more sparks than this, so that there is always room for those of a hit.
const MOST_SPARKS_WITH_BEAMS: usize = 128;
/// Only this many shots light the maze, because each costs many rays.
const MOST_GLOWING_SHOTS: usize = 6;
const SHOT_LIGHT: LightSource = LightSource { brightness: 36, radius: 1, hue: Hue::Fire };
/// A spark's upward speed drops by this much each tick.
const GRAVITY: Fixed = Fixed(9);
const POPUP_TIME: Ticks = 36;
const MOST_POPUPS: usize = 6;
const MOST_FRAG_NEWS: usize = 2;

/// A position in the maze, and a height above its floor.
#[derive(Clone, Copy)]
pub struct AirPosition {
    pub at: Vector,
    pub height: Fixed,
}

#[derive(Clone, Copy)]
pub struct Spark {
    pub at: Vector,
    pub height: Fixed,
    pub color: Color,
    motion: SparkMotion,
}

#[derive(Clone, Copy)]
enum SparkMotion {
    /// It flies until it reaches the floor.
    Thrown { velocity: Vector, upward_speed: Fixed },
    /// It is part of a beam, and stays where it is.
    Hanging { ticks_left: Ticks },
}

impl Spark {
    /// Moves it for one tick, and says whether it is still there.
    fn tick(&mut self) -> bool {
        match &mut self.motion {
            SparkMotion::Thrown { velocity, upward_speed } => {
                self.at += *velocity;
                self.height += *upward_speed;
                *upward_speed -= GRAVITY;
                self.height > Fixed::ZERO
            }
            SparkMotion::Hanging { ticks_left: 0 } => false,
            SparkMotion::Hanging { ticks_left } => {
                *ticks_left -= 1;
                true
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Explosion {
    pub at: Vector,
    /// Its width when it is largest, in squares.
    pub width: Fixed,
    pub age: Ticks,
}

/// The pillar of fire of an eruption.
#[derive(Clone, Copy)]
pub struct Blaze {
    pub at: Vector,
    pub age: Ticks,
}

/// A line that tells all rivals of a frag.
#[derive(Clone, Copy)]
pub struct FragNews {
    pub victim: Seat,
    /// None if no rival had a part in it.
    pub by: Option<Seat>,
    age: Ticks,
}

/// A ring round a monster or a player whose shield has just stopped something.
#[derive(Clone, Copy)]
pub struct ShieldFlash {
    pub at: Vector,
    pub around: &'static Picture,
    age: Ticks,
}

/// Points that rise from where they were earned. The console's own pop-ups are for flat stages.
#[derive(Clone, Copy)]
pub struct ScorePopup {
    pub at: Vector,
    pub points: u32,
    pub color: Color,
    age: Ticks,
}

impl ScorePopup {
    pub fn height(&self) -> Fixed {
        Fixed::percent(55 + self.age as i32 / 2)
    }
}

#[derive(Clone)]
pub struct Effects {
    rng: Rng,
    pub sparks: Vec<Spark>,
    pub explosions: Vec<Explosion>,
    pub blazes: Vec<Blaze>,
    pub shield_flashes: Vec<ShieldFlash>,
    /// Oldest first.
    pub frag_news: ArrayVec<FragNews, MOST_FRAG_NEWS>,
    /// Oldest first.
    pub popups: ArrayVec<ScorePopup, MOST_POPUPS>,
    /// One for each seat.
    pub players: Vec<PlayerEffects>,
    pub light: Lightmap,
}

impl Effects {
    pub fn new(rng: Rng, world: &World) -> Self {
        let mut effects = Self {
            rng,
            sparks: Vec::new(),
            explosions: Vec::new(),
            blazes: Vec::new(),
            shield_flashes: Vec::new(),
            frag_news: ArrayVec::new(),
            popups: ArrayVec::new(),
            players: vec![PlayerEffects::default(); world.players.len()],
            light: Lightmap::new(world),
        };
        effects.find_players_in_vortex(world);
        effects
    }

    pub fn of_player(&self, seat: Seat) -> &PlayerEffects {
        &self.players[seat.index()]
    }

    pub fn of_player_mut(&mut self, seat: Seat) -> &mut PlayerEffects {
        &mut self.players[seat.index()]
    }

    /// Ages everything by one tick.
    pub fn tick(&mut self) {
        for player in &mut self.players {
            player.tick();
        }
        self.sparks.retain_mut(Spark::tick);
        self.explosions.retain_mut(|explosion| grow_older(&mut explosion.age, BURST_TIME));
        self.shield_flashes.retain_mut(|flash| grow_older(&mut flash.age, SHIELD_FLASH_TIME));
        self.blazes.retain_mut(|blaze| grow_older(&mut blaze.age, BURST_TIME));
        self.frag_news.retain(|news| grow_older(&mut news.age, FRAG_NEWS_TIME));
        self.popups.retain(|popup| grow_older(&mut popup.age, POPUP_TIME));
    }

    /// Updates the effects that follow from how the world is, and not from an event.
    pub fn follow_world(&mut self, world: &World) {
        self.find_players_in_vortex(world);
        self.light.clear_moving_lights();
        let glowing = world
            .shots
            .iter()
            .filter(|shot| matches!(shot.kind, ShotKind::Fireball { .. } | ShotKind::Rocket(_)));
        for shot in glowing.take(MOST_GLOWING_SHOTS) {
            self.light.add(&world.maze, shot.at, SHOT_LIGHT);
        }
        if world.clock.is_multiple_of(BEAM_TIME)
            && let Some(boss) = world.boss()
        {
            for source in world.shield_sources(boss) {
                self.add_beam(
                    AirPosition { at: source.at, height: Fixed::percent(60) },
                    AirPosition { at: boss.at, height: Fixed::percent(80) },
                );
            }
        }
    }

    fn find_players_in_vortex(&mut self, world: &World) {
        for (effects, player) in self.players.iter_mut().zip(&world.players) {
            effects.is_in_vortex = world.maze.tile(player.at.square()) == Tile::Vortex;
        }
    }

    /// Throws `count` sparks in all directions.
    pub fn add_sparks(&mut self, at: Vector, count: usize, color: Color) {
        for _ in 0..count.min(MOST_SPARKS - self.sparks.len()) {
            let direction = Angle(self.rng.between(0, Angle::CIRCLE)).direction();
            let motion = SparkMotion::Thrown {
                velocity: direction * tenths_per_second(self.rng.between(4, 16)),
                upward_speed: tenths_per_second(self.rng.between(0, 20)),
            };
            self.sparks.push(Spark { at, height: Fixed::percent(42), color, motion });
        }
    }

    /// Hangs a line of sparks in the air.
    pub fn add_beam(&mut self, from: AirPosition, to: AirPosition) {
        const SPARKS_A_SQUARE: i32 = 6;
        let count = (to.at - from.at).length().mul_round(SPARKS_A_SQUARE).clamp(1, 48);
        let room = MOST_SPARKS_WITH_BEAMS.saturating_sub(self.sparks.len());
        for number in (1..=count).take(room) {
            let share = Fixed::ratio(16 * number - self.rng.between(0, 15), 16 * count);
            self.sparks.push(Spark {
                // The sparks crowd towards the start, which for a lance is nearest to the eye.
                at: from.at + (to.at - from.at) * (share * share),
                height: from.height + (to.height - from.height) * share,
                color: COLORS.ice.body,
                motion: SparkMotion::Hanging { ticks_left: BEAM_TIME },
            });
        }
    }

    pub fn add_explosion(&mut self, at: Vector, width: Fixed) {
        self.explosions.push(Explosion { at, width, age: 0 });
    }

    /// It takes the place of any ring that is already round that body.
    pub fn add_shield_flash(&mut self, at: Vector, around: &'static Picture) {
        self.shield_flashes.retain(|flash| !flash.at.is_within(BODY_RADIUS, at));
        self.shield_flashes.push(ShieldFlash { at, around, age: 0 });
    }

    pub fn add_frag_news(&mut self, victim: Seat, by: Option<Seat>) {
        if self.frag_news.is_full() {
            self.frag_news.remove(0);
        }
        self.frag_news.push(FragNews { victim, by, age: 0 });
    }

    /// A place within half a square of `at`.
    pub fn somewhere_near(&mut self, at: Vector) -> Vector {
        at + Angle(self.rng.between(0, Angle::CIRCLE)).direction() * Fixed::HALF
    }

    pub fn add_popup(&mut self, at: Vector, points: u32, color: Color) {
        if self.popups.is_full() {
            self.popups.remove(0);
        }
        self.popups.push(ScorePopup { at, points, color, age: 0 });
    }
}

/// Adds a tick to `age`, and says whether it is still less than `lifetime`.
fn grow_older(age: &mut Ticks, lifetime: Ticks) -> bool {
    *age += 1;
    *age < lifetime
}
