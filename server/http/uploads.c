#include "server/http/uploads.h"

#include "api/base/system.h"
#include "server/http/admission.h"
#include "server/http/reply.h"
#include "solvers/base/common.h"

enum {
    /* The minimum rate: a step of so many bytes in this time. */
    STEP_BYTES = 256 << 10,
    STEP_MS = 250,
    DOUBLING_ENDS = 4 << 20,
    /* No body of a 300 × 300 contest grid is longer, with a cover and spaces. */
    OVERDRAFT_BODY_BYTES = 900 << 10,
    /* By then, what stalled clients held has been taken back. */
    HOPELESS_MS = 2000,
};

static size_t expected_size(const Request *request) {
    const uint64_t declared = headers_declared_size(&request->headers);
    return declared ? declared : 2 * request->body.size;
}

typedef struct {
    size_t all, clients[CLIENT_COUNT];
} Reservations;

static void add_reservation(Reservations *reserved, const Request *request, size_t bytes) {
    reserved->all += bytes;
    reserved->clients[request->client] += bytes;
}

static void count_reservations(Service *service, Reservations *reserved, uint64_t now) {
    *reserved = (Reservations){0};
    const Connection *at = NULL;
    TAILQ_FOREACH (at, &service->connections.timers[TIMER_SOLVE], link) {
        add_reservation(reserved, &at->request,
                        at->request.upload.has_reservation ? at->request.body.size : 0);
    }
    const Timer timers[] = {TIMER_RECEIVE, TIMER_HOLD};
    for (size_t i = 0; i < COUNT_OF(timers); i++) {
        TAILQ_FOREACH (at, &service->connections.timers[timers[i]], link) {
            const Upload *upload = &at->request.upload;
            if (upload->has_reservation &&
                (at->state == STATE_HELD || now - upload->last_step_ns < STEP_MS * NS_PER_MS)) {
                add_reservation(reserved, &at->request, expected_size(&at->request));
            }
        }
    }
}

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

static size_t minus(size_t a, size_t b) {
    return a > b ? a - b : 0;
}

/* Large bodies may have half of the memory, but only what is left beside a job of this kind on each
 * worker and one more reply on its way. As long as one job fits, there are enough to feed them. */
static bool is_within_total(Service *service, const Reservations *reserved,
                            const Request *request) {
    const size_t size = expected_size(request);
    const size_t limit = service->budget.limit_bytes;
    const size_t jobs = service->settings.workers + 1;
    const size_t peak =
        pool_expected_bytes(service->pool, admission_task(service, request, size).kind);
    const size_t to_feed = least(jobs * size, minus(limit, peak));
    const size_t left = minus(limit, jobs * peak);
    return reserved->all == 0 ||
           reserved->all + size <= least(limit / 2, left > to_feed ? left : to_feed);
}

/* What is freed for a job must not go to uploads: to none that is large while the job waits, and to
 * none that could wait once it is stuck. */
static bool must_leave_memory(const Service *service, const Request *request) {
    return request->upload.has_reservation
               ? service->memory_need != MEMORY_ENOUGH
               : service->memory_need == MEMORY_STUCK && !request->account.may_overdraw;
}

static bool is_within_share(const Service *service, const Reservations *reserved,
                            const Request *request) {
    const size_t own = reserved->clients[request->client];
    return own == 0 || own + expected_size(request) <= service->budget.limit_bytes / 8 * 3;
}

static void grant_reservation(Request *request, uint64_t now) {
    request->upload.has_reservation = true;
    request->upload.last_step_ns = now;
}

/* It asks only once it has sent something, and never passes those that are held. */
static bool reserve_if_large(Service *service, Request *request, size_t needed, uint64_t now) {
    const uint64_t declared = headers_declared_size(&request->headers);
    if (request->upload.has_reservation || needed <= SHORT_BODY_BYTES ||
        (declared ? declared : needed) <= LARGE_BODY_BYTES) {
        return true;
    }
    Reservations reserved;
    count_reservations(service, &reserved, now);
    if (TAILQ_EMPTY(&service->connections.timers[TIMER_HOLD]) &&
        is_within_total(service, &reserved, request) &&
        is_within_share(service, &reserved, request)) {
        grant_reservation(request, now);
    }
    return request->upload.has_reservation;
}

/* Room to spare saves copying, but a body is not held for want of it. */
static Halt grow_body(const Service *service, Request *request, size_t needed) {
    const uint64_t declared = headers_declared_size(&request->headers);
    const size_t roomy = needed + (declared && needed < DOUBLING_ENDS ? needed : needed / 8);
    request->account.may_overdraw = (declared ? declared : needed) <= OVERDRAFT_BODY_BYTES;
    if (must_leave_memory(service, request)) {
        return HALT_MEMORY_BUSY;
    }
    size_t spare = (declared >= needed && declared < roomy ? declared : roomy) - needed;
    for (; spare > 0; spare /= 2) {
        if (buffer_resize(&request->body, needed + spare) == HALT_NONE) {
            return HALT_NONE;
        }
    }
    return buffer_resize(&request->body, needed);
}

static PieceVerdict hold(Service *service, Connection *connection, Wait wait, uint64_t now) {
    Upload *upload = &connection->request.upload;
    upload->wait = wait;
    upload->waiting_since_ns = upload->waiting_since_ns ? upload->waiting_since_ns : now;
    connections_enter(&service->connections, connection, STATE_HELD);
    return PIECE_HELD;
}

/* With no job to finish, only other uploads could free any memory, and they may be held too. */
static bool has_waited_too_long(const Service *service, const Upload *upload, uint64_t now) {
    const uint64_t waited_ms =
        upload->waiting_since_ns ? (now - upload->waiting_since_ns) / NS_PER_MS : 0;
    const bool is_hopeless = upload->wait == AWAITS_MEMORY && waited_ms > HOPELESS_MS &&
                             TAILQ_EMPTY(&service->connections.timers[TIMER_SOLVE]);
    return is_hopeless || waited_ms > service->settings.request_timeout_ms ||
           waited_ms > service->settings.solve_timeout_ms;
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
    if (!reserve_if_large(service, request, needed, now)) {
        return hold(service, connection, AWAITS_RESERVATION, now);
    }
    const Halt refusal = needed > body->capacity ? grow_body(service, request, needed) : HALT_NONE;
    if (refusal == HALT_MEMORY_BUSY && !has_waited_too_long(service, &request->upload, now)) {
        request->upload.wanted_bytes = budget_growth(body->capacity, needed);
        return hold(service, connection, AWAITS_MEMORY, now);
    }
    if (refusal != HALT_NONE) {
        explain_halt(refusal, &service->limits, fault);
        return PIECE_REFUSED;
    }
    if (needed / STEP_BYTES > body->size / STEP_BYTES) {
        request->upload.last_step_ns = now;
    }
    request->upload.last_byte_ns = now;
    request->upload.waiting_since_ns = 0;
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

static void resume(Service *service, Connection *connection, uint64_t now) {
    connection->request.upload.last_byte_ns = now;
    connection->request.upload.last_step_ns = now;
    connections_enter(&service->connections, connection, STATE_BODY);
    MHD_resume_connection(connection->http);
}

bool uploads_sweep(Service *service, uint32_t *client) {
    Connection *next = TAILQ_FIRST(&service->connections.timers[TIMER_HOLD]);
    if (!next) {
        return false;
    }
    const uint64_t now = now_ns();
    Reservations reserved;
    count_reservations(service, &reserved, now);
    bool has_room = true;
    bool has_refused = false;
    bool lacks_memory = false;
    size_t granted_bytes = 0;
    for (Connection *at = next; at; at = next) {
        next = TAILQ_NEXT(at, link);
        Request *request = &at->request;
        const size_t wanted = request->upload.wanted_bytes;
        const bool awaits_memory = request->upload.wait == AWAITS_MEMORY;
        const bool is_next =
            !awaits_memory && has_room && is_within_share(service, &reserved, request);
        has_room &= !is_next || is_within_total(service, &reserved, request);
        if (is_next && has_room) {
            grant_reservation(request, now);
            add_reservation(&reserved, request, expected_size(request));
            resume(service, at, now);
        } else if (awaits_memory && !must_leave_memory(service, request) &&
                   granted_bytes + wanted <= account_room(&request->account)) {
            granted_bytes += wanted;
            resume(service, at, now);
        } else if (!has_refused && has_waited_too_long(service, &request->upload, now)) {
            has_refused = true;
            refuse(service, at);
        } else if (awaits_memory && !lacks_memory) {
            lacks_memory = true;
            *client = request->client;
        }
    }
    return lacks_memory;
}

size_t uploads_held_bytes(const Service *service) {
    size_t bytes = 0;
    const Connection *at = NULL;
    TAILQ_FOREACH (at, &service->connections.timers[TIMER_HOLD], link) {
        bytes += at->request.account.used_bytes;
    }
    return bytes;
}

void uploads_shed(Service *service) {
    Connection *largest = TAILQ_FIRST(&service->connections.timers[TIMER_HOLD]);
    for (Connection *at = largest; at; at = TAILQ_NEXT(at, link)) {
        largest = at->request.body.capacity > largest->request.body.capacity ? at : largest;
    }
    if (largest) {
        refuse(service, largest);
    }
}
