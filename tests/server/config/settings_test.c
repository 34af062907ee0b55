#include <stdlib.h>

#include "server/config/settings.h"
#include "tests/support/suite.h"

#define MIB (UINT64_C(1) << 20)
#define GIB (UINT64_C(1) << 30)

static const Machine LARGE = {.cpus = 8, .memory_bytes = 64 * GIB};

static Settings settings;
static Phrase error;

/* `words` are as a shell would take them: first any VARIABLE=value, then the arguments. */
static bool read_on(Machine machine, const char *words) {
    static Phrase copy;
    char *argv[32] = {"gridsolve"};
    int argc = 1;
    clearenv();
    copy = phrase("%s", words);
    for (char *word = strtok(copy.text, " "); word; word = strtok(NULL, " ")) {
        if (argc == 1 && word[0] != '-' && strchr(word, '=')) {
            putenv(word);
        } else {
            argv[argc++] = word;
        }
    }
    return settings_read(&settings, argc, argv, machine, &error);
}

static const Settings *given(const char *words) {
    ck_assert_msg(read_on(LARGE, words), "%s: %s", words, error.text);
    return &settings;
}

START_TEST(the_defaults_are_the_documented_ones) {
    given("");
    ck_assert(settings.command == COMMAND_SERVE);
    ck_assert(strcmp(settings.host, "127.0.0.1") == 0 && settings.port == 8080);
    ck_assert(settings.workers == 8 && settings.queue == 256);
    ck_assert_uint_eq(settings.quick_queue, settings.max_connections);
    ck_assert(settings.max_body_bytes == 128 * MIB && settings.max_cells == 16777216);
    ck_assert(settings.max_memory_bytes == GIB && settings.max_connections == 4096);
    ck_assert(settings.solve_timeout_ms == 30000 && settings.request_timeout_ms == 30000);
    ck_assert(settings.drain_delay_ms == 0 && settings.log_requests);
    ck_assert_uint_eq(settings.bulk_above_bytes, 1 << 20);
    ck_assert(!settings.cors_origins && !settings.api_keys_file && !settings.api_keys);
    ck_assert(!settings.public_permits && settings.rate_limit == 0);
    ck_assert(settings.trusted_proxies.count == 0);
}
END_TEST

START_TEST(values_are_read) {
    ck_assert_uint_eq(given("--max-body 1000")->max_body_bytes, 1000);
    ck_assert_uint_eq(given("--max-body=2k")->max_body_bytes, 2048);
    ck_assert_uint_eq(given("--max-body 3M")->max_body_bytes, 3 * MIB);
    ck_assert_uint_eq(given("--max-memory 5G")->max_memory_bytes, 5 * GIB);
    ck_assert_uint_eq(given("--queue 1 --queue 0")->queue, 0);
    ck_assert_uint_eq(given("--queue 256")->quick_queue, 256);
    ck_assert_uint_eq(given("--bulk-decode off")->bulk_above_bytes, SIZE_MAX);
    ck_assert_uint_eq(given("--bulk-decode=always")->bulk_above_bytes, 0);
    ck_assert(!given("--log-level WARN")->log_requests);
    ck_assert_uint_eq(given("--rate-limit 2.5")->rate_burst, 3);
    ck_assert_uint_eq(given("--rate-limit 0.1")->rate_burst, 1);
    ck_assert_uint_eq(given("--rate-limit 5 --rate-burst 50")->rate_burst, 50);
    ck_assert_uint_eq(given("--public hint,metrics")->public_permits,
                      1 << OPERATION_HINT | PERMIT_METRICS);
    ck_assert_uint_eq(given("--trusted-proxies 10.0.0.0/8,::1")->trusted_proxies.count, 2);
    ck_assert_pstr_eq(given("--cors-origins http://a:1,https://b")->cors_origins,
                      "http://a:1,https://b");
    ck_assert(given("healthcheck --port 1")->command == COMMAND_HEALTHCHECK);
    ck_assert(given("--port x healthcheck -h")->command == COMMAND_HELP);
    ck_assert(given("--version")->command == COMMAND_VERSION);
}
END_TEST

static const struct {
    const char *words;
    uint64_t port;
} PORTS[] = {
    {"PORT=1", 1},
    {"PORT=1 GRIDSOLVE_PORT=2", 2},
    {"PORT=1 GRIDSOLVE_PORT=2 --port 3", 3},
    {"PORT=bad GRIDSOLVE_PORT=bad --port 3", 3},
    {"PORT=1 GRIDSOLVE_PORT=", 1},
    {"PORT=1 GRIDSOLVE_PORT=tcp://10.0.0.1:80", 1},
    {"GRIDSOLVE_PORT=tcp://10.0.0.1:80", 8080},
    {"PORT=", 8080},
};

START_TEST(the_flag_wins_and_port_comes_last) {
    ck_assert_uint_eq(given(PORTS[_i].words)->port, PORTS[_i].port);
}
END_TEST

START_TEST(variables_are_named_after_the_flags) {
    given("GRIDSOLVE_SOLVE_TIMEOUT_MS=5 GRIDSOLVE_MAX_CELLS=1K GRIDSOLVE_API_KEYS=a,b "
          "GRIDSOLVE_WORKERS=");
    ck_assert(settings.solve_timeout_ms == 5 && settings.max_cells == 1024);
    ck_assert_str_eq(settings.api_keys, "a,b");
    ck_assert_uint_eq(settings.workers, LARGE.cpus);
}
END_TEST

static const struct {
    const char *words, *error;
} REFUSED[] = {
    {"--port 65536", "--port is \"65536\", but it must be a whole number from 0 to 65535"},
    {"--port -1", "whole number"},
    {"--port 80x", "whole number"},
    {"--port=", "whole number"},
    {"--port", "--port needs a value"},
    {"--port --workers 2", "--port needs a value"},
    {"PORT=http", "PORT is \"http\""},
    {"--workers 1K", "whole number"},
    {"--max-body 0", "whole number"},
    {"--max-body 1.5M", "K, M or G"},
    {"--max-body 1MB", "K, M or G"},
    {"--max-memory 17179869185G", "K, M or G"},
    {"--max-memory 18446744073709551616", "K, M or G"},
    {"--bulk-decode yes", "on, off or always"},
    {"--log-level debug", "info or warn"},
    {"--rate-limit nan", "off, or a number"},
    {"--rate-limit -1", "off, or a number"},
    {"--rate-limit 1e-999", "off, or a number"},
    {"--cors-origins example.com", "origins such as"},
    {"--cors-origins https://example.com/", "without paths"},
    {"--cors-origins https://*.example.com", "origins such as"},
    {"--public solve,batch", "a list of solve"},
    {"--trusted-proxies localhost", "addresses or ranges"},
    {"--host=", "must not be empty"},
    {"GRIDSOLVE_API_KEYS_FILE=", "must not be empty"},
    {"--max-cell 1", "did you mean --max-cells?"},
    {"--api-keys=secret", "unknown argument \"--api-keys\";"},
    {"serve", "see gridsolve --help"},
};

START_TEST(a_bad_setting_is_explained) {
    ck_assert_msg(!read_on(LARGE, REFUSED[_i].words), "%s was taken", REFUSED[_i].words);
    ck_assert_msg(strstr(error.text, REFUSED[_i].error), "%s", error.text);
}
END_TEST

START_TEST(the_defaults_fit_a_container) {
    for (uint64_t memory = 32 * MIB; memory <= 2 * GIB; memory += 32 * MIB) {
        ck_assert(read_on((Machine){.cpus = 1, .memory_bytes = memory}, ""));
        const uint64_t rest = memory < 192 * MIB ? memory / 3 : 64 * MIB;
        ck_assert_uint_le(settings.max_memory_bytes + settings.max_connections * 80 * 1024 + rest,
                          memory);
        ck_assert_uint_ge(settings.max_memory_bytes, memory / 4);
        ck_assert_uint_eq(settings.workers, 1);
    }
    ck_assert(read_on((Machine){.cpus = 1, .memory_bytes = 64 * MIB},
                      "--max-memory 2G --max-connections 9000 --workers 4"));
    ck_assert(settings.max_memory_bytes == 2 * GIB && settings.max_connections == 9000);
    ck_assert_uint_eq(settings.workers, 4);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_defaults_are_the_documented_ones);
    tcase_add_test(tests, values_are_read);
    add_table_test(tests, the_flag_wins_and_port_comes_last, PORTS);
    tcase_add_test(tests, variables_are_named_after_the_flags);
    add_table_test(tests, a_bad_setting_is_explained, REFUSED);
    tcase_add_test(tests, the_defaults_fit_a_container);
}
