#include "tests/soak/visits.h"

#include <inttypes.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "api/base/system.h"
#include "solvers/base/common.h"
#include "tests/server/support/client.h"
#include "tests/soak/puzzles.h"

enum { SHORT_SIDE = 12, MOST_ITEMS = 8 };

static const char SOLVE[] = "/v1/problems/adjacent-ones/solve";

/* A request, and the pieces that its reply must hold, in order. */
typedef struct {
    Phrase target;
    char *body;
    size_t size;
    unsigned status;
    Phrase pieces[MOST_ITEMS];
} Question;

void visitor_leave(Visitor *visitor) {
    if (visitor->fd >= 0) {
        close(visitor->fd);
        visitor->fd = -1;
    }
}

/* The connection to send on. One that the server might be about to end as idle is not reused. */
static int line(Visitor *visitor) {
    const uint64_t now = now_ns();
    if ((now - visitor->used_ns) / 1000000 > SOAK_REQUEST_TIMEOUT_MS / 4) {
        visitor_leave(visitor);
    }
    if (visitor->fd < 0) {
        visitor->fd = client_connect(visitor->port);
    }
    if (visitor->fd < 0) {
        poll(NULL, 0, 10); /* Or a dead port would be tried in a tight loop. */
    }
    visitor->used_ns = now;
    return visitor->fd;
}

static Outcome compare(const Reply *reply, const Question *question) {
    if (reply->status != question->status) {
        return reply->status == 0     ? OUTCOME_LOST
               : reply->status == 200 ? OUTCOME_WRONG
                                      : OUTCOME_ERROR;
    }
    const char *rest = reply->body;
    for (size_t i = 0; i < MOST_ITEMS; i++) {
        const char *piece = question->pieces[i].text;
        rest = strstr(rest, piece);
        if (!rest || (*piece && !strchr(",}", rest[strlen(piece)]))) {
            return OUTCOME_WRONG;
        }
        rest += strlen(piece);
    }
    return OUTCOME_OK;
}

/* Reads the reply, and frees the question. */
static Outcome judge(Visitor *visitor, Question *question) {
    Reply reply = client_receive(visitor->fd);
    const Outcome outcome = compare(&reply, question);
    if (outcome != OUTCOME_OK) {
        fprintf(stderr, "%s: expected %u with %s, got %u with %s\n", question->target.text,
                question->status, question->pieces[0].text, reply.status,
                phrase("%.200s", reply.body).text);
    }
    if (reply.status == 0 || reply_closes(&reply)) {
        visitor_leave(visitor);
    }
    reply_free(&reply);
    free(question->body);
    return outcome;
}

static Outcome ask(Visitor *visitor, Question *question) {
    Message message = {.target = question->target.text, .body = question->body};
    if (prng_chance(&visitor->prng, 20)) {
        message.chunk_bytes = 1 + question->size / prng_between(&visitor->prng, 1, 20);
    }
    client_send(line(visitor), message);
    return judge(visitor, question);
}

static Question pose_solve(Prng *prng, uint32_t side) {
    Question question = {.status = 200};
    FILE *out = open_memstream(&question.body, &question.size);
    fputc('{', out);
    const Puzzle puzzle = puzzle_print(out, prng, side);
    fputs(prng_chance(prng, 30) ? ",\"include\":[\"proof\",\"choices\"]}" : "}", out);
    fclose(out);
    question.target = phrase("/v1/problems/%s/solve", puzzle.problem);
    question.pieces[0] = phrase("\"answer\":%" PRId64, puzzle.answer);
    return question;
}

static Outcome solve_small(Visitor *visitor) {
    Question question = pose_solve(&visitor->prng, SHORT_SIDE);
    return ask(visitor, &question);
}

static Outcome solve_large(Visitor *visitor) {
    Question question = pose_solve(&visitor->prng, LONGEST_SIDE);
    return ask(visitor, &question);
}

static Outcome check(Visitor *visitor) {
    Question question = {.status = 200};
    const bool is_right = prng_chance(&visitor->prng, 50);
    FILE *out = open_memstream(&question.body, &question.size);
    fputc('{', out);
    const Puzzle puzzle = puzzle_print(out, &visitor->prng, SHORT_SIDE);
    fprintf(out, ",\"answer\":%" PRId64 "}", puzzle.answer + !is_right);
    fclose(out);
    question.target = phrase("/v1/problems/%s/check", puzzle.problem);
    question.pieces[0] = phrase("\"correct\":%s", is_right ? "true" : "false");
    return ask(visitor, &question);
}

static Outcome batch(Visitor *visitor) {
    Question question = {.target = {"/v1/batch"}, .status = 200};
    FILE *out = open_memstream(&question.body, &question.size);
    fputs("{\"requests\":[", out);
    for (uint32_t i = 0, count = prng_between(&visitor->prng, 1, MOST_ITEMS); i < count; i++) {
        fprintf(out, "%s{\"operation\":\"solve\",\"body\":{", i ? "," : "");
        const Puzzle puzzle = puzzle_print(out, &visitor->prng, SHORT_SIDE);
        fprintf(out, "},\"problem\":\"%s\"}", puzzle.problem);
        question.pieces[i] = phrase("\"answer\":%" PRId64, puzzle.answer);
    }
    fputs("]}", out);
    fclose(out);
    return ask(visitor, &question);
}

static Outcome generate(Visitor *visitor) {
    const uint32_t seed = prng_below(&visitor->prng, UINT32_MAX);
    Question question = {.target = phrase("/v1/problems/line-cover/generate?seed=%u", seed),
                         .body = strdup(""),
                         .status = 200,
                         .pieces = {phrase("\"seed\":\"%u\"", seed)}};
    return ask(visitor, &question);
}

static Outcome probe(Visitor *visitor) {
    Question question = {.target = {"/healthz"}, .status = 200, .pieces = {{"\"status\":\"ok\""}}};
    return ask(visitor, &question);
}

static Outcome send_invalid(Visitor *visitor) {
    static const struct {
        const char *target, *body;
        unsigned status;
        const char *code;
    } CASES[] = {
        {SOLVE, "", 400, "empty_body"},
        {SOLVE, "{\"grid\":[[1,0]", 400, "malformed_body"},
        {SOLVE, "{\"grid\":[[1,2]]}", 422, "invalid_value"},
        {SOLVE, "{\"grid\":[[1,0],[1]]}", 422, "ragged_grid"},
        {SOLVE, "{\"gird\":[[1]]}", 422, "unknown_field"},
        {SOLVE, NULL, 405, "method_not_allowed"},
        {"/v1/problems/sudoku/solve", "{}", 404, "unknown_problem"},
        {"/nowhere", NULL, 404, "not_found"},
    };
    const size_t i = prng_below(&visitor->prng, COUNT_OF(CASES));
    Question question = {.target = phrase("%s", CASES[i].target),
                         .body = CASES[i].body ? strdup(CASES[i].body) : NULL,
                         .status = CASES[i].status,
                         .pieces = {phrase("\"code\":\"%s\"", CASES[i].code)}};
    return ask(visitor, &question);
}

static Outcome send_oversized(Visitor *visitor) {
    const size_t size = SOAK_MAX_BODY_BYTES + prng_between(&visitor->prng, 1, 1 << 20);
    Question question = {.target = phrase("%s", SOLVE),
                         .body = memset(calloc(size + 1, 1), ' ', size),
                         .size = size,
                         .status = 413,
                         .pieces = {{"\"code\":\"body_too_large\""}}};
    return ask(visitor, &question);
}

/* Slow, but in time. */
static Outcome trickle(Visitor *visitor) {
    Question question = pose_solve(&visitor->prng, SHORT_SIDE);
    client_announce(line(visitor), question.target.text, question.size);
    for (size_t done = 0; done < question.size;) {
        const size_t size = 1 + (question.size - done) / 2;
        poll(NULL, 0, 1);
        client_write(visitor->fd, question.body + done, size);
        done += size;
    }
    return judge(visitor, &question);
}

/* Never finishes its headers, or its body. The server must end it. */
static Outcome drip(Visitor *visitor) {
    enum { PAUSE_MS = 100 };
    if (prng_chance(&visitor->prng, 50)) {
        client_puts(line(visitor), "GET /healthz HTTP/1.1\r\nX-Slow: ");
    } else {
        client_announce(line(visitor), SOLVE, SOAK_MAX_BODY_BYTES);
    }
    for (int ms = 0; ms < PATIENCE_S * 1000 && !client_has_news(visitor->fd, PAUSE_MS);) {
        client_puts(visitor->fd, "1");
        ms += PAUSE_MS;
    }
    const bool was_ended = client_has_news(visitor->fd, 0) && client_sees_end(visitor->fd);
    visitor_leave(visitor);
    return was_ended ? OUTCOME_OK : OUTCOME_LOST;
}

/* Leaves during the body or before the reply, politely or with a reset. What this could break shows
 * in other visits, and in the server's memory and descriptors. */
static Outcome abandon(Visitor *visitor) {
    Prng *prng = &visitor->prng;
    Question question = pose_solve(prng, prng_chance(prng, 10) ? LONGEST_SIDE : SHORT_SIDE);
    const size_t size =
        prng_chance(prng, 50) ? question.size : prng_below(prng, (uint32_t)question.size);
    const bool sent = client_announce(line(visitor), question.target.text, question.size) &&
                      client_write(visitor->fd, question.body, size);
    free(question.body);
    if (prng_chance(prng, 50)) {
        client_abort(visitor->fd);
        visitor->fd = -1;
    }
    visitor_leave(visitor);
    return sent ? OUTCOME_OK : OUTCOME_LOST;
}

Fate visit_impatiently(Visitor *visitor) {
    enum { PATIENCE_MS = 1000 };
    Question question = pose_solve(&visitor->prng, LONGEST_SIDE);
    client_send(line(visitor), (Message){.target = question.target.text, .body = question.body});
    Fate fate = FATE_GIVEN_UP;
    if (client_has_news(visitor->fd, PATIENCE_MS)) {
        Reply reply = client_receive(visitor->fd);
        const bool is_shed = reply.status == 503 && *reply_header(&reply, "Retry-After").text;
        fate = is_shed                                    ? FATE_SHED
               : compare(&reply, &question) == OUTCOME_OK ? FATE_SERVED
                                                          : FATE_FAILED;
        reply_free(&reply);
    }
    visitor_leave(visitor);
    free(question.body);
    return fate;
}

const Visit VISITS[VISIT_COUNT] = {
    {.name = "solve", .weight = 5000, .is_valid = true, .make = solve_small},
    {.name = "solve, large", .weight = 100, .is_valid = true, .make = solve_large},
    {.name = "check", .weight = 1500, .is_valid = true, .make = check},
    {.name = "batch", .weight = 600, .is_valid = true, .make = batch},
    {.name = "generate", .weight = 500, .is_valid = true, .make = generate},
    {.name = "probe", .weight = 300, .is_valid = true, .make = probe},
    {.name = "invalid", .weight = 1500, .make = send_invalid},
    {.name = "oversized", .weight = 90, .make = send_oversized},
    {.name = "trickling", .weight = 100, .make = trickle},
    {.name = "dripping", .weight = 10, .make = drip},
    {.name = "abandoned", .weight = 300, .make = abandon},
};

size_t visit_draw(Prng *prng, bool valid_only) {
    size_t drawn = 0;
    uint32_t total = 0;
    for (size_t i = 0; i < VISIT_COUNT; i++) {
        if (VISITS[i].is_valid || !valid_only) {
            total += VISITS[i].weight;
            drawn = prng_below(prng, total) < VISITS[i].weight ? i : drawn;
        }
    }
    return drawn;
}
