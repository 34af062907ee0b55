#include "api/request/text/encoding.h"

#include <errno.h>
#include <iconv.h>

static bool refuse_format(Call *call, const char *what, const char *fix) {
    return call_fail(call, FAULT_UNSUPPORTED_FORMAT, NULL,
                     phrase("the %s is %s; %s", call_wording(call, "body", "input"), what, fix));
}

static bool has_type(const ApiRequest *request, const char *prefix) {
    return request->content_type && strncasecmp(request->content_type, prefix, strlen(prefix)) == 0;
}

bool body_claims_form(const ApiRequest *request) {
    return has_type(request, "application/x-www-form-urlencoded");
}

/* Refuses forms and binary files. Anything that starts with { is left to the JSON parser. */
static bool admit_text(Call *call, Span text) {
    static const char SEND_ALONE[] = "send the grid alone, as curl --data-binary @FILE does, and "
                                     "other fields in the query";
    Span head = span_trim(span_head(text, 2 * (size_t)ENOUGH_BYTES));
    if (span_skip(&head, "{")) {
        return true;
    }
    if (!call->request->from_command_line && span_skip(&head, "--") &&
        (has_type(call->request, "multipart/") || span_contains(head, "Content-Disposition:"))) {
        return refuse_format(call, "a multipart form", SEND_ALONE);
    }
    if (body_claims_form(call->request) && span_contains(head, "grid=") &&
        !span_has_any(head, "[{(\n")) {
        return refuse_format(call, "a URL-encoded form", SEND_ALONE);
    }
    while (head.at < head.end && (unsigned char)*head.at >= '\t') { /* No text has a lower byte. */
        head.at++;
    }
    return head.at == head.end ||
           refuse_format(call, "not text in UTF-8, or in UTF-16 with a byte order mark",
                         "save a workbook as CSV, and decompress an archive");
}

static bool convert_utf16(Call *call, Span *text) {
    char *from = (char *)text->at;
    size_t size = span_size(*text);
    const size_t capacity = size / 2 * 3;
    char *utf8 = context_alloc(call->context, capacity, 1);
    if (!utf8) {
        return false;
    }
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1) {
        return refuse_format(call, "UTF-16, which this server cannot read", "send it as UTF-8");
    }
    char *to = utf8;
    /* iconv stops when its output is full, so a stride of room at a time lets work be reported. */
    for (size_t room = stride_end(0, capacity);
         iconv(converter, &from, &size, &to, &room) == (size_t)-1 && errno == E2BIG &&
         context_spend(call->context, WORK_STRIDE);) {
        room = stride_end(0, capacity - (size_t)(to - utf8));
    }
    iconv_close(converter);
    *text = (Span){utf8, to};
    return size == 0 || call_fail(call, FAULT_MALFORMED_BODY, NULL,
                                  phrase("the text starts as UTF-16, but is cut short or invalid; "
                                         "save the grid as UTF-8 text, and send that"));
}

bool body_as_text(Call *call, Span *text) {
    const char *body = call->request->body ? call->request->body : "";
    *text = (Span){body, body + call->request->body_size};
    const Span mark = span_head(*text, 2);
    if ((span_is(mark, "\xfe\xff") || span_is(mark, "\xff\xfe")) && !convert_utf16(call, text)) {
        return false;
    }
    span_skip(text, BYTE_ORDER_MARK);
    return admit_text(call, *text);
}
