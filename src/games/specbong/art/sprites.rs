//! The sprites. Those that face a way are drawn facing right, and mirrored when a stage starts.

use crate::machine::{Color, Seat, Sprite};

pub const SNOW: Color = Color::WHITE;
pub const SNOW_SHADE: Color = Color::cube(3, 4, 5);
pub const ICE: Color = Color::cube(2, 5, 5);
pub const ICE_SHADE: Color = Color::cube(0, 3, 5);
pub const GOLD: Color = Color::cube(5, 5, 1);
pub const RED: Color = Color::cube(5, 0, 0);
pub const WOOD: Color = Color::cube(4, 3, 1);

const INKS: [(char, Color); 15] = [
    ('w', SNOW),
    ('l', SNOW_SHADE),
    ('m', Color::cube(2, 3, 5)),
    ('i', ICE),
    ('j', ICE_SHADE),
    ('y', GOLD),
    ('r', RED),
    ('t', WOOD),
    ('o', Color::cube(5, 3, 0)),
    ('s', Color::cube(5, 4, 2)),
    ('k', Color::BLACK),
    ('p', Color::cube(2, 2, 4)),
    ('v', Color::cube(4, 1, 5)),
    ('g', Color::grey(14)),
    ('u', Color::cube(1, 2, 5)),
];

#[derive(Clone, Copy)]
pub enum Pose {
    Stand,
    Stride,
    Pass,
    Jump,
    Land,
    Climb,
    Flat,
    Cheer,
}

/// In the order of [`Pose`]. `c` is the seat's colour, `d` its shade and `f` the scarf.
const CLIMBER: &str = "
    .wccc...  .wccc...  .wccc...  w.ccc...  ........  ...ww.s.  ........  ...ww...
    ..cccc..  ..cccc..  ..cccc..  .ccccc..  .wccc...  ..cccc.c  ........  s.cccc.s
    ..ssks..  ..ssks..  ..ssks..  ..ssks.s  ..cccc..  ..dddd.c  ........  c.ksks.c
    ..ssss..  f.ssss..  ..ssss..  ffssss.c  ..ssks..  ..ffffc.  ........  c.ssss.c
    .fffff..  .fffff..  ffffff..  ..ffffc.  .fffff..  .ccfcc..  .......o  .cffffc.
    ..cdcc..  .scccds.  ..ccdc..  .scccc..  .cccccs.  s.cccc..  .csks..o  ..cccc..
    ..cscc..  ..cccc..  ..ccsc..  occ.ccoo  .occcco.  ..cc.oo.  ccsssfcc  ..cccc..
    ..oo.oo.  .oo..oo.  ...ooo..  o.......  .oo..oo.  ..oo....  wcsssfcc  .oo..oo.";

const BALL: &str = "
    .wwww.  .wwww.  .wwww.  .wwww.
    wwmmww  wwwwww  wwwwww  wwwwww
    wwwwww  wwwwmw  wwwwww  wmwwww
    wwwwww  wwwwmw  wwwwww  wmwwww
    wwwwww  wwwwww  wwmmww  wwwwww
    .wwww.  .wwww.  .wwww.  .wwww.";

#[derive(Clone, Copy)]
pub enum YetiPose {
    Idle,
    Stamping,
    Lifting,
    Throwing,
    Beaten,
}

/// In the order of [`YetiPose`].
const YETI: &str = "
    ..y......y..  ..y......y..  uu.y....y.uu  ...y......y.  ............
    ..ywwwwwwy..  ..ywwwwwwy..  ww.wwwwww.ww  ...ywwwwwwy.  ............
    ..wuuuuuuw..  ..wuuuuuuw..  wwwuuuuuuwww  ...wwuuuuuw.  ............
    ..wukuukuw..  ..wukuukuwuu  wwwukuukuwww  ...wwukuukw.  .yy......yy.
    .wwuuuuuuww.  .wwuuuuuuwww  .wwuuuuuuww.  ..wwwuuuuuw.  ..wwwwwwww..
    wwwuwkkwuwww  wwwuwrrwuwww  .wwuwrrwuww.  .wwwwuwrrww.  ..wuuuuuuw..
    wwlwuuuuwlww  wwlwurruwlw.  ..wwurruww..  .wwwwwuuuww.  .wwkkuukkww.
    wwlwwwwwwlww  wwlwwwwwwl..  ..lwwwwwwl..  .lwwwllwwwww  wwwiuuuuiwww
    uulwwwwwwluu  uulwwwwwwl..  ..lwwwwwwl..  .lwwwwwlwwuu  wwlwukkuwlww
    ..lwwwwwwl..  ..lwwwwwwww.  ..lwwwwwwl..  .lwwwwwwl.uu  uulwwwwwwluu
    ..www..www..  ..www...uuu.  ..www..www..  .www..www...  .wwwwwwwwww.
    .uuuu..uuuu.  .uuuu.......  .uuuu..uuuu.  uuuu..uuuu..  uuulllllluuu";

const PENGUIN: &str = "
    ..pppp..  ..pppp..
    .pwppwp.  .pwppwp.
    .pkwwkp.  .pkwwkp.
    .pwoowp.  ppwoowpp
    ppwwwwpp  .pwwwwp.
    ppwwwwpp  .pwwwwp.
    .pwwwwp.  .pwwwwp.
    .oo..oo.  .oo..oo.";

const HEART: &str = "
    rr.rr
    rrrrr
    .rrr.
    ..r..";

const GIFT: &str = "
    .y.y.
    vvyvv
    yyyyy
    vvyvv
    vvyvv";

/// Raised, and brought down.
const MALLET: &str = "
    yrrrry  ..yyyy
    yrrrry  ..rrrr
    yrrrry  ttrrrr
    ..tt..  ttrrrr
    ..tt..  ..rrrr
    ..tt..  ..yyyy";

/// Dark, and lit.
const LANTERN: &str = "
    ..g..  ..r..
    ggggg  rrrrr
    gpppg  oyyyo
    gpppg  oywyo
    .ggg.  .rrr.
    ..g..  ..t..
    ..g..  ..t..
    .ggg.  .ttt.";

const ICICLE: &str = "
    iwiijj
    .wiij.
    .wiij.
    ..wi..
    ..wi..
    ..w...";

/// Cuts sprites that are written side by side, with some `more` inks.
fn strip<const N: usize>(art: &str, more: &[(char, Color)]) -> [Sprite; N] {
    let inks = [&INKS, more].concat();
    std::array::from_fn(|frame| {
        let rows: Vec<&str> = art.split_whitespace().skip(frame).step_by(N).collect();
        Sprite::parse(&rows.join(" "), &inks)
    })
}

/// A sprite that faces either way.
pub struct Sided([Sprite; 2]);

impl Sided {
    fn new(right: Sprite) -> Self {
        Self([right.mirrored(), right])
    }

    pub fn facing(&self, side: i32) -> &Sprite {
        &self.0[usize::from(side > 0)]
    }
}

pub struct Art {
    /// By seat and pose.
    pub climbers: Vec<[Sided; 8]>,
    pub ball: [Sprite; 4],
    pub yeti: [Sided; 5],
    pub penguin: [Sprite; 2],
    pub mallet: [Sided; 2],
    pub lantern: [Sprite; 2],
    pub heart: Sprite,
    pub gift: Sprite,
    pub icicle: Sprite,
}

impl Art {
    pub fn new(seats: usize) -> Self {
        let climber = |seat: Seat| {
            let (shade, scarf) = [
                (Color::cube(0, 3, 0), RED),
                (Color::cube(4, 0, 3), ICE),
                (ICE_SHADE, GOLD),
                (Color::cube(4, 2, 0), RED),
            ][seat.index() % 4];
            strip(CLIMBER, &[('c', seat.color()), ('d', shade), ('f', scarf)])
        };
        Self {
            climbers: Seat::all(seats).map(|seat| climber(seat).map(Sided::new)).collect(),
            ball: strip(BALL, &[]),
            yeti: strip(YETI, &[]).map(Sided::new),
            penguin: strip(PENGUIN, &[]),
            mallet: strip(MALLET, &[]).map(Sided::new),
            lantern: strip(LANTERN, &[]),
            heart: Sprite::parse(HEART, &INKS),
            gift: Sprite::parse(GIFT, &INKS),
            icicle: Sprite::parse(ICICLE, &INKS),
        }
    }
}
