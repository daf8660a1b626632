/// Matches that are wired by hand, as in a play-in or a stepladder.
#pragma once

#include "core/working_memory.hpp"
#include "rules/machine/stage_kind.hpp"

namespace tourney {

/// A slot holds one entrant. The members have the first ones, in the order of the draw, and then
/// come the winner and the loser of each match.
class WiredRules final : public StageRules {
public:
    struct WiredMatch {
        std::string name;
        std::array<std::uint32_t, 2> sides;
        RuleIndex rule;
        std::uint32_t round;  // from 1, and later than that of each match which feeds it
    };

    /// The matches come by round. `order` has the slot of each place.
    WiredRules(std::vector<WiredMatch> given_matches, std::vector<std::uint32_t> given_order,
               std::vector<std::uint32_t> given_band_ends);

    [[nodiscard]] std::uint64_t count_matches(std::uint32_t /*entrants*/,
                                              Use /*use*/) const override {
        return matches.size();
    }
    [[nodiscard]] std::unique_ptr<Stage> make_stage(std::uint32_t field) const override;

    std::vector<WiredMatch> matches;
    std::vector<std::uint32_t> order;
    std::vector<std::uint32_t> band_ends;
};

/// A match's id is its position among those of the rules.
class WiredStage final : public CopyableStage<WiredStage> {
public:
    explicit WiredStage(const WiredRules& rules) : rules_(&rules) {}

    Receipt take(const Result& result) override;
    std::span<const Fixture> next_round(Random& lots) override;
    void rank(Random& lots, Finish& finish) override;

    [[nodiscard]] bool is_over() const override { return matches_left_ == 0; }
    [[nodiscard]] std::vector<ListedMatch> matches() const override;
    [[nodiscard]] Fixture fixture(MatchId match) const override;
    [[nodiscard]] std::string match_name(MatchId match) const override {
        return rules_->matches[match].name;
    }
    [[nodiscard]] Outline outline() const override { return {rules_->band_ends, {}, {}}; }
    [[nodiscard]] std::vector<Side> finishers() const override;

private:
    void begin() override;
    [[nodiscard]] std::size_t winner_slot(MatchId match) const {
        return members().size() + (2 * std::size_t{match});
    }
    [[nodiscard]] bool can_be_played(MatchId match) const;
    [[nodiscard]] MatchId find_match(Entrant one, Entrant other) const;
    [[nodiscard]] Side side_of(std::uint32_t slot) const;

    const WiredRules* rules_;
    std::vector<Entrant> holders_;  // by slot
    std::vector<bool> is_announced_;
    std::size_t matches_left_ = 0;
    WorkingMemory<std::vector<Fixture>> fixtures_;
};

}  // namespace tourney
