/* Whether a request is let in: route, method, rate, key and size. False comes with a fault. */
#pragma once

#include "server/http/service.h"

/* Judges by the headers alone, and sets the request's target, key and client. */
bool admit_request(Service *service, Connection *connection, const char *url, Fault *fault);

/* Whether a body of this size could ever be taken. */
bool admit_size(const Service *service, const Request *request, uint64_t size, Fault *fault);

/* The set of permits that the request has. */
unsigned admission_permits(const Service *service, const Request *request);

/* The request as the scheduler would see it, with a body of this size. */
Task admission_task(const Service *service, const Request *request, size_t body_bytes);

/* A batch is admitted for one token, and pays for its other items when they are known. */
void admission_charge_batch(Service *service, const Request *request);
