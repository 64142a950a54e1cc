//! The music: a tune for each episode, one for the bosses and one for the ending.

use crate::machine::Tune;

pub static TUNES: [Tune; 5] = [KEEP_TUNE, GARDEN_TUNE, STATION_TUNE, FIGHT_TUNE, DAWN_TUNE];
pub const BOSS_TUNE: usize = 3;
pub const ENDING_TUNE: usize = 4;

/// A prowl in D minor over a galloping bass.
const KEEP_TUNE: Tune = Tune {
    step_ms: 165,
    scale: "D E F G A A# C C#",
    lead: "
        D4  -   .   F4  A4  -   G4  F4  | E4  F4  D4  -   -   -   .   .   |
        D4  -   .   F4  A#4 -   A4  G4  | A4  -   E4  C#4 -   -   .   .   |
        D4  -   .   F4  A4  -   C5  A4  | D5  -   -   C5  A#4 -   F4  -   |
        G4  -   A#4 -   D5  -   A#4 G4  | A4  -   -   -   C#5 -   E5  -   |
        F5  -   -   D5  A#4 -   D5  F5  | E5  -   -   C5  G4  -   C5  E5  |
        F5  -   E5  D5  A4  -   D5  -   | C5  -   A4  -   F4  -   A4  C5  |
        A#4 -   -   D5  G5  -   F5  D5  | F5  -   -   D5  A#4 -   G4  A#4 |
        E5  -   C#5 -   A4  G4  F4  E4  | D4  -   -   -   .   .   A3  C#4 |
        D4  .   .   .   .   .   A4  .   | .   .   G4  .   F4  .   E4  .   |
        F4  .   .   .   .   .   A#4 .   | A4  -   -   .   E4  .   C#4 .   |
        D4  .   F4  .   A4  .   D5  .   | C5  .   G4  .   E4  .   G4  .   |
        A#4 -   A4  G4  A#4 -   D5  -   | C#5 -   -   -   A4  A#4 C#5 E5  |
        D5  -   -   A4  D5  E5  F5  -   | G5  -   F5  E5  C5  -   E5  -   |
        F5  -   -   C5  A4  -   C5  F5  | D5  -   -   -   A#4 C5  D5  -   |
        G5  -   F5  D5  A#4 -   G4  -   | A4  -   D5  -   F5  -   E5  D5  |
        E5  -   A4  -   C#5 -   E5  C#5 | D5  -   -   -   -   -   .   .",
    bass: "
        D2  D2  D3  D2  D2  A2  D2  A2  | D2  D2  D3  D2  D2  A2  D2  A2  |
        A#1 A#1 A#2 A#1 A#1 F2  A#1 F2  | A1  A1  A2  A1  A1  E2  A1  E2  |
        D2  D2  D3  D2  D2  A2  D2  A2  | A#1 A#1 A#2 A#1 A#1 F2  A#1 F2  |
        G2  G2  G3  G2  G2  D3  G2  D3  | A2  A2  A3  A2  A2  E3  A2  E3  |
        A#1 .   A#2 A#1 F2  .   A#2 F2  | C2  .   C3  C2  G2  .   C3  G2  |
        D2  .   D3  D2  A2  .   D3  A2  | F2  .   F3  F2  C3  .   F3  C3  |
        G2  .   G3  G2  D3  .   G3  D3  | A#1 .   A#2 A#1 F2  .   A#2 F2  |
        A1  .   A2  A1  E2  .   A2  E2  | D2  .   D3  D2  A2  .   D3  A2  |
        D2  .   .   D2  .   .   A2  .   | D2  .   .   D2  .   .   A2  .   |
        A#1 .   .   A#1 .   .   F2  .   | A1  .   .   A1  .   .   E2  .   |
        D2  .   .   D2  .   .   A2  .   | C2  .   .   C2  .   .   G2  .   |
        G2  .   .   G2  .   .   D3  .   | A2  .   .   A2  .   .   E3  .   |
        D2  D2  D3  D2  A2  D2  D3  A2  | C2  C2  C3  C2  G2  C2  C3  G2  |
        F2  F2  F3  F2  C3  F2  F3  C3  | A#1 A#1 A#2 A#1 F2  A#1 A#2 F2  |
        G2  G2  G3  G2  D3  G2  G3  D3  | D2  D2  D3  D2  A2  D2  D3  A2  |
        A1  A1  A2  A1  E2  A1  A2  E2  | D2  D2  D3  D2  A2  D2  D3  A2",
    drums: "k . h k s . h . | k . h k s . h h | k . h k s . h . | k k h k s . s s",
};

/// A drifting air in A Dorian over dripping fifths.
const GARDEN_TUNE: Tune = Tune {
    step_ms: 190,
    scale: "A B C D E F# G",
    lead: "
        E4  -   A4  -   B4  C5  B4  A4  | F#4 -   -   A4  D4  -   -   .   |
        E4  -   A4  -   B4  C5  D5  E5  | D5  -   B4  -   G4  -   -   .   |
        C5  -   E5  -   G5  -   E5  C5  | D5  -   -   A4  F#4 -   A4  -   |
        G4  A4  B4  -   E4  -   G4  -   | A4  -   -   -   -   -   .   .   |
        .   E5  .   A5  G5  -   E5  -   | F#5 -   D5  -   A4  -   -   .   |
        .   D5  .   G5  F#5 -   D5  -   | E5  -   B4  -   G4  -   -   .   |
        .   C5  .   E5  G5  -   A5  G5  | F#5 -   -   E5  D5  -   F#5 -   |
        E5  -   D5  B4  G4  -   B4  -   | E5  -   -   -   -   -   .   .   |
        A3  .   C4  .   E4  .   A4  .   | G4  -   -   E4  C4  -   -   .   |
        D4  .   F#4 .   A4  .   D5  .   | B4  -   -   G4  E4  -   -   .   |
        C5  B4  A4  -   E4  -   A4  -   | B4  A4  G4  -   D4  -   G4  -   |
        A4  G4  F#4 -   A4  -   D5  -   | E5  -   -   -   B4  -   G4  -   |
        A4  -   E5  -   D5  C5  B4  A4  | D5  -   -   F#5 A5  -   F#5 D5  |
        G5  -   E5  -   C5  -   E5  G5  | D5  -   B4  -   G4  A4  B4  -   |
        C5  -   B4  A4  E4  -   -   .   | F#4 -   A4  -   D5  -   C5  -   |
        B4  -   G4  -   E4  -   G4  B4  | A4  -   -   -   -   -   .   .",
    bass: "
        A2  -   .   E3  A3  .   E3  .   | D2  -   .   A2  D3  .   A2  .   |
        A2  -   .   E3  A3  .   E3  .   | G2  -   .   D3  G3  .   D3  .   |
        C2  -   .   G2  C3  .   G2  .   | D2  -   .   A2  D3  .   A2  .   |
        E2  -   .   B2  E3  .   B2  .   | A2  -   .   E3  A3  .   E3  .   |
        A2  .   E3  .   A3  E3  .   E3  | D2  .   A2  .   D3  A2  .   A2  |
        G2  .   D3  .   G3  D3  .   D3  | E2  .   B2  .   E3  B2  .   B2  |
        C2  .   G2  .   C3  G2  .   G2  | D2  .   A2  .   D3  A2  .   A2  |
        E2  .   B2  .   E3  B2  .   B2  | E2  .   B2  .   E3  B2  .   B2  |
        A2  -   .   E3  A3  .   E3  .   | C2  -   .   G2  C3  .   G2  .   |
        D2  -   .   A2  D3  .   A2  .   | E2  -   .   B2  E3  .   B2  .   |
        A2  -   .   E3  A3  .   E3  .   | G2  -   .   D3  G3  .   D3  .   |
        D2  -   .   A2  D3  .   A2  .   | E2  -   .   B2  E3  .   B2  .   |
        A2  .   E3  .   A3  E3  .   E3  | D2  .   A2  .   D3  A2  .   A2  |
        C2  .   G2  .   C3  G2  .   G2  | G2  .   D3  .   G3  D3  .   D3  |
        A2  .   E3  .   A3  E3  .   E3  | D2  .   A2  .   D3  A2  .   A2  |
        E2  .   B2  .   E3  B2  .   B2  | A2  .   E3  .   A3  E3  .   E3",
    drums: "k . . h . . h . | k . . h s . . h",
};

/// A signal in E minor over a machine that never rests.
const STATION_TUNE: Tune = Tune {
    step_ms: 160,
    scale: "E F# G A B C D D#",
    lead: "
        E5  .   B4  .   E5  F#5 G5  .   | F#5 .   E5  .   B4  -   -   .   |
        E5  .   C5  .   E5  F#5 G5  .   | A5  .   F#5 .   D5  -   -   .   |
        E5  .   B4  .   E5  F#5 G5  .   | B5  -   A5  G5  D5  -   G5  -   |
        A5  -   E5  C5  A4  -   C5  E5  | D#5 -   -   -   B4  -   -   .   |
        G4  -   -   -   E4  -   G4  C5  | A4  -   -   -   F#4 -   A4  D5  |
        B4  -   -   -   G4  -   B4  E5  | G5  -   F#5 -   E5  -   B4  -   |
        C5  -   -   E5  A5  -   G5  E5  | G5  -   -   E5  C5  -   E5  G5  |
        F#5 -   D#5 -   B4  -   D#5 F#5 | B5  -   -   -   .   .   .   .   |
        E4  G4  B4  .   E4  G4  B4  .   | E4  G4  C5  .   E4  G4  C5  .   |
        D4  G4  B4  .   D5  .   B4  G4  | D4  F#4 A4  .   D5  .   A4  F#4 |
        E4  G4  B4  .   E5  .   B4  G4  | E4  A4  C5  .   E5  .   C5  A4  |
        G4  C5  E5  .   G5  .   E5  C5  | F#5 -   D#5 B4  F#4 -   .   .   |
        B4  -   E5  -   G5  -   -   F#5 | E5  -   -   -   C5  -   E5  -   |
        D5  -   G5  -   B5  -   -   A5  | F#5 -   -   -   D5  -   F#5 -   |
        E5  -   A5  -   G5  E5  C5  -   | G5  -   E5  -   C5  E5  G5  E5  |
        F#5 -   B4  -   D#5 -   F#5 D#5 | E5  -   -   -   .   B4  .   .",
    bass: "
        E2  E3  E2  E3  E2  E3  E2  B2  | E2  E3  E2  E3  E2  E3  E2  B2  |
        C2  C3  C2  C3  C2  C3  C2  G2  | D2  D3  D2  D3  D2  D3  D2  A2  |
        E2  E3  E2  E3  E2  E3  E2  B2  | G2  G3  G2  G3  G2  G3  G2  D3  |
        A2  A3  A2  A3  A2  A3  A2  E3  | B1  B2  B1  B2  B1  B2  B1  F#2 |
        C2  C2  C3  C2  C2  C3  C2  C3  | D2  D2  D3  D2  D2  D3  D2  D3  |
        E2  E2  E3  E2  E2  E3  E2  E3  | E2  E2  E3  E2  E2  E3  E2  E3  |
        A2  A2  A3  A2  A2  A3  A2  A3  | C2  C2  C3  C2  C2  C3  C2  C3  |
        B1  B1  B2  B1  B1  B2  B1  B2  | B1  B1  B2  B1  B1  B2  B1  B2  |
        E2  -   -   E2  -   -   E3  -   | C2  -   -   C2  -   -   C3  -   |
        G2  -   -   G2  -   -   G3  -   | D2  -   -   D2  -   -   D3  -   |
        E2  -   -   E2  -   -   E3  -   | A2  -   -   A2  -   -   A3  -   |
        C2  -   -   C2  -   -   C3  -   | B1  -   -   B1  -   -   B2  -   |
        E2  E3  B2  E3  E2  E3  B2  E3  | C2  C3  G2  C3  C2  C3  G2  C3  |
        G2  G3  D3  G3  G2  G3  D3  G3  | D2  D3  A2  D3  D2  D3  A2  D3  |
        A2  A3  E3  A3  A2  A3  E3  A3  | C2  C3  G2  C3  C2  C3  G2  C3  |
        B1  B2  F#2 B2  B1  B2  F#2 B2  | E2  E3  B2  E3  E2  E3  B2  E3",
    drums: "k h s h k h s h | k h s h k k s h",
};

/// A charge in C harmonic minor.
const FIGHT_TUNE: Tune = Tune {
    step_ms: 128,
    scale: "C D D# F G G# A# B",
    lead: "
        C5  C5  .   C5  D#5 -   D5  C5  | G4  -   -   .   G4  G#4 G4  .   |
        C5  C5  .   C5  F5  -   D#5 C5  | B4  -   -   .   G4  B4  D5  .   |
        C5  C5  .   C5  G5  -   F5  D#5 | G#5 -   G5  F5  C5  -   F5  -   |
        D#5 -   C5  G#4 D#5 -   C5  -   | D5  -   B4  -   G4  -   -   .   |
        G#4 -   C5  -   D#5 -   G#5 -   | F5  -   -   D5  A#4 -   D5  F5  |
        G5  -   -   D#5 A#4 -   D#5 G5  | G5  F5  D#5 D5  C5  -   -   .   |
        F5  -   G#5 -   F5  D#5 C5  -   | D#5 -   G5  -   D#5 D5  C5  -   |
        D5  D#5 F5  -   D5  -   B4  -   | G4  .   B4  .   D5  .   G5  .   |
        C4  .   D#4 C4  G4  .   D#4 C4  | C4  .   D#4 C4  G#4 .   D#4 C4  |
        C4  .   F4  C4  G#4 .   F4  C4  | B3  .   D4  B3  G4  F4  D#4 D4  |
        C5  .   G4  C5  D#5 .   C5  G4  | C5  .   G#4 C5  D#5 .   C5  G#4 |
        F5  .   C5  F5  G#5 .   G5  F5  | G5  -   -   -   B4  -   D5  -   |
        D#5 -   -   -   G5  -   -   -   | F5  -   -   -   A#5 -   G#5 -   |
        G#5 -   G5  -   D#5 -   C5  -   | D5  -   -   -   G5  -   -   .   |
        D#5 -   -   -   C5  -   G5  -   | G#5 -   -   -   F5  -   C5  -   |
        D#5 D5  C5  -   G#4 -   C5  -   | B4  -   D5  -   G5  F5  D5  B4  |
        C5  .   C5  .   D#5 .   G5  .   | G#5 -   G5  -   D#5 -   -   .   |
        F5  .   F5  .   G#5 .   F5  .   | G5  -   D5  -   B4  -   -   .   |
        G5  D#5 C5  G4  G5  D#5 C5  G4  | G#5 F5  C5  G#4 G#5 F5  C5  G#4 |
        G4  B4  D5  F5  G5  F5  D5  B4  | C5  -   -   -   .   .   G4  B4",
    bass: "
        C2  C2  C3  C2  C2  C3  C2  G2  | C2  C2  C3  C2  C2  C3  C2  G2  |
        F2  F2  F3  F2  F2  F3  F2  C3  | G2  G2  G3  G2  G2  G3  G2  D3  |
        C2  C2  C3  C2  C2  C3  C2  G2  | F2  F2  F3  F2  F2  F3  F2  C3  |
        G#1 G#1 G#2 G#1 G#1 G#2 G#1 D#2 | G1  G1  G2  G1  G1  G2  G1  D2  |
        G#1 G#2 G#1 G#2 G#1 G#2 D#2 G#2 | A#1 A#2 A#1 A#2 A#1 A#2 F2  A#2 |
        D#2 D#3 D#2 D#3 D#2 D#3 A#2 D#3 | C2  C3  C2  C3  C2  C3  G2  C3  |
        F2  F3  F2  F3  F2  F3  C3  F3  | C2  C3  C2  C3  C2  C3  G2  C3  |
        G2  G3  G2  G3  G2  G3  D3  G3  | G1  G2  G1  G2  G1  G2  D2  G2  |
        C2  C2  C3  C2  C2  C3  C2  G2  | G#1 G#1 G#2 G#1 G#1 G#2 G#1 D#2 |
        F2  F2  F3  F2  F2  F3  F2  C3  | G2  G2  G3  G2  G2  G3  G2  D3  |
        C2  C2  C3  C2  C2  C3  C2  G2  | G#1 G#1 G#2 G#1 G#1 G#2 G#1 D#2 |
        F2  F2  F3  F2  F2  F3  F2  C3  | G2  G2  G3  G2  G2  G3  G2  D3  |
        C2  C3  C2  C3  C2  C3  G2  C3  | A#1 A#2 A#1 A#2 A#1 A#2 F2  A#2 |
        G#1 G#2 G#1 G#2 G#1 G#2 D#2 G#2 | G1  G2  G1  G2  G1  G2  D2  G2  |
        C2  C3  C2  C3  C2  C3  G2  C3  | F2  F3  F2  F3  F2  F3  C3  F3  |
        G#1 G#2 G#1 G#2 G#1 G#2 D#2 G#2 | G1  G2  G1  G2  G1  G2  D2  G2  |
        C2  C2  C3  C2  C2  C3  C2  G2  | G#1 G#1 G#2 G#1 G#1 G#2 G#1 D#2 |
        F2  F2  F3  F2  F2  F3  F2  C3  | G2  G2  G3  G2  G2  G3  G2  D3  |
        C2  C2  C3  C2  C2  C3  C2  G2  | F2  F2  F3  F2  F2  F3  F2  C3  |
        G2  G2  G3  G2  G2  G3  G2  D3  | C2  C2  C3  C2  C2  C3  C2  G2",
    drums: "k h s k k h s h | k h s k k s s s",
};

/// The first episode's opening, in the major at last.
const DAWN_TUNE: Tune = Tune {
    step_ms: 220,
    scale: "D E F# G A B C#",
    lead: "
        D4  -   .   F#4 A4  -   G4  F#4 | G4  A4  B4  -   -   -   D5  -   |
        A4  -   F#4 A4  D5  -   E5  F#5 | E5  -   -   -   C#5 -   A4  -   |
        B4  -   D5  -   F#5 -   E5  D5  | G5  -   -   F#5 D5  -   B4  -   |
        A4  -   C#5 -   E5  -   G5  E5  | F#5 -   D5  -   -   -   .   .   |
        B4  -   -   D5  G5  -   F#5 E5  | E5  -   -   C#5 A4  -   C#5 E5  |
        F#5 -   -   C#5 A4  -   C#5 -   | D5  -   B4  -   F#4 -   B4  -   |
        G4  -   B4  -   E5  -   G5  -   | F#5 -   A5  -   F#5 -   D5  -   |
        E5  -   D5  -   B4  -   D5  -   | C#5 -   -   -   E5  -   A4  -   |
        D5  -   .   F#5 A5  -   G5  F#5 | G5  -   B5  -   G5  -   D5  -   |
        F#5 -   D5  -   B4  -   D5  F#5 | E5  -   -   -   A4  B4  C#5 -   |
        D5  -   B4  -   G4  -   B4  D5  | E5  -   G5  -   F#5 -   E5  -   |
        A4  -   C#5 -   E5  -   C#5 -   | D5  -   -   -   -   -   .   .",
    bass: "
        D2  -   A2  -   D3  -   A2  -   | G2  -   D3  -   G3  -   D3  -   |
        D2  -   A2  -   D3  -   A2  -   | A2  -   E3  -   A3  -   E3  -   |
        B1  -   F#2 -   B2  -   F#2 -   | G2  -   D3  -   G3  -   D3  -   |
        A2  -   E3  -   A3  -   E3  -   | D2  -   A2  -   D3  -   A2  -   |
        G2  -   D3  -   G3  -   D3  -   | A2  -   E3  -   A3  -   E3  -   |
        F#2 -   C#3 -   F#3 -   C#3 -   | B1  -   F#2 -   B2  -   F#2 -   |
        E2  -   B2  -   E3  -   B2  -   | D2  -   A2  -   D3  -   A2  -   |
        G2  -   D3  -   G3  -   D3  -   | A2  -   E3  -   A3  -   E3  -   |
        D2  -   A2  -   D3  -   A2  -   | G2  -   D3  -   G3  -   D3  -   |
        B1  -   F#2 -   B2  -   F#2 -   | A1  -   E2  -   A2  -   E2  -   |
        G2  -   D3  -   G3  -   D3  -   | E2  -   B2  -   E3  -   B2  -   |
        A2  -   E3  -   A3  -   E3  -   | D2  -   A2  -   D3  -   A2  -",
    drums: "k . h . s . h h",
};
