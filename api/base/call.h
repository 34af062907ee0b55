/* One operation being carried out: its fields, its reply, and the ways in which it can fail.
 *
 * A function that takes a call and returns false or NULL has either set the call's fault or seen
 * its context halt. */
#pragma once

#include <cjson/cJSON.h>

#include "api/base/matrix.h"
#include "api/base/request.h"
#include "api/base/schema.h"

/* Where a value stands in the request. Places are chained on the stack, and turned into words or a
 * JSON pointer only for an error. */
typedef struct Place Place;
struct Place {
    const Place *parent;
    const char *name; /* NULL for an element of an array. */
    size_t index;
    bool outside_json; /* In the query or a text body, where a pointer would mean nothing. */
};

typedef struct {
    Place place;
    const FieldSpec *spec;
    const cJSON *value;   /* NULL for a grid that is the whole body. */
    const Matrix *matrix; /* Set if the value was decoded without cJSON. */
} Field;

typedef struct {
    Context *context;
    const ApiRequest *request;
    ApiReply *reply;
    const Operation *operation; /* These two are the item's own in a batch. */
    const Problem *problem;
    Fault *fault;
    Buffer *out;
    const char *memory_advice; /* What would help if memory could never suffice; NULL if nothing. */
    const char *cells_advice;  /* What would help against --max-cells; NULL if nothing. */
    Schema schema;
    Field fields[MAX_FIELDS];
    size_t field_count;
    const BulkArray *bulk_arrays;
} Call;

static inline Place place_of_element(const Place *array, size_t index) {
    return (Place){.parent = array, .index = index};
}

/* As in "cover.rows[2]". */
Phrase place_label(const Place *place);

/* These set the call's fault and return false. `place` may be NULL. */
bool call_fail(Call *call, FaultCode code, const Place *place, Phrase detail);

/* For a byte of the body's text: the detail is given its line and column. */
bool call_fail_in_text(Call *call, FaultCode code, Position position, Phrase detail);

/* Takes a verifier's result, and fails with an internal error unless it is true. */
bool call_require_proof(Call *call, bool proven);

/* Whether `count` cells, or holes, are within --max-cells. */
bool call_admit_cells(Call *call, const Place *place, size_t count, const char *noun);

/* Sets the fault for a context that has halted. */
void call_explain_halt(Call *call);

/* Of two wordings of some advice, the one for the way in which the request came. */
static inline const char *call_wording(const Call *call, const char *for_http,
                                       const char *for_command_line) {
    return call->request->from_command_line ? for_command_line : for_http;
}
