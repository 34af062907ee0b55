/* A request's way through libmicrohttpd: admitted, received, suspended while a worker has it,
 * resumed, answered and recorded. The daemon has no thread or listener; the loop drives it. */
#pragma once

#include "server/http/service.h"

/* Returns a descriptor that is readable when http_run has work, or -1 on failure. */
int http_start(Service *service);

/* It is safe to call if http_start failed or was never called. */
void http_stop(Service *service);

/* Takes a socket that has been accepted. */
void http_add_connection(Service *service, int fd, const struct sockaddr *peer, socklen_t size);

/* How long the loop may wait before http_run, or -1 if only events matter. */
int http_timeout_ms(Service *service);

/* Does what time has made due. Call it every few milliseconds while connections_need_sweep. */
void http_sweep(Service *service, uint64_t now);

/* Resumes the connections whose jobs have finished, reads and writes, and wakes the workers. */
void http_run(Service *service);
