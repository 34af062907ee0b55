/* Setting the service up and taking it down. loop.c runs it. */
#include "server/server.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "server/http.h"
#include "server/sockets.h"
#include "solvers/grid.h"

enum { RESERVE_BYTES = 4 << 20 };

/* Raises the limit on open files, and lowers --max-connections to what that allows. */
static void claim_descriptors(Settings *settings) {
    enum { SPARE = SURPLUS_CONNECTIONS + 32 };
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) != 0) {
        return;
    }
    const rlim_t wanted = settings->max_connections + SPARE;
    if (files.rlim_cur < wanted) {
        files.rlim_cur = wanted < files.rlim_max ? wanted : files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
    if (files.rlim_cur < wanted) {
        settings->max_connections = files.rlim_cur > SPARE ? files.rlim_cur - SPARE : 1;
    }
}

/* Or a socket could become descriptor 1 or 2, and be sent the log. */
static void fill_standard_descriptors(void) {
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        if (fcntl(fd, F_GETFD) < 0) {
            open("/dev/null", O_RDWR);
        }
    }
}

/* It must run before any thread starts, so that they all inherit the mask. */
static int catch_signals(void) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    signal(SIGPIPE, SIG_IGN);
    return signalfd(-1, &signals, SFD_NONBLOCK | SFD_CLOEXEC);
}

static uint64_t random_seed(void) {
    uint64_t seed = 0;
    return getrandom(&seed, sizeof seed, GRND_NONBLOCK) == sizeof seed ? seed : now_ns();
}

static bool watch(Server *server, int fd, uint32_t events, void *source) {
    struct epoll_event event = {.events = events, .data.ptr = source};
    return fd >= 0 && epoll_ctl(server->epoll_fd, EPOLL_CTL_ADD, fd, &event) == 0;
}

static bool open_events(Server *server) {
    server->epoll_fd = epoll_create1(EPOLL_CLOEXEC);
    server->signal_fd = catch_signals();
    server->wake_fd = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    connections_init(&server->connections, &server->settings, server->epoll_fd);
    server->daemon = http_start(server);
    server->is_accepting = true;
    /* The last two only end the wait: each turn of the loop looks at both anyway. */
    return server->daemon && watch(server, server->listen_fd, EPOLLIN, &server->listen_fd) &&
           watch(server, server->signal_fd, EPOLLIN, &server->signal_fd) &&
           watch(server, server->wake_fd, EPOLLIN | EPOLLET, NULL) &&
           watch(server, MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd,
                 EPOLLIN, NULL);
}

static bool open_services(Server *server) {
    const Settings *settings = &server->settings;
    if (settings->rate_limit > 0) {
        server->limiter = limiter_create(settings->rate_limit, settings->rate_burst, random_seed());
        if (!server->limiter) {
            return false;
        }
    }
    server->log = log_start(STDOUT_FILENO);
    server->pool =
        server->log ? pool_start(settings->workers, settings->queue, server->wake_fd) : NULL;
    return server->pool && metrics_init(&server->metrics);
}

bool server_open(Server *server, const Settings *settings, Phrase *error) {
    *server = (Server){
        .settings = *settings,
        .limits = {.max_cells = settings->max_cells,
                   .bulk_above_bytes = settings->bulk_decode ? BULK_ABOVE_BYTES : SIZE_MAX,
                   .max_memory_bytes = settings->max_memory_bytes,
                   .solve_timeout_ms = settings->solve_timeout_ms},
        .request_ids = {random_seed()},
        .epoll_fd = -1,
        .listen_fd = -1,
        .signal_fd = -1,
        .wake_fd = -1,
    };
    api_init();
    budget_init(&server->budget, settings->max_memory_bytes);
    budget_init(&server->reserve, RESERVE_BYTES);
    fill_standard_descriptors();
    claim_descriptors(&server->settings);
    if (!keys_load(&server->keys, settings->api_keys_file, settings->api_keys, error)) {
        return false;
    }
    server->listen_fd = socket_listen(settings->host, settings->port, &server->url, error);
    if (server->listen_fd < 0) {
        return false;
    }
    bool opened = open_events(server) && open_services(server);
    *error = phrase("cannot start: %s", strerror(errno));
    return opened;
}

void server_close(Server *server) {
    pool_stop(server->pool);
    if (server->daemon) {
        MHD_stop_daemon(server->daemon);
    }
    log_stop(server->log);
    metrics_free(&server->metrics);
    free(server->limiter);
    keys_free(&server->keys);
    budget_destroy(&server->budget);
    budget_destroy(&server->reserve);
    const int fds[] = {server->epoll_fd, server->listen_fd, server->signal_fd, server->wake_fd};
    for (size_t i = 0; i < COUNT_OF(fds); i++) {
        if (fds[i] >= 0) {
            close(fds[i]);
        }
    }
}
