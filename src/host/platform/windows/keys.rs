//! Turns the console's key records into what a terminal sends, so that one parser reads both.

use crossterm_winapi::KeyEventRecord;

/// Adds `key` to `text`. A console spells sequences out as keys that have no code. A record that
/// it has left as it was is written as win32-input-mode would, but not for a shell or a prompt.
pub fn spell(key: &KeyEventRecord, in_console: bool, text: &mut Vec<u16>) {
    let KeyEventRecord {
        key_down, virtual_key_code: code, virtual_scan_code: place, u_char, ..
    } = *key;
    if code == 0 || !in_console {
        text.extend((key_down && u_char != 0).then_some(u_char));
    } else {
        // Those of Alt and Ctrl.
        let state: u32 =
            (0..4).map(|bit| 1 << bit).filter(|&flag| key.control_key_state.has_state(flag)).sum();
        text.extend(
            format!("\x1b[{code};{place};{u_char};{};{state};1_", u8::from(key_down))
                .encode_utf16(),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::super::terminal::read_keys;
    use crate::host::platform::notice::IN_CONSOLE;
    use crate::terminal::{Code, Input, Motion, Parser, Reply};
    use crate::time::Time;
    use crossterm_winapi::Handle;
    use windows_sys::Win32::System::Console::*;

    fn press(code: u16, place: u16, mark: char, down: bool) {
        let mut record = INPUT_RECORD { EventType: KEY_EVENT as u16, ..Default::default() };
        record.Event.KeyEvent = KEY_EVENT_RECORD {
            bKeyDown: down.into(),
            wRepeatCount: 1,
            wVirtualKeyCode: code,
            wVirtualScanCode: place,
            uChar: KEY_EVENT_RECORD_0 { UnicodeChar: mark as u16 },
            dwControlKeyState: 0,
        };
        let console = Handle::current_in_handle().unwrap();
        // SAFETY: the handle is open, and there is one record.
        assert_ne!(unsafe { WriteConsoleInputW((*console).cast(), &record, 1, &mut 0) }, 0);
    }

    #[test]
    #[ignore = "it needs a console"]
    fn the_consoles_records_give_presses_releases_and_replies() {
        IN_CONSOLE.store(true, std::sync::atomic::Ordering::Relaxed);
        press(0x27, 0x4d, '\0', true);
        for mark in "\x1b[0n".chars() {
            press(0, 0, mark, true);
        }
        press(0x27, 0x4d, '\0', false);
        let mut bytes = Vec::new();
        let mut inputs = Vec::new();
        read_keys(&mut bytes);
        Parser::new(Time::ZERO).feed(&bytes, Time::ZERO, &mut inputs);
        let [Input::Key(down), Input::Reply(Reply::Status), Input::Key(up)] = inputs[..] else {
            panic!("{inputs:?}")
        };
        assert_eq!(
            [down, up].map(|key| (key.code, key.motion)),
            [Motion::Down, Motion::Up].map(|motion| (Code::Right, motion))
        );
    }
}
