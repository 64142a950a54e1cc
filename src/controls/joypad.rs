//! Joypads: which is whose, and how sticks become directions.

use crate::machine::Button;
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use std::fmt;

/// In percent of full deflection. The gap between the two stops a stick from chattering.
const STICK_PRESS: i16 = 50;
const STICK_RELEASE: i16 = 35;
const DEAD_ZONE: i16 = 25;
/// In 4,096ths of a circle a tick.
const FASTEST_TURN: i16 = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum JoypadButton {
    South,
    West,
    East,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
    /// The left stick's sides, once the right stick has taken over turning.
    SidestepLeft,
    SidestepRight,
}

impl JoypadButton {
    /// The real buttons. Their order numbers them for `connect`, and for pads of no known make.
    pub const ALL: [Self; 14] = {
        use JoypadButton::*;
        [
            South,
            West,
            East,
            North,
            LeftShoulder,
            RightShoulder,
            LeftTrigger,
            RightTrigger,
            Select,
            Start,
            Up,
            Down,
            Left,
            Right,
        ]
    };

    pub fn direction(self) -> Option<Button> {
        match self {
            Self::Up => Some(Button::Up),
            Self::Down => Some(Button::Down),
            Self::Left | Self::SidestepLeft => Some(Button::Left),
            Self::Right | Self::SidestepRight => Some(Button::Right),
            _ => None,
        }
    }
}

impl fmt::Display for JoypadButton {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::LeftShoulder => formatter.write_str("Left shoulder"),
            Self::RightShoulder => formatter.write_str("Right shoulder"),
            Self::LeftTrigger => formatter.write_str("Left trigger"),
            Self::RightTrigger => formatter.write_str("Right trigger"),
            one_word => write!(formatter, "{one_word:?}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    LeftX,
    /// Up is positive.
    LeftY,
    RightX,
}

impl Axis {
    pub const ALL: [Self; 3] = [Self::LeftX, Self::LeftY, Self::RightX];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JoypadChange {
    Plugged,
    Unplugged,
    Button(JoypadButton, bool),
    /// From -100 to 100.
    Axis(Axis, i8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JoypadEvent {
    /// The host's number for the device.
    pub pad: u8,
    pub change: JoypadChange,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JoypadInput {
    Button(JoypadButton, bool),
    /// A new rate of turning.
    Turn(i16),
}

#[derive(Debug)]
struct Joypad {
    id: u8,
    /// What the left stick is pressing, across and up.
    leaning: [Option<JoypadButton>; 2],
    /// Which of its buttons are down, a bit each. An axis that is a d-pad reports them again and again.
    down: u16,
    turn: i16,
    twin_stick: bool,
}

/// The pads that are plugged in, in the order that they came.
#[derive(Debug, Default)]
pub struct Joypads(ArrayVec<Joypad, 8>);

impl Joypads {
    pub fn ids(&self) -> impl ExactSizeIterator<Item = u8> + Clone {
        self.0.iter().map(|pad| pad.id)
    }

    pub fn apply(&mut self, event: JoypadEvent) -> ArrayVec<JoypadInput, 2> {
        let mut inputs = ArrayVec::new();
        if event.change == JoypadChange::Unplugged {
            self.0.retain(|pad| pad.id != event.pad);
        } else if !self.ids().any(|id| id == event.pad) {
            let _ = self.0.try_push(Joypad {
                id: event.pad,
                leaning: [None; 2],
                down: 0,
                turn: 0,
                twin_stick: false,
            });
        }
        let Some(pad) = self.0.iter_mut().find(|pad| pad.id == event.pad) else { return inputs };
        match event.change {
            JoypadChange::Plugged | JoypadChange::Unplugged => {}
            JoypadChange::Button(button, down) => {
                let bit = 1 << button as u16;
                if down != (pad.down & bit != 0) {
                    pad.down ^= bit;
                    inputs.push(JoypadInput::Button(button, down));
                }
            }
            JoypadChange::Axis(Axis::RightX, value) => {
                // Squared, for fine aim near the centre.
                let past = i32::from((i16::from(value).abs() - DEAD_ZONE).max(0));
                let rate =
                    past * past * i32::from(FASTEST_TURN) / i32::from(100 - DEAD_ZONE).pow(2);
                let turn = rate as i16 * i16::from(value.signum());
                pad.twin_stick |= turn != 0;
                if pad.turn != turn {
                    pad.turn = turn;
                    inputs.push(JoypadInput::Turn(turn));
                }
            }
            JoypadChange::Axis(axis, value) => {
                let sides = match axis {
                    Axis::LeftY => [JoypadButton::Down, JoypadButton::Up],
                    _ if pad.twin_stick => {
                        [JoypadButton::SidestepLeft, JoypadButton::SidestepRight]
                    }
                    _ => [JoypadButton::Left, JoypadButton::Right],
                };
                let side = sides[usize::from(value > 0)];
                let leaning = &mut pad.leaning[axis as usize];
                let needed = if *leaning == Some(side) { STICK_RELEASE } else { STICK_PRESS };
                let now = (i16::from(value).abs() >= needed).then_some(side);
                if now != *leaning {
                    inputs.extend(leaning.map(|button| JoypadInput::Button(button, false)));
                    inputs.extend(now.map(|button| JoypadInput::Button(button, true)));
                    *leaning = now;
                }
            }
        }
        inputs
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lean(axis: Axis, values: &[i8]) -> Vec<JoypadInput> {
        let mut pads = Joypads::default();
        let event = |&value| JoypadEvent { pad: 0, change: JoypadChange::Axis(axis, value) };
        values.iter().map(event).flat_map(|event| pads.apply(event)).collect()
    }

    #[test]
    fn a_worn_stick_moves_nothing() {
        for axis in Axis::ALL {
            assert_eq!(lean(axis, &[20, -20, 5]), []);
        }
    }

    #[test]
    fn a_stick_at_the_threshold_does_not_chatter() {
        let right = [true, false].map(|down| JoypadInput::Button(JoypadButton::Right, down));
        assert_eq!(lean(Axis::LeftX, &[51, 48, 52, 45, 10]), right);
        assert_eq!(
            lean(Axis::RightX, &[-100, 0]),
            [JoypadInput::Turn(-FASTEST_TURN), JoypadInput::Turn(0)]
        );
    }
}
