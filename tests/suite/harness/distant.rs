//! A room whose players are at the far ends of simulated links. It has no terminals, so it is quick
//! enough to play whole campaigns. A player gets each tick's run as a picture, and answers with a key.

use halfblock::arcade::{JoinRequest, Lobby, Name, Privacy, RoomCommand, RoomHandle};
use halfblock::controls::{PlayerInput, RepeatDetector};
use halfblock::machine::{Button, Cue, Outcome, Rng, Seat, TICKS_PER_SECOND, Ticks};
use halfblock::run::{KeyboardPilot, Phase, RunSpec, ShownRun, Trial};
use halfblock::time::{TICK, Time};
use std::collections::VecDeque;
use std::sync::Arc;
use std::task::Waker;

const LONGEST_TRIAL: Ticks = 300 * TICKS_PER_SECOND;
/// A picture is sent this long after its tick.
const DRAWING: Time = Time::from_millis(1);

#[derive(Clone, Copy, Debug)]
pub struct Distance {
    pub round_trip_ms: u32,
    /// The most that a picture is delayed beyond that.
    pub jitter_ms: u32,
    /// Without this, the room is not told of the link, and every key acts when it arrives.
    pub has_late_keys: bool,
}

impl Distance {
    pub const NONE: Self = Self::of(0);

    pub const fn of(round_trip_ms: u32) -> Self {
        Self { round_trip_ms, jitter_ms: 0, has_late_keys: true }
    }
}

pub struct Picture {
    /// How many ticks after the room was opened it was drawn.
    pub number: usize,
    pub run: Arc<ShownRun>,
    drawn_at: Time,
    arrives_at: Time,
}

pub struct DistantPlayer {
    pub handle: RoomHandle,
    /// Every sound that it has been sent.
    pub cues: Vec<Cue>,
    distance: Distance,
    /// The whole round trip is spent on the way down, which the room cannot tell from any other split.
    on_the_way: VecDeque<Picture>,
    repeats: RepeatDetector<Button>,
}

pub struct DistantRoom {
    /// In the order of their seats.
    pub players: Vec<DistantPlayer>,
    pub now: Time,
    ticks: usize,
    rng: Rng,
}

impl DistantRoom {
    /// One player has a room of their own, and several share one.
    pub fn new(spec: RunSpec, distances: &[Distance]) -> Self {
        let lobby = Lobby::default();
        let player = |(number, &distance): (usize, &Distance)| {
            let request = JoinRequest {
                name: Name::new(&format!("p{number}")),
                key: None,
                privacy: Privacy { is_listed: true, allows_watchers: true },
                waker: Waker::noop().clone(),
                now: Time::ZERO,
                id_seed: 0,
            };
            let mut handle = if distances.len() == 1 {
                RoomHandle::start_own(spec.clone(), request)
            } else {
                lobby.join_by_name(Name::new("room"), spec.clone(), true, request).unwrap()
            };
            if distance.has_late_keys {
                let longest = distance.round_trip_ms + distance.jitter_ms;
                handle.set_reach(TICK * longest.div_ceil(TICK.as_millis() as u32), Time::ZERO);
            }
            let repeats = RepeatDetector::default();
            DistantPlayer {
                handle,
                cues: Vec::new(),
                distance,
                on_the_way: VecDeque::new(),
                repeats,
            }
        };
        let players = distances.iter().enumerate().map(player).collect();
        Self { players, now: Time::ZERO, ticks: 0, rng: Rng::new(spec.seed) }
    }

    /// The run as the room shows it just now.
    pub fn shown(&self) -> Arc<ShownRun> {
        self.players[0].handle.snapshot().run
    }

    /// Plays a tick. `press` is asked for a key for each picture that arrives before the next.
    pub fn tick(&mut self, mut press: impl FnMut(Seat, &Picture) -> Option<Button>) {
        self.now += TICK;
        self.ticks += 1;
        self.players[0].handle.advance(self.now);
        let run = self.shown();
        for (seat, player) in Seat::all(self.players.len()).zip(&mut self.players) {
            player.handle.take_cues(&mut player.cues);
            let Distance { round_trip_ms, jitter_ms, .. } = player.distance;
            let delay = Time::from_millis((round_trip_ms + self.rng.below(jitter_ms + 1)).into());
            let drawn_at = self.now + DRAWING;
            let behind = player.on_the_way.back().map_or(Time::ZERO, |picture| picture.arrives_at);
            let arrives_at = behind.max(drawn_at + delay);
            player.on_the_way.push_back(Picture {
                number: self.ticks,
                run: run.clone(),
                drawn_at,
                arrives_at,
            });
            let has_arrived = |picture: &mut Picture| picture.arrives_at < self.now + TICK;
            while let Some(picture) = player.on_the_way.pop_front_if(has_arrived) {
                let Some(button) = press(seat, &picture) else { continue };
                let stroke = player.repeats.strike(button, picture.arrives_at);
                let input = PlayerInput::Stroke(button, stroke);
                let age = picture.arrives_at - picture.drawn_at;
                player.handle.send(RoomCommand::LateInput { seat, input, age }, picture.arrives_at);
            }
        }
    }

    /// Plays one level alone.
    pub fn trial(&mut self, mut press: impl FnMut(&Picture) -> Option<Button>) -> Trial {
        let mut deaths = 0;
        let mut lives = self.shown().confirmed_stats(Seat::FIRST).lives;
        loop {
            self.tick(|_, picture| press(picture));
            let run = self.shown();
            let stats = run.confirmed_stats(Seat::FIRST);
            deaths += u32::from(stats.lives < lives);
            lives = stats.lives;
            let won = matches!(run.phase(), Phase::Cleared(_));
            if won || run.is_over() || run.level_time() >= LONGEST_TRIAL {
                return Trial { won, deaths, time: run.level_time(), score: stats.score };
            }
        }
    }

    /// Has the cartridge's pilot play one level alone, by the pictures that reach it. Gives its key
    /// for each picture too.
    pub fn trial_by_sight(&mut self) -> (Trial, Vec<Option<Button>>) {
        let mut pilot = KeyboardPilot::new(&self.shown(), Seat::FIRST);
        let mut keys = vec![None];
        let trial = self.trial(|picture| {
            let key = pilot.next_key(&picture.run);
            keys.push(key);
            key
        });
        (trial, keys)
    }

    /// Plays one level alone, with the `keys` for each picture that were pressed in another try.
    pub fn trial_by_heart(&mut self, keys: &[Option<Button>]) -> Trial {
        self.trial(|picture| *keys.get(picture.number)?)
    }

    /// Has the cartridge's pilot play every player's seat for up to `longest`. Gives the winner, or
    /// else whoever reached the highest score. A draw has none.
    pub fn match_by_sight(&mut self, longest: Ticks) -> Option<Seat> {
        let seats = Seat::all(self.players.len());
        let mut pilots =
            Vec::from_iter(seats.clone().map(|seat| KeyboardPilot::new(&self.shown(), seat)));
        let mut best_scores = vec![0; self.players.len()];
        for _ in 0..longest {
            self.tick(|seat, picture| pilots[seat.index()].next_key(&picture.run));
            let run = self.shown();
            match run.phase() {
                Phase::Over(Outcome::Winner(winner)) => return Some(winner),
                Phase::Over(_) => return None,
                _ => {}
            }
            for (seat, best) in seats.clone().zip(&mut best_scores) {
                *best = run.confirmed_stats(seat).score.max(*best);
            }
        }
        let highest = best_scores.iter().max()?;
        let mut leaders = seats.filter(|seat| best_scores[seat.index()] == *highest);
        leaders.next().filter(|_| leaders.next().is_none())
    }
}
