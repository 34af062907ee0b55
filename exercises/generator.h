/* Generator 1: reproducible instances, found by drawing candidates until one meets the options.
 *
 * Clients keep seeds, so what this draws for given options must never change, nor may the families,
 * side ranges and mistakes that it draws on. It uses integers only, and every draw stands in a
 * statement of its own, so that no compiler can choose their order. */
#pragma once

#include "exercises/exercise.h"

enum { GENERATOR_VERSION = 1, GENERATOR_MAX_CELLS = 1000000 };

typedef struct {
    const char *seed;
    Difficulty difficulty;
    uint32_t rows, cols;    /* 0 to have it drawn. Together at most GENERATOR_MAX_CELLS. */
    const Family *family;   /* It agrees with `rows` and `cols`. */
    const Mistake *defeats; /* May be NULL. */
    /* Only those that the exercise takes, each within its OPTION_RULES, and with no conflict. */
    Option numbers[OPTION_COUNT];
} GeneratorOptions;

typedef struct {
    const char *name;
    int64_t low, high;
} OptionRule;

/* `density` is the share of cells that are 1s, or holes, in percent. */
extern const OptionRule OPTION_RULES[OPTION_COUNT];

typedef struct {
    const void *instance; /* NULL if no candidate was accepted. */
    uint32_t rows, cols;
} Generated;

/* The method that the options require to fail, or NULL. */
const Mistake *generator_must_defeat(const Exercise *exercise, const GeneratorOptions *options);

/* The option that it names is always one that was given. */
Conflict generator_find_conflict(const Exercise *exercise, const GeneratorOptions *options);

bool generator_run(Context *context, const Exercise *exercise, const GeneratorOptions *options,
                   Generated *generated);
