#include "tests/server/support/client.h"

#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int open_connection(unsigned port, int window_bytes) {
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons((uint16_t)port),
                                        .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    const struct timeval patience = {.tv_sec = PATIENCE_S};
    const int on = 1;
    int fd = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (fd < 0) {
        return -1;
    }
    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    if (window_bytes) {
        setsockopt(fd, SOL_SOCKET, SO_RCVBUF, &window_bytes, sizeof window_bytes);
    }
    if (connect(fd, (const struct sockaddr *)&address, sizeof address) != 0) {
        close(fd);
        return -1;
    }
    return fd;
}

int client_connect(unsigned port) {
    return open_connection(port, 0);
}

int client_connect_with_small_window(unsigned port) {
    return open_connection(port, 64 << 10);
}

bool client_write(int fd, const char *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t sent = send(fd, bytes + done, size - done, MSG_NOSIGNAL);
        if (sent < 0) {
            return false;
        }
        done += (size_t)sent;
    }
    return true;
}

bool client_puts(int fd, const char *text) {
    return client_write(fd, text, strlen(text));
}

static void print_body(FILE *out, const char *body, size_t chunk_bytes) {
    if (chunk_bytes == 0) {
        fprintf(out, "Content-Length: %zu\r\n\r\n%s", strlen(body), body);
        return;
    }
    fputs("Transfer-Encoding: chunked\r\n\r\n", out);
    for (size_t size = 1; size > 0; body += size) {
        size = strnlen(body, chunk_bytes);
        fprintf(out, "%zx\r\n", size);
        fwrite(body, 1, size, out);
        fputs("\r\n", out);
    }
}

bool client_send(int fd, Message message) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    const char *usual_method = message.body ? "POST" : "GET";
    fprintf(out, "%s %s HTTP/1.1\r\nHost: localhost\r\n%s",
            message.method ? message.method : usual_method, message.target,
            message.headers ? message.headers : "");
    if (message.body) {
        print_body(out, message.body, message.chunk_bytes);
    } else {
        fputs("\r\n", out);
    }
    bool sent = fclose(out) == 0 && client_write(fd, text, size);
    free(text);
    return sent;
}

bool client_announce(int fd, const char *target, size_t size) {
    char length[64];
    snprintf(length, sizeof length, "Content-Length: %zu\r\n", size);
    return client_send(fd, (Message){.method = "POST", .target = target, .headers = length});
}

Reply client_receive_head(int fd) {
    Reply reply = {0};
    const char *end = NULL;
    for (size_t size = 0; !end;) {
        ssize_t seen = recv(fd, reply.head + size, sizeof reply.head - 1 - size, MSG_PEEK);
        if (seen <= 0) {
            return reply;
        }
        end = strstr(reply.head, "\r\n\r\n");
        const size_t wanted = end ? (size_t)(end + 4 - reply.head) - size : (size_t)seen;
        if (recv(fd, reply.head + size, wanted, 0) != (ssize_t)wanted) {
            return reply;
        }
        size += wanted;
        reply.head[size] = '\0';
    }
    if (strncmp(reply.head, "HTTP/1.", 7) == 0) {
        reply.status = (unsigned)strtoul(reply.head + 8, NULL, 10);
    }
    return reply;
}

Reply client_receive(int fd) {
    Reply reply = client_receive_head(fd);
    const size_t size = strtoull(reply_header(&reply, "Content-Length").text, NULL, 10);
    reply.body = calloc(size + 1, 1);
    while (reply.status && reply.size < size) {
        ssize_t received = recv(fd, reply.body + reply.size, size - reply.size, 0);
        if (received > 0) {
            reply.size += (size_t)received;
        } else {
            reply.status = 0;
        }
    }
    return reply;
}

bool client_has_news(int fd, int wait_ms) {
    return poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, wait_ms) > 0;
}

bool client_sees_end(int fd) {
    char byte = 0;
    ssize_t size = recv(fd, &byte, 1, 0);
    return size == 0 || (size < 0 && errno == ECONNRESET);
}

void client_abort(int fd) {
    const struct linger reset = {.l_onoff = 1};
    setsockopt(fd, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
    close(fd);
}

Phrase reply_header(const Reply *reply, const char *name) {
    char start[64];
    const int size = snprintf(start, sizeof start, "\r\n%s: ", name);
    const char *line = strcasestr(reply->head, start);
    return line ? phrase("%.*s", (int)strcspn(line + size, "\r"), line + size) : (Phrase){""};
}

bool reply_has(const Reply *reply, const char *text) {
    return reply->body && strstr(reply->body, text);
}

bool reply_closes(const Reply *reply) {
    return strcasecmp(reply_header(reply, "Connection").text, "close") == 0;
}

void reply_free(Reply *reply) {
    free(reply->body);
    reply->body = NULL;
}
