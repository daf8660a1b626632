#include "ratings/models/past_match.hpp"

#include "core/normal.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace tourney {
namespace {

MarketView market_view(const MarketOdds& decimal_odds) {
    std::array<double, 3> chances{};
    std::ranges::transform(decimal_odds, chances.begin(),
                           [](double odds) { return odds > 0 ? 1 / odds : 0; });
    const double total = std::reduce(chances.begin(), chances.end());
    const Odds odds{chances[0] / total, chances[1] / total, chances[2] / total};
    const double wins = normal_value_at(odds.first_wins);
    const double loses = normal_value_at(odds.second_wins);
    return {odds, (wins - loses) / 2, odds.tie > 0 ? -(wins + loses) / 2 : 0};
}

}  // namespace

bool shows_strength(const Result& result) {
    return result.kind == Result::Kind::played && !result.no_result &&
           (!result.heat || HeatOrder(*result.heat).shows_strength());
}

std::uint64_t pairs_in(PastMatches matches) {
    return std::transform_reduce(matches.begin(), matches.end(), std::uint64_t{0}, std::plus(),
                                 std::mem_fn(&PastMatch::pairs));
}

PastMatch past_match_of(const Result& result, const Results& results) {
    const Outcome& outcome = result.outcome;
    PastMatch match;
    match.first = result.first;
    match.second = result.second;
    match.at_home = result.first_at_home && !result.neutral;
    match.when.day = result.date;
    const bool is_level = outcome.scored && outcome.first_score == outcome.second_score;
    match.winner = is_level ? Winner::tie : outcome.winner;
    if (outcome.scored && result.legs == 0) {
        match.score = {outcome.first_score, outcome.second_score};
    }
    match.tries = result.counts.find("tries");
    match.had_overtime = result.decided != Decided::regulation && result.legs == 0;
    if (const auto odds = results.odds.find(result.sequence); odds != results.odds.end()) {
        match.market = market_view(odds->second);
    }
    return match;
}

std::optional<std::array<double, 2>> score_under(MatchModel model, const PastMatch& match) {
    if (model == MatchModel::elo) {
        const double lost = static_cast<double>(match.winner) / 2;
        return std::array{1 - lost, lost};
    }
    if (model == MatchModel::tries) {
        return match.tries;
    }
    if (model == MatchModel::margin || !match.score) {
        return match.score;
    }
    const double fewer = std::ranges::min(*match.score);
    if (fewer < 0) {
        return std::nullopt;
    }
    return match.had_overtime ? std::array{fewer, fewer} : match.score;
}

PastMatches first_occasion(PastMatches matches) {
    const auto is_later = [&](const PastMatch& match) { return match.when != matches[0].when; };
    return {matches.begin(), std::ranges::find_if(matches, is_later)};
}

void require_dates(const Results& results, std::string_view needed_by) {
    results.require(Question::days);
    for (const std::vector<Result>* rows : {&results.played, &results.heats}) {
        for (const Result& result : *rows) {
            if (result.date == no_date && shows_strength(result)) {
                throw BadInput(fmt::format("{}: {} needs the date of every {}",
                                           results.place_of(result), needed_by,
                                           result.heat ? "heat" : "match"));
            }
        }
    }
}

void apply_decay(double decay, std::span<PastMatch> matches) {
    double last = no_date;
    for (const PastMatch& match : matches) {
        last = std::max<double>(last, match.when.day);
    }
    for (PastMatch& match : matches) {
        match.weight = std::exp(-decay * (last - match.when.day));
    }
}

}  // namespace tourney
