/* Items run one after another in the batch's own context, so they share its deadline and memory. */
#include "api/json/write.h"
#include "api/operations/operations.h"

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
    item->problem = api_find_problem(id->valuestring, strlen(id->valuestring), item->fault);
    return item->problem || call_fail(item, item->fault->code, &place, item->fault->detail);
}

static bool read_operation(Call *item, const cJSON *object, const Place *item_place) {
    const char *names[OPERATION_BATCH + 1] = {NULL};
    for (Operation operation = 0; operation < OPERATION_BATCH; operation++) {
        names[operation] = api_operation_name(operation);
    }
    Place place = {.parent = item_place, .name = "operation"};
    const cJSON *name = require_member(item, object, &place);
    size_t index = 0;
    if (!name || !read_choice(item, name, &place, names, &index)) {
        return false;
    }
    item->operation = (Operation)index;
    return item->request->permitted & 1U << index ||
           call_fail(item, FAULT_UNAUTHORIZED, NULL,
                     phrase("%s needs a key: send Authorization: Bearer KEY", names[index]));
}

static bool run_item(Call *item, const cJSON *object, const Place *place) {
    if (!read_object(item, object, place, (Names){"problem", "operation", "body", NULL}) ||
        !read_problem(item, object, place) || !read_operation(item, object, place)) {
        return false;
    }
    const cJSON *body = cJSON_GetObjectItemCaseSensitive(object, "body");
    if (body && !cJSON_IsObject(body)) {
        return refuse_value(item, body, &(Place){.parent = place, .name = "body"},
                            "it must be an object");
    }
    put_int(item->out, "status", fault_status(FAULT_NONE));
    return operation_run_item(item, body, "body");
}

static bool put_result(Call *batch, const cJSON *object, const Place *place) {
    Context *context = batch->context;
    Fault fault = {0};
    Call item = {.context = context,
                 .request = batch->request,
                 .reply = batch->reply,
                 .fault = &fault,
                 .out = batch->out};
    put_open(item.out, NULL, '{');
    if (!context_spend(context, WORK_STRIDE / 16)) {
        return false;
    }
    const size_t start = item.out->size;
    Mark mark = context_mark(context);
    bool succeeded = run_item(&item, object, place);
    context_rewind(context, mark);

    /* The memory that an item lacked is its own affair, but time is the whole batch's. */
    if (context->halt == HALT_MEMORY_BUSY || context->halt == HALT_MEMORY_LIMIT) {
        api_explain_halt(context->halt, batch->request->limits, &fault);
        context->halt = HALT_NONE;
    }
    if (!succeeded && !context->halt) {
        item.out->size = start;
        put_int(item.out, "status", fault_status(fault.code));
        fault_write_json(&fault, item.out, "body");
    }
    put_close(item.out, '}');
    return !context->halt;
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
