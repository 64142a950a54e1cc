//! The music: a gallop in E minor, in eighths. Eight bars of riff, eight that climb into G major,
//! and eight of call and answer that wind back up to the start.

use crate::machine::Tune;

pub const TUNES: &[Tune] = &[Tune {
    step_ms: 165,
    scale: "E F# G A A# B C C# D D#",
    lead: "
        E5 .  B4 E5 G5 -  F#5 E5  | B5 -  -  G5 A5 G5 F#5 G5 |
        E5 .  C5 E5 G5 -  F#5 E5  | F#5 - D5 -  A4 B4 D5 F#5 |
        E5 .  B4 E5 G5 -  F#5 E5  | B5 -  -  G5 A5 B5 D6 B5  |
        C6 -  B5 A5 G5 -  A5 G5   | F#5 - D#5 - B4 -  .  .   |
        C5 E5 G5 C6 -  B5 G5 E5   | D5 F#5 A5 D6 - C6 A5 F#5 |
        B5 -  -  G5 D5 -  G5 A5   | B5 -  G5 -  E5 -  .  .   |
        A5 -  C6 A5 E5 -  A5 C6   | D6 -  A5 F#5 D5 - F#5 A5 |
        G5 -  B5 -  D6 -  B5 G5   | F#5 - A5 -  B5 -  -  .   |
        E5 E5 .  G5 .  E5 D5 E5   | .  .  B4 D5 E5 .  .  .   |
        E5 E5 .  G5 .  A5 A#5 B5  | .  .  A5 G5 E5 .  .  .   |
        C5 C5 .  E5 .  G5 E5 C5   | D5 D5 .  F#5 . A5 F#5 D5 |
        B4 D#5 F#5 A5 B5 A5 F#5 D#5 | B5 . B5 . B4 C#5 D5 D#5 |",
    bass: "
        E2 E3 E2 E3 E2 E3 B2 D3   | E2 E3 E2 E3 E2 E3 D3 B2  |
        C2 C3 C2 C3 C2 C3 G2 C3   | D2 D3 D2 D3 D2 D3 A2 F#2 |
        E2 E3 E2 E3 E2 E3 B2 D3   | G2 G3 G2 G3 G2 G3 D3 B2  |
        A2 A3 A2 A3 C3 -  C3 -    | B2 -  F#2 - B2 A2 G2 F#2 |
        C3 -  G2 C3 .  C3 G2 C3   | D3 -  A2 D3 .  D3 A2 D3  |
        G2 -  D3 G2 .  G2 D3 F#2  | E2 -  B2 E3 .  E2 F#2 G2 |
        A2 -  E3 A2 .  A2 E3 A2   | D3 -  A2 D3 .  D2 E2 F#2 |
        G2 -  D3 G2 .  G2 B2 D3   | B2 -  F#2 - B2 A2 G2 F#2 |
        E2 E2 .  E2 .  E2 .  E2   | G2 A2 .  .  .  E3 D3 B2  |
        E2 E2 .  E2 .  E2 .  E2   | G2 A2 .  .  .  B2 A2 G2  |
        C3 C3 .  C3 .  C3 G2 C3   | D3 D3 .  D3 .  D3 A2 D3  |
        B2 B2 B2 B2 B2 B2 B2 B2   | B2 .  B2 .  B2 A2 G2 F#2 |",
    drums: "k h s h k k s h | k h s h k k s h | k h s h k k s h | k h s k s k s s |",
}];
