//! The macro that declares a list of kinds together with what is known about each.

/// Declares an enum whose every variant is followed by its row: a struct that has a `name`.
///
/// The enum gets `spec()`, which gives a variant's row, and the lists `ALL` and `NAMES`. A variant
/// cannot be left out of any of them. Add new variants at the end, because a variant's number is
/// part of the rules' digest.
macro_rules! table {
    (
        $(#[$attribute:meta])*
        pub enum $kind:ident: $spec:ty { $($variant:ident => $row:expr,)+ }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $kind {
            $($variant,)+
        }

        impl $kind {
            pub const ALL: &[Self] = &[$(Self::$variant,)+];
            pub const NAMES: &[&str] = &[$(Self::$variant.spec().name,)+];

            /// Its row of the table.
            pub const fn spec(self) -> &'static $spec {
                const ROWS: &[$spec] = &[$($row,)+];
                &ROWS[self as usize]
            }
        }
    };
}

pub(crate) use table;
