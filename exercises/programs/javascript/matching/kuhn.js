
/**
 * Kuhn's method.
 * @param {number[][]} graph For each left vertex, the right vertices next to it.
 * @param {number} rightCount
 * @return {number}
 */
function maxMatching(graph, rightCount) {
    const mate = new Int32Array(rightCount).fill(-1); // The left vertex matched to each right one.
    const seenBy = new Int32Array(rightCount).fill(-1); // The last search that reached it.

    /**
     * Gives u a free neighbour, or one whose mate can move to another.
     * @type {(u: number, search: number) => boolean}
     */
    const augment = (u, search) => {
        for (const v of graph[u]) {
            if (mate[v] === -1) {
                mate[v] = u;
                return true;
            }
        }
        for (const v of graph[u]) {
            if (seenBy[v] !== search) {
                seenBy[v] = search;
                if (augment(mate[v], search)) {
                    mate[v] = u;
                    return true;
                }
            }
        }
        return false;
    };

    return [...graph.keys()].filter((u) => augment(u, u)).length;
}
