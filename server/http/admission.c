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

static uint64_t hash_with(uint64_t hash, uint64_t value) {
    return prng_next(&(Prng){hash ^ value});
}

/* Keys have the first quarter of the numbers, so no address ever shares a queue with one. */
static uint32_t number_client(const Service *service, const Request *request) {
    enum { FOR_KEYS = CLIENT_COUNT / 4 };
    const uint64_t hash = hash_with(service->hash_seed, client_of(request).value);
    return (uint32_t)(request->key ? request->key % FOR_KEYS
                                   : FOR_KEYS + hash % (CLIENT_COUNT - FOR_KEYS));
}

/* Jobs are of one kind if they have the same operation and problem, and bodies of about the same
 * size. The size says little about `generate` or a batch, so there each client has kinds of its
 * own.
 */
Task admission_task(const Service *service, const Request *request, size_t body_bytes) {
    const Operation *operation = request->target.route.operation;
    const Problem *problem = request->target.problem;
    const int shift = 61 - __builtin_clzll(body_bytes | 4);
    uint64_t kind = hash_with(service->hash_seed, body_bytes >> shift << shift);
    kind = hash_with(kind, operation_id(operation));
    kind = hash_with(kind, problem ? problem_index(problem) : 0);
    kind = hash_with(kind, operation->takes_instance ? 0 : request->client);
    return (Task){.client = request->client,
                  .kind = kind,
                  .is_batch = !operation->takes_problem,
                  .body_bytes = body_bytes,
                  .arrived_ns = now_ns()};
}

void admission_charge_batch(Service *service, const Request *request) {
    const ApiReply *reply = &request->job.reply;
    if (service->limiter && reply->items > 1 && !request->job.task.refusal) {
        limiter_overdraw(service->limiter, client_of(request), reply->items - 1, now_s());
    }
}

/* A proxy may send the whole URL. A path with an encoded slash or NUL is looked up as it was sent,
 * and so is not found. Decoded, it could reach a route that a proxy's rules mean to block. */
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

static bool admit_connection(Service *service, Connection *connection, Fault *fault) {
    Connections *all = &service->connections;
    Request *request = &connection->request;
    connection->is_surplus &= connections_open_count(all) > service->settings.max_connections;
    if (!connection->is_surplus || request->target.route.is_probe ||
        connections_busy_count(all) < service->settings.max_connections) {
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

/* Sets the request's key and client. Returns the seconds for which its address may try no key. */
static unsigned identify(Service *service, Request *request) {
    const Headers *headers = &request->headers;
    const size_t key = keys_identify(&service->keys, headers->authorization);
    const double wait_s = headers->authorization && service->keys.count > 0
                              ? guesses_judge(&service->guesses, &headers->client,
                                              headers->authorization, key != 0, now_s())
                              : 0;
    request->key = wait_s == 0 ? key : 0;
    request->client = number_client(service, request);
    return (unsigned)ceil(wait_s);
}

static bool admit_caller(const Service *service, const Request *request, unsigned wait_s,
                         Fault *fault) {
    const Route *route = &request->target.route;
    if (!route->permits || route->permits & admission_permits(service, request)) {
        return true;
    }
    if (wait_s > 0) {
        fault_set(
            fault, FAULT_WRONG_KEYS,
            phrase("too many wrong keys have come from this address; try again in %u s", wait_s));
        fault->retry_after_s = wait_s;
        return false;
    }
    return fault_set(fault, FAULT_UNAUTHORIZED,
                     phrase("%s needs a %s: send Authorization: Bearer KEY", route->name,
                            request->headers.authorization ? "valid key" : "key"));
}

bool admit_size(const Service *service, const Request *request, uint64_t size, Fault *fault) {
    if (size > service->settings.max_body_bytes) {
        const Problem *problem = request->target.problem;
        const bool has_bits = problem && spec_find_grid(problem->fields)->kind == FIELD_BIT_GRID;
        return fault_set(
            fault, FAULT_BODY_TOO_LARGE,
            phrase("the body is larger than the %" PRIu64 " bytes of --max-body%s",
                   service->settings.max_body_bytes,
                   has_bits ? "; a grid takes a byte a cell at least, with rows such as \"0110\""
                            : ""));
    }
    if (budget_charge(size) > service->settings.max_memory_bytes) {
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
    const uint64_t size = headers_declared_size(&request->headers);
    return size <= SHORT_BODY_BYTES ||
           pool_would_admit(service->pool, admission_task(service, request, size), fault);
}

bool admit_request(Service *service, Connection *connection, const char *url, Fault *fault) {
    Request *request = &connection->request;
    Fault not_found = {0};
    request->target = target_find(path_of(request, url), &not_found);
    const unsigned key_wait_s = identify(service, request);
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
           admit_method(request, fault) && admit_caller(service, request, key_wait_s, fault) &&
           admit_size(service, request, headers_declared_size(&request->headers), fault) &&
           (!request->target.route.operation || admit_operation(service, request, fault));
}
