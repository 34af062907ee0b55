/* A learner's file, compiled in a temporary folder and ready to run. */
#pragma once

#include "cli/judge/program/messages.h"
#include "cli/judge/program/toolchain.h"

typedef struct {
    Phrase text;
    char *words[16]; /* They point into `text`, and end with NULL. */
} CommandLine;

/* It points into itself, so it must not be copied. */
typedef struct {
    const Language *language;
    const char *problem;
    Buffer code;      /* With a NUL after it. */
    bool is_function; /* Or else a whole program. */
    Toolchain toolchain;
    char *folder;
    SourceMap map;
    CommandLine command;
    Launch launch; /* All but its input. */
} Program;

/* Reads the file and makes the folder. Whatever it returns, program_close must follow. */
bool program_open(Program *program, const char *path, const char *problem, RunLimits limits,
                  Watcher *watcher, Phrase *error);

typedef enum {
    BUILD_DONE,
    BUILD_REFUSED,           /* The code is at fault. */
    BUILD_REFUSED_IN_DRIVER, /* So it is here, but the compiler noticed only in the driver. */
    BUILD_IMPOSSIBLE,        /* The machine is at fault, or the watcher has cancelled it. */
} Build;

/* After a refusal, `messages` has the compiler's. After BUILD_IMPOSSIBLE, *error says why. */
Build program_build(Program *program, Buffer *messages, Phrase *error);

/* For a language whose crashes name no line: builds the program again for debugging, and runs that
 * on the input. Returns the line of the learner's file at which it crashes, or 0. */
size_t program_locate_crash(Program *program, Span input);

/* Whether the trace names no line of the learner's. That is how a language with no compiler reports
 * a function that has the wrong name or form. */
bool program_has_crashed_in_driver(const Program *program, const Execution *crash);

/* Removes the folder. A program that is all zero needs no opening first. */
void program_close(Program *program);
