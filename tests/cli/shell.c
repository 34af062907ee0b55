#include "tests/cli/shell.h"

#include <check.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/server/support/child.h"

static char folder[] = "/tmp/gridsolve-cli-XXXXXX";

void shell_set_up(void) {
    ck_assert(mkdtemp(folder) && chdir(folder) == 0 && setenv("PROGRAM", child_program, 1) == 0);
}

void shell_tear_down(void) {
    ck_assert_int_eq(system(phrase("rm -r %s", folder).text), 0);
}

static const char *read_whole(const char *path, char **text) {
    size_t room = 0;
    FILE *file = fopen(path, "re");
    free(*text);
    *text = NULL;
    const bool has_text = getdelim(text, &room, '\0', file) > 0;
    fclose(file);
    return has_text ? *text : "";
}

Run shell(const char *format, ...) {
    static char *out;
    static char *err;
    char command[1024];
    char script[2 * sizeof command];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    snprintf(script, sizeof script,
             "gridsolve() { \"$PROGRAM\" \"$@\"; }; (%s) </dev/null >.out 2>.err", command);
    const int status = system(script);
    return (Run){.status = WEXITSTATUS(status),
                 .out = read_whole(".out", &out),
                 .err = read_whole(".err", &err)};
}
