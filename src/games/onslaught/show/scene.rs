//! What the show keeps from tick to tick, and how it answers each event.

use super::super::art::{self, Cast, Scenery};
use super::super::level::{BossKind, PowerUp};
use super::super::rules::hero::{Hero, Life};
use super::super::rules::world::{Phase, World};
use super::super::rules::{
    boss::BossState,
    event::{CauseOfDeath, Event},
    missile::MissileKind,
    runner::Motion,
};
use super::super::tuning::*;
use super::{chase_camera::ChaseCamera, effects::Effects};
use crate::machine::{Color, Outcome, Point, Seat, Size, TICKS_PER_SECOND as SECOND, View};
use std::sync::Arc;

#[derive(Clone)]
pub struct Scene {
    pub effects: Effects,
    /// One for each seat.
    pub cameras: Vec<ChaseCamera>,
    pub cast: Arc<Cast>,
    pub scenery: Arc<Scenery>,
    /// The level's boss, which is remembered after it has gone.
    pub boss: Option<BossKind>,
    /// For each seat, what killed a hero who has not come back.
    pub causes_of_death: Vec<Option<CauseOfDeath>>,
    /// The work that the level began with.
    pub work: u32,
}

impl Scene {
    /// The most of the maze that a view shows. A boss's arena of the standard width gains nothing
    /// from more sky, and so a large window enlarges it.
    pub fn most_in_view(&self, world: &World) -> Size {
        let maze = world.maze.size();
        let is_arena = self.boss.is_some() && maze.w == View::STANDARD.w;
        if is_arena { View::STANDARD } else { Size::new(maze.w, maze.h.min(TALLEST_VIEW)) }
    }

    /// What killed `hero`, while that is still to be shown: until the hero comes back, or is out
    /// of a game that goes on.
    pub fn cause_of_death(&self, hero: &Hero, world: &World) -> Option<CauseOfDeath> {
        let is_left_behind =
            hero.life == Life::Out && world.phase != Phase::Over(Outcome::GameOver);
        let is_won = matches!(world.phase, Phase::Won(_) | Phase::Over(Outcome::Cleared));
        self.causes_of_death[hero.seat.index()].filter(|_| !is_left_behind && !is_won)
    }

    /// Moves the cameras and the effects on by a tick.
    pub fn advance(&mut self, world: &World) {
        self.effects.tick();
        for (hero, camera) in
            world.heroes.iter().zip(&mut self.cameras).filter(|it| it.0.is_alive())
        {
            camera.follow(
                &hero.runner,
                hero.looking_down,
                world.boss.map(|it| it.body.centre()),
                &world.maze,
            );
            if world.phase != Phase::Playing && world.age.is_multiple_of(9) {
                self.effects.firework(hero.centre(), &art::FIREWORKS);
            }
        }
        let Some(boss) = world.boss.filter(|_| world.age.is_multiple_of(9)) else { return };
        let top = boss.body.centre() - Point::new(0, boss.body.area.h / 2);
        match boss.state {
            BossState::Dying => self.effects.blow_up(boss.body.area, &art::FIREWORKS),
            BossState::Rest => self.effects.puff(top, art::DUST),
            _ if boss.is_angry() => self.effects.puff(top, art::DANGER),
            _ => {}
        }
    }

    pub fn show(&mut self, event: Event, world: &World) {
        let (effects, at) = (&mut self.effects, |seat| world.hero(seat).centre());
        let feet = |seat| at(seat) + Point::new(0, ACTOR.h / 2);
        let boss_color = world.boss.map_or(art::GOLD, |boss| art::color_of_boss(boss.kind));
        match event {
            Event::Hurry => {
                world.living().into_iter().for_each(|at| effects.say(at, "HURRY!", art::DANGER));
            }
            Event::Moved(seat, Motion::Warped) => {
                self.cameras[seat.index()].cut_to(&world.hero(seat).runner, &world.maze);
                effects.ring(at(seat), art::ENERGY);
            }
            Event::Deflected(_, at) => {
                effects.sparks.burst(at, 6, FINE, &[Color::WHITE, art::ENERGY]);
                let is_waking = world.boss.is_some_and(|boss| boss.state == BossState::Waking);
                effects.say(at, if is_waking { "SHIELDED" } else { "BLOCKED" }, art::ENERGY);
            }
            Event::PassedThrough(_, at) => effects.puff(at, art::ENERGY),
            Event::ShieldHeld(seat) => {
                effects.sparks.burst(at(seat), 6, FINE, &[seat.color(), Color::WHITE]);
            }
            Event::MissileSpent(MissileKind::Snowball, at) => effects.puff(at, Color::WHITE),
            Event::MissileSpent(_, at) => effects.puff(at, art::GOLD),
            Event::IceBroke(at) => {
                effects.sparks.burst(at, 8, FINE / 2, &[art::ENERGY, Color::WHITE])
            }
            Event::BossHit(at) => effects.sparks.burst(at, 6, FINE, &[boss_color, Color::WHITE]),
            Event::BossAngered(at) => {
                effects.explode(at, art::DANGER);
                effects.say(at - Point::new(0, 4), "GRRR!", art::DANGER);
            }
            Event::BossEntered(BossState::Dying | BossState::Dead, at) => {
                effects.shatter(at, boss_color)
            }
            Event::Moved(seat, Motion::Sprang) => effects.ring(feet(seat), art::GOLD),
            Event::Moved(seat, Motion::Landed) => effects.puff(feet(seat), art::DUST),
            Event::Died(seat, cause) => {
                self.causes_of_death[seat.index()] = Some(cause);
                effects.shatter(at(seat), seat.color());
            }
            Event::Respawned(seat) => {
                self.causes_of_death[seat.index()] = None;
                effects.ring(at(seat), seat.color());
            }
            Event::ExtraLife(seat) => effects.say(at(seat), "EXTRA LIFE", seat.color()),
            Event::PickupTaken(power_up, at) => {
                effects.explode(at, art::GOLD);
                let gain = format!("+{}s", power_up.time() / SECOND);
                let words = if power_up == PowerUp::Clock { &gain } else { power_up.name() };
                effects.say(at, words, Color::WHITE);
            }
            Event::WallHit(_, at) => effects.puff(at, art::DUST),
            Event::CrateHit(_, at, _) => effects.puff(at, art::WOOD),
            Event::CrateBroken(at) => effects.explode(at, art::WOOD),
            Event::GeneratorEmptied(at) => effects.explode(at, art::DUST),
            Event::MonsterAlarmed(at) => effects.say(at, "!", art::DANGER),
            Event::MonsterHit(kind, at) => effects.puff(at, art::color_of(kind)),
            Event::MonsterKilled(kind, at) => effects.explode(at, art::color_of(kind)),
            Event::TokenTaken(at) => effects.puff(at, art::GOLD),
            Event::Chained(seat, chain) => effects.say(at(seat), chain * TOKEN_POINTS, art::GOLD),
            Event::TokenBurst(at) => {
                effects.penalise(at, world.difficulty.burst_cost());
                effects.explode(at, art::DANGER);
            }
            _ => {}
        }
    }
}

/// The hero whom `seat` watches: their own, or once that is out, a partner's.
pub fn watched(world: &World, seat: Seat) -> &Hero {
    let own = world.hero(seat);
    [own].into_iter().chain(&world.heroes).find(|it| it.life != Life::Out).unwrap_or(own)
}
