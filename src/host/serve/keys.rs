//! The server's own key, and the keys that a private server lets in.

use anyhow::{Context, Result, bail};
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::authorized_keys::Entry;
use russh::keys::{Algorithm, PrivateKey, PublicKey};
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

/// Options that narrow who may use a key. Ignoring one would let in more than the host meant.
const UNSUPPORTED: [&str; 5] =
    ["from", "expiry-time", "cert-authority", "principals", "verify-required"];

/// Makes the key on first use. One that cannot be read is never replaced.
pub fn host_key(data: &Path) -> Result<PrivateKey> {
    let file = data.join("host_key");
    let read = || {
        if !file.exists() {
            crate::store::make_folder(data)?;
            // Linking makes it appear whole, and never over another server's.
            let draft = data.join(format!("host_key.{}", std::process::id()));
            PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519)?
                .write_openssh_file(&draft, LineEnding::LF)?;
            fs::File::open(&draft)?.sync_all()?;
            let linked = fs::hard_link(&draft, &file);
            fs::remove_file(&draft)?;
            linked.or_else(|error| if file.exists() { Ok(()) } else { Err(error) })?;
        }
        if fs::metadata(&file)?.permissions().mode() & 0o077 != 0 {
            fs::set_permissions(&file, Permissions::from_mode(0o600))?;
        }
        anyhow::Ok(PrivateKey::read_openssh_file(&file)?)
    };
    read().with_context(|| format!("cannot use the host key {}", file.display()))
}

pub fn authorized(file: &Path) -> Result<Vec<PublicKey>> {
    let text = fs::read_to_string(file).with_context(|| file.display().to_string())?;
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
    let keys = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    keys.map(|(number, line)| key(line).with_context(|| format!("{}:{number}", file.display())))
        .collect()
}

fn key(line: &str) -> Result<PublicKey> {
    let entry: Entry = line
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .parse()
        .context("not a public key")?;
    let mut options = entry
        .config_opts()
        .iter()
        .map(|option| option.split('=').next().unwrap_or(option).to_lowercase());
    if let Some(option) = options.find(|option| UNSUPPORTED.contains(&option.as_str())) {
        bail!("the option `{option}` is not supported");
    }
    Ok(entry.public_key().clone())
}
