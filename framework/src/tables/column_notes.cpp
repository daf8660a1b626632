#include "tables/column_notes.hpp"

#include "core/text.hpp"
#include "tables/columns.hpp"
#include "tables/header.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tourney {
namespace {

/// The headers that begin or end with one of the names.
std::vector<std::string> lookalikes(const Table& table, const std::vector<std::string>& names) {
    std::vector<std::string> found;
    for (const std::string& header : table.headers()) {
        const std::string key = header_key(header);
        if (std::ranges::any_of(names, [&](const std::string& name) {
                return key.starts_with(name) || key.ends_with(name);
            })) {
            found.push_back(quote(header));
        }
    }
    return found;
}

}  // namespace

Notes note_column_choices(const Table& table, const std::vector<std::string>& expected) {
    Notes notes;
    const auto note = [&](std::string text) {
        add_note(notes, {Note::Topic::column, table.source(), 0, std::move(text)});
    };
    for (const std::string& column : expected) {
        const std::vector<std::string> names = header_names(column);
        // A player's team is no rival of the player's name.
        if (names[0] == "name" || table.is_renamed(column)) {
            continue;
        }
        const std::vector<std::size_t> found = table.find_all(column);
        std::vector<std::string> others;
        if (found.size() > 1) {
            for (std::size_t index = 1; index < found.size(); ++index) {
                others.push_back(quote(table.headers()[found[index]]));
            }
            if (table.find_sole(column)) {
                note(fmt::format("{} is read as the column {}, and not {}",
                                 quote(table.headers()[found[0]]), names[0],
                                 list_of(others, "or")));
            }
        } else if (found.empty() && (names[0] == "rating" || names[0] == "seed")) {
            if (others = lookalikes(table, names); !others.empty()) {
                note(fmt::format("there is no column called {0}, and no {0} is read from {1}",
                                 names[0], list_of(others, "or")));
            }
        }
    }
    return notes;
}

}  // namespace tourney
