#include "cli/common/report.h"

#include <stdio.h>

int report(int status, Phrase message) {
    fprintf(stderr, "gridsolve: %s\n", message.text);
    return status;
}
