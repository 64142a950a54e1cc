//! What the show keeps from tick to tick, and how it answers each event.

use super::chain_display::ChainDisplay;
use super::chase_camera::ChaseCamera;
use super::effects::Effects;
use super::ghost::work_left;
use crate::games::onslaught::art::{self, ActorSprites, COLORS, Scenery};
use crate::games::onslaught::level::{BossKind, DeviceKind, PowerUp};
use crate::games::onslaught::rules::boss::{Boss, BossState};
use crate::games::onslaught::rules::chain::Chain;
use crate::games::onslaught::rules::event::{CauseOfDeath, Event};
use crate::games::onslaught::rules::hero::{Hero, Life};
use crate::games::onslaught::rules::runner::Motion;
use crate::games::onslaught::rules::world::{Phase, World};
use crate::games::onslaught::tuning::*;
use crate::machine::{
    Color, Easing, Outcome, Point, Rng, Seat, Size, TICKS_PER_SECOND, Ticks, View,
};
use std::sync::Arc;

/// The time between two fireworks, or two puffs of a boss's smoke.
const REPEATED_EFFECT_EVERY: Ticks = 9;
/// The radius of the ring of a bell, a magnet or a chain's new rank.
const WIDE_RING: i32 = 30;

#[derive(Clone)]
pub struct Scene {
    pub effects: Effects,
    /// One for each seat.
    pub cameras: Vec<ChaseCamera>,
    /// One for each seat.
    pub chains: Vec<ChainDisplay>,
    /// One for each seat.
    pub easings: Vec<Easing>,
    pub sprites: Arc<ActorSprites>,
    pub scenery: Arc<Scenery>,
    /// The level's boss, which is remembered after it has gone.
    pub boss: Option<BossKind>,
    /// For each seat, what killed a hero who has not come back.
    causes_of_death: Vec<Option<CauseOfDeath>>,
    /// What [`work_left`] was when the level began.
    pub work_at_start: u32,
}

impl Scene {
    pub fn for_level(world: &World, seed: u64) -> Self {
        art::preload();
        let monsters = world.generators.iter().map(|generator| generator.kind);
        let boss = world.boss.map(|boss| boss.kind);
        let arena_y = world.boss.map(|boss| boss.home.y);
        let camera = |hero: &Hero| ChaseCamera::new(&hero.runner, arena_y, &world.maze);
        Self {
            effects: Effects::new(Rng::new(seed).fork()),
            cameras: world.heroes.iter().map(camera).collect(),
            chains: vec![ChainDisplay::default(); world.heroes.len()],
            easings: vec![Easing::QUICK; world.heroes.len()],
            sprites: Arc::new(ActorSprites::new(world.heroes.len(), monsters, boss)),
            scenery: Scenery::of(&world.maze, world.theme),
            boss,
            causes_of_death: vec![None; world.heroes.len()],
            work_at_start: work_left(world, boss.is_some()),
        }
    }

    /// The most of the maze that a view shows. A boss's arena of the standard width gains nothing
    /// from more sky, and so a large window enlarges it.
    pub fn most_in_view(&self, world: &World) -> Size {
        let maze = world.maze.size_in_pixels();
        let is_arena = self.boss.is_some() && maze.w == View::STANDARD.w;
        if is_arena { View::STANDARD } else { Size::new(maze.w, maze.h.min(TALLEST_VIEW)) }
    }

    /// What killed `hero`, while that is still to be shown: until the hero comes back, or is out
    /// of a game that goes on.
    pub fn cause_of_death(&self, hero: &Hero, world: &World) -> Option<CauseOfDeath> {
        let cause = self.causes_of_death[hero.seat.index()]?;
        let is_left_behind =
            hero.life == Life::Out && world.phase != Phase::Over(Outcome::GameOver);
        (!is_left_behind && !world.is_won()).then_some(cause)
    }

    /// Moves the cameras and the effects on by a tick.
    pub fn advance(&mut self, world: &World) {
        self.effects.tick();
        for easing in &mut self.easings {
            easing.tick();
        }
        let boss_area = world.boss.map(|boss| boss.body.area);
        let is_effect_due = world.age.is_multiple_of(REPEATED_EFFECT_EVERY);
        for hero in world.heroes.iter().filter(|hero| hero.is_alive()) {
            self.chains[hero.seat.index()].follow(hero);
            let camera = &mut self.cameras[hero.seat.index()];
            camera.follow(&hero.runner, hero.is_looking_down, boss_area, &world.maze);
            if is_effect_due && world.is_won() {
                self.effects.firework_above(hero.centre());
            }
        }
        if is_effect_due && let Some(boss) = &world.boss {
            self.add_boss_smoke(boss);
        }
    }

    fn add_boss_smoke(&mut self, boss: &Boss) {
        let top = Point::new(boss.body.centre().x, boss.body.area.y);
        if boss.state == BossState::Dying {
            self.effects.firework_within(boss.body.area);
        } else if boss.state == BossState::Rest {
            self.effects.puff(top, COLORS.dust);
        } else if boss.is_angry() {
            self.effects.puff(top, COLORS.danger);
        }
    }

    fn show_chained(&mut self, hero: &Hero, chain: Chain) {
        let color = COLORS.chain(chain.rank());
        // It starts above the chain's bar.
        let overhead = hero.centre() + Point::UP * 4;
        if let Some(bonus) = chain.rank_bonus() {
            self.chains[hero.seat.index()].announce_rank(chain);
            self.effects.wide_ring(hero.centre(), color, WIDE_RING);
            self.effects.sparks.burst(hero.centre(), 24, SUBPIXELS * 2, &[color, Color::WHITE]);
            self.effects.popup(
                overhead,
                format_args!("{} +{bonus}", chain.last_token_points()),
                color,
            );
        } else {
            self.effects.popup(overhead, chain.last_token_points(), color);
        }
    }

    /// The beads scatter, and a chain that had a rank shows all that it paid.
    fn show_chain_ended(&mut self, hero: &Hero, chain: Chain) {
        let color = COLORS.chain(chain.rank());
        for bead in self.chains[hero.seat.index()].beads(chain) {
            self.effects.sparks.burst(bead, 1, SUBPIXELS / 2, &[color]);
        }
        if chain.rank() > 0 && hero.is_alive() {
            self.effects.popup(
                hero.centre(),
                format_args!("CHAIN OF {}: {}", chain.length, chain.points),
                color,
            );
        }
    }

    pub fn show_event(&mut self, event: Event, world: &World) {
        let effects = &mut self.effects;
        let hero_centre = |seat| world.hero(seat).centre();
        let hero_feet = |seat| hero_centre(seat) + Point::new(0, ACTOR_SIZE.h / 2);
        let boss_color = world.boss.map_or(COLORS.gold, |boss| COLORS.boss(boss.kind));
        match event {
            Event::Moved(seat, Motion::UsedDoor) => {
                self.cameras[seat.index()].cut_to(&world.hero(seat).runner, &world.maze);
                effects.ring(hero_centre(seat), COLORS.energy);
            }
            Event::Moved(seat, Motion::UsedSpring) => effects.ring(hero_feet(seat), COLORS.gold),
            Event::Moved(seat, Motion::Landed) => effects.puff(hero_feet(seat), COLORS.dust),
            Event::Moved(seat, Motion::Flapped) => effects.ring(hero_feet(seat), Color::WHITE),
            Event::Stomped(seat) => effects.impact(hero_feet(seat), [COLORS.dust, Color::WHITE]),
            Event::HelmetLost(seat) => {
                effects.large_explosion(hero_centre(seat), COLORS.dust);
                effects.popup(hero_centre(seat), "CLANG!", Color::WHITE);
            }
            Event::PhoenixFlared(seat) => {
                effects.wide_ring(hero_centre(seat), COLORS.danger, PHOENIX_RADIUS);
                effects.wide_ring(hero_centre(seat), COLORS.gold, PHOENIX_RADIUS * 2 / 3);
            }
            Event::ShellBurst(at) => effects.wide_ring(at, COLORS.gold, CANNON_BLAST_RADIUS),
            Event::Stunned(at) => effects.ring(at, COLORS.energy),
            Event::TokenCalled(at) => effects.puff(at, COLORS.energy),
            Event::TokenFlared(at) => effects.impact(at, [COLORS.danger, COLORS.gold]),
            Event::ShieldHeld(seat) => {
                effects.impact(hero_centre(seat), [seat.color(), Color::WHITE])
            }
            Event::Died(seat, cause) => {
                self.causes_of_death[seat.index()] = Some(cause);
                effects.large_explosion(hero_centre(seat), seat.color());
            }
            Event::Respawned(seat) => {
                self.causes_of_death[seat.index()] = None;
                effects.ring(hero_centre(seat), seat.color());
            }
            Event::ExtraLife(seat) => effects.popup(hero_centre(seat), "EXTRA LIFE", seat.color()),

            Event::WallHit(_, at) => effects.puff(at, COLORS.dust),
            Event::CrateHit { at, .. } => effects.puff(at, COLORS.wood),
            Event::CrateBroken(at) => effects.explosion(at, COLORS.wood),
            Event::Deflected(_, at) => {
                effects.impact(at, [Color::WHITE, COLORS.energy]);
                let is_waking = world.boss.is_some_and(|boss| boss.state == BossState::Waking);
                effects.popup(at, if is_waking { "SHIELDED" } else { "BLOCKED" }, COLORS.energy);
            }
            Event::PassedThrough(_, at) => effects.puff(at, COLORS.energy),
            Event::MissileSpent(kind, at) => effects.puff(at, COLORS.missile(kind)),
            Event::IceBroke(at) => {
                effects.sparks.burst(at, 8, SUBPIXELS / 2, &[COLORS.energy, Color::WHITE])
            }

            Event::GeneratorEmptied(at) => effects.explosion(at, COLORS.dust),
            Event::GeneratorWoke(at) => effects.ring(at, COLORS.danger),
            Event::MonsterRevived(kind, at) => {
                effects.ring(at, COLORS.monster(kind));
                effects.popup(at, "BACK!", COLORS.danger);
            }
            Event::MonsterCrashed(at) => effects.explosion(at, COLORS.dust),
            Event::MonsterUnshielded(at) => effects.ring(at, COLORS.energy),
            Event::MonsterAlarmed(at) => effects.popup(at, "!", COLORS.danger),
            Event::MonsterHit(kind, at) => effects.puff(at, COLORS.monster(kind)),
            Event::MonsterKilled(kind, at) => effects.explosion(at, COLORS.monster(kind)),
            Event::BossHit(at) => effects.impact(at, [boss_color, Color::WHITE]),
            Event::BossHealed(at) => {
                effects.wide_ring(at, boss_color, WIDE_RING);
                effects.popup(at + Point::DOWN * TILE, "HEALED", COLORS.danger);
            }
            Event::BossAngered(at) => {
                effects.explosion(at, COLORS.danger);
                effects.start_flash(COLORS.danger);
                effects.popup(at - Point::new(0, 4), "GRRR!", COLORS.danger);
            }
            Event::BossEntered(BossState::Dying | BossState::Dead, at) => {
                effects.large_explosion(at, boss_color);
                effects.start_flash(Color::WHITE);
            }

            Event::DeviceTriggered(_, at) => effects.puff(at, Color::WHITE),
            Event::DeviceActed(DeviceKind::Keg, at) => {
                effects.large_explosion(at, COLORS.gold);
                effects.wide_ring(at, COLORS.danger, BLAST_RADIUS);
            }
            Event::DeviceActed(DeviceKind::Lever, at) => {
                effects.popup(at, "REVERSE", COLORS.energy)
            }
            Event::DeviceActed(DeviceKind::Bell, at) => {
                effects.wide_ring(at, COLORS.gold, WIDE_RING);
                effects.popup(at, "DONG!", COLORS.gold);
            }
            Event::DeviceActed(DeviceKind::Icicle, at) => effects.puff(at, COLORS.energy),

            Event::Misfired(seat) => effects.popup(hero_centre(seat), "JAMMED", COLORS.dust),
            Event::StarAppeared(at) => effects.explosion(at, COLORS.gold),
            Event::PickupTaken(PowerUp::Magnet, at) => {
                effects.wide_ring(at, COLORS.energy, WIDE_RING);
                effects.popup(at, PowerUp::Magnet.spec().label, Color::WHITE);
            }
            Event::PickupTaken(power_up, at) => {
                effects.explosion(at, COLORS.gold);
                let spec = power_up.spec();
                if power_up == PowerUp::Clock {
                    effects.popup(
                        at,
                        format_args!("+{}s", spec.time / TICKS_PER_SECOND),
                        Color::WHITE,
                    );
                } else {
                    effects.popup(at, spec.label, Color::WHITE);
                }
            }
            Event::TokenTaken(at) => effects.puff(at, COLORS.gold),
            Event::TokenSwallowed(at) => effects.puff(at, COLORS.gold),
            Event::Chained(seat, _) if world.is_heist() => {
                effects.popup(hero_centre(seat), world.payout(world.hero(seat)), COLORS.gold);
            }
            Event::Banked(seat, gold) => {
                effects.wide_ring(hero_centre(seat), seat.color(), WIDE_RING);
                effects.explosion(hero_centre(seat), COLORS.gold);
                effects.popup(hero_centre(seat), format_args!("BANKED {gold}"), seat.color());
            }
            Event::Robbed(seat, tokens) => {
                effects.impact(hero_centre(seat), [seat.color(), Color::WHITE]);
                if tokens > 0 {
                    effects.popup(hero_centre(seat), "ROBBED!", COLORS.danger);
                }
            }
            Event::Chained(seat, chain) => self.show_chained(world.hero(seat), chain),
            Event::ChainEnded(seat, chain) => self.show_chain_ended(world.hero(seat), chain),
            Event::PerfectChain(seat, points) => {
                self.chains[seat.index()].announce("PERFECT", world.hero(seat).chain);
                effects.start_flash(COLORS.gold);
                effects.popup(
                    hero_centre(seat) + Point::UP * 4,
                    format_args!("+{points}"),
                    Color::WHITE,
                );
            }
            Event::TokenBurst(at) => {
                effects.add_penalty(at, world.pacing.burst_cost());
                effects.explosion(at, COLORS.danger);
            }
            Event::Hurry => {
                let words = if world.is_heist() { "DOUBLE PAY!" } else { "HURRY!" };
                for centre in world.living_hero_centres() {
                    effects.popup(centre, words, COLORS.danger);
                }
            }

            // These are only heard.
            Event::Moved(_, Motion::Jumped)
            | Event::Fired(_)
            | Event::PoweredUp(_)
            | Event::PowerUpEnded(_)
            | Event::Spawned
            | Event::Thrown
            | Event::BossEntered(..)
            | Event::IceCracked
            | Event::Countdown
            | Event::Cleared
            | Event::Tallied => {}
        }
    }
}

/// The hero whom `seat` watches: their own, or once that is out, a partner's.
pub fn watched_hero(world: &World, seat: Seat) -> &Hero {
    let own = world.hero(seat);
    if own.life != Life::Out {
        return own;
    }
    world.heroes.iter().find(|partner| partner.life != Life::Out).unwrap_or(own)
}
