#include "server/http/versions.h"

#include <stdint.h>
#include <string.h>

static bool is_before_1_0(void) {
    return MHD_get_version()[0] == '0';
}

/* From 1.0, MHD_add_connection only queues a connection unless the daemon is declared to have one
 * thread. Our count would then lag behind a burst, and the library would reset the excess. */
unsigned versions_daemon_flags(void) {
    const unsigned no_thread_safety = 1U << 19; /* MHD_USE_NO_THREAD_SAFETY, new in 1.0. */
    return is_before_1_0() ? 0 : no_thread_safety;
}

typedef struct {
    const char *line_end; /* Of the line before. */
    bool has_hidden_text;
} HeadScan;

/* Before 1.0, the library joins a folded line to the header's name, cuts a value at a NUL, and ends
 * the head at a line without a name, and reports none of it. But it parses in place, so in a sound
 * head nothing but line breaks lies between the pieces that it gives us. */
static void expect_line_breaks(HeadScan *scan, const char *next, size_t count) {
    scan->has_hidden_text |= (uintptr_t)next - (uintptr_t)scan->line_end > count * strlen("\r\n");
}

/* Before 1.0, it also leaves white space after a value. Transfer-Encoding must keep that and be
 * refused, since the library has already decided that "chunked " is not chunked. */
static enum MHD_Result scan_header(void *closure, enum MHD_ValueKind kind, const char *name,
                                   const char *value) {
    (void)kind;
    HeadScan *scan = closure;
    char *end = strchr(value, '\0');
    expect_line_breaks(scan, name, 1);
    scan->line_end = end;
    while (end > value && (end[-1] == ' ' || end[-1] == '\t') &&
           strcasecmp(name, MHD_HTTP_HEADER_TRANSFER_ENCODING) != 0) {
        *--end = '\0';
    }
    return MHD_YES;
}

bool versions_normalise_head(struct MHD_Connection *http, const char *method, const char *version) {
    if (!is_before_1_0()) {
        return true;
    }
    const size_t size =
        MHD_get_connection_info(http, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size;
    HeadScan scan = {.line_end = version + strlen(version)};
    MHD_get_connection_values(http, MHD_HEADER_KIND, scan_header, &scan);
    expect_line_breaks(&scan, method + size, 2);
    return !scan.has_hidden_text;
}
