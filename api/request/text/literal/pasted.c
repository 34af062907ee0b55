#include "api/request/text/literal/pasted.h"

#include "api/request/text/literal/literal.h"

static const char *const INPUT_LABELS[] = {"Input", "输入", "輸入", NULL};
static const char *const OUTPUT_LABELS[] = {"Output", "输出", "輸出", NULL};

static bool skip_any(Reader *reader, Span *text, const char *const *tokens) {
    skip_gap(reader, text);
    return span_skip_any(text, tokens);
}

/* Markdown may have a label in a list, in a quotation or in italics. */
static bool skip_label(Reader *reader, Span *text, const char *const *labels) {
    static const char *const MARKS[] = {"-", ">", "*", "_", NULL};
    Span rest = *text;
    while (skip_any(reader, &rest, MARKS) && context_spend(reader->context, 1)) {
    }
    const bool found = skip_any(reader, &rest, labels) &&
                       (labels == OUTPUT_LABELS || skip_token(reader, &rest, ":"));
    *text = found ? rest : *text;
    return found;
}

/* The next word of a declaration, whatever stands before it. */
static bool next_word(Reader *reader, Span *text, Span *word) {
    while (!span_size(*word = take_word(reader, text)) && span_size(*text) &&
           !reader->context->halt) {
        text->at += span_size(first_character(*text));
    }
    return span_size(*word) > 0;
}

/* The field that a word of the declaration names, or NULL. *name is that word, or the last one. */
static const FieldSpec *find_declared(Reader *reader, Span declaration, Span *name) {
    *name = span_head(declaration, 0);
    for (Span word; next_word(reader, &declaration, &word);) {
        *name = word;
        for (const FieldSpec *field = reader->call->schema.fields; field->name; field++) {
            if (!spec_is_grid(field) && field->kind != FIELD_FORMAT && span_is(word, field->name)) {
                return field;
            }
        }
    }
    return NULL;
}

/* '{ is JSON that has kept the quote of a shell command. */
static bool starts_brace(Reader *reader, Span text) {
    return skip_token(reader, &text, "{") || skip_token(reader, &text, "'{");
}

/* Whether the line's first [ opens a grid, even a broken one, as in "g = [1," or "see [[1". The
 * brackets of a title, as in "width [m]" or "[Sheet1]", do not. */
static bool opens_value(Reader *reader, Span line) {
    const char *bracket = span_find(line, '[');
    if (!bracket) {
        return false;
    }
    const Span before = span_trim((Span){line.at, bracket});
    Span after = {bracket + 1, line.end};
    const bool is_doubled = skip_token(reader, &after, "[");
    const Span word = take_word(reader, &after);
    const bool is_name = span_size(word) && isalpha((unsigned char)*word.at) && !is_value(word);
    const bool is_due = span_size(before) == 0 || is_one_of(before.end[-1], "=:(");
    return is_due ? is_doubled || !is_name : is_doubled && is_value(word);
}

/* `text` starts with `line`. Only a little below it is read, so many titles take linear time. */
static bool opens_grid(Reader *reader, Span line, Span text) {
    const Span head = span_head(line, ENOUGH_BYTES);
    if (!span_has_any(head, "[({") || !context_spend(reader->context, ENOUGH_BYTES)) {
        return false;
    }
    text = span_head(text, span_size(line) + 2 * (size_t)ENOUGH_BYTES);
    List list;
    take_declaration(reader, &text);
    return starts_brace(reader, head) || opens_value(reader, head) ||
           (find_list(reader, text, &list) && list.type.at < line.end &&
            literal_is_grid(reader, list));
}

/* Whether the line is a statement such as "int x = 2" or "grid =". "Total cost = 5" is a title. */
static bool assigns(Reader *reader, Span line) {
    skip_label(reader, &line, INPUT_LABELS);
    const Span declaration = take_declaration(reader, &line);
    Span name;
    return span_size(declaration) > 0 &&
           (find_declared(reader, declaration, &name) ||
            (line.at[-1] == '=' && (span_size(search_trim(reader->context, line)) == 0 ||
                                    (span_size(name) > 0 && name.at == declaration.at))));
}

bool pasted_find(Reader *reader, Span *text) {
    Span rest = *text;
    Span line;
    if (reader->header == HEADER_PRESENT) {
        next_line(reader->context, &rest, &line);
    }
    const char *start = reader->header == HEADER_ABSENT ? rest.at : NULL;
    while (next_line(reader->context, &rest, &line)) {
        Span code = line;
        skip_gap(reader, &code);
        if (code.at == code.end) {
            continue;
        }
        line.at = code.at - line.at > ENOUGH_BYTES / 2 ? code.at : line.at; /* Past a long gap. */
        if (opens_grid(reader, line, (Span){line.at, rest.end})) {
            text->at = start ? start : line.at;
            return true;
        }
        if (!is_digit(*code.at) && assigns(reader, line)) {
            start = start ? start : line.at;
        } else if (cells_have_value(cells_as_shown(reader->context, line))) {
            break;
        }
    }
    return false;
}

/* A value runs on over a comma between digits, so that x = 1,000 is seen whole and refused. */
static Span take_value(Reader *reader, Span *text) {
    Span value = take_word(reader, text);
    while (span_size(value) && span_size(*text) > 1 && text->at[0] == ',' &&
           is_digit(text->at[1])) {
        text->at++;
        value.end = take_word(reader, text).end;
    }
    return value;
}

static bool read_scalar(Reader *reader, Span statement, Span declaration, Span *text) {
    Span name;
    const FieldSpec *field = find_declared(reader, declaration, &name);
    if (field && field->kind == FIELD_MARK) {
        const char *where = call_wording(reader->call, "in the query", "among the flags");
        return refuse_syntax(reader, statement, phrase("%s %s", field->name, where).text);
    }
    const Span value = take_value(reader, text);
    if (span_size(name) == 0 && reader->grid.matrix.rows > 0 && reader->source->unnamed &&
        reader->grid.scalar_count == 0 && is_value(value)) {
        name = span_of(reader->source->unnamed->name);
    }
    if (!span_size(name) || !span_size(value) ||
        span_size(name) + span_size(value) > ENOUGH_BYTES || span_find(name, '\0') ||
        span_find(value, '\0') || reader->grid.scalar_count == MAX_FIELDS) {
        return refuse_syntax(reader, statement, "one grid, and other fields as NAME = VALUE");
    }
    return reader_add_scalar(reader, name, value);
}

static bool names_list(Reader *reader, Span words) {
    for (Span word; next_word(reader, &words, &word);) {
        if (reader->call->schema.is_list_name(word)) {
            return true;
        }
    }
    return false;
}

/* The grid or another field, with or without a declaration. */
static bool read_statement(Reader *reader, Span *text) {
    const Span statement = *text;
    const Span declaration = take_declaration(reader, text);
    List list;
    if (!find_list(reader, *text, &list)) {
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
        const char *found = search_text(reader->context, output, *label);
        Span rest = {found ? found : output.end, output.end};
        if (skip_label(reader, &rest, INPUT_LABELS)) {
            return refuse_syntax(reader, (Span){found, output.end},
                                 "one example; send each by itself");
        }
    }
    return true;
}

bool pasted_read(Reader *reader, Span text) {
    if (starts_brace(reader, text) && !is_brace_literal(reader, text)) {
        return refuse_syntax(reader, text,
                             "a grid. JSON must start with its {, with no comment, title or quote "
                             "before it");
    }
    skip_label(reader, &text, INPUT_LABELS);
    do {
        if (!read_statement(reader, &text)) {
            return false;
        }
        (void)(skip_token(reader, &text, ",") || skip_token(reader, &text, ";") ||
               skip_token(reader, &text, "&"));
        /* A copied example goes on with its answer, which is ignored. */
        skip_gap(reader, &text);
    } while (!skip_label(reader, &text, OUTPUT_LABELS) && text.at < text.end);
    return admit_one_example(reader, text) &&
           (reader->grid.matrix.rows > 0 || refuse_syntax(reader, text, "a grid"));
}
