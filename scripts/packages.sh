# Finds and installs system packages. Sourced by the other scripts.

# Each need is: a test that it is met | Debian's package | Fedora's | Arch's.
TO_BUILD='command -v cc|gcc|gcc|gcc'
FOR_DEVICES='command -v pkg-config|pkg-config|pkgconf-pkg-config|pkgconf
pkg-config --exists alsa|libasound2-dev|alsa-lib-devel|alsa-lib
pkg-config --exists libudev|libudev-dev|systemd-devel|systemd-libs'
TO_TEST='command -v tmux|tmux|tmux|tmux
command -v ssh|openssh-client|openssh-clients|openssh
pkg-config --exists nss_wrapper|libnss-wrapper|nss_wrapper|nss_wrapper
command -v umockdev-wrapper|umockdev|umockdev|umockdev
/usr/bin/python3 -c "from gi.repository import UMockdev"|python3-gi gir1.2-umockdev-1.0|python3-gobject|python-gobject'

# Installs what is missing of the needs in $1. Fails if that cannot be done.
provide() {
    # Other systems bring their own sound and joypad interfaces.
    [ "$(uname)" = Linux ] || return 0
    if command -v dnf >/dev/null; then
        column=3 install='dnf install -y'
    elif command -v pacman >/dev/null; then
        column=4 install='pacman -S --needed --noconfirm'
    else
        column=2 install='apt-get update -qq; DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends'
    fi
    missing=$(echo "$1" | while IFS= read -r need; do
        sh -c "${need%%|*}" >/dev/null 2>&1 || echo "$need" | cut -d'|' -f"$column"
    done | xargs)
    [ -n "$missing" ] || return 0
    echo "These system packages are missing, and will be installed: $missing" >&2
    as_root "$install $missing"
}

as_root() {
    if [ "$(id -u)" = 0 ]; then sh -c "$1" >&2; else sudo sh -c "$1" >&2; fi
}

# Puts sshd, screen and haproxy on the path for the tests. Their packages bring system services, so where
# they are missing they are unpacked into target/, and not installed.
borrow_programs() {
    tools=$PWD/target/tools
    export PATH="$PATH:/usr/sbin:$tools/usr/sbin:$tools/usr/bin"
    wanted=$(command -v sshd >/dev/null || echo openssh-server; for name in screen haproxy; do command -v $name >/dev/null || echo $name; done)
    [ -n "$wanted" ] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "The tests need these packages, which are for you to install:" $wanted >&2
        return 1
    fi
    provide 'dpkg -s libwrap0|libwrap0'
    # Whichever libraries this release's haproxy is built on.
    libraries() { apt-cache depends haproxy 2>/dev/null | sed -n 's/^ *Depends: \(lib[^ ]*\)$/dpkg -s \1|\1/p'; }
    mkdir -p "$tools"
    fetch() { (cd "$tools" && apt-get -qq -o APT::Sandbox::User="$(id -un)" download $wanted) >&2; }
    fetch || { as_root 'apt-get update -qq' && fetch; }
    provide "$(libraries)"
    for package in "$tools"/*.deb; do dpkg-deb -x "$package" "$tools"; done
}
