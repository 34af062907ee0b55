#include "api/text/encoding.h"

#include "solvers/grid.h"

#define BYTES(literal) literal, sizeof(literal) - 1

static const char SAVE_AS_CSV[] = "save the sheet as CSV, and send that";
static const char UNPACK[] = "decompress it, and send the text";
static const char SAVE_AS_UTF8[] = "save the grid as UTF-8 text, and send that";

static const struct {
    const char *magic;
    size_t size;
    const char *what, *fix;
} FORMATS[] = {
    {BYTES("PK\3\4"), "a spreadsheet workbook (.xlsx, .ods) or another ZIP file", SAVE_AS_CSV},
    {BYTES("\xd0\xcf\x11\xe0"), "an Excel workbook (.xls)", SAVE_AS_CSV},
    {BYTES("\x1f\x8b"), "compressed with gzip", UNPACK},
    {BYTES("\x78\x9c"), "compressed with zlib", UNPACK},
    {BYTES("\x78\xda"), "compressed with zlib", UNPACK},
    {BYTES("\x78\x01"), "compressed with zlib", UNPACK},
    {BYTES("\x28\xb5\x2f\xfd"), "compressed with zstd", UNPACK},
    {BYTES("\xfd\x37zXZ"), "compressed with xz", UNPACK},
    {BYTES("BZh9"), "compressed with bzip2", UNPACK},
    {BYTES("\x93NUMPY"), "a NumPy .npy file", "write the array with numpy.savetxt, and send that"},
    {BYTES("\xff\xfe\0\0"), "UTF-32", SAVE_AS_UTF8},
    {BYTES("\0\0\xfe\xff"), "UTF-32", SAVE_AS_UTF8},
};

static bool refuse_format(Call *call, const char *what, const char *fix) {
    return call_fail(call, FAULT_UNSUPPORTED_FORMAT, NULL, phrase("the body is %s; %s", what, fix));
}

static bool has_type(const ApiRequest *request, const char *prefix) {
    const char *type = request->content_type;
    return type && span_skip(&(Span){type, type + strlen(type)}, prefix);
}

bool body_claims_form(const ApiRequest *request) {
    return has_type(request, "application/x-www-form-urlencoded");
}

static bool starts_with(Span body, const char *bytes, size_t size) {
    return span_size(body) >= size && memcmp(body.at, bytes, size) == 0;
}

static bool admit_signature(Call *call, Span body) {
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        if (starts_with(body, FORMATS[i].magic, FORMATS[i].size)) {
            return refuse_format(call, FORMATS[i].what, FORMATS[i].fix);
        }
    }
    return true;
}

/* What starts as JSON does is left to the JSON parser, whatever else it may seem. */
static bool admit_text(Call *call, Span text) {
    enum { ENOUGH_BYTES = 512 };
    static const char SEND_ALONE[] = "send the grid alone, as curl --data-binary @FILE does, and "
                                     "other fields in the query";
    const Span head = span_trim(span_head(text, ENOUGH_BYTES));
    if (starts_with(head, BYTES("{"))) {
        return true;
    }
    if (starts_with(head, BYTES("--")) &&
        (has_type(call->request, "multipart/") ||
         memmem(head.at, span_size(head), BYTES("Content-Disposition:")))) {
        return refuse_format(call, "a multipart form", SEND_ALONE);
    }
    if (body_claims_form(call->request) && memmem(head.at, span_size(head), BYTES("grid=")) &&
        !span_find(head, '[') && !span_find(head, '\n')) {
        return refuse_format(call, "a URL-encoded form", SEND_ALONE);
    }
    return !span_find(head, '\0') ||
           refuse_format(call, "binary, or UTF-16 without a byte order mark", SAVE_AS_UTF8);
}

static char *put_utf8(char *out, uint32_t code) {
    static const uint8_t LEADS[] = {0x00, 0xc0, 0xe0, 0xf0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(LEADS[more] | code >> 6 * more);
    while (more-- > 0) {
        *out++ = (char)(0x80 | (code >> 6 * more & 0x3f));
    }
    return out;
}

static uint32_t unit_at(Span text, size_t index, bool big_endian) {
    const unsigned char *bytes = (const unsigned char *)text.at + 2 * index;
    return (uint32_t)bytes[!big_endian] << 8 | bytes[big_endian];
}

/* By hand, since glibc's iconv loads UTF-16 from a module that a small image lacks. */
static bool convert_utf16(Call *call, Span *text, bool big_endian) {
    if (span_size(*text) % 2) {
        return call_fail(
            call, FAULT_MALFORMED_BODY, NULL,
            phrase("the body starts as UTF-16, but has an odd number of bytes; %s", SAVE_AS_UTF8));
    }
    const size_t units = span_size(*text) / 2;
    char *utf8 = context_alloc(call->context, units, 3);
    if (!utf8) {
        return false;
    }
    char *out = utf8;
    for (size_t i = 0, step = 0; i < units && context_step(call->context, step); i++, step++) {
        uint32_t code = unit_at(*text, i, big_endian);
        if (code >> 10 == 0xd800 >> 10 && i + 1 < units &&
            unit_at(*text, i + 1, big_endian) >> 10 == 0xdc00 >> 10) {
            code = 0x10000 + ((code & 0x3ff) << 10 | (unit_at(*text, ++i, big_endian) & 0x3ff));
        }
        out = put_utf8(out, code);
    }
    *text = (Span){utf8, out};
    return !call->context->halt;
}

bool body_as_text(Call *call, Span *text) {
    const char *body = call->request->body ? call->request->body : "";
    *text = (Span){body, body + call->request->body_size};
    const bool big_endian = starts_with(*text, BYTES("\xfe\xff"));
    const bool is_utf16 = big_endian || starts_with(*text, BYTES("\xff\xfe"));
    if (!admit_signature(call, *text) || (is_utf16 && !convert_utf16(call, text, big_endian))) {
        return false;
    }
    span_skip(text, BYTE_ORDER_MARK);
    return admit_text(call, *text);
}
