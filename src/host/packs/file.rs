//! A pack as one text file, which can be sent by mail or pasted into a chat.
//!
//! ```text
//! [pack: two-ponds]
//! format: 1
//! title: Two Ponds
//!
//! [level: 1]
//! game: snake
//! ...
//!
//! [end: two-ponds]
//! ```
//!
//! Each heading has a colon, so that no row of tiles can be taken for one.

use super::{PackName, mail};
use crate::machine::{Catalogue, Fault, Faults, Level};
use crate::run::{Manifest, Pack, PackInfo, PlayableLevel};
use anyhow::{Result, anyhow, ensure};
use std::borrow::Cow;
use std::fmt::Write;
use std::sync::Arc;

const FORMAT: &str = "1";
/// Past this many, a file's faults are only counted.
const MOST_FAULTS_SHOWN: usize = 100;

#[derive(Clone, Debug)]
pub struct PackFile {
    pub name: PackName,
    pub info: PackInfo,
    levels: Vec<Section>,
}

/// The lines under one heading.
#[derive(Clone, Debug, Default)]
struct Section {
    /// The number of the heading's line. It is 0 in a file that is just one level.
    heading_line: usize,
    text: String,
}

enum Heading<'a> {
    Pack(&'a str),
    Level,
    End,
}

impl<'a> Heading<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let (word, value) = line.trim().strip_prefix('[')?.strip_suffix(']')?.split_once(':')?;
        match word.trim().to_lowercase().as_str() {
            "pack" => Some(Self::Pack(value.trim())),
            "level" => Some(Self::Level),
            "end" => Some(Self::End),
            _ => None,
        }
    }
}

impl Section {
    fn under(heading_line: usize) -> Self {
        Self { heading_line, text: String::new() }
    }

    fn push_line(&mut self, line: &str) {
        self.text += line.trim_end();
        self.text.push('\n');
    }

    /// Adds a `fault` of its text to `faults`, with the lines counted as in the whole file.
    fn report(&self, fault: Fault, faults: &mut Faults) {
        for mut fault in fault.all() {
            fault.line += self.heading_line;
            faults.add(fault);
        }
    }
}

impl PackFile {
    pub const MOST_BYTES: usize = 1 << 20;
    pub const MOST_LEVELS: usize = 500;

    pub fn new(name: PackName, info: PackInfo, levels: impl IntoIterator<Item = String>) -> Self {
        let levels = levels.into_iter().map(|text| Section { heading_line: 0, text }).collect();
        Self { name, info, levels }
    }

    /// The levels of all the `packs` that have one name. There must be at least one.
    pub fn of_packs(name: PackName, packs: &[Arc<Pack>]) -> Self {
        let Pack { title, description, maker, .. } = &*packs[0];
        let info = PackInfo {
            title: title.clone(),
            description: description.clone(),
            maker: maker.clone(),
        };
        let levels = packs.iter().flat_map(|pack| &pack.levels);
        Self::new(name, info, levels.map(|level| level.level.source().into()))
    }

    /// Reads a pack's file, or a level's as a pack of one. It reads all that it can, and adds to
    /// `faults` what it cannot. It does not look into the levels.
    pub fn read(bytes: &[u8], faults: &mut Faults) -> Self {
        let mut file = Self::new(PackName::like(""), PackInfo::default(), []);
        let Some(text) = faults.note(decode(bytes)) else { return file };
        let lines = lines_as_sent(&text);
        let mut numbered = (1..).zip(&lines);
        // What comes before the first heading and after the last is a mail's greeting and signature.
        match numbered.find_map(|(number, line)| Some((number, Heading::of(line)?))) {
            Some((number, Heading::Pack(name))) => {
                let name = PackName::parse(name).map_err(|cause| Fault::on_line(number, cause));
                file.name = faults.note(name).unwrap_or(file.name);
                file.read_sections(Section::under(number), numbered, faults);
            }
            Some((number, _)) => {
                faults.add(Fault::on_line(number, "the `[pack: NAME]` line is missing above this"))
            }
            None => {
                let mut level = Section::default();
                for line in &lines {
                    level.push_line(line);
                }
                file.info.title = Level::read(&level.text, &mut Faults::default()).name().into();
                file.name = PackName::like(&file.info.title);
                file.levels.push(level);
            }
        }
        file
    }

    /// Whether a file has any of a pack's headings.
    pub fn has_heading(bytes: &[u8]) -> bool {
        let has_heading =
            |text: Cow<str>| lines_as_sent(&text).iter().any(|line| Heading::of(line).is_some());
        decode(bytes).is_ok_and(has_heading)
    }

    fn read_sections<'a>(
        &mut self,
        mut header: Section,
        lines: impl Iterator<Item = (usize, &'a String)>,
        faults: &mut Faults,
    ) {
        let mut has_format = false;
        let mut has_end = false;
        let mut last_line = header.heading_line;
        for (number, line) in lines {
            last_line = number;
            match (Heading::of(line), self.levels.last_mut()) {
                (Some(Heading::End), _) => {
                    has_end = true;
                    break;
                }
                (Some(Heading::Pack(_)), _) => break,
                (Some(Heading::Level), _) => self.levels.push(Section::under(number)),
                (None, Some(level)) => level.push_line(line),
                (None, None) => match line.split_once(':') {
                    Some((key, value)) if key.trim().eq_ignore_ascii_case("format") => {
                        if value.trim() != FORMAT {
                            let cause = format!("this version reads packs of format {FORMAT}");
                            faults.add(Fault::on_line(number, cause));
                        }
                        has_format = true;
                        header.push_line("");
                    }
                    _ => header.push_line(line),
                },
            }
            if self.levels.len() > Self::MOST_LEVELS {
                let cause = format!("a pack's file has at most {} levels", Self::MOST_LEVELS);
                self.levels.clear();
                return faults.add(Fault::on_line(number, cause));
            }
        }
        if !has_end {
            let cause = "the pack is cut short: its `[end: NAME]` line is missing";
            faults.add(Fault::on_line(last_line, cause));
        }
        if !has_format {
            faults.add(Fault::on_line(header.heading_line, "the pack's `format:` line is missing"));
        }
        if self.levels.is_empty() {
            let cause = "the pack has no levels: each begins with a line such as `[level: 1]`";
            return faults.add(Fault::on_line(last_line, cause));
        }
        let mut header_faults = Faults::default();
        self.info = Manifest::read(&header.text, |_| false, &mut header_faults).info;
        if let Err(fault) = header_faults.finish() {
            header.report(fault, faults);
        }
        if self.info.title.is_empty() {
            self.info.title = self.name.to_string();
        }
    }

    pub fn level_count(&self) -> usize {
        self.levels.len()
    }

    /// The levels that have no fault. It adds the faults of the others to `faults`.
    pub fn playable_levels(
        &self,
        catalogue: Catalogue,
        out_of_time: impl Fn() -> bool,
        faults: &mut Faults,
    ) -> Vec<PlayableLevel> {
        let mut levels = Vec::new();
        for section in &self.levels {
            if out_of_time() {
                let cause = "the time for checking ran out before this level: send fewer at once";
                section.report(Fault::on_line(1, cause), faults);
                break;
            }
            match PlayableLevel::read(&section.text, catalogue, None) {
                Ok(level) => levels.push(level),
                Err(fault) => section.report(fault, faults),
            }
        }
        levels
    }

    /// Adds a fault for each of its playable `levels` that is for another game or mode than the first.
    pub fn check_alike(&self, levels: &[PlayableLevel], faults: &mut Faults) {
        // With a faulty level among them, the others could not be matched to their lines.
        if levels.len() < self.levels.len() {
            return;
        }
        let kind = |level: &PlayableLevel| format!("{} {}", level.cartridge.id, level.own_mode());
        for (section, level) in self.levels.iter().zip(levels) {
            let (own, first) = (kind(level), kind(&levels[0]));
            if own != first {
                let cause = format!("this level is for {own}, but the first is for {first}");
                section.report(Fault::on_line(1, cause), faults);
            }
        }
    }

    /// Each level as a file of its own, which is the same however the pack has travelled.
    pub fn level_texts(&self) -> impl Iterator<Item = String> {
        self.levels.iter().map(|section| tidied(&section.text))
    }

    /// It fails if the file would be past the limits, so that nobody could install it.
    pub fn to_text(&self) -> Result<String> {
        ensure!(
            self.levels.len() <= Self::MOST_LEVELS,
            "a pack's file has at most {} levels",
            Self::MOST_LEVELS
        );
        let manifest = Manifest { info: self.info.clone(), ..Manifest::default() };
        let manifest = mail::folded(&manifest.to_string());
        let mut text = format!("[pack: {}]\nformat: {FORMAT}\n{manifest}", self.name);
        for (number, level) in (1..).zip(self.level_texts()) {
            write!(text, "\n[level: {number}]\n{}", mail::folded(&level))?;
            if text.len() > Self::MOST_BYTES {
                break;
            }
        }
        write!(text, "\n[end: {}]\n", self.name)?;
        ensure!(text.len() <= Self::MOST_BYTES, "a pack's file is at most 1 MiB");
        Ok(text)
    }
}

/// The text of a file. It may be in UTF-16, which Windows PowerShell's `>` writes.
fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    if bytes.len() > PackFile::MOST_BYTES {
        return Err(Fault::on_line(1, "a pack's file is at most 1 MiB"));
    }
    if bytes.starts_with(b"\xff\xfe") {
        let (pairs, _) = bytes.as_chunks();
        let units = Vec::from_iter(pairs.iter().copied().map(u16::from_le_bytes));
        return Ok(String::from_utf16_lossy(&units).into());
    }
    str::from_utf8(bytes).map(Cow::from).map_err(|error| {
        let line_ends = bytes[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n');
        Fault::on_line(line_ends.count() + 1, "this is not text in UTF-8")
    })
}

/// The lines of a file, as they were before a reply quoted them or they were [folded](mail::folded).
fn lines_as_sent(text: &str) -> Vec<String> {
    let mut lines = Level::lines(text);
    let is_first_heading = |line: &&String| {
        matches!(Heading::of(&mail::unquoted(line, usize::MAX)), Some(Heading::Pack(_)))
    };
    if let Some(depth) = lines.iter().find(is_first_heading).map(|line| mail::quote_depth(line)) {
        for line in &mut lines {
            *line = mail::unquoted(line, depth).into_owned();
        }
    }
    mail::join_continuations(&mut lines);
    lines
}

/// A level without control characters or spaces around its lines. Its one blank line follows its keys.
fn tidied(level: &str) -> String {
    let lines = Level::lines(level).into_iter().map(|line| line.replace(char::is_control, " "));
    let mut lines = Vec::from_iter(lines.map(|line| line.trim().to_owned()));
    lines.retain(|line| !line.is_empty());
    if let Some(last_key) =
        lines.iter().rposition(|line| line.contains(':') && !line.starts_with(';'))
    {
        lines.insert(last_key + 1, String::new());
    }
    lines.join("\n") + "\n"
}

/// One line for each of the faults of a file that is called `source`, under a line that counts them.
pub fn fault_report(source: &str, fault: Fault) -> anyhow::Error {
    let faults = fault.all();
    let mut report = match faults.len() {
        1 => format!("{source} has a fault"),
        count @ ..=MOST_FAULTS_SHOWN => format!("{source} has {count} faults"),
        count => {
            format!("{source} has {count} faults, and these are the first {MOST_FAULTS_SHOWN}")
        }
    };
    for fault in faults.iter().take(MOST_FAULTS_SHOWN) {
        report += &format!("\n{source}:{fault}");
    }
    anyhow!(report)
}
