#include "api/request/json/tokens.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>

#include "api/base/digits.h"
#include "api/base/phrase.h"
#include "solvers/base/common.h"

static TokenKind invalid(Tokens *tokens, const char *at, const char *problem) {
    tokens->at = at;
    tokens->problem = problem;
    return TOKEN_INVALID;
}

static bool is_plain(char byte) {
    return (signed char)byte >= ' ' && byte != '"' && byte != '\\';
}

/* Skips plain ASCII, in blocks that the compiler checks with vector instructions. */
static const char *skip_plain(const char *at, const char *end) {
    enum { BLOCK = 32 };
    for (; end - at >= BLOCK; at += BLOCK) {
        uint8_t special = 0;
        for (int i = 0; i < BLOCK; i++) {
            special |= (uint8_t)(((signed char)at[i] < ' ') | (at[i] == '"') | (at[i] == '\\'));
        }
        if (special) {
            break;
        }
    }
    while (at < end && is_plain(*at)) {
        at++;
    }
    return at;
}

/* The code unit of a \uXXXX at `at`, or -1. */
static long code_unit(const char *at, const char *end) {
    if (end - at < 6 || at[0] != '\\' || at[1] != 'u') {
        return -1;
    }
    long unit = 0;
    for (int i = 2; i < 6; i++) {
        int digit = (unsigned char)at[i];
        if (!isxdigit(digit)) {
            return -1;
        }
        unit = unit * 16 + (isdigit(digit) ? digit - '0' : tolower(digit) - 'a' + 10);
    }
    return unit;
}

/* The length of the escape at `at`, or 0 if it is invalid or stands for NUL. */
static size_t escape_length(const char *at, const char *end) {
    if (end - at >= 2 && at[1] && strchr("\"\\/bfnrt", at[1])) {
        return 2;
    }
    long unit = code_unit(at, end);
    if (unit >= 0xd800 && unit < 0xdc00) {
        long low = code_unit(at + 6, end);
        return low >= 0xdc00 && low < 0xe000 ? 12 : 0;
    }
    return unit > 0 && (unit < 0xdc00 || unit >= 0xe000) ? 6 : 0;
}

static TokenKind read_string(Tokens *tokens) {
    const char *at = tokens->start + 1;
    while ((at = skip_plain(at, tokens->end)) < tokens->end) {
        if (*at == '"') {
            tokens->at = at + 1;
            return TOKEN_STRING;
        }
        if ((unsigned char)*at < ' ') {
            return invalid(tokens, at, "a string holds a line end or another control character");
        }
        bool escape = *at == '\\';
        size_t length =
            escape ? escape_length(at, tokens->end) : utf8_length(at, (size_t)(tokens->end - at));
        if (length == 0) {
            return invalid(tokens, at,
                           escape ? "this escape is invalid, or stands for NUL"
                                  : "the text is not valid UTF-8");
        }
        at += length;
    }
    return invalid(tokens, tokens->start, "this string is never closed");
}

static const char *skip_digits(const char *at, const char *end) {
    while (at < end && is_digit(*at)) {
        at++;
    }
    return at;
}

static TokenKind read_number(Tokens *tokens) {
    const char *end = tokens->end;
    const char *digits = tokens->start + (*tokens->start == '-');
    const char *at = skip_digits(digits, end);
    const char *whole_end = at;
    bool valid = at > digits && (*digits != '0' || at == digits + 1);
    if (at < end && *at == '.') {
        const char *decimals = at + 1;
        at = skip_digits(decimals, end);
        valid = valid && at > decimals;
    }
    if (at < end && (*at == 'e' || *at == 'E')) {
        const char *exponent = at + 1 + (at + 1 < end && (at[1] == '+' || at[1] == '-'));
        at = skip_digits(exponent, end);
        valid = valid && at > exponent;
    }
    if (!valid || (at < end && (*at == '-' || *at == '+' || *at == '.' || (*at | 0x20) == 'e'))) {
        return invalid(tokens, tokens->start,
                       "this is no JSON number, which has no leading 0 and no stray sign or point");
    }
    tokens->at = at;
    return at == whole_end && at - digits <= SAFE_DIGITS ? TOKEN_SHORT_INTEGER : TOKEN_OTHER_NUMBER;
}

static TokenKind read_word(Tokens *tokens) {
    static const char *const WORDS[] = {"true", "false", "null"};
    const size_t left = (size_t)(tokens->end - tokens->start);
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        size_t size = strlen(WORDS[i]);
        if (left >= size && memcmp(tokens->start, WORDS[i], size) == 0) {
            tokens->at = tokens->start + size;
            return TOKEN_WORD;
        }
    }
    if (utf8_length(tokens->start, left) == 0) {
        return invalid(tokens, tokens->start, "the text is not valid UTF-8");
    }
    return invalid(tokens, tokens->start,
                   "this is not JSON, which has names and strings in straight double quotes, plain "
                   "numbers, true, false and null, no comments, and nothing after its last }");
}

enum { RUN_BLOCK = 32 };

/* Whether the block has only digits, commas and spaces, no leading 0, and no more than 14 digits in
 * a row. It looks at a byte on either side. It has no branch, and the compiler vectorises it. */
static bool is_integer_block(const char *at, uint8_t *commas) {
    char gaps[RUN_BLOCK];
    uint8_t stray = 0;
    uint8_t count = 0;
    for (int i = 0; i < RUN_BLOCK; i++) {
        gaps[i] = (char)((at[i] == ',') | (at[i] == ' '));
        stray |= (uint8_t)((gaps[i] | is_digit(at[i])) ^ 1);
        stray |= (uint8_t)((at[i] == '0') & (is_digit(at[i - 1]) ^ 1) & is_digit(at[i + 1]));
        count = (uint8_t)(count + (at[i] == ','));
    }
    for (int i = 0; i < RUN_BLOCK; i += 8) {
        stray |= load_eight(gaps + i) == 0;
    }
    *commas = count;
    return !stray;
}

size_t tokens_skip_integers(Tokens *tokens, size_t max_bytes) {
    const char *at = tokens->at;
    const char *end = (size_t)(tokens->end - at) > max_bytes ? at + max_bytes : tokens->end;
    size_t total = 0;
    for (uint8_t commas = 0; end - at > RUN_BLOCK && is_integer_block(at, &commas);
         at += RUN_BLOCK) {
        total += commas;
    }
    /* The last number may go on after the block. */
    while (at[-1] != ',') {
        at--;
    }
    tokens->at = at;
    return total;
}

TokenKind tokens_next(Tokens *tokens) {
    tokens->start = tokens->at = skip_json_space(tokens->at, tokens->end);
    if (tokens->at == tokens->end) {
        return TOKEN_END;
    }
    char first = *tokens->at++;
    switch (first) {
    case ',':
        return TOKEN_COMMA;
    case ':':
        return TOKEN_COLON;
    case '[':
    case '{':
        return TOKEN_OPEN;
    case ']':
    case '}':
        return TOKEN_CLOSE;
    case '"':
        return read_string(tokens);
    default:
        return first == '-' || is_digit(first) ? read_number(tokens) : read_word(tokens);
    }
}
