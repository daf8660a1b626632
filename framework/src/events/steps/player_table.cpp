/// An event's players, from a table.
#include "core/option_marks.hpp"
#include "core/text.hpp"
#include "events/steps/change.hpp"
#include "tables/layout/header.hpp"
#include "tables/layout/result_layout.hpp"
#include "tables/read/cell_numbers.hpp"

#include <fmt/core.h>

#include <set>

namespace tourney::events {
namespace {

constexpr auto id_columns = "id/player_id/fide_id/uscf_id/ecf_code";

bool means_unrated(std::string_view cell) {
    const std::string word = fold(cell);
    return is_blank(cell) || word == "unrated" || word == "unr" || word == "unr." || word == "nr" ||
           word == "n/a" || word == "none";
}

/// The table's other columns, by the keys that they are kept under.
std::map<std::string, std::size_t> detail_columns(const Table& table,
                                                  const std::vector<std::string>& also_read) {
    std::map<std::string, std::size_t> found;
    std::set<std::string> keys{"", "name", "rating", "club"};
    std::set taken{table.find(name_column), table.find(columns::rating), table.find_sole("club")};
    for (const std::string key : {"seed", "slot", "group"}) {
        keys.insert(key);
        if (const std::optional column = key == "group" ? table.find_sole(key) : table.find(key)) {
            found[key] = *column;
            taken.insert(column);
        }
    }
    for (const std::string& names : also_read) {
        const std::string key = fold(split(names, '/')[0]);
        const std::optional column = table.find(names);
        if (table.is_renamed(names) && keys.insert(header_key(key)).second && column) {
            found[key] = *column;
        }
        // Once a cell is stored, nothing can show its decimal mark any more.
        for (std::size_t row = 0; column && row < table.size(); ++row) {
            if (const auto [point, comma] = read_cell_number(table.cell(row, *column));
                point && comma) {
                std::ignore = table.number(row, *column);
            }
        }
    }
    for (std::size_t column = 0; column < table.headers().size(); ++column) {
        const std::string& header = table.headers()[column];
        if (!taken.contains(column) && keys.insert(header_key(header)).second) {
            found[fold(header)] = column;
        }
    }
    return found;
}

/// A number is kept with a decimal point, however the file has it.
std::string detail(const Table& table, std::size_t row, std::size_t column,
                   const std::string& key) {
    if (key == "seed" || key == "slot") {
        return std::to_string(table.integer(row, column, 1, 1 << max_levels));
    }
    const std::string_view cell = table.cell(row, column);
    const auto [with_point, with_comma] = read_cell_number(cell);
    try {
        const bool needs_point = cell.find(',') != std::string_view::npos ||
                                 (with_comma && table.number(row, column) != with_point);
        return needs_point ? to_text(table.number(row, column)) : tidy(cell);
    } catch (const BadInput&) {
        return tidy(cell);
    }
}

/// Two rows may have one name only if a column of ids shows that they are two people.
void refuse_repeated_players(const Table& table, std::size_t names) {
    const std::vector ids = table.find_all(id_columns);
    std::map<std::pair<std::string, std::string_view>, std::size_t> rows_by_id;
    for (std::size_t row = 0; row < table.size(); ++row) {
        const std::string name = fold(clean_name(table.cell(row, names)));
        const std::string_view id = ids.empty() ? "" : table.cell(row, ids[0]);
        const auto [same, is_new] = rows_by_id.try_emplace({name, id}, row);
        const auto first = rows_by_id.lower_bound({name, ""});
        const auto second = std::next(first);
        const bool lacks_id = first->first.second.empty() && second != rows_by_id.end() &&
                              second->first.first == name;
        if (!is_new || lacks_id) {
            const std::size_t earlier =
                is_new ? std::min(first->second, second->second) : same->second;
            table.refuse(row,
                         fmt::format("duplicate name: {} is already on line {}; delete one row "
                                     "or, if they are two people, give them different names, "
                                     "or different numbers in a column called id",
                                     quote(table.cell(row, names)), table.line(earlier)));
        }
    }
}

/// Whether a column of ids has one value for the one, and another for the other.
bool have_different_ids(const Player& one, const Player& other) {
    static const std::vector<std::string> names = split(id_columns, '/');
    return std::ranges::any_of(one.details, [&](const auto& cell) {
        const auto is_same_column = [key = header_key(cell.first)](const std::string& name) {
            return header_key(name) == key;
        };
        return std::ranges::any_of(names, is_same_column) &&
               std::ranges::any_of(other.details, [&](const auto& theirs) {
                   return is_same_column(theirs.first) && theirs.second != cell.second;
               });
    });
}

void refuse_entered_players(const Table& table, std::span<const Player> players,
                            std::span<const Player> entered) {
    std::multimap<std::string, const Player*> by_name;
    for (const Player& player : entered) {
        by_name.emplace(fold(player.name), &player);
    }
    for (std::size_t row = 0; row < players.size(); ++row) {
        const auto [begin, end] = by_name.equal_range(fold(players[row].name));
        for (auto same = begin; same != end; ++same) {
            if (!have_different_ids(players[row], *same->second)) {
                table.refuse(row, fmt::format("{} is in the event already, as #{}; keep only the "
                                              "new players in the table or, if this is another "
                                              "person, add ⟨force⟩ to enter every row",
                                              quote(players[row].name), same->second->id));
            }
        }
    }
}

}  // namespace

std::vector<std::string> player_columns() {
    return {name_column, columns::rating, "club", "seed", "slot", "group"};
}

std::vector<Player> read_players(const std::string& file, const TableOptions& options,
                                 const std::vector<std::string>& also_read,
                                 std::span<const Player> entered) {
    std::vector<std::string> columns = player_columns();
    std::ranges::copy_if(also_read, std::back_inserter(columns), [](const std::string& names) {
        return std::ranges::count(player_columns(), names) == 0;
    });
    const Table table = Table::read(file, columns, options, max_players);
    const std::size_t names = table.require(name_column);
    const std::optional ratings = table.find(columns::rating);
    const std::optional clubs = table.find_sole("club");
    const std::map details = detail_columns(table, also_read);
    const std::vector slots = read_numbers(table, "slot");
    std::vector<Player> players(table.size());
    for (std::size_t row = 0; row < table.size(); ++row) {
        Player& player = players[row];
        const std::string name = clean_name(table.text(row, names));
        try {
            player.name = checked_name(name);
        } catch (const BadInput& error) {
            table.refuse(row, error.what());
        }
        if (ratings && !means_unrated(table.cell(row, *ratings))) {
            player.rating = table.number(row, *ratings);
        }
        player.club = clubs ? clean_name(table.cell(row, *clubs)) : "";
        for (const auto& [key, column] : details) {
            if (!table.cell(row, column).empty()) {
                player.details[key] =
                    key == "slot" ? std::to_string(slots[row]) : detail(table, row, column, key);
            }
        }
    }
    if (players.empty()) {
        throw BadInput(table.source() + " has no players under its header");
    }
    refuse_repeated_players(table, names);
    refuse_entered_players(table, players, entered);
    refuse_summary(table, names);
    return players;
}

void set_detail(Player& player, std::string_view column, std::string_view value) {
    const std::string key = fold(checked_text(column, "a column's name"));
    if (std::set<std::string>{"name", "rating", "club"}.contains(header_key(key))) {
        throw BadInput(fmt::format("use {} for that", option_mark(header_key(key))));
    }
    std::erase_if(player.details,
                  [&](const auto& cell) { return header_key(cell.first) == header_key(key); });
    if (!trim(value).empty()) {
        player.details[key] =
            detail(Table("", {key}, {{checked_text(value, "a value")}}), 0, 0, key);
    }
}

}  // namespace tourney::events
