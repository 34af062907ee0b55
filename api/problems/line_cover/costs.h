/* A cost matrix, as the Hungarian method has it: any integers, of which each 0 is a hole. */
#pragma once

#include "api/base/call.h"
#include "api/reply/picture.h"
#include "solvers/line_cover/line_cover.h"

/* Sets the instance's costs, and its grid to 0 for each hole and 1 for any other cost. */
bool read_costs(Call *call, const Field *field, LineCoverInstance *instance);

/* Writes the costs as a table, with the boards drawn through them. The grid must fit a picture. */
void draw_costs(Buffer *out, const LineCoverInstance *instance, const Picture *boards);
