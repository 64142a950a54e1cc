//! What a terminal calls itself, and what follows from that. No query tells whether a glyph or a
//! colour will be drawn, so this is the only safe way to know.

use super::FineGlyphs;
use arrayvec::ArrayString;
use std::fmt;

type Version = [u32; 3];

/// The first versions that draw octants themselves, whatever the font.
const DRAW_OCTANTS: [(&str, Version); 4] = [
    ("kitty", [0, 40, 0]),
    // 1.20.0 has them too, but a fault with the older block characters.
    ("foot", [1, 20, 1]),
    ("ghostty", [1, 2, 0]),
    // GNOME Terminal and others. It gives 0.80.1 as one number.
    ("vte", [8001, 0, 0]),
];

/// Versions that are known to draw sextants themselves. Recent builds of Windows Terminal and
/// xterm.js do too, but their answers do not give their versions.
const DRAW_SEXTANTS: [(&str, Version); 8] = [
    ("kitty", [0, 19, 3]),
    ("foot", [1, 8, 0]),
    ("ghostty", [1, 0, 0]),
    ("vte", [FIRST_VTE_WITH_SEXTANTS, 0, 0]),
    ("wezterm", [20210814, 0, 0]),
    ("konsole", [22, 8, 0]),
    ("contour", [0, 3, 0]),
    ("iterm2", [3, 7, 0]),
];
const FIRST_VTE_WITH_SEXTANTS: u32 = 6200;
/// Alacritty gives the version of its library, which was 0.23 in Alacritty 0.13.2.
const FIRST_ALACRITTY_WITH_SEXTANTS: u32 = 2300;

/// The first versions that give a model by which they can be known.
const FIRST_VTE: u32 = 5400;
const FIRST_ALACRITTY: u32 = 1100;

/// How GNU screen and tmux number their model.
const SCREEN: u32 = b'S' as u32;
const TMUX: u32 = b'T' as u32;
const TERMINAL_APP: Model = Model { number: 1, version: 95 };
const MOSH: Model = Model { number: 1, version: 10 };
const WINDOWS_TERMINAL: Model = Model { number: 0, version: 10 };
const XTERM_JS: Model = Model { number: 0, version: 276 };
/// Konsole before 22.04, and its relatives.
const EARLY_KONSOLE: Model = Model { number: 0, version: 115 };
const KONSOLE: Model = Model { number: 1, version: 115 };

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TerminalName {
    /// In lower case, without its version.
    pub name: ArrayString<24>,
    version: Version,
}

/// A terminal's answer to `CSI > c`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Model {
    pub number: u32,
    pub version: u32,
}

/// What a player's answer about a terminal is remembered under. Many terminals share one `TERM`,
/// so one that does not name itself goes by its model too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TerminalId {
    pub name: TerminalName,
    pub model: Option<Model>,
}

/// All that is known of which terminal this is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Identity {
    /// By `TERM`.
    pub term: TerminalName,
    /// Its answer to XTVERSION.
    pub own_name: Option<TerminalName>,
    pub model: Option<Model>,
}

impl fmt::Display for TerminalId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.model {
            Some(Model { number, version }) => write!(f, "{} {number};{version}", self.name.name),
            None => f.write_str(&self.name.name),
        }
    }
}

impl TerminalName {
    /// Reads an answer to XTVERSION, such as `kitty(0.41.1)` or `ghostty 1.2.0`, or else `TERM`.
    pub fn read(text: &str) -> Self {
        let (name, version) = text.split_once(['(', ' ']).unwrap_or((text, ""));
        let mut terminal = Self::default();
        let numbers = version.split(|character: char| !character.is_ascii_digit());
        for (part, digits) in terminal.version.iter_mut().zip(numbers) {
            *part = digits.parse().unwrap_or(0);
        }
        for character in name.chars().filter(char::is_ascii_graphic).take(terminal.name.capacity())
        {
            terminal.name.push(character.to_ascii_lowercase());
        }
        terminal
    }

    fn is_among(&self, firsts: &[(&str, Version)]) -> bool {
        firsts.iter().any(|&(name, first)| self.name.as_str() == name && self.version >= first)
    }
}

impl Model {
    /// VTE gives its version as one number, such as 7006 for 0.70.6.
    fn is_vte_from(self, first: u32) -> bool {
        matches!(self.number, 61 | 65) && self.version >= first
    }

    /// Other terminals that are built on Alacritty's library give the same model.
    fn is_alacritty_from(self, first: u32) -> bool {
        self.number == 0 && self.version >= first
    }

    fn has_true_color(self) -> bool {
        [WINDOWS_TERMINAL, XTERM_JS, KONSOLE, EARLY_KONSOLE].contains(&self)
            || self.is_vte_from(FIRST_VTE)
            || self.is_alacritty_from(FIRST_ALACRITTY)
    }
}

impl Identity {
    pub fn name(&self) -> TerminalName {
        self.own_name.unwrap_or(self.term)
    }

    pub fn is_screen(&self) -> bool {
        self.model.is_some_and(|model| model.number == SCREEN)
    }

    /// Whether tmux or screen answers, and not the player's own terminal.
    pub fn is_multiplexer(&self) -> bool {
        self.model.is_some_and(|model| matches!(model.number, SCREEN | TMUX))
    }

    /// Whether the answers are the same whatever terminal shows the picture.
    fn hides_terminal(&self) -> bool {
        let is_mosh = self.model == Some(MOSH) && self.own_name.is_none();
        self.is_multiplexer() || is_mosh || self.name().name.as_str() == "zellij"
    }

    pub fn is_terminal_app(&self) -> bool {
        self.model == Some(TERMINAL_APP)
    }

    /// Whether it is known to fill what a shift or a scroll uncovers in the background colour, as
    /// xterm does. Konsole does not after a shift, and kitty does not after a scroll.
    pub fn fills_gaps_in_color(&self) -> bool {
        match (self.own_name, self.model) {
            (Some(name), _) => matches!(name.name.as_str(), "xterm" | "vte" | "foot" | "tmux"),
            (None, Some(model)) => {
                model.number == TMUX
                    || model.is_vte_from(FIRST_VTE)
                    || model.is_alacritty_from(FIRST_ALACRITTY)
            }
            (None, None) => false,
        }
    }

    /// What tells it from other terminals, unless they are hidden behind it.
    pub fn lasting_id(&self) -> Option<TerminalId> {
        let model = self.model.filter(|_| self.own_name.is_none());
        (!self.hides_terminal()).then_some(TerminalId { name: self.name(), model })
    }

    /// Whether it is known to draw `glyphs` itself.
    pub fn draws(&self, glyphs: FineGlyphs) -> bool {
        match (glyphs, self.own_name, self.model) {
            (FineGlyphs::Octants, Some(name), _) => name.is_among(&DRAW_OCTANTS),
            (FineGlyphs::Sextants, Some(name), _) => name.is_among(&DRAW_SEXTANTS),
            (FineGlyphs::Sextants, None, Some(model)) => {
                let is_alacritty = self.term.name.starts_with("alacritty");
                model == KONSOLE
                    || model.is_vte_from(FIRST_VTE_WITH_SEXTANTS)
                    || is_alacritty && model.is_alacritty_from(FIRST_ALACRITTY_WITH_SEXTANTS)
            }
            _ => false,
        }
    }

    /// Whether it has 24-bit colour. `is_declared` is what its environment says. A terminal that
    /// `is_recent`, by its answers to other queries, has it too.
    pub fn has_true_color(&self, is_declared: bool, is_recent: bool) -> bool {
        // screen takes the channels for attributes, such as blinking. Its TERM is tmux's too, and it
        // inherits COLORTERM from the terminal outside.
        let may_be_screen = self.model.is_none() && self.term.name.starts_with("screen");
        if self.is_screen() || may_be_screen {
            false
        } else if is_declared || self.hides_terminal() {
            // If the terminal outside has only 256 colours, tmux picks the nearest, which look
            // worse than the stand-ins.
            is_declared
        } else {
            is_recent || self.own_name.is_some() || self.model.is_some_and(Model::has_true_color)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named(name: &str) -> Identity {
        Identity { own_name: Some(TerminalName::read(name)), ..Identity::default() }
    }

    fn unnamed(term: &str, number: u32, version: u32) -> Identity {
        let model = Some(Model { number, version });
        Identity { term: TerminalName::read(term), own_name: None, model }
    }

    fn best_glyphs(identity: Identity) -> Option<FineGlyphs> {
        FineGlyphs::ALL.into_iter().find(|&glyphs| identity.draws(glyphs))
    }

    #[test]
    fn a_terminal_gets_the_best_glyphs_that_its_version_is_known_to_draw() {
        for name in ["kitty(0.40.0)", "foot(1.21.0-3-gabc)", "ghostty 1.3.1-arch2", "VTE(8203)"] {
            assert_eq!(best_glyphs(named(name)), Some(FineGlyphs::Octants), "{name}");
        }
        let with_sextants = [
            named("kitty(0.39.1)"),
            named("foot(1.9.9)"),
            named("VTE(7600)"),
            named("WezTerm 20240203-110809-5046fc22"),
            named("Konsole 25.08.3"),
            unnamed("xterm-256color", 65, 7006),
            unnamed("xterm-256color", 1, 115),
            unnamed("alacritty", 0, 2501),
        ];
        assert_eq!(with_sextants.map(best_glyphs), [Some(FineGlyphs::Sextants); 8]);
        let unknown = [
            named("kitty"),
            named("XTerm(390)"),
            named("tmux 3.5a"),
            named("WezTerm 20210314-114017"),
            unnamed("alacritty", 0, 1700),
            unnamed("xterm-256color", 0, 2501),
            unnamed("xterm-kitty", 1, 4000),
        ];
        assert_eq!(unknown.map(best_glyphs), [None; 7]);
    }

    #[test]
    fn gaps_are_left_to_the_terminal_only_where_it_is_known_to_fill_them() {
        let terminals = [
            named("XTerm(379)"),
            named("kitty(0.41.1)"),
            unnamed("xterm", 1, 115),
            Identity::default(),
        ];
        assert_eq!(
            terminals.map(|terminal| terminal.fills_gaps_in_color()),
            [true, false, false, false]
        );
    }

    #[test]
    fn true_colour_goes_by_a_terminals_answers_and_behind_a_multiplexer_by_its_environment() {
        let tmux =
            Identity { model: Some(Model { number: TMUX, version: 0 }), ..named("tmux 3.4") };
        let cases = [
            // Without COLORTERM, and with it.
            (named("XTerm(379)"), [true, true]),
            (unnamed("xterm-256color", 65, 7006), [true, true]),
            (unnamed("xterm-256color", 0, 10), [true, true]),
            (unnamed("xterm-256color", 1, 95), [false, true]),
            (unnamed("xterm-256color", 1, 10), [false, true]),
            (unnamed("rxvt-unicode-256color", 85, 95), [false, true]),
            (tmux, [false, true]),
            (unnamed("xterm-256color", SCREEN, 40900), [false, false]),
            (
                Identity { term: TerminalName::read("screen"), ..Identity::default() },
                [false, false],
            ),
            (Identity::default(), [false, true]),
        ];
        for (identity, expected) in cases {
            let found =
                [false, true].map(|is_declared| identity.has_true_color(is_declared, false));
            assert_eq!(found, expected, "{identity:?}");
        }
    }
}
