//! The server's own keys.

use crate::host::platform::process::make_private;
use anyhow::{Context, Result};
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::EcdsaKeypair;
use russh::keys::{Algorithm, HashAlg, PrivateKey};
use std::fs;
use std::path::Path;

/// The stored key, and then one for clients that cannot use Ed25519.
pub fn load(data: &Path) -> Result<Vec<PrivateKey>> {
    let stored = stored(data)?;
    let second = ecdsa_from(&stored);
    Ok([stored].into_iter().chain(second).collect())
}

/// It is derived from the stored key, so that one file is still all that a backup needs.
fn ecdsa_from(stored: &PrivateKey) -> Option<PrivateKey> {
    let seed = stored.key_data().ed25519()?.private.to_bytes();
    let scalar = HashAlg::Sha256.digest(&[b"halfblock ecdsa host key", &seed[..]].concat());
    let secret = p256::SecretKey::from_slice(&scalar).ok()?;
    let public = secret.public_key().into();
    let private = secret.into();
    Some(EcdsaKeypair::NistP256 { public, private }.into())
}

/// Makes the key on first use. One that cannot be read is never replaced.
fn stored(data: &Path) -> Result<PrivateKey> {
    let file = data.join("host_key");
    let read = || {
        if !file.exists() {
            crate::store::make_folder(data)?;
            // Linking makes it appear whole, and never over another server's.
            let draft = data.join(format!("host_key.{}", std::process::id()));
            PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519)?
                .write_openssh_file(&draft, LineEnding::LF)?;
            fs::File::options().append(true).open(&draft)?.sync_all()?;
            let linked = fs::hard_link(&draft, &file);
            fs::remove_file(&draft)?;
            linked.or_else(|error| if file.exists() { Ok(()) } else { Err(error) })?;
        }
        make_private(&file)?;
        anyhow::Ok(PrivateKey::read_openssh_file(&file)?)
    };
    read().with_context(|| format!("cannot use the host key {}", file.display()))
}
