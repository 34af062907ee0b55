
// Kuhn's method. graph[u] lists the right vertices next to left vertex u.
int maxMatching(const vector<vector<int>>& graph, int rightCount) {
    vector<int> mate(rightCount, -1);   // The left vertex that each right one is matched to.
    vector<int> seenBy(rightCount, -1); // The last search that reached each right vertex.

    // Gives u a free neighbour, or one whose mate can move to another.
    function<bool(int, int)> augment = [&](int u, int search) {
        for (int v : graph[u]) {
            if (mate[v] == -1) {
                mate[v] = u;
                return true;
            }
        }
        for (int v : graph[u]) {
            if (seenBy[v] != search) {
                seenBy[v] = search;
                if (augment(mate[v], search)) {
                    mate[v] = u;
                    return true;
                }
            }
        }
        return false;
    };

    const int leftCount = graph.size();
    int size = 0;
    for (int u = 0; u < leftCount; u++) {
        size += augment(u, u);
    }
    return size;
}
