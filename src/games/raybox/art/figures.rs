//! Figures: what stands, hovers or flies in the maze, and the weapon in hand.

use super::palette::{
    BLOOD, BONE, COBALT, CYAN, FIRE_GLOW, FLAME, FROST, GOLD, GREEN_GLOW, ICE_GLOW, IRON,
    LAMP_GLOW, LEAF, LIME, MOSS, PINK, PINK_GLOW, Paint, RED_GLOW, RUST, SAND, STONE, VIOLET,
    WELL_LIT, WOOD, YELLOW_GLOW,
};
use super::sheet::{Bitmap, Sheet};
use super::sheets;
use crate::games::raybox::level::{Fixed, ItemKind, MonsterKind, Weapon};
use crate::machine::{Color, Seat};
use std::sync::LazyLock;

pub struct Picture {
    pub sheet: Sheet,
    /// In squares.
    pub height: Fixed,
    /// Above the floor, in squares.
    pub lift: Fixed,
    pub paint: Paint,
    /// The marks of its sketches that glow.
    pub glowing: &'static str,
}

/// The frames of a monster's or a player's sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    LeftFoot,
    RightFoot,
    Attacking,
    Hurt,
    Dying,
    Dead,
}

/// Each line has a sheet, its height and lift in hundredths of a square, its paint, and the marks
/// that glow.
macro_rules! shapes {
    ($($shape:ident: $sheet:ident, $height:literal, $lift:literal, $paint:expr, $glowing:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Shape { $($shape,)* }

        /// Parsed once, before anything is drawn.
        pub static PICTURES: LazyLock<Vec<Picture>> = LazyLock::new(|| vec![$(Picture {
            sheet: Sheet::parse(sheets::$sheet),
            height: Fixed::percent($height),
            lift: Fixed::percent($lift),
            paint: $paint,
            glowing: $glowing,
        },)*]);
    };
}

shapes! {
    Crab: CRAB, 68, 0, Paint::new(&FLAME, &BONE, &STONE, FIRE_GLOW), "o";
    Eye: EYE, 80, 14, Paint::new(&VIOLET, &PINK, &BONE, RED_GLOW), "@";
    Golem: GOLEM, 102, 0, Paint::new(&MOSS, &LIME, &STONE, FIRE_GLOW), "o()";
    Bat: BAT, 66, 26, Paint::new(&VIOLET, &PINK, &BONE, YELLOW_GLOW), "ov";
    Knight: KNIGHT, 98, 0, Paint::new(&FROST, &BLOOD, &GOLD, RED_GLOW), "o+";
    Puffball: PUFFBALL, 68, 0, Paint::new(&LIME, &BONE, &STONE, YELLOW_GLOW), "o";
    Turret: TURRET, 80, 0, Paint::new(&STONE, &RUST, &STONE, RED_GLOW), "o@";
    Wraith: WRAITH, 94, 8, Paint::new(&FROST, &STONE, &STONE, GREEN_GLOW), "oO";
    Warden: WARDEN, 130, 2, Paint::new(&BLOOD, &BONE, &GOLD, FIRE_GLOW), "@";
    Queen: QUEEN, 126, 6, Paint::new(&VIOLET, &GOLD, &FROST, RED_GLOW), "@";
    Overmind: OVERMIND, 140, 0, Paint::new(&PINK, &STONE, &IRON, ICE_GLOW), "@o";
    Ranger: RANGER, 82, 0, Paint::new(&LIME, &IRON, &STONE, GREEN_GLOW), "=";
    Key: KEY, 32, 26, Paint::new(&GOLD, &GOLD, &GOLD, YELLOW_GLOW), "";
    Gem: GEM, 28, 14, Paint::new(&CYAN, &CYAN, &CYAN, ICE_GLOW), "";
    Crown: CROWN, 32, 12, Paint::new(&GOLD, &COBALT, &GOLD, RED_GLOW), "o";
    Medkit: MEDKIT, 32, 0, Paint::new(&STONE, &STONE, &STONE, GREEN_GLOW), "+";
    Overdrive: OVERDRIVE, 40, 16, Paint::new(&GOLD, &GOLD, &GOLD, YELLOW_GLOW), "";
    Scattergun: SCATTERGUN, 26, 20, Paint::new(&STONE, &RUST, &STONE, FIRE_GLOW), "=";
    Lance: LANCE, 28, 20, Paint::new(&STONE, &IRON, &STONE, ICE_GLOW), "o";
    Launcher: LAUNCHER, 32, 18, Paint::new(&MOSS, &IRON, &GOLD, RED_GLOW), "O";
    Shells: SHELLS, 22, 0, Paint::new(&BLOOD, &GOLD, &STONE, FIRE_GLOW), "i";
    Cells: CELLS, 26, 0, Paint::new(&COBALT, &IRON, &STONE, ICE_GLOW), "z";
    Rockets: ROCKETS, 32, 0, Paint::new(&STONE, &MOSS, &STONE, RED_GLOW), "^";
    Barrel: BARREL, 54, 0, Paint::new(&BLOOD, &IRON, &STONE, YELLOW_GLOW), "!";
    Pillar: PILLAR, 125, 0, Paint::new(&STONE, &STONE, &STONE, FIRE_GLOW), "";
    Brazier: BRAZIER, 74, 0, Paint::new(&STONE, &GOLD, &STONE, FIRE_GLOW), "*()";
    Lamp: LAMP, 24, 101, Paint::new(&IRON, &IRON, &IRON, LAMP_GLOW), "*";
    Statue: STATUE, 110, 0, Paint::new(&BONE, &STONE, &GOLD, FIRE_GLOW), "";
    Tree: TREE, 145, 0, Paint::new(&LEAF, &WOOD, &STONE, PINK_GLOW), "%";
    Mushroom: MUSHROOM, 84, 0, Paint::new(&VIOLET, &BONE, &STONE, ICE_GLOW), "o";
    Tank: TANK, 110, 0, Paint::new(&STONE, &PINK, &STONE, GREEN_GLOW), "o";
    Teleport: TELEPORT, 84, 4, Paint::new(&CYAN, &CYAN, &CYAN, ICE_GLOW), "O";
    Fireball: FIREBALL, 30, 27, Paint::new(&FLAME, &FLAME, &FLAME, FIRE_GLOW), "@";
    Bolt: BOLT, 12, 32, Paint::new(&LIME, &LIME, &LIME, GREEN_GLOW), "";
    Burst: BURST, 100, 0, Paint::new(&IRON, &IRON, &IRON, FIRE_GLOW), "*@";
    Shield: SHIELD, 100, 0, Paint::new(&CYAN, &CYAN, &CYAN, ICE_GLOW), "";
    HeldBlaster: HELD_BLASTER, 0, 0, Paint::new(&STONE, &IRON, &SAND, GREEN_GLOW), "o";
    HeldScattergun: HELD_SCATTERGUN, 0, 0, Paint::new(&STONE, &RUST, &SAND, GREEN_GLOW), "o";
    HeldLance: HELD_LANCE, 0, 0, Paint::new(&STONE, &IRON, &SAND, ICE_GLOW), "o*";
    HeldLauncher: HELD_LAUNCHER, 0, 0, Paint::new(&MOSS, &IRON, &SAND, RED_GLOW), "Oo";
}

impl Shape {
    pub const fn of_monster(kind: MonsterKind) -> Self {
        use Shape::*;
        [Crab, Eye, Golem, Bat, Knight, Puffball, Turret, Wraith, Warden, Queen, Overmind]
            [kind as usize]
    }

    pub const fn of_item(kind: ItemKind) -> Self {
        use Shape::*;
        match kind {
            ItemKind::Key(_) => Key,
            ItemKind::Gem => Gem,
            ItemKind::Crown => Crown,
            ItemKind::Medkit => Medkit,
            ItemKind::Overdrive => Overdrive,
            ItemKind::Weapon(weapon) => [Overdrive, Scattergun, Lance, Launcher][weapon as usize],
            ItemKind::Ammo(weapon) => [Overdrive, Shells, Cells, Rockets][weapon as usize],
        }
    }

    pub const fn held(weapon: Weapon) -> Self {
        [Self::HeldBlaster, Self::HeldScattergun, Self::HeldLance, Self::HeldLauncher]
            [weapon as usize]
    }

    /// Whether it is a monster or a player, whose sheet has every [`Stance`].
    pub const fn is_body(self) -> bool {
        self as u8 <= Self::Ranger as u8
    }

    /// Whether it is only there to be looked at.
    pub const fn is_scenery(self) -> bool {
        self as u8 >= Self::Pillar as u8 && self as u8 <= Self::Tank as u8
    }

    pub fn picture(self) -> &'static Picture {
        &PICTURES[self as usize]
    }

    /// For its sparks, and its mark on the map.
    pub fn color(self) -> Color {
        self.picture().paint.ramps[0].tone(WELL_LIT + 1)
    }
}

/// What tells the players apart without colour: each seat's crest, in pixels and in ASCII.
#[rustfmt::skip]
pub fn crest_of(seat: Seat) -> ([&'static str; 3], &'static str) {
    const ROWS: [[&str; 8]; 3] = [
        ["...#...", "#.....#", "#######", "#..#..#", ".#####.", "....###", "##...##", "...#..."],
        ["...#...", "##...##", "...#...", "#..#..#", ".#...#.", "...###.", "##...##", ".#####."],
        ["...#...", ".##.##.", "...#...", "#######", ".#####.", "..###..", "..#.#..", "...#..."],
    ];
    let index = seat.index() % 8;
    (ROWS.map(|row| row[index]), ["|", r"\ /", "-T-", "WWW", "(_)", "//", "o o", "+"][index])
}

/// The editor's icon for the tile `mark`, if it has one.
pub fn icon_of(mark: char) -> Option<&'static Bitmap> {
    static SHEET: LazyLock<Sheet> = LazyLock::new(|| Sheet::parse(sheets::ICONS));
    let shared = match mark {
        'B' | 'Y' => 'R',
        '[' | '{' => '(',
        '|' => '=',
        '\\' => '/',
        '2'..='9' => '1',
        _ => mark,
    };
    Some(SHEET.bitmap(sheets::ICONS_MARKS.find(shared)? as u32, SHEET.size().h))
}
