/// Follows the strengths of a field through its history, as a normal belief that each day's
/// matches narrow and that time widens again.
#pragma once

#include "ratings/forecasts/belief.hpp"
#include "ratings/forecasts/dynamics.hpp"
#include "ratings/forecasts/match_odds.hpp"

namespace tourney {

class Tracker {
public:
    enum class Care : std::uint8_t {
        trial,       // only `log_evidence` is wanted
        by_entrant,  // the doubts about two entrants are taken as independent
        joint
    };

    /// The unknowns that all entrants share. `level` is the log of an average side's mean goals,
    /// and `market_level` is how much higher the odds of ties make it seem. The fourth is not used;
    /// it lets each entrant's unknowns begin a block.
    enum Shared : std::uint8_t { level = 0, home = 1, market_level = 2, shared_count = 4 };

    Tracker(const Dynamics& dynamics, std::size_t entrants, Care care);

    /// The matches must not be earlier than anything that the tracker has seen.
    void learn(PastMatches matches);

    /// Lets time pass for an entrant. One who is not known yet gets its prior.
    void bring_to(Occasion when, Entrant entrant);

    /// Lets time pass until the match, and gives its odds.
    MatchOdds predict(const Matchup& match);

    /// The unknown of an entrant's rating or attack. That of its defence is the next one, and is
    /// higher for a better defence.
    [[nodiscard]] std::size_t unknown_of(Entrant entrant) const { return states_[entrant].unknown; }

    /// Whether it has its first match in this season, and came to a field that was known.
    [[nodiscard]] bool is_newcomer(Entrant entrant) const;

    [[nodiscard]] const Belief& belief() const { return belief_; }
    [[nodiscard]] const Dynamics& dynamics() const { return dynamics_; }
    [[nodiscard]] bool knows_home() const { return knows_home_; }
    [[nodiscard]] bool is_joint() const { return care_ == Care::joint; }

    /// The log of the chance of all the results, each given those before it.
    [[nodiscard]] double log_evidence() const { return log_evidence_; }

    /// What turns a gap into odds, as the matches so far show it.
    [[nodiscard]] MatchShape shape() const;

private:
    struct EntrantState {
        std::size_t unknown = 0;  // 0 until it has its prior
        std::int32_t day = no_date;
        std::uint32_t matches_now = 0;        // in the occasion in hand
        std::optional<std::uint32_t> season;  // of its latest match
        std::optional<std::uint32_t> joined;  // the season in which it was a newcomer
    };

    /// An observation, with the sum of unknowns that it is about.
    struct Reading {
        WeightedSum sum;
        Likelihood likelihood;
        Observation seen;
        bool is_result;
    };

    void move_to(Occasion when);
    void begin_season();
    void widen(const EntrantState& state, double deviation, double share = 1);
    [[nodiscard]] double trait_unit() const {
        return dynamics_.unit / static_cast<double>(traits_);
    }

    [[nodiscard]] WeightedSum sum_for(const Matchup& match, std::size_t side) const;
    [[nodiscard]] WeightedSum gap_of(const Matchup& match) const;
    [[nodiscard]] WeightedSum openness_of(const Matchup& match) const;
    void read(const PastMatch& match);
    void read_market(const PastMatch& match, const MarketView& market);
    void take_in(const Reading& reading);
    [[nodiscard]] std::vector<double> strengths_in(const HeatOrder& heat,
                                                   const Belief& belief) const;
    void read_heat(const PastMatch& match);
    void take_in_pairs(const PastMatch& match, std::span<const double> strengths);
    void refine(const Belief& before);
    void learn_occasion(PastMatches matches);
    void count_shape(const PastMatch& match);

    Dynamics dynamics_;
    Care care_;
    std::size_t traits_;
    Belief belief_;
    std::vector<EntrantState> states_;
    std::vector<Reading> readings_;  // of the occasion in hand
    std::vector<PastMatch> heats_;   // likewise
    std::optional<Occasion> start_;
    Occasion now_;
    std::array<double, 2> average_{};  // of each trait, among those who played last season
    bool is_established_ = false;      // whoever joins now is a newcomer
    bool knows_home_ = false;          // a match has had a side at home
    double log_evidence_ = 0;
    ShapeCounts counts_;
};

}  // namespace tourney
