#include "api/request/text/cells/format.h"

const char *const FORMAT_NAMES[] = {[FORMAT_COSTS] = "costs", [FORMAT_PAIRS] = "pairs", NULL};

void advise_format(const Call *call, Format format, Phrase *detail) {
    *detail = phrase("%s; if %s, add %s%s=%s", detail->text,
                     format == FORMAT_COSTS ? "these are costs, and each 0 is a hole"
                                            : "each line is the row and column of a hole",
                     call_wording(call, "", "--"),
                     spec_find_kind(call->schema.fields, FIELD_FORMAT)->name, FORMAT_NAMES[format]);
}
