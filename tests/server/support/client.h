/* HTTP by hand over loopback, so that a test decides every byte and when it is sent. A connection
 * is a plain blocking socket. */
#pragma once

#include "api/base/phrase.h"

/* How long a send or a receive may take. It is only there to end a run that hangs. */
enum { PATIENCE_S = 60 };

typedef struct {
    const char *method; /* NULL means POST if there is a body, else GET. */
    const char *target;
    const char *headers; /* Each with its "\r\n". May be NULL. */
    const char *body;
    size_t chunk_bytes; /* If it is not 0, the body goes chunked, in pieces of this size. */
} Message;

typedef struct {
    unsigned status; /* 0 if no whole reply came. */
    char head[2048];
    char *body; /* It ends with a NUL. */
    size_t size;
} Reply;

/* Returns -1 on failure. With a small window, a reply that is not read backs up at the server. */
int client_connect(unsigned port);
int client_connect_with_small_window(unsigned port);

bool client_write(int fd, const char *bytes, size_t size);
bool client_puts(int fd, const char *text);
bool client_send(int fd, Message message);

/* Sends the head of a POST that promises a body of this size. */
bool client_announce(int fd, const char *target, size_t size);

/* These read one reply and no further. The first leaves any body unread, as after HEAD. */
Reply client_receive_head(int fd);
Reply client_receive(int fd);

/* Whether bytes, an end or a reset come within this time. */
bool client_has_news(int fd, int wait_ms);

/* Waits, and tells whether the server ends the connection without another byte. */
bool client_sees_end(int fd);

/* Closes with a reset. */
void client_abort(int fd);

/* Empty if there is no such header. */
Phrase reply_header(const Reply *reply, const char *name);
bool reply_has(const Reply *reply, const char *text);
bool reply_closes(const Reply *reply);
void reply_free(Reply *reply);
