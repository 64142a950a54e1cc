//! Reads joypads, and shakes them, through gilrs.

use crate::controls::{Axis, PadButton, PadChange, PadEvent};
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{Button, EventType, GamepadId, Gilrs, MappingSource};
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The buttons of an unknown pad are taken in order, as the ones before the d-pad.
const UNKNOWN_BUTTONS: usize = PadButton::Up as usize;

/// A weak and a strong shake for each pad that has motors.
#[derive(Clone, Default)]
pub struct Motors(Arc<Mutex<BTreeMap<u8, [Effect; 2]>>>);

impl Motors {
    pub fn rumble(&self, pad: u8, strong: bool) {
        if let Some(effects) = self.0.lock().get(&pad) {
            // It fails if the pad has just been unplugged.
            let _ = effects[usize::from(strong)].play();
        }
    }

    fn prepare(&self, gilrs: &mut Gilrs, id: GamepadId) {
        let mut shake = |kind, ms| {
            EffectBuilder::new()
                .add_effect(BaseEffect { kind, ..BaseEffect::default() })
                .repeat(Repeat::For(Ticks::from_ms(ms)))
                .gamepads(&[id])
                .finish(gilrs)
        };
        let weak = shake(BaseEffectType::Weak { magnitude: 36_000 }, 100);
        if let (Ok(weak), Ok(strong)) =
            (weak, shake(BaseEffectType::Strong { magnitude: 52_000 }, 300))
        {
            self.0.lock().insert(number(id), [weak, strong]);
        }
    }
}

fn number(id: GamepadId) -> u8 {
    usize::from(id) as u8
}

/// Passes on pad events, from a thread. Pads that are already there count as just plugged in.
pub fn listen(deliver: impl Fn(PadEvent) + Send + 'static) -> Motors {
    let motors = Motors::default();
    let shared = motors.clone();
    std::thread::spawn(move || {
        let Ok(mut gilrs) = Gilrs::new() else { return };
        let mut waiting: Vec<_> =
            gilrs.gamepads().map(|(id, _)| (id, EventType::Connected)).collect();
        waiting.reverse();
        let mut last = None;
        loop {
            let next = waiting
                .pop()
                .or_else(|| gilrs.next_event_blocking(None).map(|it| (it.id, it.event)));
            let Some((id, event)) = next else { continue };
            if event == EventType::Connected {
                shared.prepare(&mut gilrs, id);
            }
            let event = change(event).map(|change| PadEvent { pad: number(id), change });
            if let Some(event) = event.filter(|&event| last.replace(event) != Some(event)) {
                deliver(event);
            }
        }
    });
    motors
}

fn change(event: EventType) -> Option<PadChange> {
    let (button, code, down) = match event {
        EventType::Connected => return Some(PadChange::Plugged),
        EventType::Disconnected => return Some(PadChange::Unplugged),
        EventType::AxisChanged(axis, value, _) => {
            let axis = match axis {
                gilrs::Axis::LeftStickX => Axis::LeftX,
                gilrs::Axis::LeftStickY => Axis::LeftY,
                gilrs::Axis::RightStickX => Axis::RightX,
                _ => return None,
            };
            // In steps of 5%, so that a trembling stick does not fill the link.
            return Some(PadChange::Axis(axis, (value * 20.0) as i8 * 5));
        }
        EventType::ButtonPressed(button, code) => (button, code, true),
        EventType::ButtonReleased(button, code) => (button, code, false),
        _ => return None,
    };
    let button = match button {
        Button::South => PadButton::South,
        Button::West => PadButton::West,
        Button::East => PadButton::East,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftShoulder,
        Button::RightTrigger => PadButton::RightShoulder,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        // Linux numbers a joystick's buttons from a multiple of sixteen.
        Button::Unknown => PadButton::ALL[code.into_u32() as usize % 16 % UNKNOWN_BUTTONS],
        _ => return None,
    };
    Some(PadChange::Button(button, down))
}

/// A line on each pad.
pub fn describe() -> Result<Vec<String>, String> {
    let gilrs = Gilrs::new().map_err(|error| format!("joypads cannot be read: {error}"))?;
    let line = |(_, pad): (_, gilrs::Gamepad)| {
        let known = pad.mapping_source() == MappingSource::SdlMappings;
        let layout =
            if known { "a known layout" } else { "a guessed layout (rebind it in Settings)" };
        format!(
            "{}, with {layout} and {}",
            pad.name(),
            if pad.is_ff_supported() { "rumble" } else { "no rumble" }
        )
    };
    Ok(gilrs.gamepads().map(line).collect())
}
