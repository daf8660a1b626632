#include "tables/results/row_counts.hpp"

#include "core/text.hpp"
#include "tables/results/cell_scores.hpp"
#include "tables/results/cell_status.hpp"

#include <cmath>

namespace tourney {
namespace {

std::optional<double> bonus_in(const Table& table, std::size_t row, std::size_t column) {
    if (is_blank(table.cell(row, column))) {
        return 0;
    }
    const std::optional bonus = table.find_number(row, column);
    return bonus && std::abs(*bonus) <= most_bonus ? bonus : std::nullopt;
}

std::string cell_under_header(const Table& table, std::size_t row, std::size_t column) {
    const std::string& header = table.headers()[column];
    return quote(table.cell(row, column)) + (header.empty() ? "" : " under " + quote(header));
}

}  // namespace

NamedCounts read_counts(const Table& table, const ResultLayout& layout, std::size_t row) {
    std::vector<NamedCounts::Count> counts;
    for (const auto& [name, sides] : layout.counts) {
        const bool is_bonus = name == bonus_count;
        const auto amount = [&](std::size_t column) {
            return is_bonus ? bonus_in(table, row, column) : table.find_number(row, column);
        };
        const std::optional first = amount(sides[0]);
        const std::optional second = first ? amount(sides[1]) : std::nullopt;
        if (first && second && (!is_bonus || *first != 0 || *second != 0)) {
            counts.push_back({name, {*first, *second}});
        }
    }
    return counts.empty() ? NamedCounts()
                          : NamedCounts(std::make_shared<const std::vector<NamedCounts::Count>>(
                                std::move(counts)));
}

std::string unread_points(const Table& table, const ResultLayout& layout, std::size_t row) {
    for (const std::size_t column : layout.unread_points) {
        const std::string_view text = table.cell(row, column);
        if (!is_blank(text) && read_side_score(text) != 0 && read_truth(text) != false) {
            return cell_under_header(table, row, column) +
                   " may change the points; give each side's extra points under home_bonus and "
                   "away_bonus, or add ⟨column bonus=⟩ to leave it out";
        }
    }
    for (const auto& [name, sides] : layout.counts) {
        for (const std::size_t column : sides) {
            if (name == bonus_count && !bonus_in(table, row, column)) {
                return cell_under_header(table, row, column) +
                       " is no number from -1000 to 1000; correct it, or add ⟨column bonus=⟩ to "
                       "leave the bonuses out";
            }
        }
    }
    if (const ResultLayout::Column column = layout.overtime;
        column && !is_blank(table.cell(row, *column)) &&
        !read_cell_decided(table.cell(row, *column))) {
        return cell_under_header(table, row, *column) +
               " does not say how the match was decided; write REG, OT or SO, or add ⟨column "
               "overtime=⟩ to leave it out";
    }
    return "";
}

}  // namespace tourney
