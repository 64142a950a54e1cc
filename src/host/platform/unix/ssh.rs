//! `ssh` on a pty of ours, so that it behaves as on the user's own terminal.

use crate::machine::Size;
use anyhow::Result;
use pty_process::blocking::{Command, Pty};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, ExitStatus};

pub struct Ssh {
    pty: Pty,
    pid: Pid,
}

/// Leaves the terminal, or its absence, to `ssh`.
pub fn hand_over(arguments: &[OsString]) -> io::Result<ExitStatus> {
    Err(std::process::Command::new("ssh").args(arguments).exec())
}

impl Ssh {
    pub fn spawn(arguments: &[OsString], size: Size) -> Result<(Self, Child)> {
        let (pty, pts) = pty_process::blocking::open()?;
        tcsetattr(&pts, OptionalActions::Now, &tcgetattr(io::stdin())?)?;
        resize(&pty, size);
        let child = Command::new("ssh").arg("-t").args(arguments).spawn(pts)?;
        Ok((Self { pty, pid: Pid::from_child(&child) }, child))
    }

    pub fn read(&self, buffer: &mut [u8]) -> io::Result<usize> {
        (&self.pty).read(buffer)
    }

    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        (&self.pty).write_all(bytes)
    }

    pub fn resize(&self, size: Size) {
        resize(&self.pty, size);
    }

    pub fn stop(&self) {
        let _ = kill_process(self.pid, Signal::TERM);
    }
}

fn resize(pty: &Pty, size: Size) {
    let _ = pty.resize(pty_process::Size::new(size.h as u16, size.w as u16));
}
