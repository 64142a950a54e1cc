//! The process and its files.

use crate::time::Time;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use rustix::time::{ClockId, clock_gettime};
use std::fs::{self, File, Metadata, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
use std::path::Path;

pub const USER_VARIABLE: &str = "USER";

/// glibc keeps what has been freed until it is asked for it.
pub fn trim_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes no pointer, and any thread may call it at any time.
    unsafe {
        libc::malloc_trim(0);
    }
}

/// Gives whether so many `files` may be open. The limit is often 1,024, or 256 on macOS.
pub fn prepare_to_serve(files: u64) -> bool {
    // Left to itself, glibc soon puts large screens in each thread's heap, whose end it never trims.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes no pointer.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 128 << 10);
    }
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let most = files.min(maximum.unwrap_or(files));
    current.is_none_or(|limit| limit >= files)
        || setrlimit(Resource::Nofile, Rlimit { current: Some(most), maximum }).is_ok()
            && most == files
}

pub fn lower_thread_priority() {
    // Elsewhere this would slow the whole process down.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}

pub fn cpu_time() -> Time {
    clock_gettime(ClockId::ProcessCPUTime).try_into().unwrap_or_default()
}

pub fn thread_cpu_time() -> Time {
    clock_gettime(ClockId::ThreadCPUTime).try_into().unwrap_or_default()
}

/// Gives `new` the owner and the group of the `old` file that it is to replace. Gives false if it
/// cannot, or if the old one has other names that would keep the old bytes.
pub fn give_same_owner(new: &File, old: &Metadata) -> bool {
    old.nlink() == 1 && fchown(new, Some(old.uid()), Some(old.gid())).is_ok()
}

/// Leaves `file` to its owner alone.
pub fn make_private(file: &Path) -> io::Result<()> {
    if fs::metadata(file)?.permissions().mode() & 0o077 != 0 {
        fs::set_permissions(file, Permissions::from_mode(0o600))?;
    }
    Ok(())
}

/// Those of an ordinary new file, before the umask.
pub fn usual_permissions() -> Option<Permissions> {
    Some(Permissions::from_mode(0o666))
}
