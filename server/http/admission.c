#include "server/http/admission.h"

#include <inttypes.h>
#include <math.h>

#include "api/base/system.h"

static double now_s(void) {
    return (double)now_ns() / 1e9;
}

static ClientId client_of(const Request *request) {
    return limiter_client(request->key, &request->headers.client);
}

unsigned admission_permits(const Service *service, const Request *request) {
    return request->key || service->keys.count == 0 ? ALL_PERMITS
                                                    : service->settings.public_permits;
}

void admission_charge_batch(Service *service, const Request *request) {
    const ApiReply *reply = &request->job.reply;
    if (service->limiter && reply->items > 1 && reply->fault.code != FAULT_QUEUE_FULL) {
        limiter_overdraw(service->limiter, client_of(request), reply->items - 1, now_s());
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

static bool admit_connection(const Service *service, Connection *connection, Fault *fault) {
    const Connections *all = &service->connections;
    Request *request = &connection->request;
    connection->is_surplus &= all->count - all->ended_count > service->settings.max_connections;
    if (!connection->is_surplus || request->target.route.is_probe) {
        return true;
    }
    return fault_set(fault, FAULT_TOO_MANY_CONNECTIONS,
                     phrase("all %" PRIu64 " connections of --max-connections are in use; try "
                            "again shortly",
                            service->settings.max_connections));
}

static bool admit_rate(Service *service, const Request *request, Fault *fault) {
    if (!service->limiter || request->target.route.is_unmetered) {
        return true;
    }
    const unsigned wait_s =
        (unsigned)ceil(limiter_take(service->limiter, client_of(request), now_s()));
    if (wait_s > 0) {
        fault_set(
            fault, FAULT_RATE_LIMITED,
            phrase("this is above the %g requests a second of --rate-limit; try again in %u s",
                   service->settings.rate_limit, wait_s));
        fault->retry_after_s = wait_s;
    }
    return wait_s == 0;
}

static bool admit_method(const Request *request, Fault *fault) {
    const char *method = request->method;
    const bool is_operation = request->target.route.operation != NULL;
    if (is_operation ? strcmp(method, "POST") == 0
                     : strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0) {
        return true;
    }
    return fault_set(fault, FAULT_METHOD_NOT_ALLOWED,
                     phrase("this route takes %s, not %s", is_operation ? "POST" : "GET", method));
}

static bool admit_caller(const Service *service, const Request *request, Fault *fault) {
    const Route *route = &request->target.route;
    if (!route->permits || route->permits & admission_permits(service, request)) {
        return true;
    }
    return fault_set(fault, FAULT_UNAUTHORIZED,
                     phrase("%s needs a %s: send Authorization: Bearer KEY", route->name,
                            request->headers.authorization ? "valid key" : "key"));
}

static bool admit_size(const Service *service, uint64_t size, Fault *fault) {
    if (size > service->settings.max_body_bytes) {
        return fault_set(fault, FAULT_BODY_TOO_LARGE,
                         phrase("the body is larger than the %" PRIu64 " bytes of --max-body; rows "
                                "of 0 and 1 are shortest as strings such as \"0110\"",
                                service->settings.max_body_bytes));
    }
    if (size > service->settings.max_memory_bytes) {
        explain_halt(HALT_MEMORY_LIMIT, &service->limits, fault);
        return false;
    }
    return true;
}

static bool admit_operation(Service *service, const Request *request, Fault *fault) {
    const char *coding = request->headers.content_encoding;
    if (coding && *coding && strcasecmp(coding, "identity") != 0) {
        return fault_set(fault, FAULT_UNSUPPORTED_FORMAT,
                         phrase("the body is compressed (Content-Encoding: %s); send it as plain "
                                "JSON or text",
                                excerpt(coding, strlen(coding)).text));
    }
    if (request->query_has_nul) {
        return fault_set(fault, FAULT_INVALID_VALUE,
                         phrase("the query holds %%00, but no name or value may"));
    }
    return pool_has_room(service->pool, headers_declared_size(&request->headers), fault);
}

bool admit_request(Service *service, Connection *connection, const char *url, Fault *fault) {
    Request *request = &connection->request;
    Fault not_found = {0};
    request->target = target_find(path_of(request, url), &not_found);
    request->key = keys_identify(&service->keys, request->headers.authorization);
    if (!headers_check_framing(&request->headers, fault)) {
        return false;
    }
    /* A preflight succeeds whatever the path, or a page could not read the error that follows. */
    if (request->is_options) {
        return true;
    }
    /* The rate comes first, so that a request pays for its refusal too. */
    return admit_connection(service, connection, fault) && admit_rate(service, request, fault) &&
           (!not_found.code || fault_set(fault, not_found.code, not_found.detail)) &&
           admit_method(request, fault) && admit_caller(service, request, fault) &&
           admit_size(service, headers_declared_size(&request->headers), fault) &&
           (!request->target.route.operation || admit_operation(service, request, fault));
}

/* If uploads could take all the memory, then under load none of them would find any to be solved
 * in, and a few that stall would keep every small request out. */
static bool exceeds_upload_share(const Service *service, const Buffer *body, size_t needed) {
    return needed > QUICK_BODY_BYTES &&
           service->body_bytes - body->size > service->settings.max_memory_bytes / 2;
}

/* Room to spare saves copying, but a body is not refused for want of it. */
static Halt grow_body(Request *request, size_t needed) {
    const uint64_t declared = headers_declared_size(&request->headers);
    const size_t roomy = declared ? 2 * needed : needed + needed / 4;
    size_t spare = (declared >= needed && declared < roomy ? declared : roomy) - needed;
    for (; spare > 0; spare /= 2) {
        if (buffer_resize(&request->body, needed + spare) == HALT_NONE) {
            return HALT_NONE;
        }
    }
    return buffer_resize(&request->body, needed);
}

bool admit_body(Service *service, Request *request, const char *bytes, size_t size, Fault *fault) {
    if (!admit_size(service, request->bytes_in, fault)) {
        return false;
    }
    if (request->is_options || !request->target.route.operation) {
        return true;
    }
    Buffer *body = &request->body;
    const size_t needed = body->size + size;
    const Halt refusal = exceeds_upload_share(service, body, needed) ? HALT_MEMORY_BUSY
                         : needed > body->capacity                   ? grow_body(request, needed)
                                                                     : HALT_NONE;
    if (refusal != HALT_NONE) {
        explain_halt(refusal, &service->limits, fault);
        return false;
    }
    buffer_append(body, bytes, size);
    service->body_bytes += size;
    return true;
}

void admission_free_body(Service *service, Request *request) {
    service->body_bytes -= request->body.size;
    buffer_free(&request->body);
}
