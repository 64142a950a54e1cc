//! The process and its files. Windows needs little help with either.

use crate::time::Time;
use std::fs::Permissions;
use std::io;
use std::path::Path;
use windows_sys::Win32::Foundation::FILETIME;
use windows_sys::Win32::System::Threading::{
    GetCurrentProcess, GetCurrentThread, GetProcessTimes, SetThreadPriority, THREAD_PRIORITY_LOWEST,
};

pub const USER_VARIABLE: &str = "USERNAME";

/// Its heap gives memory back unasked.
pub fn trim_memory() {}

/// Sockets have no limit of their own.
pub fn prepare_to_serve(_files: u64) -> bool {
    true
}

pub fn lower_thread_priority() {
    // SAFETY: that handle is always valid.
    unsafe { SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST) };
}

pub fn cpu_time() -> Time {
    let mut times = [FILETIME::default(); 4];
    let [born, ended, kernel, user] = times.each_mut();
    // SAFETY: that handle is always valid, and each pointer is to a time of its own.
    unsafe { GetProcessTimes(GetCurrentProcess(), born, ended, kernel, user) };
    let tenths = |it: &FILETIME| u64::from(it.dwHighDateTime) << 32 | u64::from(it.dwLowDateTime);
    Time::from_micros((tenths(kernel) + tenths(user)) / 10)
}

/// A file takes its folder's access list, and those of a user's profile shut others out.
pub fn make_private(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn usual_permissions() -> Option<Permissions> {
    None
}
