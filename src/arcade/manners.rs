//! Which names a public server takes, and which count as the same.

use super::Name;
use rustrict::CensorStr;
use unicode_security::skeleton;

/// Names that would pass for the server's own. Any with the first in it does too.
const RESERVED: [&str; 12] = [
    "admin",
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

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Objection {
    #[error("that name is reserved")]
    Reserved,
    #[error("that name is not fit for a public place")]
    Obscene,
    #[error("the name {0} is taken")]
    Taken(String),
}

/// What names have in common that differ only in letter case, look-alike letters or punctuation.
pub fn likeness(name: &str) -> String {
    let lower = String::from_iter(skeleton(&name.to_lowercase())).to_lowercase();
    // A capital I looks like l, and has become i by now.
    lower.replace('i', "l").replace(['-', '_', '.'], "")
}

pub fn is_obscene(text: &str) -> bool {
    text.is_inappropriate()
}

pub fn vet(name: &Name) -> Result<(), Objection> {
    let like = likeness(name.as_str());
    if RESERVED.iter().any(|it| like == likeness(it))
        || like.contains(&likeness(RESERVED[0]))
        || like.is_empty()
    {
        return Err(Objection::Reserved);
    }
    if is_obscene(name.as_str()) { Err(Objection::Obscene) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_look_alike_letters_make_no_new_name() {
        for (one, other) in [
            ("ann", "ANN"),
            ("ann", "\u{430}nn"),
            ("Bill", "BiII"),
            ("bob", "B0b"),
            ("tom", "torn"),
            ("al", "a.1"),
        ] {
            assert_eq!(likeness(one), likeness(other));
        }
        assert_ne!(likeness("ann"), likeness("ann2"));
    }

    #[test]
    fn reserved_and_obscene_names_are_refused_and_plain_ones_are_not() {
        let vetted = |name| vet(&Name::new(name));
        assert!(
            ["Admin", "\u{430}dm1n", "the_admin", "r00t", "..."]
                .map(vetted)
                .iter()
                .all(|it| *it == Err(Objection::Reserved))
        );
        assert!(
            ["fuck", "FuCk3r", "sh1t"].map(vetted).iter().all(|it| *it == Err(Objection::Obscene))
        );
        assert!(
            ["ann", "Cassandra", "zoë", "robot", "player12", "guest"]
                .map(vetted)
                .iter()
                .all(Result::is_ok)
        );
    }
}
