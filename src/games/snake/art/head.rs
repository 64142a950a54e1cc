//! The snakes' colours, and their heads at every size of square.

use super::palette::{SQUARES, ramp};
use crate::games::snake::level::Heading;
use crate::machine::{Color, Seat, Sprite};
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skin {
    /// From the shaded side to the lit one.
    pub scales: [Color; 4],
    pub marking: Color,
    pub face: Color,
}

impl Skin {
    pub const FLASH: Self =
        Self { scales: [Color::WHITE; 4], marking: Color::WHITE, face: Color::WHITE };
    pub const BEATEN: Self = Self {
        scales: [Color::grey(8), Color::grey(11), Color::grey(14), Color::grey(17)],
        marking: Color::grey(20),
        face: Color::grey(20),
    };

    pub const fn of(seat: Seat) -> Self {
        let [shade, dim, plain, marking, face] = ramp(match seat.index() % 4 {
            0 => [[0, 2, 0], [0, 3, 0], [0, 4, 1], [4, 5, 1], [3, 5, 1]],
            1 => [[2, 0, 2], [3, 0, 2], [4, 1, 3], [5, 4, 5], [5, 3, 5]],
            2 => [[0, 1, 3], [0, 2, 4], [0, 3, 5], [4, 5, 5], [2, 5, 5]],
            _ => [[2, 1, 0], [3, 2, 0], [4, 3, 0], [5, 5, 3], [5, 5, 1]],
        });
        Self { scales: [shade, dim, plain, seat.color()], marking, face }
    }

    /// What an ink of [`head`] looks like in this skin.
    pub fn tint(self, ink: Color) -> Color {
        match ink {
            FACE => self.face,
            CHEEK => self.scales[3],
            RIM => self.scales[2],
            other => other,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Calm,
    /// Its tongue is out.
    Tasting,
    /// Its jaws are open for fruit.
    Gaping,
    /// Its eyes are shut.
    Wincing,
}

/// Stand-ins for the colours of a skin, which [`Skin::tint`] replaces.
const FACE: Color = Color(1);
const CHEEK: Color = Color(2);
const RIM: Color = Color(3);

/// For each side of square, facing right and centred on the square. `w` and `p` are an eye, `b` a
/// pupil that shows against the floor, `n` a nostril, `m` the mouth and `t` the tongue.
const HEADS: [&str; 7] = [
    "..hwb...
     ..hhhmtt
     ..hhhm..
     ..hwb...",
    "..www....
     ..wpwhh..
     ..chhmmtt
     ..wpwhh..
     ..www....",
    "...www......
     ..cwpwhc....
     ..chhhhmm..t
     ..chhhhmmtt.
     ..cwpwhc...t
     ...www......",
    "....www......
     ..rwwpwcc....
     ..ccwwhhmm..t
     ..chhhhmmmtt.
     ..ccwwhhmm..t
     ..rwwpwcc....
     ....www......",
    ".....www........
     ....wwppw.......
     ...cwwppwcc.....
     ...cchhhhmmm...t
     ...cchhhhmmmttt.
     ...cwwppwcc....t
     ....wwppw.......
     .....www........",
    "......www..........
     .....wwppw.........
     ....cwwppwccc......
     ....cchwwhhnmm....t
     ....chhhhhmmmmtttt.
     ....cchwwhhnmm....t
     ....cwwppwccc......
     .....wwppw.........
     ......www..........",
    ".......www..........
     ......wwwww.........
     .....cwwppwccc......
     .....cwwppwhnhc....t
     .....chhhhhmmmmtttt.
     .....chhhhhmmmm....t
     .....cwwppwhnhc.....
     .....cwwppwccc......
     ......wwwww.........
     .......www..........",
];

impl Face {
    const ALL: [Self; 4] = [Self::Calm, Self::Tasting, Self::Gaping, Self::Wincing];

    fn sprite(self, art: &str) -> Sprite {
        let open = |color| if self == Self::Wincing { RIM } else { color };
        let inks = [
            ('h', FACE),
            ('c', CHEEK),
            ('r', RIM),
            ('n', RIM),
            ('w', open(Color::WHITE)),
            ('p', if self == Self::Wincing { FACE } else { Color::cube(0, 0, 1) }),
            ('b', open(Color::cube(0, 1, 4))),
            ('m', if self == Self::Gaping { Color::cube(4, 0, 1) } else { FACE }),
            ('t', Color::cube(5, 0, 1)),
        ];
        Sprite::parse(&art.replace('t', if self == Self::Tasting { "t" } else { "." }), &inks)
    }
}

/// By square, face and heading.
pub(super) static SPRITES: LazyLock<[[[Sprite; 4]; 4]; HEADS.len()]> = LazyLock::new(|| {
    let turned =
        |right: &Sprite, way| (0..way as usize).fold(right.clone(), |each, _| each.turned());
    HEADS.map(|art| {
        Face::ALL
            .map(|face| face.sprite(art))
            .map(|right| Heading::ALL.map(|way: Heading| turned(&right, way)))
    })
});

/// A head for squares of `square` pixels, to be drawn through [`Skin::tint`].
pub fn head(square: i32, face: Face, heading: Heading) -> &'static Sprite {
    &SPRITES[(square - SQUARES.start()) as usize][face as usize][heading as usize]
}
