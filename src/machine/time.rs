//! Time, counted in fields.

/// A count of fields. A field is one step of the rules.
pub type Fields = u32;

/// Rules advance this often, whatever the frame-rate cap.
pub const FIELDS_PER_SECOND: Fields = 50;

/// Whether something that blinks is lit. A shorter phase would alias away at 17 Hz.
pub fn blink(clock: Fields) -> bool {
    (clock / 6).is_multiple_of(2)
}
