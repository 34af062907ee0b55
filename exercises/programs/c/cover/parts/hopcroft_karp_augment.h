static bool augment(int v) {
    for (int i = 0; i < degree[v]; i++) {
        int w = neighbours[v][i];
        if (mate[w] < 0 || (level[mate[w]] == level[v] + 1 && augment(mate[w]))) {
            mate[v] = w;
            mate[w] = v;
            return true;
        }
    }
    level[v] = -1;
    return false;
}
