/* The process that starts a program and holds it to its limits. See run.c. */
#pragma once

#include "cli/run/run.h"

/* Call it only in a new fork, since it changes the process's session, signals and folder. It gives
 * up if the other end of `channel` closes. When it returns, the process has no descendants. */
void supervise(const Launch *launch, int channel, Execution *execution);
