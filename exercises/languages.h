/* The languages in which a learner writes a problem's function, as on LeetCode.
 *
 * A language's driver has two parts. Its prefix, the learner's code and its suffix, simply joined,
 * are a program that reads a test's input and prints the answer. The prefix is a few whole lines of
 * imports. The suffix reads the input and calls the function, on a stack deep enough for any test,
 * and sends what the function prints to stderr.
 *
 * The text is in exercises/programs/LANGUAGE/. `problem` is always the id of a problem. */
#pragma once

#include "exercises/level.h"
#include "solvers/base/context.h"

typedef enum {
    LANGUAGE_PYTHON,
    LANGUAGE_JAVA,
    LANGUAGE_CPP,
    LANGUAGE_JAVASCRIPT,
    LANGUAGE_COUNT
} LanguageId;

/* A line that starts with `from` is made to start with `to`. */
typedef struct {
    const char *from, *to;
} LineRewrite;

typedef struct {
    const char *id;
    const char *name;              /* For people, as in "C++". */
    const char *const *extensions; /* With their dots, the usual one first. It ends with NULL. */
    const char *file_name;         /* Of the joined program. */
    uint32_t time_limit_ms;        /* Of CPU time, for each test. */
    uint32_t memory_limit_mib;     /* Of resident memory. A deep stack reserves more addresses. */
    const LineRewrite *rewrites;   /* For language_join. It ends with an empty item. */
} Language;

extern const Language LANGUAGES[LANGUAGE_COUNT];

static inline LanguageId language_id(const Language *language) {
    return (LanguageId)(language - LANGUAGES);
}

/* The language that a path's extension stands for, or NULL. */
const Language *language_of_path(const char *path);

/* The name of the function that a learner writes, as in "minOperations". */
const char *language_function(const char *problem);

const char *language_starter(const Language *language, const char *problem);

const char *language_prefix(const Language *language);

/* Line N of the learner's code is line N + language_prefix_lines() of the joined program. */
size_t language_prefix_lines(const Language *language);

/* The context owns the result. */
const char *language_suffix(Context *context, const Language *language, const char *problem);

/* The whole program for a learner's code, which the context owns. Beyond joining the three parts,
 * it disarms what is legal only in a file of the learner's own: a byte order mark, `#!`,
 * `from __future__`, `package` and `public class`. Every line keeps its number. */
const char *language_join(Context *context, const Language *language, const char *problem,
                          const char *code);

typedef struct {
    Level level; /* The highest that it is meant to pass. */
    const char *method, *cost;
    const char *code; /* It takes the place of the starter. */
} ModelSolution;

/* Fills `solutions` by ascending level, and returns their number, or 0 if the context has halted.
 * The last passes every level. The context owns their code. */
size_t language_solutions(Context *context, const Language *language, const char *problem,
                          ModelSolution solutions[LEVEL_COUNT]);
