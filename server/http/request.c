#include "server/http/request.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>

#include "api/base/system.h"

const char TYPE_JSON[] = "application/json";
const char TYPE_TEXT[] = "text/plain; charset=utf-8";

static void copy_printable(char *to, size_t room, const char *text, size_t size) {
    size = size < room ? size : room - 1;
    memcpy(to, text, size);
    to[size] = '\0';
    make_printable(to, size);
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

void request_begin(Request *request, const char *target, const Address *peer, Budget *budget,
                   uint64_t id) {
    *request = (Request){.began_ns = now_ns(),
                         .headers.client = *peer,
                         .target = target_other(),
                         .body.context = &request->context};
    snprintf(request->id, sizeof request->id, "%016" PRIx64, id);
    note_target(request, target);
    request_charge_to(request, budget);
}

void request_take_headers(Request *request, const char *method, const Headers *headers) {
    request->headers = *headers;
    request->is_options = strcmp(method, "OPTIONS") == 0;
    copy_printable(request->method, sizeof request->method, method, strlen(method));
    const char *id = headers->request_id;
    const size_t size = id ? strspn(id, ALPHANUMERIC "-_.:=+/@") : 0;
    if (size > 0 && size < sizeof request->id && !id[size]) {
        memcpy(request->id, id, size + 1);
    }
}

void request_charge_to(Request *request, Budget *budget) {
    assert(request->account.used_bytes == 0);
    request->account = budget_account(budget);
    request->context = context_make(&request->account.allocator);
}

void request_conclude(Request *request, const Outcome *outcome) {
    buffer_free(&request->outcome.storage);
    request->outcome = *outcome;
}

void request_fail(Request *request, const Fault *fault) {
    assert(fault->code);
    request_conclude(request, &(Outcome){.fault = *fault});
}

unsigned request_status(const Request *request) {
    const Outcome *outcome = &request->outcome;
    if (outcome->fault.code || outcome->type) {
        return fault_status(outcome->fault.code);
    }
    return request->target.location && !request->is_options ? MHD_HTTP_PERMANENT_REDIRECT
                                                            : MHD_HTTP_NO_CONTENT;
}

RequestRecord request_record(const Request *request) {
    const FaultCode fault = request->outcome.fault.code;
    return (RequestRecord){
        .id = request->id,
        .method = request->method,
        .path = request->path,
        .client = request->headers.client,
        .key = request->key,
        .route = request->target.index,
        .route_name = request->target.route.name,
        .problem = request->target.problem,
        .status = fault ? fault_logged_status(fault) : request_status(request),
        .fault = fault,
        .internal_errors = request->job.reply.internal_errors,
        .bytes_in = request->bytes_in,
        .bytes_out = request->bytes_out,
        .duration_ns = now_ns() - request->began_ns,
        .queue_ns = request->job.queue_ns,
    };
}

void request_end(Request *request) {
    buffer_free(&request->body);
    buffer_free(&request->outcome.storage);
    assert(request->account.used_bytes == 0);
    request->began_ns = 0;
}
