#include "api/request/json/parse.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/digits.h"
#include "api/base/number.h"
#include "api/request/json/diagnose.h"
#include "api/request/json/tokens.h"

enum { ALIGNMENT = 8 };

/* Before 1.7.19, cJSON reads no more of a number than this, unless a distribution patched it. */
enum { CJSON_NUMBER_BYTES = 63 };

/* cJSON takes several times as long over a node as a solver does over a cell. */
enum { WORK_PER_ALLOCATION = 8 };

/* After this many integers in a row, more are likely. */
enum { LONG_RUN = 4 };

typedef struct {
    Context *context;
    char *next, *end;
    char *newest; /* cJSON frees a copy of each number at once, and that room is used again. */
} Arena;

static _Thread_local Arena *current_arena;

static size_t aligned(size_t size) {
    return (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

static void *arena_alloc(size_t size) {
    Arena *arena = current_arena;
    if (!arena) {
        return malloc(size);
    }
    if (aligned(size) > (size_t)(arena->end - arena->next)) {
        context_halt(arena->context, HALT_MEMORY_LIMIT);
    }
    if (!context_spend(arena->context, WORK_PER_ALLOCATION)) {
        return NULL;
    }
    arena->newest = arena->next;
    arena->next += aligned(size);
    return arena->newest;
}

static void arena_free(void *bytes) {
    Arena *arena = current_arena;
    if (!arena) {
        free(bytes);
    } else if (bytes == arena->newest) {
        arena->next = bytes;
    }
}

void json_install_hooks(void) {
    cJSON_InitHooks(&(cJSON_Hooks){.malloc_fn = arena_alloc, .free_fn = arena_free});
}

typedef struct {
    size_t tree_bytes; /* At least what cJSON will ask for. */
    bool has_other_numbers, has_long_numbers;
} Prescan;

static bool refuse(SyntaxError *error, ptrdiff_t offset, const char *problem) {
    *error = (SyntaxError){.offset = (size_t)offset, .problem = problem};
    return false;
}

/* Checks each token, and sizes the tree before any of it is built. So a body that can never fit is
 * refused without first taking all the memory there is. */
static bool prescan_text(Context *context, const char *text, size_t size, Prescan *prescan,
                         SyntaxError *error) {
    Tokens tokens = {.at = text, .end = text + size};
    size_t nodes = 1;
    size_t string_bytes = 0;
    size_t number_bytes = aligned(SAFE_DIGITS + 2);
    size_t integers_in_a_row = 0;
    int depth = 0;
    while (!context->halt) {
        TokenKind kind = tokens_next_counted(context, &tokens);
        size_t bytes = aligned((size_t)(tokens.at - tokens.start) + 2);
        if (kind == TOKEN_END) {
            prescan->tree_bytes = nodes * aligned(sizeof(cJSON)) + string_bytes + number_bytes;
            return true;
        }
        if (kind == TOKEN_INVALID) {
            return refuse(error, tokens.at - text, tokens.problem);
        }
        depth += (kind == TOKEN_OPEN) - (kind == TOKEN_CLOSE && depth > 0);
        if (depth > JSON_MAX_DEPTH) {
            return refuse(error, tokens.start - text, "values are nested more than 32 deep");
        }
        nodes += kind == TOKEN_OPEN || kind == TOKEN_COMMA;
        string_bytes += kind == TOKEN_STRING ? bytes : 0;
        if (kind == TOKEN_SHORT_INTEGER || kind == TOKEN_OTHER_NUMBER) {
            number_bytes = bytes > number_bytes ? bytes : number_bytes;
            prescan->has_other_numbers |= kind == TOKEN_OTHER_NUMBER;
            prescan->has_long_numbers |= tokens.at - tokens.start > CJSON_NUMBER_BYTES;
        }
        if (kind != TOKEN_COMMA) {
            integers_in_a_row = kind == TOKEN_SHORT_INTEGER ? integers_in_a_row + 1 : 0;
        } else if (integers_in_a_row >= LONG_RUN) {
            const size_t commas = tokens_skip_integers(&tokens, WORK_STRIDE);
            nodes += commas;
            integers_in_a_row = 0;
            if (!context_spend(context, 2 * commas)) {
                return false;
            }
        }
    }
    return false;
}

/* A copy of the text in which each long number is a 0 and spaces. Its value is read afterwards,
 * from the text itself. */
static const char *blank_long_numbers(Context *context, const char *text, size_t size) {
    char *copy = context_alloc(context, size, 1);
    if (!copy) {
        return NULL;
    }
    memcpy(copy, text, size);
    Tokens tokens = {.at = text, .end = text + size};
    while (tokens.at < tokens.end && !context->halt) {
        const TokenKind kind = tokens_next_counted(context, &tokens);
        const size_t length = (size_t)(tokens.at - tokens.start);
        if (kind == TOKEN_OTHER_NUMBER && length > CJSON_NUMBER_BYTES) {
            char *number = memset(copy + (tokens.start - text), ' ', length);
            number[0] = '0';
        }
    }
    return copy;
}

static void correct_number(Context *context, cJSON *number, Tokens *tokens) {
    TokenKind kind = TOKEN_END;
    do {
        kind = tokens_next_counted(context, tokens);
        if (context->halt) {
            return;
        }
    } while (kind != TOKEN_SHORT_INTEGER && kind != TOKEN_OTHER_NUMBER);
    size_t size = (size_t)(tokens->at - tokens->start);
    int64_t value = 0;
    if (number_parse(tokens->start, size, &value) == NUMBER_WHOLE) {
        number->valuedouble = (double)value;
    } else {
        number->type = cJSON_Raw;
        number->valuestring = (char *)tokens->start;
        number->valueint = size < INT_MAX ? (int)size : INT_MAX;
    }
}

/* Walks the tree beside its text, and reads each number again, exactly. */
static bool correct_numbers(Context *context, cJSON *root, Tokens tokens) {
    cJSON *pending[JSON_MAX_DEPTH + 2] = {root};
    for (size_t depth = 1, count = 0; depth > 0 && context_step(context, count); count++) {
        cJSON *node = pending[depth - 1];
        if (!node) {
            depth--;
            continue;
        }
        pending[depth - 1] = node->next;
        if (cJSON_IsNumber(node)) {
            correct_number(context, node, &tokens);
        } else if (node->child) {
            pending[depth++] = node->child;
        }
    }
    return !context->halt;
}

const cJSON *json_parse(Context *context, const char *text, size_t size, SyntaxError *error) {
    Prescan prescan = {0};
    if (!prescan_text(context, text, size, &prescan, error)) {
        return NULL;
    }
    const char *input = prescan.has_long_numbers ? blank_long_numbers(context, text, size) : text;
    char *bytes = context_alloc(context, prescan.tree_bytes, 1);
    if (!bytes) {
        return NULL;
    }
    Arena arena = {.context = context, .next = bytes, .end = bytes + prescan.tree_bytes};
    const char *stop = input;
    current_arena = &arena;
    cJSON *root = cJSON_ParseWithLengthOpts(input, size, &stop, false);
    current_arena = NULL;

    if (!root || skip_json_space(stop, input + size) != input + size) {
        *error = json_diagnose(context, text, size);
        return NULL;
    }
    Tokens tokens = {.at = text, .end = text + size};
    return !prescan.has_other_numbers || correct_numbers(context, root, tokens) ? root : NULL;
}
