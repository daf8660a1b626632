#include "simulation/plain/known_games.hpp"

#include "rules/match/series.hpp"
#include "simulation/plain/round_context.hpp"

#include <cmath>
#include <map>

namespace tourney {
namespace {

/// Finds the match of each result, and splits the result into games.
class GameLister {
public:
    explicit GameLister(const Machine& machine) : competition_(&machine.competition()) {
        for (std::size_t stage = 0; stage < machine.stage_count(); ++stage) {
            if (!machine.has_begun(stage)) {
                continue;
            }
            const std::vector matches = machine.stage(stage).matches();
            const std::uint32_t rounds = count_rounds(machine.stage(stage), matches);
            for (const Result& heat : machine.stage(stage).heats()) {
                add_heat(stage, heat, round_context(*competition_, stage, heat.round, rounds));
            }
            for (const ListedMatch& match : matches) {
                if (match.state == ListedMatch::State::decided || match.start.played() > 0) {
                    open_.emplace(std::minmax(match.sides[0].entrant, match.sides[1].entrant),
                                  Begun{match.fixture(), stage,
                                        round_context(*competition_, stage, match.round, rounds)});
                }
            }
        }
    }

    void add(const Result& row) {
        const Pair pair = std::minmax(row.first, row.second);
        const auto found = open_.lower_bound(pair);
        if (row.is_decided() && found != open_.end() && found->first == pair &&
            (row.kind != Result::Kind::played || row.no_result || add_to(found->second, row))) {
            open_.erase(found);
        }
    }

    /// The games by stage and then by round. Where matches may be played in any order, they keep
    /// the order of the rows.
    std::vector<KnownGame> finish() {
        for (auto& [pair, match] : open_) {
            add_tally(match, match.fixture.start.games);
        }
        std::ranges::stable_sort(games_, {}, [&](const auto& listed) {
            const bool in_any_order = competition_->rules(listed.first).plays_in_any_order();
            return std::pair(listed.first, in_any_order ? 0 : listed.second.context.round);
        });
        std::vector<KnownGame> games(games_.size());
        std::ranges::transform(games_, games.begin(), [](const auto& one) { return one.second; });
        return games;
    }

private:
    using Pair = std::pair<Entrant, Entrant>;
    using GamesWon = std::array<std::uint8_t, 2>;  // of the left and the right side

    struct Begun {
        Fixture fixture;
        std::size_t stage;
        Context context;
        std::uint8_t played = 0;
        GamesWon wins{};
    };

    /// Without scores, each starter scores the number that the heat has, less its place.
    void add_heat(std::size_t stage, const Result& result, const Context& context) {
        KnownGame game{{}, {Winner::tie}, context};
        const auto size = static_cast<double>(result.heat->seats.size());
        for (const Seat& seat : result.heat->seats) {
            if (seat.mark != Mark::did_not_start) {
                game.starters.push_back(seat.entrant);
                game.scores.push_back(seat.place == 0 ? -HUGE_VAL
                                                      : seat.score.value_or(size - seat.place));
            }
        }
        if (result.is_decided() && game.starters.size() > 1) {
            games_.emplace_back(stage, std::move(game));
        }
    }

    /// Returns whether the row ends the match.
    bool add_to(Begun& match, const Result& row) {
        const MatchRule& rule = competition_->match_rules[match.fixture.rule];
        const Outcome outcome = row.first == match.fixture.left ? row.outcome : turned(row.outcome);
        const auto needed = static_cast<std::uint8_t>((rule.games / 2) + 1);
        const bool is_whole = row.game == 0 && !outcome.scored;
        if (rule.games == 1 || rule.aggregate || (is_whole && outcome.winner == Winner::tie)) {
            add_game(match, outcome, &row);
            return is_whole || row.legs > 0 || match.played == rule.games;
        }
        if (is_whole) {
            GamesWon tally = match.wins;
            tally[outcome.winner == Winner::first ? 0 : 1] = needed;
            add_tally(match, tally);
        } else if (row.game == 0 && match.played == 0 && could_be_in_games(outcome, needed)) {
            add_tally(match, {static_cast<std::uint8_t>(outcome.first_score),
                              static_cast<std::uint8_t>(outcome.second_score)});
            return is_final_score(row, rule);
        } else {
            add_game(match, outcome, &row);
        }
        return std::ranges::max(match.wins) >= needed || match.played >= rule.games;
    }

    /// Invents games without scores until the series stands at `tally`. Each goes to the side that
    /// has more wins still to add, so that the leader wins the last.
    void add_tally(Begun& match, GamesWon tally) {
        while (match.wins[0] < tally[0] || match.wins[1] < tally[1]) {
            const int lead = (tally[0] - match.wins[0]) - (tally[1] - match.wins[1]);
            const bool left_wins = lead == 0 ? tally[0] < tally[1] : lead > 0;
            add_game(match, {left_wins ? Winner::first : Winner::second}, nullptr);
        }
    }

    /// The outcome is the left side's. The row, if the game has one, may say who was at home.
    void add_game(Begun& match, Outcome outcome, const Result* row) {
        const Fixture& fixture = match.fixture;
        const MatchRule& rule = competition_->match_rules[fixture.rule];
        Venue venue =
            fixture.venue(rule, fixture.opener_under(rule) != Opener::right, match.played);
        const bool is_at_a_home = rule.venues[match.played % rule.venues.size()] != 'N';
        if (row != nullptr && row->neutral) {
            venue = Venue::neutral;
        } else if (row != nullptr && row->first_at_home && is_at_a_home) {
            venue = row->first == fixture.left ? Venue::left : Venue::right;
        }
        ++match.played;
        if (outcome.winner != Winner::tie) {
            ++match.wins[outcome.winner == Winner::first ? 0 : 1];
        }
        if (outcome.scored && outcome.first_score == outcome.second_score) {
            outcome.winner = Winner::tie;  // a shoot-out is no part of the game
        }
        Context context = match.context;
        context.neutral = venue == Venue::neutral;
        context.needs_winner = needs_winner(rule);
        games_.emplace_back(match.stage,
                            venue == Venue::right
                                ? KnownGame{{fixture.right, fixture.left}, turned(outcome), context}
                                : KnownGame{{fixture.left, fixture.right}, outcome, context});
    }

    const Competition* competition_;
    std::multimap<Pair, Begun> open_;                       // each pair's matches in order
    std::vector<std::pair<std::size_t, KnownGame>> games_;  // each with its stage
};

}  // namespace

std::vector<KnownGame> known_games(const Machine& machine, std::span<const Result> results) {
    GameLister lister(machine);
    for (const Result& result : results) {
        lister.add(result);
    }
    return lister.finish();
}

}  // namespace tourney
