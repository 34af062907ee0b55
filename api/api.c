#include "api/api.h"

#include <inttypes.h>
#include <time.h>

#include "api/json/parse.h"
#include "api/json/write.h"
#include "api/operations/operations.h"
#include "api/payload.h"

static const struct {
    const char *name;
    bool takes_instance, takes_solution;
    const char *const *fields; /* Beside those two. */
    bool (*run)(Call *call, const Instance *instance);
    bool (*run_as_text)(Call *call, const Instance *instance); /* NULL if it has only JSON. */
} OPERATIONS[OPERATION_COUNT] = {
    [OPERATION_SOLVE] = {.name = "solve",
                         .takes_instance = true,
                         .fields = (Names){"include", NULL},
                         .run = operation_solve,
                         .run_as_text = operation_draw},
    [OPERATION_CHECK] = {.name = "check",
                         .takes_instance = true,
                         .takes_solution = true,
                         .fields = (Names){"answer", NULL},
                         .run = operation_check},
    [OPERATION_HINT] = {.name = "hint",
                        .takes_instance = true,
                        .takes_solution = true,
                        .fields = (Names){NULL},
                        .run = operation_hint},
    [OPERATION_GENERATE] = {.name = "generate",
                            .fields = (Names){"seed", "difficulty", "rows", "cols", "family",
                                              "defeats", "generator", NULL},
                            .run = operation_generate},
    [OPERATION_BATCH] = {.name = "batch",
                         .fields = (Names){"requests", NULL},
                         .run = operation_batch},
};

void api_init(void) {
    json_install_hooks();
}

uint64_t now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

const char *api_operation_name(Operation operation) {
    return OPERATIONS[operation].name;
}

static const char **append_names(const char **end, Names names) {
    while (*names) {
        *end++ = *names++;
    }
    return end;
}

static void list_known_fields(const Call *call, const char *known[MAX_FIELDS + 1]) {
    if (OPERATIONS[call->operation].takes_instance) {
        known = append_names(known, call->problem->instance_fields);
        *known++ = "header";
    }
    if (OPERATIONS[call->operation].takes_solution) {
        *known++ = call->problem->solution_field;
    }
    *append_names(known, OPERATIONS[call->operation].fields) = NULL;
}

static bool read_instance(Call *call, Instance *instance) {
    return !OPERATIONS[call->operation].takes_instance || call->problem->read(call, instance);
}

static bool write_reply(Call *call, const Instance *instance, const char *key) {
    put_open(call->out, key, '{');
    if (call->problem) {
        put_string(call->out, "problem", call->problem->id);
    }
    bool succeeded = OPERATIONS[call->operation].run(call, instance);
    put_close(call->out, '}');
    return succeeded && !call->context->halt;
}

static void write_body(Call *call, const Instance *instance) {
    if (call->request->wants_text && OPERATIONS[call->operation].run_as_text) {
        call->reply->is_text = OPERATIONS[call->operation].run_as_text(call, instance);
    } else if (write_reply(call, instance, NULL)) {
        buffer_puts(call->out, "\n");
    }
}

bool operation_run_item(Call *call, const cJSON *body, const char *key) {
    const char *known[MAX_FIELDS + 1];
    list_known_fields(call, known);
    Instance instance = {0};
    return payload_adopt(call, body, known) && read_instance(call, &instance) &&
           write_reply(call, &instance, key);
}

void api_explain_halt(Halt halt, const ApiLimits *limits, Fault *fault) {
    if (halt == HALT_STOPPED) {
        fault_set(fault, FAULT_DEADLINE_EXCEEDED,
                  phrase("there was no result within the %" PRIu64 " ms of --solve-timeout-ms",
                         limits->solve_timeout_ms));
    } else if (halt == HALT_MEMORY_LIMIT) {
        fault_set(fault, FAULT_EXCEEDS_MEMORY,
                  phrase("this request needs more than the %zu bytes of --max-memory; send rows of "
                         "0 and 1 as strings such as \"0110\", write other cells as plain "
                         "integers, or include less",
                         limits->max_memory_bytes));
    } else {
        fault_set(fault, FAULT_OVERLOADED,
                  phrase("other requests hold the memory that this one needs; try again shortly"));
    }
}

void api_execute(Context *context, const ApiRequest *request, ApiReply *reply) {
    *reply = (ApiReply){.body = {.context = context}, .items = 1};
    Call call = {
        .context = context,
        .request = request,
        .reply = reply,
        .operation = request->operation,
        .problem = request->problem,
        .fault = &reply->fault,
        .out = &reply->body,
    };
    const char *known[MAX_FIELDS + 1];
    list_known_fields(&call, known);
    Instance instance = {0};
    Mark start = context_mark(context);

    uint64_t began = now_ns();
    bool succeeded = context_spend(context, 0) && payload_decode(&call, known) &&
                     read_instance(&call, &instance);
    uint64_t decoded = now_ns();
    if (succeeded) {
        write_body(&call, &instance);
    }
    context_rewind(context, start);
    reply->decode_ns = decoded - began;
    reply->solve_ns = now_ns() - decoded;

    if (context->halt) {
        api_explain_halt(context->halt, request->limits, &reply->fault);
    }
    if (reply->fault.code != FAULT_NONE) {
        buffer_free(&reply->body);
    }
}
