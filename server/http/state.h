/* The states of a connection and its request. docs/architecture.md draws them. */
#pragma once

#include <stdbool.h>

typedef enum {
    STATE_IDLE,       /* Before a request line. */
    STATE_HEAD,       /* Reading the headers. */
    STATE_BODY,       /* Admitted; reading the body, if any. */
    STATE_HELD,       /* Suspended in mid-upload, until there is room for its body. */
    STATE_DISCARDING, /* Refused; dropping a short body, which keeps the connection usable. */
    STATE_RECEIVED,   /* All has come, and it needs a worker. */
    STATE_SOLVING,    /* Suspended while the pool has its job. */
    STATE_SOLVED,     /* Resumed, with its outcome. */
    STATE_SENDING,
    STATE_LINGERING, /* Closed, but read on so that the client gets to see why. */
    STATE_ENDED,     /* Shut down by us, and about to be closed. */
    STATE_COUNT
} State;

/* States that follow each other may share a timer, which then runs on. */
typedef enum {
    TIMER_IDLE,
    TIMER_RECEIVE,
    TIMER_HOLD,
    TIMER_SOLVE,
    TIMER_SEND,
    TIMER_LINGER,
    TIMER_NONE,
    TIMER_COUNT
} Timer;

Timer state_timer(State state);
bool state_may_follow(State state, State next);
