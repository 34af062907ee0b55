/* The field that names a form which is never guessed: a cost matrix, or a list of pairs. */
#pragma once

#include "api/request/fields.h"
#include "api/request/text/cells/format.h"

/* The request's format, checked. */
bool read_format(Call *call, Format *format);

/* For a JSON grid that has just been refused: if it would read as costs, says so too. */
void ask_for_costs(Call *call, const Field *grid);
