/* Every workaround for a difference between versions of libmicrohttpd, from 0.9.75 to 1.0.10. They
 * share one soname, so the library that is loaded decides, not the header that we were built with.
 */
#pragma once

#include <microhttpd.h>
#include <stdbool.h>

/* Flags to add to those of MHD_start_daemon. */
unsigned versions_daemon_flags(void);

/* Call it once, before reading a request's headers. It removes white space from the ends of their
 * values, and returns false if the library has dropped or joined some of the head's text. `method`
 * and `version` are the very pointers that the request handler was given. */
bool versions_normalise_head(struct MHD_Connection *http, const char *method, const char *version);
