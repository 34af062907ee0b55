
/**
 * Hopcroft-Karp. Each phase sorts the left vertices into layers by their distance from a free
 * one, and then augments along paths that go one layer deeper at every step.
 * @param {number[][]} graph For each left vertex, the right vertices next to it.
 * @param {number} rightCount
 * @return {number}
 */
function maxMatching(graph, rightCount) {
    const mate = new Int32Array(rightCount).fill(-1); // The left vertex matched to each right one.
    const layer = new Int32Array(graph.length);
    const tried = new Int32Array(graph.length); // How many of its edges this phase has followed.
    let free = [...graph.keys()];

    /**
     * The path is kept in an array, since it can be longer than a browser's stack allows.
     * @type {(start: number) => boolean}
     */
    const augment = (start) => {
        const path = [start];
        while (path.length > 0) {
            const u = path[path.length - 1];
            if (tried[u] === graph[u].length) {
                path.pop();
                continue;
            }
            const v = graph[u][tried[u]++];
            if (mate[v] === -1) {
                // Each vertex of the path is matched along the edge that it followed last.
                for (const w of path) {
                    mate[graph[w][tried[w] - 1]] = w;
                    layer[w] = -1; // No other path of this phase may use it.
                }
                return true;
            }
            if (layer[mate[v]] === layer[u] + 1) {
                path.push(mate[v]);
            }
        }
        return false;
    };

    while (true) {
        layer.fill(-1);
        tried.fill(0);
        free.forEach((u) => (layer[u] = 0));
        const queue = [...free];
        for (const u of queue) {
            for (const v of graph[u]) {
                if (mate[v] !== -1 && layer[mate[v]] === -1) {
                    layer[mate[v]] = layer[u] + 1;
                    queue.push(mate[v]);
                }
            }
        }

        const stillFree = free.filter((u) => !augment(u));
        if (stillFree.length === free.length) {
            return graph.length - free.length;
        }
        free = stillFree;
    }
}
