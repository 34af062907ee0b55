/* A package's example programs, each in the folder of the verdict that it gets on the tests. */
#pragma once

#include "api/base/request.h"
#include "cli/package/folder.h"
#include "exercises/suite_limits.h"

void submissions_write(Folder *folder, const Problem *problem, const SuiteLimits *limits,
                       size_t test_count);
