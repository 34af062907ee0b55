#include "tests/support/require.h"

#include <check.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static char case_name[4096];

void name_case(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(case_name, sizeof case_name, format, arguments);
    va_end(arguments);
}

void fail_case(const char *file, int line, const char *condition) {
    ck_abort_msg("%s:%d: %s\nfailed for %s", file, line, condition, case_name);
    abort();
}
