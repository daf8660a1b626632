/// A competition in play, as a value. It does no I/O. A copy goes its own way, and assigning one
/// machine to another of the same competition allocates nothing once that has played a run.
#pragma once

#include "core/streams.hpp"
#include "core/working_memory.hpp"
#include "rules/machine/competition.hpp"

namespace tourney {

/// A stream for each stage, from which that stage's ties are settled. Where lots or lookups place
/// entrants, one more for each stage's entry follows.
using Lots = std::vector<Random>;

/// The lots of one run of a simulation.
void fill_lots(Lots& lots, const Competition& competition, StreamKey key, std::uint64_t run);

class Machine {
public:
    /// Begins the first stage on a draw.
    Machine(CompetitionPointer competition, const Placing& draw);
    Machine(const Machine&) = default;
    Machine(Machine&&) = default;
    Machine& operator=(const Machine& other);
    Machine& operator=(Machine&&) = default;
    ~Machine() = default;

    /// Forgets all that has happened, and begins again on another draw.
    void restart(std::span<const Entrant> places, std::span<const std::uint32_t> seeds,
                 std::span<const std::uint32_t> drops = {});

    /// Begins a stage with those whom the rules send there. `can_begin` must hold.
    void begin(std::size_t stage, Lots& lots);

    /// Begins a stage on a draw that has been made already, without checking that draw. The stages
    /// that it waits for are closed as they stand.
    void begin(std::size_t stage, const Placing& placing);

    /// A stage that has begun.
    Stage& stage(std::size_t index) { return *stages_[index].stage; }

    /// Has a stage take a result, and notes who is absent from it.
    Receipt take(std::size_t stage, const Result& result);

    /// Both sides of a bracket's match that neither came to are out, as if they had withdrawn. One
    /// of them who plays again after all is back in.
    void note_absence(std::size_t stage, const Result& result);

    /// The entrant is paired no more where the rules let it leave, and elsewhere forfeits each
    /// match. Where the rules replace it, it finishes last in each table that is not yet closed.
    void withdraw(Entrant entrant);

    /// Works out the finish of a stage that is over, with that stage's lots. A finish that is there
    /// already stays.
    void rank(std::size_t stage, Lots& lots);

    /// Lets the caller supply a finish whose lots it has drawn itself.
    Finish& finish_to_write(std::size_t stage) { return finishes_[stage]; }

    [[nodiscard]] const Competition& competition() const { return *competition_; }
    [[nodiscard]] const CompetitionPointer& competition_pointer() const { return competition_; }
    [[nodiscard]] std::size_t stage_count() const { return stages_.size(); }
    [[nodiscard]] const Stage& stage(std::size_t index) const { return *stages_[index].stage; }
    [[nodiscard]] bool has_begun(std::size_t stage) const { return stages_[stage].has_begun; }

    /// Whether the stage has not begun, and every stage that it waits for is closed.
    [[nodiscard]] bool can_begin(std::size_t stage) const;

    /// Whether the stage is over, or a later one has begun from it.
    [[nodiscard]] bool is_closed(std::size_t stage) const;

    /// By entrant; empty while nobody has withdrawn.
    [[nodiscard]] std::span<const std::uint8_t> withdrawn() const { return withdrawn_; }

    /// The forfeit that a fixture comes to, if a side has withdrawn.
    [[nodiscard]] std::optional<Result> walkover_in(const Fixture& fixture) const {
        return withdrawn_.empty() ? std::nullopt
                                  : walkover(fixture, withdrawn_[fixture.left] != 0,
                                             withdrawn_[fixture.right] != 0);
    }

    /// By stage; empty for a stage that has not been ranked.
    [[nodiscard]] std::span<const Finish> finishes() const { return finishes_; }

    /// A copy of a stage. One that has not begun is started with the stand-ins 0, 1, 2 and so on.
    [[nodiscard]] StageValue pattern(std::size_t stage) const;

    /// The draw that the rules give a stage from these finishes. Without `lot`, no lookup or "one
    /// of" moves anyone. The result is stored in `seating`.
    Placing& placing_from(std::size_t stage, std::span<const Finish> finishes, Seating& seating,
                          Random* lot = nullptr) const;

    /// Where a stage's draw has entrants, and where byes. That is known before it begins.
    [[nodiscard]] std::span<const Entrant> layout(std::size_t stage) const;

    /// By stage: the places that each of its groups takes in its draw.
    [[nodiscard]] std::vector<std::uint32_t> group_widths() const;

    /// The whole field in its final order so far. Entrants who are level share a rank, unless `lot`
    /// is one of the tie-breaks. Each line has the points from that entrant's latest table. The
    /// query's `for_pairing` and `across_groups` apply to the latest stage only. `places_by_lot`
    /// gives that member of the query for each stage.
    [[nodiscard]] std::vector<StandingsLine> standings(
        const StandingsQuery& query, const Lots& lots,
        std::span<const std::vector<std::uint32_t>> places_by_lot = {}) const;

private:
    struct StageSlot {
        StageValue stage;
        bool has_begun = false;
        WorkingMemory<Seating> seating = {};
    };

    void check_byes(const Placing& draw);
    [[nodiscard]] bool has_fed_a_stage(std::size_t stage) const;

    CompetitionPointer competition_;
    std::vector<StageSlot> stages_;
    std::vector<Finish> finishes_;
    std::vector<std::uint8_t> withdrawn_;
    std::vector<Entrant> absent_;  // those of them who have only missed a match
};

/// A draw with entrants 0, 1, ... wherever the layout has no bye, seeded in that order.
Placing stand_ins(std::span<const Entrant> layout, std::uint32_t field);

}  // namespace tourney
