//! The pictures of figures. Each has pixels, and three sizes of sketch for the ASCII view.

use crate::machine::{Color};

/// Stands for the colour of a key or a seat.
pub const TINT: Color = Color(1);

/// A figure as it is written.
pub struct Picture {
    /// In hundredths of a wall.
    pub height: i32,
    /// Above the floor, in hundredths of a wall.
    pub lift: i32,
    /// Of its sketches and its sparks.
    pub color: Color,
    pub pixels: &'static str,
    /// From small to large.
    pub sketches: [&'static [&'static str]; 3],
}

pub const CRAB: Picture = Picture {
    height: 52, lift: 0, color: Color(202),
    pixels: "
        .oo..........oo.
        oo.o........o.oo
        oooo.ww..ww.oooo
        .rr..wk..kw..rr.
        .rr..rr..rr..rr.
        ..rroooooooorr..
        ..oooooooooooo..
        .rooookwwkoooor.
        .rrrrrkkkkrrrrr.
        r.RRrrrrrrrrRR.r
        r.R..RRRRRR.R..r
        ..R.........R..r",
    sketches: [
        &[r"VooV"],
        &[r"(\oo/)",
          r"/(MM)\"],
        &[r"(\/)    (\/)",
          r" \\_(oo)_// ",
          r" (MMMvvMMM) ",
          r" //      \\ "],
    ],
};

pub const EYE: Picture = Picture {
    height: 62, lift: 18, color: Color(171),
    pixels: "
        ....pppppp....
        ..pppppppppp..
        .pppwwwwwwppp.
        .ppwwwwwwwwpp.
        ppwwwwrrwwwwpp
        ppwwwrkkrwwwpp
        ppwwwrkkrwwwpp
        Ppwwwwrrwwwwpp
        .PpwwwwwwwwpP.
        .PPppwwwwppPP.
        ..PPPPPPPPPP..
        ..p..P..p..P..
        .p...P..p...P.
        .p..P....p....",
    sketches: [
        &[r"(@)"],
        &[r".mmm.",
          r"((@))",
          r" /|\ "],
        &[r#"  .mMMMm.  "#,
          r#" /M.---.M\ "#,
          r#"(M( (@) )M)"#,
          r#" \M'---'M/ "#,
          r#"  '/|"|\'  "#],
    ],
};

pub const GOLEM: Picture = Picture {
    height: 88, lift: 0, color: Color(113),
    pixels: "
        .....eeeeee.....
        .....eeeeee.....
        .....kykkyk.....
        .eee.EeeeeE.eee.
        eeeeEEkkkkEEeeee
        eeeEeeeeeeeeEeee
        EEEkeeeooeeekEEE
        eE.keeoyyoeek.Ee
        eE..EeeooeeE..Ee
        eee.EEeeeeEE.eee
        eee..EEEEEE..eee
        .....eEkkEe.....
        ....eeE..Eee....
        ....eeE..Eee....
        ...EEEE..Eee....
        .........EEEE...",
    sketches: [
        &[r#"["]"#,
          r#"/H\"#],
        &[r"  [oo]  ",
          r"[]HHHH[]",
          r"  d  b  "],
        &[r"   .----.   ",
          r"   | oo |   ",
          r"[##]HHHH[##]",
          r"|| HH()HH ||",
          r"() HHHHHH ()",
          r"  _||  ||_  "],
    ],
};

pub const WARDEN: Picture = Picture {
    height: 112, lift: 4, color: Color(203),
    pixels: "
        y..................y
        yy................yy
        Yyy....wwwwww....yyY
        .Yyy.wwwwwwwwww.yyY.
        ..YYwwwwwwwwwwwwYY..
        ....wwwwwwwwwwww....
        ....wkkkwwwwkkkw....
        ....wkrrkwwkrrkw....
        ....gwkrkwwkrkwg....
        ..RR.gwwwkkwwwg.RR..
        .RrrR.gwwwwwwg.RrrR.
        RrrrrR.wkwwkw.RrrrrR
        RrrrrrRkkkkkkRrrrrrR
        RrRrrrrwkwwkwrrrrRrR
        Rr.RrrrrwwwwrrrrR.rR
        ww.RrrrrryyrrrrrR.ww
        ww..RrrrryyrrrrR..ww
        ....RRrrrrrrrrRR....
        .....RRrRRrrRRR.....
        .....R..RR.R..R.....",
    sketches: [
        &[r"\@@/",
          r"/WW\"],
        &[r#"\\.--.//"#,
          r#" (@  @) "#,
          r#"/W|""|W\"#,
          r#" WWWWWW "#],
        &[r#"\\  .----.  //"#,
          r#" \\/      \// "#,
          r#"   | @  @ |   "#,
          r#" /W\  /\  /W\ "#,
          r#"/WWW|"||"|WWW\"#,
          r#"m WWWWWWWWWW m"#,
          r#"   W/\WW/\W   "#],
    ],
};

pub const RANGER: Picture = Picture {
    height: 78, lift: 0, color: TINT,
    pixels: "
        ....tttt....
        ...tttttt...
        ...tkkkkt...
        ...tkcckt...
        ....tttt....
        .tttGGGGttt.
        tttttttttttt
        tt.ttggtt.tt
        tt.tgkkgt.tt
        .wwwgkkgwww.
        ...GGggGG...
        ...tttttt...
        ...tt..tt...
        ...tt..tt...
        ..GGG..tt...
        .......GGG..",
    sketches: [
        &[r"@",
          r"A"],
        &[r#" (") "#,
          r#"/MOM\"#,
          r#" / \ "#],
        &[r"  .--.  ",
          r"  |==|  ",
          r"/|MMMM|\",
          r"\_(())_/",
          r"  MMMM  ",
          r" _M  M_ "],
    ],
};

pub const KEY: Picture = Picture {
    height: 30, lift: 24, color: TINT,
    pixels: "
        .ttt........
        ttttt.......
        tw.ttttttttt
        tt.ttttttttt
        ttttt...t.tt
        .ttt....t.tt",
    sketches: [
        &[r"O=F"],
        &[r" _     ",
          r"(O)==FF"],
        &[r" .-.       ",
          r"( O )======",
          r" '-'   || |"],
    ],
};

pub const GEM: Picture = Picture {
    height: 24, lift: 12, color: Color(51),
    pixels: "
        ..cccc..
        .cwwccb.
        cwwcccbb
        bbbcbbBB
        .bbcbBB.
        ..bcBB..
        ...bB...",
    sketches: [
        &[r"$"],
        &[r"/$\",
          r"\$/"],
        &[r" .---. ",
          r"<$$$$$>",
          r" '\$/' "],
    ],
};

pub const CROWN: Picture = Picture {
    height: 30, lift: 10, color: Color(220),
    pixels: "
        w...ww...w
        y...yy...y
        yy.yyyy.yy
        yyyyyyyyyy
        yryycbyyry
        yyyyyyyyyy
        YYYYYYYYYY",
    sketches: [
        &[r"$W$"],
        &[r"\|/",
          r"$$$"],
        &[r"o  o  o",
          r"|\/ \/|",
          r"|$$$$$|"],
    ],
};

pub const MEDKIT: Picture = Picture {
    height: 26, lift: 0, color: Color(255),
    pixels: "
        ...GGGG...
        wwwwwwwwww
        wwwweewwww
        wwweeeewww
        wwweeeewww
        wwwweewwww
        gggggggggg",
    sketches: [
        &[r"[+]"],
        &[r" ___ ",
          r"[ + ]"],
        &[r" __n__ ",
          r"| _|_ |",
          r"|__|__|"],
    ],
};

pub const OVERDRIVE: Picture = Picture {
    height: 38, lift: 16, color: Color(226),
    pixels: "
        ....wyy
        ...wyy.
        ..wyy..
        .wyyyyy
        wyyyyy.
        ...yy..
        ..yy...
        .yy....
        .y.....",
    sketches: [
        &[r"Z"],
        &[r"//_",
          r" //"],
        &[r"  // ",
          r" //__",
          r"   //",
          r"  // "],
    ],
};

pub const BARREL: Picture = Picture {
    height: 52, lift: 0, color: Color(196),
    pixels: "
        .GggggggG.
        rGGGGGGGGR
        rrrrrrrrRR
        GggggggGGG
        rrrryyrrRR
        rrryyyyrRR
        rryykkyyRR
        rryyyyyyRR
        GggggggGGG
        rrrrrrrrRR
        rrrrrrrrRR
        .RRRRRRRR.",
    sketches: [
        &[r"[!]"],
        &[r".-.",
          r"|!|"],
        &[r".----.",
          r"|====|",
          r"| !! |",
          r"'===='"],
    ],
};

pub const PILLAR: Picture = Picture {
    height: 100, lift: 0, color: Color(250),
    pixels: "
        wwwwwwgg
        .ggggGG.
        ..wwgG..
        ..wwgG..
        ..wwgG..
        ..wwgG..
        ..wwgG..
        ..wwgG..
        ..wwgG..
        ..wwgG..
        ..wwgG..
        ..wwgG..
        ..wwgG..
        ..wwgG..
        .wwwggG.
        ggggggGG",
    sketches: [
        &[r"T",
          r"I"],
        &[r"===",
          r"|:|",
          r"|:|",
          r"==="],
        &[r"=====",
          r" |:| ",
          r" |:| ",
          r" |:| ",
          r" |:| ",
          r" |:| ",
          r"====="],
    ],
};

pub const BRAZIER: Picture = Picture {
    height: 72, lift: 0, color: Color(214),
    pixels: "
        ...o....
        ...oo...
        ..ooo.o.
        .ooyooo.
        .oyyyoo.
        .oywyyo.
        ..ywwy..
        gggggGGG
        .gggGGG.
        ...gG...
        ...gG...
        ...gG...
        ...gG...
        ..ggGG..
        .gggGGG.",
    sketches: [
        &[r"^",
          r"Y"],
        &[r" ( ",
          r"\=/",
          r" I "],
        &[r"  )  ",
          r" ( ) ",
          r"\===/",
          r"  |  ",
          r" _|_ "],
    ],
};

pub const LAMP: Picture = Picture {
    height: 20, lift: 80, color: Color(229),
    pixels: "
        ....GG....
        ....GG....
        ..EEeeEE..
        EEeeeeeeEE
        ..ywwwwy..",
    sketches: [
        &[r"^"],
        &[r"_|_"],
        &[r"  |  ",
          r"/===\"],
    ],
};

pub const TELEPORT: Picture = Picture {
    height: 80, lift: 4, color: Color(87),
    pixels: "
        ....cccc....
        ..ccwwwwcc..
        .cwwbbbbwwc.
        .cwbkkkkbwc.
        cwbkkbbkkbwc
        cwbkbccbkbwc
        cwbkbcwbkbwc
        cwbkkwcbkbwc
        cwbbkkbkkbwc
        cwbcbkkkkbwc
        .cwbbbkkbwc.
        .cwwbbbbwwc.
        ..ccwwwwcc..
        ....cccc....",
    sketches: [
        &[r"{}"],
        &[r"/~\",
          r"{O}",
          r"\~/"],
        &[r" .~~~. ",
          r"{ .-. }",
          r"{ (O) }",
          r"{ '-' }",
          r" '~~~' "],
    ],
};

pub const FIREBALL: Picture = Picture {
    height: 30, lift: 27, color: Color(208),
    pixels: "
        ..rrr.r.
        .rooorr.
        rooyyoor
        roywwyor
        roywwyor
        rooyyoor
        .roooor.
        ..rrrr..",
    sketches: [
        &[r"*"],
        &[r"(*)"],
        &[r"\|/",
          r"-@-",
          r"/|\"],
    ],
};

pub const BOLT: Picture = Picture {
    height: 13, lift: 30, color: TINT,
    pixels: "
        .tt.
        twwt
        twwt
        .tt.",
    sketches: [
        &[r"o"],
        &[r"o"],
        &[r"()"],
    ],
};

pub const BURST: Picture = Picture {
    height: 100, lift: 0, color: Color(220),
    pixels: "
        .r...oo...r.
        ..r.oyyo.o..
        .roooyyooor.
        ..oyywwyyo..
        .oyywwwwyoo.
        oyywwwwwwyyo
        .oywwwwwwyyo
        .ooywwwwyyo.
        ..oyywwyyo..
        .rooyyyooor.
        ..o.oyyo.r..
        .r...oo...r.",
    sketches: [
        &[r"*"],
        &[r"\|/",
          r"-*-",
          r"/|\"],
        &[r"\  |  /",
          r" \***/ ",
          r"--*@*--",
          r" /***\ ",
          r"/  |  \"],
    ],
};

pub const GUN: Picture = Picture {
    height: 0, lift: 0, color: Color(250),
    pixels: "
        .......gg.......
        ......gwgG......
        ......gwgG......
        .....GgwgGG.....
        .....tgwgGt.....
        ....GtgwgGtG....
        ....GtgggGtG....
        ...GGtGGGGtGG...
        ...GGGGkkGGGG...
        ..GGGGkttkGGGG..",
    sketches: [
        &[r"A"],
        &[r" /^\ ",
          r"/|H|\"],
        &[r"  /^\  ",
          r" /|H|\ ",
          r"/_|H|_\"],
    ],
};
