# shellcheck shell=bash
# What the deployment tests share. Each works in a folder of its own, and stops what it started.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
PATH=$PATH:$root/build/tools:/usr/sbin
work=$(mktemp -d)
cd "$work" || exit

clean_up() {
    local job
    for job in $(jobs -p); do
        kill "$job" 2>/dev/null || true
    done
    wait
    rm -rf --one-file-system "$work"
}
trap clean_up EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect WHAT PATTERN TEXT: the extended regular expression matches a line of TEXT.
expect() {
    grep -Eq -- "$2" <<<"$3" || fail "$1: nothing matches $2 in: ${3:0:2000}"
    echo "ok: $1"
}

# holds WHAT COMMAND...
holds() {
    "${@:2}" || fail "$1: ${*:2}"
    echo "ok: $1"
}

# await SECONDS COMMAND...
await() {
    local deadline=$((SECONDS + $1))
    until "${@:2}" &>/dev/null; do
        ((SECONDS < deadline)) || fail "waited $1 s for: ${*:2}"
        sleep 0.05
    done
}

http() {
    curl --silent --show-error --noproxy '*' --max-time 20 "$@"
}

# serve NAME COMMAND...: starts a server whose output goes to NAME.out and NAME.err, and sets
# pid and url once it listens.
serve() {
    : >"$1.err"
    "${@:2}" >>"$1.out" 2>"$1.err" &
    pid=$!
    await 900 listens_or_died "$1.err"
    url=$(sed -n 's/.*listening on //p' "$1.err")
    [[ $url ]] || fail "$1 did not start: $(tail -n 20 "$1.err")"
}

listens_or_died() {
    grep 'listening on' "$1" || ! kill -0 "$pid"
}

stop() {
    kill "$1"
    wait "$1" || fail "process $1 ended with status $?"
}

# expect_service WHAT URL
expect_service() {
    local problems=$2/v1/problems
    expect "$1 solves adjacent-ones" '"answer":3[,}]' \
        "$(http "$problems/adjacent-ones/solve" -d '{"grid":[[1,1,0],[0,1,1],[1,1,1]]}')"
    expect "$1 solves line-cover" '"answer":2[,}]' \
        "$(http "$problems/line-cover/solve" -d '{"grid":[[0,1,0],[1,0,1],[1,0,1]]}')"
    expect "$1 solves uni-value" '"answer":4[,}]' \
        "$(http "$problems/uni-value/solve" -d '{"grid":[[2,4],[6,8]],"x":2}')"
    expect "$1 reads UTF-16" '"answer":1[,}]' \
        "$(printf '1,1\n' | iconv -t UTF-16 | http "$problems/adjacent-ones/solve" --data-binary @-)"
    holds "$1 serves the contract" cmp "$root/openapi.yaml" <(http "$2/openapi.yaml")
    holds "$1 serves the page" cmp "$root/web/index.html" <(http "$2/")
}

# bare_debian FOLDER RELEASE: the least that Debian 12 or 13 can be. DEBIAN_MIRROR may say where to get it.
bare_debian() {
    local -A codenames=([12]=bookworm [13]=trixie)
    [[ ${codenames[$2]:-} ]] || fail "the Debian release must be 12 or 13"
    ((EUID == 0)) || fail "debootstrap needs root"
    "$root/scripts/need" debootstrap
    debootstrap --variant=minbase "${codenames[$2]}" "$1" ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"} \
        >debootstrap.log || fail "$(tail debootstrap.log)"
}
