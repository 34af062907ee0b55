#include "api/operations/include.h"

#include <assert.h>

/* The parts on offer, and those that have been asked for so far. */
typedef struct {
    const char *names[MAX_PARTS + 1];
    unsigned bits[MAX_PARTS];
    unsigned included;
} Offer;

static bool add_part(Call *call, const cJSON *value, const Place *place, Offer *offer) {
    size_t index = 0;
    if (!read_choice(call, value, place, offer->names, &index)) {
        return false;
    }
    offer->included |= offer->bits[index];
    return true;
}

/* "cover,proof", as a query has it. */
static bool read_words(Call *call, const Field *field, Offer *offer) {
    const char *at = field->value->valuestring;
    while (*(at += strspn(at, ", ")) && context_spend(call->context, sizeof(Phrase))) {
        size_t size = strcspn(at, ", ");
        Phrase word = excerpt(at, size);
        if (!add_part(call, &(cJSON){.type = cJSON_String, .valuestring = word.text}, &field->place,
                      offer)) {
            return false;
        }
        at += size;
    }
    return !call->context->halt;
}

static bool read_list(Call *call, const Field *field, Offer *offer) {
    if (!cJSON_IsArray(field->value)) {
        return refuse_value(call, field->value, &field->place,
                            phrase("it must be a list such as [\"%s\"]", offer->names[0]).text);
    }
    Place place = place_of_element(&field->place, 0);
    for (const cJSON *item = field->value->child; item; item = item->next, place.index++) {
        if (!add_part(call, item, &place, offer) || !context_step(call->context, place.index)) {
            return false;
        }
    }
    return true;
}

bool read_included(Call *call, const char *const *parts, size_t count, unsigned *included) {
    assert(count <= MAX_PARTS);
    Offer offer = {0};
    for (size_t i = 0, offered = 0; i < count; i++) {
        if (parts[i]) {
            offer.names[offered] = parts[i];
            offer.bits[offered++] = 1U << i;
        }
    }
    const Field *field = field_find(call, "include");
    const bool is_valid = !field || (cJSON_IsString(field->value) ? read_words(call, field, &offer)
                                                                  : read_list(call, field, &offer));
    *included = offer.included;
    return is_valid;
}
