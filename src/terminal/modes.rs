//! The terminal's modes. Those that would break a shell are on only while a game runs, because
//! nothing can turn them off once a link is cut.

/// The alternate screen, no cursor, and pastes that are marked as such. A shell is used to those.
pub const ENTER: &[u8] = b"\x1b[?1049h\x1b[?25l\x1b[?2004h";

/// Undoes all that may have been set. It is safe to send after half a frame. It clears first, for
/// terminals that have no alternate screen.
pub const LEAVE: &[u8] = b"\x1b[m\x1b[H\x1b[J\x1b[?2026l\x1b[<u\x1b[?9001l\x1b[?2004l\x1b[?1004l\
    \x1b[?1002l\x1b[?1006l\x1b[m\x1b[?7h\x1b[?1049l\x1b[?25h";

/// `connect` knows that a console has started by this, which asks about key releases and
/// synchronized output.
pub const PROBE: &[u8] = b"\x1b[?u\x1b[?2026$p\x1b[H";
/// `connect` knows that a console has ended by this.
pub const FAREWELL: &[u8] = LEAVE.split_at(9).1;

/// Tries the kitty keyboard protocol out, and asks which terminal this is.
pub const TRIAL: &[u8] = b"\x1b[>31u\x1b[?u\x1b[<u\x1b[>c\x1b[>0q";

/// What turns one mode on and off.
struct Switch {
    on: &'static [u8],
    off: &'static [u8],
}

/// With the mouse reported, its wheel is not turned into arrows. The query's answer tells the
/// parser from which key on the change holds.
const REPORTS: Switch = Switch {
    on: b"\x1b[>31u\x1b[?9001h\x1b[?1002h\x1b[?1006h\x1b[?u",
    off: b"\x1b[<u\x1b[?9001l\x1b[?1002l\x1b[?1006l\x1b[?u",
};
const FOCUS: Switch = Switch { on: b"\x1b[?1004h", off: b"\x1b[?1004l" };
const DRAWING: Switch = Switch { on: b"\x1b[?7l", off: b"\x1b[?7h\x1b[m" };

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modes {
    /// Key releases and the mouse are reported.
    pub reports: bool,
    /// The window reports when it gains and loses the focus.
    pub focus: bool,
    /// Lines do not wrap, as a picture needs. Otherwise they do, and the pen is plain, as a shell needs.
    pub drawing: bool,
}

impl Modes {
    /// Gives whether anything was sent, which may have moved the cursor or changed the pen.
    pub fn change(&mut self, wanted: Self, out: &mut Vec<u8>) -> bool {
        let length_before = out.len();
        let changes = [
            (self.focus, wanted.focus, FOCUS),
            (self.reports, wanted.reports, REPORTS),
            (self.drawing, wanted.drawing, DRAWING),
        ];
        for (is_on, should_be_on, switch) in changes {
            if is_on != should_be_on {
                out.extend_from_slice(if should_be_on { switch.on } else { switch.off });
            }
        }
        *self = wanted;
        out.len() > length_before
    }
}
