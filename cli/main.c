#include <string.h>

#include "cli/judge/judge.h"
#include "cli/operation.h"
#include "cli/package/package.h"
#include "cli/serve/serve.h"

int main(int argc, char **argv) {
    const char *command = argc > 1 ? argv[1] : "";
    for (const Operation *operation = OPERATIONS; operation < OPERATIONS + OPERATION_COUNT;
         operation++) {
        if (operation->takes_problem && strcmp(command, operation->name) == 0) {
            return operation_main(operation, argc, argv);
        }
    }
    if (strcmp(command, "judge") == 0) {
        return judge_main(argc, argv);
    }
    return strcmp(command, "package") == 0 ? package_main(argc, argv) : serve_main(argc, argv);
}
