//! One terminal from the first byte to the last: its modes, its answers and its frames.

use super::encoder::weigh;
use super::modes::{ENTER, LEAVE, Modes, PROBE, TRIAL};
use super::pacer::Pacer;
use super::ruler::{Misfit, Ruler};
use super::{
    Budget, Encoder, Environment, Features, Grid, Input, Parser, Reply, Scroll, Style, TerminalName,
};
use crate::machine::{Colors, Look};
use crate::time::Time;
use std::ops::Range;

const SYNC_BEGIN: &[u8] = b"\x1b[?2026h";
const SYNC_END: &[u8] = b"\x1b[?2026l";
/// How GNU screen and tmux name their model.
const SCREEN: u32 = b'S' as u32;
const TMUX: u32 = b'T' as u32;
/// The model and the version that macOS's Terminal.app gives.
const TERMINAL_APP: (u32, u32) = (1, 95);

/// What is at the other end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peer {
    Local,
    Remote,
    /// A file, which is sent pictures alone.
    Recording,
}

/// What the terminal has been found to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abilities {
    /// The best that it can be trusted with.
    pub style: Style,
    pub misfit: Option<Misfit>,
    pub terminal: TerminalName,
    /// It is known to draw octants.
    pub octants: bool,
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
    ruler: Ruler,
    modes: Modes,
    /// The pictures are also recorded, for playing on a terminal that nobody has probed.
    portable: bool,
    synchronized: bool,
    model: Option<(u32, u32)>,
    focused: bool,
}

impl Wire {
    pub fn new(peer: Peer, environment: &Environment, portable: bool) -> Self {
        Self {
            peer,
            environment: environment.clone(),
            parser: Parser::new(Time::from_millis(if peer == Peer::Local { 50 } else { 100 })),
            encoder: Encoder::default(),
            pacer: if peer == Peer::Local { Pacer::local() } else { Pacer::default() },
            ruler: Ruler::default(),
            modes: Modes::default(),
            portable,
            synchronized: false,
            model: None,
            focused: true,
        }
    }

    pub fn abilities(&self) -> Abilities {
        let (guess, misfit) = (self.environment.style, self.ruler.misfit());
        let Environment { terminal, octants, .. } = self.environment;
        let look = match self.ruler.utf8 {
            _ if misfit.is_some() => Look::Ascii,
            Some(_) if terminal.draws_octants() && guess.colors == Colors::Full => Look::Fine,
            Some(_) => Look::Blocks,
            None => guess.look,
        };
        // screen does not erase in colour, whatever TERM says inside it.
        let erase = self.environment.erases_in_color && !matches!(self.model, Some((SCREEN, _)));
        Abilities {
            style: Style { look, ascii_text: self.ruler.wide_symbols, ..guess },
            misfit,
            terminal,
            octants: octants || terminal.draws_octants(),
            releases: self.parser.releases(),
            synchronized: self.synchronized,
            multiplexed: matches!(self.model, Some((SCREEN | TMUX, _))),
            features: Features {
                repeat: self.ruler.repeats,
                erase,
                lower_halves: self.model == Some(TERMINAL_APP),
            },
            round_trip: self.pacer.round_trip(),
        }
    }

    /// Takes the screen and sends the probes. Nothing waits for their answers.
    pub fn enter(&mut self, now: Time, out: &mut Vec<u8>) {
        self.repaint();
        self.modes = Modes::default();
        if self.peer != Peer::Recording {
            [ENTER, TRIAL, PROBE].into_iter().for_each(|bytes| out.extend_from_slice(bytes));
            self.pacer.ask(now, out);
        }
    }

    /// Call before each frame that may have glyphs beyond ASCII. Each is measured once.
    pub fn measure_glyphs(&mut self, now: Time, out: &mut Vec<u8>) {
        let likely = self.environment.style.look != Look::Ascii;
        if self.peer != Peer::Recording && self.ruler.measure(likely, out) {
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
        // A shared `ssh` passes frames on before its tty is raw, which it is by the first reply.
        let is_remote = self.peer == Peer::Remote;
        let drawn_by = |it: Abilities| {
            let is_raw = !is_remote || it.round_trip.is_some();
            (it.style, it.misfit, Features { repeat: false, ..it.features }, is_raw)
        };
        let before = drawn_by(self.abilities());
        self.parser.feed(bytes, now, inputs);
        inputs.retain(|input| {
            match *input {
                Input::Reply(Reply::Status) => self.pacer.answered(now),
                Input::Reply(Reply::Attributes) => self.pacer.barrier_answered(),
                Input::Reply(Reply::Column(column)) => self.ruler.answer(column),
                Input::Reply(Reply::Synchronized(has)) => self.synchronized = has,
                Input::Reply(Reply::Model(model, version)) => self.model = Some((model, version)),
                Input::Reply(Reply::Name(name)) => self.environment.terminal = name,
                // Some terminals say again that they have no focus whenever reports are turned on.
                Input::Focus(has) => return std::mem::replace(&mut self.focused, has) != has,
                Input::Key(_) => self.focused = true,
                Input::Mouse(..) | Input::Link(_) => {}
            }
            !matches!(input, Input::Reply(_))
        });
        before != drawn_by(self.abilities())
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
        if self.peer != Peer::Recording && self.modes.change(modes, out) {
            self.encoder.forget_pen();
        }
    }

    /// Says how late the host itself may be in reading a reply.
    pub fn allow(&mut self, slack: Time) {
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
        grid: &Grid,
        scroll: Scroll,
        style: Style,
        budget: Budget,
        now: Time,
        out: &mut Vec<u8>,
    ) -> Sent {
        let (start, modes) = (out.len(), self.modes);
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
        Sent { bytes: picture..picture + length, weight, is_whole }
    }
}
