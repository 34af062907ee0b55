/* Sends a bounded, seeded mix of requests over loopback, and judges every reply.
 *
 *   soak mixed REQUESTS [SEED]      starts a server, sends it every kind of visit, beside a hog
 *                                   for a fifth of the way, then overloads it, and watches its
 *                                   memory and descriptors
 *   soak valid PORT SECONDS [SEED]  sends only valid requests to a server that is running, until
 *                                   the time is up or SIGTERM comes
 *
 * The seed fixes which requests are sent, but not their order. The exit status is 0 if all is well.
 */
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "api/api.h"
#include "tests/server/support/child.h"
#include "tests/server/support/client.h"
#include "tests/soak/crowd.h"
#include "tests/soak/hog.h"

enum { THREADS = 32, SAMPLES = 10, PAUSE_MS = 10, MAX_MEMORY_MIB = 256, EXIT_USAGE = 2 };

typedef struct {
    unsigned port;
    bool valid_only;
    uint64_t seed;
    atomic_size_t limit; /* Lowering it ends the run. */
    atomic_size_t begun;
    atomic_size_t counts[VISIT_COUNT][OUTCOME_COUNT];
    pthread_t threads[THREADS];
} Run;

static void *keep_visiting(void *argument) {
    Run *run = argument;
    Visitor visitor = {.port = run->port, .fd = -1};
    for (size_t number = run->begun++; number < run->limit; number = run->begun++) {
        visitor.prng = (Prng){prng_next(&(Prng){(run->seed << 32) + number})};
        const size_t visit = visit_draw(&visitor.prng, run->valid_only);
        run->counts[visit][VISITS[visit].make(&visitor)]++;
    }
    visitor_leave(&visitor);
    return NULL;
}

static void start(Run *run) {
    for (size_t i = 0; i < THREADS; i++) {
        if (pthread_create(&run->threads[i], NULL, keep_visiting, run) != 0) {
            fputs("soak: cannot start a thread\n", stderr);
            exit(EXIT_FAILURE);
        }
    }
}

static void print_counts(const char *name, const size_t counts[OUTCOME_COUNT]) {
    printf("%-13s ok %zu, wrong %zu, error %zu, lost %zu\n", name, counts[OUTCOME_OK],
           counts[OUTCOME_WRONG], counts[OUTCOME_ERROR], counts[OUTCOME_LOST]);
}

/* Returns whether every visit went well. */
static bool finish(Run *run) {
    for (size_t i = 0; i < THREADS; i++) {
        pthread_join(run->threads[i], NULL);
    }
    size_t totals[OUTCOME_COUNT] = {0};
    for (size_t visit = 0; visit < VISIT_COUNT; visit++) {
        size_t counts[OUTCOME_COUNT];
        for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
            counts[outcome] = run->counts[visit][outcome];
            totals[outcome] += counts[outcome];
        }
        if (VISITS[visit].is_valid || !run->valid_only) {
            print_counts(VISITS[visit].name, counts);
        }
    }
    print_counts("total", totals);
    return totals[OUTCOME_OK] > 0 &&
           totals[OUTCOME_WRONG] + totals[OUTCOME_ERROR] + totals[OUTCOME_LOST] == 0;
}

static bool soak_valid(Run *run, int seconds) {
    run->valid_only = true;
    run->limit = SIZE_MAX;
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    start(run);
    sigtimedwait(&signals, NULL, &(struct timespec){.tv_sec = seconds});
    run->limit = 0;
    return finish(run);
}

static void print_sample(const Child *server, const char *when) {
    printf("%-16s resident %6zu KiB, peak %6zu KiB, %3zu descriptors\n", when,
           child_status(server, "VmRSS"), child_status(server, "VmHWM"), child_descriptors(server));
    fflush(stdout);
}

/* Whether the server comes to hold no more than it did at the start. */
static bool comes_to_rest(const Child *server, size_t descriptors) {
    for (int ms = 0; ms < PATIENCE_S * 1000 && child_descriptors(server) != descriptors;) {
        poll(NULL, 0, PAUSE_MS);
        ms += PAUSE_MS;
    }
    print_sample(server, "at rest");
    const bool has_closed_all = child_descriptors(server) == descriptors;
    const int fd = client_connect(server->port);
    client_send(fd, (Message){.target = "/metrics"});
    Reply reply = client_receive(fd);
    const double held_bytes = metric_in(reply.body, "gridsolve_memory_used_bytes");
    reply_free(&reply);
    close(fd);
    printf("requests still hold %.0f bytes\n", held_bytes);
    return has_closed_all && held_bytes == 0;
}

static bool soak_mixed(Run *run, size_t requests) {
    const Phrase flags =
        phrase("--port 0 --workers 2 --max-memory %dM --max-body %d "
               "--request-timeout-ms %d --solve-timeout-ms 600000 --trusted-proxies 127.0.0.1",
               MAX_MEMORY_MIB, SOAK_MAX_BODY_BYTES, SOAK_REQUEST_TIMEOUT_MS);
    Child server = child_start(flags.text, open("/dev/null", O_WRONLY | O_CLOEXEC));
    fputs(server.first_line.text, stdout);
    if (!server.port) {
        return false;
    }
    const size_t descriptors = child_descriptors(&server);
    print_sample(&server, "at the start");
    run->port = server.port;
    run->limit = requests;
    start(run);
    Hog hog;
    bool has_hog = false;
    for (size_t sample = 1; sample <= SAMPLES; sample++) {
        const size_t due = requests * sample / SAMPLES;
        while (run->begun < due) {
            poll(NULL, 0, PAUSE_MS);
        }
        print_sample(&server, phrase("after %zu", due).text);
        if (sample == SAMPLES * 2 / 5) {
            has_hog = hog_start(&hog, server.port);
        } else if (sample == SAMPLES * 3 / 5 && has_hog) {
            printf("the hog sent %zu batches\n", hog_stop(&hog));
        }
    }
    const bool all_ok = finish(run);
    const bool survives = crowd_run(server.port, 1 + requests / 50, run->seed);
    const bool rests = comes_to_rest(&server, descriptors);
    kill(server.pid, SIGTERM);
    const int status = child_wait(&server);
    printf("the server's exit status is %d\n", status);
    return all_ok && has_hog && survives && rests && status == 0;
}

/* Returns 0 unless the text is a number from 1 to `most`. */
static uint64_t read_number(const char *text, uint64_t most) {
    char *end = NULL;
    const uint64_t number = strtoull(text, &end, 10);
    return *end || number > most ? 0 : number;
}

int main(int argc, char **argv) {
    static Run run;
    const bool is_mixed = argc >= 3 && argc <= 4 && strcmp(argv[1], "mixed") == 0;
    const bool is_valid = argc >= 4 && argc <= 5 && strcmp(argv[1], "valid") == 0;
    const int seed_at = is_mixed ? 3 : 4;
    const size_t requests = is_mixed ? read_number(argv[2], UINT32_MAX) : 0;
    const int seconds = is_valid ? (int)read_number(argv[3], 86400) : 0;
    run.port = is_valid ? (unsigned)read_number(argv[2], 65535) : 0;
    run.seed = argc > seed_at ? read_number(argv[seed_at], UINT32_MAX) : 1;
    if (!run.seed || !(requests || (run.port && seconds))) {
        fputs("usage: soak mixed REQUESTS [SEED]\n       soak valid PORT SECONDS [SEED]\n", stderr);
        return EXIT_USAGE;
    }
    const bool passed = is_mixed ? soak_mixed(&run, requests) : soak_valid(&run, seconds);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
