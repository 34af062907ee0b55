/* For static functions whose loops the compiler vectorises. On x86-64 such a function is built
 * twice, and the loader picks the AVX2 build where the processor has it. A sanitizer is not ready
 * when the loader picks, so its builds get the portable one, and the tests run both.
 *
 * No two such functions may have the same name, even in different files. Clang 14 gives each a
 * global symbol, and the program would not link. */
#pragma once

#include <stdint.h> /* It tells whether the C library is glibc, whose loader does the picking. */

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(GRIDSOLVE_SANITIZED)
#define VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORISED
#endif
