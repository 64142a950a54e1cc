//! Fruit sprites. The smallest are drawn pixel by pixel, and `fruit_shapes` paints the rest.

use super::fruit_shapes;
use super::palette::SQUARES;
use crate::games::snake::rules::{FruitKind, FruitSize};
use crate::machine::{Color, Size, Sprite};
use std::sync::LazyLock;

const INKS: [(char, Color); 17] = [
    ('d', Color::cube(3, 0, 0)),
    ('r', Color::cube(5, 0, 0)),
    ('R', Color::cube(5, 1, 1)),
    ('W', Color::cube(5, 4, 4)),
    ('b', Color::cube(4, 1, 0)),
    ('o', Color::cube(5, 2, 0)),
    ('O', Color::cube(5, 4, 2)),
    ('u', Color::cube(2, 0, 4)),
    ('v', Color::cube(3, 1, 5)),
    ('V', Color::cube(4, 3, 5)),
    ('a', Color::cube(4, 3, 0)),
    ('y', Color::cube(5, 4, 0)),
    ('Y', Color::cube(5, 5, 2)),
    ('g', Color::cube(0, 3, 0)),
    ('G', Color::cube(2, 4, 0)),
    ('s', Color::cube(2, 1, 0)),
    ('k', Color::cube(1, 0, 0)),
];

/// Each kind at 6, 5, 4, 3, 2 and 1 pixels, side by side.
const SHEETS: [&str; FruitKind::ALL.len()] = [
    "...sGG  ..sG.  .sG.  .G.  Wr  r
     .rrsr.  rrsrr  rWrr  Wrr  rd
     rWRrrr  rWrrr  rrrd  rrd
     rRrrrd  rrrrd  .rd.
     rrrrdd  .rdd.
     .rddd.",
    "..ogG.  .ogG.  .oG.  OoG  Oo  o
     .oOoo.  oOooo  oOoo  ooo  ob
     oOoooo  ooooo  ooob  oob
     ooooob  oooob  .ob.
     .ooob.  .obb.
     ..bb..",
    ".GGs..  .Gs..  .Gs.  VGV  Vv  v
     VvVvVv  VvVvV  VvVv  vVu  vu
     vuvuvu  vuvuv  vVvu  .v.
     .VvVv.  .VvV.  .vu.
     .vuvu.  ..v..
     ..Vv..",
    "....s.  ...s.  ...s  ..Y  .Y  Y
     ....Yy  ...Yy  ..Yy  .Yy  ya
     ....Yy  ...Yy  YYya  yya
     ..YYya  YYYya  .ya.
     sYyya.  .yaa.
     .aaa..",
    "......  .....  ....  RkR  RR  R
     gRRRkg  gRRRg  RkRR  gRg  gg
     gkRRRg  gRkRg  gRRg  .g.
     gRRkRg  gRRRg  .gg.
     .gRRg.  .ggg.
     ..gg..",
];

/// For each kind, by side in pixels from the smallest.
pub(super) static SPRITES: LazyLock<[Vec<Sprite>; FruitKind::ALL.len()]> = LazyLock::new(|| {
    let sides = *SQUARES.start()..=SQUARES.end() * FruitSize::Large.side();
    FruitKind::ALL.map(|kind| sides.clone().map(|side| build(kind, side)).collect())
});

fn build(kind: FruitKind, side: i32) -> Sprite {
    let rows = SHEETS[kind as usize].split_whitespace().filter(|row| row.len() == side as usize);
    match rows.collect::<Vec<_>>().join(" ") {
        art if art.is_empty() => {
            Sprite::from_fn(Size::new(side, side), |at| fruit_shapes::paint(kind, at, side))
        }
        art => Sprite::parse(&art, &INKS),
    }
}

/// A fruit `side` pixels across.
pub fn fruit(kind: FruitKind, side: i32) -> &'static Sprite {
    &SPRITES[kind as usize][(side - SQUARES.start()) as usize]
}

/// The colours that a fruit splashes, from dark to bright.
pub fn juice(kind: FruitKind) -> [Color; 3] {
    let [_, dark, plain, light, _] = fruit_shapes::flesh(kind);
    [dark, plain, light]
}
