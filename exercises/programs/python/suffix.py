
# The driver. It reads a test, calls the function above, and prints its result. The first lines of
# this file send print() to stderr, and keep an `if __name__ == "__main__"` block from running.
def _gridsolve_main() -> None:
    # The code above may have given any of these names another meaning.
    import os
    import sys
    import threading
    from builtins import float, int, list, map, max

    rows, cols, *parameters = map(int, sys.stdin.readline().split())
    grid = [list(map(int, sys.stdin.readline().split())) for _ in range(rows)]

    def answer() -> None:
        status = 1
        try:
            result: object = Solution().FUNCTION(ARGUMENTS)
            if isinstance(result, float) and result.is_integer():
                result = int(result)
            os.write(1, f"{result}\n".encode())
            status = 0
        except BaseException:
            sys.tracebacklimit = 20
            sys.excepthook(*sys.exc_info())
        finally:
            sys.stderr.flush()
            os._exit(status)

    # A lower limit would fail a right search, and a higher one would let an endless recursion use
    # up the memory. So the function cannot change it.
    # PyPy reserves over a kilobyte of addresses in each thread for every call that it allows.
    is_pypy = sys.implementation.name == "pypy"
    sys.setrecursionlimit(100_000 if is_pypy else max(400_000, rows * cols))
    sys.setrecursionlimit = lambda *_: None
    threading.stack_size(256 << 20)
    thread = threading.Thread(target=answer)
    thread.start()
    thread.join()


_gridsolve_main()
