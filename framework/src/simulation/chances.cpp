#include "simulation/chances.hpp"

#include <array>

namespace tourney {
namespace {

/// The chance of most of the games, when those of even number are won with `opening` and the others
/// with `replying`. Playing out the games that no longer matter changes nothing.
double series_chance(std::size_t games, double opening, double replying,
                     std::array<std::uint8_t, 2> won) {
    if (games == 1) {
        return opening;
    }
    const std::size_t needed = (games + 1) / 2;
    std::array<double, 51> with_wins{};  // the last that is used stands for "enough"
    with_wins[std::min<std::size_t>(won[0], needed)] = 1;
    for (std::size_t game = won[0] + won[1]; game < games; ++game) {
        const double win = game % 2 == 0 ? opening : replying;
        for (std::size_t wins = needed; wins > 0; --wins) {
            with_wins[wins] += with_wins[wins - 1] * win;
            with_wins[wins - 1] *= 1 - win;
        }
    }
    return with_wins[needed];
}

}  // namespace

Odds fold_odds(const MatchRule& rule, const Odds& left_first, const Odds& right_first,
               std::array<std::uint8_t, 2> won) {
    const Odds left_second{right_first.second_wins, right_first.tie, right_first.first_wins};
    if (!rule.decisive) {
        return rule.opener == Opener::left ? left_first : left_second;
    }
    const double as_first = left_first.first_wins + (left_first.tie / 2);
    const double as_second = left_second.first_wins + (left_second.tie / 2);
    const double opens =
        rule.opener == Opener::right ? 0 : series_chance(rule.games, as_first, as_second, won);
    const double replies =
        rule.opener == Opener::left ? 0 : series_chance(rule.games, as_second, as_first, won);
    const double wins = std::min(1.0, (opens + replies) / (rule.opener == Opener::by_lot ? 2 : 1));
    return {wins, 0, 1 - wins};
}

std::int32_t limit_of(double probability) {
    const double scaled = std::clamp(probability, 0.0, 1.0) * 0x1p31;
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): nothing here is negative
    const auto steps = static_cast<std::int64_t>(scaled + 0.5);
    return static_cast<std::int32_t>(steps - 1);
}

Limits::Limits(const Odds& odds)
    : wins(limit_of(odds.first_wins)),
      unbeaten(odds.tie == 0 ? wins : std::max(wins, limit_of(1 - odds.second_wins))) {}

std::span<const Odds> OddsAsker::ask(const PluginField& field, std::span<const Fixture> fixtures) {
    matches_.resize(2 * fixtures.size());
    games_.resize(matches_.size());
    folded_.resize(fixtures.size());
    for (std::size_t index = 0; index < fixtures.size(); ++index) {
        matches_[2 * index] = {fixtures[index].left, fixtures[index].right};
        matches_[(2 * index) + 1] = {fixtures[index].right, fixtures[index].left};
    }
    field.odds(matches_, games_);
    for (std::size_t index = 0; index < fixtures.size(); ++index) {
        const auto [left, right, rule, id, start] = fixtures[index];
        folded_[index] = fold_odds(fixtures[index].rule_in(*rules_), games_[2 * index],
                                   games_[(2 * index) + 1], start.games);
        if (!withdrawn_.empty() && (withdrawn_[left] != 0 || withdrawn_[right] != 0)) {
            folded_[index] = withdrawn_[right] != 0 ? Odds{1, 0, 0} : Odds{0, 0, 1};
        }
    }
    return folded_;
}

}  // namespace tourney
