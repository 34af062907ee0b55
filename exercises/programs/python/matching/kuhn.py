

# Kuhn's method. graph[u] lists the right vertices next to left vertex u.
def max_matching(graph: List[List[int]], right_count: int) -> int:
    mate = [-1] * right_count  # The left vertex that each right one is matched to.
    seen_by = [-1] * right_count  # The last search that reached each right vertex.

    # Gives u a free neighbour, or one whose mate can move to another.
    def augment(u: int, search: int) -> bool:
        for v in graph[u]:
            if mate[v] == -1:
                mate[v] = u
                return True
        for v in graph[u]:
            if seen_by[v] != search:
                seen_by[v] = search
                if augment(mate[v], search):
                    mate[v] = u
                    return True
        return False

    return sum(augment(u, u) for u in range(len(graph)))
