#include "toml_shim.h"

#include <algorithm>
#include <pthread.h>
#include <string_view>
#include <vector>

// Some invalid texts fail toml++'s assertions on the way to their error, so those must neither stop the program nor
// become assumptions for the optimizer.
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#define TOML_EXCEPTIONS 0
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

namespace {

/// toml++ gives places as lines and characters.
class Places {
    std::vector<size_t> characters, lines{0};

public:
    explicit Places(std::string_view text) {
        for (size_t offset = 0; offset < text.size(); offset++) {
            if ((text[offset] & 0xC0) != 0x80) characters.push_back(offset);
            if (text[offset] == '\n') lines.push_back(characters.size());
        }
        characters.push_back(text.size());
    }

    size_t offset(toml::source_position place) const {
        if (!place) return 0;
        size_t line = lines[std::min<size_t>(place.line, lines.size()) - 1];
        return characters[std::min(line + place.column - 1, characters.size() - 1)];
    }
};

struct Reading {
    std::string_view text;
    TOMLHandler handler;
    void *context;

    /// A value and its key, if it has one. No value stands for the end of a table or array.
    struct Step {
        const toml::key *key;
        const toml::node *value;
    };

    void report(TOMLEvent event, std::string_view words, size_t offset) const {
        handler(context, event, reinterpret_cast<const unsigned char *>(words.data()), words.size(), offset);
    }

    void run() const {
        const Places places(text);
        const toml::parse_result result = toml::parse(text);
        if (!result) {
            return report(TOMLEventError, result.error().description(), places.offset(result.error().source().begin));
        }
        std::vector<Step> pending{{nullptr, &result.table()}};
        while (!pending.empty()) {
            const auto [key, value] = pending.back();
            pending.pop_back();
            if (key) report(TOMLEventString, key->str(), places.offset(key->source().begin));
            value ? visit(*value, places, pending) : report(TOMLEventEnd, "", 0);
        }
    }

    void visit(const toml::node &value, const Places &places, std::vector<Step> &pending) const {
        const size_t start = places.offset(value.source().begin);
        if (const auto *table = value.as_table()) {
            report(TOMLEventTable, "", start);
            pending.push_back({});
            for (const auto &[key, member] : *table) pending.push_back({&key, &member});
            std::sort(pending.end() - table->size(), pending.end(), [](const Step &left, const Step &right) {
                return right.key->source().begin < left.key->source().begin;
            });
        } else if (const auto *array = value.as_array()) {
            report(TOMLEventArray, "", start);
            pending.push_back({});
            for (size_t index = array->size(); index-- > 0;) pending.push_back({nullptr, array->get(index)});
        } else if (const auto *string = value.as_string()) {
            report(TOMLEventString, string->get(), start);
        } else {
            std::string_view written = text.substr(start, text.find_first_of(",]}#\r\n", start) - start);
            written = written.substr(0, written.find_last_not_of(" \t") + 1);
            report(
                value.is_boolean() ? TOMLEventBoolean : value.is_number() ? TOMLEventNumber : TOMLEventDate, written,
                start);
        }
    }
};

} // namespace

void toml_shim_read(const unsigned char *bytes, size_t length, TOMLHandler handler, void *context) {
    Reading reading{{length ? reinterpret_cast<const char *>(bytes) : "", length}, handler, context};
    // toml++ recurses over its tables and puts no limit on `a.b.c…`, so a text that could be deep gets a stack to suit.
    const size_t levels = std::count_if(
        reading.text.begin(), reading.text.end(), [](char byte) { return byte == '.' || byte == '[' || byte == '{'; });
    if (levels < 32) return reading.run();
    const auto run = [](void *argument) -> void * {
        static_cast<Reading *>(argument)->run();
        return nullptr;
    };
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, (4 + levels / 512) << 20);
    if (pthread_create(&thread, &attributes, run, &reading) == 0) {
        pthread_join(thread, nullptr);
    } else {
        reading.report(TOMLEventError, "there is too little memory to read it", 0);
    }
    pthread_attr_destroy(&attributes);
}
