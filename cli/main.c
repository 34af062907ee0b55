#include <stdlib.h>

#include "cli/healthcheck.h"
#include "server/server.h"

enum { EXIT_USAGE = 2 };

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

static int fail(const Phrase *error, int status) {
    fprintf(stderr, "gridsolve: %s\n", error->text);
    return status;
}

int main(int argc, char **argv) {
    Settings settings;
    Phrase error;
    if (!settings_read(&settings, argc, argv, machine_inspect(""), &error)) {
        return fail(&error, EXIT_USAGE);
    }
    switch (settings.command) {
    case COMMAND_HELP:
        settings_print_help(stdout);
        return EXIT_SUCCESS;
    case COMMAND_VERSION:
        puts("gridsolve " GRIDSOLVE_VERSION);
        return EXIT_SUCCESS;
    case COMMAND_HEALTHCHECK:
        return healthcheck(&settings, &error) ? EXIT_SUCCESS : fail(&error, EXIT_FAILURE);
    case COMMAND_SERVE:
        break;
    }
    return serve(&settings, &error) ? EXIT_SUCCESS : fail(&error, EXIT_FAILURE);
}
