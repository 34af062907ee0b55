#include "cli/serve/serve.h"

#include <stdlib.h>

#include "api/operations/operations.h"
#include "cli/common/report.h"
#include "cli/serve/healthcheck.h"
#include "server/server.h"

static bool serve(const Settings *settings, Phrase *error) {
    Server server;
    bool opened = server_open(&server, settings, error);
    if (opened) {
        const Settings *used = &server.service.settings;
        fprintf(stderr, "gridsolve %s (%s, %.7g MiB, %s) listening on %s\n", GRIDSOLVE_VERSION,
                counted(used->workers, "worker").text, (double)used->max_memory_bytes / (1 << 20),
                counted(used->max_connections, "connection").text, server.url.text);
        server_run(&server);
    }
    server_close(&server);
    return opened;
}

static void print_help(void) {
    printf("Usage: gridsolve [OPTION]...\n"
           "       gridsolve healthcheck [--host ADDRESS] [--port N]\n"
           "       gridsolve judge PROBLEM FILE [--level LEVEL] [--seed SEED] [--json]\n"
           "       gridsolve OPERATION PROBLEM [FILE] [--FIELD VALUE]... [--text]\n"
           "       gridsolve package PROBLEM FOLDER [--FIELD VALUE]...\n\n"
           "With no command, it serves solvers for three grid problems as a JSON API, and a\n"
           "practice page at /. healthcheck exits with 0 if a running server is alive, and else\n"
           "with 1. The other commands need no server, and each has its own --help.\n"
           "judge tests your solution to a problem, and package writes a Kattis problem package.\n"
           "The operations are: %s.\n\n",
           operation_list().text);
    settings_print_help(stdout);
}

int serve_main(int argc, char **argv) {
    Settings settings;
    Phrase error;
    if (!settings_read(&settings, argc, argv, machine_inspect(""), &error)) {
        return report(EXIT_USAGE, error);
    }
    switch (settings.command) {
    case COMMAND_HELP:
        print_help();
        return EXIT_SUCCESS;
    case COMMAND_VERSION:
        puts("gridsolve " GRIDSOLVE_VERSION);
        return EXIT_SUCCESS;
    case COMMAND_HEALTHCHECK:
        return healthcheck(&settings, &error) ? EXIT_SUCCESS : report(EXIT_FAILURE, error);
    case COMMAND_SERVE:
        break;
    }
    return serve(&settings, &error) ? EXIT_SUCCESS : report(EXIT_FAILURE, error);
}
