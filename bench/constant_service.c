/* libmicrohttpd with nothing to solve: each POST is suspended, handed to a worker, resumed, and
 * answered with a constant. It shows what the plain form of our own design would cost. */
#include <arpa/inet.h>
#include <microhttpd.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WORKERS = 2, MAX_CONNECTIONS = 1024 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t has_work = PTHREAD_COND_INITIALIZER;
static struct MHD_Connection *waiting[MAX_CONNECTIONS];
static size_t head, tail;

static void *work(void *unused) {
    for (;;) {
        pthread_mutex_lock(&lock);
        while (head == tail) {
            pthread_cond_wait(&has_work, &lock);
        }
        struct MHD_Connection *connection = waiting[head++ % MAX_CONNECTIONS];
        pthread_mutex_unlock(&lock);
        MHD_resume_connection(connection);
    }
    return unused;
}

static enum MHD_Result on_request(void *response, struct MHD_Connection *connection,
                                  const char *url, const char *method, const char *version,
                                  const char *upload, size_t *upload_size, void **state) {
    static char receiving, resumed;
    (void)url, (void)method, (void)version, (void)upload;
    if (*state == &resumed) {
        return MHD_queue_response(connection, MHD_HTTP_OK, response);
    }
    if (!*state || *upload_size > 0) {
        *state = &receiving;
        *upload_size = 0;
        return MHD_YES;
    }
    *state = &resumed;
    MHD_suspend_connection(connection);
    pthread_mutex_lock(&lock);
    waiting[tail++ % MAX_CONNECTIONS] = connection;
    pthread_mutex_unlock(&lock);
    pthread_cond_signal(&has_work);
    return MHD_YES;
}

int main(void) {
    static char body[] = "{\"problem\":\"adjacent-ones\",\"rows\":3,\"cols\":3,\"answer\":3}\n";
    struct MHD_Response *response =
        MHD_create_response_from_buffer(strlen(body), body, MHD_RESPMEM_PERSISTENT);
    MHD_add_response_header(response, "Content-Type", "application/json");
    struct sockaddr_in loopback = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    struct MHD_Daemon *daemon =
        MHD_start_daemon(MHD_USE_EPOLL_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL,
                         on_request, response, MHD_OPTION_SOCK_ADDR, &loopback,
                         MHD_OPTION_CONNECTION_LIMIT, (unsigned)MAX_CONNECTIONS, MHD_OPTION_END);
    if (!daemon) {
        return EXIT_FAILURE;
    }
    fprintf(stderr, "listening on http://127.0.0.1:%u\n",
            MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port);
    for (int i = 1; i < WORKERS; i++) {
        pthread_t worker;
        pthread_create(&worker, NULL, work, NULL);
    }
    work(NULL);
}
