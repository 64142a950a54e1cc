//! Tiles as the editor shows them, where the real picture would be lost at six pixels.

/// The tile that each frame of [`ICONS`] is for.
/// Keys, locks, gates, levers and teleports each share one.
pub const ICONS_MARKS: &str = "CEGZKSTAWQMR$*HPDJU,;!OIFL1X+(=/]";
pub const ICONS: &str = "
*.ww.* .****. ..OO.. c....c w.cc.. .*oo*. .cddc. ..**.. 3....3 3.##.3 .*##*.
*.kk.* *wwww* c****c cc**cc w.**.. o####* *kook* .*kk*. 3dddd3 3o**o3 *#**#*
+*##*+ *wokw* **oo** bO**Ob w.oo.. *k##k* *kook* *OkkO* .okko. 3.**.3 **oo**
.*kk*. *wwww* *.**.* bb**bb 3*3333 **kk*o .bbbb. .*##*. 3cddc3 .cccc. bbbbbb
+****+ .++++. .*..*. b.ww.b .*3cc3 .++++. ..**.. w*##*w **33** .****. b.cc.b
+.++.+ +.++.+ **..** ...... .*.33. .c..c. .*..*. .+..+. *+**+* ..cc.. b.cc.b

...... ...... ...... ...... ...oO. ...... ...... ...... ...... .*..*. .o..o.
***... .#**+. w.ww.w ##oo## ..oO.. .***** **o.o. b***b. .*.*.. .****. .*..*.
*.**** ##**++ *.**.* #oooo# .oOOo. c+**** **#o#O b###bo .*.*.* .*oO*. .*..*.
***.** .#*++. **oo** #oooo# ..oO.. cc.cc. b.o.o. b***b. .*.*.* .*Oo*. .*..*.
.....* ..*+.. ****** ##oo## .oO... c..... b..... .b.b.. cccccc .*oo*. bbbbbb
...... ...... ++++++ ...... .o.... ...... ...... ...... bbbbbb .++++. ......

.cccc. *###*+ ..g... ..**.. .oooo. bbbbbb 222222 222222 3k3k3k gggggg ..g...
.#**+. .*#*+. .gOog. ..**.. ooOOoo bgoogb **k+** **k+** 3k3k3k g2cc2g .gog..
.*oo+. .*#*+. .goOg. .****. oOkkOo boOOob **k+** oooooo oooooo g2cc2g .oOo..
.*ok+. .*#*+. cccccc *oOOo* oOkkOo boOOob *4k4** ookkoo 3k3k3k g2w22g .333..
.bbbb. .*#*+. ..**.. .oOOo. ooOOoo boOOob **k+** oookoo oooooo g2w22g ..b...
.***+. *###*+ .****. ...... .oooo. boOOob 222222 222222 3k3k3k gggggg ..b...
";
