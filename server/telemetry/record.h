/* What the log and the metrics are told of a request that has ended. */
#pragma once

#include "api/base/request.h"
#include "server/net/address.h"

typedef struct {
    const char *id, *method, *path; /* Each is printable. */
    Address client;
    size_t key;   /* Its number, or 0. */
    size_t route; /* Its index among the labels that the metrics were given. */
    const char *route_name;
    const Problem *problem; /* NULL if it has none. */
    unsigned status;
    FaultCode fault;
    size_t internal_errors;
    uint64_t bytes_in, bytes_out;
    uint64_t duration_ns;
    uint64_t queue_ns; /* 0 if it had no job. */
} RequestRecord;
