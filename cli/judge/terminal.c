#include "cli/judge/terminal.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "api/base/system.h"
#include "solvers/base/common.h"

#define ERASE_LINE "\r\033[K"
#define WITHOUT_WRAPPING(text) "\033[?7l" text "\033[?7h"

static volatile sig_atomic_t stop_signal;

static struct {
    Phrase activity; /* Empty while no line is shown. */
    uint64_t start_ns;
} progress;

static void ask_for_stop(int number) {
    stop_signal = number;
}

static bool is_capable_terminal(int fd) {
    const char *kind = getenv("TERM");
    return isatty(fd) && kind && strcmp(kind, "dumb") != 0;
}

void terminal_open(void) {
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        /* A signal that we were told to ignore, as by nohup, stays ignored. */
        struct sigaction old;
        if (sigaction(SIGNALS[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN) {
            sigaction(SIGNALS[i], &(struct sigaction){.sa_handler = ask_for_stop}, NULL);
        }
    }
}

void terminal_close(void) {
    terminal_hide();
    if (stop_signal) {
        signal(stop_signal, SIG_DFL);
        raise(stop_signal);
    }
}

bool terminal_wants_stop(void) {
    /* A pipe's reader may leave long before we next write to it. */
    struct pollfd output = {.fd = STDOUT_FILENO};
    if (!stop_signal && poll(&output, 1, 0) > 0 && (output.revents & POLLERR)) {
        stop_signal = SIGPIPE;
    }
    return stop_signal != 0;
}

static void draw_progress(void) {
    if (*progress.activity.text) {
        const size_t seconds = (now_ns() - progress.start_ns) / (1000 * NS_PER_MS);
        fprintf(stderr, ERASE_LINE WITHOUT_WRAPPING("  %s%s"), progress.activity.text,
                seconds ? phrase(" (%zu s)", seconds).text : "");
    }
}

static bool may_go_on(Watcher *self) {
    (void)self;
    draw_progress();
    return !terminal_wants_stop();
}

Watcher *terminal_watcher(void) {
    static Watcher watcher = {may_go_on};
    return &watcher;
}

void terminal_show(Phrase activity) {
    if (is_capable_terminal(STDERR_FILENO)) {
        progress.activity = activity;
        progress.start_ns = now_ns();
        draw_progress();
    }
}

void terminal_hide(void) {
    if (*progress.activity.text) {
        fputs(ERASE_LINE, stderr);
        *progress.activity.text = '\0';
    }
}

bool terminal_has_colour(void) {
    const char *refusal = getenv("NO_COLOR");
    return is_capable_terminal(STDOUT_FILENO) && !(refusal && *refusal);
}
