/// A stage that plays nothing, and only puts its members in order.
#pragma once

#include "core/working_memory.hpp"
#include "rules/machine/entry.hpp"
#include "rules/machine/stage_kind.hpp"

#include <functional>

namespace tourney {

class RankingRules final : public StageRules {
public:
    enum class By : std::uint8_t {
        draw,   // as a list has them
        seeds,  // in each group, where no two are the same
        ranks   // seeds that may be shared, and then the lot
    };

    RankingRules(By order, Frame given_frame, std::uint32_t advancing = 0);

    [[nodiscard]] std::uint64_t count_matches(std::uint32_t entrants, Use use) const override;
    [[nodiscard]] std::unique_ptr<Stage> make_stage(std::uint32_t field) const override;

    [[nodiscard]] std::uint32_t qualifiers(std::uint32_t /*entrants*/) const override {
        return advance;
    }

    By by;
    std::uint32_t advance;  // those after so many share a place; 0 where it is not given
};

/// Its order has the first of each group, then the second of each, and so on.
class RankingStage final : public CopyableStage<RankingStage> {
public:
    explicit RankingStage(const RankingRules& rules) : rules_(&rules) {}

    Receipt take(const Result& /*result*/) override {
        return Receipt::not_yet("no stage is ready for a match of {0} and {1}");
    }
    std::span<const Fixture> next_round(Random& /*lots*/) override { return {}; }
    void rank(Random& lots, Finish& finish) override;

    [[nodiscard]] Levels levels(OpponentsTieBreaks opponents) const override;
    [[nodiscard]] Outline outline() const override;
    [[nodiscard]] bool is_over() const override { return true; }
    [[nodiscard]] std::vector<ListedMatch> matches() const override { return {}; }
    [[nodiscard]] Fixture fixture(MatchId match) const override;
    [[nodiscard]] std::string match_name(MatchId /*match*/) const override { return ""; }
    [[nodiscard]] std::vector<StandingsLine> standings(const StandingsQuery& query,
                                                       Random lots) const override;

    [[nodiscard]] RankingRules::By by() const { return rules_->by; }
    /// How many places it tells apart.
    [[nodiscard]] std::size_t needed() const {
        return rules_->advance > 0 ? rules_->advance : members().size();
    }
    /// Where each group ends among the members.
    [[nodiscard]] std::span<const std::uint32_t> group_ends() const { return group_ends_; }
    /// For each position in the members, once every group is sorted: its place in the overall
    /// order.
    [[nodiscard]] std::span<const std::uint32_t> places_in_order() const { return moves_; }

private:
    /// The seed, the lot and the entrant.
    using Key = std::array<std::uint32_t, 3>;

    void begin() override;
    void sort(const std::function<std::uint32_t(Entrant)>& lot_of, std::vector<Key>& keys) const;

    const RankingRules* rules_;
    std::vector<std::uint32_t> group_ends_;
    std::vector<std::uint32_t> moves_;
    WorkingMemory<std::vector<Key>> keys_;
};

}  // namespace tourney
