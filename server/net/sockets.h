/* Sockets for a host and port as the settings give them. Both return -1, with one line in *error,
 * on failure. */
#pragma once

#include <stdint.h>

#include "api/base/phrase.h"

/* The socket does not block. *url is where it can be reached. */
int socket_listen(const char *host, uint64_t port, Phrase *url, Phrase *error);

/* Connecting, sending and receiving each give up after `timeout_s`. */
int socket_connect(const char *host, uint64_t port, int timeout_s, Phrase *error);
