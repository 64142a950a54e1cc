//! A tune for each theme, one for the bosses and one for the ending.

use crate::machine::Tune;

/// The themes' tunes come first, in the order of the themes.
pub const TUNES: &[Tune] = &[POLKA, WORK_SONG, WALTZ, ANTHEM, GALOP, LULLABY];
pub const BOSS: usize = 4;
pub const ENDING: usize = 5;

/// The forest: a sleigh-ride polka that climbs, tumbles in E minor, rests in C and comes home.
const POLKA: Tune = Tune {
    step_ms: 130,
    scale: "G A B C C# D E F#",
    lead: "
        D4 .  G4 .  B4 A4 G4 .  | B4 .  D5 .  D5 -  -  . |
        E5 .  C5 E5 G5 .  E5 .  | D5 .  B4 C5 D5 -  -  .  |
        C5 .  A4 B4 C5 .  E5 .  | B4 .  G4 A4 B4 .  D5 . |
        C#5 . A4 B4 C#5 . E5 .  | D5 -  A4 .  F#4 . D4 .  |
        D4 .  G4 .  B4 A4 G4 .  | B4 .  D5 .  G5 -  -  . |
        E5 .  C5 E5 G5 .  E5 .  | A5 .  G5 E5 C5 -  -  .  |
        D5 .  G5 .  D5 .  B4 .  | C5 .  E5 .  A4 B4 C5 . |
        B4 .  D5 .  A4 .  F#4 . | G4 -  -  .  G5 .  .  .  |
        G5 F#5 E5 . B4 .  E5 .  | F#5 E5 D5 . B4 -  -  . |
        A5 G5 F#5 . D5 .  B4 .  | G5 F#5 E5 . B4 -  -  .  |
        E5 D5 C5 .  G4 .  C5 .  | D5 C5 B4 .  G4 .  B4 . |
        A4 .  C#5 . E5 .  G5 .  | F#5 . D5 .  C5 B4 A4 G4 |
        E4 -  -  G4 C5 -  E5 -  | D5 -  -  B4 G4 -  -  . |
        A4 -  -  C5 F#5 - E5 -  | D5 -  -  C5 B4 -  -  .  |
        E4 -  -  G4 C5 -  E5 -  | G5 -  -  D5 B4 -  D5 - |
        E5 .  C#5 . A4 .  C#5 . | D5 .  D5 C5 B4 A4 G4 F#4 |
        G4 .  B4 .  D5 C5 B4 .  | D5 .  G5 .  G5 -  -  . |
        A5 .  G5 .  E5 .  C5 .  | G5 .  D5 .  B4 -  -  .  |
        C5 D5 E5 .  E5 .  A4 .  | B4 C5 D5 .  D5 .  G4 . |
        A4 B4 C5 .  F#4 G4 A4 . | G4 .  D4 .  G4 .  .  .",
    bass: "
        G2 . D3 . D2 . D3 . | G2 . D3 . G2 A2 B2 . | C3 . G3 . G2 . E3 . | G2 . D3 . B2 . G2 . |
        A2 . E3 . E2 . E3 . | G2 . D3 . D2 . D3 . | A2 . E3 . C#3 . A2 . | D3 . C3 . A2 . F#2 . |
        G2 . D3 . D2 . D3 . | G2 . D3 . G2 A2 B2 . | C3 . G3 . G2 . E3 . | A2 . E3 . C3 . E3 . |
        G2 . D3 . B2 . D3 . | A2 . E3 . C3 . E3 . | D3 . G2 . D3 . D2 . | G2 . D2 . G2 . F#2 . |
        E2 . B2 . E3 . B2 . | B2 . F#3 . F#2 . D3 . | B2 . F#3 . B2 . D3 . | E3 . B2 . E2 . D3 . |
        C3 . G3 . E3 . G3 . | B2 . G3 . G2 . D3 . | A2 . E3 . A2 . C#3 . | D3 . A2 . D2 . D2 . |
        C3 - - . G2 - - . | G2 - - . D3 - - . | D3 - - . A2 - - . | G2 - - . B2 - - . |
        C3 - - . G2 - - . | G2 - - . D3 - - . | A2 . E3 . A2 . E3 . | D3 . A2 . D2 . F#2 . |
        G2 . D3 . D2 . D3 . | G2 . D3 . G2 A2 B2 . | C3 . G3 . G2 . E3 . | G2 . D3 . B2 . G2 . |
        A2 . E3 . C3 . E3 . | G2 . D3 . B2 . D3 . | D3 . A2 . D2 . A2 . | G2 . D2 . G2 . . .",
    // The hats are sleigh bells.
    drums: "k h s h k h s h | k h s h k h s h | k h s h k h s h | k h s h k s s h",
};

/// The mill: a work song in D Dorian, in calls and answers over a piston of a bass.
const WORK_SONG: Tune = Tune {
    step_ms: 160,
    scale: "D E F G A B C",
    lead: "
        D4 .  D4 F4 .  G4 A4 .  | C5 -  A4 G4 A4 -  .  . |
        B4 .  B4 G4 .  A4 B4 .  | A4 -  F4 E4 D4 -  .  .  |
        D4 .  D4 F4 .  G4 A4 .  | C5 -  D5 C5 A4 -  .  . |
        G4 .  E4 G4 .  C5 B4 G4 | A4 -  -  -  .  .  A4 C5 |
        D5 .  D5 C5 .  A4 D5 .  | F5 -  E5 D5 C5 -  A4 . |
        B4 .  D5 B4 .  G4 B4 .  | A4 -  F4 G4 A4 -  .  .  |
        F4 .  A4 C5 .  A4 F5 .  | E5 -  C5 G4 E4 -  G4 . |
        A4 .  C5 A4 .  G4 E4 C4 | D4 -  -  -  .  .  .  .  |
        F5 -  -  E5 F5 -  C5 -  | E5 -  -  D5 E5 -  G4 - |
        D5 -  -  C5 D5 -  B4 G4 | A4 .  A4 .  A4 G4 A4 C5 |
        F5 -  -  E5 F5 -  A5 -  | G5 -  -  E5 C5 -  E5 - |
        D5 .  B4 .  G4 A4 B4 D5 | E5 .  E5 .  E5 D5 C5 A4 |
        D5 .  A4 F4 .  G4 A4 .  | C5 -  A4 G4 F4 -  .  . |
        G4 .  B4 D5 .  B4 G4 .  | A4 -  D5 E5 F5 -  .  .  |
        A5 .  F5 C5 .  F5 A5 .  | G5 -  E5 C5 G4 -  E4 . |
        A4 .  E5 .  C5 .  E4 .  | D4 .  D4 .  D4 .  .  .",
    bass: "
        D2 D3 . D2 D3 . A2 C3 | F2 F3 . F2 F3 . C3 A2 |
        G2 G3 . G2 G3 . D3 B2 | D2 D3 . D2 D3 . A2 C3 |
        D2 D3 . D2 D3 . A2 C3 | F2 F3 . F2 F3 . C3 A2 |
        C3 C2 . C3 C2 . G2 B2 | A2 . E2 . A2 G2 F2 E2 |
        D2 D3 . D2 D3 . A2 C3 | F2 F3 . F2 F3 . C3 A2 |
        G2 G3 . G2 G3 . D3 B2 | D2 D3 . D2 D3 . D2 E2 |
        F2 F3 . F2 F3 . C3 A2 | C3 C2 . C3 C2 . G2 B2 |
        A2 A3 . A2 A3 . E3 C3 | D3 . A2 . D2 . D2 E2 |
        F2 - C3 - F3 - C3 - | C3 - G2 - C3 - E3 - | G2 - D3 - G3 - D3 - | A2 . A2 . A2 . G2 . |
        F2 - C3 - F3 - C3 - | C3 - G2 - C3 - E3 - | G2 - D3 - G3 - D3 - | A2 . A2 . A2 G2 F2 E2 |
        D2 D3 . D2 D3 . A2 C3 | F2 F3 . F2 F3 . C3 A2 |
        G2 G3 . G2 G3 . D3 B2 | D2 D3 . D2 D3 . D2 E2 |
        F2 F3 . F2 F3 . C3 A2 | C3 C2 . C3 C2 . G2 B2 | A2 . A2 . E2 . A2 . | D2 . D2 . D2 . A2 C3",
    drums: "k . s k k . s h | k . s k k . s h | k . s k k . s h | k . s k s h s s",
};

/// The cave: a slow waltz in E minor, with notes that fall like drips.
const WALTZ: Tune = Tune {
    step_ms: 215,
    scale: "E F# G A B C D D#",
    lead: "
        B4 -  E5 .  G5 .  | F#5 - E5 .  B4 .  | C5 -  E5 .  A5 .  | G5 -  -  -  .  .  |
        A5 .  F#5 . D5 .  | G5 .  D5 .  B4 .  | C5 B4 A4 -  E5 -  | D#5 - -  -  .  .  |
        B4 -  E5 .  G5 .  | B5 -  A5 .  G5 .  | E5 -  C5 .  E5 G5 | A5 -  -  -  .  .  |
        G5 .  E5 .  B4 .  | C5 .  A4 .  F#4 . | B4 -  F#5 - D#5 - | E5 -  -  -  .  .  |
        D5 B4 G4 B4 D5 G5 | F#5 - -  -  D5 -  | E5 C5 G4 C5 E5 G5 | D5 -  -  -  B4 -  |
        C5 A4 E4 A4 C5 E5 | B4 -  -  -  G4 -  | A4 .  C5 .  E5 .  | F#5 - D#5 - B4 -  |
        E5 .  .  B5 G5 .  | E5 .  .  G5 B4 .  | E5 .  .  A5 C5 .  | E5 .  .  G5 C5 .  |
        B4 -  G4 -  E5 -  | C5 -  A4 -  F#5 - | D#5 - B4 -  F#4 - | E4 -  -  -  .  .",
    bass: "
        E2 - B2 . G3 . | E2 - B2 . G3 . | A2 - E3 . C3 . | C3 - G3 . E3 . |
        D3 - A2 . F#3 . | G2 - D3 . B2 . | A2 - E3 . C3 . | B2 - F#2 . B2 . |
        E2 - B2 . G3 . | G2 - D3 . B2 . | C3 - G3 . E3 . | A2 - E3 . C3 . |
        E2 - B2 . G3 . | A2 - E3 . C3 . | B2 - F#2 . B2 . | E2 - E3 . F#2 . |
        G2 - - - D3 - | D3 - - - A2 - | C3 - - - G2 - | G2 - - - D3 - |
        A2 - - - E3 - | E2 - - - B2 - | A2 - - - C3 - | B2 - A2 - F#2 - |
        E2 - - - - . | G2 - - - - . | A2 - - - - . | C3 - - - - . |
        E2 - B2 . G3 . | A2 - E3 . C3 . | B2 - F#2 . B2 . | E2 - B2 . E3 .",
    drums: "k . h . h . | . . h . . . | k . h . h . | . . h . h h",
};

/// The peak: an anthem in A Mixolydian, whose phrases each reach a little higher.
const ANTHEM: Tune = Tune {
    step_ms: 165,
    scale: "A B C# D E F# G",
    lead: "
        A4 -  -  E4 A4 -  B4 C#5 | B4 -  -  G4 D4 -  -  . |
        F#4 - A4 -  D5 -  C#5 B4 | C#5 - A4 -  E4 -  -  .  |
        A4 -  -  E4 A4 -  C#5 E5 | D5 -  -  B4 G4 -  B4 - |
        A4 -  F#4 A4 D5 -  F#5 - | E5 -  -  -  -  -  .  .  |
        F#5 - -  E5 C#5 - A4 -   | D5 -  -  E5 F#5 - A4 - |
        B4 -  D5 -  G5 -  F#5 D5 | E5 -  C#5 - A4 -  -  .  |
        B4 -  -  C#5 D5 - F#5 -  | G5 -  -  F#5 D5 - B4 - |
        G4 A4 B4 -  E5 -  B4 -   | A4 -  -  -  -  -  .  .  |
        D5 .  D5 E5 F#5 . A4 .   | C#5 . C#5 D5 E5 . A4 . |
        B4 .  B4 C#5 D5 . G4 .   | A4 B4 C#5 D5 E5 - -  .  |
        F#5 . F#5 G5 A5 . D5 .   | E5 .  E5 F#5 A5 . C#5 . |
        D5 E5 G5 -  D5 E5 G5 -   | B5 -  -  -  G5 -  E5 -  |
        A5 -  -  E5 C#5 - E5 A5  | G5 -  -  D5 B4 -  D5 G5 |
        F#5 - D5 -  A4 -  D5 F#5 | E5 -  C#5 - A4 -  -  .  |
        D5 -  C#5 B4 F#4 - B4 -  | D5 -  B4 G4 D4 -  G4 - |
        B4 -  E5 -  G4 -  B4 -   | A4 -  -  -  .  .  E4 G4",
    bass: "
        A2 . A2 E3 A2 . E3 . | G2 . G2 D3 G2 . D3 . | D2 . D2 A2 D3 . A2 . | A2 . A2 E3 A2 . E2 . |
        A2 . A2 E3 A2 . E3 . | G2 . G2 D3 G2 . D3 . | D2 . D2 A2 D3 . A2 . | E2 . E2 B2 E3 . E2 . |
        F#2 . F#2 C#3 F#2 . C#3 . | D2 . D2 A2 D3 . A2 . |
        G2 . G2 D3 G2 . D3 . | A2 . A2 E3 A2 . E3 . |
        B2 . B2 F#3 B2 . F#2 . | G2 . G2 D3 G2 . D3 . |
        E2 . E2 B2 E3 . B2 . | A2 . E2 . A2 B2 C#3 . |
        D3 - - - A2 - - - | A2 - - - E2 - - - | G2 - - - D3 - - - | A2 - - - C#3 - - - |
        D3 - - - A2 - - - | A2 - - - E2 - - - | G2 . G2 . G2 . G2 . | E2 . E2 . E2 F#2 G2 . |
        A2 . A2 E3 A2 . E3 . | G2 . G2 D3 G2 . D3 . | D2 . D2 A2 D3 . A2 . | A2 . A2 E3 A2 . E3 . |
        B2 . B2 F#3 B2 . F#2 . | G2 . G2 D3 G2 . D3 . | E2 . E2 B2 E3 . B2 . | A2 . E2 . A2 . . .",
    drums: "k . h k s . h . | k . h k s . h h | k . h k s . h . | k . h k s s s s",
};

/// A boss: a galop in C minor, with a stamping middle.
const GALOP: Tune = Tune {
    step_ms: 128,
    scale: "C D Eb F G Ab Bb B",
    lead: "
        C5 .  C5 B4 C5 .  G4 .  | Eb5 . Eb5 D5 Eb5 . C5 . |
        F5 Eb5 D5 C5 Ab4 . C5 . | B4 .  G4 .  D5 -  -  .  |
        C5 .  C5 B4 C5 .  G4 .  | Eb5 . Eb5 F5 G5 . Eb5 . |
        Ab5 G5 F5 Eb5 D5 . B4 . | C5 .  G4 .  C4 -  -  .  |
        Eb5 . Eb5 D5 Eb5 . Bb4 . | F5 . F5 Eb5 F5 . Bb4 . |
        G5 F5 Eb5 D5 C5 . Eb5 . | D5 .  B4 .  G4 -  -  .  |
        Ab4 . C5 .  Eb5 . Ab5 . | G5 .  Eb5 . C5 .  G4 . |
        F4 Ab4 C5 F5 D5 C5 B4 D5 | C5 -  -  .  C4 .  .  .  |
        C4 -  -  .  Eb4 - -  .  | G4 -  Ab4 - G4 -  -  . |
        F4 -  -  .  Ab4 - -  .  | C5 -  D5 -  B4 -  -  .  |
        C5 -  -  .  Eb5 - -  .  | G5 -  Ab5 - G5 -  -  . |
        F5 .  Eb5 . D5 .  C5 .  | B4 C5 D5 Eb5 F5 G5 Ab5 B5 |
        C6 .  G5 .  Eb5 . G5 .  | Bb5 . F5 .  D5 .  F5 . |
        Ab5 . Eb5 . C5 .  Eb5 . | G5 F5 Eb5 D5 G4 - -  .  |
        C5 D5 Eb5 . Eb5 F5 G5 . | D5 Eb5 F5 . F5 G5 Bb5 . |
        C5 D5 Eb5 . Eb5 G5 Ab5 . | G5 . G5 .  G4 .  B4 .  |
        C5 .  C5 B4 C5 .  Eb5 . | G5 .  G5 F5 G5 .  C5 . |
        Ab5 . F5 .  C5 .  Ab4 . | G4 B4 D5 F5 G5 -  -  .  |
        Eb5 . C5 .  Ab4 . C5 .  | F5 .  D5 .  Ab4 . D5 . |
        G5 .  D5 .  B4 .  G4 .  | C5 .  C4 .  C4 .  .  .",
    bass: "
        C3 . G2 G2 C3 . G2 . | C3 . G2 G2 C3 . G2 . | F2 . C3 C3 F2 . C3 . | G2 . D3 D3 G2 . B2 . |
        C3 . G2 G2 C3 . G2 . | C3 . G2 G2 C3 . Eb3 . | F2 . C3 . G2 . D3 . | C3 . G2 . C2 . D2 . |
        Eb2 . Bb2 Bb2 Eb3 . Bb2 . | Bb2 . F2 F2 Bb2 . F2 . |
        C3 . G2 G2 C3 . G2 . | G2 . D3 D3 G2 . G2 . |
        Ab2 . Eb3 Eb3 Ab2 . Eb3 . | C3 . G2 G2 C3 . G2 . |
        F2 . C3 . G2 . D3 . | C3 . G2 . C2 . . . |
        C2 - - . C2 - - . | C2 - - . G2 - - . | F2 - - . F2 - - . | Ab2 - - . G2 - - . |
        C2 - - . C2 - - . | Eb2 - - . Eb2 - - . | F2 . G2 . Ab2 . F2 . | G2 . G2 . G2 G2 G2 G2 |
        C3 . G2 G2 C3 . G2 . | Bb2 . F2 F2 Bb2 . F2 . |
        Ab2 . Eb2 Eb2 Ab2 . Eb2 . | G2 . D2 D2 G2 . B2 . |
        C3 . G2 G2 C3 . G2 . | Bb2 . F2 F2 Bb2 . F2 . |
        Ab2 . Eb2 Eb2 Ab2 . Eb2 . | G2 . G2 . G2 . G2 . |
        C3 . G2 G2 C3 . G2 . | C3 . G2 G2 C3 . G2 . | F2 . C3 C3 F2 . C3 . | G2 . D3 D3 G2 . B2 . |
        Ab2 . Eb3 Eb3 Ab2 . Eb3 . | F2 . D3 D3 F2 . D3 . |
        G2 . D3 D3 G2 . G2 . | C3 . C2 . C2 . . .",
    drums: "k . s s k . s . | k . s s k . s h | k . s s k . s . | k k s . s s s s",
};

/// The ending: the polka's opening, slowed to a lullaby.
const LULLABY: Tune = Tune {
    step_ms: 210,
    scale: "G A B C D E F#",
    lead: "
        D4 -  G4 -  B4 A4 G4 -  | B4 -  D5 -  D5 -  -  . |
        E5 -  C5 E5 G5 -  E5 -  | D5 -  B4 C5 D5 -  -  .  |
        E5 -  B4 -  G4 -  B4 -  | C5 -  A4 -  E4 -  A4 - |
        F#4 G4 A4 B4 C5 - A4 -  | B4 -  -  -  D5 -  -  -  |
        G5 -  -  F#5 E5 - C5 -  | D5 -  -  B4 G4 -  B4 - |
        C5 -  E5 -  A4 -  F#4 - | G4 -  -  -  -  -  .  .  |
        B4 -  -  A4 G4 -  E4 -  | D4 -  F#4 - B4 -  -  . |
        C5 -  -  B4 G4 -  E4 -  | D4 -  G4 -  B4 -  -  .  |
        A4 -  C5 -  E5 -  -  D5 | D5 -  B4 -  G4 -  -  . |
        E4 G4 C5 E5 G5 -  E5 -  | F#5 - -  -  D5 -  -  .  |
        G5 -  D5 -  B4 -  D5 -  | E5 -  C5 -  G4 -  C5 - |
        B4 -  D5 -  A4 -  F#4 - | G4 -  -  -  -  -  .  .",
    bass: "
        G2 - D3 - B2 - D3 - | G2 - D3 - B2 - D3 - | C3 - G3 - E3 - G3 - | G2 - D3 - B2 - D3 - |
        E2 - B2 - G2 - B2 - | A2 - E3 - C3 - E3 - | D2 - A2 - D3 - A2 - | G2 - D3 - B2 - D3 - |
        C3 - G3 - E3 - G3 - | G2 - D3 - B2 - D3 - | A2 - E3 - D3 - D2 - | G2 - D3 - G2 - F#2 - |
        E2 - B2 - G2 - B2 - | B2 - F#2 - B2 - D3 - | C3 - G2 - C3 - E3 - | G2 - D3 - B2 - D3 - |
        A2 - E3 - C3 - E3 - | G2 - D3 - B2 - D3 - | C3 - G3 - E3 - G3 - | D3 - A2 - D2 - A2 - |
        G2 - D3 - B2 - D3 - | C3 - G3 - E3 - G3 - | D3 - A2 - D2 - A2 - | G2 - D2 - G2 - - .",
    drums: "h . . . h . h .",
};
