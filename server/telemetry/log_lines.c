#include "server/telemetry/log_lines.h"

#include <stdio.h>
#include <time.h>

#include "api/base/system.h"
#include "api/problems/problems.h"
#include "api/reply/json.h"

static void put_time(Buffer *out) {
    struct timespec now;
    struct tm parts;
    char text[48];
    clock_gettime(CLOCK_REALTIME, &now);
    size_t size = strftime(text, sizeof text, "%FT%T", gmtime_r(&now.tv_sec, &parts));
    snprintf(text + size, sizeof text - size, ".%03ldZ", now.tv_nsec / (long)NS_PER_MS);
    put_string(out, "time", text);
}

/* The query is left out, since a careless client may put its key there. */
void log_request(Log *log, const RequestRecord *request) {
    char room[2048];
    Buffer line = {.data = room, .capacity = sizeof room};
    put_open(&line, NULL, '{');
    put_time(&line);
    put_string(&line, "level", request->internal_errors ? "error" : "info");
    put_string(&line, "request_id", request->id);
    put_string(&line, "client", address_text(&request->client).text);
    if (request->key) {
        put_int(&line, "key_number", (int64_t)request->key);
    }
    put_string(&line, "method", request->method);
    put_string(&line, "path", request->path);
    put_string(&line, "route", request->route_name);
    if (request->problem) {
        put_string(&line, "problem", request->problem->id);
    }
    put_int(&line, "status", request->status);
    if (request->fault) {
        put_string(&line, "cause", fault_cause(request->fault));
    }
    put_int(&line, "bytes_in", (int64_t)request->bytes_in);
    put_int(&line, "bytes_out", (int64_t)request->bytes_out);
    put_int(&line, "duration_us", (int64_t)(request->duration_ns / 1000));
    put_close(&line, '}');
    buffer_puts(&line, "\n");
    log_append(log, line.data, line.size);
}

void log_event(Log *log, const char *level, Phrase message) {
    char room[4 * sizeof message];
    Buffer line = {.data = room, .capacity = sizeof room};
    put_open(&line, NULL, '{');
    put_time(&line);
    put_string(&line, "level", level);
    put_string(&line, "message", message.text);
    put_close(&line, '}');
    buffer_puts(&line, "\n");
    log_append(log, line.data, line.size);
}
