/* Keeps a body as it comes, and carries out what server/work/memory.h rules about it. Memory is
 * taken for what has come, never for what was announced. */
#pragma once

#include "api/base/span.h"
#include "server/http/service.h"

typedef enum { PIECE_KEPT, PIECE_HELD, PIECE_REFUSED } PieceVerdict;

/* After PIECE_HELD the connection is in STATE_HELD, and must be suspended with the piece unread.
 * PIECE_REFUSED comes with *fault. */
PieceVerdict uploads_take(Service *service, Connection *connection, Span piece, Fault *fault);

/* Ticks the pool, and resumes, refuses and evicts as it rules. Call it every few milliseconds. */
void uploads_sweep(Service *service);
