/// Results as the models read them.
#pragma once

#include "ratings/models/match_model.hpp"
#include "ratings/models/plackett_luce.hpp"
#include "tables/results/results.hpp"

namespace tourney {

/// A time in a history.
struct Occasion {
    std::int32_t day = no_date;
    std::uint32_t season = 0;  // from 0

    friend bool operator==(const Occasion&, const Occasion&) = default;
};

/// Who meets, where and when.
struct Matchup {
    Entrant first = nobody;
    Entrant second = nobody;
    bool at_home = false;
    Occasion when;
};

/// What bookmakers expected of a match.
struct MarketView {
    Odds chances;  // without the bookmakers' margin
    double lead;   // the mean of a normal margin with those chances, in standard deviations
    double level;  // the margins up to this size would be ties; 0 without odds of a tie
};

/// A played match or heat, as a model reads it.
struct PastMatch : Matchup {
    Winner winner = Winner::tie;  // a shoot-out does not count
    std::optional<std::array<double, 2>> score;
    std::optional<std::array<double, 2>> tries;
    bool had_overtime = false;
    bool is_background = false;  // no backtest predicts it
    double weight = 1;
    std::optional<MarketView> market;
    std::shared_ptr<const HeatOrder> heat;  // if it is one; the two sides are then its first two

    [[nodiscard]] std::uint64_t pairs() const { return heat ? heat->pairs() : 1; }

    template <class Visit> void for_each_side(const Visit& visit) const {
        const std::array two{first, second};
        std::ranges::for_each(heat ? std::span<const Entrant>(heat->entrants) : two, visit);
    }
};

/// Matches in the order of their occasions.
using PastMatches = std::span<const PastMatch>;

inline bool is_heat(const PastMatch& match) {
    return match.heat != nullptr;
}

std::uint64_t pairs_in(PastMatches matches);

/// Whether the match was played out. A forfeit says nothing of strength.
bool shows_strength(const Result& result);

PastMatch past_match_of(const Result& result, const Results& results);

/// The score that the model learns from, if the match has one. For goals it is the score before
/// any overtime, and for ratings it is 1, a half or 0 for each side.
std::optional<std::array<double, 2>> score_under(MatchModel model, const PastMatch& match);

/// Returns the first matches, as far as they share their occasion.
PastMatches first_occasion(PastMatches matches);

/// Refuses results of which a played match has no certain date.
void require_dates(const Results& results, std::string_view needed_by);

/// Gives a match that is D days before the last one the weight exp(-decay * D).
void apply_decay(double decay, std::span<PastMatch> matches);

}  // namespace tourney
