# Finds and installs system packages. Sourced by the other scripts.

# Each need is: a test that it is met | Debian's package | Fedora's | Arch's.
TO_BUILD='command -v cc|gcc|gcc|gcc'
FOR_DEVICES='command -v pkg-config|pkg-config|pkgconf-pkg-config|pkgconf
pkg-config --exists alsa|libasound2-dev|alsa-lib-devel|alsa-lib
pkg-config --exists libudev|libudev-dev|systemd-devel|systemd-libs'
TO_TEST='command -v tmux|tmux|tmux|tmux
command -v ssh|openssh-client|openssh-clients|openssh
test -x /usr/sbin/sshd|openssh-server|openssh-server|openssh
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
    install="$install $missing"
    case "$missing" in *openssh-server*)
        # The tests run sshd on a pipe. Its package must not leave a service listening.
        units='for unit in ssh.socket ssh.service sshd.service; do systemctl disable $unit; systemctl stop $unit; done'
        install="$install && { $units >/dev/null 2>&1; true; }"
    esac
    if [ "$(id -u)" = 0 ]; then sh -c "$install" >&2; else sudo sh -c "$install" >&2; fi
}
