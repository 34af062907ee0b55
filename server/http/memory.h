/* Finds memory for the job or upload that waits for it.
 *
 * It evicts the connection that holds most, among those whose upload or reply has stalled, and
 * those of another client who has half of the budget in transit. For a job it also keeps uploads
 * from what is freed, and in the end refuses those that are held.
 */
#pragma once

#include "server/http/service.h"

/* Call it every few milliseconds while there are jobs or held uploads. */
void memory_sweep(Service *service);
