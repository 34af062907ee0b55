#include "cli/operation.h"

#include <stdlib.h>

#include "cli/common/execute.h"
#include "cli/common/files.h"
#include "cli/common/report.h"
#include "cli/plain_text.h"

enum { EXIT_INCORRECT = 1 };

static int print_reply(const ApiReply *reply) {
    if (reply->fault.code) {
        return report(EXIT_USAGE, reply->fault.detail);
    }
    if (!print_result(&reply->body)) {
        return EXIT_USAGE;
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
    if (path && !read_file(path, &input, &error)) {
        status = report(EXIT_USAGE, error);
    } else {
        ApiReply reply = execute(operation, &arguments, contents(&input));
        if (arguments.wants_text && !reply.fault.code && !reply.is_text) {
            rewrite_as_text(operation, &arguments, &reply.body);
        }
        status = print_reply(&reply);
        buffer_free(&reply.body);
    }
    buffer_free(&input);
    return status;
}
