//! A tune for each world, and one for the ending.

use crate::games::snake::level::Ground;
use crate::machine::Tune;

pub const TUNES: &[Tune] = &[GARDEN, DESERT, GLACIER, VOLCANO, ENDING];
pub const ENDING_TUNE: usize = 4;

/// Its place among the [`TUNES`].
pub fn tune_of(ground: Ground) -> usize {
    match ground {
        Ground::Garden => 0,
        Ground::Desert | Ground::Night => 1,
        Ground::Glacier => 2,
        Ground::Volcano => 3,
    }
}

/// A stroll in G major: a skipping tune, its answer, a wistful middle and a homecoming.
const GARDEN: Tune = Tune {
    step_ms: 165,
    scale: "G A B C D E F#",
    lead: "
        G4 - B4 D5 G5 - D5 . | E5 - C5 E5 D5 - B4 . |
        C5 - A4 C5 B4 - G4 B4 | A4 - F#4 A4 D5 - . . |
        G4 - B4 D5 G5 - A5 B5 | C6 - A5 G5 E5 - G5 . |
        F#5 - D5 F#5 A5 G5 F#5 A5 | G5 - D5 . G4 - . . |
        B5 . B5 A5 G5 - D5 . | E5 . E5 F#5 G5 - E5 . |
        D5 . D5 C5 B4 - D5 G5 | F#5 - E5 - D5 - . . |
        B5 . B5 C6 D6 - B5 . | C6 . A5 G5 E5 - C5 . |
        D5 E5 F#5 G5 A5 - F#5 . | G5 - - - . . G5 F#5 |
        E5 - - B4 E5 - G5 . | F#5 - - D5 B4 - . . |
        C5 - - E5 G5 - E5 C5 | B4 - - G4 D5 - . . |
        A4 - C5 E5 A5 - G5 . | G5 - E5 B4 E5 - . . |
        C5 D5 E5 G5 E5 D5 C5 E5 | D5 - F#5 - A5 - . . |
        G5 - D5 B4 G4 B4 D5 G5 | E5 - G5 E5 C5 - . . |
        D5 - G5 D5 B4 - G4 . | A4 B4 C5 D5 E5 - F#5 . |
        G5 - B5 G5 D5 - B4 . | C5 E5 A5 G5 E5 - C5 . |
        B4 - D5 . A4 - F#4 . | G4 - - - . . D4 .",
    bass: "
        G2 . D3 . G3 . D3 . | C2 . G2 . C3 . G2 . |
        A2 . E3 . A3 . E3 . | D2 . A2 . D2 F#2 A2 . |
        G2 . D3 . G3 . D3 . | C2 . G2 . C3 . G2 . |
        D2 . A2 . D3 . A2 . | G2 . D3 . G2 B2 D3 . |
        G2 . D3 . G3 . D3 . | C2 . G2 . C3 . G2 . |
        G2 . D3 . G3 . D3 . | D2 . A2 . D2 F#2 A2 . |
        G2 . D3 . G3 . D3 . | C2 . G2 . C3 . G2 . |
        D2 . A2 . D3 . A2 . | G2 . D3 . G2 B2 D3 . |
        E2 - - . B2 - - . | B2 - - . F#3 - - . |
        C2 - - . G2 - - . | G2 - - . D3 - B2 . |
        A2 - - . E3 - - . | E2 - - . B2 - - . |
        C2 - - . G2 - - . | D2 - - . A2 - F#2 . |
        G2 . D3 . G3 . D3 . | C2 . G2 . C3 . G2 . |
        G2 . D3 . G3 . D3 . | D2 . A2 . D2 F#2 A2 . |
        G2 . D3 . G3 . D3 . | A2 . E3 . A3 . E3 . |
        D2 . A2 . D3 . A2 . | G2 . D3 . G2 B2 D3 .",
    drums: "k . h . s . h . | k . h . s . h . | k . h . s . h . | k . h k s . h h",
};

/// A snake charmer's dance in D minor: a winding theme, a bright middle, a whisper and a whirl.
const DESERT: Tune = Tune {
    step_ms: 160,
    scale: "D E F G A Bb C C#",
    lead: "
        D5 - A4 D5 F5 E5 D5 . | C#5 D5 E5 - A4 - . . |
        E5 - A4 E5 G5 F5 E5 . | D5 E5 F5 - D5 - . . |
        G5 - D5 G5 Bb5 A5 G5 . | F5 G5 A5 - F5 - D5 . |
        E5 F5 E5 D5 C#5 Bb4 A4 C#5 | D5 - A4 . D5 . . . |
        F5 - - G5 A5 - F5 . | G5 - - F5 E5 - C5 . |
        D5 - - E5 F5 - D5 . | E5 - C#5 - A4 - . . |
        F5 . F5 G5 A5 - C6 A5 | G5 . G5 F5 E5 - G5 E5 |
        D5 F5 Bb5 A5 G5 F5 E5 D5 | C#5 - E5 - A5 - . . |
        . D4 F4 A4 Bb4 A4 . . | . C#4 E4 A4 Bb4 A4 . . |
        . E4 G4 Bb4 A4 Bb4 . . | A4 G4 F4 E4 D4 - . . |
        . G4 Bb4 D5 C#5 D5 . . | . F4 A4 D5 C#5 D5 F5 . |
        E5 D5 C#5 Bb4 A4 G4 F4 E4 | D4 - - . . A4 Bb4 C#5 |
        D5 F5 A5 - Bb5 A5 G5 F5 | G5 - Bb5 G5 D5 - . . |
        C#5 E5 G5 - A5 G5 F5 E5 | F5 - A5 F5 D5 - . . |
        Bb5 - A5 G5 A5 - G5 F5 | G5 - F5 E5 F5 - E5 D5 |
        C#5 D5 E5 F5 E5 D5 C#5 A4 | D5 - - - . . A4 .",
    bass: "
        D2 . . A2 D3 . A2 . | A2 . . E3 A3 . E3 . |
        A2 . . E3 A3 . E3 . | D2 . A2 . D2 . F2 . |
        G2 . . D3 G3 . D3 . | D2 . . A2 D3 . A2 . |
        A2 . . E3 A3 . E3 . | D2 . A2 . D2 . F2 . |
        F2 . . C3 F3 . C3 . | C2 . . G2 C3 . G2 . |
        Bb2 . . F3 Bb3 . F3 . | A2 . E3 . A2 . C#3 . |
        F2 . . C3 F3 . C3 . | C2 . . G2 C3 . G2 . |
        Bb2 . . F3 Bb3 . F3 . | A2 . E3 . A2 . C#3 . |
        D2 - . . A2 - . . | A2 - . . E3 - . . |
        G2 - . . D3 - . . | D2 - . . A2 . A2 . |
        G2 - . . D3 - . . | D2 - . . A2 - . . |
        A2 - . . E3 - . . | D2 - . . A2 . A2 . |
        D2 . . A2 D3 . A2 . | G2 . . D3 G3 . D3 . |
        A2 . . E3 A3 . E3 . | D2 . A2 . D2 . F2 . |
        G2 . . D3 G3 . D3 . | Bb2 . . F3 Bb3 . F3 . |
        A2 . . E3 A3 . E3 . | D2 . A2 . D2 . F2 .",
    drums: "k . h k s . h . | k . h k s . h . | k . h k s . h . | k . h k s h s h",
};

/// A skaters' waltz in B minor, which glides up into D major and back.
const GLACIER: Tune = Tune {
    step_ms: 175,
    scale: "B C# D E F# G A",
    lead: "
        F#5 - - B5 - - | A5 - F#5 D5 - . |
        G5 - - B5 - G5 | F#5 - - - . . |
        E5 - - G5 - E5 | D5 - F#5 B4 - . |
        C#5 - D5 E5 - C#5 | F#5 - - - . . |
        F#5 - - B5 - C#6 | D6 - C#6 A5 - . |
        B5 - - G5 - B5 | A5 - - F#5 - . |
        G5 - F#5 E5 - G5 | F#5 - D5 B4 - D5 |
        C#5 - - A4 - C#5 | B4 - - - . . |
        A4 D5 F#5 A5 - . | A4 C#5 E5 A5 - . |
        B4 D5 G5 B5 - G5 | A5 - F#5 D5 - . |
        G4 B4 E5 G5 - . | F#4 B4 D5 F#5 - . |
        E5 F#5 G5 B5 A5 G5 | E5 - - A5 - . |
        D6 . A5 . F#5 . | C#6 . A5 . E5 . |
        B5 . G5 . D5 G5 | F#5 - A5 D6 - . |
        E6 - B5 G5 - B5 | D6 - B5 F#5 - . |
        G5 - E5 C#5 - E5 | F#5 - - - . . |
        B4 - D5 F#5 - B5 | A5 - - F#5 - . |
        G5 - D5 B4 - D5 | E5 - - G5 - . |
        F#5 - D5 B4 - F#5 | E5 - C#5 A4 - C#5 |
        B4 - - - - - | . . . B4 D5 E5",
    bass: "
        B2 - F#3 . F#3 . | D2 - A2 . A2 . | G2 - D3 . D3 . | D2 - F#2 . A2 . |
        E2 - B2 . B2 . | B2 - F#3 . F#3 . | A2 - E3 . E3 . | F#2 - A2 . C#3 . |
        B2 - F#3 . F#3 . | D2 - A2 . A2 . | G2 - D3 . D3 . | D2 - F#2 . A2 . |
        E2 - B2 . B2 . | B2 - F#3 . F#3 . | F#2 - C#3 . C#3 . | B2 - D3 . F#3 . |
        D2 - A2 . A2 . | A2 - E3 . E3 . | G2 - D3 . D3 . | D2 - F#2 . A2 . |
        E2 - B2 . B2 . | B2 - F#3 . F#3 . | E2 - B2 . B2 . | A2 - C#3 . E3 . |
        D2 - A2 . A2 . | A2 - E3 . E3 . | G2 - D3 . D3 . | D2 - F#2 . A2 . |
        E2 - B2 . B2 . | B2 - F#3 . F#3 . | A2 - E3 . E3 . | F#2 - A2 . C#3 . |
        B2 - F#3 . F#3 . | D2 - A2 . A2 . | G2 - D3 . D3 . | E2 - G2 . B2 . |
        B2 - F#3 . F#3 . | F#2 - C#3 . C#3 . | B2 - F#3 . F#3 . | B2 - D3 . F#3 .",
    drums: "k . h . h . | k . h . h . | k . h . h . | k . h . s h",
};

/// A gallop in E, on the Phrygian half step: a growl, a call, a long climb and the summit.
const VOLCANO: Tune = Tune {
    step_ms: 135,
    scale: "E F G A B C D",
    lead: "
        E4 . E4 F4 E4 . B4 . | A4 G4 F4 G4 E4 - . . |
        F4 . F4 G4 F4 . C5 . | B4 A4 G4 F4 E4 - . . |
        E5 . E5 F5 E5 . B4 . | C5 D5 E5 C5 A4 - . . |
        D5 . F5 D5 A4 . F4 . | E4 - B4 - E5 - . . |
        A5 - - E5 A5 - B5 C6 | B5 - G5 - E5 - . . |
        F5 - - C5 F5 - G5 A5 | G5 - E5 - B4 - . . |
        A5 - - E5 C6 - B5 A5 | G5 - D5 - B5 - G5 . |
        A5 G5 F5 E5 F5 E5 D5 F5 | E5 - - - . . . . |
        A4 . C5 . E5 . C5 A4 | B4 . D5 . G5 . D5 B4 |
        C5 . E5 . G5 . E5 C5 | D5 . F5 . A5 - . . |
        F5 . A5 . C6 . A5 F5 | G5 . B5 . D6 . B5 G5 |
        C6 B5 A5 G5 A5 G5 F5 A5 | B5 - - - B4 - . . |
        E5 - G5 - B5 - G5 E5 | F5 - A5 - C6 - . . |
        D6 - C6 A5 F5 - A5 . | B5 - G5 - E5 - . . |
        C6 - B5 A5 E5 - A5 . | B5 - A5 G5 D5 - G5 . |
        A5 - F5 C5 F5 - A5 F5 | E5 - - - . . B4 . |
        E5 E5 . E5 F5 . E5 . | D5 D5 . D5 F5 . D5 . |
        C5 C5 . C5 E5 . C5 . | B4 - G4 - E4 - . . |
        A4 B4 C5 D5 E5 . A4 . | F4 G4 A4 B4 C5 . F4 . |
        D5 C5 B4 A4 G4 A4 G4 F4 | E4 - - . E4 . . .",
    bass: "
        E2 . E2 E2 E3 . E2 E2 | E2 . E2 E2 E3 . E2 E2 |
        F2 . F2 F2 F3 . F2 F2 | E2 . E2 E2 B2 . G2 . |
        E2 . E2 E2 E3 . E2 E2 | A2 . A2 A2 A3 . A2 A2 |
        D2 . D2 D2 D3 . D2 D2 | E2 . E2 E2 B2 . G2 . |
        A2 - . A2 E3 - . E3 | E2 - . E2 B2 - . B2 |
        F2 - . F2 C3 - . C3 | E2 . E2 E2 B2 . G2 . |
        A2 - . A2 E3 - . E3 | G2 - . G2 D3 - . D3 |
        F2 - . F2 C3 - . C3 | E2 . E2 E2 B2 . G2 . |
        A2 . A2 A2 A3 . A2 A2 | G2 . G2 G2 G3 . G2 G2 |
        C2 . C2 C2 C3 . C2 C2 | D2 . D2 D2 A2 . F2 . |
        F2 . F2 F2 F3 . F2 F2 | G2 . G2 G2 G3 . G2 G2 |
        F2 . F2 F2 F3 . F2 F2 | E2 . E2 E2 B2 . G2 . |
        E2 - . E2 B2 - . B2 | F2 - . F2 C3 - . C3 |
        D2 - . D2 A2 - . A2 | E2 . E2 E2 B2 . G2 . |
        A2 - . A2 E3 - . E3 | G2 - . G2 D3 - . D3 |
        F2 - . F2 C3 - . C3 | E2 . E2 E2 B2 . G2 . |
        E2 . E2 E2 E3 . E2 E2 | D2 . D2 D2 D3 . D2 D2 |
        C2 . C2 C2 C3 . C2 C2 | E2 . E2 E2 B2 . G2 . |
        A2 . A2 A2 A3 . A2 A2 | F2 . F2 F2 F3 . F2 F2 |
        D2 . D2 D2 D3 . D2 D2 | E2 . E2 E2 B2 . G2 .",
    drums: "k . h h s . h k | k . h h s . h . | k . h h s . h k | k . s . s s s h",
};

/// A lullaby in F major, for a snake that has had enough to eat.
const ENDING: Tune = Tune {
    step_ms: 230,
    scale: "F G A Bb C D E",
    lead: "
        C5 - F5 A5 - G5 | F5 - D5 Bb4 - . |
        C5 - E5 G5 - Bb5 | A5 - - F5 - . |
        D5 - F5 A5 - F5 | Bb5 - A5 G5 - D5 |
        E5 - G5 C6 - E5 | F5 - - - . . |
        A5 - A5 C6 - A5 | G5 - G5 E5 - C5 |
        D5 - F5 Bb5 - A5 | G5 - - - . . |
        A5 - C6 F6 - C6 | D6 - Bb5 F5 - Bb5 |
        A5 - F5 G5 - E5 | F5 - - - . . |
        D5 - - A4 - D5 | E5 - - C5 - A4 |
        Bb4 - D5 F5 - D5 | C5 - - A4 - . |
        Bb4 - D5 G5 - F5 | F5 - E5 D5 - F5 |
        G5 - D5 Bb4 - D5 | C5 - E5 G5 - . |
        A5 - F5 C5 - F5 | Bb5 - F5 D5 - . |
        G5 - E5 C5 - E5 | A5 - F5 D5 - . |
        D5 - F5 Bb4 - D5 | C5 - - G4 - E4 |
        F4 - - - - - | . . . . A4 Bb4",
    bass: "
        F2 - C3 - A2 - | Bb2 - F3 - D3 - | C2 - G2 - E2 - | F2 - - C3 - . |
        D2 - A2 - F2 - | G2 - D3 - Bb2 - | C2 - G2 - E2 - | F2 - - C3 - . |
        F2 - C3 - A2 - | C2 - G2 - E2 - | Bb2 - F3 - D3 - | C2 - - G2 - . |
        F2 - C3 - A2 - | Bb2 - F3 - D3 - | C2 - G2 - E2 - | F2 - - C3 - . |
        D2 - A2 - F2 - | A2 - E3 - C3 - | Bb2 - F3 - D3 - | F2 - - C3 - . |
        G2 - D3 - Bb2 - | D2 - A2 - F2 - | G2 - D3 - Bb2 - | C2 - - G2 - . |
        F2 - C3 - A2 - | Bb2 - F3 - D3 - | C2 - G2 - E2 - | D2 - - A2 - . |
        Bb2 - F3 - D3 - | C2 - G2 - E2 - | F2 - C3 - A2 - | F2 - - C3 - .",
    drums: "h . . . . . | . . . h . .",
};
