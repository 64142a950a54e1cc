//! Which names a public server takes, and which count as the same.
//!
//! Real names hold all sorts of rude words by chance, as Hardik and Pooja do. So a name is judged
//! by its whole words, and only a few unmistakable ones are looked for inside others.

use super::Name;
use rustrict::{Censor, Type};
use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

/// Names that would pass for the server's own.
const RESERVED: [&str; 11] = [
    "root",
    "mod",
    "moderator",
    "host",
    "server",
    "system",
    "staff",
    "sysop",
    "operator",
    "halfblock",
    "bot",
];
/// A word that starts or ends with this is reserved too.
const ADMIN: &str = "admin";

/// These are refused even inside a longer word.
const UNMISTAKABLE: [&str; 27] = [
    "asshole", "arsehole", "bastard", "bitch", "blowjob", "bollock", "bullshit", "cocksuck",
    "cunt", "dickhead", "dildo", "faggot", "fuck", "handjob", "hitler", "jizz", "nigga", "nigger",
    "penis", "pussy", "butthole", "clitoris", "neonazi", "shithead", "slut", "vagina", "whore",
];

/// These are refused as whole words, though the word list does not have them.
const RUDE_WORDS: [&str; 5] = ["goatse", "jigaboo", "jiggaboo", "negro", "porno"];
/// The word list calls these rude, but they are syllables of many Chinese, Korean and Vietnamese names.
const SYLLABLES_OF_NAMES: [&str; 10] =
    ["bich", "bum", "dong", "fok", "hoe", "kok", "kum", "nga", "phuc", "suk"];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("that name is reserved")]
    Reserved,
    #[error("that name is not available here, unless the host allows it")]
    Filtered,
    #[error("the name {0} is taken")]
    Taken(String),
}

/// Replaces each letter of another script by the Latin one that it looks like, if any. ASCII stays
/// as it is, because a terminal's font tells `I` from `l`.
fn as_latin(text: &str) -> String {
    let mut latin = String::new();
    for character in text.nfkd() {
        if character.is_ascii() {
            latin.push(character);
        } else {
            // Unicode's table spells every letter that looks like an m as rn.
            latin += &String::from_iter(skeleton(&character.to_string())).replace("rn", "m");
        }
    }
    latin
}

/// Two names that share one of these differ only in letter case, or in letters that look the same.
/// There are two because a capital can look like a Latin one where its small letter does not.
pub(super) fn comparison_keys(name: &str) -> [String; 2] {
    [as_latin(&name.to_lowercase()).to_lowercase(), as_latin(name).to_lowercase()]
}

/// Whether one name could pass for the other.
pub fn look_alike(one: &str, other: &str) -> bool {
    let other_keys = comparison_keys(other);
    comparison_keys(one).iter().any(|key| other_keys.contains(key))
}

fn digit_as_letter(character: char) -> char {
    match character {
        '0' => 'o',
        '1' => 'i',
        '3' => 'e',
        '4' => 'a',
        '5' => 's',
        '7' => 't',
        other => other,
    }
}

/// All of `name` as one word in lower case, with its digits read as letters.
fn as_one_word(name: &str) -> String {
    as_latin(name)
        .to_lowercase()
        .replace(['-', '_', '.'], "")
        .chars()
        .map(digit_as_letter)
        .collect()
}

/// The words that `name` can be read as, in lower case. They end at digits, at punctuation, and
/// before a capital that follows a small letter.
fn words_of(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut follows_small_letter = false;
    for character in as_latin(name).chars() {
        if follows_small_letter && character.is_uppercase() {
            spaced.push('_');
        }
        follows_small_letter = character.is_lowercase();
        spaced.extend(character.to_lowercase());
    }
    let mut words = vec![
        as_one_word(name),
        as_one_word(name.trim_end_matches(|last: char| last.is_ascii_digit())),
    ];
    for part in spaced.split(['-', '_', '.']) {
        words.push(as_one_word(part));
        words.extend(part.split(|character: char| character.is_ascii_digit()).map(String::from));
    }
    words.retain(|word| !word.is_empty());
    words
}

/// Whether all of `word` is rude, as it is or without an ending.
fn is_rude_word(word: &str) -> bool {
    let stems = ["", "s", "er", "ers", "ing", "ty", "head", "face"]
        .into_iter()
        .filter_map(|ending| word.strip_suffix(ending));
    let mut stems = stems.filter(|stem| stem.len() >= 3 && !SYLLABLES_OF_NAMES.contains(stem));
    stems.any(|stem| RUDE_WORDS.contains(&stem) || is_in_word_list(stem))
}

fn is_in_word_list(word: &str) -> bool {
    word.is_ascii()
        && Censor::from_str(word)
            .with_censor_threshold(Type::INAPPROPRIATE)
            .with_censor_first_character_threshold(Type::ANY)
            .all(|character| character == '*')
}

pub fn is_obscene(name: &str) -> bool {
    let whole = as_one_word(name);
    UNMISTAKABLE.iter().any(|word| whole.contains(word))
        || words_of(name).iter().any(|word| is_rude_word(word))
}

pub fn check_name(name: &Name) -> Result<(), NameError> {
    let whole = as_one_word(name.as_str());
    let passes_for_admin = |word: &String| word.starts_with(ADMIN) || word.ends_with(ADMIN);
    if whole.is_empty()
        || RESERVED.contains(&whole.as_str())
        || words_of(name.as_str()).iter().any(passes_for_admin)
    {
        Err(NameError::Reserved)
    } else if is_obscene(name.as_str()) {
        Err(NameError::Filtered)
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn checked(name: &str) -> Result<(), NameError> {
        check_name(&Name::new(name))
    }

    #[test]
    fn case_and_letters_that_look_the_same_make_no_new_name() {
        let pairs = [
            ("ann", "ANN"),
            ("ann", "\u{430}nn"),
            ("Bob", "\u{412}ob"),
            ("ian", "\u{406}an"),
            ("tom", "ｔｏｍ"),
        ];
        for (one, other) in pairs {
            assert!(look_alike(one, other), "{one} and {other}");
        }
    }

    #[test]
    fn names_that_a_terminal_shows_differently_are_different() {
        let pairs = [
            ("Ian", "Lan"),
            ("Clara", "Ciara"),
            ("tom", "torn"),
            ("Rene", "René"),
            ("ann", "ann2"),
        ];
        for (one, other) in pairs {
            assert!(!look_alike(one, other), "{one} and {other}");
        }
    }

    #[test]
    fn reserved_and_obscene_names_are_refused() {
        for name in ["Admin", "\u{430}dm1n", "the_admin", "admin2", "r00t", "..."] {
            assert_eq!(checked(name), Err(NameError::Reserved), "{name}");
        }
        for name in
            ["fuck", "FuCk3r", "sh1t", "f.u.c.k", "BigCock", "xXbitchXx", "shit99", "wanker"]
        {
            assert_eq!(checked(name), Err(NameError::Filtered), "{name}");
        }
    }

    #[test]
    fn real_names_that_hold_a_rude_or_reserved_word_are_taken() {
        let names = [
            "Pooja",
            "DongHyun",
            "Phuc",
            "Hardik",
            "Phuong",
            "Ignazio",
            "anna1969",
            "Padmini",
            "Cassandra",
            "Yoshitaka",
            "Anallese",
            "robot",
            "player69",
        ];
        for name in names {
            assert_eq!(checked(name), Ok(()), "{name}");
        }
    }
}
