/* What a compiler or a program wrote, made fit to show to its author. */
#pragma once

#include "api/base/buffer.h"
#include "cli/run/run.h"

/* Where the learner's file lies in the file that was compiled. */
typedef struct {
    const char *path; /* As the learner gave it. */
    const char *folder, *file_name;
    size_t lines_before, lines;
} SourceMap;

/* Appends the capture as lines of valid UTF-8, with no control character but the tab.
 *
 * With a map, places such as "main.py:14" become places in the learner's file, and a stack trace
 * keeps only the frames there. Returns whether a compiler blames the driver. */
bool messages_write(Buffer *out, const Capture *capture, const SourceMap *map);

/* The first line of the learner's file that the capture points to, or 0. */
size_t messages_first_line(const Capture *capture, const SourceMap *map);
