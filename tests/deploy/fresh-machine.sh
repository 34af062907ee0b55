#!/bin/bash
# Usage: tests/deploy/fresh-machine.sh 12|13 [--all]
# On a bare Debian of that release, a user with git and sudo runs scripts/run and scripts/test in a
# clone of the last commit. The .deb made there must then install and serve on a second bare Debian.
# It needs root.
# shellcheck source=tests/deploy/common.sh
. "$(dirname "$0")/common.sh"
[[ $* =~ ^[0-9]+( --all)?$ ]] || fail "usage: tests/deploy/fresh-machine.sh 12|13 [--all]"
"$root/scripts/need" git curl

# inside ROOT COMMAND...: it takes the place of its shell, so that a job's pid is unshare's.
inside() {
    # shellcheck disable=SC2016
    exec unshare --mount --pid --kill-child sh -c \
        'mount -t proc proc "$0/proc" && mount -t tmpfs shm "$0/dev/shm" && exec chroot "$0" "$@"' \
        "$1" env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "${@:2}"
}

as_newcomer() {
    inside machine setpriv --reuid newcomer --regid newcomer --init-groups --reset-env --pdeathsig keep \
        env --chdir /home/newcomer ${NODE_EXTRA_CA_CERTS:+NODE_EXTRA_CA_CERTS=/extra-ca.pem} "$@"
}

# unshare ignores SIGTERM, and takes its child with it when killed.
trap 'jobs -p | xargs -r kill -KILL; clean_up 2>/dev/null' EXIT

bare_debian machine "$1"
cp -a machine second
(inside machine sh -c 'apt-get install -qq --no-install-recommends git && useradd -m newcomer')
git clone --quiet --no-hardlinks "$root" machine/home/newcomer/gridsolve
chown -R --reference machine/home/newcomer machine/home/newcomer
[[ -z ${NODE_EXTRA_CA_CERTS:-} ]] || install -m 644 "$NODE_EXTRA_CA_CERTS" machine/extra-ca.pem

expect "without sudo, scripts/run names the packages" 'As root, run: .* cmake .* libcjson-dev' \
    "$(as_newcomer gridsolve/scripts/run 2>&1)"
(inside machine apt-get install -qq sudo)
echo 'newcomer ALL=(ALL) NOPASSWD: ALL' >machine/etc/sudoers.d/newcomer

serve run as_newcomer gridsolve/scripts/run --port 0
expect "scripts/run first says what it installs" '^gridsolve: installing' "$(head -n 1 run.err)"
expect_service scripts/run "$url"
(as_newcomer gridsolve/scripts/test) || fail "scripts/test"
holds "scripts/test passes without Node" test ! -e machine/usr/bin/node

(as_newcomer sh -c 'cd gridsolve && scripts/need dpkg-dev file && cd build && cpack -G DEB')
cp machine/home/newcomer/gridsolve/build/*.deb second/gridsolve.deb
(inside second apt-get install -qq --no-install-recommends /gridsolve.deb)
serve package inside second gridsolve --port 0
expect_service "the installed package" "$url"

if [[ ${2:-} ]]; then
    (as_newcomer gridsolve/scripts/test --all) || fail "scripts/test --all"
    holds "scripts/test --all leaves no server to start at boot" \
        test ! -e machine/etc/init.d/nginx -a ! -e machine/etc/init.d/prometheus
fi
