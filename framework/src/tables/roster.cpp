#include "tables/roster.hpp"

#include "core/limits.hpp"
#include "core/text.hpp"
#include "tables/read/cell_numbers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

namespace tourney {
namespace {

/// Sorts "group 2" before "group 10".
std::string natural_key(std::string_view label) {
    std::string key = fold(label);
    const std::size_t digits = key.find_last_not_of("0123456789") + 1;
    if (digits < key.size() && key.size() - digits < 20) {
        key.insert(digits, 20 - (key.size() - digits), '0');
    }
    return key;
}

bool slots_count_from_zero(const Table& table) {
    const std::optional slots = table.find_sole("slot");
    for (std::size_t row = 0; slots && row < table.size(); ++row) {
        const auto [with_point, with_comma] = read_cell_number(table.cell(row, *slots));
        if (with_point == 0 || with_comma == 0) {
            return true;
        }
    }
    return false;
}

}  // namespace

std::vector<std::uint32_t> read_numbers(const Table& table, std::string_view column) {
    std::vector<std::uint32_t> numbers;
    const std::optional index = table.find(column);
    const std::int32_t shift = column == "slot" && slots_count_from_zero(table) ? 1 : 0;
    const auto most = static_cast<std::int32_t>(max_entrants);
    for (std::size_t row = 0; index && row < table.size(); ++row) {
        if (!table.cell(row, *index).empty()) {
            numbers.resize(table.size());
            numbers[row] = static_cast<std::uint32_t>(
                table.integer(row, *index, 1 - shift, most - shift) + shift);
        }
    }
    return numbers;
}

void refuse_summary(const Table& table, std::size_t names) {
    constexpr std::array words{"total", "totals", "grand total", "sum", "average", "mean"};
    // A row such as "Count" may stand below the total.
    constexpr std::size_t last_rows = 3;
    for (std::size_t row = std::max(table.size(), last_rows + 1) - last_rows; row < table.size();
         ++row) {
        const std::string name = fold(table.cell(row, names));
        const std::string_view word =
            trim(std::string_view(name).substr(0, name.size() - (name.ends_with(':') ? 1 : 0)));
        if (std::ranges::count(words, word) > 0 || word == "average rating") {
            table.refuse(row, quote(table.cell(row, names)) +
                                  " looks like a summary of the rows above; delete it or, if it is "
                                  "an entrant, move it to the top");
        }
    }
}

Roster::Roster(Table table, Names names)
    : table_(std::move(table)), names_column_(table_.find(name_column)) {
    if (!names_column_ && names == Names::in_corner && table_.headers()[0].empty()) {
        names_column_ = 0;
    }
    if (!names_column_ && names != Names::optional) {
        names_column_ = table_.require(name_column);
    }
    if (names_column_) {
        read_names(*names_column_);
        if (names != Names::registered && size() > 0) {
            refuse_summary(table_, names_column_.value());
        }
    }
}

Roster Roster::read(const std::string& file, const std::vector<std::string>& columns,
                    const TableOptions& options, std::string_view purpose, Names names) {
    Roster roster(Table::read(file, columns, options, max_entrants), names);
    if (roster.size() < 2) {
        throw BadInput(fmt::format("{} has {} under its header, and {} needs at least 2",
                                   roster.table().source(), counted(roster.size(), "entrant"),
                                   purpose));
    }
    return roster;
}

Roster Roster::repeated(std::span<const std::uint32_t> rows) const {
    Roster field = *this;
    field.table_ = table_.with_rows(std::vector<std::size_t>(rows.begin(), rows.end()));
    field.names_.clear();
    std::vector<std::uint32_t> so_far(size());
    for (const std::uint32_t row : rows) {
        field.names_.push_back(fmt::format("{} {}", names_[row], ++so_far[row]));
        field.type_names_.push_back(names_[row]);
    }
    return field;
}

void Roster::read_names(std::size_t column) {
    for (Entrant entrant = 0; entrant < size(); ++entrant) {
        names_.push_back(clean_name(table_.text(entrant, column)));
        by_folded_name_.emplace_back(fold(names_.back()), entrant);
    }
    std::ranges::sort(by_folded_name_);
    const auto twin =
        std::ranges::adjacent_find(by_folded_name_, {}, &std::pair<std::string, Entrant>::first);
    if (twin != by_folded_name_.end()) {
        const Entrant again = std::next(twin)->second;
        table_.refuse(again, fmt::format("duplicate name: {} is already on line {}; delete one row "
                                         "or, if they are two entrants, give them different names",
                                         quote(names_[again]), table_.line(twin->second)));
    }
}

std::optional<Entrant> Roster::find(std::string_view name) const {
    const std::string key = fold(clean_name(name));
    const auto found =
        std::ranges::lower_bound(by_folded_name_, key, {}, &std::pair<std::string, Entrant>::first);
    if (found == by_folded_name_.end() || found->first != key) {
        return std::nullopt;
    }
    return found->second;
}

Labels Roster::labels(std::string_view column) const {
    const std::optional index = table_.find(column);
    return index ? labels_in(*index) : Labels();
}

Labels Roster::labels_in(std::size_t column) const {
    std::map<std::string, std::vector<Entrant>> members;
    for (Entrant entrant = 0; entrant < size(); ++entrant) {
        if (!table_.cell(entrant, column).empty()) {
            members[natural_key(table_.text(entrant, column))].push_back(entrant);
        }
    }
    Labels labels;
    for (const auto& [key, entrants] : members) {
        labels.numbers.resize(size());
        labels.names.push_back(tidy(table_.cell(entrants[0], column)));
        for (const Entrant entrant : entrants) {
            labels.numbers[entrant] = static_cast<std::uint32_t>(labels.names.size());
        }
    }
    return labels;
}

}  // namespace tourney
