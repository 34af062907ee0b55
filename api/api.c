#include "api/api.h"

#include "api/base/system.h"
#include "api/operations/operations.h"
#include "api/request/json/json.h"
#include "api/request/payload.h"

void api_init(void) {
    json_init();
}

static void write_body(Call *call, const Instance *instance) {
    if (call->request->wants_text && call->operation->run_as_text) {
        call->reply->is_text = call->operation->run_as_text(call, instance);
    } else if (operation_write_reply(call, instance, NULL)) {
        buffer_puts(call->out, "\n");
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
    operation_prepare(&call);
    Instance instance = {0};
    Mark start = context_mark(context);

    uint64_t began = now_ns();
    bool succeeded = context_spend(context, 0) &&
                     payload_decode(&call, call.operation->may_be_empty) &&
                     operation_read_instance(&call, &instance);
    uint64_t decoded = now_ns();
    if (succeeded) {
        write_body(&call, &instance);
    }
    context_rewind(context, start);
    reply->decode_ns = decoded - began;
    reply->solve_ns = now_ns() - decoded;

    if (context->halt) {
        call_explain_halt(&call);
    }
    if (reply->fault.code != FAULT_NONE) {
        buffer_free(&reply->body);
    }
}
