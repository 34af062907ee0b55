/* The checker of hints and choices, on graphs made by hand so that their mates can be false. */
#include "solvers/cover/verify.h"
#include "tests/support/heap.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

enum { VERTICES = 5 };

/* The path 0 - 1 - 2 - 3 - 4. Its only least cover is {1, 3}. */
typedef struct {
    Bigraph graph;
    Vertex mates[VERTICES];
} Path;

static Side side(const Bigraph *graph, Vertex vertex) {
    (void)graph;
    return vertex % 2 ? SIDE_RIGHT : SIDE_LEFT;
}

static uint32_t neighbours(const Bigraph *graph, Vertex vertex, Vertex *out) {
    uint32_t count = 0;
    if (vertex > 0) {
        out[count++] = vertex - 1;
    }
    if (vertex + 1 < graph->vertex_count) {
        out[count++] = vertex + 1;
    }
    return count;
}

static Vertex mate(const Bigraph *graph, Vertex vertex) {
    return ((const Path *)graph)->mates[vertex];
}

static const BigraphForm FORM = {.side = side, .neighbours = neighbours, .mate = mate};

static Path matched_path(void) {
    return (Path){
        .graph = {.form = &FORM, .vertex_count = VERTICES, .max_degree = 2, .matching_size = 2},
        .mates = {NO_VERTEX, 2, 1, 4, 3}};
}

static uint8_t NONE[VERTICES];
static uint8_t COVER[VERTICES] = {0, 1, 0, 1, 0};

static bool always_is_proven(const Path *path, uint8_t *always, uint64_t work) {
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    context.work_left = work;
    bool proven = false;
    const bool finished =
        cover_verify_choices(&context, &path->graph, &(Choices){always, NONE}, &proven);
    require(finished || !proven);
    return proven;
}

START_TEST(choices_from_a_matching_that_is_not_maximum_are_refused) {
    Path path = matched_path();
    require(always_is_proven(&path, COVER, UINT64_MAX));
    path.graph.matching_size = 0;
    for (Vertex vertex = 0; vertex < VERTICES; vertex++) {
        path.mates[vertex] = NO_VERTEX;
    }
    require(!always_is_proven(&path, NONE, UINT64_MAX));
}
END_TEST

START_TEST(more_mates_than_the_matching_has_are_refused) {
    Path path = matched_path();
    path.graph.matching_size = 0;
    require(!always_is_proven(&path, COVER, UINT64_MAX));
}
END_TEST

/* The work may run out on the very step that completes the proof. */
START_TEST(a_check_that_halts_at_its_end_proves_nothing) {
    static const uint8_t ATTEMPT[VERTICES] = {0, 0, 1, 0, 0};
    const Path path = matched_path();
    const Hint hint = {.kind = HINT_REMOVE_USELESS, .vertex = 2};
    bool choices_proven = false;
    bool hint_proven = false;
    for (uint64_t work = 0; work < 100; work++) {
        choices_proven = always_is_proven(&path, COVER, work);
        Heap heap = heap_make();
        Context context = context_make(&heap.allocator);
        context.work_left = work;
        const bool finished =
            cover_verify_hint(&context, &path.graph, ATTEMPT, &hint, &hint_proven);
        require(hint_proven == finished && (work > 0 || !(choices_proven || hint_proven)));
    }
    require(choices_proven && hint_proven);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, choices_from_a_matching_that_is_not_maximum_are_refused);
    tcase_add_test(tests, more_mates_than_the_matching_has_are_refused);
    tcase_add_test(tests, a_check_that_halts_at_its_end_proves_nothing);
}
