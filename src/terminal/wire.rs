//! One terminal from the first byte to the last: its modes, its answers and its frames.

use super::pacer::Pacer;
use super::{Encoder, Environment, Grid, Input, Parser, Reply, Scroll, Style, Tricks};
use crate::Time;
use std::ops::Range;

/// The alternate screen, no cursor, no wrapping, and reports of focus, pastes and key releases.
pub const ENTER: &[u8] = b"\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h\x1b[?2004h\x1b[?9001h\x1b[>31u";

/// Undoes [`ENTER`] and all that frames may have set. It is safe to send after half a frame.
pub const LEAVE: &[u8] = b"\x1b[?2026l\x1b[<u\x1b[?9001l\x1b[?2004l\x1b[?1004l\x1b[?1002l\
    \x1b[?1006l\x1b[m\x1b[?7h\x1b[?1049l\x1b[?25h";

/// Asks about key releases and synchronized output. `connect` knows the console by these bytes.
pub const PROBE: &[u8] = b"\x1b[?u\x1b[?2026$p\x1b[H";

/// Repeats a no-break space twice and asks where the cursor is. It is not ASCII, because tmux
/// repeats ASCII alone.
const REPEAT_PROBE: &str = "\u{a0}\x1b[2b\x1b[6n";
const COLUMN_AFTER_REPEAT: u32 = 4;

const MOUSE: [&[u8]; 2] = [b"\x1b[?1002l\x1b[?1006l", b"\x1b[?1002h\x1b[?1006h"];
const SYNC_BEGIN: &[u8] = b"\x1b[?2026h";
const SYNC_END: &[u8] = b"\x1b[?2026l";

/// What is at the other end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peer {
    Local,
    Remote,
    /// A file, which is sent pictures alone.
    Recording,
}

/// What the terminal has been found to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abilities {
    pub releases: bool,
    pub synchronized: bool,
    pub tricks: Tricks,
    /// None if it does not acknowledge frames.
    pub round_trip: Option<Time>,
}

#[derive(Debug)]
pub struct Wire {
    peer: Peer,
    parser: Parser,
    encoder: Encoder,
    pacer: Pacer,
    tricks: Tricks,
    /// The pictures are also recorded, for playing on a terminal that nobody has probed.
    portable: bool,
    synchronized: bool,
    mouse: bool,
}

impl Wire {
    pub fn new(peer: Peer, environment: &Environment, portable: bool) -> Self {
        Self {
            peer,
            parser: Parser::new(Time::from_millis(if peer == Peer::Local { 50 } else { 100 })),
            encoder: Encoder::default(),
            pacer: Pacer::default(),
            tricks: Tricks { repeat: false, erase: environment.erases_in_color },
            portable,
            synchronized: false,
            mouse: false,
        }
    }

    pub fn abilities(&self) -> Abilities {
        Abilities {
            releases: self.parser.releases(),
            synchronized: self.synchronized,
            tricks: self.tricks,
            round_trip: self.pacer.round_trip(),
        }
    }

    /// Takes the screen and sends the probes. Nothing waits for their answers.
    pub fn enter(&mut self, style: Style, now: Time, out: &mut Vec<u8>) {
        self.repaint();
        self.mouse = false;
        if self.peer == Peer::Recording {
            return;
        }
        out.extend_from_slice(ENTER);
        out.extend_from_slice(PROBE);
        if style.look == crate::machine::Look::Blocks {
            out.extend_from_slice(REPEAT_PROBE.as_bytes());
        }
        self.pacer.ask(now, out);
    }

    /// Gives the screen back. Read on until [`Self::is_drained`] or the time that this returns,
    /// or the last replies are typed into the shell.
    pub fn leave(&mut self, now: Time, out: &mut Vec<u8>) -> Time {
        out.extend_from_slice(LEAVE);
        let Some(round_trip) = self.pacer.round_trip() else {
            return now + Time::from_millis(300);
        };
        self.pacer.ask(now, out);
        now + round_trip + Time::from_millis(700)
    }

    pub fn is_drained(&self) -> bool {
        self.pacer.is_drained()
    }

    /// Makes the next frame repaint everything.
    pub fn repaint(&mut self) {
        self.encoder.forget();
    }

    /// Takes the terminal's bytes, keeps its replies, and adds the rest to `inputs`.
    pub fn receive(&mut self, bytes: &[u8], now: Time, inputs: &mut Vec<Input>) {
        self.parser.feed(bytes, now, inputs);
        inputs.retain(|input| {
            let Input::Reply(reply) = *input else { return true };
            match reply {
                Reply::Status => self.pacer.answered(now),
                Reply::Attributes => self.pacer.barrier_answered(),
                Reply::Column(column) => self.tricks.repeat = column == COLUMN_AFTER_REPEAT,
                Reply::Synchronized(has) => self.synchronized = has,
            }
            false
        });
    }

    /// Resolves a lone Esc, and gives the time when there may next be one.
    pub fn expire(&mut self, now: Time, inputs: &mut Vec<Input>) -> Option<Time> {
        self.parser.expire(now, inputs);
        self.parser.deadline()
    }

    pub fn report_mouse(&mut self, wanted: bool, out: &mut Vec<u8>) {
        if std::mem::replace(&mut self.mouse, wanted) != wanted {
            out.extend_from_slice(MOUSE[usize::from(wanted)]);
        }
    }

    /// Whether a frame may be sent now.
    pub fn has_room(&mut self, now: Time) -> bool {
        self.pacer.has_room(now)
    }

    /// Call while there is no room. Gives the time to call again, if no reply comes first.
    pub fn while_blocked(&mut self, now: Time, out: &mut Vec<u8>) -> Option<Time> {
        self.pacer.while_blocked(now, out)
    }

    /// Sends what has changed, if anything, and gives the place of the picture's own bytes.
    pub fn send(
        &mut self,
        grid: &Grid,
        scroll: Scroll,
        style: Style,
        now: Time,
        out: &mut Vec<u8>,
    ) -> Range<usize> {
        let start = out.len();
        if self.synchronized {
            out.extend_from_slice(SYNC_BEGIN);
        }
        let picture = out.len();
        let tricks = if self.portable { Tricks::default() } else { self.tricks };
        self.encoder.encode(grid, scroll, style, tricks, out);
        let length = out.len() - picture;
        if length == 0 {
            out.truncate(start);
            return start..start;
        }
        if self.synchronized {
            out.extend_from_slice(SYNC_END);
        }
        // A query that must go first is added last, because an unchanged picture sends none.
        let end = out.len();
        self.pacer.before_frame(now, out);
        let query = out.len() - end;
        out[start..].rotate_right(query);
        self.pacer.after_frame(end - start, now, out);
        picture + query..picture + query + length
    }
}
