/* The result of judging, for a program to read. docs/command-line.md lists the members. */
#pragma once

#include "cli/judge/result.h"

void json_report(Buffer *out, const JudgeResult *result);
