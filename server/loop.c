/* The event loop. We accept connections ourselves and hand them to libmicrohttpd, so that we decide
 * what happens at the limit and when listening ends. */
#include <errno.h>
#include <signal.h>
#include <sys/epoll.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "api/base/system.h"
#include "server/http/http.h"
#include "server/server.h"

enum {
    SWEEP_MS = 5,
    IDLE_SWEEP_MS = 50,
    PAUSE_MS = 2 * IDLE_SWEEP_MS, /* A longer turn means that the process stood still. */
    TRIM_MS = 5000,
    EVENTS_PER_TURN = 64,
    ACCEPTS_PER_TURN = 32,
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
    for (int i = 0; i < ACCEPTS_PER_TURN; i++) {
        if (connections_are_full(&server->service.connections)) {
            connections_make_room(&server->service.connections);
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
        connections_make_room(&server->service.connections);
        http_add_connection(&server->service, fd, (struct sockaddr *)&peer, size);
    }
    return false;
}

static void on_signal(Server *server) {
    struct signalfd_siginfo signal;
    if (read(server->signal_fd, &signal, sizeof signal) != sizeof signal) {
        return;
    }
    if (signal.ssi_signo == SIGHUP) {
        server_reload_keys(server);
        return;
    }
    if (server->service.readiness != SERVICE_READY) {
        _exit(128 + (int)signal.ssi_signo);
    }
    /* The delay is for load balancers, which never press Ctrl-C. */
    const uint64_t delay_ms =
        signal.ssi_signo == SIGTERM ? server->service.settings.drain_delay_ms : 0;
    server->service.readiness = SERVICE_DRAINING;
    server->drain_ends_ns = now_ns() + delay_ms * NS_PER_MS;
}

static void sweep(Server *server, uint64_t now) {
    if (server->service.readiness == SERVICE_DRAINING && now >= server->drain_ends_ns) {
        /* Clients in the backlog believe that they are connected, so they are served too. */
        for (int i = 0; i < SOMAXCONN / ACCEPTS_PER_TURN && !accept_clients(server); i++) {
        }
        close(server->listen_fd);
        server->listen_fd = -1;
        server->service.readiness = SERVICE_STOPPING;
    }
    http_sweep(&server->service, now);
    set_accepting(server, true);
}

static int poll_timeout_ms(Server *server) {
    const int wanted_ms = http_timeout_ms(&server->service);
    if (wanted_ms >= 0) {
        return wanted_ms;
    }
    if (server->service.readiness != SERVICE_READY || !server->is_accepting ||
        connections_need_sweep(&server->service.connections)) {
        return SWEEP_MS;
    }
    return server->service.connections.count ? IDLE_SWEEP_MS : TRIM_MS;
}

/* Returns the time at which the wait ended. `last_ns` is what it returned the last time. */
static uint64_t await_events(Server *server, uint64_t last_ns) {
    struct epoll_event events[EVENTS_PER_TURN];
    int count = epoll_wait(server->epoll_fd, events, EVENTS_PER_TURN, poll_timeout_ms(server));
    const uint64_t now = now_ns();
    if (now - last_ns > PAUSE_MS * NS_PER_MS) {
        connections_excuse(&server->service.connections, now - last_ns - PAUSE_MS * NS_PER_MS, now);
    }
    for (int i = 0; i < count; i++) {
        void *source = events[i].data.ptr;
        if (source == &server->listen_fd) {
            accept_clients(server);
        } else if (source == &server->signal_fd) {
            on_signal(server);
        } else if (source) {
            connections_on_event(&server->service.connections, source);
        }
    }
    return now;
}

void server_run(Server *server) {
    uint64_t next_sweep_ns = 0;
    uint64_t next_trim_ns = 0;
    uint64_t now = now_ns();
    while (server->service.readiness != SERVICE_STOPPING || server->service.connections.count > 0) {
        now = await_events(server, now);
        if (now >= next_sweep_ns) {
            next_sweep_ns = now + SWEEP_MS * NS_PER_MS;
            sweep(server, now);
        }
        if (now >= next_trim_ns) {
            next_trim_ns = now + TRIM_MS * NS_PER_MS;
            budget_trim(&server->service.budget);
        }
        http_run(&server->service);
    }
}
