//! The Windows console, set to read and write a terminal's escape sequences.

use super::{keys, signals};
use crate::host::platform::notice::{IN_CONSOLE, Notice};
use crossterm_winapi::{Console, ConsoleMode, Handle, InputRecord};
use parking_lot::Mutex;
use std::fs::File;
use std::io;
use std::os::windows::io::AsHandle;
use std::sync::atomic::Ordering::Relaxed;
use windows_sys::Win32::Globalization::CP_UTF8;
use windows_sys::Win32::Media::timeBeginPeriod;
use windows_sys::Win32::System::Console::*;

/// In win32-input-mode, which every console since Windows 10's 2004 has.
pub const ALWAYS_REPORTS_RELEASES: bool = true;

/// The extended flags turn Quick Edit off, in which a click would stop the picture. The mouse is
/// asked for with escape sequences: `ENABLE_MOUSE_INPUT` would have ConPTY report every movement.
const RAW_INPUT: u32 = ENABLE_VIRTUAL_TERMINAL_INPUT | ENABLE_WINDOW_INPUT | ENABLE_EXTENDED_FLAGS;
/// The encoder moves straight down with a line feed.
const RAW_OUTPUT: u32 = ENABLE_PROCESSED_OUTPUT
    | ENABLE_WRAP_AT_EOL_OUTPUT
    | ENABLE_VIRTUAL_TERMINAL_PROCESSING
    | DISABLE_NEWLINE_AUTO_RETURN;

#[derive(Clone, Copy)]
struct ConsoleSettings {
    input_mode: u32,
    output_mode: u32,
    code_page: u32,
}

/// What the console had before this process or its `ssh` changed anything.
static ORIGINAL: Mutex<Option<ConsoleSettings>> = Mutex::new(None);

impl ConsoleSettings {
    fn read() -> io::Result<Self> {
        Ok(Self {
            input_mode: ConsoleMode::from(Handle::current_in_handle()?).mode()?,
            output_mode: ConsoleMode::from(Handle::current_out_handle()?).mode()?,
            // SAFETY: it takes no pointer.
            code_page: unsafe { GetConsoleOutputCP() },
        })
    }

    fn apply(self) -> io::Result<()> {
        // SAFETY: it takes no pointer.
        unsafe { SetConsoleOutputCP(self.code_page) };
        ConsoleMode::from(Handle::current_in_handle()?).set_mode(self.input_mode)?;
        ConsoleMode::from(Handle::current_out_handle()?).set_mode(self.output_mode)
    }
}

/// Notes the console's settings for [`restore`], unless they have been noted already.
pub(super) fn remember_settings() -> io::Result<()> {
    let present = ConsoleSettings::read()?;
    ORIGINAL.lock().get_or_insert(present);
    Ok(())
}

/// In columns and rows, or zeros.
pub fn size() -> (u16, u16) {
    crossterm::terminal::size().unwrap_or_default()
}

/// Standard output, with no buffer.
pub fn output() -> io::Result<File> {
    Ok(io::stdout().as_handle().try_clone_to_owned()?.into())
}

pub fn make_raw() -> io::Result<()> {
    remember_settings()?;
    // SAFETY: it takes no pointer. Without it, waits come in steps of 16 ms.
    unsafe { timeBeginPeriod(1) };
    ConsoleSettings { input_mode: RAW_INPUT, output_mode: RAW_OUTPUT, code_page: CP_UTF8 }
        .apply()
        .map_err(|_| {
            io::Error::other("this console takes no escape sequences: use Windows Terminal")
        })
}

/// No library writes to standard error here.
pub fn muffle() -> io::Result<()> {
    Ok(())
}

/// Undoes [`make_raw`]. Failure means that there is no console left to restore.
pub fn restore() {
    if let Some(original) = ORIGINAL.lock().take() {
        let _ = original.apply();
    }
}

/// Waits for keys, and puts them in `keys`. It puts none if the console has gone.
pub fn read_keys(keys: &mut Vec<u8>) {
    let Ok(console) = Handle::current_in_handle().map(Console::from) else { return };
    let mut text = Vec::new();
    while text.is_empty() {
        // Only the first of these waits.
        let Ok(first) = console.read_single_input_event() else { return };
        for record in [first].into_iter().chain(console.read_console_input().unwrap_or_default()) {
            match record {
                InputRecord::KeyEvent(key) => {
                    keys::spell(&key, IN_CONSOLE.load(Relaxed), &mut text)
                }
                InputRecord::WindowBufferSizeEvent(_) => signals::tell(Notice::Resized),
                _ => {}
            }
        }
    }
    keys.extend(String::from_utf16_lossy(&text).bytes());
}
