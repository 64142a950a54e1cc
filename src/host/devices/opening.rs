//! Joypads and sound take turns to open. Under Wine, opening both at once hangs every new thread.

use parking_lot::Mutex;

pub static OPENING: Mutex<()> = Mutex::new(());
