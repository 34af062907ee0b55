#include "server/headers.h"

#include <ctype.h>
#include <stdlib.h>

#include "server/items.h"
#include "solvers/grid.h"

static const struct {
    const char *name;
    size_t offset;
    bool must_be_single;
} WANTED[] = {
    {"Host", offsetof(Headers, host), true},
    {"Content-Length", offsetof(Headers, content_length), true},
    {"Content-Type", offsetof(Headers, content_type), false},
    {"Accept", offsetof(Headers, accept), false},
    {"Transfer-Encoding", offsetof(Headers, transfer_encoding), true},
    {"Content-Encoding", offsetof(Headers, content_encoding), false},
    {"Authorization", offsetof(Headers, authorization), true},
    {"Expect", offsetof(Headers, expect), false},
    {"Origin", offsetof(Headers, origin), false},
    {"X-Request-Id", offsetof(Headers, request_id), false},
};

typedef struct {
    Headers headers;
    const Address *peer;
    const AddressSet *trusted; /* NULL unless the peer is among them. */
} Reading;

static bool is_token(const char *name) {
    const char *at = name;
    while (isalnum((unsigned char)*at) || (*at && strchr("-_!#$%&'*+.^`|~", *at))) {
        at++;
    }
    return at > name && !*at;
}

static enum MHD_Result read_header(void *closure, enum MHD_ValueKind kind, const char *name,
                                   const char *value) {
    (void)kind;
    Reading *reading = closure;
    Headers *headers = &reading->headers;
    value = value ? value : "";
    if (!is_token(name)) {
        headers->malformed_name = name;
    } else if (reading->trusted && strcasecmp(name, "X-Forwarded-For") == 0) {
        address_follow_forwarded(reading->trusted, reading->peer, value, &headers->client);
    }
    for (size_t i = 0; i < COUNT_OF(WANTED); i++) {
        if (strcasecmp(name, WANTED[i].name) == 0) {
            const char **field = (const char **)((char *)headers + WANTED[i].offset);
            if (*field && WANTED[i].must_be_single) {
                headers->repeated_name = WANTED[i].name;
            }
            *field = value;
            break;
        }
    }
    return MHD_YES;
}

Headers headers_read(struct MHD_Connection *http, const Address *peer, const AddressSet *trusted) {
    Reading reading = {.headers = {.client = *peer},
                       .peer = peer,
                       .trusted = address_set_has(trusted, peer) ? trusted : NULL};
    MHD_get_connection_values(http, MHD_HEADER_KIND, read_header, &reading);
    return reading.headers;
}

static Phrase quote(const char *text) {
    return excerpt(text, strlen(text));
}

bool headers_check_framing(const Headers *headers, const char *version, Fault *fault) {
    const char *coding = headers->transfer_encoding;
    Phrase problem;
    if (headers->malformed_name) {
        problem = phrase("\"%s\" is not a valid header name", quote(headers->malformed_name).text);
    } else if (headers->repeated_name) {
        problem = phrase("the header %s must come only once", headers->repeated_name);
    } else if (coding && headers->content_length) {
        problem = phrase("send Content-Length or Transfer-Encoding, not both");
    } else if (coding && strcasecmp(coding, "chunked") != 0) {
        problem = phrase("Transfer-Encoding is \"%s\", but it must be chunked", quote(coding).text);
    } else if (coding && strcmp(version, MHD_HTTP_VERSION_1_0) == 0) {
        problem = phrase("HTTP/1.0 has no Transfer-Encoding; send Content-Length");
    } else if (headers_declared_size(headers) == UINT64_MAX) {
        problem = phrase("Content-Length is no possible size");
    } else {
        return true;
    }
    return fault_set(fault, FAULT_BAD_FRAMING, problem);
}

uint64_t headers_declared_size(const Headers *headers) {
    return headers->content_length ? strtoull(headers->content_length, NULL, 10) : 0;
}

/* The weight that Accept gives a type, by the most exact range that holds it. Of two equal weights
 * the more exact is a little greater. */
static double weight_of(const char *accept, const char *type, const char *family) {
    double weight = 0;
    int best = 0;
    for (Item range; next_item(&accept, ',', &range);) {
        Item name = {.text = range.text, .size = strcspn(range.text, ";, \t")};
        int exactness = 3 * item_is(name, type) + 2 * item_is(name, family) + item_is(name, "*/*");
        if (exactness > best) {
            const char *q = memmem(range.text, range.size, "q=", 2);
            weight = q ? strtod(q + 2, NULL) : 1;
            best = exactness;
        }
    }
    return weight * (1 + best * 1e-6);
}

bool headers_prefer_text(const Headers *headers) {
    return headers->accept && weight_of(headers->accept, "text/plain", "text/*") >
                                  weight_of(headers->accept, "application/json", "application/*");
}
