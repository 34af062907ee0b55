/* Sends a request's reply: its fault, its job's result, or the resource that it asked for. */
#pragma once

#include "server/server.h"

enum MHD_Result reply_queue(Server *server, Connection *connection);

/* Tells the request's fault where libmicrohttpd cannot queue a reply: before the headers, or in the
 * middle of an upload that may never end. The connection must be closed afterwards. */
void reply_interrupt(Server *server, Connection *connection);
