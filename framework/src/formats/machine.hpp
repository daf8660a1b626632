/// A competition in play, as a value. It does no I/O. A copy goes its own way, and assigning one
/// machine to another of the same competition allocates nothing once that has played a run.
#pragma once

#include "core/streams.hpp"
#include "core/working_memory.hpp"
#include "formats/competition.hpp"

namespace tourney {

/// A stream for each stage, from which that stage's ties are settled. Where lots or lookups place
/// entrants, one more for each stage's entry follows.
using Lots = std::vector<Random>;

/// So many draws of the lots must agree before what they give counts as certain. Where a lot does
/// matter, the likeliest way has a chance of 2 in 3 or less.
inline constexpr std::uint64_t tries_for_certainty = 64;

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
    void restart(std::span<const Entrant> places, std::span<const std::uint32_t> seeds);

    /// Begins a stage with those whom the rules send there. `can_begin` must hold. If a lot places
    /// them, it falls in agreement with the `meetings` where it can.
    void begin(std::size_t stage, Lots& lots, std::span<const KnownMatch> meetings = {});

    /// The same on a draw that was made elsewhere. Where a lot decided who went through, the draw
    /// shows how it fell.
    void begin(std::size_t stage, const Placing& placing, Lots& lots);

    /// Begins each stage that can begin, unless a lot has a say in who stands where.
    void begin_what_is_certain();

    /// A stage that has begun. Its `take` is the one way in for a result.
    Stage& stage(std::size_t index) { return *stages_[index].stage; }

    /// In a spec's chain, the entrant qualifies for no further stage, unless too few others are
    /// left. It is paired no more where the rules let it leave, and elsewhere forfeits each match.
    void withdraw(Entrant entrant);

    /// Keeps every lot that has decided who plays on, and lets `finish` draw the others again.
    void keep_deciding_lots();

    /// Everyone, best first, once every stage is over. In a chain, each stage's members finish
    /// behind those who played in a later one. Within a band the order means nothing.
    std::span<const Entrant> finish(Lots& lots);

    [[nodiscard]] const Competition& competition() const { return *competition_; }
    [[nodiscard]] const CompetitionPointer& competition_pointer() const { return competition_; }
    [[nodiscard]] std::size_t stage_count() const { return stages_.size(); }
    [[nodiscard]] const Stage& stage(std::size_t index) const { return *stages_[index].stage; }
    [[nodiscard]] bool has_begun(std::size_t stage) const { return stages_[stage].has_begun; }

    /// Whether all the stages are over that it takes entrants from.
    [[nodiscard]] bool can_begin(std::size_t stage) const;

    /// By entrant; empty while nobody has withdrawn.
    [[nodiscard]] std::span<const std::uint8_t> withdrawn() const { return withdrawn_; }

    /// The forfeit that a fixture comes to, if a side has withdrawn.
    [[nodiscard]] std::optional<Result> walkover_in(const Fixture& fixture) const {
        return withdrawn_.empty() ? std::nullopt
                                  : walkover(fixture, withdrawn_[fixture.left] != 0,
                                             withdrawn_[fixture.right] != 0);
    }

    /// By stage. A stage has its finish once a later one has begun from it, or after `finish`.
    [[nodiscard]] std::span<const Finish> finishes() const { return finishes_; }

    /// A stage as it stands; or, before it has begun, as it would begin with entrants 0, 1, ...
    [[nodiscard]] StageValue pattern(std::size_t stage) const;

    /// The places of a stage's order whose holders play in no later stage of a chain.
    struct Staying {
        std::vector<std::uint32_t> places;
        bool is_certain = true;  // else they are only as many
    };
    [[nodiscard]] Staying staying(std::size_t stage) const;

    /// By stage: the places that each of its groups takes in its draw.
    [[nodiscard]] std::vector<std::uint32_t> group_widths() const;

    /// What every way on from here has in common.
    [[nodiscard]] Outline outline() const;

    /// Everyone, in the order that `finish` would give if that were now, but with no lot drawn that
    /// the tie-breaks do not name. Each has the points of its latest stage with a table. The
    /// query's `for_pairing` and `across_groups` hold for the latest stage only.
    [[nodiscard]] std::vector<StandingsLine> standings(const StandingsQuery& query,
                                                       const Lots& lots) const;

private:
    struct StageSlot {
        StageValue stage;
        bool has_begun = false;
        bool is_ranked = false;
        WorkingMemory<Usher> usher = {};
    };

    void check_byes(const Placing& draw);
    void rank(std::size_t stage, Lots& lots);
    const Placing& placing_by_the_rules(std::size_t stage, Lots& lots,
                                        std::span<const KnownMatch> meetings = {});
    [[nodiscard]] bool could_place(std::size_t stage, const Placing& placing, Lots& lots);
    [[nodiscard]] Outline outline_of_chain() const;
    void start(std::size_t stage, const Placing& placing);

    /// By entrant: whether it has gone on from a stage with a finish, or will.
    [[nodiscard]] std::vector<std::uint8_t> going_on(std::size_t stage) const;

    CompetitionPointer competition_;
    std::vector<StageSlot> stages_;
    std::vector<Finish> finishes_;
    std::vector<std::uint8_t> withdrawn_;
    WorkingMemory<std::vector<Entrant>> order_;
    WorkingMemory<std::vector<std::uint8_t>> listed_;
};

/// The order of a whole competition, from those of its stages. `listed` is working memory.
void join_finishes(const Competition& competition, std::span<const Finish> finishes,
                   std::vector<Entrant>& order, std::vector<std::uint8_t>& listed);

}  // namespace tourney
