# Builds for other systems on Linux. Sourced by the other scripts, after packages.sh.

WINDOWS=x86_64-pc-windows-gnu

# Runs a cargo command for a target: cargo_for aarch64-apple-darwin check
# If Rust lacks that target's standard library, this builds it from its source.
cargo_for() {
    target=$1 verb=$2
    shift 2
    if [ -d "$(rustc --print sysroot)/lib/rustlib/$target" ]; then
        cargo "$verb" --locked --target "$target" "$@"
    elif [ -d "$(rustc --print sysroot)/lib/rustlib/src" ]; then
        RUSTC_BOOTSTRAP=1 cargo "$verb" --locked --target "$target" -Zbuild-std "$@"
    else
        echo "This needs \`rustup target add $target\`, or a Rust that has its rust-src." >&2
        return 1
    fi
}

# Runs a cargo command for Windows: cargo_for_windows build --release
cargo_for_windows() {
    provide 'command -v x86_64-w64-mingw32-gcc|gcc-mingw-w64-x86-64|mingw64-gcc|mingw-w64-gcc'
    cargo_for $WINDOWS "$@"
}
