/// One stage in play: a pure state machine that does no I/O. Once it has played one run it
/// allocates nothing for the next, unless a Swiss needs a maximum matching.
#pragma once

#include "formats/stage_views.hpp"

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
    void start(std::span<const Entrant> places, std::span<const std::uint32_t> seeds);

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

    /// Before a run is played: draws the matches that it would make up, as that run has them.
    virtual void draw_fixtures(const StreamKey& /*key*/, std::uint64_t /*run*/) {}

    /// The final order, once it is over.
    virtual void rank(Random& lots, Finish& finish) = 0;

    /// Makes `rank` put this entrant behind the rest of its group. Only a points table does so.
    virtual void rank_last(Entrant /*entrant*/) {}

    /// What `rank` would leave to a lot.
    [[nodiscard]] virtual Levels levels(OpponentsTieBreaks /*opponents*/) const { return {}; }

    [[nodiscard]] std::span<const Entrant> places() const { return places_; }
    [[nodiscard]] std::span<const Entrant> members() const { return members_; }
    [[nodiscard]] std::span<const std::uint32_t> seeds() const { return seeds_; }
    [[nodiscard]] Placing placing() const { return {places_, seeds_}; }

    /// The group that a member plays in, from 0.
    [[nodiscard]] virtual std::uint32_t group_of(Entrant /*member*/) const { return 0; }

    [[nodiscard]] virtual bool is_over() const = 0;

    /// Every match that is known so far, in the order of play.
    [[nodiscard]] virtual std::vector<ListedMatch> matches() const = 0;

    /// One whose sides are both known.
    [[nodiscard]] virtual Fixture fixture(MatchId match) const = 0;

    /// The fixtures that were announced with a start of their own.
    [[nodiscard]] std::span<const Fixture> special_fixtures() const { return special_; }

    /// The earliest round's matches that are ready and not yet announced.
    [[nodiscard]] virtual Upcoming upcoming(Random lots) const;

    /// The matches that were made as they were because of this one's result.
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

    /// Only a tie-break that is called `lot` uses the lots, and then as `rank` would.
    [[nodiscard]] virtual std::vector<StandingsLine> standings(const StandingsQuery& query,
                                                               Random lots) const;

    /// By entrant: the places in its group that it may still end in, whatever the results to come.
    /// Empty if the stage cannot tell.
    [[nodiscard]] virtual std::vector<PlaceRange> places_within_reach() const { return {}; }

    /// It depends on the draw's byes, and on no result. By default no two places are shared.
    [[nodiscard]] virtual Outline outline() const;

    /// Where each finishing place comes from, if that is always a certain match; else nothing.
    [[nodiscard]] virtual std::vector<Side> finishers() const { return {}; }

    /// Null without a points table.
    [[nodiscard]] virtual const Scorebook* book() const { return nullptr; }

    /// Null without a tree.
    [[nodiscard]] virtual std::shared_ptr<const BracketState> bracket() const { return nullptr; }

    /// How many of its matches it would make up, for want of rows that list them. They have the
    /// last ids.
    [[nodiscard]] virtual std::size_t matches_made_up() const { return 0; }
    /// The lowest of those ids, or `no_match`.
    [[nodiscard]] MatchId first_made_up() const;
    /// How many could not be avoided in the rounds that it has paired itself.
    [[nodiscard]] virtual std::uint32_t rematches() const { return 0; }

    // For a stage that is paired round by round. Each result belongs to its one open round,
    // but a bye may be requested for a later one.

    /// They hold from then on, also after `start`.
    virtual void set_terms(PairingTerms&& /*terms*/) {}

    /// Ends the open round's pairing: whoever has no match or bye in it was absent.
    virtual void close_round() {}
    [[nodiscard]] virtual std::uint32_t rounds_closed() const { return 0; }

    /// Those of its rules, or more if more have begun.
    [[nodiscard]] virtual std::uint32_t rounds_planned() const { return 0; }

    /// Who may still be paired in the open round.
    [[nodiscard]] virtual std::vector<Entrant> unpaired() const { return {}; }

protected:
    Stage() = default;
    Stage(const Stage&) = default;
    Stage& operator=(const Stage&) = default;

    /// Keeps what an announcement says of its match: the games so far, and with `heeds_sides`, who
    /// is at home.
    void note_start(MatchId match, const Result& announcement, bool heeds_sides);

    [[nodiscard]] MatchStart start_of(MatchId match) const {
        return special_.empty() ? MatchStart() : find_start(match);
    }
    /// The same as appending `seeded_fixture`, without the copy that would stall the processor.
    void add_fixture(std::vector<Fixture>& fixtures, std::array<Entrant, 2> sides, RuleIndex rule,
                     MatchId match) const {
        Fixture& own = fixtures.emplace_back();
        own.left = sides[0];
        own.right = sides[1];
        own.rule = rule;
        own.id = match;
        own.right_is_better = seeds_[sides[1]] < seeds_[sides[0]];
        if (!special_.empty()) {
            own.start = find_start(match);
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

    /// The rest of `start`. Throws BadInput for a draw that cannot be played.
    virtual void begin() = 0;

    [[nodiscard]] virtual std::unique_ptr<Stage> clone() const = 0;
    virtual void copy_from(const Stage& same_kind) = 0;

    [[nodiscard]] MatchStart find_start(MatchId match) const;

    std::vector<Fixture> special_;  // by id
    std::vector<Entrant> places_;
    std::vector<Entrant> members_;  // in the order of the draw
    std::vector<std::uint32_t> seeds_;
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

/// How a match ends that one or both sides have withdrawn from; nothing if neither has.
std::optional<Result> walkover(const Fixture& fixture, bool left_is_out, bool right_is_out);

}  // namespace tourney
