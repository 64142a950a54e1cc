//! Pick-ups, which fill 3x3 squares.

use super::sheet::at_every_size;
use crate::games::snake::level::Power;
use crate::machine::{Color, Sprite};
use std::sync::LazyLock;

const INKS: [(char, Color); 10] = [
    ('k', Color::BLACK),
    ('w', Color::WHITE),
    ('s', Color::grey(20)),
    ('b', Color::cube(1, 4, 5)),
    ('B', Color::cube(0, 2, 4)),
    ('f', Color::cube(5, 5, 3)),
    ('r', Color::cube(5, 0, 0)),
    ('o', Color::cube(5, 2, 0)),
    ('y', Color::cube(5, 5, 1)),
    ('l', Color::cube(1, 5, 0)),
];

const SNAIL: [&str; 3] = [
    ".bbb.f
     bBBbbf
     bBbBbf
     bbBBbf
     .bbbff
     fffff.",
    "......f.f
     .bbbb.f.f
     bbBBbb.f.
     bBbbBb.ff
     bBbBBb.ff
     bBbbbbfff
     .bBBbfff.
     ffffffff.
     .........",
    ".........f.f
     ..bbbb...f.f
     .bbbbbb..f.f
     bbBBBBbb.fff
     bBbbbbBb.fkf
     bBbBBbBb.fff
     bBbBbbBb.ff.
     bBbBBBbbfff.
     bbBbbbbffff.
     .bbBBbffff..
     ffffffffff..
     ............",
];

const SCISSORS: [&str; 3] = [
    "w....s
     .w..s.
     ..ws..
     ooswoo
     o.oo.o
     oo..oo",
    "w.......s
     ww.....ss
     .ww...ss.
     ..ww.ss..
     ...wws...
     .oosswoo.
     o..o.o..o
     o..o.o..o
     .oo...oo.",
    ".w........s.
     .ww......ss.
     ..ww....ss..
     ..www..sss..
     ...wwwsss...
     ....wwws....
     ....swww....
     .oooo..oooo.
     oo..o..o..oo
     o...o..o...o
     oo.oo..oo.oo
     .ooo....ooo.",
];

const GHOST: [&str; 3] = [
    ".wwww.
     wwwwww
     wkwwkw
     wwwwww
     wwwwww
     w.ww.w",
    "..wwwww..
     .wwwwwww.
     wwwwwwwww
     wwkwwwkww
     wwkwwwkww
     wwwwwwwww
     wwwwkwwww
     wwwwwwwww
     ww.www.ww",
    "...wwwwww...
     ..wwwwwwww..
     .wwwwwwwwww.
     wwwwwwwwwwww
     wwkkwwwwkkww
     wwkkwwwwkkww
     wwkkwwwwkkww
     wwwwwwwwwwww
     wwwwwkkwwwww
     wwwwwkkwwwww
     wwwwwwwwwwww
     ww..wwww..ww",
];

const CHILLI: [&str; 3] = [
    "y...ll
     .y.rl.
     y..orr
     ..orr.
     rorr..
     .rr...",
    ".y.....ll
     yy...lll.
     yoy..rrl.
     .o..orrr.
     ....orrr.
     ...orrr..
     r.orrrr..
     rrrrrr...
     .rrr.....",
    "..y.......ll
     .yy.....lll.
     yyyy...llll.
     yooy...rrll.
     .oo...orrrr.
     ......orrrr.
     .....orrrrr.
     .....orrrr..
     r...orrrrr..
     rrrorrrrr...
     .rrrrrrr....
     ..rrrr......",
];

/// By power, then by square.
pub(super) static SPRITES: LazyLock<[Vec<Sprite>; Power::NAMED.len()]> = LazyLock::new(|| {
    [SNAIL, SCISSORS, GHOST, CHILLI].map(|drawings| at_every_size(drawings, &INKS))
});

pub fn pickup(power: Power, square: i32) -> &'static Sprite {
    &SPRITES[power as usize][square as usize - 1]
}

pub fn power_name(power: Power) -> &'static str {
    ["SNAIL", "SCISSORS", "GHOST", "CHILLI"][power as usize]
}

pub fn power_color(power: Power) -> Color {
    [Color::cube(1, 4, 5), Color::cube(5, 4, 2), Color::cube(4, 4, 5), Color::cube(5, 2, 0)]
        [power as usize]
}
