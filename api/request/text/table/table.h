/* A grid with a row on each line: CSV and its kin, or a contest's input. */
#pragma once

#include "api/request/text/cells/reader.h"

bool table_read(Reader *reader, Span text);
