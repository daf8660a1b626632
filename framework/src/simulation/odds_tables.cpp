#include "simulation/odds_tables.hpp"

#include <bit>

namespace tourney {

OddsTables::OddsTables(const PluginField& field, const MatchRules& rules,
                       std::span<const std::uint8_t> withdrawn)
    : shift_(static_cast<int>(std::bit_width(field.size() - 1))), offsets_(rules.size()) {
    OddsAsker asker(rules, withdrawn);
    std::vector<Fixture> row;
    for (RuleIndex rule = 0; rule < rules.size(); ++rule) {
        if (rules[rule].scored && field.has_scores()) {
            continue;
        }
        std::vector<std::int32_t> wins(std::size_t{field.size()} << shift_);
        std::vector<std::int32_t> unbeaten(rules[rule].decisive ? 0 : wins.size());
        for (Entrant left = 0; left < field.size(); ++left) {
            row.clear();
            for (Entrant right = 0; right < field.size(); ++right) {
                if (right != left) {
                    row.push_back({left, right, rule});
                }
            }
            const std::span odds = asker.ask(field, row);
            for (std::size_t index = 0; index < row.size(); ++index) {
                const Limits own(odds[index]);
                const std::size_t cell = (std::size_t{left} << shift_) | row[index].right;
                wins[cell] = own.wins;
                if (!unbeaten.empty()) {
                    unbeaten[cell] = own.unbeaten;
                }
            }
        }
        const std::uint32_t first = keep(wins);
        offsets_[rule] = {first, unbeaten.empty() ? first : keep(unbeaten)};
    }
}

void OddsTables::add(const Fixture& special, const Odds& odds) {
    const std::size_t cell = (std::size_t{special.left} << shift_) | special.right;
    const auto wins = static_cast<std::uint32_t>(limits_.size() - cell);
    const Limits own(odds);
    limits_.insert(limits_.end(), {own.wins, own.unbeaten});
    special_[{special.left, special.right, special.id}] = {
        wins, own.wins == own.unbeaten ? wins : wins + 1};
}

std::uint32_t OddsTables::keep(const std::vector<std::int32_t>& table) {
    std::size_t offset = 0;
    while (offset < limits_.size() && !std::equal(table.begin(), table.end(), &limits_[offset])) {
        offset += table.size();
    }
    if (offset == limits_.size()) {
        limits_.insert(limits_.end(), table.begin(), table.end());
    }
    return static_cast<std::uint32_t>(offset);
}

}  // namespace tourney
