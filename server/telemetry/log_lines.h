/* What is logged, each as one line of JSON. */
#pragma once

#include "server/telemetry/log.h"
#include "server/telemetry/record.h"

void log_request(Log *log, const RequestRecord *request);

/* Something that happened to the server itself. */
void log_event(Log *log, const char *level, Phrase message);
