//! What each theme's floors and ladders are made of.

use super::backdrop::SKIES;
use super::inks::*;
use crate::games::specbong::level::{Surface, Theme};
use crate::machine::Color;

/// One column of a floor, from the top down.
pub type Slice = [Option<Color>; 5];

#[derive(Clone, Copy)]
pub struct Materials {
    theme: Theme,
    /// The top of a floor, its body and its underside.
    pub floor: [Color; 3],
    /// A ladder's rails and rungs, and a broken one's.
    pub ladder: [Color; 2],
    pub broken: Color,
    /// What lies under the lowest floor.
    pub ground: Color,
    /// What drifts through the air.
    pub flake: Color,
    /// The inside of ice.
    ice: Color,
    /// Each surface has one colour.
    flat: bool,
}

impl Materials {
    pub fn of(theme: Theme, sky: usize) -> Self {
        let [beam, shade] = SKIES[sky].beam;
        let (floor, ladder, broken, ground, flake) = match theme {
            Theme::Forest => {
                ([c(4, 5, 5), beam, shade], [WOOD; 2], c(3, 1, 1), c(3, 3, 5), c(3, 3, 5))
            }
            Theme::Mill => (
                [c(3, 4, 5), c(1, 2, 4), c(1, 1, 3)],
                [Color::grey(18), c(5, 4, 0)],
                c(3, 1, 0),
                Color::grey(6),
                c(5, 2, 0),
            ),
            Theme::Cave => (
                [c(4, 3, 5), c(3, 1, 4), c(2, 0, 3)],
                [Color::grey(19), c(4, 4, 3)],
                c(2, 1, 1),
                c(1, 0, 2),
                c(0, 3, 3),
            ),
            Theme::Peak => (
                [SNOW, c(4, 3, 2), c(3, 2, 1)],
                [c(5, 1, 1), c(5, 4, 2)],
                c(2, 1, 2),
                c(3, 3, 4),
                c(4, 3, 5),
            ),
        };
        Self { theme, floor, ladder, broken, ground, flake, ice: ICE_SHADE, flat: false }
    }

    /// For few colours. Hollow ice can be told from other floors with none at all.
    pub fn plain(self) -> Self {
        Self { floor: [Color::grey(19), self.floor[1], self.floor[2]], ice: Color::BLACK, ..self }
    }

    /// For the fine look, whose cells have room for one colour of a floor and one of the backdrop.
    pub fn flat(self) -> Self {
        let body = match self.theme {
            Theme::Forest => c(4, 2, 0),
            Theme::Mill => c(1, 3, 5),
            Theme::Cave | Theme::Peak => self.floor[1],
        };
        Self { floor: [body; 3], ladder: [self.ladder[0]; 2], flat: true, ..self }
    }

    /// The pixel column `x` of a floor. Pegs and thin ice come and go, so they are not here.
    pub fn slice(&self, surface: Surface, x: i32) -> Slice {
        let [top, body, under] = self.floor;
        let solid = |[a, b, c]: [Color; 3]| [Some(a), Some(b), Some(c), None, None];
        match (surface, self.theme) {
            (Surface::Gap | Surface::Thin(_) | Surface::Peg(_), _) => [None; 5],
            (Surface::Ice, _) if self.flat => {
                [Some(ICE), Some(ICE), (x % 6 < 4).then_some(ICE), None, None]
            }
            (Surface::Belt(_), _) if self.flat => solid([Color::grey(9); 3]),
            (Surface::Snow, Theme::Forest | Theme::Peak) if self.flat => {
                [Some(top), Some(top), (x % 8 > 0).then_some(top), None, None]
            }
            (Surface::Ice, _) if x % 12 < 2 => solid([SNOW, ICE, ICE_SHADE]),
            (Surface::Ice, _) => solid([ICE, self.ice, ICE_SHADE]),
            (Surface::Belt(_), _) => solid([Color::grey(16), Color::grey(5), Color::grey(9)]),
            // Logs, with snow spilling over them.
            (_, Theme::Forest) if x % 13 < 2 => solid([top, top, under]),
            // Girders, with holes in the web.
            (_, Theme::Mill) if x % 8 < 2 => [Some(top), None, Some(body), None, None],
            (_, Theme::Mill) => solid([top, under, body]),
            // Ledges of rock, ragged underneath.
            (_, Theme::Cave) => {
                let drip = [0, 0, 1, 2, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0][x as usize % 17];
                let ragged = |depth| (drip >= depth).then_some(under);
                [Some(top), Some(body), Some(under), ragged(1), ragged(2)]
            }
            // Dressed stone.
            (_, Theme::Peak) if x % 8 == 0 => solid([top, under, under]),
            (_, Theme::Peak) if x % 8 == 4 => solid([top, body, c(2, 1, 1)]),
            _ => solid(self.floor),
        }
    }
}
