/// Having a container play matches or give their odds, and checking what comes back.
#include "loader/plugin_field.hpp"

#include "core/text.hpp"
#include "loader/call_context.hpp"

#include <fmt/core.h>
#include <tourney/sdk/members.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

namespace tourney {
namespace {

/// How far from 1 a set of probabilities may add up.
constexpr double slack = 1e-6;

/// This does not branch on who won, since that branch would be mispredicted half of the time.
bool are_sound(std::span<const tourney_outcome> outcomes) {
    const auto bit = [](bool value) { return static_cast<std::uint32_t>(value); };
    std::uint32_t wrong = 0;
    for (const auto& [winner, scored, first, second] : outcomes) {
        const double lead = first - second;
        const std::uint32_t by_score = 1 + bit(lead < 0) - bit(lead > 0);
        wrong |= bit(winner > TOURNEY_SECOND_WINS) |
                 (bit(scored != 0) & (bit(!std::isfinite(lead)) |
                                      (bit(by_score != TOURNEY_TIE) & bit(by_score != winner))));
    }
    return wrong == 0;
}

/// This has no branches either. A double from 0 to `most` has bits that are at most those of
/// `most`, so neither they nor the difference has the top bit set.
bool are_sound(std::span<const Odds> odds) {
    constexpr auto bits = [](double number) { return std::bit_cast<std::uint64_t>(number); };
    const auto outside = [&](double number, double most) {
        return bits(number) | (bits(most) - bits(number));
    };
    std::uint64_t wrong = 0;
    for (const auto& [wins, tie, loses] : odds) {
        wrong |= outside(wins, 1) | outside(tie, 1) | outside(loses, 1) |
                 outside(std::abs(wins + tie + loses - 1), slack);
    }
    return wrong >> 63U == 0;
}

template <class Items> std::uint32_t count_of(const Items& items) {
    return static_cast<std::uint32_t>(items.size());
}

}  // namespace

/// A field that varies has no precomputed table of scores, so its scores are sampled here.
Outcome PluginField::sample(PluginMatch match, Random& random, const Context& context) const {
    if (varies() && has_score_odds()) {
        std::vector<ScoreOdds> scores;
        score_odds(match, scores, context);
        std::vector<double> chances(scores.size());
        std::ranges::transform(scores, chances.begin(), &ScoreOdds::probability);
        const ScoreOdds& score = scores[random.weighted(chances)];
        return higher_wins(score.first_score, score.second_score);
    }
    Odds chances{};
    odds({&match, 1}, {&chances, 1}, context);
    return play_by_odds(chances, random);
}

void PluginField::call_play(std::span<const PluginMatch> matches, std::span<tourney_random> streams,
                            std::span<tourney_outcome> outcomes, const Context& context,
                            std::span<std::string> notes) const {
    const CallContext told(*container_, shown(), context, notes.size());
    container_->call(roster_.get(), [&](tourney_error* error) {
        if (table_.play_in != nullptr) {
            return table_.play_in(field_, told.get(), count_of(matches), matches.data(),
                                  streams.data(), outcomes.data(), error);
        }
        return table_.play(field_, count_of(matches), matches.data(), streams.data(),
                           outcomes.data(), error);
    });
    told.read_notes(notes);
}

void PluginField::check_winner(std::uint32_t winner) const {
    if (winner == nobody) {
        container_->fault("it left the outcome of a match unwritten");
    }
    if (winner > TOURNEY_SECOND_WINS) {
        container_->fault(fmt::format("it returned a winner out of range: {}", winner));
    }
}

void PluginField::play_winners(std::span<const PluginMatch> matches,
                               std::span<tourney_random> streams,
                               std::span<tourney_outcome> outcomes,
                               std::span<std::uint32_t> winners, const Context& context) const {
    if (table_.play_winners != nullptr) {
        std::ranges::fill(winners, nobody);
        const CallContext told(*container_, shown(), context);
        container_->call(roster_.get(), [&](tourney_error* error) {
            return table_.play_winners(field_, told.get(), count_of(matches), matches.data(),
                                       streams.data(), winners.data(), error);
        });
    } else {
        call_play(matches, streams, outcomes, context);
        std::ranges::transform(outcomes, winners.begin(), [](tourney_outcome& outcome) {
            return std::exchange(outcome.winner, nobody);
        });
    }
    std::uint32_t wrong = 0;
    for (const std::uint32_t winner : winners) {
        wrong |= winner > TOURNEY_SECOND_WINS ? 1U : 0U;
    }
    if (wrong != 0) {
        check_winner(std::ranges::max(winners));
    }
}

void PluginField::play(std::span<const PluginMatch> matches, std::span<tourney_random> streams,
                       std::span<tourney_outcome> outcomes, const Context& context,
                       std::span<std::string> notes) const {
    if (table_.play == nullptr ||
        (varies() && has_score_odds() && !container_->can(TOURNEY_SCORES))) {
        for (std::size_t index = 0; index < matches.size(); ++index) {
            Random random(streams[index]);
            outcomes[index] = from_outcome(
                sample(matches[index], random, detail::FullContext(context).of_game(index, 2)));
            streams[index] = random.state();
        }
        std::ranges::fill(notes, std::string());
        return;
    }
    std::ranges::fill(outcomes, tourney_outcome{nobody, 0, 0, 0});
    call_play(matches, streams, outcomes, context, notes);
    check_outcomes(outcomes);
}

void PluginField::play_details(std::span<const PluginMatch> matches,
                               std::span<tourney_random> streams,
                               std::span<tourney_outcome> outcomes,
                               std::span<tourney_details> details, const Context& context,
                               std::span<std::string> notes) const {
    std::ranges::fill(outcomes, tourney_outcome{nobody, 0, 0, 0});
    std::ranges::fill(details, tourney_details{});
    const CallContext told(*container_, shown(), context, notes.size());
    container_->call(roster_.get(), [&](tourney_error* error) {
        return table_.play_details(field_, told.get(), count_of(matches), matches.data(),
                                   streams.data(), outcomes.data(), details.data(), error);
    });
    told.read_notes(notes);
    check_outcomes(outcomes);
    for (std::size_t game = 0; game < details.size(); ++game) {
        const std::uint32_t decided = details[game].decided;
        if (decided > TOURNEY_SHOOTOUT) {
            container_->fault(fmt::format("it returned a `decided` out of range: {}", decided));
        }
        if (decided == TOURNEY_SHOOTOUT && outcomes[game].winner == TOURNEY_TIE) {
            container_->fault("it returned a shoot-out without a winner");
        }
        for (const auto& sides : std::span(details[game].counts).first(count_names_.size())) {
            if (!std::isfinite(sides[0] - sides[1])) {
                container_->fault("it returned a count that is not a finite number");
            }
        }
    }
}

void PluginField::check_outcomes(std::span<const tourney_outcome> outcomes) const {
    if (are_sound(outcomes)) {
        return;
    }
    for (const tourney_outcome& outcome : outcomes) {
        check_winner(outcome.winner);
        if (outcome.scored != 0 && !std::isfinite(outcome.first_score - outcome.second_score)) {
            container_->fault("it returned a score that is not a finite number");
        }
        if (outcome.scored != 0 && outcome.first_score != outcome.second_score &&
            to_outcome(outcome).winner !=
                higher_wins(outcome.first_score, outcome.second_score).winner) {
            container_->fault("it returned a winner who has not the higher score; where less is "
                              "better, give no scores");
        }
    }
}

void PluginField::odds(std::span<const PluginMatch> matches, std::span<Odds> odds,
                       const Context& context) const {
    std::ranges::fill(odds, Odds{});
    const CallContext told(*container_, shown(), context);
    container_->call(roster_.get(), [&](tourney_error* error) {
        if (table_.odds_in != nullptr) {
            return table_.odds_in(field_, told.get(), count_of(matches), matches.data(),
                                  odds.data(), error);
        }
        return table_.odds(field_, count_of(matches), matches.data(), odds.data(), error);
    });
    check_odds(odds);
}

void PluginField::check_odds(std::span<Odds> odds) const {
    if (are_sound(odds)) {
        return;
    }
    for (auto& [wins, tie, loses] : odds) {
        const bool in_range = wins >= -slack && tie >= -slack && loses >= -slack;
        if (!in_range || std::abs(wins + tie + loses - 1) > slack) {
            container_->fault(fmt::format("it returned the odds {}, {} and {}, which are not three "
                                          "probabilities that add up to 1",
                                          wins, tie, loses));
        }
        for (double* chance : {&wins, &tie, &loses}) {
            *chance = std::clamp(*chance, 0.0, 1.0);
        }
    }
}

void PluginField::score_odds(PluginMatch match, std::vector<ScoreOdds>& scores,
                             const Context& context) const {
    constexpr std::uint32_t most = 1U << 20U;
    const auto ask = [&](std::size_t room) {
        scores.resize(room);
        std::uint32_t count = 0;
        const CallContext told(*container_, shown(), context);
        container_->call(roster_.get(), [&](tourney_error* error) {
            if (table_.score_odds_in != nullptr) {
                return table_.score_odds_in(field_, told.get(), match, scores.data(),
                                            count_of(scores), &count, error);
            }
            return table_.score_odds(field_, match, scores.data(), count_of(scores), &count, error);
        });
        return count;
    };
    std::uint32_t count = ask(std::max<std::size_t>(scores.capacity(), 64));
    if (count > scores.size() && count <= most) {
        count = ask(count);
    }
    if (count > scores.size()) {
        container_->fault("it has more than " + counted(scores.size(), "score") + " for one match");
    }
    scores.resize(count);
    double total = 0;
    bool sound = true;
    for (const auto& [first, second, probability] : scores) {
        total += probability;
        sound = sound && probability >= 0 && std::isfinite(first - second);
    }
    if (!sound || std::abs(total - 1) > slack) {
        container_->fault(
            "its odds of scores are not finite scores with probabilities that add up to 1");
    }
}

}  // namespace tourney
