/* Keeps a body as it comes. Memory is taken for what has come, never for what was announced.
 *
 * An upload that there is no room for is held: we stop reading it, so TCP makes its client wait. A
 * refusal would only bring it back, to be sent again in vain. Large bodies also wait for a
 * reservation, which leaves memory to solve them in. Only an upload that keeps a minimum rate
 * reserves room for what it has yet to send, so one that stalls or drips keeps nobody out.
 */
#pragma once

#include "api/base/span.h"
#include "server/http/service.h"

typedef enum { PIECE_KEPT, PIECE_HELD, PIECE_REFUSED } PieceVerdict;

/* After PIECE_HELD the connection is in STATE_HELD, and must be suspended with the piece unread.
 * PIECE_REFUSED comes with *fault. */
PieceVerdict uploads_take(Service *service, Connection *connection, Span piece, Fault *fault);

/* Resumes the held uploads that there is room for, and refuses one that has waited too long.
 * Returns whether one still waits for memory, and then sets *client to its client. */
bool uploads_sweep(Service *service, uint32_t *client);

size_t uploads_held_bytes(const Service *service);

/* Refuses the held upload that has most memory, if there is one. */
void uploads_shed(Service *service);
