#include "server/http/uploads.h"

#include "api/base/system.h"
#include "server/http/admission.h"
#include "server/http/reply.h"
#include "solvers/base/common.h"

/* A body's block doubles up to this size, and then grows by an eighth at a time. */
enum { DOUBLING_ENDS = 4 << 20 };

/* Making a ledger takes time, so an admitted upload does not ask again for so long. */
enum { ADMITTED_MS = 10 };

static uint64_t age_of(const Request *request, uint64_t now) {
    return now - request->began_ns - request->upload.paused_ns;
}

static Holder holder_of(const Service *service, Connection *connection, Stage stage, uint64_t now) {
    Request *request = &connection->request;
    const Upload *upload = &request->upload;
    const uint64_t state_ns = now - connection->since_ns;
    Holder holder = {.owner = connection,
                     .stage = stage,
                     .client = request->client,
                     .bytes = budget_charge(request->body.capacity),
                     .final_bytes = budget_charge(upload->expected_size),
                     .kind = upload->kind,
                     .age_ns = age_of(request, now),
                     .moving_ns = (stage == STAGE_HELD ? 0 : state_ns) +
                                  (stage == STAGE_REPLYING ? 0 : upload->moving_ns),
                     .task = stage == STAGE_JOB ? &request->job.task : NULL};
    if (stage == STAGE_REPLYING && request->account.budget == &service->budget) {
        holder.bytes = request->account.used_bytes;
    }
    return holder;
}

static Ledger make_ledger(Service *service, uint64_t now) {
    static const struct {
        Timer timer;
        Stage stage;
    } LISTS[] = {{TIMER_RECEIVE, STAGE_UPLOADING},
                 {TIMER_SOLVE, STAGE_JOB},
                 {TIMER_SEND, STAGE_REPLYING},
                 {TIMER_HOLD, STAGE_HELD}};
    Ledger ledger = {service->holders, service->holders, .used_bytes = service->budget.used_bytes};
    for (size_t i = 0; i < COUNT_OF(LISTS); i++) {
        Connection *at = NULL;
        TAILQ_FOREACH (at, &service->connections.timers[LISTS[i].timer], link) {
            *ledger.end++ = holder_of(service, at, LISTS[i].stage, now);
        }
    }
    return ledger;
}

static bool may_grow(Service *service, Connection *connection, uint64_t now) {
    Upload *upload = &connection->request.upload;
    if (upload->expected_size <= SHORT_BODY_BYTES ||
        now < upload->admitted_ns + ADMITTED_MS * NS_PER_MS) {
        return true;
    }
    const Ledger ledger = make_ledger(service, now);
    Holder *own = ledger.holders;
    while (own->owner != connection) {
        own++;
    }
    own->stage = STAGE_HELD;
    upload->admitted_ns = now;
    return pool_admits_upload(service->pool, &ledger, own);
}

/* Room to spare saves copying, but a body is not held for want of it. */
static Halt grow_body(Service *service, Connection *connection, size_t needed, uint64_t now) {
    Request *request = &connection->request;
    const uint64_t declared = headers_declared_size(&request->headers);
    request->upload.expected_size = declared ? declared : needed;
    request->upload.kind = admission_task(service, request, request->upload.expected_size).kind;
    request->account.may_overdraw = memory_may_overdraw(request->upload.expected_size);
    if (!may_grow(service, connection, now)) {
        return HALT_MEMORY_BUSY;
    }
    size_t roomy = needed + (declared && needed < DOUBLING_ENDS ? needed : needed / 8);
    roomy = declared >= needed && declared < roomy ? declared : roomy;
    return buffer_resize(&request->body, roomy) ? buffer_resize(&request->body, needed) : HALT_NONE;
}

static bool is_too_old_to_hold(const Service *service, const Request *request, uint64_t now) {
    return age_of(request, now) > service->settings.request_timeout_ms * NS_PER_MS;
}

PieceVerdict uploads_take(Service *service, Connection *connection, Span piece, Fault *fault) {
    Request *request = &connection->request;
    if (!admit_size(service, request, request->bytes_in + span_size(piece), fault)) {
        return PIECE_REFUSED;
    }
    if (request->is_options || !request->target.route.operation) {
        return PIECE_KEPT;
    }
    const uint64_t now = now_ns();
    Buffer *body = &request->body;
    const size_t needed = body->size + span_size(piece);
    const Halt refusal =
        needed > body->capacity ? grow_body(service, connection, needed, now) : HALT_NONE;
    if (refusal == HALT_MEMORY_BUSY && !is_too_old_to_hold(service, request, now)) {
        request->upload.moving_ns += now - connection->since_ns;
        connections_enter(&service->connections, connection, STATE_HELD);
        return PIECE_HELD;
    }
    if (refusal != HALT_NONE) {
        explain_halt(refusal, &service->limits, fault);
        return PIECE_REFUSED;
    }
    request->upload.last_byte_ns = now;
    buffer_append(body, piece.at, span_size(piece));
    return PIECE_KEPT;
}

static void refuse(Service *service, Connection *connection) {
    Fault fault;
    explain_halt(HALT_MEMORY_BUSY, &service->limits, &fault);
    request_fail(&connection->request, &fault);
    buffer_free(&connection->request.body);
    connection->must_linger = true;
    reply_interrupt(service, connection);
    MHD_resume_connection(connection->http);
}

static void resume(Service *service, Connection *connection) {
    connection->request.upload.admitted_ns = now_ns();
    connections_enter(&service->connections, connection, STATE_BODY);
    MHD_resume_connection(connection->http);
}

void uploads_sweep(Service *service) {
    const uint64_t now = now_ns();
    const bool is_short = service->connections.counts[STATE_HELD] > 0 || service->has_starved_job;
    Ledger ledger = is_short ? make_ledger(service, now) : (Ledger){0};
    for (Holder *at = ledger.holders; at != ledger.end; at++) {
        at->is_stalled = at->bytes > 0 && connection_is_stalled(at->owner, now);
    }
    service->has_starved_job = pool_tick(service->pool, &ledger);
    for (const Holder *at = ledger.holders; at != ledger.end; at++) {
        Connection *connection = at->owner;
        if (at->ruling == RULING_RESUME) {
            resume(service, connection);
        } else if (at->ruling == RULING_EVICT) {
            connections_evict(&service->connections, connection);
        } else if (at->ruling == RULING_REFUSE ||
                   (at->stage == STAGE_HELD &&
                    is_too_old_to_hold(service, &connection->request, now))) {
            refuse(service, connection);
        }
    }
}
