"""What the measuring scripts share. The program is their first argument."""
import contextlib
import http.client
import random
import socket
import subprocess
import sys

MIB = 1 << 20
SOLVE = "/v1/problems/adjacent-ones/solve"


class Server(contextlib.AbstractContextManager):
    def __init__(self, flags, log=subprocess.DEVNULL):
        self.process = subprocess.Popen([sys.argv[1], "--port", "0", *flags.split()],
                                        stdout=log, stderr=subprocess.PIPE)
        self.port = int(self.process.stderr.readline().split(b":")[-1])
        self.sockets = []

    def __exit__(self, *_):
        for held in self.sockets:
            held.close()
        self.process.kill()
        self.process.wait()

    def mib(self, field):
        with open(f"/proc/{self.process.pid}/status") as status:
            return next(int(line.split()[1]) for line in status if line.startswith(field)) / 1024

    def metric(self, series: str) -> float:
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request("GET", "/metrics")
            text = connection.getresponse().read().decode()
        return float(text.partition(f"\ngridsolve_{series} ")[2].split()[0])

    def hold(self, sent=b""):
        """Opens a connection, sends these bytes, and reads nothing."""
        self.sockets.append(socket.create_connection(("127.0.0.1", self.port)))
        self.sockets[-1].sendall(sent)
        return self.sockets[-1]

    def post(self, path, body):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request("POST", path, body)
            reply = connection.getresponse()
            reply.read()
            return reply.status


def request(path, body, size=None):
    return f"POST {path} HTTP/1.1\r\nContent-Length: {size or len(body)}\r\n\r\n".encode() + body


def grid(side, cells, extra=""):
    rows = [",".join(random.choices(cells, k=side)) for _ in range(min(side, 97))]
    return ('{"grid":[[%s]]%s}' % ("],[".join(random.choices(rows, k=side)), extra)).encode()
