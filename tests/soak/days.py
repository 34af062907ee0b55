"""Ordinary days, on which a server with time and memory to spare must refuse and delay nobody."""
import asyncio
import contextlib
import json
import signal
import socket
import time
from collections.abc import Iterable

from clients import Message, Result, batch, burst, ones, percentile, serving, tally, timed
from servers import SOLVE, Server, request

MB = 10**6
TINY = b'{"grid":[[1]]}'


def summary(results: Iterable[Result]) -> str:
    results = list(results)
    return f"{dict(tally(results))}, worst {percentile(results, 200, 1)} ms"


def batch_item(rows: int, cols: int, **fields: str) -> dict[str, object]:
    return {"problem": "adjacent-ones", "operation": "generate",
            "body": {"rows": rows, "cols": cols, **fields}}


def batch_of(count: int, item: dict[str, object]) -> Message:
    """All are padded to one size, so that the server cannot tell cheap ones from costly ones."""
    return Message("/v1/batch", json.dumps({"requests": count * [item]}).encode().ljust(60000))


def endless_batch() -> Message:
    return batch_of(400, batch_item(1, MB, defeats="greedy-degree"))


async def send_slowly(server: Server, size: int, bytes_per_s: float) -> Result:
    began = time.monotonic()
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    with contextlib.closing(writer), contextlib.suppress(ConnectionError):
        writer.write(request(SOLVE, TINY, size))
        for sent in range(len(TINY), size, 50000):
            writer.write(b" " * min(50000, size - sent))
            await writer.drain()
            await asyncio.sleep(50000 / bytes_per_s)
        status = int((await reader.read(12))[9:] or 0)
        return Result(status, time.monotonic(), 1000 * (time.monotonic() - began))
    return Result(0, time.monotonic(), 0)


async def slow_upload(flags: str, size_mb: int, body: bytes) -> str:
    message = Message(SOLVE, body)
    with serving(flags) as server:
        slow = asyncio.create_task(send_slowly(server, size_mb * MB, size_mb * MB / 20))
        results = []
        while not (await asyncio.wait([slow], timeout=2))[0]:
            results.append(await timed(server, message))
        return f"{summary(results)}; the upload got {slow.result().status}"


async def slow_crowd() -> str:
    with serving("--max-memory 106M") as server:
        return summary(await asyncio.gather(*(send_slowly(server, 8 * MB, 4 * MB)
                                              for _ in range(24))))


async def beside_long_gaps() -> str:
    gaps = [gap.encode() * 20 * MB + b"[[1]]" for gap in ("<b>", "**", "/**/", "\u00a0")]
    other = Message(SOLVE, ones(1000, 50))
    with serving("--workers 1 --solve-timeout-ms 1000") as server:
        texts, results = [], []
        for body in gaps:
            text = asyncio.create_task(timed(server, Message(SOLVE, body)))
            while not (await asyncio.wait([text], timeout=0.1))[0]:
                results.append(await timed(server, other))
            texts.append(text.result())
        return f"{summary(results)}; the texts took {max(r.took_ms for r in texts):.0f} ms at most"


async def classroom() -> str:
    message = request("/v1/problems/adjacent-ones/check", ones(40, 80, answer=1))
    with serving() as server:
        links = [server.hold(message[:-1]) for _ in range(300)]
        time.sleep(0.2)
        server.process.send_signal(signal.SIGSTOP)  # So that it finds them all at once.
        for link in links:
            link.sendall(message[-1:])
        server.process.send_signal(signal.SIGCONT)
        return f"{sum(b' 200 ' in link.recv(64) for link in links)} of 300 are served"


async def closed_tab() -> str:
    hard = Message(SOLVE, ones(1000, 90))
    longer = ones(4096, 90)
    with serving("--queue 60") as server:
        ahead = asyncio.create_task(burst(server, hard, 50))
        await asyncio.sleep(0.2)
        tab = server.hold(request(SOLVE, longer))
        await ahead
        tab.close()  # Its job has waited long, and has just started.
        overflow = asyncio.create_task(burst(server, hard, 100))
        await asyncio.sleep(0.4)
        while server.metric('queue_depth{lane="heavy"}') > 40:
            await asyncio.sleep(0.005)
        results = await burst(server, hard, 15)
        await overflow
        return summary(results)


async def after_a_slow_batch() -> str:
    cheap = batch_of(8, batch_item(500, 500))
    with serving("--solve-timeout-ms 5000") as server:
        await timed(server, endless_batch())
        return summary([result for _ in range(3) for result in await burst(server, cheap, 12)])


async def pause(server: Server, seconds: float) -> None:
    server.process.send_signal(signal.SIGSTOP)
    await asyncio.sleep(seconds)
    server.process.send_signal(signal.SIGCONT)


async def after_a_pause() -> str:
    hard = Message(SOLVE, ones(1000, 90))
    with serving("--workers 4") as server:
        interrupted = asyncio.create_task(burst(server, hard, 20))
        await asyncio.sleep(0.15)
        await pause(server, 20)
        await interrupted
        return summary(await burst(server, hard, 100))


async def beside_long_batches() -> str:
    small = Message("/v1/batch", batch(20))
    with serving() as server:
        long_ones = asyncio.create_task(burst(server, endless_batch(), 2))
        await asyncio.sleep(1)
        result = await timed(server, small)
        long_ones.cancel()
        return summary([result])


async def kept_alive() -> str:
    with serving("--request-timeout-ms 1000") as server:
        link = server.hold(request(SOLVE, TINY))
        link.recv(4096)
        paused = asyncio.create_task(pause(server, 1.5))
        await asyncio.sleep(0.2)
        link.sendall(request(SOLVE, TINY))
        await paused
        with contextlib.suppress(ConnectionError):
            return link.recv(12, socket.MSG_WAITALL).decode() or "closed"
        return "reset"


def days() -> None:
    for name, day in [
        ("5 MB solves beside a slow 52 MB, in 106M",
         slow_upload("--max-memory 106M --workers 1", 52, ones(2236, 50))),
        ("80 MB solves beside a slow 80 MB, in 1G",
         slow_upload("", 80, ones(4096, 80, include=["cover", "proof"]).ljust(80 * MB))),
        ("24 slow uploads of 8 MB, in 106M", slow_crowd()),
        ("solves beside texts that open with 20 million marks", beside_long_gaps()),
        ("a class checks at once", classroom()),
        ("solves after a closed tab and an overflow", closed_tab()),
        ("cheap batches after one that ran to its deadline", after_a_slow_batch()),
        ("solves after a pause of 20 s", after_a_pause()),
        ("a small batch beside its client's two long ones", beside_long_batches()),
        ("a request during a pause, on a kept connection", kept_alive()),
    ]:
        print(f"{name}: {asyncio.run(day)}", flush=True)
