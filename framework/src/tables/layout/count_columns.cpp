#include "tables/layout/count_columns.hpp"

#include "core/named_counts.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace tourney {
namespace {

using SideWords = std::array<std::vector<std::string_view>, 2>;

SideWords words_for_sides(ResultLayout::Sides kind) {
    if (kind == ResultLayout::Sides::winner_first) {
        return {{{"winner"}, {"loser"}}};
    }
    return {{{"home team", "home", "white"}, {"away team", "away", "visitor", "black"}}};
}

/// What a header such as "Home tries" or tries_home counts for that side. It is empty for another.
std::string counted_by(std::string_view header, std::span<const std::string_view> side_words) {
    const std::string words = count_name(header);
    for (const std::string_view side : side_words) {
        if (words.starts_with(side) || words.ends_with(side)) {
            const std::string name(trim(words.starts_with(side)
                                            ? words.substr(side.size())
                                            : words.substr(0, words.size() - side.size())));
            const bool is_bonus = name == "bp" || name == "bonus points" || name == "bonuspoints";
            return is_bonus ? std::string(bonus_count) : name;
        }
    }
    return "";
}

}  // namespace

std::vector<ResultLayout::Count> find_counts(const Table& table,
                                             std::span<const std::size_t> columns,
                                             ResultLayout::Sides kind) {
    const SideWords sides = words_for_sides(kind);
    std::map<std::string, std::array<ResultLayout::Column, 2>> found;
    const auto note = [&](const std::string& header, ResultLayout::Column column) {
        for (const std::size_t side : {0U, 1U}) {
            if (const std::string name = counted_by(header, sides[side]); !name.empty()) {
                found[name][side] = column;
            }
        }
    };
    for (const std::size_t column : columns) {
        if (const std::string& header = table.headers()[column];
            !header.empty() && !table.is_renamed(header)) {
            note(header, column);
        }
    }
    const std::vector names = table.all_names();
    for (const std::string& ours : std::span(names).subspan(table.headers().size())) {
        if (!counted_by(ours, sides[0]).empty() || !counted_by(ours, sides[1]).empty()) {
            note(ours, table.find_sole(ours));
        }
    }
    std::vector<ResultLayout::Count> counts;
    for (const auto& [name, pair] : found) {
        const ResultLayout::Column first = pair[0];
        const ResultLayout::Column second = pair[1];
        if (first && second && std::ranges::count(columns, *first) > 0) {
            counts.push_back({name, {*first, *second}});
        }
    }
    return counts;
}

}  // namespace tourney
