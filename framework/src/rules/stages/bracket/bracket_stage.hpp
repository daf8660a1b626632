#pragma once

#include "core/working_memory.hpp"
#include "rules/machine/stage_kind.hpp"
#include "rules/stages/bracket/state.hpp"

#include <set>

namespace tourney {

/// Each kind of bracket differs only in the plan that it makes.
class BracketRules : public StageRules {
public:
    /// For a draw of 2 to the power of `levels` places. Throws BadInput for wrong drops.
    [[nodiscard]] virtual BracketPlan plan(int levels, const Drops& drops) const = 0;
    [[nodiscard]] std::unique_ptr<Stage> make_stage(std::uint32_t field) const final;
};

/// Plays a plan, which is made once the draw shows how many levels there are.
class BracketStage final : public CopyableStage<BracketStage> {
public:
    explicit BracketStage(const BracketRules& rules) : rules_(&rules) {}

    Receipt take(const Result& result) override;
    std::span<const Fixture> next_round(Random& lots) override;
    void rank(Random& lots, Finish& finish) override;

    [[nodiscard]] bool is_over() const override { return round_ == plan_->rounds.size(); }
    [[nodiscard]] std::vector<ListedMatch> matches() const override;
    [[nodiscard]] Fixture fixture(MatchId match) const override;
    [[nodiscard]] std::vector<MatchId> resting_on(MatchId match) const override;
    [[nodiscard]] std::string match_name(MatchId match) const override {
        return plan_->match_name(match);
    }
    [[nodiscard]] Outline outline() const override;
    [[nodiscard]] std::vector<Side> finishers() const override;
    [[nodiscard]] std::shared_ptr<const BracketState> bracket() const override;

private:
    struct Reseeding {
        std::vector<std::uint64_t> by_seed;
        std::vector<std::uint32_t> ranks;
        std::vector<std::uint32_t> wanted;
    };

    void begin() override;
    void move_cursor();
    void reseed(Node level);
    [[nodiscard]] std::size_t settled_sides() const;
    MatchId find_match(Entrant one, Entrant other);

    const BracketRules* rules_;
    std::shared_ptr<const BracketPlan> plan_;
    std::size_t planned_places_ = 0;  // the plan is for so many, and for these drops
    Drops planned_drops_;
    BracketState state_;
    std::size_t round_ = 0;  // of the cursor, which is the first match that has no winner
    MatchId cursor_ = 0;
    std::set<MatchId> announced_;
    WorkingMemory<std::vector<Fixture>> fixtures_;
    WorkingMemory<Reseeding> reseeding_;
};

}  // namespace tourney
