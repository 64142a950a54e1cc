//! The terminal's modes. Those that would break a shell are on only while a game runs, because
//! nothing can turn them off once a link is cut.

/// The alternate screen, and no cursor.
pub const ENTER: &[u8] = b"\x1b[?1049h\x1b[?25l";

/// Undoes all that may have been set. It is safe to send after half a frame. It clears first, for
/// terminals that have no alternate screen.
pub const LEAVE: &[u8] = b"\x1b[m\x1b[H\x1b[J\x1b[?2026l\x1b[<u\x1b[?9001l\x1b[?2004l\x1b[?1004l\
    \x1b[?1002l\x1b[?1006l\x1b[m\x1b[?7h\x1b[?1049l\x1b[?25h";

/// `connect` knows that a console has started by the first, which asks about key releases and
/// synchronized output, and that it has ended by the second.
pub const PROBE: &[u8] = b"\x1b[?u\x1b[?2026$p\x1b[H";
pub const FAREWELL: &[u8] = LEAVE.split_at(9).1;

/// Tries the kitty keyboard protocol out, and asks which terminal this is.
pub const TRIAL: &[u8] = b"\x1b[>31u\x1b[?u\x1b[<u\x1b[>c\x1b[>0q";

/// Key releases, focus, pastes and the mouse: off, and on. With the mouse reported, its wheel is not
/// turned into arrows. The query's answer tells the parser from which key on the change holds.
const REPORTS: [&[u8]; 2] = [
    b"\x1b[<u\x1b[?9001l\x1b[?2004l\x1b[?1004l\x1b[?1002l\x1b[?1006l\x1b[?u",
    b"\x1b[>31u\x1b[?9001h\x1b[?2004h\x1b[?1004h\x1b[?1002h\x1b[?1006h\x1b[?u",
];
/// Wrapping and the plain pen, as a shell wants them; and no wrapping, as a picture does.
const DRAWING: [&[u8]; 2] = [b"\x1b[?7h\x1b[m", b"\x1b[?7l"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modes {
    pub reports: bool,
    pub drawing: bool,
}

impl Modes {
    /// Gives whether anything was sent, which may have moved the cursor or changed the pen.
    pub fn change(&mut self, wanted: Self, out: &mut Vec<u8>) -> bool {
        for (old, new, bytes) in
            [(self.reports, wanted.reports, REPORTS), (self.drawing, wanted.drawing, DRAWING)]
        {
            if old != new {
                out.extend_from_slice(bytes[usize::from(new)]);
            }
        }
        std::mem::replace(self, wanted) != wanted
    }
}
