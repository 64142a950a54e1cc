//! Prey and patrols, facing right and centred on their 2x2 squares.

use super::sheet::at_every_size;
use crate::games::snake::level::Species;
use crate::machine::{Color, Sprite};
use std::sync::LazyLock;

/// Stands in for the colour of a patrol's coat, which has to show against the ground.
pub const COAT: Color = Color(1);

const INKS: [(char, Color); 11] = [
    ('c', COAT),
    ('k', Color::BLACK),
    ('w', Color::WHITE),
    ('g', Color::grey(20)),
    ('p', Color::cube(5, 2, 3)),
    ('f', Color::cube(5, 4, 2)),
    ('r', Color::cube(5, 0, 0)),
    ('y', Color::cube(5, 4, 0)),
    ('Y', Color::cube(5, 5, 3)),
    ('o', Color::cube(5, 2, 0)),
    ('l', Color::cube(1, 5, 0)),
];

const MOUSE: [&str; 3] = [
    "....pp..
     p.ggpgg.
     p.gggkgp
     .pggggg.",
    ".....pp...
     ....pppp..
     p..ggppgg.
     p.gggggkgg
     p.gggggggp
     .pgg.gg...",
    ".......pp.....
     ......pppp....
     ......pppp....
     p...gggppgg...
     p..gggggggkg..
     p.gggggggggggp
     .pgggggggggg..
     ...pp...pp....",
];

const GOLDEN_APPLE: [&str; 3] = [
    "...ll.
     .yyyy.
     yYwyyy
     yYyyyo
     yyyyoo
     .yooo.",
    "....ll..
     ...ol...
     .yyoyyy.
     yYwYyyyy
     yYYyyyyo
     yyyyyyyo
     .yyyyoo.
     ..yooo..",
    ".....lll..
     ....oll...
     .yyyoyyyy.
     yyYYyyyyyy
     yYwwYyyyyy
     yYwYyyyyyo
     yyYyyyyyyo
     yyyyyyyyoo
     .yyyyyooo.
     ..yoo.oo..",
];

const HEDGEHOG: [&str; 3] = [
    "w.w.w.
     .cccc.
     wccckf
     cccfff",
    "..w.w.w...
     w.ccccc...
     .cccccccw.
     wcccccfkf.
     .ccccffffr
     ..f..f....",
    "...w..w..w....
     .w.cc.cc.c....
     ..cccccccc.w..
     wccccccccccc..
     .cccccccffkf..
     wccccccfffffff
     .ccccccffffff.
     ...ff...ff....",
];

const SCORPION: [&str; 3] = [
    ".ccr....
     c.......
     c....cc.
     ccccc...
     .ccccccr
     .c.c....",
    ".cccr.....
     cc..r.....
     c......cc.
     cc....cc.r
     ccccccc...
     .cccccccc.
     ..ccccc.cr
     .c.c.c....",
    "..cccc........
     .cc..rr.......
     cc....r...ccc.
     cc.......cc..r
     cc......cc.cc.
     cccccccccc....
     .ccccccccccc..
     ..cccccccc.ccr
     ..c.c.c.c...c.
     .c.c.c.c......",
];

const MONGOOSE: [&str; 3] = [
    "c....c..
     c...ccr.
     .ccccfff
     .cccff..
     .c..c...
     ........",
    "c......c....
     cc....cccc..
     .c....ccrcc.
     .ccccccffffw
     ..ccccfff...
     ..cccccf....
     ..c...c.....
     ............",
    "c.........c.....
     cc.......cccc...
     cc.......ccrrc..
     .cc......cccccck
     .cccccccccfffff.
     ..ccccccccff.w..
     ...cccccccff....
     ...cc...ccf.....
     ...cc...cc......
     ................",
];

/// By species, then facing right and left, then by square.
pub(super) static SPRITES: LazyLock<[[Vec<Sprite>; 2]; Species::ALL.len()]> = LazyLock::new(|| {
    [MOUSE, GOLDEN_APPLE, HEDGEHOG, SCORPION, MONGOOSE].map(|drawings| {
        let right = at_every_size(drawings, &INKS);
        let left = right.iter().map(Sprite::mirrored).collect();
        [right, left]
    })
});

pub fn creature(species: Species, faces_left: bool, square: i32) -> &'static Sprite {
    let mirrored = faces_left && species != Species::GoldenApple;
    &SPRITES[species as usize][usize::from(mirrored)][square as usize - 1]
}
