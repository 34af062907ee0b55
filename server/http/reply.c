#include "server/http/reply.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/socket.h>
#include <time.h>

#include "api/reply/fault.h"
#include "server/access/cors.h"
#include "solvers/base/common.h"

typedef struct {
    const char *type;
    const void *bytes;
    size_t size;
    enum MHD_ResponseMemoryMode ownership;
} Content;

static Content content_of(const Request *request, char room[FAULT_MAX_BYTES]) {
    const Outcome *outcome = &request->outcome;
    if (!outcome->fault.code) {
        return (Content){outcome->type, outcome->bytes, outcome->size, MHD_RESPMEM_PERSISTENT};
    }
    Buffer out = {.data = room, .capacity = FAULT_MAX_BYTES};
    if (accept_prefers_text(&request->headers.accept)) {
        fault_write_line(&outcome->fault, &out);
        return (Content){TYPE_TEXT, room, out.size, MHD_RESPMEM_MUST_COPY};
    }
    fault_write_json(&outcome->fault, &out, NULL);
    buffer_puts(&out, "\n");
    return (Content){"application/problem+json", room, out.size, MHD_RESPMEM_MUST_COPY};
}

/* In milliseconds, printed as integers since %f is several times slower. */
static void add_timing(struct MHD_Response *response, const Job *job) {
#define MS "%" PRIu64 ".%03" PRIu64
    const uint64_t us[] = {job->queue_ns / 1000, job->reply.decode_ns / 1000,
                           job->reply.solve_ns / 1000};
    char text[128];
    snprintf(text, sizeof text, "queue;dur=" MS ", decode;dur=" MS ", solve;dur=" MS, us[0] / 1000,
             us[0] % 1000, us[1] / 1000, us[1] % 1000, us[2] / 1000, us[2] % 1000);
    MHD_add_response_header(response, "Server-Timing", text);
#undef MS
}

/* A learner's code runs in the sandbox, in a worker that inherits its policy. The sandbox has an
 * origin of its own, and so none of the page's storage. It may load nothing, even from here. */
static const char *content_security_policy(const Asset *asset) {
    if (asset && strcmp(asset->name, "web/sandbox/frame.html") == 0) {
        return "sandbox allow-scripts; default-src 'none'; script-src 'unsafe-inline' blob:; "
               "base-uri 'none'; frame-ancestors 'self'";
    }
    return "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
           "object-src 'none'";
}

static void add_advice(struct MHD_Response *response, const Request *request) {
    const unsigned status = request_status(request);
    if (status == MHD_HTTP_METHOD_NOT_ALLOWED || request->is_options) {
        MHD_add_response_header(response, "Allow", route_methods(&request->target.route));
    } else if (status == MHD_HTTP_UNAUTHORIZED) {
        MHD_add_response_header(response, "WWW-Authenticate", "Bearer");
    } else if (status == MHD_HTTP_SERVICE_UNAVAILABLE || status == MHD_HTTP_TOO_MANY_REQUESTS) {
        const unsigned wait_s = max_u32(request->outcome.fault.retry_after_s, 1);
        MHD_add_response_header(response, "Retry-After", phrase("%u", wait_s).text);
    } else if (status == MHD_HTTP_PERMANENT_REDIRECT) {
        MHD_add_response_header(response, "Location", request->target.location);
    } else if (request->target.index == ROUTE_PAGE) {
        MHD_add_response_header(response, "Cache-Control", "no-cache");
        MHD_add_response_header(response, "Content-Security-Policy",
                                content_security_policy(request->target.asset));
    }
}

static void add_cors(struct MHD_Response *response, const char *origin, bool is_preflight) {
    if (!origin) {
        return;
    }
    MHD_add_response_header(response, "Access-Control-Allow-Origin", origin);
    if (is_preflight) {
        MHD_add_response_header(response, "Access-Control-Allow-Methods", "GET, HEAD, POST");
        MHD_add_response_header(
            response, "Access-Control-Allow-Headers",
            "Accept, Authorization, Content-Type, X-Request-Id, traceparent, tracestate");
        MHD_add_response_header(response, "Access-Control-Max-Age", "7200");
    } else {
        MHD_add_response_header(
            response, "Access-Control-Expose-Headers",
            "Allow, Retry-After, Server-Timing, WWW-Authenticate, X-Request-Id");
        MHD_add_response_header(response, "Timing-Allow-Origin", origin);
    }
}

static void add_vary(struct MHD_Response *response, bool by_accept, bool by_origin) {
    if (by_accept || by_origin) {
        const char *names = !by_origin ? "Accept" : !by_accept ? "Origin" : "Accept, Origin";
        MHD_add_response_header(response, "Vary", names);
    }
}

static struct MHD_Response *build(Service *service, Connection *connection,
                                  const Content *content) {
    Request *request = &connection->request;
    const bool had_job = connection->state == STATE_SOLVED;
    const char *origins = service->settings.cors_origins;
    request->bytes_out = content->size;
    connections_enter(&service->connections, connection, STATE_SENDING);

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
    if (service->readiness != SERVICE_READY || connection->is_surplus || connection->must_linger) {
        MHD_add_response_header(response, "Connection", "close");
    }
    add_advice(response, request);
    add_vary(response, had_job || request->outcome.fault.code, cors_varies_by_origin(origins));
    add_cors(response, cors_allowed_origin(origins, request->headers.origin), request->is_options);
    return response;
}

enum MHD_Result reply_queue(Service *service, Connection *connection) {
    char room[FAULT_MAX_BYTES];
    const Content content = content_of(&connection->request, room);
    struct MHD_Response *response = build(service, connection, &content);
    if (!response) {
        return MHD_NO;
    }
    const enum MHD_Result result =
        MHD_queue_response(connection->http, request_status(&connection->request), response);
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

void reply_interrupt(Service *service, Connection *connection) {
    char room[FAULT_MAX_BYTES];
    const Content content = content_of(&connection->request, room);
    struct MHD_Response *response = build(service, connection, &content);
    if (!response) {
        return;
    }
    const unsigned status = request_status(&connection->request);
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
