/* Any text, as a header's value, a path and a setting, for each parser of the server. */
#include <stdlib.h>

#include "server/access/keys.h"
#include "server/config/settings.h"
#include "server/http/headers.h"
#include "server/http/routes.h"
#include "solvers/base/common.h"
#include "solvers/grid.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) require(condition, #condition)

static void require(bool holds, const char *condition) {
    if (!holds) {
        fprintf(stderr, "it does not hold that %s\n", condition);
        abort();
    }
}

static bool is_printable(const Phrase *text) {
    Phrase copy = *text;
    make_printable(copy.text, strlen(copy.text));
    return *text->text && strcmp(copy.text, text->text) == 0;
}

static void try_as_header(const char *text) {
    Accept accept = {0};
    accept_add_line(&accept, text);
    if (accept_prefers_text(&accept)) {
        REQUIRE(strcasestr(text, "text/") || strstr(text, "*/*"));
    }
    Fault fault = {0};
    if (headers_check_framing(&(Headers){.transfer_encoding = text}, &fault)) {
        REQUIRE(strcasecmp(text, "chunked") == 0);
    } else {
        REQUIRE(is_printable(&fault.detail));
    }
}

/* Whatever a client claims, the address that the proxy appends is the one that counts. */
static void try_as_forwarded(const char *text) {
    AddressSet trusted = {0};
    REQUIRE(address_set_add(&trusted, "10.0.0.0/8", strlen("10.0.0.0/8")));
    const Address peer = trusted.ranges[0].base;
    Address client = peer;
    char *line = NULL;
    REQUIRE(asprintf(&line, "%s, 192.0.2.1", text) > 0);
    address_follow_forwarded(&trusted, &peer, text, &client);
    address_follow_forwarded(&trusted, &peer, line, &client);
    REQUIRE(strcmp(address_text(&client).text, "192.0.2.1") == 0);
    free(line);
}

static void try_as_keys(const char *text) {
    const char *known[] = {"k1", "a-longer-key"};
    Keys keys;
    Phrase error;
    REQUIRE(keys_load(&keys, NULL, "k1,a-longer-key", &error));
    const size_t key = keys_identify(&keys, text);
    REQUIRE(key <= COUNT_OF(known));
    REQUIRE(key == 0 || (strcasestr(text, "Bearer") && strstr(text, known[key - 1])));
    keys_free(&keys);

    if (keys_load(&keys, NULL, text, &error)) {
        REQUIRE(keys.count > 0 && keys_identify(&keys, "Bearer ") == 0);
    }
    keys_free(&keys);
}

static void try_as_path(const char *text) {
    Fault fault = {0};
    const Target target = target_find(text, &fault);
    if (fault.code) {
        REQUIRE(fault_status(fault.code) == 404 && is_printable(&fault.detail));
    } else if (target.problem) {
        REQUIRE(strstr(text, target.problem->id) == text + strlen("/v1/problems/"));
    } else {
        REQUIRE(target.asset || strcmp(text, target.route.pattern) == 0 ||
                strcmp(text, "/v1/batch") == 0);
    }
    REQUIRE(headers_check_target(text, &fault) || fault.code == FAULT_BAD_FRAMING);
}

/* Each line is an argument. */
static void try_as_arguments(char *text) {
    char *argv[16] = {"gridsolve"};
    int argc = 1;
    while (text && argc < (int)COUNT_OF(argv)) {
        argv[argc++] = strsep(&text, "\n");
    }
    Settings settings;
    Phrase error;
    if (!settings_read(&settings, argc, argv, (Machine){.cpus = 2, .memory_bytes = 1 << 30},
                       &error)) {
        REQUIRE(is_printable(&error));
    } else if (settings.command == COMMAND_SERVE) {
        REQUIRE(settings.port <= 65535 && settings.workers >= 1 && settings.workers <= 1024);
        REQUIRE(settings.max_cells >= 1 && settings.max_cells <= GRID_MAX_CELLS);
        REQUIRE(settings.rate_limit == 0 || (settings.rate_limit > 0 && settings.rate_burst >= 1));
        for (size_t i = 0; i < settings.trusted_proxies.count; i++) {
            const AddressRange *range = &settings.trusted_proxies.ranges[i];
            REQUIRE(address_set_has(&settings.trusted_proxies, &range->base));
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = strndup((const char *)data, size);
    try_as_header(text);
    try_as_forwarded(text);
    try_as_keys(text);
    try_as_path(text);
    try_as_arguments(text);
    free(text);
    return 0;
}
