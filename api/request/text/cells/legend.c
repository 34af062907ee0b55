#include "api/request/text/cells/legend.h"

#include "api/request/text/cells/cell.h"

bool is_fit_for_mark(Span text) {
    return span_size(text) > 0 && utf8_length(text.at, span_size(text)) == span_size(text) &&
           (unsigned char)*text.at > ' ' && !is_one_of(*text.at, ",;|\"\x7f");
}

static bool matches(Span character, Span cell) {
    return span_size(character) == span_size(cell) && *character.at == *cell.at &&
           (span_size(cell) == 1 || span_equals(character, cell));
}

bool legend_read(Legend *legend, Span cell, uint8_t *bit) {
    if (span_size(cell) == 0) {
        return false;
    }
    *bit = matches(legend->mark, cell);
    if (*bit || matches(legend->other, cell)) {
        return true;
    }
    if (span_size(legend->other) || !is_fit_for_mark(cell) ||
        (!legend->is_stated && is_digit(*cell.at))) {
        return false;
    }
    *(span_size(legend->mark) ? &legend->other : &legend->mark) = cell;
    return true;
}

Phrase legend_rule(const Legend *legend, Span cell) {
    if (!is_fit_for_mark(cell) || span_size(legend->other) == 0) {
        return phrase("a cell must be one visible character that is no separator");
    }
    return phrase("a grid has only two characters, here %s%s and %s",
                  legend->is_stated ? "the mark " : "", quoted(legend->mark).text,
                  quoted(legend->other).text);
}

/* NAME=CHARACTER, as a query has it. */
static Phrase as_parameter(const FieldSpec *field, Span character) {
    Phrase text = phrase("%s=", field->name);
    for (const char *at = character.at; at < character.end; at++) {
        const unsigned char byte = (unsigned char)*at;
        text = isalnum(byte) || is_one_of(*at, "-._~*@") ? phrase("%s%c", text.text, byte)
                                                         : phrase("%s%%%02X", text.text, byte);
    }
    return text;
}

static Phrase as_flag(const FieldSpec *field, Span character) {
    const char *quote_mark = *character.at == '\'' ? "\"" : "'";
    return phrase("--%s=%s%s%s", field->name, quote_mark,
                  excerpt(character.at, span_size(character)).text, quote_mark);
}

Phrase legend_ask_for_mark(const Call *call, const Legend *legend, const FieldSpec *field) {
    const bool is_flag = call->request->from_command_line;
    Phrase (*spell)(const FieldSpec *, Span) = is_flag ? as_flag : as_parameter;
    Phrase seen = quoted(legend->mark);
    Phrase choices = spell(field, legend->mark);
    if (span_size(legend->other)) {
        seen = phrase("%s and %s", seen.text, quoted(legend->other).text);
        choices = phrase("%s or %s", choices.text, spell(field, legend->other).text);
    }
    return phrase("the grid is drawn in %s, so %s must name the character that is %s; add %s%s",
                  seen.text, field->name, field->meaning, choices.text,
                  is_flag ? "" : " to the query, where # is written %23");
}
