#include "server/record.h"

#include <time.h>

#include "api/json/write.h"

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
static void log_request(Log *log, const Request *request, uint64_t duration_ns) {
    char room[2048];
    Buffer line = {.data = room, .capacity = sizeof room};
    put_open(&line, NULL, '{');
    put_time(&line);
    put_string(&line, "level", request->job.reply.internal_errors ? "error" : "info");
    put_string(&line, "request_id", request->id);
    put_string(&line, "client", address_text(&request->headers.client).text);
    if (request->key) {
        put_int(&line, "key_number", (int64_t)request->key);
    }
    put_string(&line, "method", request->method);
    put_string(&line, "path", request->path);
    put_string(&line, "route", ROUTES[request->target.route].name);
    if (request->target.problem) {
        put_string(&line, "problem", api_problem_id(request->target.problem));
    }
    put_int(&line, "status", request->status);
    if (request->cause) {
        put_string(&line, "cause", cause_name(request->cause));
    }
    put_int(&line, "bytes_in", (int64_t)request->received_bytes);
    put_int(&line, "bytes_out", (int64_t)request->reply_bytes);
    put_int(&line, "duration_us", (int64_t)(duration_ns / 1000));
    put_close(&line, '}');
    buffer_puts(&line, "\n");
    log_append(log, line.data, line.size);
}

void record_request(Server *server, const Request *request) {
    const uint64_t duration_ns = now_ns() - request->began_ns;
    metrics_count(&server->metrics, request, duration_ns);
    if (server->settings.log_requests || request->job.reply.internal_errors) {
        log_request(server->log, request, duration_ns);
    }
}
