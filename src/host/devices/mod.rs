//! Joypads and speakers. Each has a stand-in for builds without its feature.

#[cfg_attr(not(feature = "gamepad"), path = "no_gamepad.rs")]
pub mod gamepad;
#[cfg(feature = "gamepad")]
mod layout;
#[cfg(any(feature = "gamepad", feature = "sound"))]
mod opening;
#[cfg_attr(not(feature = "sound"), path = "no_speaker.rs")]
pub mod speaker;

use crate::console::Signal;
use crate::controls::JoypadEvent;
use crate::machine::Catalogue;
use crate::sound::Synth;
use parking_lot::Mutex;
use std::sync::Arc;

pub struct Devices {
    catalogue: Catalogue,
    motors: gamepad::Motors,
    synth: Arc<Mutex<Synth>>,
    speaking: bool,
}

impl Devices {
    /// Returns at once, and never fails: without a device, play is silent or by keyboard.
    pub fn open(catalogue: Catalogue, deliver: impl Fn(JoypadEvent) + Send + 'static) -> Self {
        Self { catalogue, motors: gamepad::listen(deliver), synth: Arc::default(), speaking: false }
    }

    pub fn signal(&mut self, signal: Signal) {
        match signal {
            Signal::Effect { sound, pitch } => self.synth.lock().play(sound, pitch),
            Signal::Music { tune, hurry } => {
                self.synth.lock().set_music(tune.find(self.catalogue), hurry)
            }
            Signal::MusicByPlace { .. } | Signal::StopMusic => {
                self.synth.lock().set_music(None, false)
            }
            Signal::Rumble { pad, strong } => self.motors.rumble(pad, strong),
            Signal::Volume(volume) => {
                self.synth.lock().set_volume(volume);
                // A muted console leaves the sound device alone.
                if volume > 0 && !self.speaking {
                    self.speaking = true;
                    speaker::play(self.synth.clone());
                }
            }
        }
    }
}
