
// Hopcroft-Karp. graph[u] lists the right vertices next to left vertex u. Each
// phase sorts the left vertices into layers by their distance from a free one,
// and then augments along paths that go one layer deeper at every step.
int maxMatching(const vector<vector<int>>& graph, int rightCount) {
    vector<int> mate(rightCount, -1); // The left vertex that each right one is matched to.
    vector<int> layer;
    vector<int> free(graph.size());
    iota(free.begin(), free.end(), 0);

    function<bool(int)> augment = [&](int u) {
        const int deeper = layer[u] + 1;
        layer[u] = -1; // A phase visits each vertex once.
        for (int v : graph[u]) {
            if (mate[v] == -1 || (layer[mate[v]] == deeper && augment(mate[v]))) {
                mate[v] = u;
                return true;
            }
        }
        return false;
    };

    while (true) {
        layer.assign(graph.size(), -1);
        for (int u : free) {
            layer[u] = 0;
        }
        vector<int> queue = free;
        for (size_t i = 0; i < queue.size(); i++) {
            const int u = queue[i];
            for (int v : graph[u]) {
                if (mate[v] != -1 && layer[mate[v]] == -1) {
                    layer[mate[v]] = layer[u] + 1;
                    queue.push_back(mate[v]);
                }
            }
        }

        const auto matched = remove_if(free.begin(), free.end(), augment);
        if (matched == free.end()) {
            return graph.size() - free.size();
        }
        free.erase(matched, free.end());
    }
}
