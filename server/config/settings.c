#include "server/config/settings.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>

#include "server/config/values.h"
#include "solvers/base/common.h"

#define KIB (UINT64_C(1) << 10)
#define MIB (UINT64_C(1) << 20)
#define GIB (UINT64_C(1) << 30)
#define UNSET UINT64_MAX
#define DAY_MS UINT64_C(86400000)

typedef struct {
    const char *flag, *argument, *help;
    const char *fallback; /* The default, or NULL if it is nothing or depends on the machine. */
    ValueReader *read;
    size_t offset;
    Bounds bounds;
} Setting;

#define INTO(field) offsetof(Settings, field)

/* clang-format off */
static const Setting SETTINGS[] = {
    {"host", "ADDRESS", "Where to listen; 0.0.0.0 or :: for every interface",
     "127.0.0.1", value_text, INTO(host), {0}},
    {"port", "N", "The port; 0 picks a free one",
     "8080", value_count, INTO(port), {0, 65535}},
    {"workers", "N", "Jobs that run at once (default: the CPUs that it may use)",
     NULL, value_count, INTO(workers), {1, 1024}},
    {"queue", "N", "Jobs that may wait (default: 256, and any number of small ones)",
     NULL, value_count, INTO(queue), {0, 1000000}},
    {"max-body", "SIZE", "The largest request body",
     "128M", value_size, INTO(max_body_bytes), {1, GIB}},
    {"max-cells", "N", "The most cells, or holes, of an instance",
     "16777216", value_size, INTO(max_cells), {1, GRID_MAX_CELLS}},
    {"max-memory", "SIZE", "For all requests in flight (default: 1G, or what fits)",
     NULL, value_size, INTO(max_memory_bytes), {64 * KIB, 1024 * GIB}},
    {"max-connections", "N", "Open connections (default: 4096, or what fits)",
     NULL, value_count, INTO(max_connections), {1, 1000000}},
    {"bulk-decode", "WHEN", "Plain arrays without cJSON: on (above 1 MiB), off or always",
     "on", value_bulk_decode, INTO(bulk_above_bytes), {0}},
    {"solve-timeout-ms", "N", "From a body's last byte to its reply",
     "30000", value_count, INTO(solve_timeout_ms), {1, DAY_MS}},
    {"request-timeout-ms", "N", "To receive a request, send a reply, or stay idle",
     "30000", value_count, INTO(request_timeout_ms), {1, DAY_MS}},
    {"drain-delay-ms", "N", "To go on serving after SIGTERM",
     "0", value_count, INTO(drain_delay_ms), {0, DAY_MS}},
    {"cors-origins", "LIST", "Origins whose pages may call the API, or *",
     NULL, value_origins, INTO(cors_origins), {0}},
    {"api-keys-file", "PATH", "Bearer keys, one a line",
     NULL, value_text, INTO(api_keys_file), {0}},
    {"public", "LIST", "What needs no key, of the names below",
     NULL, value_permits, INTO(public_permits), {0}},
    {"rate-limit", "N", "Requests a second for each key, else each address",
     "off", value_rate, INTO(rate_limit), {0, 1000000000}},
    {"rate-burst", "N", "Requests at once (default: one second's worth)",
     NULL, value_count, INTO(rate_burst), {1, 1000000000}},
    {"trusted-proxies", "LIST", "Addresses or ranges whose X-Forwarded-For to believe",
     NULL, value_addresses, INTO(trusted_proxies), {0}},
    {"log-level", "info|warn", "info writes a JSON line for each request",
     "info", value_log_level, INTO(log_requests), {0}},
};
/* clang-format on */

enum { SETTING_COUNT = COUNT_OF(SETTINGS) };

static const struct {
    const char *word;
    Command command;
} COMMANDS[] = {
    {"healthcheck", COMMAND_HEALTHCHECK},
    {"--help", COMMAND_HELP},
    {"-h", COMMAND_HELP},
    {"--version", COMMAND_VERSION},
};

void settings_print_help(FILE *out) {
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        fprintf(out, "  %-24s %s%s\n", phrase("--%s %s", setting->flag, setting->argument).text,
                setting->help,
                setting->fallback ? phrase(" (default: %s)", setting->fallback).text : "");
    }
    fputs("  --help, --version\n\n"
          "Each option has a variable, such as GRIDSOLVE_MAX_CELLS for --max-cells. The option\n"
          "wins, and PORT counts last. GRIDSOLVE_API_KEYS takes a comma-separated list of keys.\n"
          "A SIZE is in bytes, and takes K, M or G.\n",
          out);
    fprintf(out, "--public takes: %s.\n", permit_list().text);
}

static bool read_command(const char *argument, Command *command) {
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(argument, COMMANDS[i].word) == 0) {
            *command = COMMANDS[i].command > *command ? COMMANDS[i].command : *command;
            return true;
        }
    }
    return false;
}

static size_t find_flag(const char *argument, Phrase *error) {
    const Phrase name = excerpt(argument, strcspn(argument, "="));
    Phrase advice = phrase("see gridsolve --help");
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        Phrase flag = phrase("--%s", SETTINGS[i].flag);
        if (strcmp(name.text, flag.text) == 0) {
            return i;
        }
        if (edit_distance(name.text, flag.text) <= 2) {
            advice = phrase("did you mean %s?", flag.text);
        }
    }
    *error = phrase("unknown argument \"%s\"; %s", name.text, advice.text);
    return SETTING_COUNT;
}

static bool read_arguments(int argc, char *const *argv, const char *given[SETTING_COUNT],
                           Command *command, Phrase *error) {
    for (int i = 1; i < argc; i++) {
        if (read_command(argv[i], command)) {
            continue;
        }
        size_t index = find_flag(argv[i], error);
        if (index == SETTING_COUNT) {
            return false;
        }
        const char *equals = strchr(argv[i], '=');
        if (!equals && (i + 1 == argc || strncmp(argv[i + 1], "--", 2) == 0)) {
            *error = phrase("%s needs a value", argv[i]);
            return false;
        }
        given[index] = equals ? equals + 1 : argv[++i];
    }
    return true;
}

/* An empty variable counts as unset, except where that would silently turn the keys off. */
static const char *read_variable(const Setting *setting, Phrase *name) {
    *name = phrase("GRIDSOLVE_%s", setting->flag);
    for (char *at = name->text; *at; at++) {
        *at = (char)(*at == '-' ? '_' : toupper((unsigned char)*at));
    }
    const char *text = getenv(name->text);
    /* Kubernetes sets GRIDSOLVE_PORT=tcp://… for a Service of our name. */
    if (setting->offset == INTO(port) && (!text || !*text || strncmp(text, "tcp://", 6) == 0)) {
        *name = phrase("PORT");
        text = getenv("PORT");
    }
    return text && (*text || setting->offset == INTO(api_keys_file)) ? text : NULL;
}

static bool apply(const Setting *setting, const char *given, Settings *settings, Phrase *error) {
    Phrase source = phrase("--%s", setting->flag);
    const char *text = given ? given : read_variable(setting, &source);
    text = text ? text : setting->fallback;
    Phrase rule;
    if (text && !setting->read(text, setting->bounds, (char *)settings + setting->offset, &rule)) {
        *error = phrase("%s is \"%s\", but %s", source.text, excerpt(text, strlen(text)).text,
                        rule.text);
        return false;
    }
    return true;
}

static uint64_t clamp(uint64_t value, uint64_t low, uint64_t high) {
    return value < low ? low : value > high ? high : value;
}

/* Beside its budget, the process needs room for itself and for its connections. Each takes 36 KiB
 * here, and up to 44 KiB in the kernel for a reply that is not read. */
static void fit_to_machine(Settings *settings, Machine machine) {
    const uint64_t connection_bytes = 80 * KIB;
    const uint64_t memory = machine.memory_bytes;
    if (!settings->workers) {
        settings->workers = clamp(machine.cpus, 1, 1024);
    }
    if (!settings->max_connections) {
        settings->max_connections = clamp(memory / 3 / connection_bytes, 16, 4096);
    }
    if (!settings->max_memory_bytes) {
        uint64_t taken =
            clamp(memory / 3, 0, 64 * MIB) + settings->max_connections * connection_bytes;
        settings->max_memory_bytes =
            clamp(memory > taken ? (memory - taken) / MIB * MIB : 0, MIB, GIB);
    }
}

bool settings_read(Settings *settings, int argc, char *const *argv, Machine machine,
                   Phrase *error) {
    *settings = (Settings){.api_keys = getenv("GRIDSOLVE_API_KEYS"), .queue = UNSET};
    const char *given[SETTING_COUNT] = {NULL};
    if (!read_arguments(argc, argv, given, &settings->command, error)) {
        return false;
    }
    for (size_t i = 0; i < SETTING_COUNT && settings->command <= COMMAND_HEALTHCHECK; i++) {
        if (!apply(&SETTINGS[i], given[i], settings, error)) {
            return false;
        }
    }
    fit_to_machine(settings, machine);
    settings->quick_queue = settings->queue == UNSET ? settings->max_connections : settings->queue;
    settings->queue = settings->queue == UNSET ? 256 : settings->queue;
    if (!settings->rate_burst) {
        settings->rate_burst = (uint64_t)ceil(settings->rate_limit);
    }
    return true;
}
