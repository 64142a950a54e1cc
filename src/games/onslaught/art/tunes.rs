//! The music: a tune for each world, and one for the bosses.

use crate::machine::Tune;

pub const TUNES: &[Tune] = &[GARDEN, REEF, WORKS, GLACIER, VOLCANO, BOSS];
pub const BOSS_TUNE: usize = 5;

/// A country dance in G: a skipping tune, its answer, a gentler middle, and home.
const GARDEN: Tune = Tune {
    step_ms: 170,
    scale: "G A B C D E F#",
    lead: "
        D5  .   G5  .   G5  A5  B5  G5  | E5  -   G5  -   E5  D5  C5  .   |
        B4  D5  G5  .   B5  .   A5  G5  | A5  -   -   F#5 D5  -   .   .   |
        D5  .   G5  .   G5  A5  B5  G5  | E5  -   G5  -   C6  -   B5  A5  |
        B5  G5  D5  G5  A5  F#5 D5  F#5 | G5  -   D5  -   G4  -   .   .   |
        B5  .   B5  C6  D6  -   B5  G5  | C6  .   C6  B5  A5  -   E5  .   |
        A5  .   A5  B5  C6  -   A5  F#5 | B5  -   G5  -   D5  -   .   .   |
        B5  .   B5  C6  D6  -   B5  G5  | E6  -   D6  C6  B5  A5  G5  E5  |
        F#5 G5  A5  F#5 D5  E5  F#5 A5  | G5  -   -   -   .   .   G5  F#5 |
        E5  -   -   B4  E5  F#5 G5  -   | F#5 -   -   D5  B4  -   .   .   |
        E5  -   -   C5  E5  F#5 G5  A5  | B5  -   -   G5  D5  -   .   .   |
        C6  -   B5  -   A5  -   E5  -   | G5  -   F#5 -   E5  -   B4  -   |
        C5  D5  E5  G5  A5  G5  E5  G5  | F#5 -   A5  -   D6  -   .   .   |
        D5  .   G5  .   G5  A5  B5  G5  | E5  -   G5  -   E5  D5  C5  .   |
        B4  D5  G5  B5  D6  -   B5  G5  | E6  -   -   D6  B5  -   .   .   |
        C6  .   E5  G5  C6  .   B5  A5  | B5  .   D5  G5  B5  .   A5  G5  |
        A5  B5  C6  A5  F#5 D5  E5  F#5 | G5  .   G5  .   G5  -   .   .   |",
    bass: "
        G2  .   D3  .   G3  .   D3  .   | C3  .   G3  .   C4  .   G3  .   |
        G2  .   D3  .   G3  .   D3  .   | D2  .   A2  .   D3  .   A2  .   |
        G2  .   D3  .   G3  .   D3  .   | C3  .   G3  .   C4  .   G3  .   |
        D2  .   A2  .   D3  .   A2  .   | G2  .   D3  .   G2  -   .   .   |
        G2  .   D3  .   G2  .   D3  B2  | A2  .   E3  .   A2  .   E3  C3  |
        D2  .   A2  .   D2  .   A2  F#2 | G2  .   D3  .   G2  .   D3  B2  |
        G2  .   D3  .   G2  .   D3  B2  | C3  .   G3  .   C3  .   G3  E3  |
        D2  .   A2  .   D2  .   A2  F#2 | G2  .   D3  .   G2  -   .   .   |
        E2  -   -   .   B2  -   -   .   | B2  -   -   .   F#3 -   -   .   |
        C3  -   -   .   G3  -   -   .   | G2  -   -   .   D3  -   -   .   |
        A2  -   -   .   E3  -   -   .   | E2  -   -   .   B2  -   -   .   |
        C3  -   -   .   G3  -   -   .   | D2  .   A2  .   D2  -   .   .   |
        G2  .   D3  .   G3  .   D3  B2  | C3  .   G3  .   C4  .   G3  E3  |
        G2  .   D3  .   G3  .   D3  B2  | E2  .   B2  .   E3  .   B2  G2  |
        C3  .   G3  .   C4  .   G3  E3  | G2  .   D3  .   G3  .   D3  B2  |
        D2  .   A2  .   D3  .   A2  F#2 | G2  .   D3  .   G2  -   .   .   |",
    drums: "k . h . s . h . | k . h . s . h h |",
};

/// A slow waltz in F, which rises like a bubble and drifts down again.
const REEF: Tune = Tune {
    step_ms: 215,
    scale: "F G A Bb C D E",
    lead: "
        C5  -   F5  -   A5  -   | C6  -   -   -   A5  -   |
        Bb5 -   -   A5  G5  F5  | A5  -   -   -   .   .   |
        G5  -   Bb5 -   D6  -   | C6  -   -   -   G5  -   |
        A5  -   G5  -   F5  -   | G5  -   -   -   .   .   |
        C5  -   F5  -   A5  -   | D6  -   -   -   A5  -   |
        Bb5 -   -   C6  D6  Bb5 | A5  -   -   -   F5  -   |
        G5  -   -   A5  Bb5 G5  | E5  -   C5  -   E5  G5  |
        F5  -   -   -   -   -   | .   .   C5  D5  E5  F5  |
        A5  -   -   F5  D5  .   | A5  -   -   E5  C5  .   |
        D5  F5  Bb5 -   A5  G5  | A5  -   -   -   .   .   |
        Bb5 -   -   G5  D5  .   | A5  -   -   F5  D5  .   |
        D5  G5  Bb5 D6  C6  Bb5 | C6  -   -   -   .   .   |
        F6  -   E6  -   C6  -   | D6  -   -   -   Bb5 -   |
        C6  -   A5  -   F5  -   | G5  -   -   -   D5  -   |
        F5  G5  A5  Bb5 D6  Bb5 | G5  -   E5  -   G5  -   |
        F5  -   A5  -   F5  -   | E5  -   D5  -   Bb4 -   |",
    bass: "
        F2  -   C3  .   C3  .   | F2  -   C3  .   C3  .   |
        Bb2 -   F3  .   F3  .   | F2  -   C3  .   C3  .   |
        G2  -   D3  .   D3  .   | C3  -   G3  .   G3  .   |
        D2  -   A2  .   A2  .   | C3  -   E3  -   G3  -   |
        F2  -   A2  .   C3  .   | D2  -   F2  .   A2  .   |
        Bb2 -   D3  .   F3  .   | F2  -   A2  .   C3  .   |
        G2  -   Bb2 .   D3  .   | C3  -   E3  .   G3  .   |
        F2  -   A2  .   C3  .   | F2  -   A2  -   C3  -   |
        D2  -   -   A2  -   -   | A2  -   -   E3  -   -   |
        Bb2 -   -   F3  -   -   | F2  -   -   C3  -   -   |
        G2  -   -   D3  -   -   | D2  -   -   A2  -   -   |
        G2  -   -   D3  -   -   | C3  -   E3  -   G3  -   |
        F2  -   C3  .   F3  .   | Bb2 -   F3  .   Bb3 .   |
        F2  -   C3  .   F3  .   | G2  -   D3  .   G3  .   |
        Bb2 -   F3  .   Bb3 .   | C3  -   G3  .   C4  .   |
        F2  -   C3  .   F3  .   | C3  -   E3  -   G3  -   |",
    drums: "k . h . h . | k . h . h h |",
};

/// A stuttering riff in A Dorian, like a machine that keeps missing a tooth.
const WORKS: Tune = Tune {
    step_ms: 160,
    scale: "A B C D E F# G",
    lead: "
        A4  .   A4  C5  .   D5  .   E5  | .   G5  E5  .   D5  C5  A4  .   |
        A4  .   A4  C5  .   D5  .   F#5 | -   .   D5  .   F#5 E5  D5  .   |
        A4  .   A4  C5  .   D5  .   E5  | .   G5  A5  .   G5  E5  G5  .   |
        B5  .   G5  .   D5  .   G5  F#5 | E5  .   E5  .   .   B4  G4  .   |
        A5  A5  .   A5  G5  .   E5  .   | A5  A5  .   C6  B5  .   G5  .   |
        F#5 F#5 .   A5  F#5 .   D5  .   | E5  F#5 .   D5  .   .   A4  .   |
        G5  G5  .   G5  E5  .   C5  .   | A5  A5  .   A5  F#5 .   D5  .   |
        B5  .   A5  G5  .   F#5 E5  D5  | E5  -   -   -   .   .   .   .   |
        E5  -   G5  -   C6  -   -   B5  | -   -   G5  -   D5  -   .   .   |
        F#5 -   A5  -   D6  -   -   C6  | -   -   A5  -   E5  -   .   .   |
        E5  -   G5  -   C6  -   E6  -   | D6  -   B5  -   G5  -   B5  -   |
        A5  F#5 D5  F#5 A5  B5  C6  D6  | B5  .   B5  .   B5  .   .   .   |
        A4  .   A4  C5  .   D5  .   E5  | .   A5  .   A5  G5  E5  C5  .   |
        D5  .   D5  F#5 .   A5  .   C6  | -   .   B5  .   A5  F#5 D5  .   |
        C6  .   G5  .   E5  G5  C6  .   | B5  .   G5  .   D5  G5  B5  .   |
        A5  G5  E5  D5  E5  D5  B4  G4  | A4  .   .   A4  .   .   .   .   |",
    bass: "
        A2  .   A2  A3  .   A2  .   E3  | A2  .   A2  A3  .   A2  .   E3  |
        D2  .   D2  D3  .   D2  .   A2  | D2  .   D2  D3  .   D2  .   A2  |
        A2  .   A2  A3  .   A2  .   E3  | A2  .   A2  A3  .   A2  .   E3  |
        G2  .   G2  G3  .   G2  .   D3  | E2  .   E2  .   B2  .   G2  .   |
        A2  A2  .   A3  .   E3  .   A2  | A2  A2  .   A3  .   E3  .   A2  |
        D2  D2  .   D3  .   A2  .   D2  | D2  D2  .   D3  .   A2  .   D2  |
        C3  C3  .   C4  .   G3  .   C3  | D2  D2  .   D3  .   A2  .   D2  |
        E2  E2  .   E3  .   B2  .   E2  | E2  .   E2  .   B2  .   G2  .   |
        C3  -   G3  -   C4  -   G3  -   | G2  -   D3  -   G3  -   D3  -   |
        D2  -   A2  -   D3  -   A2  -   | A2  -   E3  -   A3  -   E3  -   |
        C3  -   G3  -   C4  -   G3  -   | G2  -   D3  -   G3  -   D3  -   |
        D2  -   A2  -   D3  -   A2  -   | E2  .   E2  .   B2  .   G2  .   |
        A2  .   A2  A3  .   A2  .   E3  | A2  .   A2  A3  .   A2  .   E3  |
        D2  .   D2  D3  .   D2  .   A2  | D2  .   D2  D3  .   D2  .   A2  |
        C3  .   C3  C4  .   C3  .   G3  | G2  .   G2  G3  .   G2  .   D3  |
        E2  .   E2  E3  .   E2  .   B2  | A2  .   A2  .   E3  .   C3  .   |",
    drums: "k h s h . k s h | k h s k h k s s |",
};

/// A music box in B minor: falling flakes, then a sleigh ride in the major.
const GLACIER: Tune = Tune {
    step_ms: 185,
    scale: "B C# D E F# G A A#",
    lead: "
        F#6 .   D6  .   B5  -   .   F#5 | G5  .   B5  .   D6  -   -   .   |
        E6  .   C#6 .   A5  -   .   E5  | F#5 .   A5  .   D6  -   -   .   |
        B5  .   G5  .   E5  -   G5  B5  | D6  -   C#6 B5  F#5 -   .   .   |
        G5  -   F#5 E5  G5  -   B5  -   | A#5 -   -   -   F#5 -   .   .   |
        F#6 .   D6  .   B5  -   .   F#5 | G5  .   B5  .   E6  -   D6  .   |
        C#6 .   E6  .   A5  -   B5  C#6 | D6  -   F#6 -   A5  -   -   .   |
        G5  B5  E6  -   D6  -   B5  G5  | F#5 B5  D6  -   C#6 -   B5  -   |
        C#6 -   A#5 -   F#5 -   A#5 -   | B5  -   -   -   .   .   .   .   |
        D5  F#5 A5  A5  A5  -   F#5 A5  | B5  -   G5  -   D5  -   .   .   |
        C#5 E5  A5  A5  A5  -   G5  E5  | F#5 -   D5  -   A4  -   .   .   |
        D5  F#5 B5  B5  B5  -   A5  B5  | D6  -   B5  -   G5  -   B5  D6  |
        E6  D6  C#6 B5  A5  B5  C#6 E6  | C#6 -   -   -   A#5 -   .   .   |
        B5  .   F#5 .   D5  .   F#5 .   | B5  .   G5  .   D5  .   G5  .   |
        A5  .   F#5 .   D5  .   F#5 A5  | C#6 -   -   -   E6  -   -   -   |
        D6  -   B5  -   G5  -   E5  -   | F#5 -   B5  -   D6  -   F#6 -   |
        E6  -   C#6 -   A#5 -   C#6 -   | B5  -   -   -   -   -   .   .   |",
    bass: "
        B2  -   -   F#3 -   -   B3  -   | G2  -   -   D3  -   -   G3  -   |
        A2  -   -   E3  -   -   A3  -   | D2  -   -   A2  -   -   D3  -   |
        E2  -   -   B2  -   -   E3  -   | B2  -   -   F#3 -   -   B3  -   |
        E2  -   -   B2  -   -   E3  -   | F#2 -   -   -   C#3 -   -   -   |
        B2  -   F#3 -   B3  -   F#3 -   | G2  -   D3  -   G3  -   D3  -   |
        A2  -   E3  -   A3  -   E3  -   | D2  -   A2  -   D3  -   A2  -   |
        E2  -   B2  -   E3  -   B2  -   | B2  -   F#3 -   B3  -   F#3 -   |
        F#2 -   C#3 -   F#3 -   C#3 -   | B2  -   -   -   F#3 -   -   -   |
        D2  .   A2  .   D2  .   A2  .   | G2  .   D3  .   G2  .   D3  .   |
        A2  .   E3  .   A2  .   E3  .   | D2  .   A2  .   D2  .   A2  .   |
        B2  .   F#3 .   B2  .   F#3 .   | G2  .   D3  .   G2  .   D3  .   |
        A2  .   E3  .   A2  .   E3  .   | F#2 -   -   -   C#3 -   -   -   |
        B2  -   -   F#3 -   -   B3  -   | G2  -   -   D3  -   -   G3  -   |
        D2  -   -   A2  -   -   D3  -   | A2  -   -   E3  -   -   A3  -   |
        E2  -   -   B2  -   -   E3  -   | B2  -   -   F#3 -   -   B3  -   |
        F#2 -   -   C#3 -   -   F#3 -   | B2  -   -   -   F#3 -   -   -   |",
    drums: "k . h h . . h . | k . h h s . h h |",
};

/// A gallop in E minor: a riff, a climb into G major, call and answer, and a long cry.
const VOLCANO: Tune = Tune {
    step_ms: 165,
    scale: "E F# G A B C D D#",
    lead: "
        E5  .   B4  E5  G5  -   F#5 E5  | B5  -   -   G5  A5  G5  F#5 G5  |
        E5  .   C5  E5  G5  -   F#5 E5  | F#5 -   D5  -   A4  B4  D5  F#5 |
        E5  .   B4  E5  G5  -   F#5 E5  | B5  -   -   G5  A5  B5  D6  B5  |
        C6  -   B5  A5  G5  -   A5  G5  | F#5 -   D#5 -   B4  -   .   .   |
        C5  E5  G5  C6  -   B5  G5  E5  | D5  F#5 A5  D6  -   C6  A5  F#5 |
        B5  -   -   G5  D5  -   G5  A5  | B5  -   G5  -   E5  -   .   .   |
        A5  -   C6  A5  E5  -   A5  C6  | D6  -   A5  F#5 D5  -   F#5 A5  |
        G5  -   B5  -   D6  -   B5  G5  | F#5 -   A5  -   B5  -   -   .   |
        E5  E5  .   G5  .   E5  D5  E5  | .   .   B4  D5  E5  .   .   .   |
        E5  E5  .   G5  .   A5  A5  B5  | .   .   A5  G5  E5  .   .   .   |
        C5  C5  .   E5  .   G5  E5  C5  | D5  D5  .   F#5 .   A5  F#5 D5  |
        B4  D#5 F#5 A5  B5  A5  F#5 D#5 | B5  .   B5  .   B4  C5  D5  D#5 |
        E6  -   -   -   B5  -   G5  B5  | C6  -   -   -   G5  -   E5  G5  |
        A5  -   -   B5  C6  -   A5  -   | B5  -   -   -   F#5 -   .   .   |
        E6  -   -   -   D6  -   B5  D6  | E6  -   C6  -   G5  -   C6  -   |
        A5  G5  F#5 E5  F#5 G5  A5  C6  | B5  A5  G5  F#5 D#5 -   B4  .   |",
    bass: "
        E2  E3  E2  E3  E2  E3  B2  D3  | E2  E3  E2  E3  E2  E3  D3  B2  |
        C2  C3  C2  C3  C2  C3  G2  C3  | D2  D3  D2  D3  D2  D3  A2  F#2 |
        E2  E3  E2  E3  E2  E3  B2  D3  | G2  G3  G2  G3  G2  G3  D3  B2  |
        A2  A3  A2  A3  C3  -   C3  -   | B2  -   F#2 -   B2  A2  G2  F#2 |
        C3  -   G2  C3  .   C3  G2  C3  | D3  -   A2  D3  .   D3  A2  D3  |
        G2  -   D3  G2  .   G2  D3  F#2 | E2  -   B2  E3  .   E2  F#2 G2  |
        A2  -   E3  A2  .   A2  E3  A2  | D3  -   A2  D3  .   D2  E2  F#2 |
        G2  -   D3  G2  .   G2  B2  D3  | B2  -   F#2 -   B2  A2  G2  F#2 |
        E2  E2  .   E2  .   E2  .   E2  | G2  A2  .   .   .   E3  D3  B2  |
        E2  E2  .   E2  .   E2  .   E2  | G2  A2  .   .   .   B2  A2  G2  |
        C3  C3  .   C3  .   C3  G2  C3  | D3  D3  .   D3  .   D3  A2  D3  |
        B2  B2  B2  B2  B2  B2  B2  B2  | B2  .   B2  .   B2  A2  G2  F#2 |
        E2  .   E2  E2  .   E2  E2  E2  | C3  .   C3  C3  .   C3  C3  C3  |
        A2  .   A2  A2  .   A2  A2  A2  | B2  .   B2  B2  .   B2  B2  B2  |
        E2  .   E2  E2  .   E2  E2  E2  | C3  .   C3  C3  .   C3  C3  C3  |
        A2  .   A2  A2  .   A2  A2  A2  | B2  -   F#3 -   B2  D#3 F#3 D#3 |",
    drums: "k h s h k k s h | k h s h k k s h | k h s h k k s h | k h s k s k s s |",
};

/// A chase in D minor: a snarl, the same a fourth higher, a stalk, a climb and a tumble.
const BOSS: Tune = Tune {
    step_ms: 140,
    scale: "D E F G A Bb C C#",
    lead: "
        D5  .   D5  .   F5  E5  D5  C#5 | D5  .   A5  -   -   .   G5  F5  |
        D5  .   D5  .   F5  E5  D5  F5  | E5  -   C#5 -   A4  -   .   .   |
        D5  .   D5  .   F5  E5  D5  C#5 | D5  .   Bb5 -   -   .   A5  G5  |
        F5  G5  A5  F5  E5  F5  G5  E5  | D5  -   A4  -   D5  .   .   .   |
        G5  .   G5  .   Bb5 A5  G5  F5  | G5  .   D6  -   -   .   C6  Bb5 |
        A5  .   A5  .   D6  C#6 D6  A5  | F5  -   D5  -   A5  -   .   .   |
        Bb5 .   Bb5 .   D6  C6  Bb5 A5  | G5  .   G5  .   Bb5 A5  G5  F5  |
        E5  G5  A5  C#6 E6  C#6 A5  G5  | A5  .   A5  .   A5  .   .   .   |
        D5  -   -   -   E5  -   F5  -   | A5  -   -   -   .   .   .   .   |
        D5  -   -   -   F5  -   G5  -   | Bb5 -   -   -   .   .   .   .   |
        E5  -   -   -   G5  -   A5  -   | C6  -   -   -   Bb5 -   G5  -   |
        A5  -   Bb5 A5  G5  -   A5  G5  | E5  -   -   -   C#5 -   .   .   |
        F5  A5  C6  .   F5  A5  C6  .   | G5  C6  E6  .   G5  C6  E6  .   |
        A5  D6  F6  -   E6  -   D6  -   | C#6 -   E6  -   A5  -   .   .   |
        Bb5 D6  F6  .   Bb5 D6  F6  .   | G5  Bb5 D6  .   G5  Bb5 D6  .   |
        E6  D6  C#6 Bb5 A5  G5  F5  E5  | A5  -   -   -   .   .   A4  C#5 |
        D5  D5  .   D6  .   A5  F5  .   | D5  D5  .   C6  .   A5  F5  .   |
        D5  D5  .   Bb5 .   G5  F5  .   | E5  E5  .   A5  .   E5  C#5 .   |
        D6  C6  Bb5 A5  Bb5 A5  G5  F5  | G5  F5  E5  D5  G5  -   Bb5 -   |
        A5  .   E5  .   C#5 .   E5  .   | A4  -   Bb4 -   C5  -   C#5 -   |",
    bass: "
        D2  D2  D3  D2  D2  D3  D2  A2  | D2  D2  D3  D2  D2  D3  D2  A2  |
        Bb2 Bb2 Bb3 Bb2 Bb2 Bb3 Bb2 F3  | A2  A2  A3  A2  A2  A3  A2  E3  |
        D2  D2  D3  D2  D2  D3  D2  A2  | G2  G2  G3  G2  G2  G3  G2  D3  |
        A2  A2  A3  A2  A2  A3  A2  E3  | D2  .   D2  .   A2  A2  F2  D2  |
        G2  G2  G3  G2  G2  G3  G2  D3  | G2  G2  G3  G2  G2  G3  G2  D3  |
        D2  D2  D3  D2  D2  D3  D2  A2  | D2  D2  D3  D2  D2  D3  D2  A2  |
        Bb2 Bb2 Bb3 Bb2 Bb2 Bb3 Bb2 F3  | G2  G2  G3  G2  G2  G3  G2  D3  |
        A2  A2  A3  A2  A2  A3  A2  E3  | A2  .   A2  .   E3  E3  C#3 A2  |
        D2  .   D2  .   D2  .   D2  A2  | D2  .   D2  .   D2  .   D2  A2  |
        Bb2 .   Bb2 .   Bb2 .   Bb2 F3  | Bb2 .   Bb2 .   Bb2 .   Bb2 F3  |
        C3  .   C3  .   C3  .   C3  G3  | C3  .   C3  .   C3  .   C3  G3  |
        A2  .   A2  .   A2  .   A2  E3  | A2  .   A2  .   E3  E3  C#3 A2  |
        F2  F3  F2  F3  F2  F3  C3  F3  | C3  C4  C3  C4  C3  C4  G3  C4  |
        D2  D3  D2  D3  D2  D3  A2  D3  | A2  A3  A2  A3  A2  A3  E3  A3  |
        Bb2 Bb3 Bb2 Bb3 Bb2 Bb3 F3  Bb3 | G2  G3  G2  G3  G2  G3  D3  G3  |
        A2  A3  A2  A3  A2  A3  E3  A3  | A2  .   A2  .   E3  E3  C#3 A2  |
        D2  D2  .   D2  .   D2  A2  .   | D2  D2  .   D2  .   D2  A2  .   |
        G2  G2  .   G2  .   G2  D3  .   | A2  A2  .   A2  .   A2  E3  .   |
        Bb2 Bb2 .   Bb2 .   Bb2 F3  .   | G2  G2  .   G2  .   G2  D3  .   |
        A2  A2  .   A2  .   A2  E3  .   | A2  .   A2  .   E3  E3  C#3 A2  |",
    drums: "k h s h k h s k | k h s h k k s s |",
};
