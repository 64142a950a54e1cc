//! The sprites. Those that face a way are drawn facing right, and mirrored.

use super::inks::*;
use crate::machine::{Color, Point, Seat, Size, Sprite};
use std::sync::LazyLock;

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

/// What each seat wears on its hat, so that racers differ in shape: nothing, ears, a point, a brim.
const HATS: &str = "
    ........  ..c..c..  ...c....  ........
    ........  ..c..c..  ...c....  ...cc...
    ........  ..c..c..  ...cc...  cccccccc";

/// A ball in light from the upper left, which stays put while the ball turns.
const BALL: &str = "
    .wwww.
    wwwwwl
    wwwwwl
    wwwwll
    lwwllm
    .llmm.";

/// The clods on a ball, in each eighth of a turn.
const CLODS: &str = "
    ..uu..  ......  ......  ......  ......  ......  ......  ......
    ..uu..  ...uu.  ......  .m....  ...m..  ....m.  ......  .uu...
    ......  ...uu.  .m..uu  ......  ......  ......  uu....  .uu...
    ......  ......  ....uu  ...uu.  ......  .uu...  uu..m.  ......
    ..m...  .m....  ......  ...uu.  ..uu..  .uu...  ......  ....m.
    ......  ......  ......  ......  ..uu..  ......  ......  ......";

const HAILSTONE: &str = "
    ..wi..  .w..i.
    .wwii.  wwwiii
    wwiiij  .wiij.
    iiiijj  .iijj.
    .iijj.  iijjjj
    ..jj..  .i..j.";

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

/// The same, for a boss.
const BOSS: &str = "
    .y............y.  .y............y.  uu.y........y.uu  ..y............y  ................
    .yy..wwwwww..yy.  .yy..wwwwww..yy.  uu.yywwwwwwyy.uu  ..yy..wwwwww..yy  ................
    ..yywwwwwwwwyy..  ..yywwwwwwwwyy..  ww..wwwwwwww..ww  ...yywwwwwwwwyy.  yy............yy
    ...wkkuuuukkw...  ...wkkuuuukkw.uu  ww.wkkuuuukkw.ww  ....wwkkuuuukk..  .yy..wwwwww..yy.
    ...wuykuukyuw...  ...wuykuukyuw.uu  wwwwuykuukyuwwww  ....wwuykuukyu..  ...wwwwwwwwww...
    ..wwuuuuuuuuww..  ..wwuuuuuuuuwwww  .wwwuuuuuuuuwww.  ...wwwuuuuuuuu..  ...wkukuukukw...
    .wwwukwkkwkuwww.  .wwwukwrrwkuwwww  .wwwukwrrwkuwww.  ..wwwwukwrrwku..  ..wwukuuuukuww..
    wwwwuukkkkuuwwww  wwwwuukrrkuuwww.  ..wwuukrrkuuww..  .wwwwwuukrrkuu..  .wwwkukuukukwww.
    wwlrrrrrrrrrrlww  wwlrrrrrrrrrrl..  ..lrrrrrrrrrrl..  rrrrrrrrrrrrwww.  wwwwuuukkuuuwwww
    wwlwwwwwwrrwwlww  wwlwwwwwwrrwwl..  ..lwwwwwwrrwwl..  r.lwwwwwllwwwwww  wwlrrrrrrrrrrlww
    uulwwwwwwrwwwluu  uulwwwwwwrwwwl..  ..lwwwwwwrwwwl..  ..lwwwwwwwllwwuu  uulwwwwwwrrwwluu
    uullwwwwwwwwlluu  uullwwwwwwwwwww.  ..llwwwwwwwwll..  ..llwwwwwwwwl.uu  uulwwwwwwwwwwluu
    ...wwwl..lwww...  ...wwwl....uuuu.  ...wwwl..lwww...  ..wwwl...lwww...  .uuwwwwwwwwwwuu.
    ..uuuuu..uuuuu..  ..uuuuu.........  ..uuuuu..uuuuu..  .uuuuu...uuuuu..  uuuulllllllluuuu";

const HAPPY_BOSS: &str = "
    uu.y........y.uu
    uu.yywwwwwwyy.uu
    ww..wwwwwwww..ww
    ww.wuuuuuuuuw.ww
    wwwwuukuukuuwwww
    .wwwuuuuuuuuwww.
    .wwwukuuuukuwww.
    ..wwuukkkkuuww..
    ..lrrrrrrrrrrl..
    ..lwwwwwwrrwwl..
    ..lwwwwwwrwwwl..
    ..llwwwwwwwwll..
    ...wwwl..lwww...
    ..uuuuu..uuuuu..";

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

/// Unlit, and in two flickers.
const LANTERN: &str = "
    ..ggg..  ..ggg..  ..ggg..
    .g...g.  .g...g.  .g...g.
    .gaaag.  .grrrg.  .grrrg.
    .aaaaa.  .rrrrr.  .rrrrr.
    .mpkpp.  .oyyyo.  .oywyo.
    mppwppp  oyywyyo  oyywyyo
    mppwppp  oyywyyo  oyyyyyo
    .ppwpp.  .oyyyo.  .oyyyo.
    ..aaa..  ..rrr..  ..rrr..
    .aaaaa.  .rrrrr.  .rrrrr.";

const KEY: &str = "
    yyy...
    y.yyyy
    yyy.oo";

const CAGE: &str = "
    ....oooo....
    ..oooooooo..
    oooooooooooo
    o..........o
    o..........o
    o..........o
    o..........o
    o..........o
    o..o....o..o
    o..o.yy.o..o
    oooooyyooooo";

const COAL: &str = "
    ..ng..
    .gnnng
    nnngnn
    yyyyyy
    .oooo.
    .oooo.";

/// In two flickers.
const FURNACE: &str = "
    ....gggg....  ....gggg....
    ..bbbbbbbb..  ..bbbbbbbb..
    .bbobbbbbbb.  .bbobbbbbbb.
    bbobbbbbbbbb  bbobbbbbbbbb
    gggggggggggg  gggggggggggg
    bbbkkkkkkbbb  bbbkkkkkkbbb
    bbkkrkkkrkbb  bbkrkkrkkkbb
    bbkrorkrokbb  bbkorrorkrbb
    bbroyooyorbb  bbryooyoorbb
    bboyyyyyyobb  bboyyyyyyobb
    gggggggggggg  gggggggggggg";

/// Dull, and glowing.
const BELL: &str = "
    ..bb..  ..yy..
    .btbb.  .ywyy.
    .btbb.  .ywyy.
    .btbb.  .ywyo.
    btbbbb  ywyyoo
    ..gg..  ..ww..";

const GREAT_ICICLE: &str = "
    iwwiijj
    .wwiij.
    .wiijj.
    ..wij..
    ..wij..
    ..wi...
    ...i...
    ...w...";

/// Wings up, and down.
const OWL: &str = "
    tt.......tt  ...t...t...
    btt.t.t.ttb  ...ttttt...
    .bttttttbb.  ..bykoykb..
    ..bykoykb..  .bttsssttb.
    ...tssst...  bttbsssbttb
    ....o.o....  tb..o.o..bt";

const SAW: &str = "
    ...r...  .r...r.
    .reeer.  rreeerr
    .eeeee.  .eeeee.
    reekeer  .eekee.
    .eeeee.  .eeeee.
    .reeer.  rreeerr";

const VENT: &str = "
    oooooo
    .bbbb.";

/// At rest, and let go.
const SPRING: &str = "
    ......  rrrrrr
    ......  .yy...
    ......  ...yy.
    rrrrrr  .yy...
    .yyy..  ...yy.
    ...yy.  .yy...
    .yyy..  ...yy.
    gggggg  gggggg";

const SNOWMAN: &str = "
    ....nnnn....
    ....nnnn....
    ...rrrrrr...
    ...wwwwww...
    ...wkwwkl...
    ...wwooooo..
    t..wwwwll..t
    .t.rrrrrr.t.
    ..twwwwrrt..
    ..wwwkwwrl..
    .wwwwwwwwll.
    .wwwwkwwwll.
    .wwwwwwwllm.
    ..wwwwlllm..";

const SLED: &str = "
    rr...........yy.
    rrr........rr..y
    .rrrrrrrrrrrr..y
    ...y......y....y
    yyyyyyyyyyyyyyy.";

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
    pub climbers: [[Sided; 8]; 4],
    pub hats: [Sided; 4],
    /// By eighths of a clockwise turn.
    pub ball: [Sprite; 8],
    pub hailstone: [Sprite; 2],
    pub yeti: [Sided; 5],
    pub boss: [Sided; 5],
    pub penguin: [Sprite; 2],
    pub mallet: [Sided; 2],
    pub lantern: [Sprite; 3],
    pub furnace: [Sprite; 2],
    pub bell: [Sprite; 2],
    pub owl: [Sided; 2],
    pub saw: [Sprite; 2],
    pub spring: [Sprite; 2],
    pub happy_boss: Sprite,
    pub heart: Sprite,
    pub gift: Sprite,
    pub key: Sprite,
    pub cage: Sprite,
    pub coal: Sprite,
    pub vent: Sprite,
    pub icicle: Sprite,
    pub great_icicle: Sprite,
    pub snowman: Sprite,
    pub sled: Sprite,
}

pub static ART: LazyLock<Art> = LazyLock::new(|| {
    let climber = |seat: usize| {
        let trim = [(c(0, 3, 0), RED), (c(4, 0, 3), ICE), (ICE_SHADE, GOLD), (c(4, 2, 0), VIOLET)];
        let (shade, scarf) = trim[seat];
        strip(CLIMBER, &[('c', Seat::new(seat).color()), ('d', shade), ('f', scarf)])
    };
    let one = |art| Sprite::parse(art, &INKS);
    let ball = one(BALL);
    let with_clods = |clods: Sprite| {
        Sprite::from_fn(Size::new(6, 6), |at: Point| {
            ball.get(at).map(|snow| clods.get(at).unwrap_or(snow))
        })
    };
    Art {
        climbers: std::array::from_fn(|seat| climber(seat).map(Sided::new)),
        hats: std::array::from_fn(|seat| {
            let hats: [Sprite; 4] = strip(HATS, &[('c', Seat::new(seat).color())]);
            Sided::new(hats[seat].clone())
        }),
        ball: strip(CLODS, &[]).map(with_clods),
        hailstone: strip(HAILSTONE, &[]),
        yeti: strip(YETI, &[]).map(Sided::new),
        boss: strip(BOSS, &[]).map(Sided::new),
        penguin: strip(PENGUIN, &[]),
        mallet: strip(MALLET, &[]).map(Sided::new),
        lantern: strip(LANTERN, &[]),
        furnace: strip(FURNACE, &[]),
        bell: strip(BELL, &[]),
        owl: strip(OWL, &[]).map(Sided::new),
        saw: strip(SAW, &[]),
        spring: strip(SPRING, &[]),
        happy_boss: one(HAPPY_BOSS),
        heart: one(HEART),
        gift: one(GIFT),
        key: one(KEY),
        cage: one(CAGE),
        coal: one(COAL),
        vent: one(VENT),
        icicle: one(ICICLE),
        great_icicle: one(GREAT_ICICLE),
        snowman: one(SNOWMAN),
        sled: one(SLED),
    }
});
