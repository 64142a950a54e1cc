//! The six places. Floors are bold and backdrops faint, so that neither is taken for the other.

use crate::machine::{Color, Point};

/// In the order of the schema.
pub const THEMES: [&Theme; 6] = [&GARDEN, &CASTLE, &REEF, &WORKS, &GLACIER, &VOLCANO];

pub struct Theme {
    pub sky: Color,
    /// The sky and the floors beyond the maze, in a window that is larger than it.
    pub beyond: [Color; 2],
    /// The colour behind a current.
    pub current: Color,
    /// Its place among the tunes.
    pub tune: usize,
    /// Three tiles side by side: a block under the open sky, a buried block, and a ledge.
    pub tiles: &'static str,
    /// Large shapes that pass behind the floors, each with its number in a maze of 16x16.
    pub distant: &'static [(usize, &'static str)],
    /// What stands on floors, and what hangs under them.
    pub standing: &'static [&'static str],
    pub hanging: &'static [&'static str],
    /// The colour of the specks that drift by, and their speed in 64ths of a pixel a tick.
    pub motes: (Color, Point),
}

const GARDEN: Theme = Theme {
    sky: Color::cube(0, 2, 4),
    beyond: [Color::cube(0, 1, 2), Color::cube(0, 1, 3)],
    current: Color::cube(1, 3, 5),
    tune: 0,
    tiles: "
        EEEEEEEE UUUUUUUU EEEEEEEE
        eeeEeeee UUUUUuuU eeeeeEee
        FeeFFeeF UUUUUUUU UFeeUUFU
        uFFuuFFu UTTUUUUU uuuuuuuu
        UuuUUuuU UuuUUUUU ........
        UUUUUUUU UUUUUUUU ........
        UUUUTTUU UUUUUTUU ........
        UUUUuuUU UUUUUUUU ........",
    distant: &[
        (
            7,
            "..........NNNNN.............
             ........NNNNNNNNN...........
             ...NNN.NNNNNNNNNNN.NNNN.....
             ..NNNNNNNNNNNNNNNNNNNNNN....
             .NNNNNNNNNNNNNNNNNNNNNNNNNN.
             NNNNNNNNNNNNNNNNNNNNNNNNNNNN",
        ),
        (4, "....NNNN.... .NNNNNNNNN.. NNNNNNNNNNNN"),
        (3, "J...J .J.J. ..J.."),
    ],
    standing: &[
        "....QQQQQ.....
         ..QQQQQQQQq...
         .QQQQQQQqqqq..
         .QQQQqQqqqqqq.
         QQQqqqqqqqqqqq
         QQqqqqqqQQqqqq
         qqqqqqqqqqqqqq
         .qqqqqqqqqqqq.
         ..qqq.tt.qqq..
         ....t.tt.t....
         .....tttt.....
         ......tt......
         ......tt......
         ......tt......
         ......tt......
         .....tttt.....",
        "...Q...
         ..QQq..
         ..Qqq..
         .QQqqq.
         ..Qqq..
         .QQqqq.
         QQqqqqq
         ...t...
         ...t...",
        "...qqq.... .qqqqqqqq. qqqqqqqqqq",
        "I..I..I. IIIIIIII I..I..I. I..I..I.",
        ".P... PYP.I .F..F .F.F.",
    ],
    hanging: &["F.F F.f f.. f..", ".F Ff .f .F ff .f"],
    motes: (Color::cube(3, 4, 5), Point::new(5, 1)),
};

const CASTLE: Theme = Theme {
    sky: Color::grey(1),
    beyond: [Color::BLACK, Color::grey(2)],
    current: Color::grey(5),
    tune: 4,
    tiles: "
        IIIIIIII LLLLLLL3 IIIIIIII
        LLLLLLLl Lllllll3 LLLLLLLl
        Lllllll3 lllllll3 lllllll3
        33333333 33333333 .ll3.ll3
        LLL3LLLL LLL3LLLL ........
        lll3Llll lll3Llll ........
        lll3llll lll3llll ........
        33333333 33333333 ........",
    distant: &[
        (
            6,
            "....333....
             ..33JJJ33..
             .3JJJ2JJJ3.
             .3JJJ2JIJ3.
             3JJJJ2JJJJ3
             3JJJJ2JJJJ3
             32222222223
             3JJJJ2JJJJ3
             3JLJJ2JJJJ3
             3jJJj2jJJj3
             3jjjj2jjjj3
             3jjjj2jjjj3
             33333333333",
        ),
        (
            16,
            "....2222222.2222222
             ....2222222.2222222
             ...................
             2222222.2222222....
             2222222.2222222....
             ...................
             ....2222222........
             ....2222222........",
        ),
        (10, "2222222.... 2222222.... ........... ....2222222 ....2222222"),
    ],
    standing: &[
        "333333 .3322. .3322. .3322. .3322. .3322. .3322. .3322. .3322. .3322. .3322. 333333",
        "..x.. .xU.. .UUx. 33333 .222. ..2.. ..2.. .222.",
        "3.3.3.3.3 333333333 3.3.3.3.3 3.3.3.3.3",
    ],
    hanging: &[
        "uuuuuuu .xxxxm. .xxuxm. .xuuum. .xxuxm. .xxxxm. .xx.xm. .x...m.",
        ".3. 3.3 .3. .3. 3.3 .3.",
    ],
    motes: (Color::grey(7), Point::new(2, 3)),
};

const REEF: Theme = Theme {
    sky: Color::cube(0, 1, 2),
    beyond: [Color::grey(2), Color::cube(0, 1, 1)],
    current: Color::cube(0, 2, 3),
    tune: 1,
    tiles: "
        ssssssss TTTTTTTT ssssssss
        SSSsSSSS TTTTSSTT SSSSSsSS
        SSSSSSTS TTTTttTT TSSTTSST
        TSSTTSTT TTTTTTTT tTTttTTt
        TTTTTTTT TSTTTTTT ........
        TTttTTTT TttTTTTT ........
        TTTTTTST TTTTTTtT ........
        TTTTTTTT TTTTTTTT ........",
    distant: &[
        (
            2,
            "......qqqqqqqqq..............
             ...qqqqqqqqqqqqqqq.......qq.q
             .qqqqqqqqqqqqqqqqqqq......qqq
             qqqqqqqqqqqqqqqqqqqqqq...qqq.
             qqqqjqqqqqqqqqqqqqqqqqqqqqq..
             qqqqqqqqqqqqqqqqqqqqqqqqqq...
             ....qqqqqqqqqqqqqqqqqqqq.....
             .qqqqqqqqqqqqqqqqqqqq........
             ...qqqqqqq.qqq...............
             .............qq..............",
        ),
        (
            8,
            "J.JJJ.............
             .JJJJJ............
             J.JJJ.....J.JJJ...
             ...........JJJJJ..
             ....J.JJJ.J.JJJ...
             .....JJJJJ........
             ....J.JJJ.........",
        ),
        (9, "..JJ.. .J..J. .J..J. ..JJ.. ...... J....."),
    ],
    standing: &[
        ".Q..... .QQ.... ..Q.... .QQ..Q. QQ...Q. Q...QQ. QQ..Q.. .QQ.QQ. ..Q..Q. .QQ.QQ. .Q..Q..",
        ".q. qq. q.. qq. .qq ..q .qq .q.",
        "t..t..t t..t.tt tt.t.t. .ttttt. ...t... ..ttt..",
        "..lll.... .lllll... .lllllll. lllllllll",
    ],
    hanging: &["Q..q Q..q .Q.. .Q.."],
    motes: (Color::cube(1, 3, 4), Point::new(0, -9)),
};

const WORKS: Theme = Theme {
    sky: Color::grey(4),
    beyond: [Color::grey(1), Color::grey(3)],
    current: Color::cube(0, 1, 1),
    tune: 2,
    tiles: "
        yykkyykk 55555553 OOOOOOOO
        ykkyykky 56444443 o..oo..o
        55555553 54444443 .oo..oo.
        54444443 54444443 UUUUUUUU
        56444463 54444443 ........
        54444443 54444443 ........
        54444443 54444463 ........
        33333333 33333333 ........",
    distant: &[
        (
            5,
            "......111......
             ..11..111..11..
             .1111111111111.
             .1111111111111.
             ..1111...1111..
             ..111.....111..
             11111..1..11111
             11111.111.11111
             11111..1..11111
             ..111.....111..
             ..1111...1111..
             .1111111111111.
             .1111111111111.
             ..11..111..11..
             ......111......",
        ),
        (
            7,
            "3..........3..................
             33333333333333333333..........
             311111111113111111113.........
             3..........3.......13.........
             ...................13.........
             ..................3333........
             ...................13.........
             ...................13........3
             ...................13333333333
             ....................1111111113
             .............................3",
        ),
        (8, "111111 ...... 111111 ...... 111111"),
    ],
    standing: &[
        "1111111 1ffffk1 1fFFfk1 1111111 1x1u111 1111111",
        "qqqq 3333 qqqq qqqq 3333 qqqq",
        "3333333333 3...3...3. 3...3...3.",
    ],
    hanging: &["..1.. ..1.. .444. 44S44", ".3. .3. .3. .4. 4.. .44"],
    motes: (Color::grey(9), Point::new(3, -6)),
};

const GLACIER: Theme = Theme {
    sky: Color::cube(1, 0, 1),
    beyond: [Color::grey(1), Color::cube(1, 0, 1)],
    current: Color::cube(2, 1, 3),
    tune: 3,
    tiles: "
        wwwwwwww bbbbbbbb wwwwwwww
        wwwwwwww bbbbBbbb wBwwwBBw
        BwwBBwwB bbbBbbbb BbBBBbbB
        bBBbbBBb bbBbbbbb bJbbbJJb
        bbbbbbbb bbbbbbbb ........
        bbbBbbbb bbbbbbbJ ........
        bbBbbbJb bbbbbbJb ........
        bbbbbJbb bbbbbbbb ........",
    distant: &[
        (
            5,
            "............l...................
             ...........lll..................
             ..........lllll.................
             .........lllllll.......l........
             ........llZlllZll.....lll.......
             .......ZlZZZlZZZlZ...lllll......
             ......ZZZZZZZZZZZZZ.ZlZlZlZ.....
             .....ZZZZZZZZZZZZZZZZZZZZZZZ....
             ....ZZZZZZZZZZZZZZZZZZZZZZZZZ...
             ...ZZZZZZZZZZZZZZZZZZZZZZZZZZZ..
             ..ZZZZZZZZZZZZZZZZZZZZZZZZZZZZZ.
             ZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZ
             ................................
             ....ZZZZZZZZZZZZ...ZZZZZZZZZ....",
        ),
        (14, "L"),
    ],
    standing: &[
        "....L....
         ...LLl...
         ...qqq...
         ..LLqql..
         .LLqqqql.
         ...qqq...
         .LLLqqll.
         LLqqqqqql
         ..qqqqq..
         ....2....
         ....2....",
        "..L... ..Ll.. L.Ll.. LlLl.L LlLlLl",
        "..LLL... .LLLLLl.",
    ],
    hanging: &["LLlL.L Ll.L.l L..l.. l.....", "lLL .Ll .L. .l. .l."],
    motes: (Color::cube(3, 3, 4), Point::new(-5, 9)),
};

const VOLCANO: Theme = Theme {
    sky: Color::BLACK,
    beyond: [Color::grey(1), Color::cube(1, 0, 0)],
    current: Color::cube(1, 0, 0),
    tune: 4,
    tiles: "
        SSSSSSSS xxxxxxxx SSSSSSSS
        TTTTTTTT xxxxXXxx TTTTTTTT
        tTTttTtt xxxXooXx tTttttTt
        xttxxtxx xxxxxxxx xXoXxxXx
        xxxxxxxx xxxxxxxx ........
        xxXXxxxx XoXxxxxx ........
        xXooXxxx xxxxxxmm ........
        xxxxxxmm xxxxxxxx ........",
    distant: &[
        (
            5,
            "...........2..22..............
             ............222...............
             ..............................
             ...........xXUUXx.............
             ..........mmxXxmmm............
             .........mmmmXmmmmm...........
             ........mmmmxXmmmmmm..........
             .......mmmmmxmmxmmmmm.........
             .....mmmmmmxmmmxmmmmmmm.......
             ...mmmmmmmmxmmmmxmmmmmmmm.....
             mmmmmmmmmmmmmmmmmmmmmmmmmmmmm.
             ..............................
             ...mmmmmmmmm..mmmmmmmmmmm.....",
        ),
        (8, "......1111........ ...111111111.111.. .1111111111111111. 111111111111111111"),
    ],
    standing: &[
        "..2.... ..2.... .222... .222..2 .222..2 22222.2 2222222",
        "3...3.. .3..3.3 .3.333. ..33... ...3... ...3... ..333..",
        "..22... .2222.2 2222222",
    ],
    hanging: &["xXx .X. .x. ... .U.", "22222 .222. .22.. ..2.."],
    motes: (Color::cube(4, 1, 0), Point::new(3, -8)),
};
