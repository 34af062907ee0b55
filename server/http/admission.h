/* Whether a request is let in: route, method, rate, key and size. A refusal is false, with *fault.
 */
#pragma once

#include "server/http/service.h"

/* Judges by the headers alone, and sets the request's target and key. */
bool admit_request(Service *service, Connection *connection, const char *url, Fault *fault);

/* Keeps a piece of the body. Memory is taken for what has come, never for what was announced. */
bool admit_body(Service *service, Request *request, const char *bytes, size_t size, Fault *fault);
void admission_free_body(Service *service, Request *request);

/* The set of permits that the request has. */
unsigned admission_permits(const Service *service, const Request *request);

/* A batch is admitted for one token, and pays for its other items when they are known. */
void admission_charge_batch(Service *service, const Request *request);
