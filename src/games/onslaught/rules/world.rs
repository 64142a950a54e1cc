//! One level in play: its state, the order of a tick, the clock, and how it ends.

use super::behaviour;
use super::body::Body;
use super::boss::{Boss, BossState};
use super::chain::Chain;
use super::device::Device;
use super::event::{CauseOfDeath, Event, Events};
use super::generator::Generator;
use super::hazards::{Crack, Heat, Vent};
use super::hero::{Hero, Life};
use super::loot::{Pickup, StarQueue, Token};
use super::missile::Missile;
use super::monster::{Monster, MonsterState};
use super::reach::{HeroReach, ShotReach};
use super::routines::Surroundings;
use super::runner::Motion;
use super::shot::Shot;
use crate::games::onslaught::level::{
    Conditions, DeviceKind, Layout, Maze, Pacing, PowerUp, Talent, Theme, Tile, scale_for_players,
};
use crate::games::onslaught::tuning::*;
use crate::machine::{
    Fault, Level, Outcome, Pad, Point, Rect, Rng, Rules, Seat, Setup, Stats,
    TICKS_PER_SECOND as SECOND, Ticks, Upgrades,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Playing,
    /// The heroes cheer for this long, before and after the clock is counted into their scores.
    Won(Ticks),
    Over(Outcome),
}

#[derive(Clone, Debug, Hash)]
pub struct World {
    pub maze: Maze,
    pub pacing: Pacing,
    pub conditions: Conditions,
    /// The upgrades, which the heroes share.
    pub upgrades: Upgrades,
    pub phase: Phase,
    /// Ticks since the start, for animation.
    pub age: Ticks,
    /// The time that is left.
    pub clock: Ticks,
    /// In the order of their seats.
    pub heroes: Vec<Hero>,
    pub shots: Vec<Shot>,
    pub generators: Vec<Generator>,
    pub monsters: Vec<Monster>,
    pub boss: Option<Boss>,
    pub missiles: Vec<Missile>,
    pub vents: Vec<Vent>,
    pub cracks: Vec<Crack>,
    pub tokens: Vec<Token>,
    /// The tokens that have been taken or have burst.
    pub tokens_gone: u32,
    pub pickups: Vec<Pickup>,
    pub star_queue: StarQueue,
    pub devices: Vec<Device>,
    /// The squares of the safes. There are none unless it is a heist.
    pub safes: Vec<Point>,
    pub theme: Theme,
    pub(super) rng: Rng,
}

impl Rules for World {
    type Event = Event;

    fn start(level: &Level, setup: &Setup) -> Result<Self, Fault> {
        let layout = Layout::read(level)?;
        let seats = setup.stats.len();
        let is_heist = setup.mode.is_versus();
        if is_heist && (layout.safes.is_empty() || layout.boss.is_some()) {
            return Err(level.fault("a heist needs a safe (`$`), and no boss"));
        }
        let mut rng = Rng::new(setup.seed);
        let mut starts = layout.start_squares(seats);
        if is_heist {
            // Three rivals cannot have starts that are all alike.
            rng.shuffle(&mut starts);
        }
        let maze = layout.maze;
        let upgrades = setup.upgrades;
        let pacing = layout.pacing.for_players(seats).with_upgrades(upgrades);
        let scaled =
            |amount: u32| u8::try_from(scale_for_players(amount, seats)).unwrap_or(u8::MAX);

        let heroes = setup.seats().map(|(seat, stats)| {
            let mut hero = Hero::new(seat, starts[seat.index()], stats, upgrades, &maze);
            if is_heist {
                hero.shield_left = SHIELD;
                hero.stats.endless_lives = true;
            }
            hero
        });
        // Generators open in turn, and not all at once, unless that would favour a rival.
        let turns = layout.generators.len().max(1) as Ticks;
        let stagger = if is_heist { 0 } else { pacing.interval / turns };
        let conditions = layout.conditions.with_upgrades(upgrades);
        let generators = (0..).zip(&layout.generators).map(|(turn, placed)| {
            let entry = placed.what;
            let wait = FIRST_RELEASE + stagger * turn;
            let mut generator =
                Generator::new(entry.kind, placed.square, scaled(entry.stock.into()), wait);
            if conditions.has_waves {
                generator.waves_to_sleep = entry.place;
            }
            generator
        });
        let boss = layout.boss.map(|boss| {
            let health = scaled(u32::from(boss.what.spec().hits) * layout.boss_health / 100);
            Boss::new(boss.what, boss.square, health, &maze)
        });
        let vents = maze.size_in_tiles().points().filter(|&square| maze.tile(square) == Tile::Vent);
        let pickups = layout.power_ups.iter().map(|power_up| Pickup {
            power_up: power_up.what,
            body: Body::in_square(power_up.square, ACTOR_SIZE),
        });
        let mut pickups = Vec::from_iter(pickups);
        let mut stars = Vec::new();
        if conditions.is_gun_jammed {
            stars.extend(pickups.extract_if(.., |pickup| pickup.power_up == PowerUp::Star));
            pickups.push(stars.remove(0));
        }
        let devices = layout.devices.iter().map(|device| Device::new(device.what, device.square));
        Ok(Self {
            pacing,
            conditions,
            upgrades,
            phase: Phase::Playing,
            age: 0,
            clock: pacing.time,
            heroes: heroes.collect(),
            shots: Vec::new(),
            generators: generators.collect(),
            monsters: Vec::new(),
            boss,
            missiles: Vec::new(),
            vents: vents.map(|square| Vent { square }).collect(),
            cracks: Vec::new(),
            tokens: layout.laid_tokens.iter().copied().map(Token::laid).collect(),
            tokens_gone: 0,
            pickups,
            star_queue: StarQueue { stars, ..StarQueue::default() },
            devices: devices.collect(),
            maze,
            theme: layout.theme,
            safes: if is_heist { layout.safes } else { Vec::new() },
            rng,
        })
    }

    fn tick(&mut self, pads: &[Pad], events: &mut Events) {
        self.age += 1;
        match self.phase {
            Phase::Playing => self.play(pads, events),
            Phase::Won(wait) => self.celebrate(wait, pads, events),
            Phase::Over(_) => {}
        }
    }

    fn is_clock_running(&self) -> bool {
        self.phase == Phase::Playing
    }

    fn place(&self, seat: Seat) -> Option<usize> {
        self.is_heist().then(|| self.place_in_heist(seat))
    }

    fn obstacles(&self, level: &Level) -> Vec<Fault> {
        let reach = HeroReach::new(&self.maze, self.heroes.iter().map(|hero| hero.centre() / TILE));
        if self.is_heist() {
            let unreachable = self.safes.iter().filter(|&&safe| !reach.can_touch(safe));
            return unreachable
                .map(|&safe| level.fault_at(safe, "no player can reach this safe"))
                .collect();
        }
        let has = |power_up| self.pickups.iter().any(|pickup| pickup.power_up == power_up);
        let shots = ShotReach::new(&self.maze, &reach, has(PowerUp::Fan));
        let mut faults = Vec::new();
        let talent_of = |generator: &Generator| generator.kind.spec().talent;
        let has_talent =
            |talent| self.generators.iter().map(talent_of).any(|other| other == talent);
        for square in self.tokens.iter().map(|token| token.body.centre() / TILE) {
            if !has(PowerUp::Magnet) && !reach.can_touch(square) {
                faults.push(level.fault_at(square, "no player can reach this token"));
            }
        }
        let may_die_unshot = |generator: &Generator| {
            (has_talent(Talent::Tramples) && talent_of(generator) != Talent::Tramples)
                || self.devices.iter().any(|device| device.kind != DeviceKind::Lever)
        };
        // A boss takes its followers along, so they need not be reached.
        if let Some(boss) = self.boss {
            if !shots.can_hit_boss(&boss) {
                faults.push(level.fault_at(boss.home / TILE, "no shot can reach the boss"));
            }
        } else {
            let cause = "no shot can reach this generator's monsters, wherever they go";
            let unreachable = self.generators.iter().filter(|generator| {
                !may_die_unshot(generator) && !shots.can_hit_monsters_of(generator)
            });
            faults.extend(unreachable.map(|generator| level.fault_at(generator.square, cause)));
        }
        faults
    }

    fn stats(&self, seat: Seat) -> Stats {
        self.hero(seat).stats
    }

    fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over(outcome) = self.phase { Some(outcome) } else { None }
    }
}

impl World {
    fn play(&mut self, pads: &[Pad], events: &mut Events) {
        self.move_heroes(pads, events);
        self.wake_next_wave(events);
        self.release_monsters(events);
        self.update_shields_and_stares(events);
        self.update_ice(events);
        let missiles_before = self.missiles.len();
        self.move_monsters(events);
        self.move_boss(events);
        if self.missiles.len() > missiles_before {
            events.push(Event::Thrown);
        }
        self.move_missiles(events);
        self.steer_seeking_shots();
        self.move_shots(events);
        self.hit_monsters(events);
        self.hit_boss(events);
        self.update_devices(events);
        self.kill_monsters_under_icicles(events);
        self.trample_monsters(events);
        self.report_shots_passing_through(events);
        self.stomp(events);
        self.strike_with_moons(events);
        self.burn_monsters_on_hot_tokens(events);
        self.hurt_heroes(events);
        self.call_tokens(events);
        self.move_tokens(events);
        self.collect_tokens(events);
        self.swallow_tokens(events);
        self.collect_power_ups(events);
        self.put_out_next_star(events);
        if self.is_heist() {
            return self.play_heist(events);
        }
        self.end_chains(events);

        let is_anybody_alive = self.heroes.iter().any(Hero::is_alive);
        if self.heroes.iter().all(|hero| hero.life == Life::Out) {
            self.phase = Phase::Over(Outcome::GameOver);
        } else if self.foes_left() == 0 && self.tokens.is_empty() && is_anybody_alive {
            self.phase = Phase::Won(CHEER);
            self.shots.clear();
            self.missiles.clear();
            events.push(Event::Cleared);
            self.pay_for_perfect_chains(events);
        } else if is_anybody_alive && self.boss.is_none_or(|boss| boss.hits_left > 0) {
            self.run_clock(events);
        }
    }

    /// The hero of `seat`. In a solo game, any viewer's is the only one.
    pub fn hero(&self, seat: Seat) -> &Hero {
        self.heroes.get(seat.index()).unwrap_or(&self.heroes[0])
    }

    pub fn is_won(&self) -> bool {
        matches!(self.phase, Phase::Won(_) | Phase::Over(Outcome::Cleared))
    }

    /// The living heroes of the other seats.
    pub fn partners_of(&self, seat: Seat) -> impl Iterator<Item = &Hero> {
        self.heroes.iter().filter(move |hero| hero.seat != seat && hero.is_alive())
    }

    /// The middle of each living hero.
    pub fn living_hero_centres(&self) -> Vec<Point> {
        self.heroes.iter().filter(|hero| hero.is_alive()).map(Hero::centre).collect()
    }

    /// The monsters that are out, and those still to come.
    pub fn foes_left(&self) -> usize {
        let in_generator =
            |generator: &Generator| usize::from(generator.left) * generator.kind.head_count();
        let waiting: usize = self.generators.iter().map(in_generator).sum();
        let out: usize = self.monsters.iter().map(Monster::head_count).sum();
        out + waiting + usize::from(self.boss.is_some())
    }

    /// Whether a token is out that a foe has dropped.
    pub fn has_dropped_tokens(&self) -> bool {
        self.tokens.iter().any(|token| !token.is_laid())
    }

    /// The areas of the monsters and the boss.
    pub fn foe_areas(&self) -> impl Iterator<Item = Rect> {
        let boss = self.boss.iter().filter(|boss| boss.hits_left > 0).map(|boss| boss.body.area);
        self.monsters.iter().map(|monster| monster.body.area).chain(boss)
    }

    /// The flames that burn, or are about to.
    pub fn flame_areas(&self) -> impl Iterator<Item = Rect> {
        self.vents.iter().filter(|vent| vent.heat(self.age) != Heat::Cold).map(|vent| vent.flame())
    }

    /// What it would be deadly to walk into.
    pub fn dangers(&self) -> impl Iterator<Item = Rect> {
        self.foe_areas().chain(self.flame_areas())
    }

    /// Every body that must never be inside a wall.
    pub fn bodies(&self) -> impl Iterator<Item = Body> {
        (self.heroes.iter().map(|hero| hero.runner.body))
            .chain(self.monsters.iter().flat_map(Monster::parts))
            .chain(self.tokens.iter().filter(|token| !token.is_called()).map(|token| token.body))
            .chain(self.shots.iter().map(|shot| shot.body))
    }

    fn move_heroes(&mut self, pads: &[Pad], events: &mut Events) {
        for (index, &pad) in (0..self.heroes.len()).zip(pads) {
            let mut hero = self.heroes[index];
            match hero.life {
                Life::Alive | Life::Out => {}
                Life::Dying { left: 0 } if hero.stats.lives == 0 => hero.life = Life::Out,
                Life::Dying { left: 0 } => {
                    hero.life = Life::Alive;
                    hero.shield_left = SHIELD;
                    events.push(Event::Respawned(hero.seat));
                }
                Life::Dying { left } => hero.life = Life::Dying { left: left - 1 },
            }
            if hero.is_alive() {
                let pad = if hero.stunned_for > 0 { Pad::default() } else { pad };
                self.control_hero(&mut hero, pad, events);
            }
            self.heroes[index] = hero;
        }
    }

    fn control_hero(&mut self, hero: &mut Hero, pad: Pad, events: &mut Events) {
        let had_power = hero.power.is_some();
        hero.count_down();
        if had_power && hero.power.is_none() {
            events.push(Event::PowerUpEnded(hero.seat));
        }
        if let Some(motion) = hero.steer(pad, &self.maze, self.dangers()) {
            events.push(Event::Moved(hero.seat, motion));
            if motion == Motion::Landed {
                self.send_shockwave(hero, events);
            }
        }
        if self.conditions.is_gun_jammed {
            if pad.pressed.has(FIRE_BUTTON) {
                events.push(Event::Misfired(hero.seat));
            }
        } else if hero.pull_trigger(pad) {
            self.shots.extend(hero.shots());
            events.push(Event::Fired(hero.seat));
        }
    }

    fn end_chains(&mut self, events: &mut Events) {
        for hero in self.heroes.iter_mut().filter(|hero| hero.chain.has_run_out()) {
            events.push(Event::ChainEnded(hero.seat, hero.chain));
            hero.chain = Chain::new(self.upgrades);
        }
    }

    fn wake_next_wave(&mut self, events: &mut Events) {
        if !self.monsters.is_empty() || !self.generators.iter().all(Generator::is_asleep) {
            return;
        }
        for generator in &mut self.generators {
            generator.waves_to_sleep -= 1;
            if !generator.is_asleep() {
                events.push(Event::GeneratorWoke(generator.centre()));
            }
        }
    }

    fn release_monsters(&mut self, events: &mut Events) {
        let is_heist = self.is_heist();
        let out_before = self.monsters.len();
        // With nothing left to fight or fetch, the next monster does not keep the player waiting.
        if self.monsters.is_empty()
            && self.boss.is_none()
            && !self.has_dropped_tokens()
            && let Some(next) = self
                .generators
                .iter_mut()
                .min_by_key(|generator| (generator.is_asleep(), generator.wait))
        {
            next.wait = next.wait.min(LONGEST_LULL);
        }
        for generator in self.generators.iter_mut().filter(|generator| !generator.is_asleep()) {
            // A heist's generators go by the crowd as it was, so that the first has no advantage.
            let out = if is_heist { out_before } else { self.monsters.len() };
            if out >= self.pacing.crowd && !generator.is_mid_convoy() {
                continue;
            }
            // A quick player is kept busy, and a slow one is not swamped.
            let eager = 2 * out < self.pacing.crowd && !generator.is_mid_convoy();
            generator.wait = generator.wait.saturating_sub(if eager { 2 } else { 1 });
            if generator.wait > 0 {
                continue;
            }
            if !generator.is_mid_convoy() {
                events.push(Event::Spawned);
            }
            let Pacing { interval, pace, .. } = self.pacing;
            self.monsters.push(generator.release(interval, pace, &mut self.rng));
            if generator.left == 0 && is_heist {
                generator.restock(interval);
            } else if generator.left == 0 {
                events.push(Event::GeneratorEmptied(generator.centre()));
            }
        }
        self.generators.retain(|generator| generator.left > 0);
    }

    fn move_monsters(&mut self, events: &mut Events) {
        let maze = &self.maze;
        let heroes = &self.living_hero_centres();
        let pace = self.pacing.pace;
        let surroundings = Surroundings {
            maze,
            heroes,
            shots: &self.shots,
            tokens: &self.tokens,
            pace,
            upgrades: self.upgrades,
        };
        for monster in &mut self.monsters {
            let state_before = monster.state;
            self.missiles.extend(behaviour::act(monster, &surroundings, &mut self.rng));
            if monster.state == MonsterState::Alarmed && state_before != MonsterState::Alarmed {
                events.push(Event::MonsterAlarmed(monster.body.centre()));
            } else if monster.is_dazed() && state_before == MonsterState::Chasing {
                events.push(Event::MonsterCrashed(monster.body.centre()));
            }
        }
    }

    pub fn move_boss(&mut self, events: &mut Events) {
        let Some(mut boss) = self.boss else { return };
        let maze = &self.maze;
        let heroes = &self.living_hero_centres();
        let pace = self.pacing.pace;
        let surroundings =
            Surroundings { maze, heroes, shots: &[], tokens: &[], pace, upgrades: self.upgrades };
        boss.act(&surroundings, &mut self.missiles);
        if boss.time == 0 {
            events.push(Event::BossEntered(boss.state, boss.body.centre()));
        }
        self.boss = (boss.state != BossState::Dead).then_some(boss);
        if self.boss.is_none() {
            self.drop_tokens(&boss.token_source(&self.maze), BOSS_TOKENS, None);
        }
    }

    pub(super) fn count_down_clock(&mut self, events: &mut Events) {
        self.clock = self.clock.saturating_sub(1);
        let counting_down = self.clock <= COUNTDOWN && self.clock.is_multiple_of(SECOND);
        if self.clock == HURRY {
            events.push(Event::Hurry);
        } else if counting_down {
            events.push(Event::Countdown);
        }
    }

    fn run_clock(&mut self, events: &mut Events) {
        self.count_down_clock(events);
        if self.clock == 0 {
            for index in 0..self.heroes.len() {
                self.kill_hero(index, CauseOfDeath::TimeUp, events);
            }
            self.clock = self.pacing.time;
        }
    }

    fn celebrate(&mut self, wait: Ticks, pads: &[Pad], events: &mut Events) {
        for hero in self.heroes.iter_mut().filter(|hero| hero.is_alive()) {
            hero.runner.step(&self.maze, None, false);
            hero.is_looking_down = false;
        }
        if pads.iter().any(|pad| pad.pressed.has(SKIP_BUTTON)) {
            self.pay_for_time(self.clock.div_ceil(SECOND), events);
            self.phase = Phase::Over(Outcome::Cleared);
        } else if wait > 0 {
            self.phase = Phase::Won(wait - 1);
        } else if self.clock == 0 {
            self.phase = Phase::Over(Outcome::Cleared);
        } else {
            // A long clock is counted in larger steps, so that the tally is always short.
            self.pay_for_time(self.clock.div_ceil(SECOND).div_ceil(LONGEST_TALLY), events);
            events.push(Event::Tallied);
            if self.clock == 0 {
                self.phase = Phase::Won(CHEER);
            }
        }
    }

    /// Takes `seconds` off the clock, and pays every hero for them.
    fn pay_for_time(&mut self, seconds: u32, events: &mut Events) {
        self.clock = self.clock.saturating_sub(seconds * SECOND);
        for index in 0..self.heroes.len() {
            self.award_points(index, seconds * POINTS_PER_SECOND, events);
        }
    }
}
