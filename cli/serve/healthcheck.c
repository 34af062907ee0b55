#include "cli/serve/healthcheck.h"

#include <sys/socket.h>
#include <unistd.h>

#include "server/net/sockets.h"

bool healthcheck(const Settings *settings, Phrase *error) {
    enum { TIMEOUT_S = 2 };
    static const char REQUEST[] =
        "GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
    static const char HEALTHY[] = "HTTP/1.1 200";

    /* Linux takes 0.0.0.0 and :: to mean this machine. */
    int fd = socket_connect(settings->host, settings->port, TIMEOUT_S, error);
    if (fd < 0) {
        return false;
    }
    char reply[1024] = "";
    if (send(fd, REQUEST, strlen(REQUEST), MSG_NOSIGNAL) > 0) {
        recv(fd, reply, sizeof reply - 1, MSG_WAITALL);
    }
    close(fd);
    *error = *reply
                 ? phrase("/healthz answered \"%s\"", excerpt(reply, strcspn(reply, "\r\n")).text)
                 : phrase("/healthz gave no answer within %d s", TIMEOUT_S);
    return strncmp(reply, HEALTHY, strlen(HEALTHY)) == 0;
}
