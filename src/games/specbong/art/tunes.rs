//! A sleigh-ride polka in G: eight bars that climb, eight that tumble in E minor, and a way home.

use crate::machine::Tune;

pub const BOSS: usize = 0;
pub const ENDING: usize = 0;
pub const TUNE: Tune = Tune {
    step_ms: 125,
    scale: "G A B C C# D D# E F F#",
    lead: "
        D4 .  G4 .  B4 A4 G4 .  | B4 .  D5 .  D5 -  -  .  |
        E5 .  C5 E5 G5 .  E5 .  | D5 .  B4 C5 D5 -  -  .  |
        C5 .  A4 B4 C5 .  E5 .  | B4 .  G4 A4 B4 .  D5 .  |
        C#5 . A4 B4 C#5 . E5 .  | D5 -  A4 .  F#4 . D4 .  |
        D4 .  G4 .  B4 A4 G4 .  | B4 .  D5 .  F5 -  -  .  |
        E5 .  C5 E5 G5 .  E5 .  | D#5 . C5 D#5 G5 - -  .  |
        D5 .  G5 .  D5 .  B4 .  | C5 .  E5 .  A4 B4 C5 .  |
        B4 .  D5 .  A4 .  F#4 . | G4 -  -  .  G5 .  .  .  |
        G5 F#5 E5 . B4 .  E5 .  | F#5 E5 D#5 . B4 - -  .  |
        A5 G5 F#5 . D#5 . B4 .  | G5 F#5 E5 . B4 -  -  .  |
        E5 D5 C5 .  G4 .  C5 .  | D5 C5 B4 .  G4 .  B4 .  |
        A4 .  C#5 . E5 .  G5 .  | F#5 . D5 .  C5 B4 A4 F#4",
    bass: "
        G2 .  D3 .  D2 .  D3 .  | G2 .  D3 .  G2 A2 B2 .  |
        C3 .  G3 .  G2 .  E3 .  | G2 .  D3 .  B2 .  G2 .  |
        A2 .  E3 .  E2 .  E3 .  | G2 .  D3 .  D2 .  D3 .  |
        A2 .  E3 .  C#3 . A2 .  | D3 .  C3 .  A2 .  F#2 . |
        G2 .  D3 .  D2 .  D3 .  | G2 .  D3 .  G2 A2 B2 .  |
        C3 .  G3 .  G2 .  E3 .  | C3 .  G3 .  G2 .  D#3 . |
        G2 .  D3 .  B2 .  D3 .  | A2 .  E3 .  C3 .  E3 .  |
        D3 .  G2 .  D3 .  D2 .  | G2 .  D2 .  G2 .  F#2 . |
        E2 .  B2 .  E3 .  B2 .  | B2 .  F#3 . F#2 . D#3 . |
        B2 .  F#3 . B2 .  D#3 . | E3 .  B2 .  E2 .  D3 .  |
        C3 .  G3 .  E3 .  G3 .  | B2 .  G3 .  G2 .  D3 .  |
        A2 .  E3 .  A2 .  C#3 . | D3 .  A2 .  D2 .  D2 .",
    // The hats are sleigh bells.
    drums: "k h s h k h s h | k h s h k h s h | k h s h k h s h | k h s h k s s h",
};
