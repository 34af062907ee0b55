#include <stdio.h>

#include "api/request/json/json.h"
#include "api/request/json/parse.h"
#include "tests/support/heap.h"
#include "tests/support/require.h"
#include "tests/support/suite.h"

enum { SPACES = 100000 };

static uint64_t work_to_parse(const char *number) {
    static char text[SPACES + 100];
    const size_t size = (size_t)snprintf(text, sizeof text, "[%*s%s]", SPACES, "", number);
    Heap heap = heap_make();
    Context context = context_make(&heap.allocator);
    SyntaxError error = {0};
    json_init();
    require(json_parse(&context, text, size, &error));
    context_rewind(&context, 0);
    return UINT64_MAX - context.work_left;
}

/* Anything but a short integer makes the parser go through the text again, to read it exactly. */
START_TEST(each_pass_over_the_text_counts_as_work) {
    ck_assert_uint_ge(work_to_parse("1"), SPACES / 8);
    ck_assert_uint_ge(work_to_parse("1.5"), 2 * SPACES / 8);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, each_pass_over_the_text_counts_as_work);
}
