#include "core/text.hpp"
#include "reports/renderers/renderers.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tourney {
namespace {

using Json = nlohmann::ordered_json;

void assign(Json& json, const TypedCell& cell);

template <class Number> void overwrite(Json& json, Number number) {
    if (auto* place = json.get_ptr<Number*>()) {
        *place = number;
    } else {
        json = number;
    }
}

void assign_number(Json& json, double number) {
    if (std::isfinite(number)) {
        overwrite(json, number);
    } else {
        json = nullptr;
    }
}

/// Makes the object for each row of a table. All rows have the same keys, so one object is
/// overwritten for each. Otherwise a huge table would spend its time on allocations.
class JsonRows {
public:
    explicit JsonRows(const TypedTable& table) {
        // Adding a key moves the other values, so a second pass takes their addresses once all keys
        // are there.
        for (int pass = 0; pass < 2; ++pass) {
            slots_.clear();
            for (const TypedColumn& column : table.columns) {
                if (!column.key.empty()) {
                    slots_.push_back({&column, place_of(column.key, column),
                                      place_of(column.interval_key, column)});
                }
            }
        }
    }

    /// The object lasts until the next call.
    const Json& operator()(std::size_t row) {
        std::vector<const TypedColumn*> absent;
        for (const auto& [column, value, interval] : slots_) {
            const TypedCell cell = column->cell(row);
            assign(*value, cell);
            if (const Estimate* estimate = cell.estimate();
                estimate != nullptr && interval != nullptr) {
                assign_number((*interval)[0], estimate->low);
                assign_number((*interval)[1], estimate->high);
            } else if (cell.get<TypedCell::Absent>() != nullptr) {
                absent.push_back(column);
            }
        }
        if (absent.empty()) {
            return whole_;
        }
        trimmed_ = whole_;
        for (const TypedColumn* column : absent) {
            trimmed_.erase(column->key);
        }
        return trimmed_;
    }

private:
    struct Slot {
        const TypedColumn* column;
        Json* value;
        Json* interval;
    };

    Json* place_of(const std::string& key, const TypedColumn& column) {
        if (key.empty()) {
            return nullptr;
        }
        if (const auto* index = std::get_if<std::size_t>(&column.part)) {
            return &whole_[key][*index];
        }
        const auto* name = std::get_if<std::string>(&column.part);
        return name != nullptr ? &whole_[key][*name] : &whole_[key];
    }

    Json whole_ = Json::object();
    Json trimmed_;
    std::vector<Slot> slots_;
};

void assign_text(Json& json, const std::string& text) {
    if (!is_utf8(text)) {
        json = printable(text);
    } else if (json.is_string()) {
        json.get_ref<std::string&>() = text;
    } else {
        json = text;
    }
}

void assign_list(Json& json, const TypedCell::List& list) {
    if (!json.is_array()) {
        json = Json::array();
    }
    auto& items = json.get_ref<Json::array_t&>();
    items.resize(list.size());
    for (std::size_t index = 0; index < list.size(); ++index) {
        assign(items[index], list[index]);
    }
}

/// Keeps the storage that `json` already has, where it can.
void assign(Json& json, const TypedCell& cell) {
    if (const std::optional number = cell.number()) {
        assign_number(json, *number);
    } else if (const auto* text = cell.get<std::string>()) {
        assign_text(json, *text);
    } else if (const auto* count = cell.get<std::uint64_t>()) {
        overwrite(json, *count);
    } else if (const auto* flag = cell.get<TypedCell::Flag>()) {
        json = flag->is_set;
    } else if (const auto* list = cell.get<TypedCell::List>()) {
        assign_list(json, *list);
    } else if (const auto* record = cell.get<TypedCell::Record>()) {
        json = json_value(*record);
    } else if (const auto* table = cell.get<Document::TablePointer>()) {
        json = Json::array();
        JsonRows rows(**table);
        for (std::size_t row = 0; row < (*table)->size; ++row) {
            json.push_back(rows(row));
        }
    } else {
        json = nullptr;
    }
}

/// JSON allows some characters that would command a terminal. A value that has any is written in
/// ASCII, with escapes.
std::string dumped(const Json& json) {
    std::string text = json.dump(-1, ' ', false, Json::error_handler_t::replace);
    const bool is_plain = std::ranges::all_of(
        text, [](char byte) { return static_cast<unsigned char>(byte) < 0x7F; });
    if (!is_plain && printable(text) != text) {
        text = json.dump(-1, ' ', true, Json::error_handler_t::replace);
    }
    return text;
}

}  // namespace

/// Each member takes a line, and so does each row of a table, which is never in memory whole.
void write_json(std::ostream& stream, const TypedCell::Record& members) {
    stream << '{';
    for (const char* gap = ""; const auto& [key, cell] : members) {
        if (cell.get<TypedCell::Absent>() != nullptr) {
            continue;
        }
        stream << std::exchange(gap, ",\n ") << dumped(key) << ": ";
        if (const auto* table = cell.get<Document::TablePointer>()) {
            JsonRows rows(**table);
            stream << '[';
            for (std::size_t row = 0; row < (*table)->size && stream; ++row) {
                stream << (row == 0 ? "\n  " : ",\n  ") << dumped(rows(row));
            }
            stream << ']';
        } else {
            Json value;
            assign(value, cell);
            stream << dumped(value);
        }
    }
    stream << "}\n";
}

Json json_value(const TypedCell::Record& members) {
    Json json = Json::object();
    // A growing object would copy its members, and one of them may be a huge table.
    json.get_ref<Json::object_t&>().reserve(members.size());
    for (const auto& [key, cell] : members) {
        if (cell.get<TypedCell::Absent>() == nullptr) {
            assign(json[key], cell);
        }
    }
    return json;
}

Json json_columns(const TypedTable& table) {
    Json columns = Json::array();
    for (const std::string& header : csv_header(table)) {
        assign_text(columns.emplace_back()[0], header);
    }
    for (std::size_t row = 0; row < table.size; ++row) {
        std::size_t column = 0;
        for_each_csv_cell(table, row, [&](const TypedCell& cell) {
            Json& json = columns[column++].emplace_back();
            const auto* amount = cell.get<Amount>();
            if (amount != nullptr && std::abs(amount->value) < 1e15 &&
                amount->value == std::floor(amount->value)) {
                json = std::llround(amount->value);
            } else {
                assign(json, cell);
            }
        });
    }
    return columns;
}

}  // namespace tourney
