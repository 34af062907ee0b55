#include "server/reply.h"

#include <sys/socket.h>
#include <time.h>

#include "server/cors.h"
#include "server/resources.h"

static Content fault_content(Request *request, char room[FAULT_MAX_BYTES]) {
    Buffer out = {.data = room, .capacity = FAULT_MAX_BYTES};
    const bool as_text = request->job.request.wants_text;
    if (as_text) {
        fault_write_line(request_fault(request), &out);
    } else {
        fault_write_json(request_fault(request), &out, NULL);
        buffer_puts(&out, "\n");
    }
    return (Content){.type = as_text ? TYPE_TEXT : "application/problem+json",
                     .bytes = room,
                     .size = out.size,
                     .ownership = MHD_RESPMEM_MUST_COPY};
}

/* A job's result stays the request's, and so within the budget, until it has been sent. */
static Content choose_content(Server *server, Request *request, char room[FAULT_MAX_BYTES]) {
    const ApiReply *result = &request->job.reply;
    Content content = {.ownership = MHD_RESPMEM_PERSISTENT};
    if (request->stage == STAGE_JOB) {
        content.type = result->is_text ? TYPE_TEXT : TYPE_JSON;
        content.bytes = result->body.data;
        content.size = result->body.size;
    } else if (!result->fault.code && !request->is_options) {
        content = resource_get(server, request);
    }
    return result->fault.code ? fault_content(request, room) : content;
}

static char *print_metric(char *at, const char *name, uint64_t ns) {
    char digits[24];
    size_t count = 0;
    for (uint64_t us = ns / 1000; us > 0 || count < 4; us /= 10) {
        digits[count++] = (char)('0' + us % 10);
    }
    at = stpcpy(at, name);
    while (count > 0) {
        if (count == 3) {
            *at++ = '.';
        }
        *at++ = digits[--count];
    }
    return at;
}

/* In milliseconds. printf would take a tenth of a small request's time over these three. */
static void add_timing(struct MHD_Response *response, const Job *job) {
    char text[128];
    char *at = print_metric(text, "queue;dur=", job->queue_ns);
    at = print_metric(at, ", decode;dur=", job->reply.decode_ns);
    *print_metric(at, ", solve;dur=", job->reply.solve_ns) = '\0';
    MHD_add_response_header(response, "Server-Timing", text);
}

static void add_advice(struct MHD_Response *response, const Request *request) {
    if (request->status == MHD_HTTP_METHOD_NOT_ALLOWED || request->is_options) {
        MHD_add_response_header(response, "Allow", route_methods(request->target.route));
    } else if (request->status == MHD_HTTP_UNAUTHORIZED) {
        MHD_add_response_header(response, "WWW-Authenticate", "Bearer");
    } else if (request->status == MHD_HTTP_SERVICE_UNAVAILABLE) {
        MHD_add_response_header(response, "Retry-After", "1");
    } else if (request->status == MHD_HTTP_TOO_MANY_REQUESTS) {
        MHD_add_response_header(response, "Retry-After", phrase("%u", request->retry_after_s).text);
    } else if (request->target.route == ROUTE_PAGE) {
        MHD_add_response_header(response, "Cache-Control", "no-cache");
        MHD_add_response_header(response, "Content-Security-Policy",
                                "default-src 'self'; base-uri 'none'; form-action 'none'; "
                                "frame-ancestors 'none'; object-src 'none'");
    }
}

static void add_vary(struct MHD_Response *response, bool by_accept, bool by_origin) {
    if (by_accept || by_origin) {
        const char *names = !by_origin ? "Accept" : !by_accept ? "Origin" : "Accept, Origin";
        MHD_add_response_header(response, "Vary", names);
    }
}

static void note_outcome(Request *request, const Content *content) {
    const FaultCode code = request_fault(request)->code;
    request->status = !code && request->is_options ? MHD_HTTP_NO_CONTENT : fault_status(code);
    request->reply_bytes = content->size;
    if (request->job.turned_away) {
        request->cause = CAUSE_QUEUE_FULL;
    } else if (!request->cause || !code) {
        request->cause = (Cause)code;
    }
}

static struct MHD_Response *build(Server *server, Connection *connection, const Content *content) {
    Request *request = &connection->request;
    const bool had_job = request->stage == STAGE_JOB;
    note_outcome(request, content);
    request->stage = STAGE_REPLIED;
    connections_enter(&server->connections, connection, PHASE_SENDING);

    struct MHD_Response *response =
        MHD_create_response_from_buffer(content->size, (void *)content->bytes, content->ownership);
    if (!response) {
        return NULL;
    }
    if (content->type) {
        MHD_add_response_header(response, "Content-Type", content->type);
    }
    /* No browser takes JSON for anything else. */
    if (content->type != TYPE_JSON) {
        MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    }
    MHD_add_response_header(response, "X-Request-Id", request->id);
    if (had_job) {
        add_timing(response, &request->job);
    }
    if (server->state != STATE_SERVING || connection->is_surplus || connection->must_linger) {
        MHD_add_response_header(response, "Connection", "close");
    }
    add_advice(response, request);
    add_vary(response, had_job || request_fault(request)->code,
             cors_varies_by_origin(server->settings.cors_origins));
    cors_add_headers(response, server->settings.cors_origins, request->headers.origin,
                     request->is_options);
    return response;
}

enum MHD_Result reply_queue(Server *server, Connection *connection) {
    char room[FAULT_MAX_BYTES];
    Content content = choose_content(server, &connection->request, room);
    struct MHD_Response *response = build(server, connection, &content);
    if (!response) {
        return MHD_NO;
    }
    enum MHD_Result result =
        MHD_queue_response(connection->http, connection->request.status, response);
    MHD_destroy_response(response);
    return result;
}

static enum MHD_Result print_header(void *out, enum MHD_ValueKind kind, const char *name,
                                    const char *value) {
    (void)kind;
    buffer_printf(out, "%s: %s\r\n", name, value);
    return MHD_YES;
}

static void print_date(Buffer *out) {
    const time_t now = time(NULL);
    char line[64];
    struct tm parts;
    strftime(line, sizeof line, "Date: %a, %d %b %Y %T GMT\r\n", gmtime_r(&now, &parts));
    buffer_puts(out, line);
}

void reply_interrupt(Server *server, Connection *connection) {
    char room[FAULT_MAX_BYTES];
    Content content = fault_content(&connection->request, room);
    struct MHD_Response *response = build(server, connection, &content);
    if (!response) {
        return;
    }
    const unsigned status = connection->request.status;
    char text[2 * FAULT_MAX_BYTES];
    Buffer out = {.data = text, .capacity = sizeof text};
    buffer_printf(&out, "HTTP/1.1 %u %s\r\n", status, MHD_get_reason_phrase_for(status));
    print_date(&out);
    MHD_get_response_headers(response, print_header, &out);
    buffer_printf(&out, "Content-Length: %zu\r\n\r\n", content.size);
    buffer_append(&out, content.bytes, content.size);
    MHD_destroy_response(response);
    send(connection->fd, out.data, out.size, MSG_DONTWAIT | MSG_NOSIGNAL);
}
