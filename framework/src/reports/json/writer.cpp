#include "reports/json/writer.hpp"

#include "core/text.hpp"
#include "reports/output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tourney {
namespace {

void append_value(std::string& text, const JsonWriter::Value& value);

/// Nearly all text is like this, and the library is slow to start on each piece.
bool needs_no_escape(std::string_view text) {
    return std::ranges::all_of(
        text, [](char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; });
}

void append_text(std::string& text, std::string_view string) {
    if (needs_no_escape(string)) {
        text += '"';
        text += string;
        text += '"';
    } else {
        text += json_text(string);
    }
}

void append_members(std::string& text, const JsonWriter::Value& object) {
    std::string_view gap;
    for (const auto& [key, value] : object.get_ref<const JsonWriter::Value::object_t&>()) {
        text += std::exchange(gap, ", ");
        append_text(text, key);
        text += ": ";
        append_value(text, value);
    }
}

/// The library's own layouts have either no space at all, or a line for every number.
void append_value(std::string& text, const JsonWriter::Value& value) {
    if (value.is_number_float() && std::isfinite(value.get<double>())) {
        append_full_number(text, value.get<double>());
    } else if (value.is_number_unsigned()) {
        text += fmt::format_int(value.get<std::uint64_t>()).c_str();
    } else if (value.is_string()) {
        append_text(text, value.get_ref<const std::string&>());
    } else if (value.is_array()) {
        text += '[';
        std::string_view gap;
        for (const auto& item : value.get_ref<const JsonWriter::Value::array_t&>()) {
            text += std::exchange(gap, ", ");
            append_value(text, item);
        }
        text += ']';
    } else if (value.is_object()) {
        text += '{';
        append_members(text, value);
        text += '}';
    } else {
        text += value.dump();
    }
}

}  // namespace

std::string json_text(std::string_view text) {
    // JSON lets some control characters stand; escape everything in a text that has any.
    const bool ascii_only = printable(text) != text;
    return JsonWriter::Value(text).dump(-1, ' ', ascii_only,
                                        JsonWriter::Value::error_handler_t::replace);
}

void JsonWriter::start_line() {
    text_ += std::exchange(has_member_, true) ? ",\n " : "{";
}

void JsonWriter::members(const Value& object) {
    start_line();
    append_members(text_, object);
}

void JsonWriter::open_list(std::string_view key) {
    start_line();
    append_text(text_, key);
    text_ += ": [";
    has_item_ = false;
}

void JsonWriter::item(const Value& value) {
    text_ += std::exchange(has_item_, true) ? ",\n  " : "\n  ";
    append_value(text_, value);
    *stream_ << text_;
    text_.clear();
}

void JsonWriter::finish() {
    *stream_ << text_ << "}\n";
    text_.clear();
}

}  // namespace tourney
