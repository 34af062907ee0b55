"""Clients for overload.py. They share the machine with the server, so they copy little."""
import asyncio
import collections
import contextlib
import json
import os
import random
import re
import socket
import tempfile
import time

from servers import MIB, Server, request

WARM_UP_S, COUNTED_S = 5, 5
SCRATCH = bytearray(4 * MIB)


class Message:
    """A request, in a file that the kernel can send without a copy."""

    def __init__(self, path, body, headers=""):
        self.file = tempfile.TemporaryFile()
        self.size = self.file.write(
            request(path, body).replace(b"\r\n", b"\r\n" + headers.encode(), 1))
        self.file.flush()


async def ready(link, watch, unwatch):
    future = asyncio.get_running_loop().create_future()
    watch(link.fileno(), lambda: future.done() or future.set_result(None))
    try:
        await future
    finally:
        unwatch(link.fileno())


async def exchange(server, message):
    """Sends it all and reads it all, on a new connection. Returns the status, or 0."""
    loop = asyncio.get_running_loop()
    with socket.socket() as link, contextlib.suppress(ConnectionError):
        link.setblocking(False)
        # BBR paces with a timer for each burst, which would interrupt the server's workers.
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_CONGESTION, b"reno")
        await loop.sock_connect(link, ("127.0.0.1", server.port))
        sent = 0
        while sent < message.size:
            try:
                sent += os.sendfile(link.fileno(), message.file.fileno(), sent, message.size - sent)
            except BlockingIOError:
                await ready(link, loop.add_writer, loop.remove_writer)
        head, _, body = (await loop.sock_recv(link, 4096)).partition(b"\r\n\r\n")
        left = int(re.search(rb"Content-Length: (\d+)", head)[1]) - len(body) if head else -1
        while left > 0:
            await ready(link, loop.add_reader, loop.remove_reader)
            left -= link.recv_into(SCRATCH, 0, socket.MSG_TRUNC) or left + 1
        return int(head[9:12]) if left == 0 else 0
    return 0


Result = collections.namedtuple("Result", "status ended_s took_ms")


async def timed(server, message, patience_s=60):
    began = time.monotonic()
    try:
        status = await asyncio.wait_for(exchange(server, message), patience_s)
    except asyncio.TimeoutError:
        status = 0
    return Result(status, time.monotonic(), 1000 * (time.monotonic() - began))


def counted(results, from_s, seconds):
    return [r for r in results if 0 <= r.ended_s - from_s < seconds]


async def closed_loop(server, message, clients, seconds=COUNTED_S, warm_up_s=WARM_UP_S):
    async def repeat():
        while True:
            results.append(await timed(server, message))
    results, began = [], time.monotonic()
    tasks = [asyncio.create_task(repeat()) for _ in range(clients)]
    await asyncio.sleep(warm_up_s + seconds)
    for task in tasks:
        task.cancel()
    return counted(results, began + warm_up_s, seconds)


async def open_loop(server, message, rate, patience_s):
    tasks, began = [], time.monotonic()
    for i in range(int(rate * (WARM_UP_S + COUNTED_S))):
        await asyncio.sleep(began + i / rate - time.monotonic())
        tasks.append(asyncio.create_task(timed(server, message, patience_s)))
    return counted(await asyncio.gather(*tasks), began + WARM_UP_S, COUNTED_S)


async def burst(server, message, count):
    return await asyncio.gather(*(timed(server, message) for _ in range(count)))


def percentile(results, status, share):
    times = sorted(r.took_ms for r in results if r.status == status)
    return round(times[int(share * (len(times) - 1))]) if times else None


def tally(results):
    return collections.Counter(r.status for r in results)


def ones(side, percent, **fields):
    rows = ["".join(random.choices("10", (percent, 100 - percent), k=side)) for _ in range(side)]
    return json.dumps({"grid": rows, **fields}, separators=(",", ":")).encode()


def batch(count):
    item = {"problem": "line-cover", "operation": "generate", "body": {"rows": 1000, "cols": 1000}}
    return json.dumps({"requests": count * [item]}).encode()


def serving(flags=""):
    return Server("--workers 2 --log-level warn " + flags)
