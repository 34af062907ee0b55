

# Hopcroft-Karp. graph[u] lists the right vertices next to left vertex u. Each
# phase sorts the left vertices into layers by their distance from a free one,
# and then augments along paths that go one layer deeper at every step.
def max_matching(graph: List[List[int]], right_count: int) -> int:
    mate = [-1] * right_count  # The left vertex that each right one is matched to.
    free = list(range(len(graph)))

    def augment(u: int) -> bool:
        deeper = layer[u] + 1
        layer[u] = -1  # A phase visits each vertex once.
        for v in graph[u]:
            if mate[v] == -1 or (layer[mate[v]] == deeper and augment(mate[v])):
                mate[v] = u
                return True
        return False

    while True:
        layer = [-1] * len(graph)
        for u in free:
            layer[u] = 0
        queue = free[:]
        for u in queue:
            for v in graph[u]:
                if mate[v] != -1 and layer[mate[v]] == -1:
                    layer[mate[v]] = layer[u] + 1
                    queue.append(mate[v])

        still_free = [u for u in free if not augment(u)]
        if len(still_free) == len(free):
            return len(graph) - len(free)
        free = still_free
