/* Assertions for loops of many cases. ck_assert makes a system call even when it passes; these cost
 * nothing until they fail, and then they name the case in hand. */
#pragma once

/* Says which case is being tried: its seed, or the request itself. */
__attribute__((format(printf, 1, 2))) void name_case(const char *format, ...);

_Noreturn void fail_case(const char *file, int line, const char *condition);

#define require(condition) ((condition) ? (void)0 : fail_case(__FILE__, __LINE__, #condition))
