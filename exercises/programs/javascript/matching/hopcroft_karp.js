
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
    let free = [...graph.keys()];

    /** @type {(u: number) => boolean} */
    const augment = (u) => {
        const deeper = layer[u] + 1;
        layer[u] = -1; // A phase visits each vertex once.
        for (const v of graph[u]) {
            if (mate[v] === -1 || (layer[mate[v]] === deeper && augment(mate[v]))) {
                mate[v] = u;
                return true;
            }
        }
        return false;
    };

    while (true) {
        layer.fill(-1);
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
