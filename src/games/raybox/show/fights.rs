//! The sounds, sparks and banners of traps and of bosses.

use super::effects::{AirPosition, Effects};
use super::lessons::explain;
use super::light::Lightmap;
use super::player_effects::Notice;
use crate::games::raybox::art::{COLORS, PICTURES, Picture};
use crate::games::raybox::level::{Attack, Upheaval};
use crate::games::raybox::rules::{Monster, State, World, is_in_sight};
use crate::games::raybox::tuning::*;
use crate::machine::{Color, Cues, Fixed, Sound, Ticks, Vector};

/// A boss in its death throes explodes somewhere this often.
const THROE_INTERVAL: Ticks = 12;
/// A stare beeps this often, a semitone higher each time.
const STARE_BEEP_INTERVAL: Ticks = 16;
/// How far the flash of a boss's end covers the picture.
const BURST_FLASH_PERCENTS: &[i32] = &[70, 45, 20];

impl Effects {
    pub(super) fn shake_all(&mut self) {
        for player in &mut self.players {
            player.quake_left = JIGGLE_TIME;
        }
    }

    pub(super) fn show_banner(&mut self, title: &'static str, advice: &'static str) {
        self.notify_all(Notice::Banner { title, advice });
    }

    pub(super) fn react_to_upheaval(&mut self, world: &World, upheaval: Upheaval, cues: &mut Cues) {
        let (title, advice, sound) = match upheaval {
            Upheaval::Dark => ("THE LIGHTS GO OUT", "Watch for eyes", Sound::Wither),
            Upheaval::Walls => ("THE WALLS OPEN", "They were not empty", Sound::Crumble),
            Upheaval::Flood => ("THE POOLS ARE RISING", "Get away from the edge", Sound::Warning),
            Upheaval::Tip => ("GRAVITY FAILS", "Your keys work as before", Sound::Jump),
            Upheaval::Quake => ("THE GROUND IS BREAKING UP", "Run for the exit", Sound::Explosion),
        };
        // A boss has just announced its own.
        if world.awake_boss().is_none() {
            self.show_banner(title, advice);
        }
        self.light = Lightmap::new(world);
        cues.play(sound);
    }

    /// Warns each player who has their back to a rift that opens.
    pub(super) fn react_to_rift(&mut self, world: &World, at: Vector, cues: &mut Cues) {
        for player in world.living_players() {
            let own = self.of_player_mut(player.seat);
            if own.notice.is_none() && (at - player.at).dot(player.angle.direction()) < Fixed::ZERO
            {
                own.damage_from = at;
                own.show_notice(Notice::HitFromBehind);
            }
        }
        if !cues.has(Sound::Teleport) {
            cues.play(Sound::Teleport);
        }
    }

    pub(super) fn react_to_roar(&mut self, world: &World, boss: &Monster, cues: &mut Cues) {
        let Some(phase) = boss.later_phase() else { return };
        self.show_banner(phase.title, phase.advice);
        self.shake_all();
        self.add_explosion(boss.at, boss.spec().height);
        self.add_sparks(boss.at, 24, Picture::of_monster(boss.kind).color());
        explain(world, phase.lesson, cues);
        cues.play(Sound::Explosion);
        for seat in world.seats() {
            cues.play_pitched(seat, Sound::Alert, -12);
        }
    }

    pub(super) fn react_to_burst(&mut self, boss: &Monster, cues: &mut Cues) {
        self.add_explosion(boss.at, boss.spec().height * 2);
        self.add_sparks(boss.at, 60, COLORS.interface.crown_sparks);
        self.add_popup(boss.at, boss.spec().points, COLORS.interface.good_news);
        self.shake_all();
        self.flash_all(Color::WHITE, BURST_FLASH_PERCENTS);
        cues.play(Sound::Explosion);
        cues.play(Sound::Secret);
    }

    pub(super) fn flash_all(&mut self, color: Color, percents: &'static [i32]) {
        for player in &mut self.players {
            player.flash.start(color, percents);
        }
    }

    pub(super) fn react_to_jump(&mut self, from: Vector, to: Vector, cues: &mut Cues) {
        let color = PICTURES.open_rift.paint.glow.body;
        self.add_sparks(from, 16, color);
        self.add_sparks(to, 16, color);
        self.add_trail(from, to);
        cues.play(Sound::Teleport);
    }

    /// Hangs a line of sparks at the height of a boss's chest.
    pub(super) fn add_trail(&mut self, from: Vector, to: Vector) {
        let height = Fixed::percent(70);
        self.add_beam(AirPosition { at: from, height }, AirPosition { at: to, height });
    }

    /// Keeps up the effects that last for as long as a boss is in some state.
    pub fn follow_bosses(&mut self, world: &World, cues: &mut Cues) {
        for boss in world.monsters.iter().filter(|monster| monster.kind.is_boss()) {
            match boss.state {
                State::Collapsing { ticks_left } if ticks_left.is_multiple_of(THROE_INTERVAL) => {
                    let at = self.somewhere_near(boss.at);
                    self.add_explosion(at, Fixed::ONE);
                    self.add_sparks(at, 8, Picture::of_monster(boss.kind).color());
                    self.shake_all();
                    cues.play(Sound::Crumble);
                }
                State::WindingUp { ticks_left } if boss.attack == Attack::Stare => {
                    self.follow_stare(world, boss.at, ticks_left, cues);
                }
                _ => {}
            }
        }
    }

    fn follow_stare(&mut self, world: &World, eye: Vector, ticks_left: Ticks, cues: &mut Cues) {
        for player in world.living_players() {
            if ticks_left.is_multiple_of(BEAM_TIME) && is_in_sight(&world.maze, eye, player.at) {
                let feet = AirPosition { at: player.at, height: Fixed::percent(15) };
                self.add_beam(feet, AirPosition { at: eye, height: Fixed::percent(90) });
            }
            if ticks_left.is_multiple_of(STARE_BEEP_INTERVAL) {
                let pitch = (STARE_WARNING - ticks_left) / STARE_BEEP_INTERVAL;
                cues.play_pitched(player.seat, Sound::Tally, pitch as i8);
            }
        }
    }
}
