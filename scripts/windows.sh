# Builds for Windows on Linux. Sourced by the other scripts, after packages.sh.

WINDOWS=x86_64-pc-windows-gnu

# Runs a cargo command for Windows: cargo_for_windows build --release
cargo_for_windows() {
    provide 'command -v x86_64-w64-mingw32-gcc|gcc-mingw-w64-x86-64|mingw64-gcc|mingw-w64-gcc'
    verb=$1
    shift
    if [ -d "$(rustc --print sysroot)/lib/rustlib/$WINDOWS" ]; then
        cargo "$verb" --locked --target $WINDOWS "$@"
    elif [ -d "$(rustc --print sysroot)/lib/rustlib/src" ]; then
        RUSTC_BOOTSTRAP=1 cargo "$verb" --locked --target $WINDOWS -Zbuild-std "$@"
    else
        echo "This needs \`rustup target add $WINDOWS\`, or a Rust that has its rust-src." >&2
        return 1
    fi
}
