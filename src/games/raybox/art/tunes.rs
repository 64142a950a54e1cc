//! The music: a prowl in D minor over a galloping bass, with a flattened second for menace.

use crate::machine::Tune;

pub const TUNE: Tune = Tune {
    step_ms: 165,
    scale: "C C# D D# E F G G# A A#",
    lead: "
        D4  -   .   F4  A4  -   G4  F4  | E4  F4  D4  -   -   -   .   .   |
        D#4 -   .   G4  A#4 -   A4  G4  | A4  -   F4  D4  -   -   .   .   |
        D4  -   .   F4  A4  -   C5  A4  | D5  -   -   C5  A#4 -   F4  -   |
        G4  -   A#4 -   D5  -   A#4 G4  | A4  -   -   -   C#5 -   E5  -   |
        F5  -   -   D5  A#4 -   D5  F5  | E5  -   -   C5  G4  -   C5  E5  |
        F5  -   E5  D5  A4  -   D5  -   | C5  -   A4  -   F4  -   A4  C5  |
        A#4 -   -   D5  G5  -   F5  D5  | D#5 -   -   A#4 G4  -   A#4 D#5 |
        E5  -   C#5 -   A4  G4  F4  E4  | D4  -   -   -   .   .   A3  C#4 |
        D4  .   .   .   .   .   A4  .   | .   .   G#4 .   G4  .   F4  .   |
        D#4 .   .   .   .   .   A#4 .   | A4  -   -   .   E4  .   C#4 .   ",
    bass: "
        D2  D2  D3  D2  D2  C3  D2  A2  | D2  D2  D3  D2  D2  C3  D2  A2  |
        D#2 D#2 D#3 D#2 D#2 A#2 D#2 G2  | D2  D2  D3  D2  D2  C3  D2  A2  |
        D2  D2  D3  D2  D2  C3  D2  A2  | A#1 A#1 A#2 A#1 A#1 F2  A#1 A#2 |
        G2  G2  G3  G2  G2  D3  G2  A#2 | A2  A2  A3  A2  A2  E3  A2  C#3 |
        A#1 .   A#2 A#1 F2  .   A#2 F2  | C2  .   C3  C2  G2  .   C3  G2  |
        D2  .   D3  D2  A2  .   D3  A2  | F2  .   F3  F2  C3  .   F3  C3  |
        G2  .   G3  G2  D3  .   G3  D3  | D#2 .   D#3 D#2 A#2 .   D#3 A#2 |
        A2  A2  A2  A2  A2  G2  E2  C#2 | D2  D2  D3  D2  D2  .   A2  A2  |
        D2  D2  D3  D2  D2  C3  D2  A2  | D2  D2  D3  D2  D2  C3  D2  A2  |
        D#2 D#2 D#3 D#2 D#2 A#2 D#2 G2  | A2  A2  A3  A2  A2  G2  E2  C#2 ",
    drums: "k . h k s . h . | k . h k s . h h | k . h k s . h . | k k h k s . s s",
};
