#!/usr/bin/env python3
"""Takes the figures of docs/robustness.md that the soak does not give.

Usage: tests/soak/measure.py PROGRAM memory|idle|stopping|clients

Each run starts its own servers on loopback, and ends by itself within a few minutes.
"""
import collections
import concurrent.futures
import json
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time

from servers import MIB, SOLVE, Server, grid, request

ENDLESS = json.dumps({"requests": 500 * [{
    "problem": "adjacent-ones", "operation": "generate",
    "body": {"rows": 1, "cols": 1000000, "defeats": "greedy-degree"}}]}).encode()


def crowd(clients, path, bodies):
    def run(server):
        def keep_posting(_):
            statuses = []
            while time.monotonic() < end:
                statuses.append(server.post(path, random.choice(bodies)))
            return statuses
        end = time.monotonic() + 10
        with concurrent.futures.ThreadPoolExecutor(clients) as pool:
            return dict(collections.Counter(sum(pool.map(keep_posting, range(clients)), [])))
    return run


def deaf(clients, sent):
    def run(server):
        for _ in range(clients):
            server.hold(sent)
        time.sleep(15)
        return "none read"
    return run


def memory():
    proof = ',"include":["cover","proof"]'
    large = [grid(side, "01", proof) for side in (2000, 3000, 4000)]
    medium = [grid(side, "01", proof) for side in range(50, 1000, 50)]
    trees = [b'{"requests":[%s0]}' % (b"0," * count) for count in range(10**5, 2 * 10**6, 10**5)]
    generate = b'{"problem":"line-cover","operation":"generate","body":{"rows":999,"cols":999}}'
    six_grids = request("/v1/batch", b'{"requests":[%s]}' % b",".join(6 * [generate]))
    for name, flags, run in [
        ("large uploads", "--max-memory 1G", crowd(64, SOLVE, large)),
        ("large uploads", "--max-memory 256M --workers 16", crowd(16, SOLVE, large)),
        ("medium uploads", "--max-memory 64M --workers 16", crowd(500, SOLVE, medium)),
        ("medium uploads", "--max-memory 1M", crowd(500, SOLVE, medium)),
        ("large trees", "--max-memory 128M --workers 16", crowd(32, "/v1/batch", trees)),
        ("unread replies", "--max-memory 128M", deaf(100, six_grids)),
        ("unread metrics", "--max-memory 1M", deaf(400, 400 * b"GET /metrics HTTP/1.1\r\n\r\n")),
        ("stalled uploads", "--max-memory 64M", deaf(4000, request(SOLVE, b" " * 50000, MIB))),
    ]:
        with Server(flags) as server:
            statuses = run(server)
            print(f"{name}, {flags}: peak {server.mib('VmHWM'):.0f} MiB; {statuses}", flush=True)


def idle():
    for name, sent in [("silent", b""), ("after a solve", request(SOLVE, b'{"grid":[[1]]}'))]:
        with Server("") as server:
            before = server.mib("VmRSS")
            for _ in range(4000):
                held = server.hold(sent)
                assert not sent or b" 200 " in held.recv(1024)
            status = server.post(SOLVE, b'{"grid":[[1]]}')
            print(f"4,000 {name}: {before:.0f} to {server.mib('VmRSS'):.0f} MiB; solve {status}")


def stopping():
    """The log tells when a job came back, and a job comes back when its worker has let go of it."""
    sparse = {"rows": 10**6, "cols": 10**6, "holes": [
        [random.randrange(10**6), random.randrange(10**6)] for _ in range(3 * 10**6)]}
    jobs = [
        ("generate", "/v1/batch", ENDLESS),
        ("adjacent-ones", SOLVE, grid(4000, "0" + 9 * "1")),
        ("line-cover", "/v1/problems/line-cover/solve", json.dumps(sparse).encode()),
        ("uni-value", "/v1/problems/uni-value/solve",
         grid(4000, [str(n) for n in range(1000)], ',"x":1,"include":["moves"]')),
        ("cJSON", "/v1/batch", b'{"requests":[%s0]}' % (b"0," * 10**7)),
    ]
    for name, path, body in jobs:
        lateness = {"deadline": [], "hang-up": []}
        for wait_ms in range(20, 420, 20):
            for kind, late in lateness.items():
                flags = f"--solve-timeout-ms {wait_ms}" if kind == "deadline" else ""
                with Server(flags, log=subprocess.PIPE) as server:
                    held = server.hold(request(path, body)[:-1])
                    time.sleep(0.1)
                    held.sendall(body[-1:])
                    due = time.monotonic() + wait_ms / 1000
                    if kind == "hang-up":
                        time.sleep(wait_ms / 1000)
                        due = time.monotonic()
                        held.close()
                    line = json.loads(server.process.stdout.readline())
                    if line["status"] in (499, 504):
                        late.append(1000 * (time.monotonic() - due))
        for kind, late in lateness.items():
            print(f"{name}, {kind}: median {statistics.median(late):.0f} ms, "
                  f"worst {max(late):.0f} ms, of {len(late)}", flush=True)


FETCH = """
const [url, path, chunked] = process.argv.slice(1), fs = require("fs");
const body = chunked ? fs.createReadStream(path) : fs.readFileSync(path);
fetch(url, {method: "POST", body, duplex: "half"}).then(reply => reply.json()).then(
    fault => console.log(fault.status), error => console.log(error.cause?.code ?? error.message));
"""


def clients():
    def output(*command):
        return subprocess.run(command, capture_output=True, text=True).stdout.strip()

    def curl(expect):
        return lambda chunked: output(
            "curl", "-s", "--noproxy", "*", "-o/dev/null", "-w%{http_code} exit %{exitcode}",
            *([] if expect else ["-HExpect:"]), *chunked * ["-HTransfer-Encoding: chunked"],
            "--data-binary", "@" + file.name, url)

    senders = {
        "curl": curl(True),
        "curl without Expect": curl(False),
        "fetch": lambda chunked: output("node", "-e", FETCH, url, file.name, *chunked * ["1"]),
        "http.client": lambda chunked: server.post(SOLVE, iter([body]) if chunked else body),
    }
    body = b'{"grid":[[1]]}'.ljust(64 * MIB)
    with tempfile.NamedTemporaryFile() as file:
        file.write(body)
        file.flush()
        for name, flags, held in [
            ("body too large", "--max-body 1M", None),
            ("queue full", "--workers 1 --queue 0", request("/v1/batch", ENDLESS)),
        ]:
            timeouts = " --solve-timeout-ms 600000 --request-timeout-ms 600000"
            with Server(flags + timeouts) as server:
                url = f"http://127.0.0.1:{server.port}{SOLVE}"
                server.hold(held or b"")
                time.sleep(0.5)
                for client, send in senders.items():
                    for chunked in (False, True):
                        seen = collections.Counter(send(chunked) for _ in range(10))
                        print(f"{name}, {client}{chunked * ', chunked'}: {dict(seen)}", flush=True)


if __name__ == "__main__":
    runs = {run.__name__: run for run in (memory, idle, stopping, clients)}
    if len(sys.argv) != 3 or sys.argv[2] not in runs:
        sys.exit(__doc__)
    random.seed(1)
    resource.setrlimit(resource.RLIMIT_NOFILE, (5000, 5000))
    runs[sys.argv[2]]()
