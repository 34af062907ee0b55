/* `gridsolve solve`, and the other operations, without a server. */
#pragma once

#include "api/operations/operations.h"

/* Returns the exit status. */
int operation_main(const Operation *operation, int argc, char **argv);
