//! Macros that declare a list together with what is known about each entry, so that the two cannot
//! disagree.

/// Declares an enum whose every variant is followed by its spec: a struct that has a `name`.
///
/// The enum gets `spec()`, `COUNT`, and the lists `ALL`, `SPECS` and `NAMES`, and converts into its
/// place as a `usize`. Add new variants at the end, because that number is part of the rules' digest.
///
/// ```
/// pub struct MonsterSpec {
///     name: &'static str,
///     health: u32,
/// }
///
/// halfblock::machine::table! {
///     pub enum Monster: MonsterSpec {
///         Bat => MonsterSpec { name: "bat", health: 1 },
///         Ogre => MonsterSpec { name: "ogre", health: 9 },
///     }
/// }
///
/// assert_eq!(Monster::Ogre.spec().health, 9);
/// assert_eq!(Monster::NAMES, ["bat", "ogre"]);
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __table {
    (
        $(#[$attribute:meta])*
        pub enum $kind:ident: $spec:ty { $($variant:ident => $row:expr,)+ }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $kind {
            $($variant,)+
        }

        #[allow(dead_code, reason = "few tables need all of these")]
        impl $kind {
            pub const COUNT: usize = [$(Self::$variant),+].len();
            /// In the order of the table, so `ALL[kind as usize]` is `kind`.
            pub const ALL: [Self; Self::COUNT] = [$(Self::$variant),+];
            pub const SPECS: &'static [$spec] = &[$($row),+];
            pub const NAMES: [&'static str; Self::COUNT] = [$(Self::$variant.spec().name),+];

            /// Its row of the table.
            pub const fn spec(self) -> &'static $spec {
                &Self::SPECS[self as usize]
            }
        }

        impl From<$kind> for usize {
            fn from(kind: $kind) -> Self {
                kind as Self
            }
        }
    };
}

/// Declares `TUNES`, as [`tunes!`](super::tunes) gives them from an asset file, and the enum
/// `TuneName`, whose `index()` is a tune's place among them.
#[doc(hidden)]
#[macro_export]
macro_rules! __tune_table {
    ($path:literal: $($variant:ident => $section:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum TuneName {
            $($variant,)+
        }

        impl TuneName {
            /// Its place in [`TUNES`].
            pub const fn index(self) -> usize {
                self as usize
            }
        }

        pub const TUNES: &[$crate::machine::Tune] = $crate::machine::tunes!($path: $($section),+);
    };
}

#[doc(inline)]
pub use {__table as table, __tune_table as tune_table};
