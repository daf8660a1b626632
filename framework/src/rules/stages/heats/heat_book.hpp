/// The points and places that heats have given, and the order that follows from them.
#pragma once

#include "core/heat.hpp"
#include "rules/match/heat_rules.hpp"

namespace tourney {

/// It knows the members of a stage by their positions in the draw.
class HeatBook {
public:
    struct Line {
        std::int64_t points = 0;            // in millionths; under `by_score`, without the scores
        std::int64_t score = 0;             // likewise
        std::uint32_t heats = 0;            // that it has started
        std::vector<std::uint32_t> places;  // in heats of the usual kind, from 1, the best first
        /// By tie-break: its figure for one that no heat changes. More is better.
        std::vector<double> figures;

        [[nodiscard]] std::uint32_t wins() const {
            return static_cast<std::uint32_t>(std::ranges::upper_bound(places, 1U) -
                                              places.begin());
        }
    };

    /// Who of two is ahead, and by which tie-break. `step` is `by_points` if none was needed.
    struct Verdict {
        std::partial_ordering order;  // less for the one who is ahead
        std::size_t step;
    };
    static constexpr std::size_t by_points = SIZE_MAX;

    explicit HeatBook(const HeatRules& rules) : rules_(&rules), tiebreaks_(rules.tiebreaks) {}

    void reset(std::span<const Entrant> members, std::span<const std::uint32_t> seeds);

    /// Goes by other tie-breaks than the rules'. They must outlive it.
    void go_by(std::span<const TieBreak> tiebreaks, std::span<const Entrant> members,
               std::span<const std::uint32_t> seeds);

    /// `position` is by entrant.
    void add(std::span<const Seat> seats, std::size_t kind,
             std::span<const std::uint32_t> position);

    [[nodiscard]] const Line& line(std::size_t member) const { return lines_[member]; }

    /// In millionths.
    [[nodiscard]] std::int64_t total(std::size_t member) const {
        return lines_[member].points + (rules_->by_score ? lines_[member].score : 0);
    }

    [[nodiscard]] Verdict compare(std::size_t one, std::size_t other) const;

    /// The tie-breaks that come before any lot.
    [[nodiscard]] std::span<const TieBreak> tiebreaks() const {
        return tiebreaks_.first(steps_.size());
    }
    [[nodiscard]] std::span<const HeatRules::Step> steps() const { return steps_; }

private:
    const HeatRules* rules_;
    std::span<const TieBreak> tiebreaks_;
    std::vector<HeatRules::Step> steps_;
    bool reads_scores_ = false;
    std::vector<Line> lines_;
    std::vector<std::uint32_t> sharing_;  // by place, in the heat in hand
};

/// What a played heat gives each of its seats, in millionths, with bonuses and any scores that
/// count as points.
std::vector<std::int64_t> points_in_heat(const HeatRules& rules, const Heat& heat);

/// The index of a kind of heat among the rules' kinds. Nothing if they name others.
std::optional<std::uint32_t> find_heat_kind(const HeatRules& rules, const std::string& name);

}  // namespace tourney
