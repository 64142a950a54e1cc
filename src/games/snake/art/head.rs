//! The snakes' heads, for every size of square, face and heading.

use super::colors::Skin;
use super::files::{ASSETS, SQUARE_SIZES};
use crate::games::snake::level::Heading;
use crate::machine::{Color, Drawing, Grid, Look, Size, Sprite};
use std::sync::LazyLock;

/// Stand-ins for two colours of a skin, which [`Skin::tint`] replaces.
const FACE: Color = Color(1);
const RIM: Color = Color(2);

/// The size of square that the fine view has its own head for.
const FINE_SQUARE_SIZE: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Calm,
    /// Its tongue is right out, and shows its fork.
    Tasting,
    /// Its jaws are open for fruit.
    Gaping,
    /// Its eyes are shut.
    Wincing,
}

impl Face {
    const ALL: [Self; 4] = [Self::Calm, Self::Tasting, Self::Gaping, Self::Wincing];
}

impl Skin {
    /// What a colour of [`head`] looks like in this skin.
    pub fn tint(self, color: Color) -> Color {
        match color {
            FACE => self.scales[3],
            RIM => self.scales[1],
            other => other,
        }
    }
}

/// A head facing right, in the marks of `[palette head]`.
type Marks = Grid<Option<char>>;

/// One size of head, by face and then by heading.
type Poses = [[Sprite; Heading::ALL.len()]; Face::ALL.len()];

pub(super) struct Heads {
    /// For each size of square, from the smallest.
    by_size: Vec<Poses>,
    fine: Poses,
}

pub(super) static HEADS: LazyLock<Heads> = LazyLock::new(|| {
    let drawn = ASSETS.sheet("head").frames();
    let marks = |square_size: i32| match drawn.get(square_size as usize - 1) {
        Some(drawing) => marks_of(drawing),
        None => marks_from_shapes(square_size),
    };
    Heads {
        by_size: SQUARE_SIZES.map(|square_size| poses(&marks(square_size))).collect(),
        fine: poses(&marks_of(&ASSETS.sheet("fine-head").frames()[0])),
    }
});

/// A head that is centred on its square, to be drawn through [`Skin::tint`].
pub fn head(square_size: i32, look: Look, face: Face, heading: Heading) -> &'static Sprite {
    let heads = &*HEADS;
    let is_fine = square_size == FINE_SQUARE_SIZE && look == Look::Fine;
    let poses = if is_fine { &heads.fine } else { &heads.by_size[square_size as usize - 1] };
    &poses[face as usize][heading as usize]
}

fn marks_of(drawing: &Drawing) -> Marks {
    Grid::from_fn(drawing.size(), |at| drawing.mark(at))
}

fn marks_from_shapes(square_size: i32) -> Marks {
    let pixel = 1.0 / square_size as f32;
    Grid::from_fn(Size::new(5 * square_size, 3 * square_size), |at| {
        let ahead = (at.x as f32 + 0.5) * pixel - 2.5;
        let aside = ((at.y as f32 + 0.5) * pixel - 1.5).abs();
        mark_at(ahead, aside, pixel)
    })
}

/// The mark that is so many squares `ahead` of the middle of the head's square, and `aside` from
/// it.
fn mark_at(ahead: f32, aside: f32, pixel: f32) -> Option<char> {
    // Less than 1 inside the oval with this centre and these radii.
    let oval = |x: f32, y: f32, w: f32, h: f32| ((ahead - x) / w).hypot((aside - y) / h);
    let is_pupil = oval(-0.22, 0.5, 0.2, 0.18) <= 1.0;
    let is_eye = oval(-0.36, 0.52, 0.38, 0.3) <= 1.0;
    let skull = oval(-0.55, 0.0, 0.95, 0.98).min(oval(0.0, 0.0, 0.95, 0.62));
    let is_mouth = ahead > 0.35 && aside < (ahead - 0.3) * 0.6;
    let tongue_width = (0.55 * pixel).max(0.09);
    let fork_spread = (ahead - 1.65).max(0.0);
    if is_pupil {
        Some('p')
    } else if is_eye {
        Some('w')
    } else if skull < 1.0 && is_mouth {
        Some('m')
    } else if skull < 0.8 || (skull < 1.0 && ahead > -0.1) {
        Some('h')
    } else if skull < 1.0 {
        Some('r')
    } else if (0.0..1.4).contains(&ahead) && aside < tongue_width {
        Some('t')
    } else if (1.4..2.1).contains(&ahead) && (aside - fork_spread).abs() < tongue_width {
        Some('T')
    } else {
        None
    }
}

fn poses(marks: &Marks) -> Poses {
    Face::ALL.map(|face| {
        let right = paint(marks, face);
        Heading::ALL.map(|heading| match heading {
            Heading::Right => right.clone(),
            Heading::Down => right.turned(),
            Heading::Left => right.mirrored(),
            Heading::Up => right.mirrored().turned(),
        })
    })
}

fn paint(marks: &Marks, face: Face) -> Sprite {
    // The smallest eyes shut to a black line, and there is room on the others for a lid.
    let whites = marks.values().iter().filter(|&&mark| mark == Some('w')).count();
    let lid = if whites <= 2 { Color::BLACK } else { RIM };
    let palette = ASSETS.palette("head");
    Sprite::from_fn(marks.size(), |at| match (marks[at]?, face) {
        ('h', _) | ('m', Face::Calm | Face::Tasting | Face::Wincing) => Some(FACE),
        ('r', _) => Some(RIM),
        ('w', Face::Wincing) => Some(lid),
        ('t' | 'T', Face::Gaping | Face::Wincing) | ('T', Face::Calm) => None,
        (mark, _) => Some(palette.color(mark.encode_utf8(&mut [0; 4]))),
    })
}
