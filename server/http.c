#include "server/http.h"

#include <ctype.h>

#include "server/admission.h"
#include "server/record.h"
#include "server/reply.h"
#include "server/versions.h"

enum {
    /* A refused body up to this size is read and dropped, which keeps the connection usable. */
    DROPPED_BODY_BYTES = 64 << 10,
    STATUS_CLIENT_GONE = 499,
};

static Connection *connection_of(struct MHD_Connection *http) {
    return MHD_get_connection_info(http, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

static void copy_printable(char *to, size_t room, const char *text, size_t size) {
    size = size < room ? size : room - 1;
    memcpy(to, text, size);
    to[size] = '\0';
    make_printable(to, size);
}

static void make_id(Server *server, Request *request) {
    uint64_t bits = prng_next(&server->request_ids);
    for (size_t i = 0; i < 16; i++, bits >>= 4) {
        request->id[i] = "0123456789abcdef"[bits & 15];
    }
}

static void adopt_id(Request *request) {
    const char *id = request->headers.request_id;
    size_t size = 0;
    while (id && (isalnum((unsigned char)id[size]) || (id[size] && strchr("-_.:=+/@", id[size])))) {
        size++;
    }
    if (size > 0 && size < sizeof request->id && !id[size]) {
        memcpy(request->id, id, size + 1);
    }
}

/* It is safe to call for a request that never began, or that has been finished. */
static void finish_request(Server *server, Connection *connection, bool client_left) {
    Request *request = &connection->request;
    if (request->stage == STAGE_NONE) {
        return;
    }
    if (connection->timed_out) {
        request->status = MHD_HTTP_REQUEST_TIMEOUT;
        request->cause = CAUSE_REQUEST_TIMEOUT;
    } else if (client_left || request->cause == CAUSE_CLIENT_GONE) {
        request->status = STATUS_CLIENT_GONE;
        request->cause = CAUSE_CLIENT_GONE;
    } else if (request->stage != STAGE_REPLIED) { /* libmicrohttpd has refused it. */
        request->status = MHD_HTTP_BAD_REQUEST;
        request->cause = (Cause)FAULT_BAD_FRAMING;
        connection->must_linger = true;
    }
    record_request(server, request);
    admission_free_body(server, request);
    buffer_free(&request->job.reply.body);
    request->stage = STAGE_NONE;
    connections_enter(&server->connections, connection, PHASE_IDLE);
}

static void note_target(Request *request, const char *target) {
    const char *query = strchrnul(target, '?');
    copy_printable(request->path, sizeof request->path, target, (size_t)(query - target));
    for (const char *at = strchr(target, '%'); at; at = strchr(at + 1, '%')) {
        const bool is_nul = strncmp(at, "%00", 3) == 0;
        request->query_has_nul |= at > query && is_nul;
        request->path_is_disguised |= at < query && (is_nul || strncasecmp(at, "%2F", 3) == 0);
    }
}

/* Called with the target as it was sent, as soon as the request line is there. */
static void *on_request_line(void *closure, const char *target, struct MHD_Connection *http) {
    Server *server = closure;
    Connection *connection = connection_of(http);
    if (!connection) {
        return NULL;
    }
    connections_enter(&server->connections, connection, PHASE_RECEIVING);
    Request *request = &connection->request;
    *request = (Request){.stage = STAGE_HEADERS,
                         .began_ns = connection->since_ns,
                         .headers.client = connection->peer,
                         .target.route = ROUTE_OTHER,
                         .account = budget_account(&server->budget),
                         .body.context = &request->context};
    request->context = context_make(&request->account.allocator);
    make_id(server, request);

    target = target ? target : "";
    note_target(request, target);
    if (!headers_check_target(target, request_fault(request))) {
        connection->must_linger = true;
        reply_interrupt(server, connection);
        shutdown(connection->fd, SHUT_RDWR);
    }
    return connection;
}

static enum MHD_Result on_headers(Server *server, Connection *connection, const char *url,
                                  const char *method, const char *version) {
    Request *request = &connection->request;
    request->stage = STAGE_BODY;
    request->headers = headers_read(connection->http, method, version, &connection->peer,
                                    &server->settings.trusted_proxies);
    request->job.request.wants_text = accept_prefers_text(&request->headers.accept);
    copy_printable(request->method, sizeof request->method, method, strlen(method));
    adopt_id(request);
    if (admit_request(server, connection, url)) {
        return MHD_YES;
    }
    /* A reply that is queued now closes the connection. */
    const Headers *headers = &request->headers;
    connection->must_linger = request_fault(request)->code == FAULT_BAD_FRAMING ||
                              headers->expect || headers->transfer_encoding ||
                              headers_declared_size(headers) > DROPPED_BODY_BYTES;
    return connection->must_linger ? reply_queue(server, connection) : MHD_YES;
}

static enum MHD_Result on_body(Server *server, Connection *connection, const char *bytes,
                               size_t size) {
    Request *request = &connection->request;
    if (admit_body(server, request, bytes, size)) {
        return MHD_YES;
    }
    admission_free_body(server, request);
    if (request->received_bytes == headers_declared_size(&request->headers)) {
        return MHD_YES;
    }
    connection->must_linger = true;
    reply_interrupt(server, connection);
    return MHD_NO;
}

static enum MHD_Result add_parameter(void *closure, enum MHD_ValueKind kind, const char *name,
                                     const char *value) {
    (void)kind;
    Request *request = closure;
    size_t *count = &request->job.request.query_count;
    if (*name || value) {
        request->query[(*count)++] = (ApiParameter){.name = name, .value = value ? value : ""};
    }
    return *count < MAX_PARAMETERS ? MHD_YES : MHD_NO;
}

static bool submit(Server *server, Connection *connection) {
    Request *request = &connection->request;
    if (request->body.size < request->body.capacity) {
        /* A chunked body has room to spare, which its job may need. */
        buffer_resize(&request->body, request->body.size);
    }
    ApiRequest *asked = &request->job.request;
    asked->operation = (Operation)request->target.route;
    asked->problem = request->target.problem;
    asked->limits = &server->limits;
    asked->permitted = admission_permits(server, request);
    asked->body = request->body.data;
    asked->body_size = request->body.size;
    asked->query = request->query;
    asked->content_type = request->headers.content_type;
    MHD_get_connection_values(connection->http, MHD_GET_ARGUMENT_KIND, add_parameter, request);

    connections_enter(&server->connections, connection, PHASE_SOLVING);
    request->stage = STAGE_JOB;
    request->job.context = &request->context;
    request->job.submitted_ns = connection->since_ns;
    return pool_submit(server->pool, &request->job);
}

static enum MHD_Result on_request(void *closure, struct MHD_Connection *http, const char *url,
                                  const char *method, const char *version, const char *upload,
                                  size_t *upload_size, void **state) {
    Server *server = closure;
    Connection *connection = *state;
    server->barren_turns = 0;
    if (!connection || connection->timed_out || connection->request.stage == STAGE_REPLIED) {
        return MHD_NO;
    }
    Request *request = &connection->request;
    if (request->stage == STAGE_HEADERS) {
        return on_headers(server, connection, url, method, version);
    }
    if (*upload_size > 0) {
        const size_t size = *upload_size;
        *upload_size = 0;
        return on_body(server, connection, upload, size);
    }
    if (request->stage == STAGE_BODY && !request_fault(request)->code && !request->is_options &&
        route_is_operation(request->target.route)) {
        /* The library calls again in the next turn. Suspended now, the connection would resume with
         * a read, and an end of input found there would close it without the reply. */
        request->stage = STAGE_COMPLETE;
        return MHD_YES;
    }
    if (request->stage == STAGE_COMPLETE && submit(server, connection)) {
        MHD_suspend_connection(http);
        return MHD_YES;
    }
    admission_free_body(server, request);
    return reply_queue(server, connection);
}

static void on_completed(void *closure, struct MHD_Connection *http, void **state,
                         enum MHD_RequestTerminationCode code) {
    (void)http;
    Connection *connection = *state;
    if (connection) {
        /* reply_interrupt ends with an error as the library sees it, but the client was told. */
        const bool was_cut_off = code != MHD_REQUEST_TERMINATED_COMPLETED_OK &&
                                 connection->request.stage == STAGE_REPLIED &&
                                 !connection->must_linger;
        finish_request(closure, connection,
                       was_cut_off || code == MHD_REQUEST_TERMINATED_CLIENT_ABORT ||
                           code == MHD_REQUEST_TERMINATED_READ_ERROR ||
                           (connection->hung_up_ns && connection->request.stage != STAGE_REPLIED));
    }
}

static void on_connection(void *closure, struct MHD_Connection *http, void **state,
                          enum MHD_ConnectionNotificationCode code) {
    Server *server = closure;
    if (code == MHD_CONNECTION_NOTIFY_STARTED) {
        *state = connections_open(&server->connections, http);
    } else if (*state) {
        finish_request(server, *state, false);
        connections_close(&server->connections, *state);
    }
}

struct MHD_Daemon *http_start(Server *server) {
    const unsigned flags = MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME |
                           versions_daemon_flags();
    const unsigned limit = (unsigned)server->settings.max_connections + SURPLUS_CONNECTIONS;
    /* clang-format off */
    return MHD_start_daemon(flags, 0, NULL, NULL, on_request, server,
                            MHD_OPTION_CONNECTION_LIMIT, limit,
                            MHD_OPTION_SIGPIPE_HANDLED_BY_APP, 1,
                            MHD_OPTION_URI_LOG_CALLBACK, on_request_line, server,
                            MHD_OPTION_NOTIFY_COMPLETED, on_completed, server,
                            MHD_OPTION_NOTIFY_CONNECTION, on_connection, server,
                            MHD_OPTION_END);
    /* clang-format on */
}

static void resume(Server *server, Connection *connection) {
    Request *request = &connection->request;
    /* A client that closed only its own side is still there to read this. */
    if (request->cause == CAUSE_CLIENT_GONE &&
        request_fault(request)->code == FAULT_DEADLINE_EXCEEDED) {
        fault_set(request_fault(request), FAULT_BAD_FRAMING,
                  phrase("the client closed its side of the connection, so the work was stopped; "
                         "keep it open until the reply has come"));
    }
    admission_settle(server, request);
    connections_enter(&server->connections, connection, PHASE_SENDING);
    MHD_resume_connection(connection->http);
}

void http_resume_finished(Server *server) {
    JobList finished;
    pool_collect(server->pool, &finished);
    for (Job *job = TAILQ_FIRST(&finished); job; job = TAILQ_NEXT(job, link)) {
        resume(server, (Connection *)((char *)job - offsetof(Connection, request.job)));
    }
}

void http_cancel(Server *server, Connection *connection) {
    Job *job = &connection->request.job;
    job->stop = true;
    if (pool_withdraw(server->pool, job)) {
        api_explain_halt(HALT_STOPPED, &server->limits, &job->reply.fault);
        resume(server, connection);
    }
}
