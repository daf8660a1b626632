#pragma once

#include <nlohmann/json.hpp>

#include <ostream>
#include <string>
#include <string_view>

namespace tourney {

/// Writes one JSON object piece by piece, so that a huge one is never in memory whole. Each piece
/// takes a line. Numbers are spelt as in CSV, and text is safe for a terminal.
class JsonWriter {
public:
    using Value = nlohmann::ordered_json;

    explicit JsonWriter(std::ostream& stream) : stream_(&stream) {}

    /// Adds every member of an object.
    void members(const Value& object);

    /// Adds a member that is a list. `write_items` calls `item` for each.
    template <class WriteItems> void list(std::string_view key, const WriteItems& write_items) {
        open_list(key);
        write_items();
        text_ += ']';
    }

    /// The same, with an item for each of a range.
    template <class Range, class ToValue = std::identity>
    void list_of(std::string_view key, const Range& range, const ToValue& to_value = {}) {
        list(key, [&] {
            for (const auto& one : range) {
                item(to_value(one));
            }
        });
    }

    void item(const Value& value);

    /// Ends the object, which must have a member by now.
    void finish();

private:
    void start_line();
    void open_list(std::string_view key);

    std::ostream* stream_;
    std::string text_;  // not yet handed to the stream
    bool has_member_ = false;
    bool has_item_ = false;
};

/// A JSON string, quotes included.
std::string json_text(std::string_view text);

}  // namespace tourney
