#include "server/admission.h"

#include <inttypes.h>
#include <math.h>

static double now_s(void) {
    return (double)now_ns() / 1e9;
}

static ClientId client_of(const Request *request) {
    return limiter_client(request->key, &request->headers.client);
}

unsigned admission_permits(const Server *server, const Request *request) {
    return request->key || server->keys.count == 0 ? ALL_OPERATIONS | PERMIT_METRICS
                                                   : server->settings.public_permits;
}

void admission_settle(Server *server, const Request *request) {
    if (server->limiter && request->job.reply.items > 1 && !request->job.turned_away) {
        limiter_overdraw(server->limiter, client_of(request), request->job.reply.items - 1,
                         now_s());
    }
}

/* A proxy may send the whole URL. One with an encoded slash or NUL would be routed as something
 * else than a proxy's rules saw, so it is looked up as it was sent, and not found. */
static const char *path_of(const Request *request, const char *url) {
    if (request->path_is_disguised) {
        return request->path;
    }
    if (url[0] == '/' || !strstr(url, "://")) {
        return url;
    }
    const char *path = strchr(strstr(url, "://") + 3, '/');
    return path ? path : "/";
}

static bool admit_connection(const Server *server, Connection *connection) {
    const Connections *all = &server->connections;
    Request *request = &connection->request;
    connection->is_surplus &= all->count - all->ended_count > server->settings.max_connections;
    if (!connection->is_surplus || ROUTES[request->target.route].is_probe) {
        return true;
    }
    request->cause = CAUSE_TOO_MANY_CONNECTIONS;
    return fault_set(request_fault(request), FAULT_OVERLOADED,
                     phrase("all %" PRIu64 " connections of --max-connections are in use; try "
                            "again shortly",
                            server->settings.max_connections));
}

static bool admit_rate(Server *server, Request *request) {
    if (!server->limiter || ROUTES[request->target.route].is_unmetered) {
        return true;
    }
    double wait_s = limiter_take(server->limiter, client_of(request), now_s());
    request->retry_after_s = (unsigned)ceil(wait_s);
    return wait_s == 0 ||
           fault_set(request_fault(request), FAULT_RATE_LIMITED,
                     phrase("this is above the %g requests a second of --rate-limit; try again in "
                            "%u s",
                            server->settings.rate_limit, request->retry_after_s));
}

static bool admit_method(Request *request) {
    const char *method = request->method;
    const bool is_operation = route_is_operation(request->target.route);
    if (is_operation ? strcmp(method, "POST") == 0
                     : strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0) {
        return true;
    }
    return fault_set(request_fault(request), FAULT_METHOD_NOT_ALLOWED,
                     phrase("this route takes %s, not %s", is_operation ? "POST" : "GET", method));
}

static bool admit_caller(const Server *server, Request *request) {
    const Route *route = &ROUTES[request->target.route];
    if (!route->permits || route->permits & admission_permits(server, request)) {
        return true;
    }
    return fault_set(request_fault(request), FAULT_UNAUTHORIZED,
                     phrase("%s needs a %s: send Authorization: Bearer KEY", route->name,
                            request->headers.authorization ? "valid key" : "key"));
}

static bool admit_size(const Server *server, Request *request, uint64_t size) {
    if (size > server->settings.max_body_bytes) {
        return fault_set(request_fault(request), FAULT_BODY_TOO_LARGE,
                         phrase("the body is larger than the %" PRIu64 " bytes of --max-body; rows "
                                "of 0 and 1 are shortest as strings such as \"0110\"",
                                server->settings.max_body_bytes));
    }
    if (size > server->settings.max_memory_bytes) {
        api_explain_halt(HALT_MEMORY_LIMIT, &server->limits, request_fault(request));
        return false;
    }
    return true;
}

static bool admit_operation(Server *server, Request *request) {
    const char *coding = request->headers.content_encoding;
    if (coding && *coding && strcasecmp(coding, "identity") != 0) {
        return fault_set(request_fault(request), FAULT_UNSUPPORTED_FORMAT,
                         phrase("the body is compressed (Content-Encoding: %s); send it as plain "
                                "JSON or text",
                                excerpt(coding, strlen(coding)).text));
    }
    if (request->query_has_nul) {
        return fault_set(request_fault(request), FAULT_INVALID_VALUE,
                         phrase("the query holds %%00, but no name or value may"));
    }
    const uint64_t size = headers_declared_size(&request->headers);
    if (!pool_invites(server->pool, size, request_fault(request))) {
        request->cause = CAUSE_QUEUE_FULL;
        return false;
    }
    return true;
}

bool admit_request(Server *server, Connection *connection, const char *url) {
    Request *request = &connection->request;
    Fault *fault = request_fault(request);
    request->target = route_find(path_of(request, url), fault);
    request->key = keys_identify(&server->keys, request->headers.authorization);
    if (!headers_check_framing(&request->headers, fault)) {
        return false;
    }
    /* A preflight succeeds whatever the path, or a page could not read the error that follows. */
    request->is_options = strcmp(request->method, "OPTIONS") == 0;
    if (request->is_options) {
        fault->code = FAULT_NONE;
        return true;
    }
    /* The rate comes first, so that a request pays for its refusal too. */
    return admit_connection(server, connection) && admit_rate(server, request) &&
           fault->code == FAULT_NONE && admit_method(request) && admit_caller(server, request) &&
           admit_size(server, request, headers_declared_size(&request->headers)) &&
           (!route_is_operation(request->target.route) || admit_operation(server, request));
}

/* If uploads could take all the memory, then under load none of them would find any to be solved
 * in, and a few that stall would keep every small request out. */
static bool is_crowded_out(const Server *server, const Buffer *body, size_t needed) {
    return needed > QUICK_BODY_BYTES &&
           server->body_bytes - body->size > server->settings.max_memory_bytes / 2;
}

/* Room to spare saves copying, but a body is not refused for want of it. */
static bool make_room(Request *request, size_t needed) {
    const uint64_t declared = headers_declared_size(&request->headers);
    const size_t roomy = declared ? 2 * needed : needed + needed / 4;
    size_t spare = (declared >= needed && declared < roomy ? declared : roomy) - needed;
    for (; spare > 0; spare /= 2) {
        if (buffer_resize(&request->body, needed + spare)) {
            return true;
        }
        request->context.halt = HALT_NONE;
    }
    return buffer_resize(&request->body, needed);
}

bool admit_body(Server *server, Request *request, const char *bytes, size_t size) {
    request->received_bytes += size;
    if (request_fault(request)->code) {
        return true;
    }
    if (!admit_size(server, request, request->received_bytes)) {
        return false;
    }
    if (request->is_options || !route_is_operation(request->target.route)) {
        return true;
    }
    Buffer *body = &request->body;
    const size_t needed = body->size + size;
    if (is_crowded_out(server, body, needed)) {
        api_explain_halt(HALT_MEMORY_BUSY, &server->limits, request_fault(request));
        return false;
    }
    if (needed > body->capacity && !make_room(request, needed)) {
        api_explain_halt(request->context.halt, &server->limits, request_fault(request));
        return false;
    }
    buffer_append(body, bytes, size);
    server->body_bytes += size;
    return true;
}

void admission_free_body(Server *server, Request *request) {
    server->body_bytes -= request->body.size;
    buffer_free(&request->body);
}
