#include "tests/server/support/service.h"

#include <check.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "api/base/system.h"

enum { MAX_FD = 8192, PAUSE_MS = 5 };

const Message SMALL_SOLVE = {.target = SOLVE_PATH, .body = SMALL_GRID};
const Message HEALTHZ = {.target = "/healthz"};
Child service;

static int log_file = -1;
static bool is_dialled[MAX_FD];
static Reply last_reply;
static char *last_log, *last_body;

void service_start_logging_to(const char *words, int log_fd) {
    const Phrase all = phrase("GRIDSOLVE_PORT=0 GRIDSOLVE_SOLVE_TIMEOUT_MS=600000 "
                              "GRIDSOLVE_REQUEST_TIMEOUT_MS=600000 %s",
                              words);
    service = child_start(all.text, log_fd);
    ck_assert_msg(service.port, "it did not start: %s", service.first_line.text);
}

void service_start(const char *words) {
    log_file = memfd_create("log", MFD_CLOEXEC);
    service_start_logging_to(words, log_file);
}

int service_exit_status(void) {
    const int status = child_wait(&service);
    service.pid = 0;
    return status;
}

void service_stop(void) {
    if (!service.pid) {
        return;
    }
    for (int fd = 0; fd < MAX_FD; fd++) {
        if (is_dialled[fd]) {
            hang_up(fd);
        }
    }
    await_metric("connections", 1);
    await_metric("memory_used_bytes", 0);
    kill(service.pid, SIGTERM);
    ck_assert_int_eq(service_exit_status(), 0);
}

static int keep(int fd) {
    ck_assert(fd >= 0 && fd < MAX_FD);
    is_dialled[fd] = true;
    return fd;
}

int dial(void) {
    return keep(client_connect(service.port));
}

int dial_with_small_window(void) {
    return keep(client_connect_with_small_window(service.port));
}

void hang_up(int fd) {
    is_dialled[fd] = false;
    close(fd);
}

const Reply *hear(int fd, unsigned status, const char *text) {
    reply_free(&last_reply);
    last_reply = client_receive(fd);
    ck_assert_msg(last_reply.status == status && reply_has(&last_reply, text),
                  "expected %u with %s, but got:\n%s%.500s", status, text, last_reply.head,
                  last_reply.body);
    return &last_reply;
}

const Reply *ask(int fd, Message message, unsigned status, const char *text) {
    ck_assert_msg(client_send(fd, message), "the request could not be sent whole");
    return hear(fd, status, text);
}

const Reply *fetch(Message message, unsigned status, const char *text) {
    const int fd = dial();
    ask(fd, message, status, text);
    hang_up(fd);
    return &last_reply;
}

void assert_header(const Reply *reply, const char *name, const char *value) {
    ck_assert_msg(strcmp(reply_header(reply, name).text, value) == 0, "expected %s: %s, in:\n%s",
                  name, value, reply->head);
}

/* Pauses, and tells whether it is still worth waiting for what was first wanted at `began_ns`. */
static bool keep_waiting(uint64_t began_ns) {
    poll(NULL, 0, PAUSE_MS);
    return (now_ns() - began_ns) / 1000000000 < PATIENCE_S;
}

double metric(const char *series) {
    const int fd = dial();
    client_send(fd, (Message){.target = "/metrics", .headers = "Connection: close\r\n"});
    Reply reply = client_receive(fd);
    const double value = metric_in(reply.body, phrase("gridsolve_%s", series).text);
    reply_free(&reply);
    hang_up(fd);
    return value;
}

void await_metric(const char *series, double value) {
    for (const uint64_t began = now_ns(); metric(series) != value;) {
        ck_assert_msg(keep_waiting(began), "%s is %g, not %g", series, metric(series), value);
    }
}

void await_metric_above(const char *series, double value) {
    for (const uint64_t began = now_ns(); metric(series) <= value;) {
        ck_assert_msg(keep_waiting(began), "%s is %g, not above %g", series, metric(series), value);
    }
}

const char *read_log(void) {
    struct stat file;
    ck_assert_int_eq(fstat(log_file, &file), 0);
    free(last_log);
    last_log = calloc((size_t)file.st_size + 1, 1);
    ck_assert_int_eq(pread(log_file, last_log, (size_t)file.st_size, 0), file.st_size);
    return last_log;
}

const char *await_log(const char *text) {
    char *found = NULL;
    for (const uint64_t began = now_ns(); !found || !strchr(found, '\n');) {
        ck_assert_msg(keep_waiting(began), "%s is not in the log:\n%.2000s", text, read_log());
        found = strstr(read_log(), text);
    }
    *strchr(found, '\n') = '\0';
    const char *line_break = strrchr(last_log, '\n');
    return line_break ? line_break + 1 : last_log;
}

const char *small_grid_padded_to(size_t size) {
    free(last_body);
    last_body = memset(calloc(size + 1, 1), ' ', size);
    memcpy(last_body, SMALL_GRID, sizeof SMALL_GRID - 1);
    return last_body;
}

const char *batch_of(size_t count, const char *item) {
    size_t size = 0;
    free(last_body);
    FILE *out = open_memstream(&last_body, &size);
    fputs("{\"requests\":[", out);
    for (size_t i = 0; i < count; i++) {
        fprintf(out, "%s%s", i ? "," : "", item);
    }
    fputs("]}", out);
    fclose(out);
    return last_body;
}

Message upload(size_t size, bool is_chunked) {
    return (Message){.target = SOLVE_PATH,
                     .body = small_grid_padded_to(size),
                     .chunk_bytes = is_chunked ? 10000 : 0};
}

Message large_reply(void) {
    return (Message){.target = "/v1/batch",
                     .body = batch_of(6, "{\"problem\":\"line-cover\",\"operation\":\"generate\","
                                         "\"body\":{\"seed\":1,\"rows\":1000,\"cols\":1000}}")};
}

/* No single row defeats the greedy method, and each item draws many of a million cells before it
 * says so. The body is short enough to start in the quick lane. */
int start_endless_job(void) {
    const char *item = "{\"problem\":\"adjacent-ones\",\"operation\":\"generate\",\"body\":"
                       "{\"rows\":1,\"cols\":1000000,\"defeats\":\"greedy-degree\"}}";
    const int fd = dial();
    ck_assert(client_send(fd, (Message){.target = "/v1/batch", .body = batch_of(500, item)}));
    return fd;
}
