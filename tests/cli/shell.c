#include "tests/cli/shell.h"

#include <check.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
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

void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "we");
    ck_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

void assert_like(const char *text, const char *pattern) {
    for (const char *rest = text, *part = pattern; *part;) {
        const char *gap = strstr(part, "…");
        const size_t size = gap ? (size_t)(gap - part) : strlen(part);
        rest = memmem(rest, strlen(rest), part, size);
        ck_assert_msg(rest, "\"%.*s\" is missing from:\n%s", (int)size, part, text);
        rest += size;
        part += size + (gap ? strlen("…") : 0);
    }
}

void assert_refused(Run run, const char *pattern) {
    ck_assert_int_eq(run.status, 2);
    ck_assert_str_eq(run.out, "");
    ck_assert_ptr_eq(strchr(run.err, '\n'), run.err + strlen(run.err) - 1);
    assert_like(run.err, pattern);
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
