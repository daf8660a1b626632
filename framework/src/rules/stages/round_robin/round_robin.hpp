#pragma once

#include "rules/stages/table/table_stage.hpp"

namespace tourney {

class RoundRobinRules final : public TableStageRules {
public:
    RoundRobinRules(const Options& options, MatchRules& all_rules);

    [[nodiscard]] std::uint64_t count_matches(std::uint32_t entrants, Use use) const override;
    [[nodiscard]] std::unique_ptr<Stage> make_stage(std::uint32_t field) const override;

    bool swaps_last_rounds;  // of each leg but the last
};

/// Each group plays by the Berger tables, all groups side by side. A play-off is the same again
/// among fewer entrants. Match ids count through the pools, and in each by round and board.
class RoundRobin final : public CopyableStage<RoundRobin, TableStage> {
public:
    RoundRobin(const RoundRobinRules& rules, std::uint32_t field);

    Receipt take(const Result& result) override;
    std::span<const Fixture> next_round(Random& lots) override;

    [[nodiscard]] bool is_over() const override { return matches_left_ == 0; }
    [[nodiscard]] std::vector<ListedMatch> matches() const override;
    [[nodiscard]] Fixture fixture(MatchId match) const override;
    [[nodiscard]] Upcoming upcoming(Random lots) const override;
    [[nodiscard]] std::vector<MatchId> resting_on(MatchId match) const override;
    [[nodiscard]] std::string match_name(MatchId match) const override;
    [[nodiscard]] std::string match_label(MatchId match) const override;
    [[nodiscard]] std::uint32_t match_group(MatchId match) const override;

    [[nodiscard]] std::uint32_t legs() const { return rules_->legs; }

    /// The first says whether a shared lead is played off, and the second whether a play-off has
    /// begun.
    [[nodiscard]] bool has_playoffs() const { return rules_->plays_off; }
    [[nodiscard]] bool in_playoff() const { return playoffs_ > 0; }

private:
    static constexpr std::uint32_t most_playoffs = 100;

    /// The members of one group who play each other in one phase. They are a stretch of `playing_`.
    struct Pool {
        std::uint32_t begin, size;
        MatchId first_match;
        std::uint32_t phase;  // 0, and then each play-off
    };

    enum class Status : std::uint8_t { ready, announced, left_won, right_won, no_winner };

    struct MatchState {
        Status status : 7 = Status::ready;
        bool swapped : 1 = false;  // its sides are not those of the Berger table
    };

    void begin() override;
    void refine_by_merit(TableOrder& order) const override;
    [[nodiscard]] std::vector<std::uint32_t> matches_to_come() const override {
        return in_playoff() ? std::vector<std::uint32_t>() : TableStage::matches_to_come();
    }
    [[nodiscard]] bool has_only_listed_tiebreaks() const override { return !has_playoffs(); }
    void add_pool(std::uint32_t begin);
    void begin_playoff();
    Receipt find_match(const Result& result);
    Receipt pick_leg(const Result& result);
    void score(const Result& result);
    [[nodiscard]] std::span<const Pool> pools_now() const {
        return std::span(pools_).subspan(first_pool_);
    }
    [[nodiscard]] const Pool& pool_of(MatchId match) const;
    [[nodiscard]] std::uint32_t rounds_of(const Pool& pool) const;
    [[nodiscard]] std::uint32_t table_round(const Pool& pool, std::uint32_t round) const;
    [[nodiscard]] bool is_complete(std::uint32_t round) const;

    template <class Visit>
    void for_each_match(const Pool& pool, std::uint32_t round, const Visit& visit) const;

    const RoundRobinRules* rules_;
    std::vector<Entrant> playing_;
    std::vector<Pool> pools_;
    std::size_t first_pool_ = 0;           // of this phase
    std::vector<std::uint32_t> position_;  // each entrant's latest in `playing_`
    std::vector<MatchState> states_;       // by id
    std::uint32_t playoffs_ = 0;
    std::vector<std::int64_t> playoff_merit_;  // the play-offs reached, then the points in the last
    std::uint32_t round_ = 0;                  // no earlier one of this phase has a match left
    std::uint32_t rounds_ = 0;
    std::uint64_t matches_left_ = 0;
    WorkingMemory<std::vector<Fixture>> fixtures_;
};

}  // namespace tourney
