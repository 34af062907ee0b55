/* The result of judging, for a learner to read. It comes in parts, as they become known. */
#pragma once

#include "cli/judge/result.h"

/* What is being judged. */
void text_report_heading(Buffer *out, const JudgeResult *result);

/* One line, for the level `failed_level`, which has just been passed or failed. */
void text_report_level(Buffer *out, const JudgeResult *result);

/* One line, for a wrong answer that was found after a failure of another kind. */
void text_report_later_test(Buffer *out, const JudgeResult *result);

/* The failure if there is one, and the level reached. */
void text_report_ending(Buffer *out, const JudgeResult *result);
