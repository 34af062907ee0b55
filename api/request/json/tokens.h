/* Splits JSON text into tokens, to refuse what cJSON lets through: invalid UTF-8, control
 * characters, numbers such as 007 and 1., and the escapes at which it silently cuts a string short.
 * How the tokens fit together is left to cJSON. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "solvers/base/context.h"

typedef enum {
    TOKEN_END,
    TOKEN_INVALID,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_COMMA,
    TOKEN_COLON,
    TOKEN_STRING,
    TOKEN_WORD,          /* true, false or null */
    TOKEN_SHORT_INTEGER, /* Up to 15 plain digits, which a double holds exactly. */
    TOKEN_OTHER_NUMBER,
} TokenKind;

typedef struct {
    const char *at, *end; /* What is left. After TOKEN_INVALID, `at` is the place at fault. */
    const char *start;    /* Of the last token. */
    const char *problem;  /* After TOKEN_INVALID. */
} Tokens;

TokenKind tokens_next(Tokens *tokens);

/* The work of one quick pass over these bytes. */
static inline size_t scan_work(const char *start, const char *end) {
    return (size_t)(end - start) / 8;
}

/* tokens_next that reports its work, since a token and the space before it may have any length. The
 * caller must look at the context. */
static inline TokenKind tokens_next_counted(Context *context, Tokens *tokens) {
    const char *start = tokens->at;
    const TokenKind kind = tokens_next(tokens);
    context_spend(context, 1 + scan_work(start, tokens->at));
    return kind;
}

/* Call it after a TOKEN_COMMA. It skips some or none of the TOKEN_SHORT_INTEGER and TOKEN_COMMA
 * that follow within `max_bytes`, many at a time, and counts the commas. */
size_t tokens_skip_integers(Tokens *tokens, size_t max_bytes);

static inline bool is_json_space(char byte) {
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

static inline const char *skip_json_space(const char *at, const char *end) {
    while (at < end && is_json_space(*at)) {
        at++;
    }
    return at;
}
