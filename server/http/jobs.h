/* Hands a request to the workers, and takes its outcome back. */
#pragma once

#include "server/http/service.h"

/* For a request that has been received. It is then in STATE_SOLVING and must be suspended; or, if
 * this is false, the pool has refused it and it is in STATE_SOLVED. */
bool jobs_submit(Service *service, Connection *connection);

/* Resumes the connections whose jobs have finished. */
void jobs_collect(Service *service);
