/// Rounds of heats that give points by place: a season of races, or tables that are seated anew.
#pragma once

#include "rules/stages/heats/heat_book.hpp"
#include "rules/stages/heats/heat_stage.hpp"
#include "rules/stages/heats/spread.hpp"

namespace tourney {

inline constexpr std::uint32_t most_heat_rounds = 10'000;

class HeatTable final : public CopyableStage<HeatTable, HeatStage> {
public:
    HeatTable(const HeatRules& rules, Spreader& spreader)
        : CopyableStage(rules), spreader_(&spreader), book_(rules) {}

    Receipt take(const Result& result) override;
    void close_rounds(std::uint32_t count) override {
        rounds_closed_ = std::max(rounds_closed_, count);
    }
    void rank(Random& lots, Finish& finish) override;
    void rank_last(Entrant entrant) override;

    [[nodiscard]] bool is_over() const override;
    [[nodiscard]] std::uint32_t rounds_closed() const override { return rounds_closed_; }
    [[nodiscard]] std::uint32_t rounds_planned() const override {
        return std::max({rules_->rounds, rounds_listed_, rounds_begun_, 1U});
    }
    /// Who is still to be seated in the latest round.
    [[nodiscard]] std::vector<Entrant> unpaired() const override;
    [[nodiscard]] std::string match_name(MatchId match) const override;
    [[nodiscard]] std::optional<std::vector<PlannedRound>> rounds_to_come() const override;

    [[nodiscard]] std::int32_t points(Entrant member) const override {
        return points_of_units(book_.total(position_[member]));
    }
    [[nodiscard]] Levels levels(OpponentsTieBreaks opponents) const override;
    [[nodiscard]] std::vector<StandingsLine> standings(const StandingsQuery& query,
                                                       Random lots) const override;
    [[nodiscard]] std::vector<PlacesInReach> places_within_reach(
        const ReachQuery& query) const override;

    /// By member: bounds on what the places to come can give it, in hundredths. The upper one is
    /// above 0 for anyone with a heat left.
    [[nodiscard]] std::vector<std::array<std::int64_t, 2>> points_to_come() const;

    [[nodiscard]] const HeatBook& heat_book() const { return book_; }
    [[nodiscard]] const HeatBook::Line& line_of(Entrant member) const {
        return book_.line(position_[member]);
    }

private:
    using Members = std::vector<std::uint32_t>;  // by their positions in the draw

    void begin() override;
    void seat_more(Random& lots, bool goes_on) override;
    void count_heat(MatchId heat, Random* lots) override;

    // Taking heats from outside.
    [[nodiscard]] std::optional<Refusal> check_heat(const Result& result) const;
    [[nodiscard]] MatchId find_open_heat(const Result& result, std::uint32_t kind) const;
    [[nodiscard]] std::uint32_t round_for(const Result& result, std::uint32_t kind) const;
    [[nodiscard]] Entrant seated_twice(const Result& result, std::uint32_t round,
                                       MatchId heat) const;

    // Seating.
    [[nodiscard]] bool takes_part(std::uint32_t member) const;
    [[nodiscard]] bool waits_in(std::uint32_t member, std::uint32_t round) const;
    [[nodiscard]] bool has_room_in_latest_round() const;
    [[nodiscard]] PlannedRound::Order order_for(std::uint32_t round) const;
    void deal_out(std::uint32_t round, std::uint32_t heats);
    void spread_out(std::uint32_t round);
    [[nodiscard]] bool follows(const SeatLists& schedule) const;
    void add_heat(std::span<const std::uint32_t> seated, std::uint32_t round);
    void note_seats(MatchId heat);

    // The order.
    [[nodiscard]] std::partial_ordering compare_at_end(std::uint32_t one,
                                                       std::uint32_t other) const;

    Spreader* spreader_;
    HeatBook book_;
    std::uint32_t rounds_begun_ = 0;
    std::uint32_t rounds_closed_ = 0;
    std::uint32_t rounds_listed_ = 0;          // also those whose heats to come have no seats yet
    std::uint32_t usual_round_ = 0;            // the latest with a heat of the usual kind
    std::vector<std::uint32_t> latest_round_;  // by member: of such a heat
    std::vector<MatchId> latest_heat_;         // by member: of any kind
    std::vector<std::uint8_t> is_last_;
    std::string only_kind_;  // that results have named, where the rules name none

    /// Under `spread`: the order of each round from `schedule_round_` on.
    std::shared_ptr<const SeatLists> schedule_;
    std::uint32_t schedule_round_ = 0;

    WorkingMemory<Members> order_;  // of those who were seated last
    WorkingMemory<Members> scratch_;
};

}  // namespace tourney
