#include "api/base/call.h"

#include <assert.h>

enum { MAX_PLACE_DEPTH = 8 };

/* Lists a place and those above it, the outermost first. */
static size_t unchain(const Place *place, const Place *chain[MAX_PLACE_DEPTH]) {
    size_t depth = 0;
    for (const Place *above = place; above; above = above->parent) {
        depth++;
    }
    assert(depth <= MAX_PLACE_DEPTH);
    for (size_t i = depth; i-- > 0; place = place->parent) {
        chain[i] = place;
    }
    return depth;
}

Phrase place_label(const Place *place) {
    const Place *chain[MAX_PLACE_DEPTH];
    Phrase label = {""};
    for (size_t i = 0, depth = unchain(place, chain); i < depth; i++) {
        const char *name = chain[i]->name;
        label = name ? phrase("%s%s%s", label.text, i ? "." : "", excerpt(name, strlen(name)).text)
                     : phrase("%s[%zu]", label.text, chain[i]->index);
    }
    return label;
}

/* RFC 6901. A pointer that is too long to keep is left out, since half of one would mislead. */
static void write_pointer(const Place *place, Fault *fault) {
    const Place *chain[MAX_PLACE_DEPTH];
    char text[2 * sizeof fault->pointer];
    Buffer pointer = {.data = text, .capacity = sizeof text};
    for (size_t i = 0, depth = unchain(place, chain); i < depth; i++) {
        if (chain[i]->outside_json) {
            return;
        }
        buffer_puts(&pointer, "/");
        if (!chain[i]->name) {
            buffer_printf(&pointer, "%zu", chain[i]->index);
        }
        for (const char *at = chain[i]->name; at && *at && pointer.size < sizeof fault->pointer;
             at++) {
            bool escaped = *at == '~' || *at == '/';
            buffer_append(&pointer, escaped ? (*at == '~' ? "~0" : "~1") : at, escaped ? 2 : 1);
        }
    }
    if (pointer.size < sizeof fault->pointer) {
        memcpy(fault->pointer, text, pointer.size);
    }
}

bool call_fail(Call *call, FaultCode code, const Place *place, Phrase detail) {
    fault_set(call->fault, code, detail);
    write_pointer(place, call->fault);
    return false;
}

bool call_fail_in_text(Call *call, FaultCode code, Position position, Phrase detail) {
    fault_set(call->fault, code,
              phrase("line %zu, column %zu: %s", position.line, position.column, detail.text));
    call->fault->position = position;
    return false;
}

bool call_require_proof(Call *call, bool proven) {
    call->reply->internal_errors += !proven;
    return proven ||
           call_fail(call, FAULT_INTERNAL_ERROR, NULL,
                     phrase("the solver's result failed verification, so it is not sent; this is a "
                            "bug in gridsolve"));
}

bool call_admit_cells(Call *call, const Place *place, size_t count, const char *noun) {
    const size_t limit = call->request->limits->max_cells;
    call->reply->cells = count > call->reply->cells ? count : call->reply->cells;
    if (count <= limit) {
        return true;
    }
    const Phrase excess =
        phrase("there are %s, but --max-cells allows %zu", counted(count, noun).text, limit);
    return call_fail(call, FAULT_TOO_MANY_CELLS, place,
                     call->cells_advice ? phrase("%s; %s", excess.text, call->cells_advice)
                                        : excess);
}

void call_explain_halt(Call *call) {
    explain_halt(call->context->halt, call->request->limits, call->fault);
    if (call->context->halt == HALT_MEMORY_LIMIT && call->memory_advice) {
        call->fault->detail = phrase("%s; %s", call->fault->detail.text, call->memory_advice);
    }
}
