//! The process and its files. Windows needs little help with either.

use crate::time::Time;
use std::fs::{File, Metadata, Permissions};
use std::io;
use std::path::Path;
use windows_sys::Win32::Foundation::FILETIME;
use windows_sys::Win32::System::Threading::{
    GetCurrentProcess, GetCurrentThread, GetProcessTimes, GetThreadTimes, SetThreadPriority,
    THREAD_PRIORITY_LOWEST,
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

/// Adds up the kernel's and the user's time, of the four that `read` fills in.
fn busy_time(read: impl FnOnce([&mut FILETIME; 4])) -> Time {
    let mut times = [FILETIME::default(); 4];
    read(times.each_mut());
    let [_, _, kernel, user] =
        times.map(|time| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime));
    Time::from_micros((kernel + user) / 10)
}

pub fn cpu_time() -> Time {
    // SAFETY: that handle is always valid, and each pointer is to a time of its own.
    busy_time(|[born, ended, kernel, user]| {
        _ = unsafe { GetProcessTimes(GetCurrentProcess(), born, ended, kernel, user) }
    })
}

pub fn thread_cpu_time() -> Time {
    // SAFETY: that handle is always valid, and each pointer is to a time of its own.
    busy_time(|[born, ended, kernel, user]| {
        _ = unsafe { GetThreadTimes(GetCurrentThread(), born, ended, kernel, user) }
    })
}

/// A new file takes its folder's access list, as the old one did.
pub fn give_same_owner(_new: &File, _old: &Metadata) -> bool {
    true
}

/// A file takes its folder's access list, and those of a user's profile shut others out.
pub fn make_private(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn usual_permissions() -> Option<Permissions> {
    None
}
