#!/bin/bash
# Usage: tests/deploy/image.sh [docker|buildah]
# Builds the Dockerfile and runs the image as PID 1 on a read-only root. Without a Docker engine it
# uses buildah, as root, on a base image made by debootstrap.
# shellcheck source=tests/deploy/common.sh
. "$(dirname "$0")/common.sh"
"$root/scripts/need" curl jq

# Each engine leaves the image's files in files/ and its configuration in config.json, and sets
# url, and pid to a job that ends as the container does.

docker_start() {
    name=gridsolve-test-$$
    trap 'docker rm --force "$name" || true; docker rmi "$name" || true; clean_up' EXIT
    docker build --tag "$name" "$root"
    docker image inspect --format '{{json .Config}}' "$name" >config.json
    serve container docker run --name "$name" --read-only --cap-drop ALL --cpus 1 --memory 256m \
        --publish 127.0.0.1::8080 "$name" "$@"
    url=http://$(docker port "$name" 8080)
    mkdir files
    docker export "$name" | tar -x -C files --exclude dev
}

docker_exec() {
    docker exec "$name" "$@"
}

docker_terminate() {
    docker kill --signal TERM "$name"
}

buildah_start() {
    "$root/scripts/need" buildah iproute2
    local buildah=(buildah --root "$work/storage" --runroot "$work/run" --storage-driver vfs) base
    bare_debian base 13
    base=$("${buildah[@]}" from scratch)
    "${buildah[@]}" add --quiet "$base" base /
    "${buildah[@]}" commit --quiet --rm "$base" "$(awk '/^FROM/ { print $2; exit }' "$root/Dockerfile")"
    "${buildah[@]}" bud --isolation chroot --pull-never --format docker --tag gridsolve "$root"
    "${buildah[@]}" inspect --type image gridsolve | jq .Docker.config >config.json
    cp -a "$("${buildah[@]}" mount "$("${buildah[@]}" from --pull-never gridsolve)")" files

    # buildah's chroot gives no PID 1, so unshare does. The limits are files that pose as a cgroup.
    mkdir -p files/proc/self files/sys/fs/cgroup
    echo 0::/ >files/proc/self/cgroup
    echo 100000 100000 >files/sys/fs/cgroup/cpu.max
    echo $((256 << 20)) >files/sys/fs/cgroup/memory.max
    mapfile -t enter < <(jq -r --arg chroot "$(command -v chroot)" \
        '"env", "-i", .Env[], $chroot, "--userspec=" + .User, "files"' config.json)
    serve container unshare --net --mount --pid --kill-child \
        sh -c 'ip link set lo up && mount --bind -o ro files files && exec "$@"' - \
        "${enter[@]}" "$(jq -r '.Entrypoint[]' config.json)" "$@"
    first=$(xargs <"/proc/$pid/task/$pid/children")
    trap 'kill -KILL "$first" 2>/dev/null || true; clean_up' EXIT
    expect "it is PID 1" '^NSpid:.*\s1$' "$(cat "/proc/$first/status")"
    url=http://127.0.0.1:8080
    # shellcheck disable=SC2317 # http calls it
    curl() {
        nsenter --target "$first" --net curl "$@"
    }
}

buildah_exec() {
    nsenter --target "$first" --net "${enter[@]}" "$@"
}

buildah_terminate() {
    kill "$first"
}

engine=${1:-$(docker info &>/dev/null && echo docker || echo buildah)}
"${engine}_start" --drain-delay-ms 3000

bytes=$(du --summarize --bytes files | cut -f1)
holds "its $bytes bytes are under 25 MB" test "$bytes" -lt 25000000
expect "it holds one program" '^files/usr/bin/gridsolve$' "$(find files -path '*bin/*' -printf %p)"
for package in gridsolve libc6 libcjson1 libmicrohttpd12t64 libgnutls30t64; do
    holds "it holds the licence of $package" test -s files/usr/share/doc/$package/copyright
done
expect "it does not run as root" '^[1-9][0-9]*:[1-9][0-9]*$' "$(jq -r .User config.json)"
expect "its label gives its version" \
    "^gridsolve $(jq -r '.Labels."org.opencontainers.image.version"' config.json)\$" \
    "$("${engine}_exec" gridsolve --version)"
expect "it fits one CPU and 256 MiB, and listens everywhere" \
    '\(1 worker, 106 MiB, 1092 connections\) listening on http://0.0.0.0:8080' "$(cat container.err)"
expect_service "the image" "$url"
mapfile -t healthcheck < <(jq -r '.Healthcheck.Test[1:][]' config.json)
holds "its health check passes" "${engine}_exec" "${healthcheck[@]}"

"${engine}_terminate"
sleep 0.5
expect "after SIGTERM it is not ready" '^HTTP/1.1 503' "$(http --include "$url/readyz")"
expect_service "the draining image" "$url"
holds "it then exits with 0" wait "$pid"
