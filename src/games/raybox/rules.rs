//! The state of a level, the order of a field, and how a level ends.

use super::art::Theme;
use super::debug::Pose;
use super::effects::Effects;
use super::fixed::{Angle, Fixed, Vector};
use super::level::Plan;
use super::maze::{COMPASS, DoorKind, Keys, Maze};
use super::monster::{Kind, Monster};
use super::player::{Life, Notice, Player};
use super::things::{Barrel, Fitting, Item, Shot};
use super::tuning::*;
use crate::machine::{
    Button, Cues, FIELDS_PER_SECOND, Fields, Mode, Outcome, Pad, Point, Rng, Seat, Setup, Sound,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    /// The exit was reached this long ago.
    Tally(Fields),
    /// A duel was decided this long ago.
    Verdict(Fields, Outcome),
    Over(Outcome),
}

/// A line of the tally at the exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TallyLine {
    pub label: &'static str,
    pub count: u32,
    pub out_of: u32,
    pub points: u32,
}

#[derive(Clone, Debug)]
pub struct Raybox {
    pub(super) mode: Mode,
    pub(super) phase: Phase,
    /// Fields of play. It stops at the exit.
    pub(super) clock: Fields,
    pub(super) rng: Rng,
    pub(super) theme: &'static Theme,
    pub(super) par: u32,
    pub(super) zeal: Fixed,
    pub(super) maze: Maze,
    /// The squares that the map shows, in reading order.
    pub(super) charted: Vec<bool>,
    /// Players share their keys.
    pub(super) keys: Keys,
    pub(super) players: [Player; 2],
    /// Where each seat comes back after a death.
    pub(super) checkpoints: [(Point, Angle); 2],
    pub(super) monsters: Vec<Monster>,
    pub(super) items: Vec<Item>,
    pub(super) fittings: Vec<(Vector, Fitting)>,
    pub(super) barrels: Vec<(Vector, Barrel)>,
    pub(super) shots: Vec<Shot>,
    pub(super) effects: Effects,
    /// A debug pose, which holds the camera until the player moves.
    pub(super) pose: Option<Pose>,
}

impl Raybox {
    pub(super) fn new(plan: Plan, setup: &Setup) -> Self {
        let Plan { maze, theme, par, fury, start, monsters, items, fittings, barrels } = plan;
        let mut rng = Rng::new(setup.seed);
        let mut beside =
            COMPASS.into_iter().map(|way| start.0 + way).filter(|&at| maze.is_floor(at));
        let ahead = (Vector::centre_of(start.0) + start.1.facing()).square();
        let second = beside.clone().find(|&at| at != ahead).or(beside.next()).unwrap_or(start.0);
        let checkpoints = [start, (second, start.1)];
        let player =
            |seat: Seat| Player::new(seat, setup.carry[seat.index()], checkpoints[seat.index()]);
        let mut game = Self {
            mode: setup.mode,
            phase: Phase::Playing,
            clock: 0,
            effects: Effects::new(rng.fork()),
            rng,
            theme,
            par,
            zeal: zeal(fury),
            charted: vec![false; maze.size().area()],
            maze,
            keys: Keys::default(),
            players: Seat::BOTH.map(player),
            checkpoints,
            monsters,
            items,
            fittings,
            barrels,
            shots: Vec::new(),
            pose: None,
        };
        match setup.mode {
            Mode::Solo => game.players[1].life = Life::Out,
            Mode::Coop => {}
            Mode::Versus => game.arrange_duel(),
        }
        (0..CHART_SWEEP).for_each(|clock| game.chart(Seat::One, clock));
        game
    }

    pub(super) fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub(super) fn living_monsters(&self) -> impl Iterator<Item = &Monster> + Clone {
        self.monsters.iter().filter(|monster| monster.is_alive())
    }

    /// The warden that keeps the exit sealed.
    pub(super) fn warden(&self) -> Option<&Monster> {
        self.living_monsters().find(|monster| monster.kind == Kind::Warden)
    }

    /// Until par, or until a duel is stopped.
    pub(super) fn seconds_left(&self) -> u32 {
        self.par.saturating_sub(self.clock / FIELDS_PER_SECOND)
    }

    pub(super) fn advance(&mut self, pads: &[Pad; 2], cues: &mut Cues) {
        self.effects.tick();
        self.players.iter_mut().for_each(|player| player.age(&self.maze));
        match self.phase {
            Phase::Playing => self.play(pads, cues),
            Phase::Tally(TALLY_TIME) => self.phase = Phase::Over(Outcome::Cleared),
            Phase::Tally(age) => {
                self.phase = Phase::Tally(age + 1);
                self.pay_tally(age + 1, cues);
            }
            Phase::Verdict(VERDICT_TIME, outcome) => self.phase = Phase::Over(outcome),
            Phase::Verdict(age, outcome) => self.phase = Phase::Verdict(age + 1, outcome),
            Phase::Over(_) => {}
        }
    }

    /// Both players move before either shoots, and nobody falls until every shot has flown, so
    /// the order of the seats decides nothing.
    fn play(&mut self, pads: &[Pad; 2], cues: &mut Cues) {
        self.clock += 1;
        let acting = self.players.map(|player| player.is_alive().then_some(player.seat));
        for seat in acting.into_iter().flatten() {
            self.walk(seat, pads[seat.index()], cues);
        }
        for seat in acting.into_iter().flatten() {
            let pad = pads[seat.index()];
            self.operate(seat, pad, cues);
            if pad.held.has(Button::Fire) {
                self.fire(seat, cues);
            }
        }
        self.pick_up(cues);
        self.run_monsters(cues);
        self.fly_shots(cues);
        self.burn_fuses(cues);
        let players = self.players.iter().filter(|player| player.life != Life::Out);
        let monsters = self.monsters.iter().filter(|monster| monster.is_alive());
        self.maze.slide_doors(players.map(|each| each.at).chain(monsters.map(|each| each.at)));
        if self.phase == Phase::Playing {
            Seat::BOTH.into_iter().for_each(|seat| self.live_or_die(seat, cues));
            self.judge(cues);
        }
    }

    fn live_or_die(&mut self, seat: Seat, cues: &mut Cues) {
        let player = &mut self.players[seat.index()];
        match player.life {
            Life::Alive if player.health == 0 => {
                (player.life, player.velocity) = (Life::Dying(0), Vector::ZERO);
                self.effects.spray(player.at, 16, seat.color());
                cues.play_for(seat, Sound::Death);
                match self.mode {
                    Mode::Versus => self.score_frag(seat.other(), cues),
                    _ => player.lives -= 1,
                }
            }
            Life::Dying(DYING_TIME) if player.lives == 0 => player.life = Life::Out,
            Life::Dying(DYING_TIME) => {
                let start = match self.mode {
                    Mode::Versus => self.duel_start(self.player(seat.other()).at.square()),
                    _ => self.checkpoints[seat.index()],
                };
                if self.mode == Mode::Solo {
                    // Whatever had followed the player would be waiting there.
                    self.monsters.iter_mut().for_each(Monster::retire);
                }
                self.players[seat.index()].revive(start);
                cues.play_for(seat, Sound::Spawn);
            }
            Life::Dying(age) => player.life = Life::Dying(age + 1),
            Life::Alive | Life::Out => {}
        }
    }

    fn judge(&mut self, cues: &mut Cues) {
        if self.clock + HURRY_SECONDS * FIELDS_PER_SECOND == self.par * FIELDS_PER_SECOND {
            cues.play(Sound::Warning);
        }
        if self.mode == Mode::Versus {
            self.phase = self.duel_result().map_or(self.phase, |result| Phase::Verdict(0, result));
        } else if self.players.iter().all(|player| player.life == Life::Out) {
            self.phase = Phase::Over(Outcome::GameOver);
        }
    }

    pub(super) fn award(&mut self, seat: Seat, points: u32, cues: &mut Cues) {
        let player = &mut self.players[seat.index()];
        let before = player.score / EXTRA_LIFE_EVERY;
        player.score = player.score.saturating_add(points);
        if player.score / EXTRA_LIFE_EVERY > before && self.mode != Mode::Versus {
            player.lives = player.lives.saturating_add(1).min(MOST_LIVES);
            player.tell(Notice::ExtraLife);
            cues.play_for(seat, Sound::ExtraLife);
        }
    }

    pub(super) fn tally(&self) -> [TallyLine; 4] {
        fn line(label: &'static str, done: impl Iterator<Item = bool>) -> TallyLine {
            let (count, out_of) =
                done.fold((0, 0), |(n, all), done| (n + u32::from(done), all + 1));
            let points = if count == out_of && count > 0 { PERFECT_POINTS } else { 0 };
            TallyLine { label, count, out_of, points }
        }
        let treasure = self.items.iter().filter(|item| item.prize.is_treasure());
        let secrets = self.maze.doors().iter().filter(|door| door.kind == DoorKind::Secret);
        let (count, points) =
            (self.clock / FIELDS_PER_SECOND, self.seconds_left() * POINTS_A_SECOND);
        [
            line("Monsters", self.monsters.iter().map(|monster| !monster.is_alive())),
            line("Treasure", treasure.map(|item| item.taken.is_some())),
            line("Secrets", secrets.map(|door| !door.is_hidden())),
            TallyLine { label: "Time/par", count, out_of: self.par, points },
        ]
    }

    fn pay_tally(&mut self, age: Fields, cues: &mut Cues) {
        let due = (1..).zip(self.tally()).find(|(beat, _)| beat * TALLY_BEAT == age);
        if let Some((_, line)) = due {
            cues.play(if line.points > 0 { Sound::Bonus } else { Sound::Tally });
            self.mode.seats().iter().for_each(|&seat| self.award(seat, line.points, cues));
        }
    }
}
