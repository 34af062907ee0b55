#include "api/reply/fault.h"

#include "api/reply/json.h"

void fault_write_json(const Fault *fault, Buffer *out, const char *key) {
    put_open(out, key, '{');
    put_string(out, "type", "about:blank");
    put_string(out, "title", fault_title(fault->code));
    put_int(out, "status", fault_status(fault->code));
    put_string(out, "code", fault_name(fault->code));
    put_string(out, "detail", fault->detail.text);
    if (fault->pointer[0]) {
        put_string(out, "pointer", fault->pointer);
    }
    if (fault->position.line) {
        put_int(out, "line", (int64_t)fault->position.line);
        put_int(out, "column", (int64_t)fault->position.column);
    }
    put_close(out, '}');
}

void fault_write_line(const Fault *fault, Buffer *out) {
    buffer_printf(out, "%s: %s\n", fault_name(fault->code), fault->detail.text);
}
