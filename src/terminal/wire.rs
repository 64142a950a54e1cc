//! One terminal from the first byte to the last: its modes, its answers and its frames.

use super::encoder::weigh;
use super::glyph_widths::{BlockProblem, GlyphWidths};
use super::identity::Identity;
use super::modes::{ENTER, LEAVE, Modes, PROBE, TRIAL};
use super::pacer::Pacer;
use super::{
    Budget, CellGrid, Encoder, Environment, Features, FineGlyphs, GlyphSupport, Input, Model,
    Motion, Parser, Reply, Scroll, Style, TerminalId, TerminalName,
};
use crate::machine::{Colors, Look};
use crate::time::Time;
use std::ops::Range;

const SYNC_BEGIN: &[u8] = b"\x1b[?2026h";
const SYNC_END: &[u8] = b"\x1b[?2026l";

/// What is at the other end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peer {
    Local,
    Remote,
    /// A file, which is sent pictures alone.
    File,
}

/// What the terminal has been found to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abilities {
    /// The best that it can be trusted with.
    pub style: Style,
    pub block_problem: Option<BlockProblem>,
    pub terminal: TerminalName,
    /// What is known of the fine look's glyphs without asking the player.
    pub draws: GlyphSupport,
    /// What the player has said of them in this visit.
    pub answers: GlyphSupport,
    /// As in the [`Environment`].
    pub requested_glyphs: Option<FineGlyphs>,
    /// The link has proved too slow for a fine look that the player has not chosen.
    pub is_too_slow_for_fine: bool,
    /// What tells it from other terminals with the same settings. It is None behind tmux, screen
    /// or mosh, which answer alike whatever terminal shows them.
    pub lasting_id: Option<TerminalId>,
    pub releases: bool,
    pub synchronized: bool,
    /// tmux or screen answers, and not the player's own terminal.
    pub multiplexed: bool,
    pub features: Features,
    /// None if it does not acknowledge frames.
    pub round_trip: Option<Time>,
}

/// A frame that has been sent.
#[derive(Clone, Debug, Default)]
pub struct Sent {
    /// Where its picture is among the bytes. It is empty if nothing changed.
    pub bytes: Range<usize>,
    /// Its size as the pacer counts it.
    pub weight: usize,
    /// Otherwise the link had no room for some of it.
    pub is_whole: bool,
}

#[derive(Debug)]
pub struct Wire {
    peer: Peer,
    environment: Environment,
    parser: Parser,
    encoder: Encoder,
    pacer: Pacer,
    glyph_widths: GlyphWidths,
    modes: Modes,
    /// The pictures are also recorded, for playing on a terminal that nobody has probed.
    portable: bool,
    synchronized: bool,
    identity: Identity,
    answers: GlyphSupport,
    has_focus: bool,
    /// How many status queries must have been answered for the frame that awaits a receipt.
    receipt_due_at: Option<u64>,
    /// As [`Pacer::key_age`] gave it for the latest input.
    key_age: Time,
}

impl Wire {
    pub fn new(peer: Peer, environment: &Environment, portable: bool) -> Self {
        Self {
            peer,
            environment: environment.clone(),
            parser: Parser::new(Time::from_millis(if peer == Peer::Local { 50 } else { 100 })),
            encoder: Encoder::default(),
            pacer: if peer == Peer::Local { Pacer::local() } else { Pacer::default() },
            glyph_widths: GlyphWidths::default(),
            modes: Modes::default(),
            portable,
            synchronized: false,
            identity: Identity { term: environment.terminal, ..Identity::default() },
            answers: GlyphSupport::default(),
            has_focus: true,
            receipt_due_at: None,
            key_age: Time::ZERO,
        }
    }

    pub fn abilities(&self) -> Abilities {
        let guess = self.environment.style;
        let block_problem = self.glyph_widths.block_problem();
        let draws = GlyphSupport::from_fn(|glyphs| self.draws(glyphs));
        let automatic_glyphs = FineGlyphs::ALL
            .into_iter()
            .find(|&glyphs| draws[glyphs] == Some(true))
            .filter(|_| guess.colors == Colors::Full);
        let look = match (block_problem, self.glyph_widths.utf8) {
            (Some(_), _) => Look::Ascii,
            (None, Some(_)) if automatic_glyphs.is_some() => Look::Fine,
            (None, Some(_)) => Look::Blocks,
            (None, None) => guess.look,
        };
        Abilities {
            style: Style {
                look,
                fine_glyphs: automatic_glyphs.unwrap_or_default(),
                true_color: self.identity.has_true_color(guess.true_color, self.synchronized),
                ascii_text: self.glyph_widths.wide_symbols,
                ..guess
            },
            block_problem,
            terminal: self.identity.name(),
            draws,
            answers: self.answers,
            requested_glyphs: self.environment.requested_glyphs,
            is_too_slow_for_fine: false,
            lasting_id: self.identity.lasting_id(),
            releases: self.parser.releases(),
            synchronized: self.synchronized,
            multiplexed: self.identity.is_multiplexer(),
            features: Features {
                repeat: self.glyph_widths.repeats,
                // screen does not erase in colour, whatever TERM says inside it.
                erase: self.environment.erases_in_color && !self.identity.is_screen(),
                fills_gaps: self.identity.fills_gaps_in_color(),
                lower_halves: self.identity.is_terminal_app(),
            },
            round_trip: self.pacer.round_trip(),
        }
    }

    fn draws(&self, glyphs: FineGlyphs) -> Option<bool> {
        if self.glyph_widths.fine_glyphs_fit[glyphs] == Some(false) {
            return Some(false);
        }
        self.identity.draws(glyphs).then_some(true)
    }

    pub fn has_focus(&self) -> bool {
        self.has_focus
    }

    /// Takes the player's word on whether it draws `glyphs`, for as long as they stay.
    pub fn note_answer(&mut self, glyphs: FineGlyphs, are_drawn: bool) {
        self.answers[glyphs] = Some(are_drawn);
    }

    /// Takes the screen and sends the probes. Nothing waits for their answers.
    pub fn enter(&mut self, now: Time, out: &mut Vec<u8>) {
        self.repaint();
        self.modes = Modes::default();
        if self.peer != Peer::File {
            out.extend([ENTER, TRIAL, PROBE].concat());
            self.pacer.ask(now, out);
        }
    }

    /// Call before each frame that may have glyphs beyond ASCII. Each is measured once.
    pub fn measure_glyphs(&mut self, wanted: Option<FineGlyphs>, now: Time, out: &mut Vec<u8>) {
        let is_utf8_likely = self.environment.style.look != Look::Ascii;
        if self.peer != Peer::File && self.glyph_widths.measure(is_utf8_likely, wanted, out) {
            self.repaint();
            self.pacer.ask(now, out);
        }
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

    /// Takes the terminal's bytes, keeps its replies, and adds the rest to `inputs`. Gives whether
    /// the replies show that what is on screen was drawn wrongly.
    pub fn receive(&mut self, bytes: &[u8], now: Time, inputs: &mut Vec<Input>) -> bool {
        let before = self.what_drawing_depends_on();
        self.parser.feed(bytes, now, inputs);
        let mut key_age = None;
        inputs.retain_mut(|input| {
            // Replies that follow a key are to pictures that came after it.
            if !matches!(input, Input::Reply(_)) {
                key_age.get_or_insert_with(|| self.pacer.key_age(now));
            }
            self.keeps(input, now)
        });
        self.key_age = key_age.unwrap_or(self.key_age);
        before != self.what_drawing_depends_on()
    }

    /// How old the picture was on which the latest input was made, when that arrived.
    pub fn key_age(&self) -> Time {
        self.key_age
    }

    /// Notes what `input` says of the terminal, and gives whether the console needs it too.
    fn keeps(&mut self, input: &mut Input, now: Time) -> bool {
        match *input {
            Input::Reply(reply) => {
                self.take_reply(reply, now);
                // The reply that a receipt was waiting for stays, as that receipt.
                *input = Input::Receipt;
                let answered = self.pacer.queries_answered();
                self.receipt_due_at.take_if(|due_at| *due_at <= answered).is_some()
            }
            Input::Focus(has_focus) => {
                // Some terminals say again that they have no focus whenever reports are turned on.
                let has_changed = self.has_focus != has_focus;
                self.has_focus = has_focus;
                has_changed
            }
            Input::Key(key) => {
                self.has_focus |= key.motion != Motion::Up;
                true
            }
            Input::Pasted(_) | Input::Mouse(..) | Input::Link(_) | Input::Receipt => true,
        }
    }

    fn what_drawing_depends_on(&self) -> impl PartialEq + use<> {
        let Abilities { style, block_problem, draws, features, round_trip, .. } = self.abilities();
        // A shared `ssh` passes frames on before its tty is raw, which it is by the first reply.
        let is_raw = self.peer != Peer::Remote || round_trip.is_some();
        ((style, block_problem, draws), Features { repeat: false, ..features }, is_raw)
    }

    fn take_reply(&mut self, reply: Reply, now: Time) {
        match reply {
            Reply::Status => self.pacer.answered(now),
            Reply::Attributes => self.pacer.barrier_answered(),
            Reply::Column(column) => self.glyph_widths.answer(column),
            Reply::Synchronized(is_supported) => self.synchronized = is_supported,
            Reply::Model(number, version) => self.identity.model = Some(Model { number, version }),
            Reply::Name(name) => self.identity.own_name = Some(name),
        }
    }

    /// Has an [`Input::Receipt`] come once all that has been sent has been shown. Gives false if
    /// none will, because the terminal answers no queries.
    pub fn ask_for_receipt(&mut self, now: Time, out: &mut Vec<u8>) -> bool {
        if self.pacer.round_trip().is_none() {
            return false;
        }
        self.pacer.ask(now, out);
        self.receipt_due_at = Some(self.pacer.queries_sent());
        true
    }

    /// Says that the host itself has been held up, so the replies that are due say nothing of the link.
    pub fn excuse_delay(&mut self, now: Time) {
        self.pacer.excuse_delay(now);
    }

    /// Resolves a lone Esc, and gives the time when there may next be one.
    pub fn expire(&mut self, now: Time, inputs: &mut Vec<Input>) -> Option<Time> {
        self.parser.expire(now, inputs);
        self.parser.deadline()
    }

    pub fn modes(&self) -> Modes {
        self.modes
    }

    pub fn set_modes(&mut self, modes: Modes, out: &mut Vec<u8>) {
        if self.peer != Peer::File && self.modes.change(modes, out) {
            self.encoder.forget_pen();
        }
    }

    /// Says how late the host itself may be in reading a reply.
    pub fn set_slack(&mut self, slack: Time) {
        self.pacer.slack = slack;
    }

    pub fn pacer(&self) -> &Pacer {
        &self.pacer
    }

    /// Call while there is no room. Gives the time to call again, if no reply comes first.
    pub fn while_blocked(&mut self, now: Time, out: &mut Vec<u8>) -> Option<Time> {
        self.pacer.while_blocked(now, out)
    }

    /// Sends what has changed, if anything.
    pub fn send(
        &mut self,
        grid: &CellGrid,
        scroll: Scroll,
        style: Style,
        budget: Budget,
        now: Time,
        out: &mut Vec<u8>,
    ) -> Sent {
        let start = out.len();
        let modes = self.modes;
        if self.synchronized {
            out.extend_from_slice(SYNC_BEGIN);
        }
        self.set_modes(Modes { drawing: true, ..modes }, out);
        let picture = out.len();
        let features = if self.portable { Features::default() } else { self.abilities().features };
        let is_whole = self.encoder.encode(grid, scroll, style, features, budget, out);
        let length = out.len() - picture;
        self.set_modes(modes, out);
        if length == 0 {
            out.truncate(start);
            return Sent { bytes: start..start, weight: 0, is_whole };
        }
        if self.synchronized {
            out.extend_from_slice(SYNC_END);
        }
        let weight = weigh(&out[start..]);
        self.pacer.after_frame(weight, now, out);
        // Both modes are on only while the player is at the controls of a running game.
        if modes.drawing && modes.reports {
            self.pacer.mark_frame(now, out);
        }
        Sent { bytes: picture..picture + length, weight, is_whole }
    }
}
