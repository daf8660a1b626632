#pragma once

#include "core/working_memory.hpp"
#include "rules/machine/stage_kind.hpp"
#include "rules/stages/table/open_table.hpp"
#include "rules/tiebreaks/table_order.hpp"

namespace tourney {

inline constexpr auto needs_overtime =
    "{0} and {1} are level, but in this table a level game goes on: give the final score, or name "
    "the winner in a column called winner";

/// What the rules of all stages with a points table share.
class TableStageRules : public StageRules {
public:
    explicit TableStageRules(const Options& options);

    void read_field(const FieldFacts& field, bool opens) final {
        points_table.read_field(field, opens && takes_start_points());
    }

    void keep_for(std::span<const TieBreak> steps) final {
        is_ranked_later = true;
        std::ranges::copy(steps, std::back_inserter(points_table.later_steps));
    }

    TableRules points_table;

protected:
    /// The rule of a match with so many games. `needs_winner` must have been set.
    [[nodiscard]] MatchRule rule_with(std::uint8_t games, Opener opener) const;

    /// For a kind with the option `groups`, whose matches have their home side on the left.
    void play_in_groups(const Options& options, MatchRules& all_rules);
};

/// What the stages with a points table share: a scorebook, groups, and an order by points and
/// tie-breaks. Across groups, their winners come first, then their runners-up, and so on.
class TableStage : public Stage {
public:
    TableStage(const TableRules& rules, std::uint32_t groups, std::uint32_t field);

    void rank(Random& lots, Finish& finish) final;
    void rank_last(Entrant entrant) final;
    void carry(const Scorebook& earlier) final { book_.carry(earlier); }

    [[nodiscard]] Levels levels(OpponentsTieBreaks opponents) const final;
    [[nodiscard]] std::vector<StandingsLine> standings(const StandingsQuery& query,
                                                       Random lots) const override;
    [[nodiscard]] std::vector<PlacesInReach> places_within_reach(
        const ReachQuery& query) const final;
    [[nodiscard]] std::string round_name(const ListedMatch& match) const final {
        return "Round " + std::to_string(match.round);
    }
    [[nodiscard]] const Scorebook* book() const final { return &book_; }
    [[nodiscard]] std::int32_t points(Entrant member) const final { return book_.points(member); }

    [[nodiscard]] const TableRules& table_rules() const { return *rules_; }
    [[nodiscard]] std::uint32_t groups() const { return groups_; }

    /// From 0; `no_group` for one who is not in the stage.
    [[nodiscard]] std::uint32_t group_of(Entrant entrant) const final { return group_of_[entrant]; }

    /// Has a judge read the table as it stands, or as a later state of its book has it.
    void show_to(BookJudge& judge) const { show_to(judge, book_); }
    void show_to(BookJudge& judge, const Scorebook& book) const {
        judge.record.read(book, seeds(), group_of_);
        judge.forget();
    }

    /// By entrant: the most matches that it may still play. Empty if the points alone do not say
    /// who will be ahead.
    [[nodiscard]] virtual std::vector<std::uint32_t> matches_to_come() const;

    /// Nothing in that case, or while nothing tells its members apart.
    [[nodiscard]] std::optional<OpenTable> open_table(const ReachQuery& query) const;

    /// By entrant, as `rank_last` marks them; empty while it has marked nobody.
    [[nodiscard]] std::span<const std::uint8_t> ranked_last() const { return is_last_; }

protected:
    /// For `begin`. `matches_in` gives the matches that each member of a group of some size plays.
    void open_book(const std::function<std::uint32_t(std::uint32_t)>& matches_in);
    Scorebook& book_to_write() { return book_; }

    /// What comes before the tie-breaks within a group: by default, the points. A table by share
    /// has that as its first tie-break instead.
    virtual void refine_by_merit(TableOrder& order) const;

    /// What parts two entrants whose merit differs.
    [[nodiscard]] virtual std::string merit_name(Entrant ahead, Entrant behind) const;

    /// Any order that the kind applies after the merit and before the stage's own tie-breaks. It is
    /// skipped if a query names other tie-breaks.
    virtual void refine_by_custom(TableOrder& /*order*/) const {}

    /// Whether nothing but its list of tie-breaks parts those who are level on points.
    [[nodiscard]] virtual bool has_only_listed_tiebreaks() const { return true; }

private:
    /// Each of these begins an order, and leaves the tie-breaks to `break_ties`.
    void order_in_groups(TableOrder& order, bool is_final) const;
    void order_across_groups(TableOrder& order, bool is_final,
                             std::span<const std::uint32_t> tiers) const;
    void put_last(TableOrder& order) const;

    /// Writes each entrant's place in its group. `order` goes group by group.
    void find_tiers(std::span<const Entrant> order, std::vector<std::uint32_t>& tiers) const;
    void read_ranks(TableOrder& order, std::span<const TieBreak> steps, const StandingsQuery& query,
                    bool is_within_groups, std::vector<StandingsLine>& lines) const;

    const TableRules* rules_;
    std::uint32_t groups_;
    Scorebook book_;
    std::vector<std::uint32_t> group_of_;
    std::vector<std::uint8_t> is_last_;
    WorkingMemory<TableOrder> order_;
    WorkingMemory<std::vector<std::uint32_t>> tiers_;  // each entrant's place in its group
};

}  // namespace tourney
