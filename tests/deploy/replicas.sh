#!/bin/bash
# deploy/nginx.conf before two replicas on loopback: it agrees with them, and under load it hides a
# rolling restart and a crash. It takes gridsolve and soak from build/, where scripts/test puts them.
# shellcheck source=tests/deploy/common.sh
. "$(dirname "$0")/common.sh"
"$root/scripts/need" curl nginx
gridsolve=$root/build/gridsolve
solve=/v1/problems/line-cover/solve
pids=() ports=()

# A replica has an address to itself, so that nothing takes its port while it is down.
start_replica() {
    serve "replica-$1" "$gridsolve" --host "127.0.0.1$1" --port "${ports[$1]:-0}" --workers 1 \
        --trusted-proxies 127.0.0.1
    pids[$1]=$pid ports[$1]=${url##*:}
}

start_nginx() {
    serve port-finder "$gridsolve" --port 0
    stop "$pid"
    port=${url##*:} front=$url
    sed -e "s/gridsolve-1:8080/127.0.0.11:${ports[1]}/; s/gridsolve-2:8080/127.0.0.12:${ports[2]}/" \
        -e "s/listen 8080/listen 127.0.0.1:$port/" "$root/deploy/nginx.conf" >site.conf
    cat >nginx.conf <<END
daemon off; worker_processes 2; pid nginx.pid; error_log error.log;
events {}
http {
    $(printf '%s_temp_path temp; ' client_body proxy fastcgi scgi uwsgi)
    log_format attempts '\$request_method \$status after \$upstream_status';
    access_log access.log attempts;
    include site.conf;
}
END
    chmod 755 . # Workers that root starts run as nobody.
    nginx -p "$work" -c nginx.conf &
    await 10 http --fail "$front/healthz"
}

# The default of one of gridsolve's options, and the number in one of nginx's directives.
default_of() {
    "$gridsolve" --help | sed -En "s/^  --$1 .*default: ([0-9]+).*/\1/p"
}

directive() {
    sed -En "s/^ *$1 ([0-9]+).*/\1/p" site.conf
}

# is_busy REPLICA: it has answered 200 requests since its log was last emptied.
is_busy() {
    (($(wc -l <"replica-$1.out") >= 200))
}

await_traffic() {
    : >"replica-$1.out"
    await 10 is_busy "$1"
}

# under_load FUNCTION: runs it in the midst of checked requests, and sets totals.
under_load() {
    : >access.log
    "$root/build/tests/soak/soak" valid "$port" 5 >soak.out &
    local soak=$!
    await_traffic 1
    await_traffic 2
    "$1"
    wait "$soak" || true # The totals are judged instead, since a crash may lose a reply.
    totals=$(grep '^total' soak.out)
    echo "$1: $totals"
}

restart_in_turn() {
    for replica in 1 2; do
        stop "${pids[replica]}"
        start_replica $replica
        await_traffic $replica
    done
}

# Freezing it first makes sure that it dies with requests in hand.
crash() {
    kill -STOP "${pids[1]}"
    sleep 0.3
    kill -KILL "${pids[1]}"
    wait "${pids[1]}" 2>/dev/null || true
    await_traffic 2
}

start_replica 1
start_replica 2
start_nginx
expect_service nginx "$front"

head -c $(($(default_of max-body) << 20)) /dev/zero | tr '\0' ' ' >body
printf '{"grid":[[0]]}' | dd of=body conv=notrunc status=none
expect "the largest body gets through" '"answer":1' "$(http -X POST -T body "$front$solve")"
echo >>body
origin='Origin: https://school.example'
for framing in "Content-Length: $(wc -c <body)" 'Transfer-Encoding: chunked'; do
    refusal=$(http --include -H "$origin" -H "$framing" -X POST -T body "$front$solve")
    expect "nginx refuses one byte more, as gridsolve would ($framing)" \
        '"body_too_large".*proxy' "$refusal"
    expect "a page may read that refusal" '^Access-Control-Allow-Origin: \*' "$refusal"
done
holds "nginx adds no CORS header to a replica's reply" \
    test "$(http --include -H "$origin" "$front/healthz" | grep -ci '^Access-Control')" = 0
holds "nginx outwaits a solve" \
    test "$(directive proxy_read_timeout)000" -gt "$(default_of solve-timeout-ms)"
holds "nginx drops an idle connection first" \
    test "$(directive keepalive_timeout)000" -lt "$(default_of request-timeout-ms)"
expect "the metrics stay inside" '^HTTP/1.1 404' "$(http --include "$front/metrics")"

http --interface 127.0.0.2 -H 'X-Forwarded-For: 127.0.0.3' -H 'X-Request-Id: traced' \
    "$front$solve" -d '{"grid":[[0]]}' >/dev/null
await 10 grep traced replica-{1,2}.out
expect "a replica sees the client's real address" '"127\.0\.0\.2"' "$(grep traced replica-{1,2}.out)"

under_load restart_in_turn
expect "a rolling restart costs nothing" 'wrong 0, error 0, lost 0$' "$totals"

under_load crash
expect "a crash gives no error and no wrong answer" 'wrong 0, error 0,' "$totals"
holds "nginx repeats the POSTs that it held" grep -q '^POST 200 after 502, 200' access.log
holds "only replies that had begun are lost" test "${totals##* }" -le \
    "$(grep -Ec 'while (reading upstream|sending to client)' error.log)"
