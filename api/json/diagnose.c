#include "api/json/diagnose.h"

#include "api/json/tokens.h"

/* What may come next. */
typedef enum {
    VALUE,
    FIRST_ITEM,
    AFTER_ITEM,
    NAME,
    FIRST_NAME,
    COLON,
    AFTER_MEMBER,
    NOTHING,
} Expected;

static const char *const PROBLEMS[NOTHING + 1] = {
    [VALUE] = "a value should come here",
    [FIRST_ITEM] = "a value or ] should come here",
    [AFTER_ITEM] = "a comma or ] should come here",
    [NAME] = "a name in double quotes should come here",
    [FIRST_NAME] = "a name in double quotes, or }, should come here",
    [COLON] = "a colon should come here",
    [AFTER_MEMBER] = "a comma or } should come here",
    [NOTHING] = "text follows the end of the JSON",
};

typedef struct {
    Expected expected;
    Expected after_value[JSON_MAX_DEPTH + 1]; /* By depth. */
    size_t depth;
} Reading;

static bool expect(Reading *reading, Expected next) {
    reading->expected = next;
    return true;
}

static bool take_value(Reading *reading, TokenKind kind, char first) {
    if (kind == TOKEN_OPEN) {
        reading->after_value[++reading->depth] = first == '[' ? AFTER_ITEM : AFTER_MEMBER;
        return expect(reading, first == '[' ? FIRST_ITEM : FIRST_NAME);
    }
    return kind != TOKEN_CLOSE && kind != TOKEN_COMMA && kind != TOKEN_COLON &&
           expect(reading, reading->after_value[reading->depth]);
}

/* Whether the token, which begins with the byte `first`, may come next. */
static bool take(Reading *reading, TokenKind kind, char first) {
    const Expected now = reading->expected;
    if ((first == ']' && (now == FIRST_ITEM || now == AFTER_ITEM)) ||
        (first == '}' && (now == FIRST_NAME || now == AFTER_MEMBER))) {
        return expect(reading, reading->after_value[--reading->depth]);
    }
    switch (now) {
    case VALUE:
    case FIRST_ITEM:
        return take_value(reading, kind, first);
    case NAME:
    case FIRST_NAME:
        return kind == TOKEN_STRING && expect(reading, COLON);
    case COLON:
        return kind == TOKEN_COLON && expect(reading, VALUE);
    case AFTER_ITEM:
    case AFTER_MEMBER:
        return kind == TOKEN_COMMA && expect(reading, now == AFTER_ITEM ? VALUE : NAME);
    default:
        return false;
    }
}

SyntaxError json_diagnose(Context *context, const char *text, size_t size) {
    Tokens tokens = {.at = text, .end = text + size};
    Reading reading = {.expected = VALUE, .after_value = {NOTHING}};
    for (size_t count = 0; context_step(context, count); count++) {
        TokenKind kind = tokens_next(&tokens);
        if (kind == TOKEN_END) {
            break;
        }
        if (!take(&reading, kind, *tokens.start)) {
            return (SyntaxError){(size_t)(tokens.start - text), PROBLEMS[reading.expected]};
        }
    }
    return (SyntaxError){size, "the JSON ends before its brackets are closed"};
}
