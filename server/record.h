/* Counts a request that has ended, and logs it as one line of JSON. */
#pragma once

#include "server/server.h"

void record_request(Server *server, const Request *request);
