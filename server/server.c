#include "server/server.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "api/api.h"
#include "api/base/system.h"
#include "server/http/http.h"
#include "server/net/sockets.h"
#include "server/telemetry/log_lines.h"
#include "solvers/base/common.h"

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

/* If stdout were closed, a socket could take its descriptor and be sent the log. */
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
    sigaddset(&signals, SIGHUP);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    signal(SIGPIPE, SIG_IGN);
    return signalfd(-1, &signals, SFD_NONBLOCK | SFD_CLOEXEC);
}

static bool watch(Server *server, int fd, uint32_t events, void *source) {
    struct epoll_event event = {.events = events, .data.ptr = source};
    return fd >= 0 && epoll_ctl(server->epoll_fd, EPOLL_CTL_ADD, fd, &event) == 0;
}

static bool open_events(Server *server) {
    server->epoll_fd = epoll_create1(EPOLL_CLOEXEC);
    server->signal_fd = catch_signals();
    server->wake_fd = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    connections_init(&server->service.connections, &server->service.settings, server->epoll_fd);
    server->is_accepting = true;
    /* The last two only end the wait: each turn of the loop looks at both anyway. */
    return watch(server, server->listen_fd, EPOLLIN, &server->listen_fd) &&
           watch(server, server->signal_fd, EPOLLIN, &server->signal_fd) &&
           watch(server, server->wake_fd, EPOLLIN | EPOLLET, NULL) &&
           watch(server, http_start(&server->service), EPOLLIN, NULL);
}

static bool open_metrics(Metrics *metrics) {
    const char *names[ROUTE_COUNT];
    for (size_t i = 0; i < ROUTE_COUNT; i++) {
        names[i] = route_at(i).name;
    }
    return metrics_init(metrics, names, ROUTE_COUNT);
}

static bool open_service(Service *service, int wake_fd) {
    const Settings *settings = &service->settings;
    if (settings->rate_limit > 0) {
        service->limiter = limiter_create(settings->rate_limit, settings->rate_burst, random_u64());
        if (!service->limiter) {
            return false;
        }
    }
    service->log = log_start(STDOUT_FILENO);
    const SchedulerLimits limits = {.workers = settings->workers,
                                    .quick_queue = settings->quick_queue,
                                    .heavy_queue = settings->queue,
                                    .memory_bytes = settings->max_memory_bytes,
                                    .deadline_ns = settings->solve_timeout_ms * NS_PER_MS};
    service->pool = service->log ? pool_start(limits, &service->budget, wake_fd) : NULL;
    service->holders = calloc(settings->max_connections + SURPLUS_CONNECTIONS, sizeof(Holder));
    return service->pool && service->holders && guesses_init(&service->guesses, random_u64()) &&
           open_metrics(&service->metrics);
}

bool server_open(Server *server, const Settings *settings, Phrase *error) {
    *server = (Server){.epoll_fd = -1, .listen_fd = -1, .signal_fd = -1, .wake_fd = -1};
    Service *service = &server->service;
    service->settings = *settings;
    service->limits = (ApiLimits){.max_cells = settings->max_cells,
                                  .bulk_above_bytes = settings->bulk_above_bytes,
                                  .max_memory_bytes = settings->max_memory_bytes,
                                  .solve_timeout_ms = settings->solve_timeout_ms};
    service->request_ids = (Prng){random_u64()};
    service->hash_seed = random_u64();
    api_init();
    budget_init(&service->budget, settings->max_memory_bytes);
    service->budget.overdraft_bytes = memory_overdraft(settings->max_memory_bytes);
    budget_init(&service->reserve, RESERVE_BYTES);
    fill_standard_descriptors();
    claim_descriptors(&service->settings);
    if (!keys_load(&service->keys, settings->api_keys_file, settings->api_keys, error)) {
        return false;
    }
    permit_names(service->keys.count > 0 ? ~settings->public_permits : 0,
                 service->limits.needs_key);
    server->listen_fd = socket_listen(settings->host, settings->port, &server->url, error);
    if (server->listen_fd < 0) {
        return false;
    }
    bool opened = open_events(server) && open_service(service, server->wake_fd);
    *error = phrase("cannot start: %s", strerror(errno));
    return opened;
}

void server_reload_keys(Server *server) {
    Service *service = &server->service;
    const Settings *settings = &service->settings;
    Keys keys;
    Phrase error;
    if (!keys_load(&keys, settings->api_keys_file, settings->api_keys, &error)) {
        keys_free(&keys);
        log_event(service->log, "error", phrase("the old keys stay in use: %s", error.text));
        return;
    }
    keys_free(&service->keys);
    service->keys = keys;
    log_event(service->log, "info", phrase("read %s", counted(keys.count, "key").text));
}

void server_close(Server *server) {
    Service *service = &server->service;
    pool_stop(service->pool);
    http_stop(service);
    log_stop(service->log);
    metrics_free(&service->metrics);
    free(service->limiter);
    free(service->holders);
    guesses_free(&service->guesses);
    keys_free(&service->keys);
    budget_destroy(&service->budget);
    budget_destroy(&service->reserve);
    const int fds[] = {server->epoll_fd, server->listen_fd, server->signal_fd, server->wake_fd};
    for (size_t i = 0; i < COUNT_OF(fds); i++) {
        if (fds[i] >= 0) {
            close(fds[i]);
        }
    }
}
