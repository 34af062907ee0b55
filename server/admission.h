/* Whether a request is let in: route, method, rate, key and size. */
#pragma once

#include "server/server.h"

/* Judges by the headers alone, and sets the request's target. A refusal is the request's fault. */
bool admit_request(Server *server, Connection *connection, const char *url);

/* Keeps a piece of the body. Memory is taken for what has come, never for what was announced. */
bool admit_body(Server *server, Request *request, const char *bytes, size_t size);
void admission_free_body(Server *server, Request *request);

/* What the request may do: a set of operations, and PERMIT_METRICS. */
unsigned admission_permits(const Server *server, const Request *request);

/* A batch is admitted for one token, and pays for its other items when they are known. */
void admission_settle(Server *server, const Request *request);
