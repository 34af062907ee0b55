/* What a request's headers say, gathered in one pass. */
#pragma once

#include <microhttpd.h>

#include "api/base/fault.h"
#include "server/http/accept.h"
#include "server/net/address.h"

#define ALPHANUMERIC "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

/* In a query. */
enum { MAX_PARAMETERS = 64 };

/* The strings are libmicrohttpd's, and last as long as the request. NULL stands for absent. */
typedef struct {
    const char *content_length, *transfer_encoding, *content_encoding, *content_type;
    const char *authorization, *expect, *host, *origin, *request_id;
    const char *malformed_name; /* One that is not a token, such as "Content-Length ". */
    const char *repeated_name;  /* One that decides the framing or the caller, and came twice. */
    size_t size;                /* With the request line. */
    Accept accept;
    bool is_http_1_0;
    bool has_hidden_text; /* A line was folded, had no name, or held a NUL. */
    Address client;       /* The peer, or whoever a trusted proxy says it speaks for. */
} Headers;

/* `method` and `version` are the very pointers that the request handler was given. */
Headers headers_read(struct MHD_Connection *http, const char *method, const char *version,
                     const Address *peer, const AddressSet *trusted);

/* Refuses a target that libmicrohttpd has no room to take apart, and would never answer. */
bool headers_check_target(const char *target, Fault *fault);

/* Refuses framing that a proxy in front of us might read in another way, or that would leave
 * libmicrohttpd waiting for ever. */
bool headers_check_framing(const Headers *headers, Fault *fault);

/* 0 if there is none. */
uint64_t headers_declared_size(const Headers *headers);
