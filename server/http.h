/* A request's way through libmicrohttpd: admitted, received, suspended while a worker has it,
 * resumed, answered and recorded. */
#pragma once

#include "server/server.h"

/* A daemon without a thread or a listener of its own; the loop drives it. */
struct MHD_Daemon *http_start(Server *server);

/* Resumes the connections whose jobs have finished. */
void http_resume_finished(Server *server);

/* Stops a connection's job, whether it waits or runs. */
void http_cancel(Server *server, Connection *connection);
