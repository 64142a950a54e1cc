//! Fruit sprites. The smallest are drawn pixel by pixel, and `fruit_shapes` paints the rest.

use super::fruit_shapes;
use super::palette::SQUARES;
use crate::games::snake::rules::{FruitKind, FruitSize};
use crate::machine::{Color, Size, Sprite};
use std::sync::LazyLock;

/// The marks of the sheets, and the colour of each.
const MARKS: &str = "drRWboOuvVayYgGsk";
const INKS: [u8; 17] =
    [124, 196, 203, 224, 166, 208, 222, 92, 135, 183, 178, 220, 228, 34, 112, 94, 52];

/// Each kind at 6, 5, 4, 3 and 2 pixels, side by side.
const SHEETS: [&str; FruitKind::ALL.len()] = [
    "...sGG  ..sG.  .sG.  .G.  Wr
     .rrsr.  rrsrr  rWrr  Wrr  rd
     rWRrrr  rWrrr  rrrd  rrd
     rRrrrd  rrrrd  .rd.
     rrrrdd  .rdd.
     .rddd.",
    "..ogG.  .ogG.  .oG.  OoG  Oo
     .oOoo.  oOooo  oOoo  ooo  ob
     oOoooo  ooooo  ooob  oob
     ooooob  oooob  .ob.
     .ooob.  .obb.
     ..bb..",
    ".GGs..  .Gs..  .Gs.  VGV  Vv
     VvVvVv  VvVvV  VvVv  vVu  vu
     vuvuvu  vuvuv  vVvu  .v.
     .VvVv.  .VvV.  .vu.
     .vuvu.  ..v..
     ..Vv..",
    "....s.  ...s.  ...s  ..Y  .Y
     ....Yy  ...Yy  ..Yy  .Yy  ya
     ....Yy  ...Yy  YYya  yya
     ..YYya  YYYya  .ya.
     sYyya.  .yaa.
     .aaa..",
    "......  .....  ....  RkR  RR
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
        art => Sprite::parse(&art, &Vec::from_iter(MARKS.chars().zip(INKS.map(Color)))),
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
