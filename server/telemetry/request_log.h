/* Logs a request as one line of JSON. */
#pragma once

#include "server/telemetry/log.h"
#include "server/telemetry/record.h"

void log_request(Log *log, const RequestRecord *request);
