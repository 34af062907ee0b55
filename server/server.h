/* The running server: server.c starts and stops it, and loop.c runs it. */
#pragma once

#include "server/http/service.h"

typedef struct {
    Service service;
    int epoll_fd, listen_fd, signal_fd, wake_fd;
    Phrase url;
    uint64_t drain_ends_ns;
    bool is_accepting;
} Server;

/* False, with one line in *error, if it cannot start. Either way, call server_close. */
bool server_open(Server *server, const Settings *settings, Phrase *error);

/* Serves until a signal has come and all that was accepted is finished. */
void server_run(Server *server);

/* Reads the keys again, and keeps the old ones if that fails. It logs which it was. */
void server_reload_keys(Server *server);

void server_close(Server *server);
