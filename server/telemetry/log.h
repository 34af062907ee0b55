/* Lines on their way to a file descriptor. A thread of its own writes them, so a reader that stalls
 * never delays the server. Lines that then find no room are dropped and counted. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct Log Log;

/* NULL, with errno, on failure. */
Log *log_start(int fd);

/* Waits a second at most for what is left to be written; a writer that is still stuck then ends
 * with the process. NULL is ignored. */
void log_stop(Log *log);

/* The line is written whole or not at all. */
void log_append(Log *log, const char *line, size_t size);

uint64_t log_dropped_lines(Log *log);
