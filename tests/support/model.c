#include "tests/support/model.h"

#include <stdlib.h>
#include <string.h>

#include "tests/support/require.h"

#define NONE UINT32_MAX

static void *zeroed(size_t count, size_t item_size) {
    void *block = calloc(count + 1, item_size);
    require(block);
    return block;
}

static Model model_make(uint32_t vertex_count, size_t max_edges) {
    return (Model){.vertex_count = vertex_count,
                   .is_left = zeroed(vertex_count, 1),
                   .edges = zeroed(max_edges, sizeof(Edge))};
}

Model model_of_ones(const BitGrid *grid) {
    Model model = model_make(grid->rows * grid->cols, 4 * bit_grid_size(grid));
    for (uint32_t row = 0, at = 0; row < grid->rows; row++) {
        for (uint32_t col = 0; col < grid->cols; col++, at++) {
            const Cell around[] = {{row - 1, col}, {row, col - 1}, {row, col + 1}, {row + 1, col}};
            model.is_left[at] = (row + col) % 2 == 0;
            for (size_t i = 0; i < 4 && model.is_left[at] && grid->cells[at]; i++) {
                uint32_t other = around[i].row * grid->cols + around[i].col;
                if (around[i].row < grid->rows && around[i].col < grid->cols &&
                    grid->cells[other]) {
                    model.edges[model.edge_count++] = (Edge){at, other};
                }
            }
        }
    }
    return model;
}

static int by_ends(const void *first, const void *second) {
    const Edge *a = first;
    const Edge *b = second;
    if (a->left != b->left) {
        return a->left < b->left ? -1 : 1;
    }
    return (a->right > b->right) - (a->right < b->right);
}

Model model_of_holes(uint32_t rows, uint32_t cols, const Cell *holes, size_t count) {
    Model model = model_make(rows + cols, count);
    memset(model.is_left, 1, rows);
    for (size_t i = 0; i < count; i++) {
        model.edges[model.edge_count++] = (Edge){holes[i].row, rows + holes[i].col};
    }
    qsort(model.edges, count, sizeof(Edge), by_ends);
    return model;
}

Model model_of_floor(const BitGrid *grid, uint8_t hole) {
    Model model = model_make(grid->rows + grid->cols, bit_grid_size(grid));
    memset(model.is_left, 1, grid->rows);
    for (uint32_t row = 0; row < grid->rows; row++) {
        for (uint32_t col = 0; col < grid->cols; col++) {
            if (grid->cells[(size_t)row * grid->cols + col] == hole) {
                model.edges[model.edge_count++] = (Edge){row, grid->rows + col};
            }
        }
    }
    return model;
}

void model_free(Model *model) {
    free(model->is_left);
    free(model->edges);
}

bool model_has_edge(const Model *model, uint32_t a, uint32_t b) {
    return bsearch(&(Edge){a, b}, model->edges, model->edge_count, sizeof(Edge), by_ends) ||
           bsearch(&(Edge){b, a}, model->edges, model->edge_count, sizeof(Edge), by_ends);
}

typedef struct {
    const Model *model;
    size_t *first_edge; /* By left vertex. */
    uint32_t *mate, *came_from, *queue;
    uint8_t *reached;
} Search;

/* Searches breadth first from an unmatched left vertex, among what has not been reached yet. */
static bool augment_from(const Search *search, uint32_t root) {
    const Model *model = search->model;
    size_t tail = 0;
    search->queue[tail++] = root;
    for (size_t head = 0; head < tail; head++) {
        const uint32_t left = search->queue[head];
        search->reached[left] = 1;
        for (size_t i = search->first_edge[left];
             i < model->edge_count && model->edges[i].left == left; i++) {
            uint32_t right = model->edges[i].right;
            if (search->reached[right]) {
                continue;
            }
            search->reached[right] = 1;
            search->came_from[right] = left;
            if (search->mate[right] != NONE) {
                search->queue[tail++] = search->mate[right];
                continue;
            }
            while (right != NONE) {
                uint32_t displaced = search->mate[search->came_from[right]];
                search->mate[right] = search->came_from[right];
                search->mate[search->came_from[right]] = right;
                right = displaced;
            }
            return true;
        }
    }
    return false;
}

uint8_t *model_canonical_cover(const Model *model, uint32_t *size) {
    const uint32_t count = model->vertex_count;
    Search search = {.model = model,
                     .first_edge = zeroed(count, sizeof(size_t)),
                     .mate = zeroed(count, sizeof(uint32_t)),
                     .came_from = zeroed(count, sizeof(uint32_t)),
                     .queue = zeroed(count, sizeof(uint32_t)),
                     .reached = zeroed(count, 1)};
    memset(search.mate, 0xff, count * sizeof(uint32_t));
    for (size_t i = model->edge_count; i-- > 0;) {
        search.first_edge[model->edges[i].left] = i;
    }
    /* The last round gains nothing, and so is König's search. */
    *size = 0;
    for (uint32_t before = NONE; before != *size;) {
        before = *size;
        memset(search.reached, 0, count);
        for (uint32_t root = 0; root < count; root++) {
            *size +=
                model->is_left[root] && search.mate[root] == NONE && augment_from(&search, root);
        }
    }
    for (uint32_t vertex = 0; vertex < count; vertex++) {
        search.reached[vertex] ^= model->is_left[vertex];
    }
    free(search.first_edge);
    free(search.mate);
    free(search.came_from);
    free(search.queue);
    return search.reached;
}

uint32_t model_greedy_cover(const Model *model) {
    uint8_t *taken = zeroed(model->vertex_count, 1);
    uint32_t *degree = zeroed(model->vertex_count, sizeof *degree);
    uint32_t size = 0;
    for (;; size++) {
        memset(degree, 0, model->vertex_count * sizeof *degree);
        for (const Edge *edge = model->edges; edge < model->edges + model->edge_count; edge++) {
            bool open = !taken[edge->left] && !taken[edge->right];
            degree[edge->left] += open;
            degree[edge->right] += open;
        }
        uint32_t best = 0;
        for (uint32_t vertex = 1; vertex < model->vertex_count; vertex++) {
            best = degree[vertex] > degree[best] ? vertex : best;
        }
        if (degree[best] == 0) {
            break;
        }
        taken[best] = 1;
    }
    free(taken);
    free(degree);
    return size;
}

uint32_t model_first_come_matching(const Model *model) {
    uint8_t *taken = zeroed(model->vertex_count, 1);
    uint32_t size = 0;
    for (const Edge *edge = model->edges; edge < model->edges + model->edge_count; edge++) {
        if (!taken[edge->left] && !taken[edge->right]) {
            taken[edge->left] = taken[edge->right] = 1;
            size++;
        }
    }
    free(taken);
    return size;
}

bool model_is_cover(const Model *model, Set set) {
    for (const Edge *edge = model->edges; edge < model->edges + model->edge_count; edge++) {
        if (!(set & (set_of(edge->left) | set_of(edge->right)))) {
            return false;
        }
    }
    return true;
}

static void keep_if_least(Optima *optima, Set cover) {
    if (set_size(cover) < optima->size) {
        optima->size = set_size(cover);
        optima->count = 0;
    }
    if (set_size(cover) == optima->size) {
        require(optima->count < MAX_OPTIMA);
        optima->covers[optima->count++] = cover;
    }
}

/* Tries every set of left vertices, with the right vertices that it leaves necessary. */
void model_optima(const Model *model, Optima *optima) {
    require(model->vertex_count <= 32);
    const Edge *end = model->edges + model->edge_count;
    Set lefts = 0;
    for (const Edge *edge = model->edges; edge < end; edge++) {
        lefts |= set_of(edge->left);
    }
    optima->size = UINT32_MAX;
    Set chosen = 0;
    do {
        Set cover = chosen;
        for (const Edge *edge = model->edges; edge < end; edge++) {
            cover |= chosen & set_of(edge->left) ? 0 : set_of(edge->right);
        }
        keep_if_least(optima, cover);
        chosen = (chosen - lefts) & lefts;
    } while (chosen);

    optima->canonical = optima->in_all = optima->in_some = optima->covers[0];
    for (const Set *cover = optima->covers; cover < optima->covers + optima->count; cover++) {
        optima->in_all &= *cover;
        optima->in_some |= *cover;
        if (set_size(*cover & lefts) > set_size(optima->canonical & lefts)) {
            optima->canonical = *cover;
        }
    }
}

bool optima_extend(const Optima *optima, Set set) {
    for (size_t i = 0; i < optima->count; i++) {
        if ((optima->covers[i] & set) == set) {
            return true;
        }
    }
    return false;
}
