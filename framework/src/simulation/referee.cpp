#include "simulation/referee.hpp"

namespace tourney {
namespace {

/// The most fixtures in one call to a plugin, which bounds the working memory.
constexpr std::size_t batch = 4096;

}  // namespace

std::span<const Outcome> Referee::decide(const PluginField& field,
                                         std::span<const Fixture> fixtures, Random& random) {
    if (outcomes_.size() < fixtures.size()) {
        outcomes_.resize(fixtures.size());
    }
    // The fixtures of one round differ at most in who opens and in their length.
    const MatchRule& rule = (*rules_)[fixtures[0].rule];
    const bool needs_scores = rule.scored && (field.has_scores() || rule.counts_games());
    if (needs_scores && tables_->scores && !rule.counts_games()) {
        look_up_scores(*tables_->scores, fixtures, random);
    } else if (!needs_scores && tables_->odds &&
               std::ranges::all_of(fixtures, &MatchStart::is_ordinary, &Fixture::start)) {
        look_up(*tables_->odds, fixtures, random);
    } else {
        for (std::size_t begin = 0; begin < fixtures.size(); begin += batch) {
            const std::span some =
                fixtures.subspan(begin, std::min(batch, fixtures.size() - begin));
            if (field.has_odds() && !needs_scores) {
                ask(field, some, &outcomes_[begin], random);
            } else {
                play(field, some, &outcomes_[begin], random);
            }
        }
    }
    return std::span(outcomes_).first(fixtures.size());
}

void Referee::look_up(const OddsTables& tables, std::span<const Fixture> fixtures, Random& random) {
    Random stream = random;  // a local copy stays in registers
    Outcome* outcome = outcomes_.data();
    for (const Fixture& fixture : fixtures) {
        *outcome++ = {tables.limits(fixture).winner(luck_of(stream.word()))};
    }
    random = stream;
}

void Referee::look_up_scores(const ScoreTable& table, std::span<const Fixture> fixtures,
                             Random& random) {
    std::ranges::transform(fixtures, outcomes_.begin(), [&](const Fixture& fixture) {
        return (*rules_)[fixture.rule].opener == Opener::left
                   ? table.outcome(fixture.left, fixture.right, random)
                   : turned(table.outcome(fixture.right, fixture.left, random));
    });
}

void Referee::ask(const PluginField& field, std::span<const Fixture> fixtures, Outcome* outcomes,
                  Random& random) {
    for (const Odds& odds : asker_.ask(field, fixtures)) {
        *outcomes++ = {Limits(odds).winner(luck_of(random.word()))};
    }
}

void Referee::play(const PluginField& field, std::span<const Fixture> fixtures, Outcome* outcomes,
                   Random& random) {
    open_.clear();
    for (std::uint32_t index = 0; index < fixtures.size(); ++index) {
        const Opener opener = fixtures[index].rule_in(*rules_).opener;
        const std::array won = fixtures[index].start.games;
        const bool left_opened = opener == Opener::by_lot ? random.coin() : opener == Opener::left;
        open_.push_back({index, left_opened == ((won[0] + won[1]) % 2 == 0), won});
    }
    while (!open_.empty()) {
        play_one_game_each(field, fixtures, outcomes, random);
        std::erase_if(open_, [&](const Series& series) {
            const MatchRule& rule = (*rules_)[fixtures[series.fixture].rule];
            return rule.games == 1 || std::ranges::max(series.wins) > rule.games / 2;
        });
    }
}

/// The last game of a series is won by the series' winner, so its outcome can stand for the
/// match's.
void Referee::play_one_game_each(const PluginField& field, std::span<const Fixture> fixtures,
                                 Outcome* outcomes, Random& random) {
    matches_.clear();
    streams_.clear();
    for (const Series& series : open_) {
        const Fixture& fixture = fixtures[series.fixture];
        matches_.push_back(series.left_opens ? PluginMatch{fixture.left, fixture.right}
                                             : PluginMatch{fixture.right, fixture.left});
        streams_.push_back(random.split().state());
    }
    games_.resize(open_.size());
    field.play(matches_, streams_, games_);
    for (std::size_t index = 0; index < open_.size(); ++index) {
        Series& series = open_[index];
        const MatchRule& rule = (*rules_)[fixtures[series.fixture].rule];
        Outcome game =
            series.left_opens ? to_outcome(games_[index]) : turned(to_outcome(games_[index]));
        if (game.winner == Winner::tie && rule.decisive) {
            game.winner = random.coin() ? Winner::first : Winner::second;
        }
        ++series.wins[game.winner == Winner::first ? 0 : 1];
        series.left_opens = !series.left_opens;
        outcomes[series.fixture] =
            rule.games == 1 ? game
                            : Outcome{game.winner, true, static_cast<double>(series.wins[0]),
                                      static_cast<double>(series.wins[1])};
    }
}

}  // namespace tourney
