/* The event loop. We accept connections ourselves and hand them to libmicrohttpd, so that we decide
 * what happens at the limit and when listening ends. */
#include <errno.h>
#include <signal.h>
#include <sys/epoll.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "server/http.h"
#include "server/server.h"

enum {
    SWEEP_MS = 5,
    IDLE_SWEEP_MS = 50,
    TRIM_MS = 5000,
    EVENTS_A_TURN = 64,
    ACCEPTS_A_TURN = 32,
    MOST_BARREN_TURNS = 8,
};

/* While it is off, clients wait in the kernel's backlog. */
static void set_accepting(Server *server, bool on) {
    if (server->is_accepting != on && server->listen_fd >= 0) {
        struct epoll_event event = {.events = on ? EPOLLIN : 0, .data.ptr = &server->listen_fd};
        epoll_ctl(server->epoll_fd, EPOLL_CTL_MOD, server->listen_fd, &event);
    }
    server->is_accepting = on;
}

/* Returns whether the backlog was found empty. */
static bool accept_clients(Server *server) {
    for (int i = 0; i < ACCEPTS_A_TURN; i++) {
        if (connections_are_full(&server->connections)) {
            connections_make_room(&server->connections);
            set_accepting(server, false);
            return false;
        }
        struct sockaddr_storage peer;
        socklen_t size = sizeof peer;
        int fd = accept4(server->listen_fd, (struct sockaddr *)&peer, &size,
                         SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (fd < 0) {
            const bool is_empty = errno == EAGAIN;
            set_accepting(server, is_empty || errno == ECONNABORTED);
            return is_empty;
        }
        connections_make_room(&server->connections);
        MHD_add_connection(server->daemon, fd, (struct sockaddr *)&peer, size);
    }
    return false;
}

static void on_signal(Server *server) {
    struct signalfd_siginfo signal;
    if (read(server->signal_fd, &signal, sizeof signal) != sizeof signal) {
        return;
    }
    if (server->state != STATE_SERVING) {
        _exit(128 + (int)signal.ssi_signo);
    }
    /* The delay is for load balancers, which never press Ctrl-C. */
    const uint64_t delay_ms = signal.ssi_signo == SIGTERM ? server->settings.drain_delay_ms : 0;
    server->state = STATE_DRAINING;
    server->drain_ends_ns = now_ns() + delay_ms * NS_PER_MS;
}

static void cancel_job(void *server, Connection *connection) {
    http_cancel(server, connection);
}

static void sweep(Server *server, uint64_t now) {
    if (server->state == STATE_DRAINING && now >= server->drain_ends_ns) {
        /* Clients in the backlog believe that they are connected, so they are served too. */
        for (int i = 0; i < SOMAXCONN / ACCEPTS_A_TURN && !accept_clients(server); i++) {
        }
        close(server->listen_fd);
        server->listen_fd = -1;
        server->state = STATE_STOPPING;
    }
    connections_sweep(&server->connections, server->state == STATE_STOPPING, cancel_job, server);
    set_accepting(server, true);
}

static int patience_ms(Server *server) {
    MHD_UNSIGNED_LONG_LONG wanted = 0;
    if (MHD_get_timeout(server->daemon, &wanted) == MHD_YES && wanted == 0) {
        /* A chunk's size line that fills the library's buffer has it ask for turns until that
         * request times out, and do nothing in them. */
        return server->barren_turns++ < MOST_BARREN_TURNS ? 0 : 1;
    }
    if (server->state != STATE_SERVING || !server->is_accepting ||
        connections_are_pressing(&server->connections)) {
        return SWEEP_MS;
    }
    return server->connections.count ? IDLE_SWEEP_MS : TRIM_MS;
}

static void await_events(Server *server) {
    struct epoll_event events[EVENTS_A_TURN];
    int count = epoll_wait(server->epoll_fd, events, EVENTS_A_TURN, patience_ms(server));
    for (int i = 0; i < count; i++) {
        void *source = events[i].data.ptr;
        if (source == &server->listen_fd) {
            accept_clients(server);
        } else if (source == &server->signal_fd) {
            on_signal(server);
        } else if (source) {
            connections_on_event(&server->connections, source);
        }
    }
}

void server_run(Server *server) {
    uint64_t next_sweep_ns = 0;
    uint64_t next_trim_ns = 0;
    while (server->state != STATE_STOPPING || server->connections.count > 0) {
        await_events(server);
        const uint64_t now = now_ns();
        if (now >= next_sweep_ns) {
            next_sweep_ns = now + SWEEP_MS * NS_PER_MS;
            sweep(server, now);
        }
        if (now >= next_trim_ns) {
            next_trim_ns = now + TRIM_MS * NS_PER_MS;
            budget_trim(&server->budget);
        }
        http_resume_finished(server);
        MHD_run(server->daemon);
        pool_wake(server->pool);
    }
}
