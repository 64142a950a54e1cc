//! What the player's own environment says about the terminal.

use super::{FineGlyphs, Style, TerminalName};
use crate::machine::{Colors, Look};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Environment {
    /// A guess, until the terminal has been measured.
    pub style: Style,
    /// It is known to erase in the background colour.
    pub erases_in_color: bool,
    /// By `TERM`, for a terminal that does not name itself.
    pub terminal: TerminalName,
    /// The best glyphs of the view that the command line asks for, which is taken as the player's
    /// word that the terminal draws it.
    pub requested_glyphs: Option<FineGlyphs>,
}

/// How `TERM` starts on terminals that have always had 24-bit colour.
const TRUE_COLOR_TERMS: [&str; 9] = [
    "alacritty",
    "contour",
    "foot",
    "ghostty",
    "rio",
    "st-",
    "wezterm",
    "xterm-ghostty",
    "xterm-kitty",
];

impl Environment {
    /// The variables that [`Self::read`] asks for.
    pub const VARIABLES: [&str; 6] =
        ["TERM", "COLORTERM", "NO_COLOR", "LC_ALL", "LC_CTYPE", "LANG"];

    pub fn read(variable: impl Fn(&str) -> Option<String>) -> Self {
        let [term, rich, no_color, all, ctype, lang] =
            Self::VARIABLES.map(|name| variable(name).filter(|value| !value.is_empty()));
        let term = term.unwrap_or_default();
        let is = |families: &[&str]| families.iter().any(|family| term.starts_with(family));
        let colors = if no_color.is_some() || is(&["vt1", "vt2", "dumb"]) || term.ends_with("-mono")
        {
            Colors::Mono
        } else if rich.is_some() || term.contains("256") {
            Colors::Full
        } else if is(&["linux", "ansi", "cons"]) || term.ends_with("color") {
            Colors::Sixteen
        } else {
            // Plain `xterm` and `screen` are what xterm and tmux call themselves by default.
            Colors::Full
        };
        let true_color = matches!(rich.as_deref(), Some("truecolor" | "24bit"))
            || term.contains("-direct")
            || is(&TRUE_COLOR_TERMS);
        let locale = all.or(ctype).or(lang).map(|locale| locale.to_lowercase().replace('-', ""));
        let utf8 = locale.is_none_or(|locale| locale.contains("utf8"));
        let look = if utf8 { Look::Blocks } else { Look::Ascii };
        let dim_paper = is(&["linux", "ansi", "cons"]) || term.ends_with("-color");
        Self {
            style: Style { look, colors, true_color, dim_paper, ..Style::default() },
            terminal: TerminalName::read(term.split(['(', ' ']).next().unwrap_or_default()),
            requested_glyphs: None,
            erases_in_color: is(&["xterm", "tmux", "alacritty", "foot", "wezterm", "linux"]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(variables: &[(&str, &str)]) -> (Look, Colors, bool) {
        let find =
            |name: &str| variables.iter().find(|each| each.0 == name).map(|each| each.1.into());
        let Environment { style, erases_in_color, .. } = Environment::read(find);
        (style.look, style.colors, erases_in_color)
    }

    #[test]
    fn term_locale_and_no_color_choose_the_style() {
        assert_eq!(read(&[("TERM", "xterm-256color")]), (Look::Blocks, Colors::Full, true));
        assert_eq!(read(&[("TERM", "screen"), ("LANG", "C")]), (Look::Ascii, Colors::Full, false));
        assert_eq!(
            read(&[("TERM", "linux"), ("LANG", "C.utf8")]),
            (Look::Blocks, Colors::Sixteen, true)
        );
        assert_eq!(read(&[("NO_COLOR", "1"), ("COLORTERM", "truecolor")]).1, Colors::Mono);
        assert_eq!(read(&[("NO_COLOR", "")]).1, Colors::Full);
    }

    #[test]
    fn true_colour_is_declared_by_colorterm_or_by_a_term_that_always_has_it() {
        let declares = |variable: &str, value: &str| {
            Environment::read(|name| (name == variable).then(|| value.into())).style.true_color
        };
        assert!(declares("COLORTERM", "truecolor") && declares("TERM", "xterm-direct"));
        assert!(declares("TERM", "xterm-kitty"));
        assert!(!declares("COLORTERM", "rxvt-xpm") && !declares("TERM", "xterm-256color"));
    }
}
