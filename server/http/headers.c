#include "server/http/headers.h"

#include <stdlib.h>
#include <string.h>

#include "server/http/versions.h"
#include "solvers/base/common.h"

/* libmicrohttpd has 32 KiB for a connection, and reads the body through what the head leaves. */
enum { MAX_HEAD_BYTES = 24 << 10 };

static const struct {
    const char *name;
    size_t offset;
    bool must_be_single;
} WANTED[] = {
    {"Host", offsetof(Headers, host), true},
    {"Content-Length", offsetof(Headers, content_length), true},
    {"Content-Type", offsetof(Headers, content_type), false},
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
} HeaderReader;

static bool is_token(const char *name) {
    return *name && !name[strspn(name, ALPHANUMERIC "-_!#$%&'*+.^`|~")];
}

static enum MHD_Result read_header(void *closure, enum MHD_ValueKind kind, const char *name,
                                   const char *value) {
    (void)kind;
    HeaderReader *reader = closure;
    Headers *headers = &reader->headers;
    value = value ? value : "";
    for (size_t i = 0; i < COUNT_OF(WANTED); i++) {
        if (strcasecmp(name, WANTED[i].name) == 0) {
            const char **field = (const char **)((char *)headers + WANTED[i].offset);
            if (*field && WANTED[i].must_be_single) {
                headers->repeated_name = WANTED[i].name;
            }
            *field = value;
            return MHD_YES;
        }
    }
    if (strcasecmp(name, "Accept") == 0) {
        accept_add_line(&headers->accept, value);
    } else if (reader->trusted && strcasecmp(name, "X-Forwarded-For") == 0) {
        address_follow_forwarded(reader->trusted, reader->peer, value, &headers->client);
    } else if (!is_token(name)) {
        headers->malformed_name = name;
    }
    return MHD_YES;
}

Headers headers_read(struct MHD_Connection *http, const char *method, const char *version,
                     const Address *peer, const AddressSet *trusted) {
    const size_t size =
        MHD_get_connection_info(http, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size;
    HeaderReader reader = {.headers = {.size = size,
                                       .is_http_1_0 = strcmp(version, MHD_HTTP_VERSION_1_0) == 0,
                                       .client = *peer},
                           .peer = peer,
                           .trusted = address_set_has(trusted, peer) ? trusted : NULL};
    reader.headers.has_hidden_text = !versions_normalise_head(http, method, version);
    MHD_get_connection_values(http, MHD_HEADER_KIND, read_header, &reader);
    return reader.headers;
}

bool headers_check_target(const char *target, Fault *fault) {
    size_t items = 1;
    for (const char *at = strchr(target, '&'); at; at = strchr(at + 1, '&')) {
        items++;
    }
    return (items <= MAX_PARAMETERS && strlen(target) <= MAX_HEAD_BYTES) ||
           fault_set(fault, FAULT_BAD_FRAMING,
                     phrase("the URL may have %d parameters and %d bytes at most", MAX_PARAMETERS,
                            MAX_HEAD_BYTES));
}

static Phrase quote(const char *text) {
    return excerpt(text, strlen(text));
}

bool headers_check_framing(const Headers *headers, Fault *fault) {
    const char *coding = headers->transfer_encoding;
    Phrase problem;
    if (headers->has_hidden_text) {
        problem = phrase("each header must be one line, with a name and without a NUL");
    } else if (headers->size > MAX_HEAD_BYTES) {
        problem = phrase("the request line and headers may take %d bytes at most", MAX_HEAD_BYTES);
    } else if (headers->malformed_name) {
        problem = phrase("\"%s\" is not a valid header name", quote(headers->malformed_name).text);
    } else if (headers->repeated_name) {
        problem = phrase("the header %s must come only once", headers->repeated_name);
    } else if (coding && headers->content_length) {
        problem = phrase("send Content-Length or Transfer-Encoding, not both");
    } else if (coding && strcasecmp(coding, "chunked") != 0) {
        problem = phrase("Transfer-Encoding is \"%s\", but it must be chunked", quote(coding).text);
    } else if (coding && headers->is_http_1_0) {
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
