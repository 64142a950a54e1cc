//! Reads a tune's notation and plays it in a loop.

use super::SAMPLE_RATE;
use super::voice::{Tone, Voice, Wave};
use crate::machine::Tune;

/// What starts on a step of one voice.
#[derive(Clone, Copy, Debug)]
enum Step {
    Nothing,
    /// Its `ms` is filled in as it is played, from the tempo.
    Note {
        tone: Tone,
        steps: u32,
    },
    Drum(Tone),
}

#[derive(Debug)]
struct Track {
    steps: Vec<Step>,
    voice: Option<Voice>,
}

#[derive(Debug)]
pub struct Song {
    pub(super) tune: &'static Tune,
    pub(super) hurry: bool,
    tracks: [Track; 3],
    step: usize,
    /// Samples until the next step.
    wait: u32,
    /// A note has been cut short by the next, as when the tempo rises.
    pub(super) has_cut: bool,
}

impl Song {
    /// Fails with the first word that is not notation.
    pub fn new(tune: &'static Tune) -> Result<Self, &'static str> {
        let tracks = [
            Track::read(tune.lead, Wave::Reed, 0.09)?,
            Track::read(tune.bass, Wave::Triangle, 0.16)?,
            Track::read(tune.drums, Wave::Noise, 0.0)?,
        ];
        Ok(Self { tune, hurry: false, tracks, step: 0, wait: 0, has_cut: false })
    }

    pub(super) fn sample(&mut self) -> f32 {
        if self.wait == 0 {
            let step_ms = if self.hurry { self.tune.step_ms * 3 / 4 } else { self.tune.step_ms };
            self.wait = step_ms * SAMPLE_RATE / 1000;
            for track in self.tracks.iter_mut().filter(|track| !track.steps.is_empty()) {
                let tone = match track.steps[self.step % track.steps.len()] {
                    Step::Nothing => continue,
                    Step::Note { tone, steps } => {
                        Tone { ms: steps * step_ms - step_ms / 8, ..tone }
                    }
                    Step::Drum(tone) => tone,
                };
                let old = track.voice.replace(Voice::new(tone, 0));
                self.has_cut |= old.is_some_and(|mut old| old.sample().is_some());
            }
            self.step += 1;
        }
        self.wait -= 1;
        self.tracks.iter_mut().filter_map(|track| track.voice.as_mut()?.sample()).sum()
    }
}

impl Track {
    fn read(notation: &'static str, wave: Wave, level: f32) -> Result<Self, &'static str> {
        let words: Vec<&str> = notation.split_whitespace().filter(|&word| word != "|").collect();
        let drum = |wave, from, to, ms, level| Step::Drum(Tone { wave, from, to, ms, level });
        let step = |(at, &word): (usize, &&'static str)| match word {
            "." | "-" => Ok::<_, &str>(Step::Nothing),
            "k" => Ok(drum(Wave::Triangle, 55, 28, 80, 0.22)),
            "s" => Ok(drum(Wave::Noise, 114, 106, 90, 0.08)),
            "h" => Ok(drum(Wave::Noise, 127, 127, 25, 0.04)),
            _ => {
                let pitch = pitch(word).ok_or(word)?;
                let held = words[at + 1..].iter().take_while(|&&word| word == "-").count();
                let tone = Tone { wave, from: pitch, to: pitch, ms: 0, level };
                Ok(Step::Note { tone, steps: 1 + held as u32 })
            }
        };
        Ok(Self {
            steps: words.iter().enumerate().map(step).collect::<Result<_, _>>()?,
            voice: None,
        })
    }
}

/// The MIDI number of a note such as `C4`, `F#3` or `Bb2`.
fn pitch(word: &str) -> Option<u8> {
    let (letter, accidental, octave) = match *word.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let semitone = "C D EF G A B".find(char::from(letter))? as u8;
    (12 * (char::from(octave).to_digit(9)? as u8 + 1) + semitone).checked_add_signed(accidental)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a4_sounds_at_440_hz_for_as_long_as_it_is_held() {
        static TUNE: Tune =
            Tune { step_ms: 500, scale: "A", lead: "", bass: "A4 - - .", drums: "" };
        let mut song = Song::new(&TUNE).unwrap();
        let samples: Vec<f32> = (0..2 * SAMPLE_RATE).map(|_| song.sample()).collect();
        let (held, rest) = samples.split_at(SAMPLE_RATE as usize);
        let cycles = held.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert!((439..=441).contains(&cycles), "{cycles}");
        assert!(rest[rest.len() / 2..].iter().all(|&sample| sample == 0.0));
    }

    #[test]
    fn tunes_keep_to_their_key_and_do_not_repeat_within_30_seconds_even_in_a_hurry() {
        for cartridge in crate::games::CATALOGUE {
            for (index, tune) in cartridge.tunes.iter().enumerate() {
                let name = format!("{} tune {index}", cartridge.id);
                let words =
                    |voice: &'static str| voice.split_whitespace().filter(|&word| word != "|");
                let class = |note: &str| pitch(&format!("{note}4")).unwrap() % 12;
                let scale = Vec::from_iter(words(tune.scale).map(class));
                assert!(scale.len() <= 8, "{name} has no key");
                for word in words(tune.lead).chain(words(tune.bass)) {
                    assert!(
                        pitch(word).is_none_or(|note| scale.contains(&(note % 12))),
                        "{name}: {word}"
                    );
                }
                let lead = Vec::from_iter(words(tune.lead));
                let period =
                    (1..).find(|&n| lead.len() % n == 0 && lead[n..] == lead[..lead.len() - n]);
                assert!(
                    period.unwrap() as u32 * (tune.step_ms * 3 / 4) >= 30_000,
                    "{name} is short"
                );
                for voice in [tune.bass, tune.drums].map(|voice| words(voice).count()) {
                    assert!(voice == 0 || lead.len() % voice == 0, "{name}'s voices drift apart");
                }
            }
        }
    }
}
