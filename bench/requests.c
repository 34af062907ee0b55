#include "bench/requests.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/server/support/client.h"

typedef struct {
    char *text;
    size_t size;
    FILE *out;
} Body;

static void begin(Body *body, const char *start) {
    body->out = open_memstream(&body->text, &body->size);
    fputs(start, body->out);
}

static char *finish(Body *body, const char *end) {
    fputs(end, body->out);
    fclose(body->out);
    return body->text;
}

static char *body_of_bits(const BitGrid *grid, bool as_strings) {
    Body body;
    begin(&body, as_strings ? "{\"grid\":[\"" : "{\"grid\":[[");
    for (size_t i = 0; i < bit_grid_size(grid); i++) {
        if (i > 0 && i % grid->cols == 0) {
            fputs(as_strings ? "\",\"" : "],[", body.out);
        } else if (i > 0 && !as_strings) {
            putc(',', body.out);
        }
        putc('0' + grid->cells[i], body.out);
    }
    return finish(&body, as_strings ? "\"]}" : "]]}");
}

char *body_of_row_strings(const BitGrid *grid) {
    return body_of_bits(grid, true);
}

char *body_of_arrays(const BitGrid *grid) {
    return body_of_bits(grid, false);
}

char *body_of_holes(const HoleList *list) {
    Body body;
    begin(&body, phrase("{\"rows\":%u,\"cols\":%u,\"holes\":[", list->rows, list->cols).text);
    for (size_t i = 0; i < list->count; i++) {
        fprintf(body.out, "%s[%u,%u]", i ? "," : "", list->holes[i].row, list->holes[i].col);
    }
    return finish(&body, "]}");
}

char *body_of_values(uint32_t side, uint64_t seed) {
    Prng prng = {seed};
    Body body;
    begin(&body, "{\"x\":3,\"grid\":[[");
    for (size_t i = 0; i < (size_t)side * side; i++) {
        const char *before = i == 0 ? "" : i % side ? "," : "],[";
        fprintf(body.out, "%s%u", before, 1 + 3 * prng_below(&prng, 3334));
    }
    return finish(&body, "]]}");
}

Lap time_request(const char *who, unsigned port, const char *problem, const char *query,
                 const char *body) {
    enum { PATIENCE_MS = 60000 }; /* More than the service's deadline. */
    static const char ANSWER[] = "\"answer\":";
    const Phrase target = phrase("/v1/problems/%s/solve%s", problem, query);
    const size_t size = strlen(body);
    const int fd = client_connect(port);
    Lap best = {.who = who, .ms = INFINITY};
    for (int run = 0; run < RUNS && (run == 0 || best.ms < SLOW_MS); run++) {
        const double began = now_ms();
        const bool sent = client_announce(fd, target.text, size) && client_write(fd, body, size);
        client_has_news(fd, PATIENCE_MS);
        Reply reply = client_receive(fd);
        best.ms = fmin(best.ms, now_ms() - began);
        if (reply.status == 504) {
            best.ms = INFINITY;
            reply_free(&reply);
            break;
        }
        const char *answer = sent && reply.status == 200 ? strstr(reply.body, ANSWER) : NULL;
        if (!answer) {
            fprintf(stderr, "%s refused %s: %u %.300s\n", who, target.text, reply.status,
                    reply.body ? reply.body : "");
            exit(EXIT_FAILURE);
        }
        best.answer = strtoll(answer + strlen(ANSWER), NULL, 10);
        reply_free(&reply);
    }
    close(fd);
    return best;
}
