//! The console's control events, which are what Windows has for signals.

use crate::host::platform::notice::{HUNG_UP, Listener, Notice};
use std::io;
use std::sync::OnceLock;
use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};

/// The exit codes that a shell gives for SIGINT and SIGTERM.
const INTERRUPTED: u8 = 130;
const TERMINATED: u8 = 143;

static DELIVER: OnceLock<Box<dyn Fn(Notice) + Send + Sync>> = OnceLock::new();

/// After its window is closed, the process has five seconds to save.
pub fn listen(_: Listener, deliver: impl Fn(Notice) + Send + Sync + 'static) -> io::Result<()> {
    let _ = DELIVER.set(Box::new(deliver));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let (mut interrupt, mut stop, mut close, mut shutdown) = runtime.block_on(async {
        io::Result::Ok((ctrl_c()?, ctrl_break()?, ctrl_close()?, ctrl_shutdown()?))
    })?;
    let listen = async move {
        loop {
            tell(Notice::End(tokio::select! {
                _ = interrupt.recv() => INTERRUPTED,
                _ = stop.recv() => INTERRUPTED,
                _ = close.recv() => HUNG_UP,
                _ = shutdown.recv() => TERMINATED,
            }));
        }
    };
    std::thread::spawn(move || runtime.block_on(listen));
    Ok(())
}

pub(super) fn tell(notice: Notice) {
    if let Some(deliver) = DELIVER.get() {
        deliver(notice);
    }
}

/// No shell here has jobs, so the console comes straight back, paused.
pub fn suspend() -> io::Result<()> {
    std::thread::spawn(|| tell(Notice::Resumed));
    Ok(())
}
