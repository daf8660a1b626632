#pragma once

#include "rules/stages/swiss/pairing_system.hpp"
#include "rules/stages/table/table_stage.hpp"

namespace tourney {

class SwissRules final : public TableStageRules {
public:
    SwissRules(const Spec& spec, const Options& options, MatchRules& all_rules);

    [[nodiscard]] std::uint64_t count_matches(std::uint32_t entrants, Use use) const override;
    [[nodiscard]] double pairing_effort(std::uint32_t entrants) const override;
    [[nodiscard]] std::uint32_t qualifiers(std::uint32_t entrants) const override;
    [[nodiscard]] std::unique_ptr<Stage> make_stage(std::uint32_t field) const override;

    /// A decider is a match after which someone may leave.
    [[nodiscard]] RuleIndex rule_for(bool decider, bool left_opens) const {
        return match_rules[(decider ? 2U : 0U) + (left_opens ? 1U : 0U)];
    }

    const PairingSystem* system;
    PairedRounds paired;

    /// Whether the final order is the order used for pairing, which leaves no tie to break.
    bool ranks_as_it_pairs = false;
};

/// One round at a time is open. It takes matches and byes from outside, at most one for each
/// entrant, and the stage pairs the other entrants around those. Matches and byes get their ids in
/// the order in which they are added.
class Swiss final : public CopyableStage<Swiss, TableStage> {
public:
    Swiss(const SwissRules& rules, std::uint32_t field);

    Receipt take(const Result& result) override;
    void withdraw(Entrant entrant) override;
    std::span<const Fixture> next_round(Random& lots) override;
    void set_terms(PairingTerms&& terms) override { terms_ = std::move(terms); }
    void close_round() override;

    [[nodiscard]] bool is_over() const override {
        return waiting_ == 0 && (active_.empty() || (!by_record() && rounds_closed() >= rounds_));
    }
    [[nodiscard]] std::vector<ListedMatch> matches() const override;
    [[nodiscard]] Fixture fixture(MatchId match) const override { return boards_[match].fixture; }
    [[nodiscard]] Upcoming upcoming(Random lots) const override;
    [[nodiscard]] std::vector<MatchId> resting_on(MatchId match) const override;
    [[nodiscard]] std::string match_name(MatchId match) const override;
    [[nodiscard]] std::vector<StandingsLine> standings(const StandingsQuery& query,
                                                       Random lots) const override;
    [[nodiscard]] std::uint32_t rematches() const override { return rematches_; }
    [[nodiscard]] std::uint32_t rounds_closed() const override { return history_.rounds; }
    [[nodiscard]] std::uint32_t rounds_planned() const override { return rounds_; }
    [[nodiscard]] std::vector<Entrant> unpaired() const override;

    [[nodiscard]] const SwissRules& rules() const { return *rules_; }

    /// The summary of the closed rounds.
    [[nodiscard]] const SwissHistory& history() const { return history_; }

    /// Those who have not left, in the order of the draw.
    [[nodiscard]] std::span<const Entrant> active() const { return active_; }

    /// The byes that are requested for the open round.
    [[nodiscard]] std::span<const Scorebook::Unplayed> requested() const { return requested_; }

    [[nodiscard]] std::span<const SwissBoard> boards() const { return boards_; }

    /// Whether later rounds can be paired from `history`, `boards` and `requested` alone, as the
    /// kernel does it.
    [[nodiscard]] bool is_plain() const {
        return terms_.bans.empty() && terms_.virtual_points.empty() && booked_.empty() &&
               table_rules().pairing_bye() == table_rules().points[0];
    }

    /// Whether the open round has a match or a pairing bye.
    [[nodiscard]] bool has_begun_round() const { return has_given_; }

private:
    using Board = SwissBoard;

    struct Player {
        std::uint32_t position = 0;  // in the draw
        MatchId board = no_match;    // its latest
        bool active = false;
    };

    /// Working memory for ordering and pairing a round.
    struct PairingMemory {
        std::vector<std::uint64_t> keys;
        std::vector<std::int32_t> totals;  // sorted, in a table by score
        std::vector<Entrant> order;
        Boards boards;
    };

    void begin() override;
    void refine_by_merit(TableOrder& order) const override;
    [[nodiscard]] std::string merit_name(Entrant ahead, Entrant behind) const override;
    void refine_by_custom(TableOrder& order) const override;
    [[nodiscard]] std::vector<std::uint32_t> matches_to_come() const override;
    [[nodiscard]] bool has_only_listed_tiebreaks() const override {
        return !rules_->ranks_as_it_pairs;
    }
    [[nodiscard]] bool by_record() const { return rules_->paired.by_record(); }
    [[nodiscard]] const Board* seat_of(Entrant entrant) const;
    [[nodiscard]] bool has_left(Entrant entrant, std::uint32_t to_come) const;
    [[nodiscard]] std::optional<Refusal> misfit(const Result& result) const;
    MatchId seat(Entrant left, Entrant right, Opener opener, Result::Kind kind);
    void settle(MatchId match, const Result& result);
    Receipt book_ahead(const Result& request);
    void seat_request(const Scorebook::Unplayed& request);
    void note_absences();
    void count_sides_again(Entrant entrant);
    void retire();
    void pair_and_close(Random& lots);

    // These are in swiss_pairing.cpp.

    [[nodiscard]] std::array<std::int32_t, 3> line_of(Entrant entrant, bool before_round) const;
    bool order_by_counting();
    void order(std::span<const Entrant> entrants, bool before_round);
    void pair_by(const PairingSystem& system, bool around_given, Random& lots);
    void pair(Random& lots);
    bool keep_around_given();

    const SwissRules* rules_;
    std::uint32_t rounds_ = 0;
    Points units_;  // the points, in the largest unit that keeps them whole
    std::vector<Player> players_;
    SwissHistory history_;
    std::vector<Entrant> active_;
    std::vector<Entrant> withdrawn_;
    std::vector<Board> boards_;
    MatchId round_begin_ = 0;    // the first board of the open round
    MatchId first_waiting_ = 0;  // no board before it waits for its result
    std::uint32_t waiting_ = 0;
    bool has_given_ = false;
    std::vector<Scorebook::Unplayed> requested_;  // they score when their round closes
    std::vector<Scorebook::Unplayed> booked_;     // for rounds after the open one
    PairingTerms terms_;
    std::uint32_t rematches_ = 0;
    WorkingMemory<PairingMemory> memory_;
    WorkingMemory<std::vector<Fixture>> fixtures_;
};

}  // namespace tourney
