#include "api/request/json/diagnose.h"

#include "api/request/json/tokens.h"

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
} Parser;

static bool expect(Parser *parser, Expected next) {
    parser->expected = next;
    return true;
}

static bool take_value(Parser *parser, TokenKind kind, char first) {
    if (kind == TOKEN_OPEN) {
        parser->after_value[++parser->depth] = first == '[' ? AFTER_ITEM : AFTER_MEMBER;
        return expect(parser, first == '[' ? FIRST_ITEM : FIRST_NAME);
    }
    return kind != TOKEN_CLOSE && kind != TOKEN_COMMA && kind != TOKEN_COLON &&
           expect(parser, parser->after_value[parser->depth]);
}

/* Whether the token, which begins with the byte `first`, may come next. */
static bool take(Parser *parser, TokenKind kind, char first) {
    const Expected now = parser->expected;
    if ((first == ']' && (now == FIRST_ITEM || now == AFTER_ITEM)) ||
        (first == '}' && (now == FIRST_NAME || now == AFTER_MEMBER))) {
        return expect(parser, parser->after_value[--parser->depth]);
    }
    switch (now) {
    case VALUE:
    case FIRST_ITEM:
        return take_value(parser, kind, first);
    case NAME:
    case FIRST_NAME:
        return kind == TOKEN_STRING && expect(parser, COLON);
    case COLON:
        return kind == TOKEN_COLON && expect(parser, VALUE);
    case AFTER_ITEM:
    case AFTER_MEMBER:
        return kind == TOKEN_COMMA && expect(parser, now == AFTER_ITEM ? VALUE : NAME);
    default:
        return false;
    }
}

SyntaxError json_diagnose(Context *context, const char *text, size_t size) {
    Tokens tokens = {.at = text, .end = text + size};
    Parser parser = {.expected = VALUE, .after_value = {NOTHING}};
    while (!context->halt) {
        TokenKind kind = tokens_next_counted(context, &tokens);
        if (kind == TOKEN_END) {
            break;
        }
        if (!take(&parser, kind, *tokens.start)) {
            return (SyntaxError){(size_t)(tokens.start - text), PROBLEMS[parser.expected]};
        }
    }
    return (SyntaxError){size, "the JSON ends before its brackets are closed"};
}
