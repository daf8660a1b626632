#include "simulation/odds/odds_tables.hpp"

#include <bit>

namespace tourney {

OddsTables::OddsTables(const PluginField& field, const MatchRules& rules,
                       std::span<const std::uint8_t> withdrawn)
    : shift_(static_cast<int>(std::bit_width(field.size() - 1))), offsets_(rules.size()) {
    OddsAsker asker(rules, withdrawn);
    for (RuleIndex index = 0; index < rules.size(); ++index) {
        const MatchRule& rule = rules[index];
        if ((rule.scored && field.has_scores()) || must_be_played(rule, field)) {
            continue;
        }
        Fixture like{nobody, nobody, index};
        offsets_[index].fill(tabulate(field, asker, like, rule.decisive));
        if (rule.opener == Opener::better_seed) {
            like.right_is_better = true;
            offsets_[index][1] = tabulate(field, asker, like, rule.decisive);
        }
    }
}

OddsTables::Offsets OddsTables::tabulate(const PluginField& field, OddsAsker& asker, Fixture like,
                                         bool decisive) {
    std::vector<std::int32_t> wins(std::size_t{field.size()} << shift_);
    std::vector<std::int32_t> unbeaten(decisive ? 0 : wins.size());
    std::vector<Fixture> row;
    for (like.left = 0; like.left < field.size(); ++like.left) {
        row.clear();
        for (like.right = 0; like.right < field.size(); ++like.right) {
            if (like.right != like.left) {
                row.push_back(like);
            }
        }
        const std::span odds = asker.ask(field, row);
        for (std::size_t index = 0; index < row.size(); ++index) {
            const Limits pair_limits(odds[index]);
            const std::size_t cell = (std::size_t{like.left} << shift_) | row[index].right;
            wins[cell] = pair_limits.wins;
            if (!unbeaten.empty()) {
                unbeaten[cell] = pair_limits.unbeaten;
            }
        }
    }
    const std::uint32_t first = keep(wins);
    return {first, unbeaten.empty() ? first : keep(unbeaten)};
}

void OddsTables::add_mirrors(std::uint32_t kinds) {
    for (std::size_t kind = 0; kind < kinds; ++kind) {
        for (std::size_t cell = (kind << shift_) | kind; cell < limits_.size();
             cell += std::size_t{kinds} << (shift_ + 1)) {
            limits_[cell] = limits_[cell + kinds];
        }
    }
}

void OddsTables::add(const Fixture& special, const Odds& odds) {
    const std::size_t cell = (std::size_t{special.left} << shift_) | special.right;
    const auto wins = static_cast<std::uint32_t>(limits_.size() - cell);
    const Limits pair_limits(odds);
    limits_.insert(limits_.end(), {pair_limits.wins, pair_limits.unbeaten});
    special_[{special.left, special.right, special.id}] = {
        wins, pair_limits.wins == pair_limits.unbeaten ? wins : wins + 1};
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
