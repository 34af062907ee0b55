/* The open connections: how many there may be, and how long each may take.
 *
 * libmicrohttpd's own timeout measures only silence, which a client can break with a byte now and
 * then. So each connection is in the list of its timer, in the order of entry, and the overdue ones
 * are at the front. To end one we shut its socket down, and the library notices and closes it.
 *
 * Only the loop's thread uses any of this.
 */
#pragma once

#include "server/config/settings.h"
#include "server/http/request.h"
#include "server/http/state.h"

typedef struct Connection {
    struct MHD_Connection *http;
    int fd;
    Address peer;
    bool is_surplus;  /* It came beyond --max-connections. */
    bool must_linger; /* The client may still be sending. */
    bool was_evicted; /* Ended to make room, and not by its timer. */

    State state;
    uint64_t since_ns; /* When its timer started. */
    TAILQ_ENTRY(Connection) link;

    uint64_t hung_up_ns; /* When the client closed its side, or 0. */
    TAILQ_ENTRY(Connection) hung_up_link;

    Request request;
    ApiParameter query[MAX_PARAMETERS]; /* Of its job. Here it need not be cleared each time. */
} Connection;

typedef TAILQ_HEAD(ConnectionList, Connection) ConnectionList;

/* Connections that are taken beyond --max-connections, for probes and to say 503. */
enum { SURPLUS_CONNECTIONS = 64 };

typedef struct {
    const Settings *settings;
    int epoll_fd; /* Each connection is watched here, with itself as the event's data. */
    size_t count, counts[STATE_COUNT];
    ConnectionList timers[TIMER_COUNT];
    ConnectionList hung_up;
    uint64_t searched_in_vain_ns; /* For a connection to evict. */
} Connections;

void connections_init(Connections *all, const Settings *settings, int epoll_fd);

/* Open connections are those that we have not ended. Busy ones have a request past its headers. */
size_t connections_open_count(const Connections *all);
size_t connections_busy_count(const Connections *all);

/* Whether even the surplus is taken. */
bool connections_are_full(const Connections *all);

/* For a client that is waiting at --max-connections, ends connections that are idle or slow. */
void connections_make_room(Connections *all);

/* Ends one that is not suspended. */
void connections_evict(Connections *all, Connection *connection);

enum { STALLED_MS = 1000 };

/* Whether its upload or its reply is under way, and no byte of it has moved for STALLED_MS. */
bool connection_is_stalled(const Connection *connection, uint64_t now);

/* For a socket that libmicrohttpd has taken, and for when it is about to close it. */
Connection *connections_open(Connections *all, struct MHD_Connection *http);
void connections_close(Connections *all, Connection *connection);

/* The one way to change a state. */
void connections_enter(Connections *all, Connection *connection, State state);

/* For an event of `epoll_fd`. It may free this connection, but no other. */
void connections_on_event(Connections *all, Connection *connection);

/* Ends the connections that are overdue; when `stopping`, idle ones soon are. It cancels each job
 * whose time is up or whose client has gone. */
void connections_sweep(Connections *all, bool stopping, Pool *pool, uint64_t now);

/* Takes time in which the server stood still off the clients' timers. Jobs' deadlines run on. */
void connections_excuse(Connections *all, uint64_t pause_ns, uint64_t now);

/* Whether something waits for a sweep that should come within milliseconds. */
bool connections_need_sweep(const Connections *all);
