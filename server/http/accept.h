/* Content negotiation: whether a client wants JSON or plain text (RFC 9110, section 12.5.1). */
#pragma once

#include <stdbool.h>

/* The most specific media range so far that holds a type. */
typedef struct {
    int specificity; /* 0 if there is none. */
    double quality;
} MediaMatch;

/* It starts as zero, which stands for no header. */
typedef struct {
    MediaMatch text, json, problem_json;
} Accept;

/* Takes one Accept line into account. Several count as one list. */
void accept_add_line(Accept *accept, const char *line);

/* Whether text/plain ranks above both application/json and application/problem+json. */
bool accept_prefers_text(const Accept *accept);
