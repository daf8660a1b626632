#include "simulation/odds/series_odds.hpp"

namespace tourney {

SeriesScore play_series(const MatchRule& rule, const MatchStart& start, const GameLimits& limits,
                        LuckStream& random) {
    std::array<std::uint8_t, 3> games{start.games[0], start.drawn_games, start.games[1]};
    for (std::size_t game = start.played(); game < rule.games; ++game) {
        const Winner winner = limits[game % 2].winner(random.luck());
        if (std::max(games[0], games[2]) <= rule.games / 2) {
            ++games[static_cast<std::size_t>(winner)];
        }
    }
    return {higher_wins(games[0], games[2]), games[1]};
}

SeriesOdds::SeriesOdds(const MatchRules& rules, std::span<const std::uint8_t> withdrawn)
    : game_rules_(rules.size()), withdrawn_(withdrawn), asker_(games_, withdrawn) {
    for (std::size_t index = 0; index < rules.size(); ++index) {
        const MatchRule& series = rules[index];
        for (std::size_t game = 0; series.counts_games() && game < 2; ++game) {
            game_rules_[index][game] =
                add_rule(games_, {.opener = series.opener,
                                  .decisive = series.decisive,
                                  .extra_time = series.extra_time,
                                  .venues = series.venues.substr(game % series.venues.size(), 1),
                                  .hosts = series.hosts});
        }
    }
}

std::optional<OddsTables> SeriesOdds::tabulate(const PluginField& field) const {
    return games_.empty() ? std::nullopt : std::optional(OddsTables(field, games_, withdrawn_));
}

GameLimits SeriesOdds::limits(const PluginField& field, const std::optional<OddsTables>& tables,
                              const Fixture& series) {
    const auto game = [&](std::size_t number) {
        return Fixture{series.left, series.right, game_rule(series.rule, number), series.id,
                       MatchStart{.neutral = series.start.neutral}};
    };
    if (tables && !series.start.neutral) {
        return {tables->limits(game(0)), tables->limits(game(1))};
    }
    const std::span odds = asker_.ask(field, std::array{game(0), game(1)});
    return {Limits(odds[0]), Limits(odds[1])};
}

}  // namespace tourney
