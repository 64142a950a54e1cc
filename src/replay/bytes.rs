//! Takes fields off the front of a replay's bytes.

use super::ReplayError;

pub fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], ReplayError> {
    let (first, rest) = bytes.split_first_chunk().ok_or(ReplayError::Damaged)?;
    *bytes = rest;
    Ok(*first)
}

pub fn take_byte(bytes: &mut &[u8]) -> Result<u8, ReplayError> {
    take(bytes).map(u8::from_le_bytes)
}

/// Takes a length of 32 bits, and then that many bytes.
pub fn take_with_length<'a>(bytes: &mut &'a [u8]) -> Result<&'a [u8], ReplayError> {
    let length = u32::from_le_bytes(take(bytes)?) as usize;
    bytes.split_off(..length).ok_or(ReplayError::Damaged)
}

pub fn put_with_length(bytes: &[u8], out: &mut Vec<u8>) {
    out.extend((bytes.len() as u32).to_le_bytes());
    out.extend_from_slice(bytes);
}
