//! A `[tune]` section. A cartridge is a constant that holds its tunes, so the compiler runs all of
//! this. That is why it has `while` loops and panics, where other code has iterators and errors.

use super::file::{AssetFile, Location};
use super::lines::{Line, Lines, Setting, equal, slice, split_word, start_of};
use crate::machine::Tune;

const MAX_STEP_MS: u32 = 10_000;

impl AssetFile {
    /// `text` with spaces in place of its comments. A voice is a slice of the file, so this is what
    /// lets a comment stand between its lines.
    #[doc(hidden)]
    pub const fn blank_comments<const LENGTH: usize>(text: &str) -> [u8; LENGTH] {
        let mut bytes = [b' '; LENGTH];
        let source = text.as_bytes();
        let mut is_line_blank = true;
        let mut is_in_comment = false;
        let mut offset = start_of(text);
        while offset < LENGTH {
            match source[offset] {
                b'\n' => {
                    is_line_blank = true;
                    is_in_comment = false;
                }
                b' ' | b'\t' => {}
                b';' if is_line_blank => is_in_comment = true,
                _ => is_line_blank = false,
            }
            if !is_in_comment {
                bytes[offset] = source[offset];
            }
            offset += 1;
        }
        bytes
    }

    /// The file that [`Self::blank_comments`] gave the `bytes` of.
    #[doc(hidden)]
    pub const fn from_bytes(path: &'static str, bytes: &'static [u8]) -> Self {
        match str::from_utf8(bytes) {
            Ok(text) => Self { path, text },
            Err(_) => Message::new().add(path).add(" is not UTF-8").panic(),
        }
    }

    /// The section `[tune NAME]` of a file whose comments are blank.
    #[doc(hidden)]
    pub const fn tune(self, name: &str) -> Tune {
        let mut lines = Lines::new(self);
        let heading = self.find_tune(&mut lines, name);
        let mut reader = TuneReader::new(self);
        while let Some(line) = lines.next_line() {
            if line.is_heading() {
                check_heading(line, name);
                break;
            }
            reader.read_line(line);
        }
        while let Some(line) = lines.next_line() {
            if line.is_heading() {
                check_heading(line, name);
            }
        }
        if reader.tune.step_ms == 0 {
            fail(heading, name, "has no `step_ms`");
        }
        reader.tune
    }

    /// Moves `lines` past the tune's heading.
    const fn find_tune(self, lines: &mut Lines, name: &str) -> Location {
        while let Some(line) = lines.next_line() {
            if is_heading_of(line, name) {
                return line.location;
            }
            if line.is_heading() {
                check_heading(line, name);
            }
        }
        Message::new().add("there is no [tune ").add(name).add("] in ").add(self.path).panic()
    }
}

const fn is_heading_of(line: Line, name: &str) -> bool {
    match line.heading() {
        Some(heading) => equal(heading.kind, "tune") && equal(heading.name, name),
        None => false,
    }
}

/// Checks a heading other than that of the tune `name`, because a mistyped one may hide a tune.
const fn check_heading(line: Line, name: &str) {
    if is_heading_of(line, name) {
        fail(line.location, name, "is already defined");
    }
    let Some(heading) = line.heading() else {
        fail(line.location, line.text, "does not end with ]");
    };
    if !matches!(heading.kind.as_bytes(), b"palette" | b"sprite" | b"text" | b"tune" | b"more") {
        fail(line.location, heading.kind, "is not palette, sprite, text or tune");
    }
}

#[derive(Clone, Copy)]
enum Key {
    StepMs,
    Scale,
    Lead,
    Bass,
    Drums,
}

struct TuneReader {
    file: AssetFile,
    tune: Tune,
    /// The key whose value is being read, which may go on over many lines.
    key: Option<Key>,
    /// The offset in the file at which that value starts.
    value_start: usize,
    /// A bit for each [`Key`] that has been given.
    keys_given: u8,
    /// A bit for each semitone that is in the scale, counting from C.
    scale: u16,
}

impl TuneReader {
    const fn new(file: AssetFile) -> Self {
        let tune = Tune { step_ms: 0, scale: "", lead: "", bass: "", drums: "" };
        Self { file, tune, key: None, value_start: 0, keys_given: 0, scale: 0 }
    }

    const fn read_line(&mut self, line: Line) {
        let mut words = line.text;
        if let Some(Setting { key, value }) = line.setting() {
            self.start_key(key, line.location);
            self.value_start = line.end - value.len();
            words = value;
        }
        let Some(key) = self.key else {
            fail(line.location, split_word(words).0, "is not a key, such as `lead:`");
        };
        let value = slice(self.file.text, self.value_start, line.end).trim_ascii_start();
        match key {
            Key::StepMs => self.tune.step_ms = read_step_ms(value, line.location),
            Key::Scale => self.tune.scale = value,
            Key::Lead => self.tune.lead = value,
            Key::Bass => self.tune.bass = value,
            Key::Drums => self.tune.drums = value,
        }
        while !words.is_empty() {
            let (word, rest) = split_word(words);
            self.read_word(key, word, line.location);
            words = rest;
        }
    }

    const fn start_key(&mut self, word: &str, location: Location) {
        let key = match word.as_bytes() {
            b"step_ms" => Key::StepMs,
            b"scale" => Key::Scale,
            b"lead" => Key::Lead,
            b"bass" => Key::Bass,
            b"drums" => Key::Drums,
            _ => fail(location, word, "is not step_ms, scale, lead, bass or drums"),
        };
        if self.keys_given & 1 << key as u8 != 0 {
            fail(location, word, "is given twice");
        }
        self.keys_given |= 1 << key as u8;
        self.key = Some(key);
    }

    const fn read_word(&mut self, key: Key, word: &str, location: Location) {
        match (key, word.as_bytes()) {
            (Key::StepMs, _) => {}
            (Key::Scale, note) => match semitone(note) {
                Some(semitone) => self.scale |= 1 << semitone,
                None => fail(location, word, "is not a note without its octave, such as C or F#"),
            },
            (Key::Lead | Key::Bass, b"." | b"-" | b"|") => {}
            (Key::Lead | Key::Bass, _) => self.check_note(word, location),
            (Key::Drums, b"k" | b"s" | b"h" | b"." | b"|") => {}
            (Key::Drums, _) => fail(location, word, "is not k, s, h, . or |"),
        }
    }

    const fn check_note(&self, word: &str, location: Location) {
        let semitone = match word.as_bytes() {
            [note @ .., b'0'..=b'8'] => semitone(note),
            _ => None,
        };
        let Some(semitone) = semitone else {
            fail(location, word, "is not a note such as C4, F#3 or Bb2, nor -, . or |");
        };
        if self.scale & 1 << semitone == 0 {
            fail(location, word, "is not in the `scale` above it");
        }
    }
}

const fn read_step_ms(value: &str, location: Location) -> u32 {
    match u32::from_str_radix(value, 10) {
        Ok(step_ms @ 1..=MAX_STEP_MS) => step_ms,
        _ => fail(location, value, "is not a number of milliseconds from 1 to 10000"),
    }
}

/// How far above C a note such as `F#` is.
const fn semitone(note: &[u8]) -> Option<u8> {
    let (letter, accidental) = match *note {
        [letter] => (letter, 0),
        [letter, b'#'] => (letter, 1),
        [letter, b'b'] => (letter, 11),
        _ => return None,
    };
    let natural = match letter {
        b'C' => 0,
        b'D' => 2,
        b'E' => 4,
        b'F' => 5,
        b'G' => 7,
        b'A' => 9,
        b'B' => 11,
        _ => return None,
    };
    Some((natural + accidental) % 12)
}

const fn fail(location: Location, word: &str, cause: &str) -> ! {
    let place = Message::new().add(location.path).add(":").add_number(location.line);
    place.add(": `").add(word).add("` ").add(cause).panic()
}

/// The text of a panic, built by hand because a `const fn` cannot use `format!`.
struct Message {
    bytes: [u8; Self::CAPACITY],
    length: usize,
}

impl Message {
    const CAPACITY: usize = 512;

    const fn new() -> Self {
        Self { bytes: [0; Self::CAPACITY], length: 0 }
    }

    /// Text that does not fit is left out whole, so that no character is cut in two.
    const fn add(mut self, text: &str) -> Self {
        let (_, free) = self.bytes.split_at_mut(self.length);
        if let Some((target, _)) = free.split_at_mut_checked(text.len()) {
            target.copy_from_slice(text.as_bytes());
            self.length += text.len();
        }
        self
    }

    const fn add_number(self, number: usize) -> Self {
        let digit = slice("0123456789", number % 10, number % 10 + 1);
        if number < 10 { self.add(digit) } else { self.add_number(number / 10).add(digit) }
    }

    const fn panic(self) -> ! {
        match str::from_utf8(self.bytes.split_at(self.length).0) {
            Ok(text) => panic!("{}", text),
            Err(_) => unreachable!(),
        }
    }
}
