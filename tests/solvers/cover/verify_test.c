/* The checker of hints and choices against brute force: on tiny graphs of each form, it is given
 * every hint that could be made, true or false. */
#include "solvers/adjacent_ones/lattice.h"
#include "solvers/base/prng.h"
#include "solvers/cover/verify.h"
#include "solvers/line_cover/line_cover.h"
#include "tests/support/heap.h"
#include "tests/support/puzzle.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

enum { MAX_VERTICES = 32, MAX_CELLS = 64, KIND_COUNT = HINT_REMOVE_CONFLICT + 1 };

typedef struct {
    Heap heap;
    Context context;
    Prng prng;
    uint8_t cells[MAX_CELLS];
    Lattice lattice;
    Bigraph *graph; /* Matched. Its vertices are numbered as the model's. */
    Model model;
    Optima optima;
    Set left;
} Sample;

/* How many hints of each kind were refused, and how many accepted. */
static uint32_t verdicts[KIND_COUNT][2];

/* False if a list of holes lacks some of the model's vertices. */
static bool sample_init(Sample *sample, Form form, uint32_t rows, uint32_t cols, uint64_t bits) {
    name_case("form %d, %u×%u, cells %#llx", form, rows, cols, (unsigned long long)bits);
    sample->heap = heap_make();
    sample->context = context_make(&sample->heap.allocator);
    sample->prng = (Prng){bits};
    Cell holes[MAX_CELLS];
    LineCoverInstance instance = {.grid = {rows, cols, sample->cells}, .hole = 1, .holes = holes};
    for (uint32_t i = 0; i < rows * cols; i++) {
        sample->cells[i] = bits >> i & 1;
        holes[instance.hole_count] = cell_at(i, cols);
        instance.hole_count += sample->cells[i];
    }
    if (form == FORM_ADJACENT_ONES) {
        sample->model = model_of_ones(&instance.grid);
        lattice_init(&sample->lattice, &instance.grid);
        sample->graph = &sample->lattice.graph;
    } else {
        sample->model = model_of_floor(&instance.grid, 1);
        instance.grid.cells = form == FORM_HOLES ? NULL : sample->cells;
        LineGraph *lines = line_graph_build(&sample->context, &instance);
        require(lines);
        sample->graph = &lines->graph;
    }
    require(sample->graph->form->match(&sample->context, sample->graph));
    model_optima(&sample->model, &sample->optima);
    sample->left = 0;
    for (Vertex vertex = 0; vertex < sample->model.vertex_count; vertex++) {
        sample->left |= sample->model.is_left[vertex] ? set_of(vertex) : 0;
    }
    return sample->graph->vertex_count == sample->model.vertex_count;
}

static void sample_free(Sample *sample) {
    context_rewind(&sample->context, 0);
    model_free(&sample->model);
}

static void unpack(Set set, uint8_t bytes[MAX_VERTICES]) {
    for (Vertex vertex = 0; vertex < MAX_VERTICES; vertex++) {
        bytes[vertex] = set >> vertex & 1;
    }
}

static bool is_least_cover(const Sample *sample, Set set) {
    return set_size(set) == sample->optima.size && optima_extend(&sample->optima, set);
}

/* The claims of choices.h, word for word. */
static bool is_true(const Sample *sample, Set attempt, Hint hint) {
    const Optima *optima = &sample->optima;
    const Set one = hint.kind == HINT_DONE ? 0 : set_of(hint.vertex);
    const Set both = hint.kind == HINT_REMOVE_CONFLICT ? one | set_of(hint.rival) : 0;
    const bool can_add = !(attempt & one) && optima_extend(optima, attempt | one);
    const bool truths[KIND_COUNT] = {
        [HINT_DONE] = is_least_cover(sample, attempt),
        [HINT_ADD_FORCED] = can_add && optima->in_all & one,
        [HINT_ADD] = can_add,
        [HINT_REMOVE_USELESS] = attempt & one && !(optima->in_some & one),
        [HINT_REMOVE_CONFLICT] =
            (attempt & optima->in_some & both) == both && !optima_extend(optima, both),
    };
    return truths[hint.kind];
}

static bool certifies(const Sample *sample, Set attempt, Hint hint, Set cover) {
    const Set held =
        hint.kind == HINT_REMOVE_CONFLICT ? set_of(hint.rival) : attempt | set_of(hint.vertex);
    return hint.kind == HINT_DONE || hint.kind == HINT_REMOVE_USELESS ||
           (is_least_cover(sample, cover) && (cover & held) == held);
}

static bool is_proven(Sample *sample, const uint8_t *attempt, Hint hint) {
    const size_t bytes = sample->heap.bytes;
    bool proven = false;
    require(cover_verify_hint(&sample->context, sample->graph, attempt, &hint, &proven));
    require(sample->heap.bytes == bytes);
    return proven;
}

static void check_every_hint(Sample *sample, Set attempt, Set cover) {
    uint8_t attempt_bytes[MAX_VERTICES];
    uint8_t cover_bytes[MAX_VERTICES];
    unpack(attempt, attempt_bytes);
    unpack(cover, cover_bytes);
    const uint32_t count = sample->graph->vertex_count;
    for (HintKind kind = 0; kind <= HINT_REMOVE_CONFLICT; kind++) {
        const uint32_t rivals = kind == HINT_REMOVE_CONFLICT ? count : 1;
        for (uint32_t i = 0; i < count * rivals; i++) {
            const Hint hint = {kind, i % count, cover_bytes, i / count};
            const bool proven = is_proven(sample, attempt_bytes, hint);
            require(proven ==
                    (is_true(sample, attempt, hint) && certifies(sample, attempt, hint, cover)));
            verdicts[kind][proven]++;
        }
    }
}

static void check_own_hint(Sample *sample, Set attempt) {
    uint8_t bytes[MAX_VERTICES];
    unpack(attempt, bytes);
    Mark scratch = context_mark(&sample->context);
    Hint hint;
    require(cover_hint(&sample->context, sample->graph, bytes, &hint));
    require(is_true(sample, attempt, hint));
    require(is_proven(sample, bytes, hint));
    context_rewind(&sample->context, scratch);
}

static bool choices_are_proven(Sample *sample, Set always, Set sometimes) {
    uint8_t bytes[2][MAX_VERTICES];
    unpack(always, bytes[0]);
    unpack(sometimes, bytes[1]);
    bool proven = false;
    require(cover_verify_choices(&sample->context, sample->graph, &(Choices){bytes[0], bytes[1]},
                                 &proven));
    return proven;
}

static void check_choices(Sample *sample) {
    const Set always = sample->optima.in_all;
    const Set sometimes = sample->optima.in_some & ~always;
    require(choices_are_proven(sample, always, sometimes));
    for (Vertex vertex = 0; vertex < sample->graph->vertex_count; vertex++) {
        const Set one = set_of(vertex);
        require(!choices_are_proven(sample, always ^ one, sometimes));
        require(!choices_are_proven(sample, always, sometimes ^ one));
        require(!choices_are_proven(sample, always ^ one, sometimes ^ one));
    }
}

START_TEST(true_hints_and_only_true_choices_are_proven_on_every_tiny_graph) {
    static Sample sample;
    const uint32_t max_cells = _i == FORM_ADJACENT_ONES ? 8 : 9;
    for (uint32_t rows = 1; rows <= 4; rows++) {
        for (uint32_t cols = 1; cols <= 4 && rows * cols <= max_cells; cols++) {
            for (uint64_t bits = 0; bits < UINT64_C(1) << rows * cols; bits++) {
                if (sample_init(&sample, (Form)_i, rows, cols, bits)) {
                    for (Set attempt = 0; attempt < set_of(sample.graph->vertex_count); attempt++) {
                        check_own_hint(&sample, attempt);
                    }
                    check_choices(&sample);
                }
                sample_free(&sample);
            }
        }
    }
}
END_TEST

static Set any_least_cover(Sample *sample) {
    return sample->optima.covers[prng_below(&sample->prng, (uint32_t)sample->optima.count)];
}

/* The set with none, one or two of the vertices toggled. */
static Set disturb(Sample *sample, Set set) {
    for (int i = 0; i < 2; i++) {
        const Vertex vertex = prng_below(&sample->prng, sample->graph->vertex_count);
        set ^= prng_chance(&sample->prng, 30) ? set_of(vertex) : 0;
    }
    return set;
}

/* Attempts are mixed from two least covers, since a random set is hardly ever near the truth. */
START_TEST(a_hint_is_proven_just_if_it_is_true_and_certified) {
    static Sample sample;
    Prng prng = {1};
    for (int i = 0; i < 300; i++) {
        const uint32_t rows = prng_between(&prng, 2, 5);
        const uint32_t cols = prng_between(&prng, 2, 5);
        uint64_t bits = prng_next(&prng);
        bits |= _i == FORM_ADJACENT_ONES ? prng_next(&prng) : 0;
        const bool usable = sample_init(&sample, (Form)_i, rows, cols, bits);
        for (int j = 0; usable && j < 12; j++) {
            const Set cover = any_least_cover(&sample);
            Set attempt = j % 3 == 0 ? cover : cover & (Set)prng_next(&prng);
            attempt |= j % 3 == 2 ? any_least_cover(&sample) & (Set)prng_next(&prng) : 0;
            attempt = disturb(&sample, attempt);
            check_own_hint(&sample, attempt);
            check_every_hint(&sample, attempt, disturb(&sample, cover));
        }
        if (usable) {
            check_choices(&sample);
        }
        sample_free(&sample);
    }
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        ck_assert_uint_ge(verdicts[kind][false], 20);
        ck_assert_uint_ge(verdicts[kind][true], 20);
    }
}
END_TEST

START_TEST(a_malformed_hint_is_refused) {
    static Sample sample;
    require(sample_init(&sample, (Form)_i, 2, 2, 0xf));
    uint8_t none[MAX_VERTICES] = {0};
    uint8_t all[MAX_VERTICES];
    uint8_t cover[MAX_VERTICES];
    unpack(0xf, all);
    unpack(sample.left, cover);
    ck_assert(is_proven(&sample, none, (Hint){HINT_ADD, 0, cover, 0}));
    ck_assert(!is_proven(&sample, none, (Hint){HINT_ADD, 0, NULL, 0}));
    ck_assert(!is_proven(&sample, all, (Hint){HINT_REMOVE_CONFLICT, 0, NULL, 3}));
    ck_assert(!is_proven(&sample, all, (Hint){HINT_REMOVE_CONFLICT, 0, cover, NO_VERTEX}));
    ck_assert(!is_proven(&sample, none, (Hint){HINT_ADD, NO_VERTEX, cover, 0}));
    ck_assert(!is_proven(&sample, all, (Hint){HINT_REMOVE_USELESS, 4, cover, 0}));
    ck_assert(!is_proven(&sample, none, (Hint){(HintKind)KIND_COUNT, 0, cover, 0}));
    sample_free(&sample);
}
END_TEST

/* A propagation that is cut short has met no contradiction yet, which must not pass for a proof. */
START_TEST(a_check_that_halts_proves_nothing) {
    static Sample sample;
    require(sample_init(&sample, (Form)_i, 4, 4, 0xffff));
    uint8_t attempt[MAX_VERTICES];
    unpack(0x13, attempt);
    Hint hint;
    require(cover_hint(&sample.context, sample.graph, attempt, &hint));
    require(hint.kind == HINT_REMOVE_CONFLICT);
    for (int by_memory = 0; by_memory < 2; by_memory++) {
        bool finished = false;
        uint32_t limit = 0;
        while (!finished) {
            Heap heap = heap_make();
            Context context = context_make(&heap.allocator);
            limit++;
            heap.fail_at = by_memory ? limit : 0;
            context.work_left = by_memory ? UINT64_MAX : limit;
            bool proven = true;
            finished = cover_verify_hint(&context, sample.graph, attempt, &hint, &proven);
            require(proven == finished && finished == !context.halt && heap.bytes == 0);
        }
        ck_assert_uint_gt(limit, 1);
    }
    sample_free(&sample);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, true_hints_and_only_true_choices_are_proven_on_every_tiny_graph, 0,
                        FORM_COUNT);
    tcase_add_loop_test(tests, a_hint_is_proven_just_if_it_is_true_and_certified, 0, FORM_COUNT);
    tcase_add_loop_test(tests, a_malformed_hint_is_refused, 0, FORM_COUNT);
    tcase_add_loop_test(tests, a_check_that_halts_proves_nothing, 0, FORM_COUNT);
}
