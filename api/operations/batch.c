/* Items run one after another, and share the batch's deadline and memory. */
#include "api/operations/handlers.h"
#include "api/reply/fault.h"
#include "api/reply/json.h"
#include "api/request/payload.h"

static const cJSON *require_member(Call *item, const cJSON *object, const Place *place) {
    const cJSON *member = cJSON_GetObjectItemCaseSensitive(object, place->name);
    if (!member) {
        call_fail(item, FAULT_MISSING_FIELD, place,
                  phrase("%s is missing: an item has problem, operation and body",
                         place_label(place).text));
    }
    return member;
}

static bool read_problem(Call *item, const cJSON *object, const Place *item_place) {
    Place place = {.parent = item_place, .name = "problem"};
    const cJSON *id = require_member(item, object, &place);
    if (!id || !cJSON_IsString(id)) {
        return id && refuse_value(item, id, &place, "it must be the id of a problem");
    }
    item->problem = problem_find(id->valuestring, strlen(id->valuestring), item->fault);
    return item->problem || call_fail(item, item->fault->code, &place, item->fault->detail);
}

static bool read_operation(Call *item, const cJSON *object, const Place *item_place) {
    const char *names[OPERATION_COUNT + 1] = {NULL};
    OperationId ids[OPERATION_COUNT];
    size_t count = 0;
    for (OperationId id = 0; id < OPERATION_COUNT; id++) {
        if (OPERATIONS[id].takes_problem) {
            names[count] = OPERATIONS[id].name;
            ids[count++] = id;
        }
    }
    Place place = {.parent = item_place, .name = "operation"};
    const cJSON *name = require_member(item, object, &place);
    size_t index = 0;
    if (!name || !read_choice(item, name, &place, names, &index)) {
        return false;
    }
    item->operation = &OPERATIONS[ids[index]];
    return item->request->permitted & 1U << ids[index] ||
           call_fail(item, FAULT_UNAUTHORIZED, NULL,
                     phrase("%s needs a key: send Authorization: Bearer KEY", names[index]));
}

static bool run_item(Call *item, const cJSON *object, const Place *place) {
    static const FieldSpec MEMBERS[] = {
        {.name = "problem"}, {.name = "operation"}, {.name = "body", .kind = FIELD_COMPOUND}, {0}};
    if (!read_object(item, object, place, MEMBERS) || !read_problem(item, object, place) ||
        !read_operation(item, object, place)) {
        return false;
    }
    const cJSON *body = cJSON_GetObjectItemCaseSensitive(object, "body");
    if (body && !cJSON_IsObject(body)) {
        return refuse_value(item, body, &(Place){.parent = place, .name = "body"},
                            "it must be an object");
    }
    put_int(item->out, "status", fault_status(FAULT_NONE));
    Instance instance = {0};
    operation_prepare(item);
    return payload_adopt(item, body) && operation_read_instance(item, &instance) &&
           operation_write_reply(item, &instance, "body");
}

/* Each item has a context of its own, so that it can run out of memory without failing the others.
 * Time and work are the whole batch's. */
static void run_in_own_context(Call *batch, const cJSON *object, const Place *place, Fault *fault) {
    Context context = context_make(batch->context->allocator);
    context.stop = batch->context->stop;
    context.pacer = batch->context->pacer;
    context.work_left = batch->context->work_left;
    Call item = {.context = &context,
                 .request = batch->request,
                 .reply = batch->reply,
                 .fault = fault,
                 .out = batch->out};
    item.out->context = &context;
    run_item(&item, object, place);
    item.out->context = batch->context;
    context_rewind(&context, 0);

    batch->context->work_left = context.work_left;
    if (context.halt == HALT_MEMORY_BUSY || context.halt == HALT_MEMORY_LIMIT) {
        call_explain_halt(&item);
    } else if (context.halt) {
        context_halt(batch->context, context.halt);
    }
}

static bool put_result(Call *batch, const cJSON *object, const Place *place) {
    Buffer *out = batch->out;
    put_open(out, NULL, '{');
    if (!context_spend(batch->context, WORK_STRIDE / 16)) {
        return false;
    }
    const size_t start = out->size;
    Fault fault = {0};
    run_in_own_context(batch, object, place, &fault);
    if (fault.code) {
        out->size = start;
        put_int(out, "status", fault_status(fault.code));
        fault_write_json(&fault, out, "body");
    }
    put_close(out, '}');
    return !batch->context->halt;
}

bool operation_batch(Call *call, const Instance *instance) {
    (void)instance;
    const Field *requests =
        field_require(call, "requests", "a list of objects with problem, operation and body");
    if (!requests) {
        return false;
    }
    if (!cJSON_IsArray(requests->value)) {
        return refuse_value(call, requests->value, &requests->place, "it must be an array");
    }
    const int count = cJSON_GetArraySize(requests->value);
    if (count > MAX_BATCH_ITEMS) {
        return call_fail(call, FAULT_TOO_MANY_ITEMS, &requests->place,
                         phrase("requests has %d items, but a batch takes at most %d; send several",
                                count, MAX_BATCH_ITEMS));
    }
    call->reply->items = count > 0 ? (size_t)count : 1;
    put_open(call->out, "results", '[');
    Place place = place_of_element(&requests->place, 0);
    for (const cJSON *item = requests->value->child; item; item = item->next, place.index++) {
        if (!put_result(call, item, &place)) {
            return false;
        }
    }
    put_close(call->out, ']');
    return true;
}
