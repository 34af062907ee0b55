/* Runs a program under limits of time, memory and output, and leaves none of its processes behind.
 * It is no sandbox: the program can do whatever its user can. */
#pragma once

#include <stdint.h>

#include "api/base/phrase.h"
#include "api/base/span.h"

/* Each limit is for the program and all the processes that it starts, together. */
typedef struct {
    uint64_t cpu_ms;
    uint64_t idle_ms;      /* Time in which no thread is ready to run. A busy machine adds none. */
    uint64_t memory_bytes; /* Resident. It is sampled, so a brief peak may go unseen. */
    uint64_t output_bytes; /* Of stdout and stderr. */
} RunLimits;

/* As on a contest's judge, the main stack is deep enough for a recursive search of any test. */
enum { RUN_STACK_BYTES = 256 << 20 };

/* Is asked about ten times a second whether the program may go on. */
typedef struct Watcher Watcher;
struct Watcher {
    bool (*may_go_on)(Watcher *self);
};

typedef struct {
    char *const *command; /* It ends with NULL. The first word is looked up in PATH. */
    const char *folder;   /* Its working folder and its TMPDIR. NULL leaves both as ours. */
    Span input;
    RunLimits limits;
    Watcher *watcher; /* May be NULL. */
} Launch;

typedef enum {
    RUN_EXITED,      /* `code` is its exit status. */
    RUN_SIGNALLED,   /* `code` is the signal. */
    RUN_NOT_STARTED, /* `code` is an errno. */
    RUN_CANCELLED,   /* By the watcher. */
    RUN_OVER_CPU,
    RUN_OVER_IDLE,
    RUN_OVER_MEMORY,
    RUN_OVER_OUTPUT,
} RunEnd;

/* What a program wrote to one stream. Of a long text, the start and the end are kept: a compiler's
 * first error matters most, but an exception comes last. */
enum { CAPTURE_HALF = 1 << 13 };
typedef struct {
    char text[2 * CAPTURE_HALF];
    size_t size;
    uint64_t total; /* If it is above `size`, the missing bytes follow the first CAPTURE_HALF. */
} Capture;

static inline Span capture_text(const Capture *capture) {
    return (Span){capture->text, capture->text + capture->size};
}

typedef struct {
    RunEnd end;
    int code;
    uint64_t cpu_ms;
    uint64_t stack_bytes; /* The size of its main stack, when that was last sampled. */
    Capture out, err;
    Phrase left_running; /* The name of a process that outlived the program, or empty. */
} Execution;

/* Whether this system lets us find a program's processes. Nothing may be run if it does not. */
bool run_is_possible(Phrase *error);

/* Returns when the program has ended or has been killed, along with all that it started. */
void run_program(const Launch *launch, Execution *execution);
