/// One stage in play: a pure state machine that does no I/O. Once it has played one run it
/// allocates nothing for the next, unless a Swiss needs a maximum matching.
#pragma once

#include "rules/machine/stage_views.hpp"

#include <memory>
#include <typeinfo>

namespace tourney {

class BracketState;
class Scorebook;
struct StreamKey;

/// Entrants keep their numbers in the field. No const member changes anything, so any number of
/// threads may ask one stage, or copy it.
class Stage {
public:
    virtual ~Stage() = default;

    /// Forgets all that has happened. `seeds` holds each entrant's rank, with 0 the best.
    void start(std::span<const Entrant> places, std::span<const std::uint32_t> seeds,
               std::span<const std::uint32_t> drops = {});

    /// The one way in for a result, a fixture or a bye. A refusal changes nothing. A result that
    /// names its match is trusted: that match must be playable, with the sides as the stage lists
    /// them. A fixture with a score is a series under way, and that score is in games, or
    /// on aggregate if it has `legs`.
    virtual Receipt take(const Result& result) = 0;

    /// Where the rules let entrants leave, this one is paired no more. Elsewhere nothing changes,
    /// and its matches are to be taken as forfeits.
    virtual void withdraw(Entrant /*entrant*/) {}

    /// The playable matches of the earliest round that has any, which it pairs if need be. There
    /// are none at the end. They last until the next call.
    virtual std::span<const Fixture> next_round(Random& lots) = 0;

    /// Draws this run's sides for the matches that no row lists. A run calls it before it plays.
    virtual void draw_fixtures(const StreamKey& /*key*/, std::uint64_t /*run*/) {}

    /// The final order, once it is over.
    virtual void rank(Random& lots, Finish& finish) = 0;

    /// Starts a table from the lines and the games of an earlier one. Call it after `start`.
    virtual void carry(const Scorebook& /*earlier*/) {}

    /// Makes `rank` put this entrant behind the rest of its group. Only a points table does so.
    virtual void rank_last(Entrant /*entrant*/) {}

    /// Says who is ahead of whom before any lot, and so which members `rank` would order by lot.
    [[nodiscard]] virtual Levels levels(OpponentsTieBreaks /*opponents*/) const { return {}; }

    [[nodiscard]] std::span<const Entrant> places() const { return places_; }
    [[nodiscard]] std::span<const Entrant> members() const { return members_; }
    [[nodiscard]] std::span<const std::uint32_t> seeds() const { return seeds_; }
    [[nodiscard]] const Drops& drops() const { return drops_; }
    [[nodiscard]] Placing placing() const { return {places_, seeds_, drops_}; }

    /// The group that a member plays in, from 0.
    [[nodiscard]] virtual std::uint32_t group_of(Entrant /*member*/) const { return 0; }

    [[nodiscard]] virtual bool is_over() const = 0;

    /// Every match that is known so far, in the order of play.
    [[nodiscard]] virtual std::vector<ListedMatch> matches() const = 0;

    /// The fixture of a match. Both its sides must be known.
    [[nodiscard]] virtual Fixture fixture(MatchId match) const = 0;

    /// The fixtures that do not start as usual: a series under way, a named home side or neutral
    /// ground.
    [[nodiscard]] std::span<const Fixture> special_fixtures() const { return special_; }

    /// The earliest round's matches that are ready and not yet announced.
    [[nodiscard]] virtual Upcoming upcoming(Random lots) const;

    /// The matches whose sides depend on this one's result.
    [[nodiscard]] virtual std::vector<MatchId> resting_on(MatchId match) const;

    /// What all the matches of this one's round are called, such as "Semi-final" or "Round 3".
    [[nodiscard]] virtual std::string round_name(const ListedMatch& match) const {
        return match_name(match.id);
    }

    /// Such as "Semi-final".
    [[nodiscard]] virtual std::string match_name(MatchId match) const = 0;

    /// The same on a list of pairings. It is empty where the round says it all.
    [[nodiscard]] virtual std::string match_label(MatchId match) const {
        return book() == nullptr ? match_name(match) : "";
    }

    /// The group in which a match is played, where the stage keeps its groups apart.
    [[nodiscard]] virtual std::uint32_t match_group(MatchId /*match*/) const { return no_group; }

    /// The table so far. It uses the lots only for a tie-break called `lot`, and then as `rank`
    /// would.
    [[nodiscard]] virtual std::vector<StandingsLine> standings(const StandingsQuery& query,
                                                               Random lots) const;

    /// By entrant: the places in its group that it may still end in, whatever the results to come.
    /// Empty if the stage cannot tell.
    [[nodiscard]] virtual std::vector<PlacesInReach> places_within_reach(
        const ReachQuery& /*query*/) const {
        return {};
    }

    /// It depends on the draw's byes, and on no result. By default no two places are shared.
    [[nodiscard]] virtual Outline outline() const;

    /// For each finishing place, the match whose winner or loser takes it. Empty for a stage that
    /// has no such wiring.
    [[nodiscard]] virtual std::vector<Side> finishers() const { return {}; }

    /// Null without a points table.
    [[nodiscard]] virtual const Scorebook* book() const { return nullptr; }

    /// A member's points, in hundredths, if the stage's rules have any.
    [[nodiscard]] virtual std::int32_t points(Entrant /*member*/) const { return 0; }

    /// Null without a tree.
    [[nodiscard]] virtual std::shared_ptr<const BracketState> bracket() const { return nullptr; }

    /// How many matches the stage invents because no row lists them. They have the highest ids.
    [[nodiscard]] virtual std::size_t matches_made_up() const { return 0; }
    /// The lowest of those ids, or `no_match`.
    [[nodiscard]] MatchId first_made_up() const;
    /// How many rematches it could not avoid in the rounds that it has paired itself.
    [[nodiscard]] virtual std::uint32_t rematches() const { return 0; }

    // For a stage that is paired round by round. Each result belongs to its one open round,
    // but a bye may be requested for a later one.

    /// Sets the forbidden pairs and virtual points. `start` does not clear them.
    virtual void set_terms(PairingTerms&& /*terms*/) {}

    /// Ends the open round's pairing: whoever has no match or bye in it was absent.
    virtual void close_round() {}
    [[nodiscard]] virtual std::uint32_t rounds_closed() const { return 0; }

    /// The number of rounds in its rules, or more if more have begun.
    [[nodiscard]] virtual std::uint32_t rounds_planned() const { return 0; }

    /// Who may still be paired in the open round.
    [[nodiscard]] virtual std::vector<Entrant> unpaired() const { return {}; }

    // For a stage of heats, which has no matches. `take` seats a heat that is a fixture, and gives
    // a played one to the seated heat with its id or its entrants, or else seats that too. A heat
    // without a round joins the latest round that has none of its entrants, or opens the next.

    /// Seats nobody more in so many rounds: whoever has no heat in one was absent.
    virtual void close_rounds(std::uint32_t /*count*/) {}

    /// Every heat that is seated so far, in the order of play, with its id and its round.
    [[nodiscard]] virtual std::vector<Result> heats() const { return {}; }

    /// The heats that an organiser would seat next, as fixtures with their round. There are none
    /// while a heat that they rest on is open, or at the end.
    [[nodiscard]] virtual std::vector<Result> upcoming_heats(Random /*lots*/) const { return {}; }

protected:
    Stage() = default;
    Stage(const Stage&) = default;
    Stage& operator=(const Stage&) = default;

    /// Notes how an announced match starts: its score so far and, with `heeds_sides`, who is at
    /// home.
    void note_start(MatchId match, const Result& announcement, bool heeds_sides);

    [[nodiscard]] MatchStart start_of(MatchId match) const {
        return special_.empty() ? MatchStart() : find_start(match);
    }
    /// The same as appending `seeded_fixture`, without the copy that would stall the processor.
    void add_fixture(std::vector<Fixture>& fixtures, std::array<Entrant, 2> sides, RuleIndex rule,
                     MatchId match) const {
        Fixture& added = fixtures.emplace_back();
        added.left = sides[0];
        added.right = sides[1];
        added.rule = rule;
        added.id = match;
        added.right_is_better = seeds_[sides[1]] < seeds_[sides[0]];
        if (!special_.empty()) {
            added.start = find_start(match);
        }
    }
    /// For a stage whose rules may favour the better seed.
    [[nodiscard]] Fixture seeded_fixture(Entrant left, Entrant right, RuleIndex rule,
                                         MatchId match) const {
        const bool right_is_better = left < bye && right < bye && seeds_[right] < seeds_[left];
        return {left, right, rule, match, start_of(match), right_is_better};
    }

private:
    friend class StageValue;

    /// The kind's part of `start`. Throws BadInput for a draw that cannot be played.
    virtual void begin() = 0;

    [[nodiscard]] virtual std::unique_ptr<Stage> clone() const = 0;
    virtual void copy_from(const Stage& same_kind) = 0;

    [[nodiscard]] MatchStart find_start(MatchId match) const;

    std::vector<Fixture> special_;  // by id
    std::vector<Entrant> places_;
    std::vector<Entrant> members_;  // in the order of the draw
    std::vector<std::uint32_t> seeds_;
    Drops drops_;
};

/// Gives a kind of stage its two ways of copying.
template <class Kind, class Base = Stage> class CopyableStage : public Base {
    friend Kind;
    CopyableStage() = default;
    using Base::Base;

    [[nodiscard]] std::unique_ptr<Stage> clone() const final {
        return std::make_unique<Kind>(static_cast<const Kind&>(*this));
    }
    void copy_from(const Stage& same_kind) final {
        static_cast<Kind&>(*this) = static_cast<const Kind&>(same_kind);
    }
};

/// A stage of any kind, as a value. Assigning one of the same kind reuses its memory.
class StageValue {
public:
    explicit StageValue(std::unique_ptr<Stage> stage) : stage_(std::move(stage)) {}
    explicit StageValue(const Stage& stage) : stage_(stage.clone()) {}
    StageValue(const StageValue& other) : stage_(other->clone()) {}
    StageValue(StageValue&&) = default;
    StageValue& operator=(const StageValue& other);
    StageValue& operator=(StageValue&&) = default;
    ~StageValue() = default;

    Stage& operator*() { return *stage_; }
    const Stage& operator*() const { return *stage_; }
    Stage* operator->() { return stage_.get(); }
    const Stage* operator->() const { return stage_.get(); }

private:
    std::unique_ptr<Stage> stage_;
};

/// The forfeit for a match from which one or both sides have withdrawn. Nothing if neither has.
std::optional<Result> walkover(const Fixture& fixture, bool left_is_out, bool right_is_out);

}  // namespace tourney
