/// What a table of heats and a knockout of heats share: the heats with their seats.
#pragma once

#include "core/working_memory.hpp"
#include "rules/machine/stage_kind.hpp"

namespace tourney {

/// The heats that a stage has left, round by round, for a kernel to play.
struct PlannedRound {
    /// What the seats' numbers count: the members in the order of the draw, the standings or a
    /// shuffle. In a knockout they count its cells.
    enum class Order : std::uint8_t { draw, standings, lot };

    struct PlannedHeat {
        std::vector<std::uint32_t> seats;
        std::uint32_t kind = 0;
        std::uint32_t first_cell = 0;  // in a knockout: where its finishers go
    };

    Order order = Order::draw;
    std::vector<PlannedHeat> heats;
};

class HeatStage : public Stage {
public:
    explicit HeatStage(const HeatRules& rules) : rules_(&rules) {}

    /// The open heats of the earliest round that has any, which it seats if need be. There are none
    /// at the end. They last until the next call.
    std::span<const MatchId> next_heats(Random& lots);

    /// Gives an open heat its result: a score for each seat without a mark, or minus infinity for
    /// one who did not finish. With `are_scores` false, they tell only the order.
    void finish(MatchId heat, std::span<const double> scores, bool are_scores, Random& lots);

    [[nodiscard]] std::span<const Seat> seats_of(MatchId heat) const {
        return std::span(seats_).subspan(slots_[heat].first, slots_[heat].size);
    }
    [[nodiscard]] std::uint32_t round_of(MatchId heat) const { return slots_[heat].round; }
    [[nodiscard]] Result result_of_heat(MatchId heat) const;
    [[nodiscard]] const HeatRules& heat_rules() const { return *rules_; }

    /// Nothing if a lot or the standings would seat only a part of the members, or if an open heat
    /// has a seat with a mark or a bonus.
    [[nodiscard]] virtual std::optional<std::vector<PlannedRound>> rounds_to_come() const = 0;

    /// It is marked as not starting in its open heats.
    void withdraw(Entrant entrant) final;

    [[nodiscard]] std::vector<Result> heats() const final;
    [[nodiscard]] std::vector<Result> upcoming_heats(Random lots) const final;

    std::span<const Fixture> next_round(Random& /*lots*/) final { return {}; }
    [[nodiscard]] std::vector<ListedMatch> matches() const final { return {}; }
    [[nodiscard]] Fixture fixture(MatchId match) const final;

protected:
    struct Slot {
        enum class State : std::uint8_t { waiting, open, played };

        std::uint32_t first;  // of its seats
        std::uint32_t size;
        std::uint32_t round;
        std::uint32_t kind = 0;
        State state = State::open;
        std::shared_ptr<const Heat> given = nullptr;  // for its label, if it came from outside
    };

    /// Seats whatever can be seated now. With `goes_on`, an open-ended stage begins another round.
    virtual void seat_more(Random& lots, bool goes_on) = 0;

    /// Acts on a heat that has just got its places. `lots` is null for a result from outside.
    virtual void count_heat(MatchId heat, Random* lots) = 0;

    void clear_heats();
    [[nodiscard]] std::optional<Refusal> check_seats(const Result& result) const;

    /// Writes a heat from outside into a slot, and books it if it has been played.
    Receipt fill(MatchId heat, const Result& result);

    [[nodiscard]] bool has_open_heat() const;
    [[nodiscard]] bool has_only_plain_seats_left() const;
    [[nodiscard]] bool is_withdrawn(Entrant entrant) const {
        return !withdrawn_.empty() && withdrawn_[entrant] != 0;
    }

    const HeatRules* rules_;
    std::vector<Slot> slots_;  // by id
    std::vector<Seat> seats_;
    MatchId first_unplayed_ = 0;
    std::vector<std::uint32_t> position_;  // by entrant: among the members, or `nobody`

private:
    void close(MatchId heat, Random* lots);

    std::vector<std::uint8_t> withdrawn_;
    WorkingMemory<std::vector<MatchId>> next_;
};

/// The heat that the entrant at `position` joins when a list is dealt to so many, back and forth.
inline std::uint32_t snake_heat(std::uint32_t position, std::uint32_t heats) {
    return position / heats % 2 == 0 ? position % heats : heats - 1 - (position % heats);
}

/// The seats of one of so many heats among so many entrants. The first heats are the larger.
inline std::uint32_t seats_in_heat(std::uint32_t heat, std::uint32_t heats,
                                   std::uint32_t entrants) {
    return (entrants / heats) + (heat < entrants % heats ? 1 : 0);
}

}  // namespace tourney
