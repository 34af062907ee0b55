#include "cli/common/files.h"

#include <errno.h>
#include <stdio.h>

#include "cli/common/report.h"

bool read_file(const char *path, Buffer *input, Phrase *error) {
    enum { PIECE = 1 << 16 };
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "re");
    char *end = NULL;
    while (file && !feof(file) && !ferror(file) && (end = buffer_reserve(input, PIECE))) {
        input->size += fread(end, 1, PIECE, file);
    }
    const bool is_whole = file && feof(file);
    *error = phrase("cannot read %s: %s", path, strerror(errno));
    if (file) {
        fclose(file);
    }
    return is_whole;
}

bool print_result(const Buffer *result) {
    if (result->context->halt) {
        report(EXIT_USAGE, phrase(NO_MEMORY));
        return false;
    }
    if (fwrite(contents(result).at, 1, result->size, stdout) != result->size || fflush(stdout)) {
        report(EXIT_USAGE, phrase("cannot write the result: %s", strerror(errno)));
        return false;
    }
    return true;
}
