//! The file in a pack's folder that gives its title, its description and the order of its levels.

use crate::machine::{Fault, Faults, Level, MAX_VALUE};
use std::fmt;

/// What a pack says of itself. Each part is one line of at most [`MAX_VALUE`] characters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PackInfo {
    pub title: String,
    pub description: String,
    pub maker: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Manifest {
    /// Its title is empty if the file gives none.
    pub info: PackInfo,
    /// The names of level files. Those that it leaves out are played after these.
    pub order: Vec<String>,
    /// Lines that could not be read become comments too, so that writing it again loses nothing.
    pub comments: Vec<String>,
}

impl Manifest {
    pub const FILE_NAME: &str = "pack.txt";

    /// Reads all that it can, and adds to `faults` what it cannot. A `level:` line counts only
    /// if the folder `has_file` of that name.
    pub fn read(text: &str, has_file: impl Fn(&str) -> bool, faults: &mut Faults) -> Self {
        let mut manifest = Self::default();
        for (number, line) in (1..).zip(Level::lines(text)) {
            let line = line.replace(char::is_control, " ");
            let line = line.trim();
            if line.starts_with(';') {
                manifest.comments.push(line.into());
            } else if !line.is_empty()
                && let Err(cause) = manifest.add_entry(line, &has_file)
            {
                faults.add(Fault::on_line(number, cause));
                manifest.comments.push(format!("; {line}"));
            }
        }
        manifest
    }

    fn add_entry(&mut self, line: &str, has_file: impl Fn(&str) -> bool) -> Result<(), String> {
        let (key, value) =
            line.split_once(':').ok_or("this is not `key: value`. A comment starts with `;`")?;
        let key = key.trim().to_lowercase();
        let value = value.trim();
        let field = match key.as_str() {
            "level" if has_file(value) => {
                self.order.push(value.into());
                return Ok(());
            }
            "level" => return Err(format!("this folder has no level file called `{value}`")),
            _ if value.chars().count() > MAX_VALUE => {
                return Err(format!("a value is at most {MAX_VALUE} characters"));
            }
            "title" => &mut self.info.title,
            "description" => &mut self.info.description,
            "maker" if value.is_empty() => return Ok(()),
            "maker" => self.info.maker.get_or_insert_default(),
            _ => return Err(format!("unknown key `{key}`: use title, description, maker, level")),
        };
        if !field.is_empty() {
            return Err(format!("`{key}` is given twice"));
        }
        *field = value.into();
        Ok(())
    }
}

/// The text of the file.
impl fmt::Display for Manifest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for line in &self.comments {
            writeln!(f, "{line}")?;
        }
        let PackInfo { title, description, maker } = &self.info;
        let entries = [("title", title), ("description", description)]
            .into_iter()
            .chain(maker.iter().map(|maker| ("maker", maker)))
            .chain(self.order.iter().map(|file| ("level", file)));
        for (key, value) in entries.filter(|(_, value)| !value.is_empty()) {
            writeln!(f, "{key}: {}", value.replace(char::is_control, " "))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str =
        "; Mine\ntitle: Ponds: two\ndescription: Wet\nmaker: ada\nlevel: b.txt\nlevel: a.txt\n";

    fn read(text: &str) -> (Manifest, Vec<usize>) {
        let mut faults = Faults::default();
        let manifest = Manifest::read(text, |file| file != "gone.txt", &mut faults);
        let faults = faults.finish().err().map(Fault::all).unwrap_or_default();
        (manifest, faults.iter().map(|fault| fault.line).collect())
    }

    #[test]
    fn a_file_as_editors_save_it_is_written_again_as_a_clean_one() {
        let messy =
            format!("\u{feff}{}", CLEAN.replace('\n', " \r\n\r\n").replace("title", "TITLE "));
        let (manifest, faults) = read(&messy);
        assert_eq!((manifest.to_string().as_str(), faults), (CLEAN, vec![]));
    }

    #[test]
    fn every_fault_has_its_line_and_the_rest_is_read() {
        let (manifest, faults) = read(&format!("{CLEAN}title: x\nlevel: gone.txt\nprose\nsize: 3"));
        assert_eq!(faults, [7, 8, 9, 10]);
        assert_eq!((manifest.info, manifest.order), (read(CLEAN).0.info, read(CLEAN).0.order));
    }
}
