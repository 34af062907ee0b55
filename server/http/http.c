#include "server/http/http.h"

#include "server/http/admission.h"
#include "server/http/jobs.h"
#include "server/http/reply.h"
#include "server/http/resources.h"
#include "server/http/uploads.h"
#include "server/http/versions.h"
#include "server/telemetry/log_lines.h"

enum {
    /* A refused body up to this size is read and dropped, which keeps the connection usable. */
    DISCARDED_BODY_BYTES = SHORT_BODY_BYTES,
    MAX_IDLE_SPINS = 8,
};

/* Called with the target as it was sent, as soon as the request line is there. */
static void *on_request_line(void *closure, const char *target, struct MHD_Connection *http) {
    Service *service = closure;
    Connection *connection =
        MHD_get_connection_info(http, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (!connection || connection->state != STATE_IDLE) {
        return NULL;
    }
    target = target ? target : "";
    connections_enter(&service->connections, connection, STATE_HEAD);
    request_begin(&connection->request, target, &connection->peer, &service->budget,
                  prng_next(&service->request_ids));
    Fault fault;
    if (!headers_check_target(target, &fault)) {
        request_fail(&connection->request, &fault);
        connection->must_linger = true;
        reply_interrupt(service, connection);
        shutdown(connection->fd, SHUT_RDWR);
    }
    return connection;
}

static enum MHD_Result on_head(Service *service, Connection *connection, const char *url,
                               const char *method, const char *version) {
    const Headers headers = headers_read(connection->http, method, version, &connection->peer,
                                         &service->settings.trusted_proxies);
    request_take_headers(&connection->request, method, &headers);
    Fault fault;
    if (admit_request(service, connection, url, &fault)) {
        connections_enter(&service->connections, connection, STATE_BODY);
        return MHD_YES;
    }
    request_fail(&connection->request, &fault);
    connection->must_linger = fault.code == FAULT_BAD_FRAMING || headers.expect ||
                              headers.transfer_encoding ||
                              headers_declared_size(&headers) > DISCARDED_BODY_BYTES;
    if (connection->must_linger) {
        return reply_queue(service, connection); /* Queued this early, it closes the connection. */
    }
    connections_enter(&service->connections, connection, STATE_DISCARDING);
    return MHD_YES;
}

static void consume(Request *request, size_t *size) {
    request->bytes_in += *size;
    *size = 0;
}

static enum MHD_Result on_body_piece(Service *service, Connection *connection, const char *bytes,
                                     size_t *size) {
    Request *request = &connection->request;
    Fault fault;
    const PieceVerdict verdict =
        uploads_take(service, connection, (Span){bytes, bytes + *size}, &fault);
    if (verdict == PIECE_HELD) {
        MHD_suspend_connection(connection->http);
        return MHD_YES;
    }
    consume(request, size);
    if (verdict == PIECE_KEPT) {
        return MHD_YES;
    }
    request_fail(request, &fault);
    buffer_free(&request->body);
    if (request->bytes_in == headers_declared_size(&request->headers)) {
        connections_enter(&service->connections, connection, STATE_DISCARDING);
        return MHD_YES;
    }
    connection->must_linger = true;
    reply_interrupt(service, connection);
    return MHD_NO;
}

static enum MHD_Result on_body_end(Service *service, Connection *connection) {
    Request *request = &connection->request;
    if (request->target.route.operation && !request->is_options) {
        /* The job is submitted when the library calls again, in the next turn. If we suspended the
         * connection now, it would resume with a read, and a client that had closed its sending
         * side would lose its reply. */
        connections_enter(&service->connections, connection, STATE_RECEIVED);
        return MHD_YES;
    }
    const Outcome outcome = request->is_options ? (Outcome){0} : resource_get(service, request);
    request_conclude(request, &outcome);
    return reply_queue(service, connection);
}

static enum MHD_Result on_request(void *closure, struct MHD_Connection *http, const char *url,
                                  const char *method, const char *version, const char *upload,
                                  size_t *upload_size, void **state) {
    Service *service = closure;
    Connection *connection = *state;
    const size_t size = *upload_size;
    service->idle_spins = 0;
    if (!connection) {
        return MHD_NO;
    }
    switch (connection->state) {
    case STATE_HEAD:
        return on_head(service, connection, url, method, version);
    case STATE_BODY:
        return size ? on_body_piece(service, connection, upload, upload_size)
                    : on_body_end(service, connection);
    case STATE_DISCARDING:
        consume(&connection->request, upload_size);
        return size ? MHD_YES : reply_queue(service, connection);
    case STATE_RECEIVED:
        if (!jobs_submit(service, connection)) {
            return reply_queue(service, connection);
        }
        MHD_suspend_connection(http);
        return MHD_YES;
    case STATE_SOLVED:
        return reply_queue(service, connection);
    default:
        return MHD_NO;
    }
}

/* The fault that replaces a request's own outcome if it was broken off, or FAULT_NONE. */
static FaultCode interruption(const Connection *connection, bool client_left) {
    if (connection->state == STATE_ENDED) {
        return connection->was_evicted ? FAULT_EVICTED : FAULT_REQUEST_TIMEOUT;
    }
    if (client_left) {
        return FAULT_CLIENT_GONE;
    }
    /* If we have sent no reply, libmicrohttpd has refused it. */
    return connection->state == STATE_SENDING ? FAULT_NONE : FAULT_BAD_FRAMING;
}

/* It is safe to call when there is no request. */
static void finish_request(Service *service, Connection *connection, bool client_left) {
    Request *request = &connection->request;
    if (!request->began_ns) {
        return;
    }
    const FaultCode code = interruption(connection, client_left);
    if (code) {
        request_fail(request, &(Fault){.code = code});
    }
    connection->must_linger |= code == FAULT_BAD_FRAMING;

    const RequestRecord record = request_record(request);
    metrics_count(&service->metrics, &record);
    if (service->settings.log_requests || record.internal_errors) {
        log_request(service->log, &record);
    }
    request_end(request);
    if (connection->state != STATE_ENDED) {
        connections_enter(&service->connections, connection, STATE_IDLE);
    }
}

static void on_completed(void *closure, struct MHD_Connection *http, void **state,
                         enum MHD_RequestTerminationCode code) {
    (void)http;
    Connection *connection = *state;
    if (connection) {
        /* reply_interrupt ends with an error as the library sees it, but the client was told. */
        const bool was_cut_off =
            connection->state == STATE_SENDING
                ? code != MHD_REQUEST_TERMINATED_COMPLETED_OK && !connection->must_linger
                : connection->hung_up_ns != 0;
        finish_request(closure, connection,
                       was_cut_off || code == MHD_REQUEST_TERMINATED_CLIENT_ABORT ||
                           code == MHD_REQUEST_TERMINATED_READ_ERROR);
    }
}

static void on_connection(void *closure, struct MHD_Connection *http, void **state,
                          enum MHD_ConnectionNotificationCode code) {
    Service *service = closure;
    if (code == MHD_CONNECTION_NOTIFY_STARTED) {
        *state = connections_open(&service->connections, http);
    } else if (*state) {
        finish_request(service, *state, false);
        connections_close(&service->connections, *state);
    }
}

int http_start(Service *service) {
    const unsigned flags = MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME |
                           versions_daemon_flags();
    const unsigned limit = (unsigned)service->settings.max_connections + SURPLUS_CONNECTIONS;
    /* clang-format off */
    service->daemon = MHD_start_daemon(flags, 0, NULL, NULL, on_request, service,
                                       MHD_OPTION_CONNECTION_LIMIT, limit,
                                       MHD_OPTION_SIGPIPE_HANDLED_BY_APP, 1,
                                       MHD_OPTION_URI_LOG_CALLBACK, on_request_line, service,
                                       MHD_OPTION_NOTIFY_COMPLETED, on_completed, service,
                                       MHD_OPTION_NOTIFY_CONNECTION, on_connection, service,
                                       MHD_OPTION_END);
    /* clang-format on */
    return service->daemon
               ? MHD_get_daemon_info(service->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd
               : -1;
}

void http_stop(Service *service) {
    if (service->daemon) {
        MHD_stop_daemon(service->daemon);
    }
}

void http_add_connection(Service *service, int fd, const struct sockaddr *peer, socklen_t size) {
    MHD_add_connection(service->daemon, fd, peer, size);
}

int http_timeout_ms(Service *service) {
    MHD_UNSIGNED_LONG_LONG wanted_ms = 0;
    if (MHD_get_timeout(service->daemon, &wanted_ms) != MHD_YES || wanted_ms > 0) {
        return -1;
    }
    /* If a chunk's size line fills the library's buffer, it asks for turn after turn and does
     * nothing in them, until that request times out. So we wait a little once several turns were
     * idle. */
    return service->idle_spins++ < MAX_IDLE_SPINS ? 0 : 1;
}

void http_sweep(Service *service, uint64_t now) {
    uploads_sweep(service);
    connections_sweep(&service->connections, service->readiness == SERVICE_STOPPING, service->pool,
                      now);
}

void http_run(Service *service) {
    jobs_collect(service);
    MHD_run(service->daemon);
    pool_wake(service->pool);
}
