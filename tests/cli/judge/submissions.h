/* The C programs of a problem package, as the build has compiled them, and their suites. These
 * functions exit with status 2 if they fail. */
#pragma once

#include <glob.h>

#include "api/problems/problems.h"
#include "cli/judge/tests.h"
#include "cli/judge/trial.h"

/* A failure on at most this many cells is one that a learner can read. */
enum { READABLE_CELLS = 100 };

/* Adds a field of `tests`, unless the value is NULL. */
void add_field(Arguments *arguments, const char *name, const char *value);

/* The caller closes it. */
Tests open_suite(const Arguments *arguments);

/* The programs in FOLDER/PROBLEM/OUTCOME/. The caller frees them with globfree. */
glob_t find_submissions(const char *folder, const Problem *problem, Outcome outcome);

/* The trial lasts until the next call. */
const Trial *try_submission(char *path, const Test *test, uint64_t cpu_limit_ms);
