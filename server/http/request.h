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
    Buffer
        storage; /* Of the bytes, unless they are static. It is in the budget until it is sent. */
} Outcome;

typedef enum { AWAITS_RESERVATION, AWAITS_MEMORY } Wait;

/* How its body is coming along. */
typedef struct {
    uint64_t last_byte_ns;
    uint64_t last_step_ns;     /* When it last showed that it keeps the minimum rate. */
    bool has_reservation;      /* Among the large bodies. */
    uint64_t waiting_since_ns; /* 0 unless it waits for a reservation or for memory. */
    Wait wait;
    size_t wanted_bytes; /* Of memory. 0 if its block has room, and it waits for a job's sake. */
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
