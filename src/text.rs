//! Text measured in a terminal's columns, where a character may take two of them or none.

use std::borrow::Cow;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Whether `text` has nothing but ASCII and the symbols of the console's own, each of which is
/// one column. That is much quicker to find out than its clusters are.
pub fn is_simple(text: &str) -> bool {
    text.chars().all(
        |character| matches!(character, ' '..='~' | '←'..='↓' | '─'..='▟' | '►' | '◄' | '♥' | '♦'),
    )
}

pub fn width(text: &str) -> usize {
    if is_simple(text) { text.chars().count() } else { text.width() }
}

/// As much of the start of `text` as fits in `columns`. No letter is parted from its accents.
pub fn truncate(text: &str, columns: usize) -> &str {
    let mut used = 0;
    for (start, cluster) in text.grapheme_indices(true) {
        used += width(cluster);
        if used > columns {
            return &text[..start];
        }
    }
    text
}

/// `text` as it best fits in `columns`. Whole clauses or columns of a table are left off its end.
/// If too little would remain, it is cut after a word, and dots show that it has been.
pub fn shortened(text: &str, columns: usize) -> Cow<'_, str> {
    const SEPARATORS: [&str; 4] = [", ", "; ", ". ", "  "];
    const DOTS: &str = "..";
    if width(text.trim_end()) <= columns {
        return truncate(text, columns).into();
    }
    let ends = SEPARATORS.iter().flat_map(|separator| text.match_indices(separator));
    let starts = ends.map(|(end, _)| text[..end].trim_end());
    let longest = starts.filter(|start| width(start) <= columns).max_by_key(|start| start.len());
    if let Some(start) = longest.filter(|start| width(start) > columns / 5) {
        return start.into();
    }
    let start = truncate(text, columns.saturating_sub(DOTS.len()));
    let words = match start.rsplit_once(' ') {
        Some((words, _)) if !text[start.len()..].starts_with(' ') => words,
        _ => start,
    };
    let kept = if width(words) > columns / 3 { words } else { start }.trim_end();
    // A letter or two would say nothing.
    if width(kept) < 3 { "".into() } else { format!("{kept}{DOTS}").into() }
}

/// As much of the end of `text` as fits in `columns`.
pub fn truncate_start(text: &str, columns: usize) -> &str {
    let mut used = 0;
    for (start, cluster) in text.grapheme_indices(true).rev() {
        used += width(cluster);
        if used > columns {
            return &text[start + cluster.len()..];
        }
    }
    text
}

/// All of `text` but its last letter, and that letter with its accents.
pub fn split_last(text: &str) -> (&str, &str) {
    text.split_at(text.grapheme_indices(true).next_back().map_or(0, |(start, _)| start))
}

pub fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// A name for a file that follows `name`: its letters and digits in lower case, with a hyphen
/// between words. It is empty if `name` has neither.
pub fn slug(name: &str) -> String {
    // At four bytes each, this many are well within what any file system allows.
    const MOST_CHARACTERS: usize = 40;
    let name = name.replace(['\'', '’'], "").to_lowercase();
    let words = name.split(|character: char| !character.is_alphanumeric());
    let joined = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
    String::from_iter(joined.chars().take(MOST_CHARACTERS)).trim_end_matches('-').into()
}

/// `text`, followed by enough spaces to fill `columns`.
pub fn padded(text: &str, columns: usize) -> impl std::fmt::Display {
    std::fmt::from_fn(move |f| write!(f, "{text}{:1$}", "", columns.saturating_sub(width(text))))
}

/// Keeps text from a file or a name from driving the terminal that it is printed on.
pub fn printable(text: &str) -> String {
    text.replace(|character: char| character.is_control() && character != '\n', "?")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slug_is_never_a_path() {
        assert_eq!(slug(" Ada's Two  Ponds! "), "adas-two-ponds");
        assert_eq!(slug("../../Café/.x"), "café-x");
        assert_eq!(slug("..."), "");
    }

    #[test]
    fn what_is_shortened_never_passes_for_another_number() {
        assert_eq!(shortened("the pilot, in 10:00", 19), "the pilot, in 10:00");
        assert_eq!(shortened("the pilot, in 10:00", 15), "the pilot");
        assert_eq!(shortened("ada   2027-01-04", 12), "ada");
        assert_eq!(shortened("your best is 1250", 16), "your best is..");
        assert_eq!(shortened("Join  ada and bob in their own den", 24), "Join  ada and bob in..");
        assert_eq!(shortened("迷路の庭の迷路", 9), "迷路の..");
        assert_eq!(shortened("1250", 3), "");
    }

    #[test]
    fn wide_letters_and_accents_are_cut_and_padded_by_their_columns() {
        assert_eq!(truncate("迷路の庭", 5), "迷路");
        assert_eq!(truncate("Cafe\u{301}s", 4), "Cafe\u{301}");
        assert_eq!(truncate_start("迷路の庭", 5), "の庭");
        assert_eq!(padded("美咲", 6).to_string(), "美咲  ");
    }
}
