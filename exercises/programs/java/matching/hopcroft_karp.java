
// Hopcroft-Karp. graph.get(u) lists the right vertices next to left vertex u. Each
// phase sorts the left vertices into layers by their distance from a free one,
// and then augments along paths that go one layer deeper at every step.
class Matching {
    private final List<List<Integer>> graph;
    private final int[] mate; // The left vertex that each right one is matched to.
    private final int[] layer;

    Matching(List<List<Integer>> graph, int rightCount) {
        this.graph = graph;
        mate = new int[rightCount];
        layer = new int[graph.size()];
        Arrays.fill(mate, -1);
    }

    int maximum() {
        List<Integer> free = IntStream.range(0, graph.size()).boxed().collect(Collectors.toList());
        do {
            findLayers(free);
        } while (free.removeIf(this::augment));
        return graph.size() - free.size();
    }

    private void findLayers(List<Integer> free) {
        Arrays.fill(layer, -1);
        free.forEach(u -> layer[u] = 0);
        Queue<Integer> queue = new ArrayDeque<>(free);
        while (!queue.isEmpty()) {
            int u = queue.remove();
            for (int v : graph.get(u)) {
                if (mate[v] != -1 && layer[mate[v]] == -1) {
                    layer[mate[v]] = layer[u] + 1;
                    queue.add(mate[v]);
                }
            }
        }
    }

    private boolean augment(int u) {
        int deeper = layer[u] + 1;
        layer[u] = -1; // A phase visits each vertex once.
        for (int v : graph.get(u)) {
            if (mate[v] == -1 || (layer[mate[v]] == deeper && augment(mate[v]))) {
                mate[v] = u;
                return true;
            }
        }
        return false;
    }
}
