#include "server/http/jobs.h"

#include "server/http/admission.h"

static enum MHD_Result add_parameter(void *closure, enum MHD_ValueKind kind, const char *name,
                                     const char *value) {
    (void)kind;
    Connection *connection = closure;
    size_t *count = &connection->request.job.request.query_count;
    if (*name || value) {
        connection->query[(*count)++] = (ApiParameter){.name = name, .value = value ? value : ""};
    }
    return *count < MAX_PARAMETERS ? MHD_YES : MHD_NO;
}

static void take_outcome(Service *service, Connection *connection) {
    Request *request = &connection->request;
    const ApiReply *reply = &request->job.reply;
    Outcome outcome = {.fault = reply->fault,
                       .type = reply->is_text ? TYPE_TEXT : TYPE_JSON,
                       .bytes = reply->body.data,
                       .size = reply->body.size,
                       .storage = reply->body};
    if (connection->hung_up_ns && reply->fault.code == FAULT_DEADLINE_EXCEEDED) {
        fault_set(&outcome.fault, FAULT_CLIENT_GONE,
                  phrase("the client closed its side of the connection, so the work was stopped; "
                         "keep it open until the reply has come"));
    }
    request_conclude(request, &outcome);
    admission_charge_batch(service, request);
    buffer_free(&request->body);
    connections_enter(&service->connections, connection, STATE_SOLVED);
}

bool jobs_submit(Service *service, Connection *connection) {
    Request *request = &connection->request;
    if (request->body.size < request->body.capacity) {
        /* A chunked body has room to spare, which its job may need. */
        buffer_resize(&request->body, request->body.size);
    }
    Job *job = &request->job;
    job->request = (ApiRequest){
        .operation = request->target.route.operation,
        .problem = request->target.problem,
        .limits = &service->limits,
        .permitted = admission_permits(service, request),
        .body = request->body.data,
        .body_size = request->body.size,
        .query = connection->query,
        .content_type = request->headers.content_type,
        .wants_text = accept_prefers_text(&request->headers.accept),
    };
    MHD_get_connection_values(connection->http, MHD_GET_ARGUMENT_KIND, add_parameter, connection);

    connections_enter(&service->connections, connection, STATE_SOLVING);
    job->account = &request->account;
    job->task = admission_task(service, request, request->body.size);
    const bool is_queued = pool_submit(service->pool, job);
    if (!is_queued) {
        take_outcome(service, connection);
    }
    return is_queued;
}

void jobs_collect(Service *service) {
    JobList finished;
    pool_collect(service->pool, &finished);
    for (Job *job = TAILQ_FIRST(&finished); job; job = TAILQ_NEXT(job, link)) {
        Connection *connection = (Connection *)((char *)job - offsetof(Connection, request.job));
        take_outcome(service, connection);
        MHD_resume_connection(connection->http);
    }
}
