/* The command line and the environment. One table holds every setting, for reading and for help. */
#pragma once

#include <stdio.h>

#include "server/access/permits.h"
#include "server/config/machine.h"
#include "server/net/address.h"

typedef enum { COMMAND_SERVE, COMMAND_HEALTHCHECK, COMMAND_HELP, COMMAND_VERSION } Command;

/* Its strings point into the arguments and the environment. */
typedef struct {
    Command command;
    const char *host;
    uint64_t port;
    uint64_t workers;
    uint64_t queue, quick_queue; /* They differ only if --queue is not set. */
    uint64_t max_body_bytes, max_cells, max_memory_bytes, max_connections;
    size_t bulk_above_bytes;
    uint64_t solve_timeout_ms, request_timeout_ms, drain_delay_ms;
    const char *cors_origins;
    const char *api_keys_file, *api_keys;
    unsigned public_permits;
    double rate_limit; /* 0 if there is none. */
    uint64_t rate_burst;
    AddressSet trusted_proxies;
    bool log_requests;
} Settings;

/* False, with one line in *error, for a bad setting. */
bool settings_read(Settings *settings, int argc, char *const *argv, Machine machine, Phrase *error);

/* The options and their variables. */
void settings_print_help(FILE *out);
