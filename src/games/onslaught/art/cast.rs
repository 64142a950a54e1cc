//! The heroes and monsters. Only right-facing frames are stored: their mirrors are built when a
//! level starts, for the kinds that are in it.

use super::super::level::{BossKind, Kind, Side};
use super::bosses::BOSSES;
use super::inks::{DANGER, ENERGY, strip};
use crate::machine::{Color, Point, Seat, Size, Sprite};

/// The hero's frames, in the order in which they are drawn below.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Stand,
    Stride,
    Pass,
    Leap,
    Fall,
    Cheer,
}

/// `G` is the seat's colour, and `g` its shade.
const HERO: &str = "
    ..GGG... ..GGG... ..GGG... ..GGG... ..GGG... s.GGG..s
    .GGGGGG. .GGGGGG. .GGGGGG. .GGGGGG. .GGGGGG. GGGGGGGG
    .Usks... .Usks... .Usks... .Usks... sUsks... G.ksks.G
    ..ssss.. ..ssss.. ..ssss.. ..ssss.. G.ssss.. .gssssg.
    .gGG666w .gGG666w .gGG666w gGGG666w .GGG666w ..GGGG..
    .gGGs4.. gGGGs4.. .gGGs4.. .gGGs4.. ..GGs4.. ..GGGG..
    ..g.g... wgg.gg.. ..ggg... wgg.gww. .gg.gg.. ..g..g..
    ..wwww.. w....ww. ...ww... w....... .w...w.. .ww..ww.";
/// What each seat wears in place of the hero's top two rows, so that shape tells them apart too.
const HATS: &str = "
    ........ .w...w.. ........ ..GGG...
    ........ .G...G.. ...ww... ..GGG...
    ..GGG... .GG.GG.. ...GG... ..www...
    .GGGGGG. .GGGGG.. GGGGGGGG .GGGGG..";
const SHADES: [Color; 4] =
    [Color::cube(0, 3, 1), Color::cube(4, 0, 3), Color::cube(0, 1, 4), Color::cube(4, 2, 0)];

const MOUSE: &str = "
    66..66.. ........
    6p..p6.. 66..66..
    .6666... 6p66p6..
    .66k666p .66k666p
    r.6666.. r.6666..
    rRRRRRRY rRRRRRRY
    r54rr54r r45rr45r
    .45..45. .54..54.";

const GHOST: &str = "
    ..wwww.. ..wwww..
    .wwwwww. .wwwwww.
    Iwwkwwkw Iwwkwwkw
    Iwwkwwkw Iwwkwwkw
    Iwwwwwww Iwwwwwww
    Iwwwkkw. .Iwwwkww
    IIwwwww. IIwwwww.
    I.Iw.w.. .I.Iw.w.";

/// The last two frames are the chase.
const DALEK: &str = "
    ..666... ..666... ..RRR... ..www...
    .666655y .666655o .RRRR55r .RRRR55w
    .4k4k... .k4k4... .XkXk... .kXkX...
    .BBBB..6 .BBBB..6 .RRRR..6 .RRRR..6
    .bbbb666 .bbbb666 .rrrr666 .rrrr666
    bybyby.6 bbybyb.6 rYrYrY.6 rrYrYr.6
    bbbbbb.. bbbbbb.. rrrrrr.. rrrrrr..
    bybybyb. bbybybb. rYrYrYr. rrYrYrr.";

const JELLYFISH: &str = "
    ...CC... ........
    ..CwCC.. ..CCCC..
    .CCCCCC. .CwCCCC.
    .CkCCkC. CCkCCkCC
    .cccccc. cccccccc
    ..V..V.. .V.VV.V.
    ..V..V.. V..VV..V
    ...VV... V......V";

const CATERPILLAR: &str = "
    ..r..r.. ........
    ..hhhh.. ..r..r..
    .hYhkhh. .hhhhhh.
    hhhhhw.. hYhhkhhh
    hhhh.... hhhhhhhh
    Ehhhhw.. Ehhhkkkk
    .EEhhhh. .EEhhhh.
    ..r..r.. .r....r.";

/// Sitting, crouching and leaping.
const FLEA: &str = "
    .....s.s ........ .ooo.s.s
    .ooo..s. ........ oYooo.s.
    oYoooww. .ooo.s.s oooooww.
    ooooowk. oYoooww. .UUoowk.
    UUoooooo ooooowk. ..UUUooo
    .UUUUU.s sUUooooo .s..s...
    s..s.s.. s.sUUs.s s..s....
    .s.s..s. .s.s.s.. s..s....";

/// Two frames of the head, then two of a segment.
const WORM: &str = "
    .pp. .pp. .PP. .pp.
    ppkp ppkp PRRP pssp
    pppp ppr. PRRP pppp
    .Pp. .ppp .PP. .PP.";

/// Two frames of walking, then the dodge and the guard.
const IMP: &str = "
    ..w...w. ..w...w. v.w...w. ..w...w.
    ..VVVVV. ..VVVVV. v.VVVVV. ..VVVVV.
    ..VYVYV. ..VYVYV. vvVYVYVv v.VrVrVv
    v.VVVVV. ..VVVVV. .vVVkVV. vvVVVVVv
    v..Vww.. v..Vww.. ..vVVV.. vvvwkwvv
    .vvVVVV. vvvVVVV. ..vvvv.. .v.VVV.v
    ..vvvv.. ..vvvv.. ...v.v.. ..vvvvv.
    .vv..vv. ...vv... ........ ..v...v.";

/// Its claw is in front.
const CRAB: &str = "
    .w.w.66w .w.w....
    .k.k66.. .k.k.66w
    .r.r66.. .r.r666w
    rRRR666w rRRR666w
    RRRRr66. RRRRr66.
    rRRRRr.. rRRRRr..
    .rrrrr.. .rrrrr..
    r.r.r.r. .r.r.r..";

/// Two frames of shuffling, then the throw.
const SNOWMAN: &str = "
    ..bbb... ..bbb... ww.bbb..
    .bbbbb.. .bbbbb.. wwbbbbb.
    ..wkw... ..wkw... u..wkw..
    ..wwwooo ..wwwooo u..wwooo
    .rrrrr.. rrrrrr.. .urrrrr.
    wrwwkww. .wwwkww. .wwwkww.
    wwwwwww. wwwwwww. wwwwwww.
    .BwwkB.. ..BwkwB. .BwwkwB.";

/// Two frames of flapping, then the stare and the swoop.
const BAT: &str = "
    c......c ........ R..B.B.R ........
    cc.B.Bcc ...B.B.. RR.BBBRR RRR.....
    cccBBBcc ...BBB.. RRRrBrRR .RRR.B.B
    .ccYBYc. .ccYBYc. RRRBBBRR ..RRRBBB
    ..cBBB.. cccBBBcc R.RwkwRR .RRRBrBr
    ...w.w.. cc.w.wcc R..BBB.R RRR.BBBB
    ........ c......c ........ .....w.w
    ........ ........ ........ ........";

/// Each kind's frames, how many there are, and its colour.
const MONSTERS: [(&str, usize, Color); Kind::NAMED.len()] = [
    (MOUSE, 2, DANGER),
    (GHOST, 2, Color::WHITE),
    (DALEK, 4, Color::cube(1, 3, 5)),
    (JELLYFISH, 2, ENERGY),
    (CATERPILLAR, 2, Color::cube(4, 5, 0)),
    (FLEA, 3, Color::cube(5, 2, 0)),
    (WORM, 4, Color::cube(5, 3, 3)),
    (IMP, 4, Color::cube(4, 2, 5)),
    (CRAB, 2, Color::cube(5, 2, 2)),
    (SNOWMAN, 3, Color::cube(4, 5, 5)),
    (BAT, 4, Color::cube(0, 4, 5)),
];

/// The colour of a kind's explosion, and of the number on its generator.
pub fn color_of(kind: Kind) -> Color {
    MONSTERS[kind as usize].2
}

pub fn color_of_boss(kind: BossKind) -> Color {
    BOSSES[kind as usize].1
}

fn wearing(hat: &Sprite, pose: &Sprite) -> Sprite {
    let (taller, Size { w, h }) = (hat.size().h - 2, pose.size());
    Sprite::from_fn(Size::new(w, h + taller), |at| {
        // Raised hands show beside the hat.
        let covered = at.y < hat.size().h && (1..w - 1).contains(&at.x);
        hat.get(at).or(pose.get(at - Point::new(0, taller)).filter(|_| !covered))
    })
}

/// One figure's frames, both ways round.
#[derive(Debug, Default)]
pub struct Frames {
    pub right: Vec<Sprite>,
    /// Empty for a figure that faces no direction.
    pub left: Vec<Sprite>,
}

impl Frames {
    fn mirrored(right: Vec<Sprite>) -> Self {
        Self { left: right.iter().map(Sprite::mirrored).collect(), right }
    }

    pub fn get(&self, frame: usize, facing: Side) -> &Sprite {
        self.left.get(frame).filter(|_| facing == Side::Left).unwrap_or(&self.right[frame])
    }
}

#[derive(Debug)]
pub struct Cast {
    heroes: Vec<Frames>,
    monsters: [Frames; Kind::NAMED.len()],
    bosses: [Frames; BOSSES.len()],
}

impl Cast {
    pub fn new(
        seats: usize,
        kinds: impl Iterator<Item = Kind>,
        bosses: impl IntoIterator<Item = BossKind>,
    ) -> Self {
        let hero = |seat: Seat| {
            let suit = [('G', seat.color()), ('g', SHADES[seat.index() % SHADES.len()])];
            let hat = &strip(HATS, SHADES.len(), &suit)[seat.index() % SHADES.len()];
            let poses = strip(HERO, Pose::Cheer as usize + 1, &suit);
            Frames::mirrored(poses.iter().map(|pose| wearing(hat, pose)).collect())
        };
        let mut cast = Self {
            heroes: Seat::all(seats).map(hero).collect(),
            monsters: Default::default(),
            bosses: Default::default(),
        };
        for kind in kinds {
            let (art, count, _) = MONSTERS[kind as usize];
            let right = strip(art, count, &[]);
            cast.monsters[kind as usize] = match kind {
                Kind::Jellyfish => Frames { right, left: Vec::new() },
                _ => Frames::mirrored(right),
            };
        }
        for boss in bosses {
            cast.bosses[boss as usize] = Frames::mirrored(strip(BOSSES[boss as usize].0, 3, &[]));
        }
        cast
    }

    pub fn hero(&self, seat: Seat, pose: Pose, facing: Side) -> &Sprite {
        self.heroes[seat.index()].get(pose as usize, facing)
    }

    pub fn boss(&self, kind: BossKind) -> &Frames {
        &self.bosses[kind as usize]
    }

    pub fn monster(&self, kind: Kind) -> &Frames {
        &self.monsters[kind as usize]
    }
}
