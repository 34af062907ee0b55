/* Fills the matrix a row at a time, whichever form the rows were found in, and says what is wrong
 * with a cell or a row. */
#pragma once

#include "api/request/text/cells/cell.h"
#include "api/request/text/cells/legend.h"
#include "api/request/text/cells/source.h"

/* What might mend a text. The request can ask for either through `header`. */
enum { SKIP_LINE = 1, KEEP_LINE = 2 };
typedef unsigned Fixes;

typedef struct {
    FaultCode code;
    const char *at;
    Phrase detail;
    Fixes fixes;
    Span line;               /* The line that the fixes would skip or keep. */
    const char *last_resort; /* Advice that follows any about `header`, or NULL. */
} Refusal;

enum { MAX_LONG_GAPS = 16 };

/* One reading of a text. A function that takes it and returns false has either set its refusal or
 * seen the context halt. */
typedef struct {
    Call *call;
    Context *context;
    const TextSource *source;
    CellKind kind;
    Header header;
    bool is_drawn;      /* The cells are characters, and no numbers. */
    Legend legend;      /* Those characters; otherwise 0 and 1, for rows such as 0110. */
    bool keeps_nothing; /* The reading is only a trial. */
    uint64_t bits_seen; /* In such a trial, the bitwise OR of all the numbers. */
    TextGrid grid;
    size_t count;    /* Of cells read. */
    size_t capacity; /* Cells past it are checked and counted, but not kept. */
    Span first_row;
    size_t edge_width; /* The cells on each line of an edge list, with any weight and time. */
    Refusal refusal;
    Span long_gaps[MAX_LONG_GAPS]; /* Those that skip_gap has crossed, so that it need not again. */
    size_t long_gap_count;
} Reader;

/* Allocates the matrix, for as many cells as the text can hold and the request may have. */
bool reader_reserve(Reader *reader, Span text);

/* Adds a row of separated cells. */
bool reader_add_row(Reader *reader, Cells row);

/* After the first row, takes as many whole lines of plain cells off `text` as it can. In a narrow
 * grid, searching for the end of each line would cost more than reading its cells. */
void reader_add_plain_lines(Reader *reader, Span *text, char separator, char line_end);

/* Adds a row of 0s and 1s, or of characters, run together. */
bool reader_add_run(Reader *reader, Span run);

/* Whether a cell is such a row, perhaps with a typing error in it, rather than one value. */
bool reader_is_run(const Reader *reader, Span cell);

/* Adds a field beside the grid. */
bool reader_add_scalar(Reader *reader, Span name, Span value);

/* Refuses the text for what stands at `at`. Returns false. */
bool reader_fail(Reader *reader, FaultCode code, const char *at, Phrase detail);

/* Adds to the refusal that skipping or keeping a line might mend it. Returns false. */
bool reader_suggest(Reader *reader, Fixes fixes, Span line);

/* Refuses a row that should be a pair, and is not. */
bool refuse_no_pair(Reader *reader, const char *at);

/* Refuses a first line that may be a row, or may be `what`. */
bool reader_refuse_doubt(Reader *reader, Span line, const char *what);
