/* What a request's headers say, gathered in one pass. */
#pragma once

#include <microhttpd.h>

#include "api/fault.h"
#include "server/address.h"

/* The strings are libmicrohttpd's, and last as long as the request. NULL stands for absent. */
typedef struct {
    const char *content_length, *transfer_encoding, *content_encoding, *content_type;
    const char *accept, *authorization, *expect, *host, *origin, *request_id;
    const char *malformed_name; /* One that is not a token, such as "Content-Length ". */
    const char *repeated_name;  /* One that decides the framing or the caller, and came twice. */
    Address client;             /* The peer, or whoever a trusted proxy says it speaks for. */
} Headers;

Headers headers_read(struct MHD_Connection *http, const Address *peer, const AddressSet *trusted);

/* Refuses framing that a proxy in front of us might read in another way, or that would leave
 * libmicrohttpd waiting for ever. */
bool headers_check_framing(const Headers *headers, const char *version, Fault *fault);

/* 0 if there is none. */
uint64_t headers_declared_size(const Headers *headers);

/* Whether Accept puts text/plain above JSON. */
bool headers_prefer_text(const Headers *headers);
