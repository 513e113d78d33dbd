#include "json_shim.h"

#include <cctype>
#include <cstring>

#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

namespace {

/// The text as RapidJSON sees it, without two things that are valid but that it refuses: a number too large for a
/// double, and half of a surrogate pair, as cut-off text has.
struct Stream {
    using Ch = char;

    const unsigned char *text;
    size_t length;
    size_t position = 0;
    /// What is read before the text goes on.
    const char *inserted = "";
    size_t endOfPair = 0;
    bool isInString = false, isEscaped = false;

    Ch Peek() const { return *inserted ? *inserted : position < length ? text[position] : 0; }
    size_t Tell() const { return position; }

    Ch Take() {
        const Ch next = Peek();
        if (*inserted) inserted++;
        else if (position < length) position++;

        if (isEscaped) isEscaped = false;
        else if (next == '"') isInString = !isInString;
        else if (isInString && next == '\\') startEscape();
        // A number's value is never used, and with fewer digits it is just as valid.
        else if (!isInString && next >= '1' && next <= '9')
            while (position < length && isdigit(text[position])) position++;
        return next;
    }

    void startEscape() {
        isEscaped = true;
        if (position < endOfPair || !isSurrogate(position - 1, "89abcdef")) return;
        if (isSurrogate(position - 1, "89ab") && isSurrogate(position + 5, "cdef")) {
            endOfPair = position + 11;
        } else {
            inserted = "uFFFD";
            position += 5;
        }
    }

    bool isSurrogate(size_t offset, const char *secondDigits) const {
        if (offset + 6 > length) return false;
        const unsigned char *escape = text + offset;
        return escape[0] == '\\' && escape[1] == 'u' && tolower(escape[2]) == 'd' && isxdigit(escape[3]) &&
               strchr(secondDigits, tolower(escape[3])) && isxdigit(escape[4]) && isxdigit(escape[5]);
    }

    // RapidJSON names these, but calls them only to parse in place.
    Ch *PutBegin() { return nullptr; }
    void Put(Ch) {}
    size_t PutEnd(Ch *) { return 0; }
};

/// Hands each of RapidJSON's events on, with the offset at which its token starts.
struct Relay : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Relay> {
    const Stream &stream;
    JSONHandler handler;
    void *context;
    size_t endOfLastToken = 0;

    Relay(const Stream &stream, JSONHandler handler, void *context)
        : stream(stream), handler(handler), context(context) {}

    size_t startOfToken() const { return endOfLastToken + strspn((const char *)stream.text + endOfLastToken, " \t\r\n,:"); }

    bool bracket(JSONEvent event) {
        const size_t start = startOfToken();
        endOfLastToken = start + 1;
        return handler(context, event, nullptr, 0, start);
    }

    bool StartObject() { return bracket(JSONEventObject); }
    bool StartArray() { return bracket(JSONEventArray); }
    bool EndObject(rapidjson::SizeType) { return bracket(JSONEventEnd); }
    bool EndArray(rapidjson::SizeType) { return bracket(JSONEventEnd); }

    bool String(const char *decoded, rapidjson::SizeType length, bool) {
        const size_t start = startOfToken();
        endOfLastToken = stream.Tell();
        return handler(context, JSONEventString, (const unsigned char *)decoded, length, start);
    }

    bool Default() {
        const size_t start = startOfToken();
        endOfLastToken = stream.Tell();
        return handler(context, JSONEventWord, stream.text + start, endOfLastToken - start, start);
    }
};

}  // namespace

void json_shim_read(const unsigned char *text, size_t length, JSONHandler handler, void *context) {
    Stream stream{text, length};
    Relay relay(stream, handler, context);
    rapidjson::ParseResult result = rapidjson::Reader().Parse<rapidjson::kParseIterativeFlag>(stream, relay);
    // RapidJSON takes a zero byte for the end of the text.
    if (result && stream.Tell() < length) result.Set(rapidjson::kParseErrorDocumentRootNotSingular, stream.Tell());
    if (result || result.Code() == rapidjson::kParseErrorTermination) return;
    const char *reason = rapidjson::GetParseError_En(result.Code());
    handler(context, JSONEventError, (const unsigned char *)reason, strlen(reason), result.Offset());
}
