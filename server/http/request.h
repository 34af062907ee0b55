/* One request, from its first line to the end of its reply. It lies inside its connection, so it
 * can be refused without allocating anything. */
#pragma once

#include "server/http/headers.h"
#include "server/http/routes.h"
#include "server/telemetry/record.h"
#include "server/work/budget.h"
#include "server/work/pool.h"

extern const char TYPE_JSON[], TYPE_TEXT[];

/* What a request comes to: a fault, or else content. Only request_conclude sets it. */
typedef struct {
    Fault fault;
    const char *type; /* NULL for no content. */
    const void *bytes;
    size_t size;
    Buffer storage; /* Holds the bytes, unless they are static, until they are sent. */
} Outcome;

/* How its body is coming along. */
typedef struct {
    size_t expected_size; /* As it was announced. Of a chunked body, what has come so far. */
    uint64_t kind;        /* Of a task of that size. */
    uint64_t last_byte_ns;
    uint64_t moving_ns;   /* For how long it had been read when it was last held. */
    uint64_t paused_ns;   /* For how long the server has stood still meanwhile. */
    uint64_t admitted_ns; /* When it last asked to go on or was resumed, or 0. */
} Upload;

typedef struct {
    uint64_t began_ns; /* 0 between requests. */
    char id[65];
    char method[16];
    char path[128]; /* As it was sent, but printable and cut to fit. */
    bool path_is_disguised, query_has_nul;

    Headers headers;
    Target target;
    bool is_options;
    size_t key;      /* Its number, or 0. */
    uint32_t client; /* As the scheduler numbers them. */

    Account account;
    Context context; /* For what the loop's thread allocates: the body, and the reply to a GET. */
    Buffer body;
    Upload upload;
    Job job;

    Outcome outcome;
    uint64_t bytes_in, bytes_out;
} Request;

/* `target` is the second word of the request line, as it was sent. */
void request_begin(Request *request, const char *target, const Address *peer, Budget *budget,
                   uint64_t id);

void request_take_headers(Request *request, const char *method, const Headers *headers);

/* Gives a request that holds no memory a new account and context. */
void request_charge_to(Request *request, Budget *budget);

/* The outcome takes the place of any earlier one, as when a client leaves before its reply is sent.
 * The request owns its storage from now on. */
void request_conclude(Request *request, const Outcome *outcome);
void request_fail(Request *request, const Fault *fault);

/* The status of the reply. */
unsigned request_status(const Request *request);

/* It points into the request. */
RequestRecord request_record(const Request *request);

/* Frees its body and its outcome. */
void request_end(Request *request);
