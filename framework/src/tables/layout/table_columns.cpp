/// Finding a table's columns by their names.
#include "core/text.hpp"
#include "tables/layout/columns.hpp"
#include "tables/layout/header.hpp"
#include "tables/layout/near_miss.hpp"
#include "tables/table.hpp"

#include <fmt/core.h>
#include <tourney/sdk/input.hpp>

#include <algorithm>
#include <array>

namespace tourney {
namespace {

bool is_name_in(std::string_view names, const std::string& header) {
    return std::ranges::count(header_names(names), header_key(header), header_key) > 0;
}

/// Whether a header is a name of a side or of a side's score.
bool is_about_sides(const std::string& header) {
    using namespace columns;
    return std::ranges::any_of(
        std::array{winner, loser, winner_score, loser_score, home, away, home_score, away_score},
        [&](const char* names) { return is_name_in(names, header); });
}

/// Whether both sides' columns of a count are renamed, as home_tries and away_tries.
bool is_one_of_a_pair(const std::string& ours, const TableOptions& options) {
    return std::ranges::any_of(
        std::array<std::array<std::string, 2>, 4>{
            {{"home", "away"}, {"away", "home"}, {"winner", "loser"}, {"loser", "winner"}}},
        [&](const auto& sides) {
            return ours.starts_with(sides[0]) &&
                   options.renamed.contains(sides[1] + ours.substr(sides[0].size()));
        });
}

bool has_cells(const Table& table, std::size_t column) {
    return table.any_cell(column, [](std::string_view cell) { return !cell.empty(); });
}

/// Whether it has numbers, and none as long as a membership number.
bool holds_figures(const Table& table, std::size_t column) {
    const auto has_digit = [](std::string_view cell) {
        return cell.find_first_of("0123456789") != std::string_view::npos;
    };
    const auto is_long = [](std::string_view cell) {
        return cell.size() > 4 && is_digits(cell.substr(0, 5));
    };
    return table.any_cell(column, has_digit) && !table.any_cell(column, is_long);
}

}  // namespace

std::string renaming_hint(std::string_view ours, std::string_view header) {
    return fmt::format("⟨column {}⟩", for_shell(fmt::format("{}={}", ours, header)));
}

std::map<std::string, std::string> parse_renamed(const std::vector<std::string>& pairs) {
    std::map<std::string, std::string> renamed;
    for (const std::string& pair : pairs) {
        const std::size_t equals = pair.find('=');
        if (equals == 0 || equals == std::string::npos) {
            throw BadInput("⟨column⟩ takes OURS=YOURS, as in rating=team_rating, not " +
                           quote(pair));
        }
        if (!renamed.emplace(header_key(pair.substr(0, equals)), pair.substr(equals + 1)).second) {
            throw BadInput("⟨column⟩ maps " + quote(pair.substr(0, equals)) + " twice");
        }
    }
    return renamed;
}

void check_renamed(const TableOptions& options, const std::vector<std::string>& columns) {
    std::vector<std::string> names;
    std::vector<std::string> first_names;
    for (const std::string& column : columns) {
        first_names.push_back(header_names(column)[0]);
        std::ranges::copy(header_names(column), std::back_inserter(names));
    }
    const bool reads_counts = std::ranges::count(columns, columns::bonus) > 0;
    for (const auto& [ours, theirs] : options.renamed) {
        if (!theirs.empty() && std::ranges::find(names, ours, header_key) == names.end() &&
            (!reads_counts || !is_one_of_a_pair(ours, options))) {
            throw BadInput(fmt::format(
                "⟨column⟩ takes OURS=YOURS, and no column {} is read here; {}", quote(ours),
                std::ranges::count(names, header_key(theirs), header_key) > 0
                    ? "swap the two sides, so that the file's own header comes last"
                    : suggest(ours, first_names)));
        }
    }
}

std::optional<std::string> TableOptions::renaming(std::string_view names) const {
    for (const std::string& name : header_names(names)) {
        if (const auto pair = renamed.find(header_key(name)); pair != renamed.end()) {
            return pair->second;
        }
    }
    return std::nullopt;
}

std::vector<std::string> Table::all_names() const {
    std::vector<std::string> names = headers_;
    for (const auto& [ours, theirs] : options_.renamed) {
        if (!theirs.empty()) {
            names.push_back(ours);
        }
    }
    return names;
}

bool Table::is_renamed(std::string_view names) const {
    return options_.renaming(names).has_value();
}

std::vector<std::size_t> Table::find_all(std::string_view names) const {
    const std::optional theirs = options_.renaming(names);
    if (theirs && theirs->empty()) {
        return {};  // the user has said that no column is this one
    }
    if (theirs && !columns_.contains(header_key(*theirs))) {
        refuse_header(fmt::format("⟨column⟩ names {}, which is no column here; {}", quote(*theirs),
                                  suggest(*theirs, headers_)));
    }
    std::vector<std::size_t> found;
    for (const std::string& name : theirs ? std::vector{*theirs} : header_names(names)) {
        const auto [first, last] = columns_.equal_range(header_key(name));
        for (auto column = first; column != last; ++column) {
            const bool may_be_ids =
                !theirs && names.starts_with("rating") && is_name_in(columns::federations, name);
            if (!may_be_ids || holds_figures(*this, column->second)) {
                found.push_back(column->second);
            }
        }
    }
    return found;
}

std::optional<std::size_t> Table::find_sole(std::string_view names) const {
    const std::vector<std::size_t> found = find_all(names);
    const bool is_sole = !found.empty() && columns_.count(header_key(headers_[found[0]])) == 1;
    return is_sole ? std::optional(found[0]) : std::nullopt;
}

std::optional<std::size_t> Table::find(std::string_view names) const {
    std::vector<std::size_t> found = find_all(names);
    const std::optional column = find_sole(names);
    if (!column && !found.empty()) {
        refuse_header(fmt::format("two columns are called {}; rename or delete one",
                                  quote(headers_[found[0]])));
    }
    // A table that comes from no file was checked when its cells were entered.
    if (source_.empty() || is_renamed(names)) {
        return column;
    }
    const std::string name = header_names(names)[0];
    if (name == "name" && column) {
        // The column team may have been found only because the header of the players' names is
        // misspelt.
        if (const std::optional near = near_miss("name/player");
            near && !holds_figures(*this, *near)) {
            found.push_back(*near);
        }
    }
    refuse_conflicts(name, found);
    if (const std::optional near =
            column && has_cells(*this, *column) ? std::nullopt : near_miss(names)) {
        refuse_header(fmt::format("there is no column called {}{}, but one called {}; add {} to "
                                  "read it, or {} to do without",
                                  name, column ? " with anything in it" : "",
                                  quote(headers_[*near]), renaming_hint(name, headers_[*near]),
                                  renaming_hint(name, "")));
    }
    return column;
}

void Table::refuse_conflicts(const std::string& name, std::span<const std::size_t> found) const {
    // Two columns may say the same in different ways, such as 2-1 and H.
    if (found.size() < 2 || is_name_in("score/winner/date/status", name)) {
        return;
    }
    const std::string& best = headers_[found[0]];
    for (const std::size_t rival : found.subspan(1)) {
        const std::string& other = headers_[rival];
        // A column team does not conflict with the player's name, nor a national rating with the
        // column rating.
        const bool is_settled =
            is_name_in("name/player/player_name/full_name/heat", best) ||
            (is_name_in(columns::heat_entrant, best) && is_name_in("team/team_name", other) &&
             !is_name_in(name_column, best)) ||
            (header_key(best) == "rating" && has_cells(*this, found[0]) &&
             (is_name_in(columns::federations, other) ||
              is_name_in("dwz/nwz/twz/uscf_rating/ecf_rating", other)));
        for (std::size_t row = 0; !is_settled && row < size(); ++row) {
            if (!cell(row, rival).empty() && cell(row, rival) != cell(row, found[0])) {
                refuse(row, fmt::format("{} and {} could each be the column {}, and they differ "
                                        "here; choose with {} or {}",
                                        quote(best), quote(other), name, renaming_hint(name, best),
                                        renaming_hint(name, other)));
            }
        }
    }
}

/// In a table of players, finds a column that was probably meant as this one. It must have cells,
/// and ⟨column⟩ must not give it another use.
std::optional<std::size_t> Table::near_miss(std::string_view names) const {
    const std::vector<std::string> choices = split(names, '/');
    const std::string& name = choices[0];
    const bool is_figure = name == "rating" || name == "seed" || name == "slot";
    const auto key_of_theirs = [](const auto& pair) { return header_key(pair.second); };
    for (const auto& [key, column] : columns_) {
        const std::string& header = headers_[column];
        const auto is_near = [&](const std::string& choice) {
            return is_near_miss(header, choice);
        };
        if (holds_players_ &&
            (name == "rating" ? is_rating_like(header) : std::ranges::any_of(choices, is_near)) &&
            std::ranges::count(options_.renamed, key, key_of_theirs) == 0 &&
            (is_figure ? holds_figures(*this, column) : has_cells(*this, column))) {
            return column;
        }
    }
    return std::nullopt;
}

/// Finds a header that looks like a misspelling of the name, for a hint. It skips headers that are
/// only a part of the name, and those that are read as sides or scores.
std::string Table::likely_header(const std::string& name) const {
    const std::string key = header_key(name);
    std::vector<std::string> candidates;
    std::ranges::copy_if(headers_, std::back_inserter(candidates), [&](const std::string& header) {
        const std::string other = header_key(header);
        const bool is_part = other.size() + 1 < key.size() && key.find(other) != std::string::npos;
        return !is_part && !is_about_sides(header);
    });
    return nearest(name, candidates);
}

std::size_t Table::require(std::string_view names) const {
    if (!find_all(names).empty()) {
        return find(names).value();
    }
    std::vector<std::string> choices = split(names, '/');
    choices.resize(std::min<std::size_t>(choices.size(), 3));
    const std::optional missed = near_miss(names);
    const std::string near = missed ? headers_[*missed] : likely_header(choices[0]);
    refuse_header(
        fmt::format("there is no column called {}; the header has {}. If {} holds it, add "
                    "{}{}",
                    list_of(choices, "or"), list_of(headers_, "and"),
                    near.empty() ? "one of them" : quote(near),
                    renaming_hint(choices[0], near.empty() ? "HEADER" : near),
                    headers_.size() == 1 ? "; if that is no header, put one above it" : ""));
}

std::size_t Table::require_titled(std::string_view title, std::size_t except) const {
    const auto [first, last] = columns_.equal_range(header_key(title));
    std::vector<std::size_t> found;
    for (auto column = first; column != last; ++column) {
        if (column->second != except) {
            found.push_back(column->second);
        }
    }
    if (found.size() > 1) {
        std::erase_if(found, [&](std::size_t column) { return headers_[column] != title; });
    }
    if (found.size() != 1) {
        refuse_line(header_line_, "there must be one column called " + quote(title));
    }
    return found[0];
}

}  // namespace tourney
