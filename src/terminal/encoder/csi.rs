//! Control sequences with small numbers, without the cost of `fmt`.

/// The digits of each number that a sequence can hold, and how many there are.
const DECIMALS: [[u8; 4]; 1000] = {
    let mut table = [[0; 4]; 1000];
    let mut n = 0;
    while n < 1000 {
        let (a, b, c) = (b'0' + (n / 100) as u8, b'0' + (n / 10 % 10) as u8, b'0' + (n % 10) as u8);
        table[n] = match n {
            0..10 => [c, 0, 0, 1],
            10..100 => [b, c, 0, 2],
            _ => [a, b, c, 3],
        };
        n += 1;
    }
    table
};

pub fn digits(n: usize) -> usize {
    DECIMALS[n][3] as usize
}

#[inline]
pub fn number(out: &mut Vec<u8>, n: usize) {
    // A copy of fixed length is one instruction, where a variable one is a call.
    let end = out.len() + digits(n);
    out.extend_from_slice(&DECIMALS[n]);
    out.truncate(end);
}

/// `CSI count letter`, leaving out the default count of 1.
#[inline]
pub fn csi(out: &mut Vec<u8>, count: usize, letter: u8) {
    out.extend_from_slice(b"\x1b[");
    if count != 1 {
        number(out, count);
    }
    out.push(letter);
}

pub fn csi_len(count: usize) -> usize {
    if count == 1 { 3 } else { 3 + digits(count) }
}
