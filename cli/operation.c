#include "cli/operation.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/common/execute.h"
#include "cli/common/report.h"

enum { EXIT_INCORRECT = 1 };

/* "-" is stdin. False, with errno, on failure. */
static bool read_input(const char *path, Buffer *input) {
    enum { PIECE = 1 << 16 };
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "re");
    if (!file) {
        return false;
    }
    for (char *end = NULL; !feof(file) && !ferror(file) && (end = buffer_reserve(input, PIECE));) {
        input->size += fread(end, 1, PIECE, file);
    }
    const bool is_whole = feof(file);
    fclose(file);
    return is_whole;
}

static int print_reply(const ApiReply *reply) {
    if (reply->fault.code) {
        return report(EXIT_USAGE, reply->fault.detail);
    }
    if (fwrite(reply->body.data, reply->body.size, 1, stdout) != 1 || fflush(stdout) != 0) {
        return report(EXIT_USAGE, phrase("cannot write the result: %s", strerror(errno)));
    }
    return reply->is_incorrect ? EXIT_INCORRECT : EXIT_SUCCESS;
}

int operation_main(const Operation *operation, int argc, char **argv) {
    Arguments arguments;
    Phrase error;
    if (!arguments_read(&arguments, argc, argv, &error)) {
        return report(EXIT_USAGE, error);
    }
    if (arguments.wants_help) {
        arguments_print_help();
        return EXIT_SUCCESS;
    }
    const char *path = arguments.path || operation->may_be_empty ? arguments.path : "-";
    Buffer input = {.context = heap_context()};
    int status = EXIT_SUCCESS;
    if (path && !read_input(path, &input)) {
        status = report(EXIT_USAGE, phrase("cannot read %s: %s", path, strerror(errno)));
    } else {
        const char *bytes = input.data ? input.data : "";
        ApiReply reply = execute(operation, &arguments, (Span){bytes, bytes + input.size});
        status = print_reply(&reply);
        buffer_free(&reply.body);
    }
    buffer_free(&input);
    return status;
}
