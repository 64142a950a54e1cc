//! The table of the rival snakes that end the worlds, and the mirrors that one of them lives in.

use super::board::{Board, Heading};
use crate::games::snake::tuning::Steps;
use crate::machine::{Point, Size, table};

pub struct RivalSpec {
    /// In lower case, as a level's `rival` key and `[palette skins]` name it.
    pub name: &'static str,
    /// In capitals, for the HUD.
    pub label: &'static str,
    /// How often it has to be outwitted.
    pub wounds: u32,
    /// The length that it arrives with. The twin has the player's.
    pub length: usize,
    /// How fast it roams before its first wound, as a percentage of the player's speed.
    pub pace: u32,
    /// It does not rear up for this long after it arrives or strikes.
    pub attack_delay: Steps,
    /// For the help, in at most 60 characters.
    pub goal: &'static str,
    /// Shown when it first arrives.
    pub lesson: &'static str,
}

table! {
    /// `rules/tactics.rs` has the code of each, but for the twin's in `rules/twin.rs`.
    pub enum RivalKind: RivalSpec {
        Glutton => RivalSpec {
            name: "glutton",
            label: "GLUTTON",
            wounds: 4,
            length: 9,
            pace: 70,
            attack_delay: 16,
            goal: "Lay your body across the Glutton's lunge, four times",
            lesson: "The Glutton lunges blindly at fruit. Lay your body across its line.",
        },
        Rattler => RivalSpec {
            name: "rattler",
            label: "RATTLER",
            wounds: 5,
            length: 14,
            pace: 85,
            attack_delay: 0,
            goal: "Dash at the Rattler's golden tail, five times",
            lesson: "Only a dash is quick enough to bite the Rattler's golden tail.",
        },
        Twin => RivalSpec {
            name: "twin",
            label: "TWIN",
            wounds: 9,
            length: 4,
            pace: 100,
            attack_delay: 0,
            goal: "Steer your reflection into three holes in a row, three times",
            lesson: "The Twin mirrors every move you make. Steer it into the hole.",
        },
        Cobra => RivalSpec {
            name: "cobra",
            label: "COBRA",
            wounds: 5,
            length: 12,
            pace: 65,
            attack_delay: 8,
            goal: "Lure the Cobra into a boulder and bite its head, five times",
            lesson: "The Cobra strikes along its line. Dodge, and let it hit a boulder.",
        },
    }
}

/// How the twin copies the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mirror {
    LeftRight,
    UpDown,
    /// Both at once.
    HalfTurn,
}

impl Mirror {
    /// In the order that the twin uses them.
    pub const ALL: [Self; 3] = [Self::LeftRight, Self::UpDown, Self::HalfTurn];

    pub fn square(self, at: Point, board: Size) -> Point {
        let across = if self == Self::UpDown { at.x } else { board.w - 1 - at.x };
        let down = if self == Self::LeftRight { at.y } else { board.h - 1 - at.y };
        Point::new(across, down)
    }

    pub fn heading(self, way: Heading) -> Heading {
        let is_across = matches!(way, Heading::Left | Heading::Right);
        let is_kept = self == if is_across { Self::UpDown } else { Self::LeftRight };
        if is_kept { way } else { way.opposite() }
    }

    /// Whether a snake can get from one square to the other without meeting its reflection.
    pub fn is_same_side(self, one: Point, other: Point, board: Size) -> bool {
        let side = |at: Point| self.square(at, board).cmp(&at);
        self == Self::HalfTurn || side(one) == side(other)
    }

    /// A square from which a step leads somewhere else in a mirror than it does on `board`.
    pub fn first_asymmetry(board: &Board) -> Option<Point> {
        let size = board.size();
        let is_true = |mirror: Self, at: Point, way: Heading| {
            let reflected = board.next(at, way).map(|to| mirror.square(to, size));
            reflected == board.next(mirror.square(at, size), mirror.heading(way))
        };
        size.points().filter(|&at| board.is_floor(at)).find(|&at| {
            !Self::ALL
                .iter()
                .all(|&mirror| Heading::ALL.iter().all(|&way| is_true(mirror, at, way)))
        })
    }
}
