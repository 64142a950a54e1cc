//! `ssh` on pipes. A pseudoconsole would draw its output afresh, and lose the console's cues.
//! It asks its own questions on the console itself.

use crate::machine::Size;
use anyhow::{Context, Result};
use parking_lot::Mutex;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::os::windows::io::{AsHandle, AsRawHandle, OwnedHandle};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use windows_sys::Win32::System::Threading::TerminateProcess;

pub struct Ssh {
    input: ChildStdin,
    output: Mutex<ChildStdout>,
    process: OwnedHandle,
}

/// Leaves the terminal, or its absence, to `ssh`.
pub fn hand_over(arguments: &[OsString]) -> io::Result<ExitStatus> {
    Command::new("ssh").args(arguments).status()
}

impl Ssh {
    /// A pipe has no size, so the far console learns that from `connect`'s own messages.
    pub fn spawn(arguments: &[OsString], _: Size) -> Result<(Self, Child)> {
        // ssh changes the console's modes as it starts, and does not put them back if it is stopped.
        super::terminal::remember_settings()?;
        let mut command = Command::new("ssh");
        command.arg("-tt").args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        command.env("TERM", std::env::var_os("TERM").unwrap_or("xterm-256color".into()));
        let mut child = command.spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let process = child.as_handle().try_clone_to_owned()?;
        Ok((Self { input, output: output.into(), process }, child))
    }

    pub fn read(&self, buffer: &mut [u8]) -> io::Result<usize> {
        self.output.lock().read(buffer)
    }

    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        (&self.input).write_all(bytes)
    }

    pub fn resize(&self, _: Size) {}

    pub fn stop(&self) {
        // SAFETY: the handle is open for as long as this is.
        unsafe { TerminateProcess(self.process.as_raw_handle(), 255) };
    }
}
