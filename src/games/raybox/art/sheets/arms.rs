//! Weapons and ammunition, as they lie in the maze.

pub const SCATTERGUN: &str = r#"
................................
.........*#**++-****************
........a*#**++-++++++++++++++++
.....cdca*#**++-****************
..cddccca*#**++-****************
cdddcccca*#**++--dcccccccc-+++++
ccddcccca*#**++.ccccccccccb.....
cdcccb.....+.+..ccbbbbbbbba.....
cdccb......+++...baaaaaaaa......
.dcb.......++...................
.cb.............................
.b..............................

sketches

r==

 _______
/_/"===='

  __,________,
 /  |========|
/__/"'-####-'
"#;

pub const LANCE: &str = r#"
................................
..********....oo...o............
##**********..oo..ooo..oo.......
##**********+-oo**ooo**oo....OOO
***********++-oo**ooo**oo****OOO
**++++++++++--oo++ooo--oo....OOO
+++++++++++-..oo..ooo..oo.......
..--------....oo...o............
...baaa.........................
...ccb..........................
..cccb..........................
..ccba..........................

sketches

-+>

 _
[_]o=o=o->

 ___ _ _ _
[___|o|o|o|===>
 /_/" " "
"#;

pub const LAUNCHER: &str = r#"
............cdccb...............
dcb.........cdccb.......dcb.....
dcb-****33*************-dcb.....
dcb+****33*************-dcbo....
dcb-****33*************-dcboo...
dcb-****33*************-dcboooo.
dcb-****33*************-dcboooo.
dcb-++++33+++++++++++++-dcboo...
dcb-++++33+++++++++++++-dcbo....
dcb---------------------dcb.....
.........aaa.......aa...........
.........ccb.......cb...........
........ccca.......cb...........
........bcba....................

sketches

[=O

 _____
[_===_O
  "

 ____n_____
[_|======|_(O
   /_/ "
"#;

pub const SHELLS: &str = r"
.#*..#*..#*..#*.
***-***-***-***+
***-***-***-***-
***-***-***-***-
***-***-***-***-
***-***-***-***-
ccccccccccccccca
cbbbbbbbbbbbbbba
cbbddddddddddbba
cbbddddddddddbba
cbbbbbbbbbbbbbba
aaaaaaaaaaaaaaaa

sketches

iii

iiii
[##]

 i i i i
[=======]
[_SHELL_]
";

pub const CELLS: &str = r"
..***....***..
..***....***..
*************-
*++++++++++++-
*+oooooooooo+-
*+oooooOoooo+-
*+ooooOooooo+-
*+oooOOOOOoo+-
*+ooOOOOOooo+-
*+oooooOoooo+-
*+ooooOooooo+-
*+oooooooooo+-
*++++++++++++-
--------------

sketches

[z]

 _=_
[ z ]

 _=_=_
|  /_ |
|___/_|
";

pub const ROCKETS: &str = r"
................
...oo......oo...
...oo......oo...
..oooo....oooo..
..oooo....oooo..
..#**+....#**+..
..#**+....#**+..
..#**+....#**+..
..#**+....#**+..
..#**+....#**+..
..#**+....#**+..
..#**+....#**+..
..#**+....#**+..
..#**+....#**+..
..#**+....#**+..
.a#**+a..a#**+a.
.cbaaab..cbaaab.
cddcccbacddcccbb

sketches

^^

^ ^
H H

 ^   ^
|H| |H|
/^\ /^\
";
