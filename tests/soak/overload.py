#!/usr/bin/env python3
"""Takes the figures of "Overload" in docs/robustness.md.

Usage: tests/soak/overload.py PROGRAM curve [SVG_FILE]
       tests/soak/overload.py PROGRAM cramped|days|patient|hogs|memory|stalls|connections|kernel

Each run starts its own servers on loopback, with two workers, and ends within five minutes.
"""
import asyncio
import collections
import concurrent.futures
import itertools
import json
import random
import resource
import sys
import tempfile
import time

from clients import (COUNTED_S, Message, batch, burst, closed_loop, ones, open_loop, percentile,
                     serving, tally, timed)
from days import days
from plot import plot
from servers import MIB, SOLVE, request

ROUNDS = 3
KEYED = "Authorization: Bearer key\r\n"


def sweep(loads, start):
    def measure_capacity():
        with start("") as server:
            return tally(asyncio.run(closed_loop(server, hard, 4, 2, warm_up_s=0.5)))[200] / 2
    hard = Message(SOLVE, ones(1000, 90))
    cases = [("clients give up after 2 s", "", 2),
             ("--solve-timeout-ms 2000", "--solve-timeout-ms 2000", 60)]
    runs = {name: collections.defaultdict(list) for name, *_ in cases}
    # A machine's speed drifts, so capacity is taken on both sides of each run, and each round
    # goes through all loads.
    after = measure_capacity()
    for load, (name, flags, patience_s) in itertools.product(ROUNDS * loads, cases):
        before = after
        with start(flags) as server:
            results = asyncio.run(open_loop(server, hard, load * before, patience_s))
        after = measure_capacity()
        capacity = (before + after) / 2
        goodput = round(100 * tally(results)[200] / COUNTED_S / capacity)
        p99 = percentile(results, 200, 0.99)
        runs[name][load].append((goodput, p99))
        print(f"{load}x of {capacity:.0f}/s, {name}: {goodput}%, p99 {p99} ms; 503s in "
              f"{percentile(results, 503, 0.99)} ms; {dict(tally(results))}", flush=True)
    series = {name: [(load, *sorted(rounds)[ROUNDS // 2]) for load, rounds in by_load.items()]
              for name, by_load in runs.items()}
    print("the median round of each:", series)
    return series


def curve(path=None):
    series = sweep((1, 2, 5), serving)
    if path:
        with open(path, "w") as file:
            file.write(plot(series))


def cramped():
    """The waiting bodies do not all fit into memory."""
    sweep([5], lambda flags: serving("--max-memory 106M " + flags))


def patient():
    hard = Message(SOLVE, ones(1000, 90))
    with serving() as server:
        results = asyncio.run(closed_loop(server, hard, 48))
        print(f"48 clients: {dict(tally(results))}, worst {percentile(results, 200, 1)} ms")
    with serving() as server:
        results = asyncio.run(burst(server, hard, 250))
        print(f"a burst of 250: {dict(tally(results))}, worst {percentile(results, 200, 1)} ms")


def hogs():
    cells = [random.choices((0, 1), (1, 9), k=300) for _ in range(300)]
    values = [random.choices(range(1, 10001), k=300) for _ in range(300)]
    contest = [
        (SOLVE, ones(100, 90)),
        (SOLVE, json.dumps({"grid": cells, "include": ["cover", "proof"]}).encode()),
        ("/v1/problems/line-cover/hint", json.dumps({"grid": cells}).encode()),
        ("/v1/problems/uni-value/check",
         json.dumps({"grid": values, "x": 1, "answer": 5}).encode()),
        ("/v1/problems/adjacent-ones/generate",
         b'{"seed":1,"rows":300,"cols":300,"difficulty":"hard"}'),
        ("/v1/problems/adjacent-ones/tests", b'{"seed":1}'),
    ]

    async def measure(hog, clients, headers):
        load = asyncio.create_task(closed_loop(server, hog, clients, 60))
        await asyncio.sleep(1.5 if clients else 0)
        worst = []
        for path, body in contest:
            message = Message(path, body, headers)
            results = [await timed(server, message, 3) for _ in range(10)]
            worst.append(max(r.took_ms if r.status == 200 else 3000 for r in results))
        load.cancel()
        return worst

    batches, large = Message("/v1/batch", batch(100)), Message(SOLVE, ones(4096, 90))
    with tempfile.NamedTemporaryFile("w") as keys:
        print("key", file=keys, flush=True)
        flags = f"--api-keys-file {keys.name} --public solve,check,hint,generate,tests"
        with serving(flags) as server:
            alone = asyncio.run(measure(None, 0, KEYED))
        print("alone, worst ms:", [round(ms) for ms in alone])
        for name, *load in [
            ("another's 2 batches", batches, 2, KEYED), ("its own 2 batches", batches, 2, ""),
            ("another's 8 solves of 4096²", large, 8, KEYED), ("its own 8", large, 8, ""),
            ("another's 64 solves of 300²", Message(*contest[1]), 64, KEYED),
        ]:
            with serving(flags) as server:
                worst = asyncio.run(measure(*load))
            print(f"{name}, ms more:", [round(a - b) for a, b in zip(worst, alone)], flush=True)

        async def share():
            return await asyncio.gather(closed_loop(server, Message(SOLVE, hard), 40),
                                        closed_loop(server, Message(SOLVE, hard, KEYED), 4))
        hard = ones(1000, 90)
        with serving(flags) as server:
            print("results of 40 connections and of 4:",
                  [tally(results)[200] for results in asyncio.run(share())])


def memory():
    side = 2400
    cover = [[row, col] for row in range(side) for col in range(row % 2, side, 2)]
    check = json.dumps({"grid": side * [side * "1"], "cover": cover},
                       separators=(",", ":")).encode()
    proof = {"include": ["cover", "proof"]}
    for name, message, flags, clients in [
        (f"check of {len(check) // MIB} MiB",
         Message("/v1/problems/adjacent-ones/check", check), "", 20),
        ("4096² with proof", Message(SOLVE, ones(4096, 80, **proof)), "", 40),
        ("3000² with proof, 16 workers and 256M", Message(SOLVE, ones(3000, 80, **proof)),
         "--workers 16 --max-memory 256M", 16),
    ]:
        for count in (2, clients):
            with serving(flags) as server:
                results = asyncio.run(closed_loop(server, message, count, 6, warm_up_s=2))
                print(f"{name}, {count} clients: {dict(tally(results))}, "
                      f"peak {server.mib('VmHWM'):.0f} MiB", flush=True)


def report(name, server, bodies):
    results = [asyncio.run(timed(server, Message(SOLVE, body))) for body in bodies]
    print(f"{name}:", [f"{r.status} in {r.took_ms:.0f} ms" for r in results], flush=True)


def stalls():
    bodies = [ones(300, 80), ones(1000, 80), ones(2500, 80)]
    for flags, count, size in [("--max-memory 106M", 1, 54), ("", 5, 110)]:
        with serving(flags) as server, concurrent.futures.ThreadPoolExecutor(count) as pool:
            most = request(SOLVE, b" " * size * MIB, (size + 8) * MIB)
            list(pool.map(server.hold, count * [most]))
            report(f"{count} stalled at {size} MiB", server, bodies)
    with serving() as server:
        server.hold(request("/v1/batch", batch(430))).recv(1)
        print(f"an unread reply: {server.mib('VmRSS'):.0f} MiB resident")
        report("then", server, [*bodies, ones(4096, 80, include=["cover", "proof"])])


def connections():
    with serving() as server:
        for _ in range(4200):
            server.hold()
        small = Message(SOLVE, b'{"grid":[[1]]}')
        results = [asyncio.run(timed(server, small)) for _ in range(200)]
        print(f"4,200 silent: {dict(tally(results))}, worst {percentile(results, 200, 1)} ms")
    with serving() as server:
        for _ in range(4800):
            server.hold(f"POST {SOLVE} HTTP/1.1\r\n".encode())
        began = time.monotonic()
        status = server.hold(b"GET /healthz HTTP/1.1\r\n\r\n").recv(12)[9:].decode()
        print(f"4,800 stalled: /healthz {status} in {1000 * (time.monotonic() - began):.0f} ms")


def kernel():
    """The send queues of the server's sockets, which a container pays for."""
    message = request("/v1/problems/line-cover/generate?rows=500&cols=500&family=full", b"", "0")
    with serving() as server:
        for _ in range(1000):
            server.hold(message)
            time.sleep(0.005)
        time.sleep(2)
        with open("/proc/net/tcp") as table:
            queues = [int(fields[4].split(":")[0], 16) for fields in map(str.split, table)
                      if fields[1].endswith(f":{server.port:04X}") and fields[3] == "01"]
        print(f"{len(queues)} clients that do not read: {sum(queues) // len(queues) >> 10} KiB "
              f"each, and {max(queues) >> 10} at most")


if __name__ == "__main__":
    runs = {run.__name__: run
            for run in (curve, cramped, days, patient, hogs, memory, stalls, connections, kernel)}
    if len(sys.argv) < 3 or sys.argv[2] not in runs:
        sys.exit(__doc__)
    random.seed(1)
    resource.setrlimit(resource.RLIMIT_NOFILE, (6000, 6000))
    runs[sys.argv[2]](*sys.argv[3:])
