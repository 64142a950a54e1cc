//! The keys that a private server lets in, or its admins': a file in the format of OpenSSH's `authorized_keys`.

use anyhow::{Context, Result, bail, ensure};
use parking_lot::Mutex;
use russh::keys::HashAlg;
use russh::keys::ssh_key::public::KeyData;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

const LARGEST_FILE: u64 = 16 << 20;
/// Options that grant or withhold what no client gets here anyway. Any other, such as `from`, may
/// narrow who can use the key, so ignoring it would let in more than the host meant.
const HARMLESS: &str = "restrict command environment permitlisten permitopen tunnel pty user-rc \
    agent-forwarding port-forwarding x11-forwarding touch-required";

/// By their fingerprints.
pub type Keys = Arc<BTreeSet<String>>;

pub struct AuthorizedKeys {
    file: PathBuf,
    /// The file as it was last read, so that its faults are logged once.
    last: Mutex<(Vec<u8>, Keys)>,
}

impl AuthorizedKeys {
    pub fn new(file: PathBuf) -> Self {
        Self { file, last: Mutex::default() }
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
        if last.0 != bytes {
            let text = String::from_utf8_lossy(&bytes);
            let lines = (1_u32..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
            let lines = lines.filter(|(_, text)| !text.is_empty() && !text.starts_with('#'));
            let keys = lines.filter_map(|(line, text)| {
                key(text)
                    .inspect_err(|cause| tracing::warn!(line, %cause, "a key is shut out"))
                    .ok()
            });
            last.1 =
                Arc::new(keys.map(|key| key.fingerprint(HashAlg::Sha256).to_string()).collect());
            last.0 = bytes;
        }
        Ok(last.1.clone())
    }
}

/// Splits at each separator that is outside double quotes.
fn split(text: &str, separators: &'static str) -> Vec<String> {
    let (mut quoted, mut escaped) = (false, false);
    let parts = text.split(|mark| {
        quoted ^= mark == '"' && !escaped;
        escaped = mark == '\\';
        !quoted && separators.contains(mark)
    });
    parts.filter(|part| !part.is_empty()).map(String::from).collect()
}

/// The library's own parser counts spaces, and so misreads options.
fn key(line: &str) -> Result<KeyData> {
    let fields = split(line, " \t");
    let decode = |at: usize| russh::keys::parse_public_key_base64(fields.get(at)?).ok();
    if let Some(key) = decode(1) {
        return Ok(key.into());
    }
    let key = decode(2).context("not a public key")?;
    for option in split(&fields[0].to_lowercase(), ",") {
        let name = option.split('=').next().unwrap_or_default();
        if !HARMLESS.split(' ').any(|each| each == name.strip_prefix("no-").unwrap_or(name)) {
            bail!("the option `{name}` is not supported");
        }
    }
    Ok(key.into())
}
