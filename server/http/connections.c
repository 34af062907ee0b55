#include "server/http/connections.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/sockios.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/ioctl.h>
#include <sys/param.h>
#include <unistd.h>

#include "api/base/system.h"
#include "solvers/base/common.h"

enum {
    /* No connection is evicted sooner, since its bytes may be on their way. */
    GRACE_MS = 500,
    SEARCH_PAUSE_MS = 5, /* After a search of all connections has found none to evict. */
    /* A client that closes its side and awaits the reply looks just like one that has gone, so a
     * job gets this long to finish. */
    HANG_UP_GRACE_MS = 15,
    DROPPED_BYTES = 4 << 20, /* Of a lingering connection, at a time. */
    SLOW_BYTES_PER_MS = 16,
};

/* The timers that wait for a client, in the order in which their connections make room for others.
 */
static const Timer CLIENT_TIMERS[] = {TIMER_LINGER, TIMER_IDLE, TIMER_RECEIVE, TIMER_SEND};

static bool has_passed(uint64_t since_ns, uint64_t ms, uint64_t now) {
    return now >= since_ns + ms * NS_PER_MS;
}

/* `queue` is SIOCINQ for what we have not read, or SIOCOUTQ for what the client has not taken. */
static bool has_bytes_in(const Connection *connection, unsigned long queue) {
    int bytes = 0;
    return ioctl(connection->fd, queue, &bytes) == 0 && bytes > 0;
}

void connections_init(Connections *all, const Settings *settings, int epoll_fd) {
    *all = (Connections){.settings = settings, .epoll_fd = epoll_fd};
    for (Timer timer = 0; timer < TIMER_COUNT; timer++) {
        TAILQ_INIT(&all->timers[timer]);
    }
    TAILQ_INIT(&all->hung_up);
}

static void start_timer(Connections *all, Connection *connection, Timer timer) {
    connection->since_ns = now_ns();
    TAILQ_INSERT_TAIL(&all->timers[timer], connection, link);
}

static void stop_timer(Connections *all, Connection *connection) {
    TAILQ_REMOVE(&all->timers[state_timer(connection->state)], connection, link);
}

void connections_enter(Connections *all, Connection *connection, State state) {
    assert(state_may_follow(connection->state, state));
    if (state_timer(state) != state_timer(connection->state)) {
        stop_timer(all, connection);
        start_timer(all, connection, state_timer(state));
    }
    all->counts[connection->state]--;
    all->counts[state]++;
    connection->state = state;
}

size_t connections_open_count(const Connections *all) {
    return all->count - all->counts[STATE_ENDED];
}

size_t connections_busy_count(const Connections *all) {
    return connections_open_count(all) - all->counts[STATE_IDLE] - all->counts[STATE_HEAD] -
           all->counts[STATE_LINGERING];
}

static bool watch(Connections *all, Connection *connection, uint32_t events) {
    struct epoll_event event = {.events = events, .data.ptr = connection};
    return epoll_ctl(all->epoll_fd, EPOLL_CTL_ADD, connection->fd, &event) == 0;
}

Connection *connections_open(Connections *all, struct MHD_Connection *http) {
    Connection *connection = calloc(1, sizeof *connection);
    if (!connection) {
        return NULL;
    }
    connection->http = http;
    connection->fd = MHD_get_connection_info(http, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    connection->peer =
        address_of(MHD_get_connection_info(http, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    connection->is_surplus = connections_open_count(all) >= all->settings->max_connections;
    all->count++;
    all->counts[STATE_IDLE]++;
    start_timer(all, connection, TIMER_IDLE);
    watch(all, connection, EPOLLRDHUP | EPOLLONESHOT);
    return connection;
}

static void destroy(Connections *all, Connection *connection) {
    stop_timer(all, connection);
    all->count--;
    all->counts[connection->state]--;
    free(connection);
}

/* Closing a socket with unread bytes resets it, and the client loses our reply. So we keep a copy
 * of the socket open, and throw away what comes until the client is done. */
static bool linger(Connections *all, Connection *connection) {
    epoll_ctl(all->epoll_fd, EPOLL_CTL_DEL, connection->fd, NULL);
    connection->fd = fcntl(connection->fd, F_DUPFD_CLOEXEC, 0);
    if (connection->fd < 0) {
        return false;
    }
    if (!watch(all, connection, EPOLLIN)) {
        close(connection->fd);
        return false;
    }
    shutdown(connection->fd, SHUT_WR);
    connections_enter(all, connection, STATE_LINGERING);
    return true;
}

void connections_close(Connections *all, Connection *connection) {
    connection->http = NULL;
    if (connection->hung_up_ns) {
        TAILQ_REMOVE(&all->hung_up, connection, hung_up_link);
    }
    const bool should_linger = connection->state != STATE_ENDED &&
                               (connection->must_linger || has_bytes_in(connection, SIOCINQ));
    if (!should_linger || !linger(all, connection)) {
        destroy(all, connection);
    }
}

void connections_on_event(Connections *all, Connection *connection) {
    if (connection->http) {
        connection->hung_up_ns = now_ns();
        TAILQ_INSERT_TAIL(&all->hung_up, connection, hung_up_link);
        return;
    }
    /* With MSG_TRUNC, TCP drops the bytes and copies nothing. */
    const ssize_t size = recv(connection->fd, NULL, DROPPED_BYTES, MSG_DONTWAIT | MSG_TRUNC);
    if (size == 0 || (size < 0 && errno != EAGAIN) || connection->state == STATE_ENDED) {
        close(connection->fd);
        destroy(all, connection);
    }
}

static void end(Connections *all, Connection *connection, uint64_t now) {
    if ((connection->was_evicted ||
         has_passed(connection->since_ns, all->settings->request_timeout_ms, now)) &&
        has_bytes_in(connection, SIOCOUTQ)) {
        /* A reset makes the kernel drop the unread reply, which it would otherwise keep. */
        const struct linger reset = {.l_onoff = 1};
        setsockopt(connection->fd, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
    }
    shutdown(connection->fd, SHUT_RDWR);
    connections_enter(all, connection, STATE_ENDED);
}

bool connections_are_full(const Connections *all) {
    return all->count >= all->settings->max_connections + SURPLUS_CONNECTIONS;
}

void connections_evict(Connections *all, Connection *connection) {
    connection->was_evicted = true;
    end(all, connection, now_ns());
}

bool connection_is_stalled(const Connection *connection, uint64_t now) {
    if (!has_passed(connection->since_ns, STALLED_MS, now)) {
        return false;
    }
    if (connection->state != STATE_SENDING) {
        return state_timer(connection->state) == TIMER_RECEIVE &&
               has_passed(connection->request.upload.last_byte_ns, STALLED_MS, now);
    }
    struct tcp_info tcp;
    socklen_t size = sizeof tcp;
    return getsockopt(connection->fd, IPPROTO_TCP, TCP_INFO, &tcp, &size) == 0 &&
           tcp.tcpi_last_data_sent >= STALLED_MS;
}

/* Whether it is doing so little that it may be ended before its time. */
static bool is_dispensable(const Connections *all, const Connection *connection, uint64_t now) {
    const uint64_t due_bytes = (now - connection->since_ns) / NS_PER_MS * SLOW_BYTES_PER_MS;
    switch (state_timer(connection->state)) {
    case TIMER_IDLE:
        return !has_bytes_in(connection, SIOCINQ);
    case TIMER_RECEIVE:
        return connection->request.bytes_in < due_bytes || connection_is_stalled(connection, now) ||
               (connection->is_surplus && connections_are_full(all));
    default:
        return connection->state == STATE_LINGERING || connection_is_stalled(connection, now);
    }
}

/* Evicts from the oldest on, until fewer than `goal` are open. */
static void thin_out(Connections *all, Timer timer, size_t goal, uint64_t now) {
    Connection *next = NULL;
    for (Connection *at = TAILQ_FIRST(&all->timers[timer]);
         at && connections_open_count(all) >= goal && has_passed(at->since_ns, GRACE_MS, now);
         at = next) {
        next = TAILQ_NEXT(at, link);
        if (is_dispensable(all, at, now)) {
            at->was_evicted = timer == TIMER_RECEIVE || timer == TIMER_SEND;
            end(all, at, now);
        }
    }
}

void connections_make_room(Connections *all) {
    const size_t limit = all->settings->max_connections;
    const uint64_t now = now_ns();
    if (has_passed(all->searched_in_vain_ns, SEARCH_PAUSE_MS, now)) {
        for (size_t i = 0; i < COUNT_OF(CLIENT_TIMERS); i++) {
            thin_out(all, CLIENT_TIMERS[i], limit, now);
        }
        all->searched_in_vain_ns = connections_open_count(all) >= limit ? now : 0;
    }
}

void connections_sweep(Connections *all, bool stopping, Pool *pool, uint64_t now) {
    const uint64_t timeout_ms = all->settings->request_timeout_ms;
    for (size_t i = 0; i < COUNT_OF(CLIENT_TIMERS); i++) {
        const ConnectionList *list = &all->timers[CLIENT_TIMERS[i]];
        while (!TAILQ_EMPTY(list) && has_passed(TAILQ_FIRST(list)->since_ns, timeout_ms, now)) {
            end(all, TAILQ_FIRST(list), now);
        }
    }
    if (stopping) {
        thin_out(all, TIMER_IDLE, 0, now);
        thin_out(all, TIMER_LINGER, 0, now);
    }
    for (Connection *at = TAILQ_FIRST(&all->timers[TIMER_SOLVE]);
         at && has_passed(at->since_ns, all->settings->solve_timeout_ms, now);
         at = TAILQ_NEXT(at, link)) {
        pool_cancel(pool, &at->request.job, false);
    }
    for (Connection *at = TAILQ_FIRST(&all->hung_up); at; at = TAILQ_NEXT(at, hung_up_link)) {
        const Timer timer = state_timer(at->state);
        if (timer == TIMER_SOLVE && has_passed(at->since_ns, HANG_UP_GRACE_MS, now)) {
            pool_cancel(pool, &at->request.job, true);
        } else if (timer == TIMER_IDLE || timer == TIMER_RECEIVE || timer == TIMER_NONE) {
            /* The library misses an end of input that arrives with the last bytes. This makes the
             * socket ready again, so that it reads on and finds it. */
            shutdown(at->fd, SHUT_RD);
        }
    }
}

void connections_excuse(Connections *all, uint64_t pause_ns, uint64_t now) {
    for (Timer timer = 0; timer < TIMER_COUNT; timer++) {
        Connection *at = timer == TIMER_SOLVE ? NULL : TAILQ_FIRST(&all->timers[timer]);
        for (; at; at = TAILQ_NEXT(at, link)) {
            const uint64_t excused_ns = MIN(pause_ns, now - at->since_ns);
            at->since_ns += excused_ns;
            at->request.upload.last_byte_ns += excused_ns;
            at->request.upload.paused_ns += excused_ns;
        }
    }
}

bool connections_need_sweep(const Connections *all) {
    return !TAILQ_EMPTY(&all->timers[TIMER_SOLVE]) || !TAILQ_EMPTY(&all->timers[TIMER_HOLD]) ||
           !TAILQ_EMPTY(&all->hung_up);
}
