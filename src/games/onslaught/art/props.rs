//! The things that look the same in every theme.

use super::bosses::MISSILES;
use super::inks::{picture, strip};
use crate::machine::{Color, Sprite};
use std::sync::LazyLock;

const TOKEN: &str = "
    .yyy. ..y.. ..Y.. ..y..
    yYwyO .yYO. ..Y.. .OYy.
    yYyyO .yYO. ..y.. .OYy.
    yyyyO .yyO. ..y.. .Oyy.
    .OOO. ..O.. ..O.. ..O..";

/// Rapid, fan, star and clock.
const POWER_UPS: &str = "
    ...www. ....CCw ...Y... .R...R.
    ..wCC.. ..CC... ..YYy.. R.www.R
    .wCC... wC..... YYYwyyy .wwkww.
    wCCCCCc wwCCCCw .YkYky. .wwkkw.
    ...CCc. wC..... ..Yyy.. .wwwww.
    ..CCc.. ..CC... .Yy.yO. ..www..
    ..Cc... ....CCw .y...O. .R...R.";

/// Whole, and then more and more broken.
const CRATE: &str = "
    sSSSSSST sSSSSSST sSS.SSST .SS..SS.
    SSuuuuTT SSuukuTT SSukkuTT SSu..uTT
    SuSuuTuT SuSkuTuT SuSkuTk. .uSk.Tk.
    SuuSTuuT SuuSkuuT .kuSkkuT ..uSk..T
    SuuTSuuT SuuTSkuT SukkSkuT S.k..kuT
    SuTuuSuT SuTuuSuT SuTkuSkT SuT.uS..
    STuuuuTT STuuuuTT STkuuuTT STk.uuTT
    TTTTTTTT TTTTTTTT TT.TTTT. TT..TTT.";

const SPRING: &str = "
    RwwRRwwR
    rrrrrrrr
    k66655kk
    kkkk446k
    k66655kk
    kkkk446k
    55555555
    34444443";

/// Running to the right.
const BELT: &str = "
    CC33CC33 3CC33CC3 33CC33CC C33CC33C
    3QQ33QQ3 33QQ33QQ Q33QQ33Q QQ33QQ33
    55555555 55555555 55555555 55555555
    .44..44. .44..44. .44..44. .44..44.";

/// Whole, cracked, and about to go.
const ICE: &str = "
    CwCCCwCC CwC.CwCC Cw..Cw.C
    CC.CCC.C CC.C.C.C C..C...C
    .C..C..C .C..C..C ....C...
    .c.....c ....c... ........";

const VENT: &str = "
    ........
    ........
    ........
    ........
    ........
    ........
    6oooooo6
    56666665";

/// Two frames of sputtering, then two of burning.
const FLAME: &str = "
    ...... ...... ..r... ...r..
    ...... ...... ..rr.r r.rr..
    ...... ...... .rorr. .rror.
    ...... ...... .roor. .roor.
    ...... ..o... rooyor royoor
    ...o.. ...... royYor roYyor
    .o.... ....o. royYyr ryYyor
    ....y. .y.... oyYwyo oywYyo
    ..y... ...y.. .yYwy. .ywYy.
    ..oo.. ..oo.. ..ww.. ..ww..";

/// `G` is the colour of the pair.
const DOOR: &str = "
    ..GGGG.. ..GGGG..
    .GkkkkG. .GkkkkG.
    GkkwwkkG GkkkkkkG
    GkwkkwkG GkkwwkkG
    GkwkkwkG GkkwwkkG
    GkkwwkkG GkkkkkkG
    GkkkkkkG GkkkkkkG
    GkkkkkkG GkkkkkkG";

pub const DOOR_COLORS: [Color; 2] = [Color::cube(5, 3, 0), Color::cube(5, 1, 5)];

/// The window is filled with a number.
const GENERATOR: &str = "
    .BwwwwB.
    BkkkkkkB
    BkkkkkkB
    BkkkkkkB
    BkkkkkkB
    BkkkkkkB
    BkkkkkkB
    JBBBBBBJ";

const DIGITS: &str = "
    .ww. www. www. w..w wwww .ww. wwww .ww. .ww. .ww.
    www. ...w ...w w..w w... w... ...w w..w w..w wwww
    .ww. .ww. .ww. wwww www. www. ..w. .ww. .www wwww
    .ww. w... ...w ...w ...w w..w .w.. w..w ...w .ww.
    wwww wwww www. ...w www. .ww. .w.. .ww. .ww. ....";

/// Where the ending leads.
const COTTAGE: &str = "
    ..........xx...44.....
    ........xxXXxx.44.....
    ......xxXXXXXXxx4.....
    ....xxXXXXXXXXXXxx....
    ..xxXXXXXXXXXXXXXXxx..
    xxXXXXXXXXXXXXXXXXXXxx
    ..TTTTTTTTTTTTTTTTTT..
    ..ssssssssssssssssss..
    ..ssuuuussssuuuuuuss..
    ..suUUUUusssuYuuYuss..
    ..suUUUUusssuYuuYuss..
    ..suUUUyusssuuuuuuss..
    ..suUUUUusssPePePess..
    ..suUUUUusssssssssss..
    ..SuUUUUuSSSSSSSSSSS..";

pub struct Props {
    pub token: Vec<Sprite>,
    pub power_ups: Vec<Sprite>,
    pub crates: Vec<Sprite>,
    pub spring: Sprite,
    pub belt: Vec<Sprite>,
    pub ice: Vec<Sprite>,
    pub vent: Sprite,
    pub cottage: Sprite,
    pub flame: Vec<Sprite>,
    pub doors: [Vec<Sprite>; 2],
    pub missiles: Vec<Sprite>,
    pub generator: Sprite,
    /// From 1 to 9, and then a plus for more.
    pub digits: Vec<Sprite>,
}

/// Starting a level builds these, so that drawing never has to.
pub static PROPS: LazyLock<Props> = LazyLock::new(|| Props {
    token: strip(TOKEN, 4, &[]),
    power_ups: strip(POWER_UPS, 4, &[]),
    crates: strip(CRATE, 4, &[]),
    spring: picture(SPRING),
    belt: strip(BELT, 4, &[]),
    ice: strip(ICE, 3, &[]),
    vent: picture(VENT),
    cottage: picture(COTTAGE),
    flame: strip(FLAME, 4, &[]),
    doors: DOOR_COLORS.map(|color| strip(DOOR, 2, &[('G', color)])),
    missiles: strip(MISSILES, 10, &[]),
    generator: picture(GENERATOR),
    digits: strip(DIGITS, 10, &[]),
});
