/// A knockout of heats: the best few of each go on, until one heat is left.
#pragma once

#include "rules/stages/heats/heat_stage.hpp"

namespace tourney {

/// Its cells hold the members in the order of the draw, and then each heat's finishers in their
/// order. Every seat is filled from one cell. All the heats have their ids from the start.
class HeatKnockout final : public CopyableStage<HeatKnockout, HeatStage> {
public:
    explicit HeatKnockout(const HeatRules& rules) : CopyableStage(rules) {}

    /// It takes a heat of any entrants who have reached one round, and moves others to make room.
    Receipt take(const Result& result) override;
    void rank(Random& lots, Finish& finish) override;

    [[nodiscard]] bool is_over() const override { return first_unplayed_ == slots_.size(); }
    [[nodiscard]] std::uint32_t rounds_planned() const override { return slots_.back().round; }
    [[nodiscard]] std::string match_name(MatchId match) const override;
    [[nodiscard]] std::vector<MatchId> resting_on(MatchId match) const override;
    [[nodiscard]] std::optional<std::vector<PlannedRound>> rounds_to_come() const override;

    [[nodiscard]] Outline outline() const override;
    [[nodiscard]] Levels levels(OpponentsTieBreaks opponents) const override;
    [[nodiscard]] std::vector<StandingsLine> standings(const StandingsQuery& query,
                                                       Random lots) const override;
    [[nodiscard]] std::vector<PlacesInReach> places_within_reach(
        const ReachQuery& query) const override;

    /// `nobody` in those of a heat that has not been played.
    [[nodiscard]] std::span<const Entrant> cells() const { return cells_; }
    /// The cell of each finishing place.
    [[nodiscard]] std::vector<std::uint32_t> final_cells() const;

private:
    void begin() override;
    void seat_more(Random& lots, bool goes_on) override;
    void count_heat(MatchId heat, Random* lots) override;

    void lay_out();
    void add_round(std::span<const std::uint32_t> cells, std::span<const std::uint32_t> heat_of);
    [[nodiscard]] std::uint32_t passing(MatchId heat) const;
    [[nodiscard]] std::uint32_t first_cell(MatchId heat) const {
        return static_cast<std::uint32_t>(members().size()) + slots_[heat].first;
    }
    [[nodiscard]] MatchId heat_of_seat(std::uint32_t seat) const;
    [[nodiscard]] MatchId heat_for(std::span<const Seat> given) const;
    [[nodiscard]] std::optional<Refusal> check_round(std::span<const Seat> given) const;
    void shuffle_level(MatchId heat, std::span<Entrant> finishers, Random& lots) const;
    [[nodiscard]] std::vector<PlacesInReach> reach() const;

    std::vector<Entrant> cells_;
    std::vector<std::uint32_t> cell_of_seat_;
    std::vector<std::uint32_t> seat_of_cell_;  // `nobody` for a place that goes no further
    std::vector<std::uint32_t> latest_cell_;   // by member
    WorkingMemory<std::vector<Seat>> finish_;
};

/// The number of entrants in each round.
std::vector<std::uint32_t> heat_knockout_sizes(const HeatRules& rules, std::uint32_t entrants);

}  // namespace tourney
