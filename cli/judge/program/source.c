#include "cli/judge/program/source.h"

#include <ctype.h>

#define PATTERNS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* A pattern is a run of tokens. `cin` alone is none, as many a function calls cin.tie(nullptr). */
static const struct {
    const char *comment; /* It runs to the end of the line. */
    const char *const *reads_stdin;
} SYNTAXES[LANGUAGE_COUNT] = {
    [LANGUAGE_PYTHON] = {"#", PATTERNS("stdin", "input(", "open(0", "read(0", "FileIO(0")},
    [LANGUAGE_JAVA] = {"//", PATTERNS("System.in", "FileDescriptor.in")},
    [LANGUAGE_CPP] = {"//", PATTERNS("stdin", "cin >>", "(cin", "(std::cin", "cin.get", "cin.read",
                                     "cin.rdbuf", "scanf", "getchar", "getchar_unlocked", "read(0",
                                     "STDIN_FILENO")},
    [LANGUAGE_JAVASCRIPT] = {"//", PATTERNS("stdin", "readFileSync(0", "readSync(0")},
};

typedef struct {
    Span rest;
    const char *comment;
} Scanner;

static bool is_word_byte(char byte) {
    return isalnum((unsigned char)byte) || is_one_of(byte, "_$") || (unsigned char)byte >= 0x80;
}

static void skip_past(Span *rest, const char *end) {
    while (rest->at < rest->end && !span_skip(rest, end)) {
        rest->at++;
    }
}

static void skip_blanks(Scanner *scanner) {
    for (Span *rest = &scanner->rest; rest->at < rest->end;) {
        if (span_skip(rest, scanner->comment)) {
            skip_past(rest, "\n");
        } else if (*scanner->comment == '/' && span_skip(rest, "/*")) {
            skip_past(rest, "*/");
        } else if (is_space(*rest->at)) {
            rest->at++;
        } else if (!span_skip(rest, BYTE_ORDER_MARK)) {
            return;
        }
    }
}

/* A string ends with its line at the latest, so a stray quote hides no more than that. */
static void skip_string(Span *rest, char quote) {
    for (bool is_escaped = false; rest->at < rest->end;) {
        const char byte = *rest->at++;
        if (byte == '\n' || (byte == quote && !is_escaped)) {
            return;
        }
        is_escaped = byte == '\\' && !is_escaped;
    }
}

/* A word, a string with its quotes, or one other character. It is empty at the end of the code. */
static Span next_token(Scanner *scanner) {
    skip_blanks(scanner);
    Span *rest = &scanner->rest;
    const char *start = rest->at;
    if (start == rest->end) {
        return *rest;
    }
    rest->at++;
    if (span_equals(span_head((Span){start, rest->end}, 3), span_of("\"\"\""))) {
        rest->at = start + 3;
        skip_past(rest, "\"\"\"");
    } else if (is_one_of(*start, "'\"")) {
        skip_string(rest, *start);
    }
    while (is_word_byte(*start) && rest->at < rest->end && is_word_byte(*rest->at)) {
        rest->at++;
    }
    return (Span){start, rest->at};
}

/* Moves past the pattern's tokens, if they come next. */
static bool accept(Scanner *scanner, const char *pattern) {
    Scanner ahead = *scanner;
    Scanner wanted = {span_of(pattern), scanner->comment};
    while (span_size(wanted.rest) > 0) {
        if (!span_equals(next_token(&wanted), next_token(&ahead))) {
            return false;
        }
    }
    *scanner = ahead;
    return true;
}

static bool has_any(Scanner scanner, const char *const *patterns) {
    do {
        for (const char *const *pattern = patterns; *pattern; pattern++) {
            if (accept(&scanner, *pattern)) {
                return true;
            }
        }
    } while (span_size(next_token(&scanner)) > 0);
    return false;
}

bool source_is_function(const Language *language, Span code, const char *function) {
    const Scanner scanner = {code, SYNTAXES[language_id(language)].comment};
    return has_any(scanner, PATTERNS("Solution", function)) &&
           !has_any(scanner, SYNTAXES[language_id(language)].reads_stdin) &&
           !has_any(scanner, PATTERNS("\"/dev/stdin\"", "'/dev/stdin'"));
}

static Phrase next_name(Scanner *scanner) {
    const Span name = next_token(scanner);
    return phrase("%.*s", (int)span_size(name), name.at);
}

JavaNames source_java_names(Span code) {
    Scanner scanner = {code, SYNTAXES[LANGUAGE_JAVA].comment};
    Phrase package = {""};
    if (accept(&scanner, "package")) {
        do {
            package = phrase("%s%s.", package.text, next_name(&scanner).text);
        } while (accept(&scanner, "."));
    }
    Phrase outer = {""}; /* The top-level class that the scanner is in. */
    Phrase public_class = {"Main"};
    Phrase main_class = {""};
    bool is_public = false;
    for (int depth = 0; span_size(scanner.rest) > 0;) {
        if (depth == 0 && accept(&scanner, "public")) {
            is_public = true;
        } else if (depth == 0 && (accept(&scanner, "class") || accept(&scanner, "interface") ||
                                  accept(&scanner, "enum") || accept(&scanner, "record"))) {
            outer = next_name(&scanner);
            public_class = is_public ? outer : public_class;
            is_public = false;
        } else if (depth == 1 && accept(&scanner, "void main(")) {
            /* Of several classes with a main, the one that names the file wins. */
            if (!*main_class.text || strcmp(outer.text, public_class.text) == 0) {
                main_class = outer;
            }
        } else {
            const Span token = next_token(&scanner);
            depth += span_is(token, "{") - span_is(token, "}");
        }
    }
    return (JavaNames){
        .file_name = phrase("%s.java", public_class.text),
        .main_class =
            phrase("%s%s", package.text, *main_class.text ? main_class.text : public_class.text)};
}
