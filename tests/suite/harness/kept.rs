//! Files that the tests hold to what the program gives.

/// Checks that `file` holds `text`. With `RENEW` set, it is made to.
#[track_caller]
pub fn assert_kept(file: &str, text: &str) {
    if std::env::var_os("RENEW").is_some() {
        std::fs::write(file, text).unwrap();
    }
    let kept = std::fs::read_to_string(file).unwrap();
    let change = kept.lines().zip(text.lines()).find(|(old, new)| old != new);
    assert!(kept == text, "{file} is out of date: {change:?}. If that is meant, run scripts/renew");
}
