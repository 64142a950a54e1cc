//! The keys that a private server lets in, or its admins': a file in the format of OpenSSH's `authorized_keys`.

use anyhow::{Context, Result, bail, ensure};
use parking_lot::Mutex;
use russh::keys::HashAlg;
use russh::keys::ssh_key::public::KeyData;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const LARGEST_FILE: u64 = 16 << 20;
/// Options that grant or withhold what no client gets here anyway. Any other, such as `from`, may
/// narrow what the key can do, so ignoring it would allow more than the host meant.
const HARMLESS_OPTIONS: [&str; 9] = [
    "agent-forwarding",
    "environment",
    "permitlisten",
    "permitopen",
    "port-forwarding",
    "touch-required",
    "tunnel",
    "user-rc",
    "x11-forwarding",
];

/// What a file's keys are let in for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyUse {
    Play,
    Admin,
}

#[derive(Clone, Copy, Debug)]
pub struct KeyRights {
    pub may_have_terminal: bool,
    /// Its `command` option is for something other than this. Such a key is left out of [`Keys`].
    is_confined: bool,
}

/// By their fingerprints.
pub type Keys = Arc<BTreeMap<String, KeyRights>>;

/// The file as it was last read, so that its faults are logged once.
#[derive(Default)]
struct LastRead {
    bytes: Vec<u8>,
    keys: Keys,
}

pub struct AuthorizedKeys {
    file: PathBuf,
    key_use: KeyUse,
    last: Mutex<LastRead>,
}

impl AuthorizedKeys {
    pub fn new(file: PathBuf, key_use: KeyUse) -> Self {
        Self { file, key_use, last: Mutex::default() }
    }

    /// Reads the file afresh, and so may block. A faulty line shuts out its own key alone.
    pub fn read(&self) -> Result<Keys> {
        let read = || {
            let metadata = self.file.metadata()?;
            ensure!(
                !metadata.is_dir() && metadata.len() <= LARGEST_FILE,
                "not a file of at most 16 MiB"
            );
            Ok(std::fs::read(&self.file)?)
        };
        let bytes = read().with_context(|| self.file.display().to_string())?;
        let mut last = self.last.lock();
        if last.bytes != bytes {
            *last = LastRead { keys: self.parse(&String::from_utf8_lossy(&bytes)), bytes };
        }
        Ok(last.keys.clone())
    }

    fn parse(&self, text: &str) -> Keys {
        let mut keys = BTreeMap::new();
        for (number, line) in
            (1_u32..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim))
        {
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            match parse_line(line, self.key_use) {
                // As in sshd, the first line that lets a key in decides its rights.
                Ok((key, rights)) => {
                    if rights.is_confined {
                        let cause = "the option `command` confines it to something else";
                        tracing::warn!(line = number, cause, "a key is shut out");
                    }
                    keys.entry(key.fingerprint(HashAlg::Sha256).to_string()).or_insert(rights);
                }
                Err(cause) => tracing::warn!(line = number, %cause, "a key is shut out"),
            }
        }
        keys.retain(|_, rights| !rights.is_confined);
        keys.into()
    }
}

/// Splits at each separator that is outside double quotes.
fn split<'a>(text: &'a str, separators: &str) -> Vec<&'a str> {
    let mut is_quoted = false;
    let mut is_escaped = false;
    let parts = text.split(|character| {
        is_quoted ^= character == '"' && !is_escaped;
        is_escaped = character == '\\';
        !is_quoted && separators.contains(character)
    });
    parts.filter(|part| !part.is_empty()).collect()
}

/// The library's own parser counts spaces, and so misreads options.
fn parse_line(line: &str, key_use: KeyUse) -> Result<(KeyData, KeyRights)> {
    let fields = split(line, " \t");
    let key_in = |field: usize| russh::keys::parse_public_key_base64(fields.get(field)?).ok();
    let mut rights = KeyRights { may_have_terminal: true, is_confined: false };
    if let Some(key) = key_in(1) {
        return Ok((key.into(), rights));
    }
    let key = key_in(2).context("not a public key")?;
    for option in split(fields[0], ",") {
        let (name, value) = option.split_once('=').unwrap_or((option, ""));
        match name.to_lowercase().as_str() {
            "restrict" | "no-pty" => rights.may_have_terminal = false,
            "pty" => rights.may_have_terminal = true,
            // A key that sshd confines to this very console gets no more by playing here.
            "command" if key_use == KeyUse::Play && is_bare_halfblock(value.trim_matches('"')) => {}
            "command" => rights.is_confined = true,
            name if HARMLESS_OPTIONS.contains(&name.strip_prefix("no-").unwrap_or(name)) => {}
            name => bail!("the option `{name}` is not supported"),
        }
    }
    Ok((key.into(), rights))
}

fn is_bare_halfblock(command: &str) -> bool {
    !command.contains(char::is_whitespace)
        && Path::new(command).file_name().is_some_and(|name| name == "halfblock")
}
