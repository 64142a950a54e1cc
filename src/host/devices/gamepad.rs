//! Reads joypads, and shakes them, through gilrs.

use super::layout;
use super::opening::OPENING;
use crate::controls::JoypadEvent;
use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{EventType, GamepadId, Gilrs, GilrsBuilder, MappingSource};
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::sync::Arc;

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
pub fn listen(deliver: impl Fn(JoypadEvent) + Send + 'static) -> Motors {
    let motors = Motors::default();
    let shared = motors.clone();
    std::thread::spawn(move || {
        // Its dead-zone filter would drop the ends of an axis that is a d-pad, and we have our own.
        let builder = GilrsBuilder::new().with_default_filters(false).set_update_state(false);
        let turn = OPENING.lock();
        let Ok(mut gilrs) = builder.build() else { return };
        drop(turn);
        let mut waiting: Vec<_> =
            gilrs.gamepads().map(|(id, _)| (id, EventType::Connected)).collect();
        waiting.reverse();
        let mut last = Vec::new();
        loop {
            let next = waiting.pop().or_else(|| {
                let event =
                    gilrs.next_event_blocking(None).filter_ev(&axis_dpad_to_button, &mut gilrs)?;
                gilrs.update(&event);
                Some((event.id, event.event))
            });
            let Some((id, event)) = next else { continue };
            if event == EventType::Connected {
                shared.prepare(&mut gilrs, id);
            }
            let changes = layout::changes(event, &gilrs.gamepad(id)).into_iter();
            let events =
                Vec::from_iter(changes.map(|change| JoypadEvent { pad: number(id), change }));
            if !events.is_empty() {
                for &event in events.iter().filter(|event| !last.contains(*event)) {
                    deliver(event);
                }
                last = events;
            }
        }
    });
    motors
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
