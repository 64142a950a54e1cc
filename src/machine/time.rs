//! Time, counted in ticks.

/// A count of ticks. A tick is one step of the rules.
pub type Ticks = u32;

/// Rules advance this often, whatever the frame-rate cap.
pub const TICKS_PER_SECOND: Ticks = 50;

/// Whether something that blinks is lit. A shorter phase would alias away at 17 Hz.
pub fn blink(clock: Ticks) -> bool {
    (clock / 6).is_multiple_of(2)
}
