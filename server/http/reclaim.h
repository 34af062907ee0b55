/* Takes memory back from clients that hold it against others. */
#pragma once

#include "server/http/service.h"

/* For when a request of `client` waits for memory. It ends the connection that holds most, among
 * those whose upload or reply has stalled, and those of another client who holds half of the budget
 * in transit. False if there is none. */
bool reclaim_memory(Service *service, uint32_t client);
