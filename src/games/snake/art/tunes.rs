//! A snake charmer's dance in D minor: a winding theme, its answer, a bright middle and a return.

use crate::machine::Tune;

pub const TUNE: Tune = Tune {
    step_ms: 150,
    scale: "D E F G G# A A# B C C#",
    lead: "
        D5 -  A4 D5  F5 E5 D5 .  | C#5 D5 E5 -   A4  -  .  .  |
        E5 -  A4 E5  G5 F5 E5 .  | D5  E5 F5 -   D5  -  .  .  |
        G5 -  D5 G5  A#5 A5 G5 . | F5  G5 A5 -   F5  -  D5 .  |
        E5 F5 E5 D5  C#5 A#4 A4 C#5 | D5 -  A4 .  D5  .  .  .  |
        F5 -  -  G5  A5 -  F5 .  | G5  -  -  F5  E5  -  C5 .  |
        D5 -  -  E5  F5 -  D5 .  | E5  -  C#5 -  A4  -  .  .  |
        F5 .  F5 G5  A5 -  C6 A5 | G5  .  G5 F5  E5  -  G5 E5 |
        D5 F5 A#5 A5 G5 F5 E5 D5 | C#5 -  E5 -   A5  -  .  .  |
        .  D4 F4 A4  G#4 A4 .  . | .   C#4 E4 A4 G#4 A4 .  .  |
        .  E4 G4 A#4 A4 A#4 .  . | A4  G4 F4 E4  D4  -  .  .  |
        .  G4 A#4 D5 C#5 D5 .  . | .   F4 A4 D5  C#5 D5 F5 .  |
        E5 D5 C#5 A#4 A4 G4 F4 E4 | D4 -  -  .   .   A4 B4 C#5",
    bass: "
        D2 . . A2 D3 . A2 . | A2 . . E2 A2 . E2 . | A2 . . E2 A2 . C#3 . | D3 . . A2 D2 . F2 . |
        G2 . . D2 G2 . A#2 . | D2 . . A2 D3 . A2 . | A2 . . E2 A2 . E2 . | D2 . A2 . D2 . E2 . |
        F2 . . C3 F3 . C3 . | C3 . . G2 C3 . G2 . | A#2 . . F2 A#2 . F2 . | A2 . . E2 A2 . G2 . |
        F2 . . C3 F3 . C3 . | C3 . . G2 C3 . G2 . | A#2 . . F2 G2 . A#2 . | A2 . E2 . A2 . C#3 . |
        D3 - . . A2 - . . | A2 - . . E2 - . . | G2 - . . C#3 - . . | D3 - . . A2 - . . |
        G2 - . . D2 - . . | D2 - . . A2 - . . | A2 - . . E2 - A2 . | D2 - . . A2 . A2 .",
    drums: "k . h k s . h . | k . h k s . h . | k . h k s . h . | k . h k s h s h",
};
