/* Sends a request's outcome. */
#pragma once

#include "server/http/service.h"

enum MHD_Result reply_queue(Service *service, Connection *connection);

/* Sends a fault where libmicrohttpd cannot queue a reply: before the headers, or in the middle of
 * an upload that may never end. The connection must be closed afterwards. */
void reply_interrupt(Service *service, Connection *connection);
