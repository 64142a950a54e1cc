//! The cameras, sparks, pop-ups and sounds that follow the rules, and never affect them.

use super::camera::SeatCamera;
use super::canvas::{above, to_pixels};
use super::{captions, defeat, sounds};
use crate::games::specbong::art::{COLORS, NamedColors};
use crate::games::specbong::level::{CyclePhase, Goal, HazardState, UpgradeKind, WIND_CYCLE};
use crate::games::specbong::rules::climber::Movement;
use crate::games::specbong::rules::event::{Cause, Event, PlayerEvent};
use crate::games::specbong::rules::{Phase, World};
use crate::games::specbong::tuning::*;
use crate::machine::{
    Color, Cues, Easing, Flash, Outcome, Point, Popups, Rng, Seat, Shake, Sound, Sparks, Ticks,
    View, line_points,
};

const SPARK_GRAVITY: i32 = 3;
/// The pixels between the sparks that show what a magnet or a robin has reached.
const TRAIL_SPACING: usize = 2;
const BLOW_SHAKE: Ticks = 6;
const KNOCK_OUT_SHAKE: Ticks = 12;
const DEFEAT_SHAKE: Ticks = 24;
const CAPTION_TIME: Ticks = 60;
const SCORE_TIME: Ticks = 40;
const TICKS_PER_SCORE_RISE: Ticks = 8;
/// How long a boss reels from a blow.
const REEL_TIME: Ticks = 40;
/// A refusal that is reported on every tick is shown and heard again only after this long.
const REFUSAL_PAUSE: Ticks = 40;
const LIGHTNING_FLASH_PERCENTS: &[i32] = &[18];
const DEFEAT_FLASH_PERCENTS: &[i32] = &[60, 35, 15];
const FIREWORK_INTERVAL: Ticks = 25;
/// The noises of balls and vents are an octave down, to keep them in the background.
const BACKGROUND_PITCH: i8 = -12;

/// What one seat alone sees.
#[derive(Clone)]
pub struct SeatEffects {
    pub camera: SeatCamera,
    /// Of its climber, in units.
    pub easing: Easing,
    pub shake: Shake,
    /// The ticks for which the boss still reels from this player's blow.
    pub boss_reel: Ticks,
    pub flash: Flash,
    pub caption: Popups,
    /// The ticks until another refusal is shown and heard.
    refusal_pause: Ticks,
}

#[derive(Clone)]
pub struct Effects {
    /// The time of animations, which also runs during the ready beat.
    pub clock: Ticks,
    /// The ticks since the stage was won.
    pub since_win: Option<Ticks>,
    pub sparks: Sparks,
    pub scores: Popups,
    pub seats: Vec<SeatEffects>,
}

impl Effects {
    pub fn new(world: &World, rng: Rng) -> Self {
        let new_seat = |player| SeatEffects {
            camera: SeatCamera::new(world, player),
            easing: Easing::QUICK,
            shake: Shake::VERTICAL,
            boss_reel: 0,
            flash: Flash::default(),
            caption: Popups::new(CAPTION_TIME, 0),
            refusal_pause: 0,
        };
        Self {
            clock: 0,
            since_win: None,
            sparks: Sparks::new(rng, SPARK_GRAVITY),
            scores: Popups::new(SCORE_TIME, TICKS_PER_SCORE_RISE),
            seats: world.players.iter().map(new_seat).collect(),
        }
    }

    /// Follows one tick of the ready beat, which has `left` more.
    pub fn wait(&mut self, world: &World, left: Ticks) {
        self.clock += 1;
        // A stage that is resumed stays on its climber.
        if world.clock == 0 {
            for seat in &mut self.seats {
                seat.camera.pan(left, self.clock + left);
            }
        }
    }

    /// The cameras go on from where they were, and so catch up at their usual speed.
    pub fn ease_from(&mut self, world: &World, seen: &Self, seen_world: &World) {
        for (index, (player, before)) in world.players.iter().zip(&seen_world.players).enumerate() {
            let has_respawned = before.is_knocked_out() && !player.is_knocked_out();
            if !has_respawned {
                let gap = before.climber.at - player.climber.at;
                self.seats[index].camera = seen.seats[index].camera.clone();
                self.seats[index].easing.start(seen.seats[index].easing, gap);
            }
        }
    }

    pub fn tick(&mut self, world: &World, cues: &mut Cues) {
        self.clock += 1;
        self.sparks.tick();
        self.scores.tick();
        self.since_win = world.is_cleared().then(|| self.since_win.map_or(0, |age| age + 1));
        if world.phase == Phase::Over(Outcome::Cleared) {
            // A celebration that was skipped leaves its last picture.
            self.since_win = self.since_win.max(Some(world.stage.goal.time_to_tally()));
        }
        let watch_instead = match self.since_win {
            Some(age) if world.stage.goal.has_boss() => Some(self.follow_defeat(world, age, cues)),
            _ => None,
        };
        for (seat, player) in self.seats.iter_mut().zip(&world.players) {
            seat.camera.tick(world, player, watch_instead);
            seat.easing.tick();
            seat.shake.tick();
            seat.caption.tick();
            seat.boss_reel = seat.boss_reel.saturating_sub(1);
            seat.flash.tick();
            seat.refusal_pause = seat.refusal_pause.saturating_sub(1);
        }
        match world.phase {
            Phase::Climbing => self.sound_warnings(world, cues),
            Phase::Celebrating { .. } => self.launch_fireworks(world),
            Phase::Over(_) => {}
        }
    }

    /// Makes the noise and dust of a boss's defeat, `age` ticks in, and gives the point to watch.
    fn follow_defeat(&mut self, world: &World, age: Ticks, cues: &mut Cues) -> Point {
        let stage = &world.stage;
        let colors = &*COLORS;
        let feet = defeat::boss_feet(stage, world.snow.clock, age);
        let fallen = |age| defeat::pixels_fallen(stage, age);
        // A fall starts at less than a pixel a tick, so one still tick does not prove a landing.
        let has_landed = age > 0 && fallen(age) > fallen(age - 1) && fallen(age + 8) == fallen(age);
        if age == defeat::TEETER || has_landed {
            let is_tower_giving_way = stage.goal == Goal::Pegs && !has_landed;
            cues.play(if is_tower_giving_way { Sound::Crumble } else { Sound::Explosion });
            let dust = [colors.snow, colors.snow_shade, colors.wood, colors.gold];
            self.sparks.burst(feet, 40, 80, &dust);
            for seat in &mut self.seats {
                seat.shake.start(DEFEAT_SHAKE);
            }
        }
        if age == defeat::TEETER {
            for seat in &mut self.seats {
                seat.flash.start(colors.defeat_flash, DEFEAT_FLASH_PERCENTS);
            }
        }
        let is_penguins_turn = age > BOSS_CELEBRATION - CELEBRATION;
        above(if is_penguins_turn { to_pixels(stage.penguin.at) } else { feet }, 6)
    }

    fn launch_fireworks(&mut self, world: &World) {
        if !world.clock.is_multiple_of(FIREWORK_INTERVAL) {
            return;
        }
        // They go off at scattered places along an arch over the finish.
        let aside = (world.clock / FIREWORK_INTERVAL * 23 % 50) as i32 - 25;
        let finish = to_pixels(world.stage.sled.unwrap_or(world.stage.penguin).at);
        let at = finish + Point::new(aside, -16 - aside.abs() / 5);
        self.sparks.burst(at, 16, 44, &[COLORS.gold, COLORS.red, COLORS.ice, Seat::FIRST.color()]);
    }

    /// Sounds the start of a race's countdown, of a wind and of each blast of steam.
    fn sound_warnings(&self, world: &World, cues: &mut Cues) {
        let stage = &world.stage;
        if world.finish_countdown == Some(FINISH_COUNTDOWN - 1) {
            cues.play(Sound::Warning);
        }
        if stage.wind && WIND_CYCLE.state_at(world.clock).is_start_of(CyclePhase::Warning) {
            cues.play(Sound::Wither);
        }
        // Only a player who is alone has upgrades, and so can wreck a vent.
        for (_, hazard) in world.players[0].hazards(stage) {
            if let HazardState::Blast(_, state) = hazard.state(&stage.floors, world.clock)
                && state.is_start_of(CyclePhase::Active)
            {
                self.play_if_in_view(hazard.home.at, Sound::EnemyShot, cues);
            }
        }
    }

    /// Plays a low noise to those who can see its cause. A whole stage of them would be a din.
    fn play_if_in_view(&self, units: Point, sound: Sound, cues: &mut Cues) {
        let height = View::STANDARD.h;
        for (seat, effects) in Seat::all(self.seats.len()).zip(&self.seats) {
            let focus = effects.camera.get(height, false).focus;
            if (focus.y - to_pixels(units).y).abs() < height / 2 {
                cues.play_pitched(seat, sound, BACKGROUND_PITCH);
            }
        }
    }

    pub fn react(&mut self, world: &World, event: Event, cues: &mut Cues) {
        let colors = &*COLORS;
        let powder = [colors.snow, colors.snow_shade];
        match event {
            Event::BallThrown => cues.play(Sound::Throw),
            Event::BallLanded(at) => {
                self.play_if_in_view(at, Sound::Land, cues);
                self.sparks.burst(to_pixels(at), 4, 22, &powder);
            }
            Event::BallBurst(at) => {
                self.play_if_in_view(at, Sound::Pop, cues);
                self.sparks.burst(to_pixels(at), 10, 32, &powder);
            }
            Event::IcicleCracked(at) => {
                cues.play(Sound::Alert);
                self.sparks.burst(to_pixels(at), 3, 14, &[colors.ice]);
            }
            Event::IcicleShattered(at) => {
                cues.play(Sound::Ricochet);
                self.sparks.burst(to_pixels(at), 10, 40, &[colors.ice, colors.snow]);
            }
            Event::BonusLow => cues.play(Sound::Warning),
            Event::Tallied { bonus_left } => {
                if bonus_left.is_multiple_of(2 * BONUS_STEP) {
                    cues.play(Sound::Tally);
                }
            }
            Event::Player { seat, at, event } => {
                let own = &mut self.seats[seat.index()];
                if is_repeated_refusal(event) {
                    if own.refusal_pause > 0 {
                        return;
                    }
                    own.refusal_pause = REFUSAL_PAUSE;
                }
                sounds::play(event, seat, cues);
                if let Some(caption) = captions::of_event(event, world.stage.goal) {
                    own.caption.retain(|_| false);
                    own.caption.add(above(to_pixels(at), 14), caption, colors.snow);
                }
                self.show_player_event(world, seat, to_pixels(at), event);
            }
        }
    }

    /// The sparks, shakes and scores of something that happened at the pixel `at`.
    fn show_player_event(&mut self, world: &World, seat: Seat, at: Point, event: PlayerEvent) {
        use PlayerEvent::*;
        // Every racer would see these, for things that are one racer's own.
        if world.is_race && matches!(event, Took(_) | HoleOpened | Scored(_)) {
            return;
        }
        let NamedColors { snow, snow_shade, ice, gold, orange, red, wood, steel, .. } = *COLORS;
        let own = &mut self.seats[seat.index()];
        let sparks = &mut self.sparks;
        let goal = world.stage.goal;
        let over_head = above(at, 10);
        let waist = above(at, 4);
        match event {
            Moved(Movement::Skid) => sparks.burst(above(at, 1), 1, 16, &[snow]),
            Moved(Movement::Land | Movement::Spring | Movement::Flap) => {
                sparks.burst(at, 3, 20, &[snow, snow_shade])
            }
            TriedBrokenLadder | MalletExpired => sparks.burst(over_head, 5, 20, &[wood]),
            SmashedBall => sparks.burst(at, 22, 60, &[snow, snow_shade, gold]),
            WreckedHazard => sparks.burst(at, 22, 60, &[steel, red, gold]),
            Used(UpgradeKind::HardHat) => {
                own.shake.start(BLOW_SHAKE);
                sparks.burst(over_head, 16, 48, &[gold, orange]);
            }
            Used(UpgradeKind::Firecrackers) => sparks.burst(waist, 30, 110, &[red, gold, orange]),
            Used(upgrade @ (UpgradeKind::Magnet | UpgradeKind::Robin)) => {
                let color = if upgrade == UpgradeKind::Magnet { gold } else { red };
                let climber = to_pixels(world.player(seat).climber.centre());
                for dot in line_points(at, climber).step_by(TRAIL_SPACING) {
                    sparks.burst(dot, 1, 6, &[color]);
                }
            }
            MalletBounced => sparks.burst(at, 8, 44, &[steel, gold]),
            Took(_) => sparks.burst(at, 10, 32, &[gold, red]),
            HoleOpened if goal == Goal::Pegs => sparks.burst(at, 10, 24, &[wood, orange]),
            HoleOpened => sparks.burst(at, 6, 20, &[ice, snow]),
            StrikeLanded => {
                if world.stage.lightning {
                    own.flash.start(COLORS.lightning_flash, LIGHTNING_FLASH_PERCENTS);
                }
                sparks.burst(at, 14, 50, &[gold, snow]);
            }
            TaskDone { .. } if goal.has_boss() => {
                own.boss_reel = REEL_TIME;
                own.shake.start(BLOW_SHAKE);
                let boss = to_pixels(world.stage.boss_at(world.snow.clock));
                sparks.burst(above(boss, 8), 20, 56, &[snow, ice, gold]);
            }
            Scored(points) => self.scores.add(over_head, points, gold),
            KnockedOut(cause) => {
                own.shake.start(KNOCK_OUT_SHAKE);
                sparks.burst(waist, 24, 52, &[spark_color(cause), gold, seat.color()]);
            }
            Respawned => {
                // Panning back would leave the climber out of the picture, and already in play.
                own.camera.cut_to(world.player(seat));
                sparks.burst(waist, 10, 28, &[seat.color()]);
            }
            _ => {}
        }
    }
}

/// Whether the rules report `event` on every tick for as long as the climber stays where it is.
fn is_repeated_refusal(event: PlayerEvent) -> bool {
    matches!(event, PlayerEvent::CageLocked | PlayerEvent::MalletBounced | PlayerEvent::Busy(_))
}

fn spark_color(cause: Cause) -> Color {
    match cause {
        Cause::Snowball | Cause::Lob => COLORS.snow,
        Cause::Hailstone | Cause::Icicle => COLORS.ice,
        Cause::Hazard(kind) => NamedColors::by_key(kind.spec().spark_color),
        Cause::Lightning => COLORS.gold,
        Cause::Fall => COLORS.snow_shade,
        Cause::Water => COLORS.ice_shade,
    }
}
