#include "server/net/sockets.h"

#include <errno.h>
#include <inttypes.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <string.h>
#include <unistd.h>

typedef bool Opener(int fd, const struct addrinfo *address, int timeout_s);

static bool start_listening(int fd, const struct addrinfo *address, int timeout_s) {
    (void)timeout_s;
    const int on = 1;
    const int off = 0;
    setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    /* Without this, the kernel holds megabytes for each client that does not read. */
    const int most_unsent_bytes = 16 << 10;
    setsockopt(fd, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &most_unsent_bytes, sizeof most_unsent_bytes);
    if (address->ai_family == AF_INET6) {
        setsockopt(fd, IPPROTO_IPV6, IPV6_V6ONLY, &off, sizeof off);
    }
    return bind(fd, address->ai_addr, address->ai_addrlen) == 0 && listen(fd, SOMAXCONN) == 0;
}

static bool start_connecting(int fd, const struct addrinfo *address, int timeout_s) {
    const struct timeval timeout = {.tv_sec = timeout_s};
    setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);
    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    return connect(fd, address->ai_addr, address->ai_addrlen) == 0;
}

/* Tries the host's addresses in turn. A port that is taken on one ends the search, or a second
 * server would quietly start on another. */
static int open_socket(const char *host, uint64_t port, int flags, Opener *open, int timeout_s,
                       const char **reason) {
    const bool bracketed = host[0] == '[';
    const Phrase name = phrase("%.*s", (int)strcspn(host + bracketed, "]"), host + bracketed);
    const struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *addresses = NULL;
    int failure = getaddrinfo(name.text, phrase("%" PRIu64, port).text, &hints, &addresses);
    if (failure) {
        *reason = gai_strerror(failure);
        return -1;
    }
    int fd = -1;
    for (struct addrinfo *at = addresses; at && fd < 0 && failure != EADDRINUSE; at = at->ai_next) {
        fd = socket(at->ai_family, SOCK_STREAM | SOCK_CLOEXEC | flags, 0);
        failure = fd >= 0 && open(fd, at, timeout_s) ? 0 : errno;
        if (fd >= 0 && failure) {
            close(fd);
            fd = -1;
        }
    }
    freeaddrinfo(addresses);
    *reason = strerror(failure);
    return fd;
}

int socket_listen(const char *host, uint64_t port, Phrase *url, Phrase *error) {
    const char *reason = NULL;
    int fd = open_socket(host, port, SOCK_NONBLOCK, start_listening, 0, &reason);
    if (fd < 0) {
        *error = phrase("cannot listen on %s port %" PRIu64 ": %s; see --host and --port", host,
                        port, reason);
        return -1;
    }
    struct sockaddr_storage bound = {0};
    socklen_t size = sizeof bound;
    char name[NI_MAXHOST] = "";
    char service[NI_MAXSERV] = "";
    getsockname(fd, (struct sockaddr *)&bound, &size);
    getnameinfo((struct sockaddr *)&bound, size, name, sizeof name, service, sizeof service,
                NI_NUMERICHOST | NI_NUMERICSERV);
    *url = phrase(strchr(name, ':') ? "http://[%s]:%s" : "http://%s:%s", name, service);
    return fd;
}

int socket_connect(const char *host, uint64_t port, int timeout_s, Phrase *error) {
    const char *reason = NULL;
    int fd = open_socket(host, port, 0, start_connecting, timeout_s, &reason);
    *error = phrase("cannot reach %s port %" PRIu64 ": %s", host, port, reason);
    return fd;
}
