/* The server under test: the real program, one at a time, on a free loopback port.
 *
 * Nothing here measures speed. A test waits for a state, through /metrics or the log, and fails
 * only if that does not come within PATIENCE_S.
 */
#pragma once

#include "tests/server/support/child.h"
#include "tests/server/support/client.h"

#define SOLVE_PATH "/v1/problems/adjacent-ones/solve"
#define SOLVE_LINE "POST " SOLVE_PATH " HTTP/1.1\r\nHost: localhost\r\n"
#define SMALL_GRID "{\"grid\":[[1,1]]}"
#define SMALL_ANSWER "\"answer\":1}"

#define HEAVY_BUSY "workers_busy{lane=\"heavy\"}"
#define HEAVY_WAITING "queue_depth{lane=\"heavy\"}"
#define REFUSALS(cause) "refusals_total{cause=\"" cause "\"}"

extern const Message SMALL_SOLVE, HEALTHZ;
extern Child service;

/* `words` are as for child_start. Nothing times out unless they say so. The first keeps the log for
 * await_log. */
void service_start(const char *words);
void service_start_logging_to(const char *words, int log_fd);

/* Closes what the test has dialled, and asserts that the server then holds no memory and exits
 * cleanly on SIGTERM. It does nothing if none is running, so it can be every test's teardown. */
void service_stop(void);

/* For a test that has signalled the server itself. */
int service_exit_status(void);

int dial(void);
int dial_with_small_window(void);
void hang_up(int fd);

/* Each asserts the reply's status, and that its body holds `text`. The reply lasts until the next
 * of these calls. `fetch` uses a connection of its own. */
const Reply *hear(int fd, unsigned status, const char *text);
const Reply *ask(int fd, Message message, unsigned status, const char *text);
const Reply *fetch(Message message, unsigned status, const char *text);

void assert_header(const Reply *reply, const char *name, const char *value);

/* A series is named without "gridsolve_". */
double metric(const char *series);
void await_metric(const char *series, double value);
void await_metric_above(const char *series, double value);

/* The first line of the log that holds the text, and the whole log so far. Both last until the next
 * of these calls. */
const char *await_log(const char *text);
const char *read_log(void);

/* The bodies below last until the next is made. */
const char *small_grid_padded_to(size_t size);
const char *batch_of(size_t count, const char *item);

/* More than the sockets can hold, so a client is refused before it has sent it all. */
enum { HUGE_BYTES = 12 << 20 };

/* A solve with a body of this size. */
Message upload(size_t size, bool is_chunked);

/* A message whose reply is larger than a socket's buffers. */
Message large_reply(void);

/* Sends a small body that needs little memory, and far more time than any test takes. Returns its
 * connection. */
int start_endless_job(void);
