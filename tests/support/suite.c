#include "tests/support/suite.h"

#include <errno.h>
#include <stdlib.h>

#include "api/api.h"

int main(void) {
    /* Only there to end a test that hangs: no test measures time by it. */
    enum { TIMEOUT_S = 120 };
    api_init();
    check_set_max_msg_size(1 << 20);

    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, TIMEOUT_S);
    add_tests(tests);
    Suite *suite = suite_create(program_invocation_short_name);
    suite_add_tcase(suite, tests);

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
