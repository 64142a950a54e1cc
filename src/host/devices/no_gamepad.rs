//! Stands in for `gamepad.rs` in a build without that feature.

use crate::controls::JoypadEvent;

pub struct Motors;

impl Motors {
    pub fn rumble(&self, _pad: u8, _strong: bool) {}
}

pub fn listen(_deliver: impl Fn(JoypadEvent) + Send + 'static) -> Motors {
    Motors
}

pub fn describe() -> Result<Vec<String>, String> {
    Err("this build has no joypad support; build with the `gamepad` feature".into())
}
