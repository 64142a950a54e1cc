//! Turns the room's cues and the settings into signals for the speakers and the motors.

use super::{Console, Output, Phase, Request, Signal};
use crate::Time;
use crate::arcade::Stage;
use crate::machine::{Cue, Seat, Sound};
use crate::terminal::Peer;

/// Effects for a picture that has been held up this long would only arrive in a heap.
const STALE: Time = Time::from_millis(500);

#[derive(Debug, Default)]
pub struct Audio {
    /// The player is using `connect`, so signals go down the wire.
    linked: bool,
    /// The last volume and music that were signalled.
    levels: [Option<Signal>; 2],
    blip: Option<Sound>,
}

impl Audio {
    pub fn link(&mut self) {
        *self = Self { linked: true, ..Self::default() };
    }

    pub fn blip(&mut self, sound: Sound) {
        self.blip = Some(sound);
    }
}

impl Console {
    /// Whether sound and rumble can reach the player.
    pub(super) fn is_audible(&self) -> bool {
        self.audio.linked || self.visit.peer == Peer::Local
    }

    pub(super) fn sound(&mut self, out: &mut Output) {
        let linked = self.audio.linked;
        if !self.is_audible() || self.display.clogged {
            return;
        }
        let mut send = |signal: Signal| match linked {
            true => signal.write(&mut out.bytes),
            false => out.requests.push(Request::Signal(signal)),
        };
        let (seats, game) = (self.session.place.seats(), self.game());
        let (settings, room) = (&self.visit.profile.settings, self.session.place.room());
        let audible = self.phase == Phase::Running && !self.session.is_preview;
        let music =
            audible && settings.music && room.is_running() && room.stage() == Stage::Playing;
        let levels = [
            Signal::Volume(if settings.mute { 0 } else { settings.volume }),
            Signal::Music {
                game: music.then_some(game),
                hurry: music && room.status(Seat::One).hurry,
            },
        ];
        for (last, level) in self.audio.levels.iter_mut().zip(levels) {
            if last.replace(level) != Some(level) {
                send(level);
            }
        }
        if let Some(sound) = self.audio.blip.take() {
            send(Signal::Effect { sound, pitch: 0 });
        }
        let fresh = audible && self.display.blind_for(self.now) < STALE;
        for Cue { sound, pitch, seat } in room.cues_since(&mut self.session.heard).filter(|_| fresh)
        {
            if seats.is_empty() || seat.is_none_or(|seat| seats.contains(&seat)) {
                send(Signal::Effect { sound, pitch });
            }
            let Some(strong) = rumble(sound).filter(|_| settings.rumble && !room.is_demo()) else {
                continue;
            };
            for pad in self.joypads.ids() {
                let holder = super::input::pad_seat(&self.joypads, pad, seats);
                if holder.is_some() && (seat.is_none() || seat == holder) {
                    send(Signal::Rumble { pad, strong });
                }
            }
        }
    }
}

/// Whether a sound shakes the pad, and if so whether strongly.
fn rumble(sound: Sound) -> Option<bool> {
    match sound {
        Sound::Death | Sound::Explosion => Some(true),
        Sound::Hurt | Sound::Blast | Sound::Crumble => Some(false),
        _ => None,
    }
}
