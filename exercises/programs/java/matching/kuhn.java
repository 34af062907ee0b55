
// Kuhn's method. graph.get(u) lists the right vertices next to left vertex u.
class Matching {
    private final List<List<Integer>> graph;
    private final int[] mate; // The left vertex that each right one is matched to.
    private final int[] seenBy; // The last search that reached each right vertex.

    Matching(List<List<Integer>> graph, int rightCount) {
        this.graph = graph;
        mate = new int[rightCount];
        seenBy = new int[rightCount];
        Arrays.fill(mate, -1);
        Arrays.fill(seenBy, -1);
    }

    int maximum() {
        int size = 0;
        for (int u = 0; u < graph.size(); u++) {
            if (augment(u, u)) {
                size++;
            }
        }
        return size;
    }

    // Gives u a free neighbour, or one whose mate can move to another.
    private boolean augment(int u, int search) {
        for (int v : graph.get(u)) {
            if (mate[v] == -1) {
                mate[v] = u;
                return true;
            }
        }
        for (int v : graph.get(u)) {
            if (seenBy[v] != search) {
                seenBy[v] = search;
                if (augment(mate[v], search)) {
                    mate[v] = u;
                    return true;
                }
            }
        }
        return false;
    }
}
