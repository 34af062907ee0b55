#!/bin/bash
# deploy/nginx.conf before two replicas on loopback: it agrees with them, under load it hides a rolling
# restart and a crash, and its own errors are JSON. It takes gridsolve and soak from build/, where
# scripts/test puts them.
# shellcheck source=tests/deploy/common.sh
. "$(dirname "$0")/common.sh"
"$root/scripts/need" curl nginx perl
gridsolve=$root/build/gridsolve
solve=/v1/problems/line-cover/solve
pids=() ports=()

# start_replica NUMBER [OPTION]...
# A replica has an address to itself, so that nothing takes its port while it is down.
start_replica() {
    serve "replica-$1" "$gridsolve" --host "127.0.0.1$1" --port "${ports[$1]:-0}" --workers 1 \
        --trusted-proxies 127.0.0.1 "${@:2}"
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
    "$root/build/tests/soak/soak" valid "$port" 60 >soak.out &
    local soak=$!
    await_traffic 1
    await_traffic 2
    "$1"
    kill "$soak"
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

# Puts a listener with a full backlog in a replica's place. Like a container that has stopped, it
# neither accepts a connection nor refuses one.
silence() {
    perl -MIO::Socket::INET -e '
        my $listener = IO::Socket::INET->new(LocalAddr => $ARGV[0], Listen => 1, ReuseAddr => 1) or die;
        my @waiting = map { IO::Socket::INET->new(PeerAddr => $ARGV[0], Blocking => 0) } 1 .. 4;
        $| = 1;
        print "silent\n";
        sleep 60;' "127.0.0.1$1:${ports[$1]}" >silent.out &
    await 10 grep silent silent.out
}

has_heavy_job() {
    http "$1/metrics" | grep 'workers_busy{lane="heavy"} 1'
}

# expect_503s WHAT CURL_ARGUMENT...: four at once, so that each replica is tried first by some.
expect_503s() {
    local client clients=()
    for client in 1 2 3 4; do
        http --include "${@:2}" >"refusal-$client" &
        clients+=($!)
    done
    wait "${clients[@]}"
    for client in 1 2 3 4; do
        expect "$1 ($client)" '^HTTP/1.1 503 .*Retry-After: [0-9].*"code":"overloaded"' \
            "$(tr -d '\r\n' <"refusal-$client")"
    done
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
holds "nginx outwaits a held upload" \
    test "$(directive proxy_send_timeout)000" -gt "$(default_of request-timeout-ms)"
holds "nginx outwaits a held upload and its solve" test "$(directive proxy_read_timeout)000" -gt \
    $(($(default_of request-timeout-ms) + $(default_of solve-timeout-ms)))
longest_ms=$((3 * $(default_of request-timeout-ms) + $(default_of solve-timeout-ms)))
for file in compose.yaml kubernetes/deployment.yaml; do
    holds "$file lets a last request be held, arrive, be solved and leave" test "$longest_ms" -lt \
        "$(sed -En 's/.*(stop_grace_period|GracePeriodSeconds): ([0-9]+).*/\2000/p' "$root/deploy/$file")"
done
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

silence 1
stop "${pids[2]}"
start_replica 2 --max-memory 16M --request-timeout-ms 1000 --solve-timeout-ms 600000
expect "a silent replica costs no request" '"answer":1' "$(http "$front$solve" -d '{"grid":[[0]]}')"

# While a job runs, a body as large as the memory is held, and in the end refused.
item='{"problem":"adjacent-ones","operation":"generate","body":{"rows":1,"cols":1000000,"defeats":"greedy-degree"}}'
http --max-time 60 "$url/v1/batch" -d "{\"requests\":[$(printf "$item,%.0s" {1..499})$item]}" &>/dev/null &
await 10 has_heavy_job "$url"
truncate --size 16M body
expect_503s "a held upload gets JSON and Retry-After" -H Expect: -X POST -T body "$front$solve"
holds "some of those refusals are the replica's own" grep -q 'hold the memory' refusal-?
kill -KILL "${pids[2]}"
wait "${pids[2]}" 2>/dev/null || true
expect_503s "with no replica, so does any request" "$front$solve" -d '{"grid":[[0]]}'
