//! Reads gilrs's events. It drops the half axes, reversed axes and turned d-pads of the mappings
//! that it bundles, so those are put right here.

use crate::controls::{Axis, JoypadButton, JoypadChange};
use gilrs::ev::Code;
use gilrs::{Button, EventType, Gamepad};

/// The buttons of an unknown pad are taken in order, as the ones before the d-pad.
const UNKNOWN_BUTTONS: usize = JoypadButton::Up as usize;
/// How far an axis that is a d-pad must be from its middle, out of a half.
const PRESSED: f32 = 0.25;

const D_PAD: [Button; 4] = [Button::DPadUp, Button::DPadDown, Button::DPadLeft, Button::DPadRight];
const DIRECTIONS: [JoypadButton; 4] =
    [JoypadButton::Up, JoypadButton::Down, JoypadButton::Left, JoypadButton::Right];

/// By SDL's identifier: the axes that a mapping reverses.
const REVERSED: [(u128, Axis); 7] = [
    (0x030000007e0500006920000011010000, Axis::LeftY), // Switch 2 Pro Controller
    (0x030000007e0500007320000011010000, Axis::LeftY), // NSO GameCube Controller
    (0x050000007e0500000620000001800000, Axis::LeftY), // left Joy-Con
    (0x050000007e0500000720000001800000, Axis::LeftX), // right Joy-Con
    (0x030000008f0e00001330000010010000, Axis::RightX), // Mayflash adapter
    (0x03000000790000004618000010010000, Axis::RightX), // GameCube adapter
    (0x03000000250900000017000010010000, Axis::RightX), // PS, SS and N64 adapter
];
/// By SDL's identifier: the direction that each of [`D_PAD`] means on a pad whose d-pad is turned.
const TURNED: [(u128, [JoypadButton; 4]); 2] = {
    use JoypadButton::{Down, Left, Right, Up};
    [
        (0x030000008f0e00001330000010010000, [Right, Up, Down, Left]), // Mayflash adapter
        (0x030000005e0400008e02000001000000, [Down, Up, Right, Left]), // an Xbox 360 copy
    ]
};

pub fn changes(event: EventType, pad: &Gamepad) -> Vec<JoypadChange> {
    let id = u128::from_be_bytes(pad.uuid());
    let (button, code, down) = match event {
        EventType::Connected => return vec![JoypadChange::Plugged],
        EventType::Disconnected => return vec![JoypadChange::Unplugged],
        EventType::AxisChanged(axis, value, _) => {
            let axis = match axis {
                gilrs::Axis::LeftStickX => Axis::LeftX,
                gilrs::Axis::LeftStickY => Axis::LeftY,
                gilrs::Axis::RightStickX => Axis::RightX,
                _ => return Vec::new(),
            };
            // In steps of 5%, so that a trembling stick does not fill the link.
            let step = if REVERSED.contains(&(id, axis)) { -5 } else { 5 };
            return vec![JoypadChange::Axis(axis, (value * 20.0) as i8 * step)];
        }
        EventType::ButtonChanged(button, value, code) => {
            let sides = shared_axis(button, code, pad).into_iter().flatten();
            let pressed = [value < 0.5 - PRESSED, value > 0.5 + PRESSED];
            return sides
                .zip(pressed)
                .map(|(side, down)| JoypadChange::Button(side, down))
                .collect();
        }
        EventType::ButtonPressed(button, code) => (button, code, true),
        EventType::ButtonReleased(button, code) => (button, code, false),
        _ => return Vec::new(),
    };
    let directions =
        TURNED.iter().find(|(model, _)| *model == id).map_or(DIRECTIONS, |&(_, turned)| turned);
    let button = match D_PAD.iter().position(|&each| each == button) {
        Some(_) if shared_axis(button, code, pad).is_some() => None,
        Some(direction) => Some(directions[direction]),
        None => named(button, code),
    };
    Vec::from_iter(button.map(|button| JoypadChange::Button(button, down)))
}

/// The two directions of an axis that gilrs takes for one of them alone.
fn shared_axis(button: Button, code: Code, pad: &Gamepad) -> Option<[JoypadButton; 2]> {
    let at = D_PAD.iter().position(|&each| each == button)?;
    let lonely = pad.button_code(button) == Some(code) && pad.button_code(D_PAD[at ^ 1]).is_none();
    lonely.then_some([DIRECTIONS[at & !1], DIRECTIONS[at | 1]])
}

fn named(button: Button, code: Code) -> Option<JoypadButton> {
    Some(match button {
        Button::South => JoypadButton::South,
        Button::West => JoypadButton::West,
        Button::East => JoypadButton::East,
        Button::North => JoypadButton::North,
        Button::LeftTrigger => JoypadButton::LeftShoulder,
        Button::RightTrigger => JoypadButton::RightShoulder,
        Button::LeftTrigger2 => JoypadButton::LeftTrigger,
        Button::RightTrigger2 => JoypadButton::RightTrigger,
        Button::Select => JoypadButton::Select,
        Button::Start => JoypadButton::Start,
        // Linux numbers a joystick's buttons from a multiple of sixteen.
        Button::Unknown => JoypadButton::ALL[code.into_u32() as usize % 16 % UNKNOWN_BUTTONS],
        _ => return None,
    })
}
