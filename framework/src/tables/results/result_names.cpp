#include "tables/results/result_names.hpp"

#include "core/limits.hpp"
#include "core/text.hpp"
#include "tables/read/cell_text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tourney {
namespace {

/// Whether the cell stands for a side that is not known yet, as TBD or "Winner Match 3" does.
bool is_placeholder(std::string_view cell) {
    const std::string key = fold(cell);
    const auto opens = [&](std::string_view words) { return key.starts_with(words); };
    return is_blank(cell) || key == "tbd" || key == "tba" || key == "tbc" || key == "?" ||
           std::ranges::any_of(std::array{"to be ", "winner ", "winners ", "loser ", "losers ",
                                          "runner-up ", "runners-up ", "runner up "},
                               opens);
}

/// Whether the cell is a code for a place in a group or the winner of a match: 1A, 3ABC, 3A/B/C,
/// W49, L101 or "2nd Group B". Without a table of players, such codes count as names if the first
/// rows have them, as a school's classes do.
bool is_place_code(std::string_view cell) {
    if (cell.size() < 2) {
        return false;
    }
    const std::string key = fold(cell);
    const bool has_place = cell[0] >= '1' && cell[0] <= '4';
    return key.find("group ") != std::string::npos ||
           (has_place && cell.find_first_not_of("ABCDEFGHIJKL/", 1) == std::string_view::npos) ||
           ((cell[0] == 'W' || cell[0] == 'L') && is_digits(cell.substr(1)));
}

/// Returns an empty text where the row has no id, which some programs write as 0.
std::string_view id_in(const Table& table, const ResultLayout& layout, std::size_t row,
                       std::size_t side) {
    std::string_view id = layout.ids ? table.cell(row, (*layout.ids)[side]) : "";
    id.remove_suffix(id.ends_with(".0") ? 2 : 0);
    return is_blank(id) || id == "0" ? "" : id;
}

std::string name_key(std::string_view cell) {
    return fold(clean_name(cell));
}

}  // namespace

ResultNames::ResultNames(const std::vector<std::string>& players) : is_open_(false) {
    for (const std::string& name : players) {
        add(name);
    }
}

Entrant ResultNames::add(const std::string& name) {
    const auto entrant = static_cast<Entrant>(names_.size());
    by_key_.emplace(fold(name), entrant);
    names_.push_back(name);
    return entrant;
}

void ResultNames::learn_ids(const Table& table, const ResultLayout& layout) {
    for (std::size_t row = 0; layout.ids && row < table.size(); ++row) {
        for (const std::size_t side : {0U, 1U}) {
            const std::string_view id = id_in(table, layout, row, side);
            const std::string_view name = table.cell(row, layout.sides[side]);
            const auto known = name_of_id_.find(id);
            if (id.empty() || (known != name_of_id_.end() && known->second == name) ||
                is_placeholder(name) || fold(name) == "bye") {
                continue;
            }
            if (known == name_of_id_.end()) {
                name_of_id_.emplace(id, name);
                ++id_counts_[name_key(name)];
            } else if (name_key(known->second) != name_key(name)) {
                const bool is_won = layout.kind == ResultLayout::Sides::winner_first;
                table.refuse(row, fmt::format("{} and {} both have the id {}; correct one of them, "
                                              "or add ⟨column {}_id=⟩ to go by the names alone",
                                              quote(known->second), quote(name), quote(id),
                                              is_won ? "winner" : "home"));
            }
        }
    }
}

bool ResultNames::has_id(Entrant entrant) const {
    const std::string key = fold(names_[entrant]);
    return id_counts_.contains(key) || id_counts_.contains(key.substr(0, key.rfind(" (")));
}

std::string ResultNames::full_name(const Table& table, const ResultLayout& layout, std::size_t row,
                                   std::size_t side) const {
    std::string name = clean_name(table.cell(row, layout.sides[side]));
    const auto count = id_counts_.find(fold(name));
    if (count == id_counts_.end() || count->second < 2) {
        return name;
    }
    const std::string_view id = id_in(table, layout, row, side);
    if (id.empty()) {
        table.refuse(row, "several people are called " + quote(name) + "; give this row the id");
    }
    std::string full = fmt::format("{} ({})", name, tidy(id));
    if (!is_open_ && !by_key_.contains(fold(full))) {
        table.refuse(row, fmt::format("{} has several ids, and so is several people; list each "
                                      "among the players with the id, as in {}",
                                      quote(name), quote(full)));
    }
    return full;
}

bool ResultNames::is_unknown_side(std::string_view cell) const {
    const bool codes_are_names = is_open_ && (names_.empty() || has_coded_name_);
    return is_placeholder(cell) || (is_place_code(cell) && !codes_are_names);
}

Entrant ResultNames::identify(const Table& table, const ResultLayout& layout, std::size_t row,
                              std::size_t side, bool is_fixture) {
    const std::string_view cell =
        is_fixture ? table.cell(row, layout.sides[side]) : table.text(row, layout.sides[side]);
    if (const auto known = by_spelling_.find(cell); known != by_spelling_.end()) {
        return known->second;
    }
    const std::string name = full_name(table, layout, row, side);
    const std::string key = fold(name);
    const auto known = by_key_.find(key);
    if (known == by_key_.end()) {
        if (key == "bye" ||
            (layout.kind == ResultLayout::Sides::white_first && key == "not paired")) {
            return bye;
        }
        if (is_fixture && is_unknown_side(cell)) {
            return nobody;
        }
        has_coded_name_ |= is_place_code(cell);
        if (!is_open_) {
            table.refuse(row, quote(cell) + " is not among the players; " + suggest(cell, names_) +
                                  (is_fixture ? " (a side that is not known yet is TBD)" : ""));
        }
        if (key.empty() || key == "-") {
            table.refuse(row, quote(cell) + " is no name; write bye where there was no opponent");
        }
        if (names_.size() == max_entrants) {
            table.refuse(row, "the results name more than " + counted(max_entrants, "entrant"));
        }
    }
    const Entrant entrant = known != by_key_.end() ? known->second : add(name);
    if (id_counts_.empty() || key == name_key(cell)) {
        by_spelling_.emplace(cell, entrant);
    }
    return entrant;
}

}  // namespace tourney
