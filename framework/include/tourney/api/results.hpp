/// The typed results of the commands. Each member of an item has the name of its key in the JSON,
/// and `item["key"]` reads any other key.
#pragma once

#include <tourney/api/listing.hpp>

namespace tourney::inline api {

using Chances = std::map<std::string, double>;

/// An entrant's odds. What the format does not have is empty.
struct EntrantOdds : detail::Item {
    static constexpr std::string_view list = "entrants";

    std::string name = if_any<std::string>("name");
    double win = needed<double>("win");  // the chance of the title
    Interval win_interval = needed<Interval>("win_interval");
    Chances outcomes = if_any<Chances>("outcomes");
    Chances records = if_any<Chances>("records");
    std::vector<double> advance = if_any<std::vector<double>>("advance");
    std::vector<double> through = if_any<std::vector<double>>("through");
    std::vector<double> place = if_any<std::vector<double>>("place");
    std::optional<double> points = if_any<std::optional<double>>("points");
    std::optional<double> mean_score = if_any<std::optional<double>>("mean_score");
    std::map<std::string, bool> proven = if_any<std::map<std::string, bool>>("proven");
};

struct MeetingOdds : detail::Item {
    std::string round = needed<std::string>("round");
    std::string first = needed<std::string>("first");
    std::string second = needed<std::string>("second");
    double chance = needed<double>("chance");
};

/// A forecast is the range of its entrants, in the order of the input.
class ForecastReport : public Listing<EntrantOdds> {
public:
    using Listing::Listing;

    [[nodiscard]] bool is_exact() const { return (*this)["method"].text() == "exact"; }
    [[nodiscard]] bool is_partial() const { return has("partial"); }
    [[nodiscard]] std::uint64_t runs() const { return (*this)["runs"].count(); }
    [[nodiscard]] std::uint64_t seed() const { return (*this)["seed"].count(); }

    // Each of these needs the option that asks for it.

    [[nodiscard]] std::vector<EntrantOdds> totals() const { return list<EntrantOdds>("totals"); }
    [[nodiscard]] std::vector<MeetingOdds> meetings() const {
        return list<MeetingOdds>("meetings");
    }
};

/// One combination of a format and a draw.
struct DesignMerits : detail::Item {
    static constexpr std::string_view list = "designs";

    std::string format = needed<std::string>("format");
    std::string draw = needed<std::string>("draw");
    double mean_matches = needed<double>("mean_matches");
    double mean_rounds = needed<double>("mean_rounds");
    double best_wins = needed<double>("best_wins");
    Interval best_wins_interval = needed<Interval>("best_wins_interval");
    double winner_rank = needed<double>("winner_rank");
    double inversions = needed<double>("inversions");
};
using ComparisonReport = Listing<DesignMerits>;

/// A line of a ranking. It has the figures that were fitted, if any.
struct RankedEntrant : detail::Item {
    static constexpr std::string_view list = "ranking";

    std::uint64_t rank = needed<std::uint64_t>("rank");
    std::string name = needed<std::string>("name");
    std::optional<double> rating = if_any<std::optional<double>>("rating");
    std::optional<Interval> rating_interval = if_any<std::optional<Interval>>("rating_interval");
    std::optional<double> attack = if_any<std::optional<double>>("attack");
    std::optional<double> defence = if_any<std::optional<double>>("defence");
};
using RankingReport = Listing<RankedEntrant>;

/// The odds of a fixture, for its first side. The scores are means.
struct FixtureOdds : detail::Item {
    static constexpr std::string_view list = "matches";

    std::string date = if_any<std::string>("date");
    std::string first = needed<std::string>("first");
    std::string second = needed<std::string>("second");
    double win = needed<double>("win");
    double tie = needed<double>("tie");
    double loss = needed<double>("loss");
    std::optional<double> first_score = if_any<std::optional<double>>("first_score");
    std::optional<double> second_score = if_any<std::optional<double>>("second_score");
};
using PredictionReport = Listing<FixtureOdds>;

struct ScheduledMatch : detail::Item {
    static constexpr std::string_view list = "matches";

    std::uint64_t round = needed<std::uint64_t>("round");
    std::uint64_t period = needed<std::uint64_t>("period");
    std::string first = needed<std::string>("first");
    std::string second = needed<std::string>("second");
};
using ScheduleReport = Listing<ScheduledMatch>;

/// A line of an event's table.
struct PlayerStanding : detail::Item {
    static constexpr std::string_view list = "standings";

    std::uint64_t rank = needed<std::uint64_t>("rank");
    std::uint64_t id = needed<std::uint64_t>("id");
    std::string name = needed<std::string>("name");
    std::uint64_t played = needed<std::uint64_t>("played");
    std::uint64_t wins = needed<std::uint64_t>("wins");
    std::uint64_t ties = needed<std::uint64_t>("ties");
    std::uint64_t losses = needed<std::uint64_t>("losses");
    double points = needed<double>("points");
    std::string group = if_any<std::string>("group");
    bool withdrawn = needed<bool>("withdrawn");
};
using StandingsReport = Listing<PlayerStanding>;

}  // namespace tourney::inline api
