# shellcheck shell=sh
# What the scripts in this folder share.

root=$(CDPATH='' cd -- "$(dirname "$0")/.." && pwd)
tools=$root/build/tools
PATH=$PATH:$tools:/usr/sbin:/snap/bin

say() {
    echo "gridsolve: $*" >&2
}

die() {
    say "$@"
    exit 1
}

has() {
    command -v "$1" >/dev/null
}
