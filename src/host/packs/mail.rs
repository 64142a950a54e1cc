//! Keeps a pack's file whole when a mail program wraps its long lines or quotes it in a reply.

use std::borrow::Cow;

/// Mail programs wrap at 72 characters or more, and a reply puts two before each line.
const LONGEST_LINE: usize = 70;
/// Starts a line that continues the one before. No row of tiles has a colon, and no key is `+`.
const CONTINUATION: &str = "+:";

/// `text` with each long line broken at its spaces, so that no mail program has to break it.
pub fn folded(text: &str) -> String {
    let mut folded = String::new();
    for line in text.lines() {
        let mut rest = line;
        let mut room = LONGEST_LINE;
        while let Some(space) = place_to_break(rest, room) {
            folded += &format!("{}\n{CONTINUATION} ", &rest[..space]);
            rest = &rest[space + 1..];
            room = LONGEST_LINE - CONTINUATION.len() - 1;
        }
        folded += rest;
        folded.push('\n');
    }
    folded
}

/// The offset of the last space within `room` characters of a longer `line`, or else of the first
/// after that. Only a space that stands alone will do, because joining puts exactly one back.
fn place_to_break(line: &str, room: usize) -> Option<usize> {
    let (limit, _) = line.char_indices().nth(room)?;
    let is_visible = |character: char| !character.is_whitespace();
    let stands_alone = |&space: &usize| {
        line[..space].ends_with(is_visible) && line[space + 1..].starts_with(is_visible)
    };
    let spaces = || line.match_indices(' ').map(|(space, _)| space).filter(stands_alone);
    spaces().take_while(|&space| space <= limit).last().or_else(|| spaces().next())
}

/// Undoes [`folded`]. Each continuation is left blank, so that all lines keep their numbers.
pub fn join_continuations(lines: &mut [String]) {
    let mut continued = None;
    for index in 0..lines.len() {
        let line = lines[index].trim();
        if let (Some(rest), Some(first)) = (line.strip_prefix(CONTINUATION), continued) {
            let rest = format!(" {}", rest.trim_start());
            lines[index].clear();
            let first: &mut String = &mut lines[first];
            first.truncate(first.trim_end().len());
            *first += &rest;
        } else if !line.is_empty() {
            continued = Some(index);
        }
    }
}

/// How many times a reply has quoted `line`, which must have no `>` of its own at its start.
pub fn quote_depth(line: &str) -> usize {
    let marks = line.chars().take_while(|&mark| mark == '>' || mark.is_whitespace());
    marks.filter(|&mark| mark == '>').count()
}

/// `line` with spaces for its first `depth` quotation marks. Any more of them are tiles.
pub fn unquoted(line: &str, depth: usize) -> Cow<'_, str> {
    match quote_depth(line).min(depth) {
        0 => line.into(),
        marks => line.replacen('>', " ", marks).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folded_line_is_short_where_it_can_be_and_is_joined_as_it_was() {
        let words = "hint: ".to_owned() + &"é two  spaces +: ".repeat(20) + "end";
        let unbroken = format!("; {} and more", "x".repeat(100));
        for (line, longest) in [(words, LONGEST_LINE), (unbroken, 103)] {
            let mut lines = Vec::from_iter(folded(&line).lines().map(|line| format!("{line} ")));
            assert!(lines.iter().all(|line| line.trim().chars().count() <= longest), "{lines:?}");
            join_continuations(&mut lines);
            assert_eq!(lines.concat(), line);
        }
    }

    #[test]
    fn unquoting_leaves_the_tiles_that_look_like_quotation_marks() {
        assert_eq!(unquoted("> >>>..#", 2), "   >>..#");
        assert_eq!(unquoted(">>..#", 0), ">>..#");
    }
}
