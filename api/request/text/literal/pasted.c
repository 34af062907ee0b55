#include "api/request/text/literal/pasted.h"

#include <ctype.h>

#include "api/request/text/cells/cell.h"
#include "api/request/text/literal/literal.h"

enum { ENOUGH_BYTES = 256 };

static const char *const INPUT_LABELS[] = {"Input", "输入", "輸入", NULL};
static const char *const OUTPUT_LABELS[] = {"Output", "输出", "輸出", NULL};

static bool skip_any(Span *text, const char *const *tokens) {
    while (*tokens && !skip_token(text, *tokens)) {
        tokens++;
    }
    return *tokens;
}

/* Markdown may have a label in a list, in a quotation or in italics. */
static bool skip_label(Span *text, const char *const *labels) {
    static const char *const MARKS[] = {"-", ">", "*", "_", NULL};
    Span rest = *text;
    while (skip_any(&rest, MARKS)) {
    }
    const bool found =
        skip_any(&rest, labels) && (labels == OUTPUT_LABELS || skip_token(&rest, ":"));
    *text = found ? rest : *text;
    return found;
}

/* The next word of a declaration, whatever stands before it. */
static bool next_word(Span *text, Span *word) {
    for (*word = take_word(text); span_size(*word) == 0 && text->at < text->end;) {
        text->at += span_size(first_character(*text));
        *word = take_word(text);
    }
    return span_size(*word) > 0;
}

/* The word of a declaration that names a field, or NULL; *name is that word, or else the last. */
static const FieldSpec *find_declared(const Reader *reader, Span declaration, Span *name) {
    *name = span_head(declaration, 0);
    for (Span word; next_word(&declaration, &word);) {
        *name = word;
        for (const FieldSpec *field = reader->call->schema.fields; field->name; field++) {
            if (!spec_is_grid(field) && span_is(word, field->name)) {
                return field;
            }
        }
    }
    return NULL;
}

/* A brace may start JSON, which a shell's quote has got in front of. */
static bool starts_brace(Span text) {
    return skip_token(&text, "{") || skip_token(&text, "'{");
}

/* Where a value is due, or doubled, a square bracket opens one even if it is a broken one. Those in
 * a title, as in "width [m]" or "[Sheet1]", do not. */
static bool opens_value(Span line) {
    const char *bracket = span_find(line, '[');
    if (!bracket) {
        return false;
    }
    const Span before = span_trim((Span){line.at, bracket});
    Span after = {bracket + 1, line.end};
    const bool is_doubled = skip_token(&after, "[");
    const Span word = take_word(&after);
    return span_size(before) == 0 || is_one_of(before.end[-1], "=:(")
               ? is_doubled || span_size(word) == 0 || !isalpha((unsigned char)*word.at) ||
                     is_value(word)
               : is_doubled && is_value(word);
}

/* `text` starts with `line`. It looks a bounded way below, so that many titles take linear time. */
static bool opens_grid(Context *context, Span line, Span text) {
    const Span head = span_head(line, ENOUGH_BYTES);
    if (!span_has_any(head, "[({") || !context_spend(context, ENOUGH_BYTES)) {
        return false;
    }
    text = span_head(text, span_size(line) + 2 * (size_t)ENOUGH_BYTES);
    List list;
    take_declaration(&text);
    return starts_brace(head) || opens_value(head) ||
           (find_list(text, &list) && list.type.at < line.end && literal_is_grid(context, list));
}

/* Whether the line is a statement, where a line with other words before its = is a title. */
static bool assigns(const Reader *reader, Span line) {
    skip_label(&line, INPUT_LABELS);
    const Span declaration = take_declaration(&line);
    Span name;
    return span_size(declaration) > 0 &&
           (find_declared(reader, declaration, &name) ||
            (line.at[-1] == '=' && (span_size(span_trim(line)) == 0 ||
                                    (span_size(name) > 0 && name.at == declaration.at))));
}

bool pasted_find(const Reader *reader, Span *text) {
    Context *context = reader->call->context;
    Span rest = *text;
    Span line;
    if (reader->header == HEADER_PRESENT) {
        next_line(context, &rest, &line);
    }
    const char *start = reader->header == HEADER_ABSENT ? rest.at : NULL;
    while (next_line(context, &rest, &line)) {
        Span code = line;
        skip_gap(&code);
        if (code.at == code.end) {
            continue;
        }
        if (opens_grid(context, line, (Span){line.at, rest.end})) {
            text->at = start ? start : line.at;
            return true;
        }
        if (!is_digit(*code.at) && assigns(reader, line)) {
            start = start ? start : line.at;
        } else if (content_of(cells_as_shown(context, line)).has_value) {
            break;
        }
    }
    return false;
}

/* A value runs on over a comma between digits, so that x = 1,000 is seen whole and refused. */
static Span take_value(Span *text) {
    Span value = take_word(text);
    while (span_size(value) && span_size(*text) > 1 && text->at[0] == ',' &&
           is_digit(text->at[1])) {
        text->at++;
        value.end = take_word(text).end;
    }
    return value;
}

static bool read_scalar(Reader *reader, Span statement, Span declaration, Span *text) {
    Span name;
    const FieldSpec *field = find_declared(reader, declaration, &name);
    if (field && field->kind == FIELD_MARK) {
        return refuse_syntax(reader, statement,
                             phrase("%s %s", field->name,
                                    call_wording(reader->call, "in the query", "among the flags"))
                                 .text);
    }
    const Span value = take_value(text);
    if (span_size(name) == 0 && reader->grid.matrix.rows > 0 && reader->source->unnamed &&
        reader->grid.scalar_count == 0 && is_value(value)) {
        name = span_of(reader->source->unnamed->name);
    }
    if (span_size(name) == 0 || span_size(value) == 0 ||
        span_find((Span){statement.at, value.end}, '\0') ||
        reader->grid.scalar_count == MAX_FIELDS) {
        return refuse_syntax(reader, statement, "one grid, and other fields as NAME = VALUE");
    }
    return reader_add_scalar(reader, name, value);
}

static bool names_list(const Reader *reader, Span words) {
    for (Span word; next_word(&words, &word);) {
        if (reader->call->schema.is_list_name(word)) {
            return true;
        }
    }
    return false;
}

/* The grid or another field, with or without a declaration. */
static bool read_statement(Reader *reader, Span *text) {
    const Span statement = *text;
    const Span declaration = take_declaration(text);
    List list;
    if (!find_list(*text, &list)) {
        return read_scalar(reader, statement, declaration, text);
    }
    if (reader->grid.matrix.rows > 0 || names_list(reader, (Span){statement.at, list.type.end})) {
        return refuse_syntax(reader, statement, "one grid; send any other list in a JSON object");
    }
    return literal_read(reader, list, text) &&
           (reader->grid.matrix.rows > 0 || refuse_syntax(reader, list.inside, "a row"));
}

static bool admit_one_example(Reader *reader, Span output) {
    for (const char *const *label = INPUT_LABELS; *label; label++) {
        const char *found = memmem(output.at, span_size(output), *label, strlen(*label));
        Span rest = {found ? found : output.end, output.end};
        if (skip_label(&rest, INPUT_LABELS)) {
            return refuse_syntax(reader, (Span){found, output.end},
                                 "one example; send each by itself");
        }
    }
    return true;
}

bool pasted_read(Reader *reader, Span text) {
    if (starts_brace(text) && !is_brace_literal(text)) {
        return refuse_syntax(reader, text,
                             "a grid. JSON must start with its {, with no comment, title or quote "
                             "before it");
    }
    skip_label(&text, INPUT_LABELS);
    do {
        if (!read_statement(reader, &text)) {
            return false;
        }
        (void)(skip_token(&text, ",") || skip_token(&text, ";") || skip_token(&text, "&"));
        /* A copied example goes on with its answer, which is ignored. */
        skip_gap(&text);
    } while (!skip_label(&text, OUTPUT_LABELS) && text.at < text.end);
    return admit_one_example(reader, text) &&
           (reader->grid.matrix.rows > 0 || refuse_syntax(reader, text, "a grid"));
}
