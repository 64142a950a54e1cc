//! Users' text, on its way to a terminal.

/// Keeps text from a file or a name from driving the terminal that it is printed on.
pub fn printable(text: &str) -> String {
    text.replace(|mark: char| mark.is_control() && mark != '\n', "?")
}
