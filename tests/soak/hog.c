#include "tests/soak/hog.h"

#include <stdio.h>
#include <stdlib.h>

#include "tests/server/support/client.h"

/* Their replies, of 2 MB an item, come to more than the soak's budget. */
enum { ITEMS = 40, KEPT_OPEN = 8, PAUSE_MS = 20 };

static char *make_batch(void) {
    char *body = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&body, &size);
    for (int i = 0; i < ITEMS; i++) {
        fprintf(out,
                "%s{\"problem\":\"line-cover\",\"operation\":\"generate\",\"body\":{\"rows\":1000,"
                "\"cols\":1000}}",
                i ? "," : "{\"requests\":[");
    }
    fputs("]}", out);
    fclose(out);
    return body;
}

static void *keep_hogging(void *argument) {
    Hog *hog = argument;
    char *body = make_batch();
    int fds[KEPT_OPEN] = {0};
    for (; !hog->must_stop; hog->batches++) {
        int *fd = &fds[hog->batches % KEPT_OPEN];
        if (hog->batches >= KEPT_OPEN) {
            client_abort(*fd);
        }
        *fd = client_connect_with_small_window(hog->port);
        client_send(*fd, (Message){.target = "/v1/batch",
                                   .headers = "X-Forwarded-For: 192.0.2.1\r\n",
                                   .body = body});
        while (hog->batches > 0 && !hog->must_stop &&
               !client_has_news(fds[(hog->batches - 1) % KEPT_OPEN], PAUSE_MS)) {
        }
    }
    for (size_t i = 0; i < hog->batches && i < KEPT_OPEN; i++) {
        client_abort(fds[i]);
    }
    free(body);
    return NULL;
}

bool hog_start(Hog *hog, unsigned port) {
    *hog = (Hog){.port = port};
    return pthread_create(&hog->thread, NULL, keep_hogging, hog) == 0;
}

size_t hog_stop(Hog *hog) {
    hog->must_stop = true;
    pthread_join(hog->thread, NULL);
    return hog->batches;
}
