//! Turns the room's cues and the settings into signals for the speakers and the motors.

use super::context::Context;
use super::{Output, Request, Signal};
use crate::machine::{Cue, Music, Seat, Sound};

#[derive(Debug, Default)]
pub struct Audio {
    /// The player is using `connect`, so signals go down the wire.
    pub linked: bool,
    /// The game's cues that are to be played.
    pub cues: Vec<Cue>,
    /// A menu's.
    pub blip: Option<Sound>,
    /// The last volume and music that were signalled.
    levels: [Option<Signal>; 2],
}

impl Audio {
    pub fn linked() -> Self {
        Self { linked: true, ..Self::default() }
    }

    /// `pads` are the joypads with the seats that they play for. Music plays only `in_game`.
    pub fn play(
        &mut self,
        cx: &Context,
        music: Option<(&str, Music)>,
        pads: impl Iterator<Item = (u8, Seat)> + Clone,
        out: &mut Output,
    ) {
        let mut send = |signal: Signal| match self.linked {
            true => signal.write(&mut out.bytes),
            false => out.requests.push(Request::Signal(signal)),
        };
        let settings = cx.settings();
        let game = |id| cx.player.visit.catalogue.iter().position(|it| it.id == id);
        let music =
            music.filter(|_| settings.music).and_then(|(id, music)| Some((game(id)?, music)));
        let volume = Signal::Volume(if settings.mute { 0 } else { settings.volume });
        for (last, level) in self.levels.iter_mut().zip([volume, Signal::Music(music)]) {
            if last.replace(level) != Some(level) {
                send(level);
            }
        }
        if let Some(sound) = self.blip.take() {
            send(Signal::Effect { sound, pitch: 0 });
        }
        for Cue { sound, pitch, seat } in self.cues.drain(..) {
            let concerns = |own: Seat| seat.is_none_or(|seat| seat == own);
            if cx.seats().next().is_none() || cx.seats().any(concerns) {
                send(Signal::Effect { sound, pitch });
            }
            if let Some(strong) = rumble(sound).filter(|_| settings.rumble) {
                pads.clone()
                    .filter(|&(_, holder)| concerns(holder))
                    .for_each(|(pad, _)| send(Signal::Rumble { pad, strong }));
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
