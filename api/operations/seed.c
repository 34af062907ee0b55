#include "api/operations/seed.h"

#include <inttypes.h>

#include "api/base/system.h"
#include "api/request/fields.h"
#include "solvers/base/common.h"

enum { MAX_SEED_BYTES = 256 };

bool read_seed(Call *call, Phrase *seed) {
    const Field *field = field_find(call, "seed");
    if (!field) {
        *seed = phrase("%" PRIu64, random_u64() & INTEGER_MAX);
        return true;
    }
    if (cJSON_IsNumber(field->value)) {
        *seed = phrase("%" PRId64, (int64_t)field->value->valuedouble);
        return true;
    }
    const char *text = cJSON_GetStringValue(field->value);
    *seed = phrase("%.*s", MAX_SEED_BYTES, text ? text : "");
    return (text && strcmp(seed->text, text) == 0) ||
           refuse_value(call, field->value, &field->place,
                        "it must be an integer within ±(2^53 - 1), or up to 256 bytes of printable "
                        "text");
}
