/* The tokens of source code and of pasted examples, in no one language. */
#pragma once

#include "api/request/text/cells/reader.h"

static inline bool is_opener(char byte) {
    return byte == '[' || byte == '(' || byte == '{';
}

static inline char closer_of(char opener) {
    return (char)(opener == '[' ? ']' : opener == '(' ? ')' : '}');
}

/* Moves past white space, the comments of C and Python, and the marks of bold, code and escapes. */
void skip_gap(Reader *reader, Span *text);

/* Moves past a gap, and past the token if it is there. A comma or colon may be a wide one. */
bool skip_token(Reader *reader, Span *text, const char *token);

/* A name or a value: all up to the next space or punctuation. It may be empty. */
Span take_word(Reader *reader, Span *text);

/* Takes what names a value, and the = or : after it: "int a[2][3] =", "g: Grid =", "x:". It is
 * empty if there is none. */
Span take_declaration(Reader *reader, Span *text);

typedef struct {
    Span type; /* What stands before the bracket: "vec!", "np.array", "new int[]", or nothing. */
    char closer;
    Span inside; /* From after the bracket to the end of the text. */
} List;

/* Whether the text starts with a list in brackets of any kind. */
bool find_list(Reader *reader, Span text, List *list);

/* Whether the text starts with a value, or with a string that may be a cell or a row of them. */
bool starts_cell(Reader *reader, Span text);

/* Whether the text starts as {{1,1},{0,1}} does, and not as a JSON object, sound or broken. */
bool is_brace_literal(Reader *reader, Span text);
