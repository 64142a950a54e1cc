//! Turns a game's cues and the settings into signals for the speakers and the motors.

use super::context::Context;
use super::input::JoypadSeat;
use super::{HostRequest, Output, Signal, TuneId};
use crate::machine::{Cartridge, Cue, Music, Seat, Sound};

/// Where the signals go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Route {
    #[default]
    Host,
    /// Down the wire, to `halfblock connect`.
    Connect { knows_tune_ids: bool },
}

#[derive(Clone, Copy, Debug)]
pub struct Playing {
    pub cartridge: &'static Cartridge,
    pub music: Music,
}

#[derive(Debug, Default)]
pub struct Audio {
    route: Route,
    /// The game's cues that are to be played.
    pub cues: Vec<Cue>,
    pub menu_sound: Option<Sound>,
    /// What was last signalled.
    volume: Option<u8>,
    music: Option<Option<(&'static str, Music)>>,
}

impl Route {
    fn send(self, signal: Signal, out: &mut Output) {
        match self {
            Self::Host => out.requests.push(HostRequest::Signal(signal)),
            Self::Connect { .. } => signal.write(&mut out.bytes),
        }
    }

    fn music_signal(self, playing: Option<Playing>, cx: &Context) -> Option<Signal> {
        let Playing { cartridge, music } = playing?;
        if self == (Self::Connect { knows_tune_ids: false }) {
            let game =
                cx.player.config.catalogue.iter().position(|game| game.id == cartridge.id)?;
            return Some(Signal::MusicByPlace { game, music });
        }
        Some(Signal::Music {
            tune: TuneId::of(cartridge.tunes.get(music.tune)?),
            hurry: music.hurry,
        })
    }
}

impl Audio {
    pub fn through_connect(knows_tune_ids: bool) -> Self {
        Self { route: Route::Connect { knows_tune_ids }, ..Self::default() }
    }

    pub fn play(
        &mut self,
        cx: &Context,
        playing: Option<Playing>,
        pads: impl Iterator<Item = JoypadSeat> + Clone,
        out: &mut Output,
    ) {
        let settings = cx.settings();
        let volume = if settings.mute { 0 } else { settings.volume };
        if self.volume != Some(volume) {
            self.volume = Some(volume);
            self.route.send(Signal::Volume(volume), out);
        }
        let playing = playing.filter(|_| settings.music);
        let music = playing.map(|playing| (playing.cartridge.id, playing.music));
        if self.music != Some(music) {
            self.music = Some(music);
            self.route.send(self.route.music_signal(playing, cx).unwrap_or(Signal::StopMusic), out);
        }
        if let Some(sound) = self.menu_sound.take() {
            self.route.send(Signal::Effect { sound, pitch: 0 }, out);
        }
        for Cue { sound, pitch, seat } in self.cues.drain(..) {
            let concerns = |own: Seat| seat.is_none_or(|seat| seat == own);
            let is_watching = cx.seats().next().is_none();
            if is_watching || cx.seats().any(concerns) {
                self.route.send(Signal::Effect { sound, pitch }, out);
            }
            if settings.rumble
                && let Some(strong) = is_rumble_strong(sound)
            {
                for JoypadSeat { pad, .. } in pads.clone().filter(|pad| concerns(pad.seat)) {
                    self.route.send(Signal::Rumble { pad, strong }, out);
                }
            }
        }
    }
}

/// Whether `sound` shakes a joypad strongly or weakly. None if it does not shake it.
fn is_rumble_strong(sound: Sound) -> Option<bool> {
    match sound {
        Sound::Death | Sound::Explosion => Some(true),
        Sound::Hurt | Sound::Blast | Sound::Crumble => Some(false),
        _ => None,
    }
}
