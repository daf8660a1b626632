#pragma once

#include "events/rules.hpp"
#include "formats/history.hpp"

namespace tourney::events {

/// A match as a machine takes it, and back again. Each is told what the other calls the sides.
Result result_of(const Match& match, Entrant first, Entrant second);
Match match_of(const Result& result, Id first, Id second);

/// The machine where a drawn event now stands. Its entrants are the players of the first stage, in
/// the order of their ids.
class EventReplay {
public:
    enum class Misfits : std::uint8_t { refuse, pass_over };

    /// Throws BadInput if a match does not fit, unless told to pass over it.
    explicit EventReplay(const Event& event, Misfits misfits = Misfits::refuse);

    [[nodiscard]] const Machine& machine() const { return replayed_.machine; }
    [[nodiscard]] const std::vector<Id>& misfits() const { return misfits_; }

    [[nodiscard]] std::span<const Id> ids() const { return ids_; }
    [[nodiscard]] Id id(Entrant entrant) const { return entrant == bye ? no_one : ids_[entrant]; }
    [[nodiscard]] std::vector<Id> ids_of(std::span<const Entrant> entrants) const;

    /// `nobody` for a player who is not in the draw.
    [[nodiscard]] Entrant entrant(Id player) const;

    /// As a machine takes it.
    [[nodiscard]] Result result(const Match& match) const;

    /// The event's own lots, which are the same whenever they are asked for.
    [[nodiscard]] Lots lots() const;

    /// The matches of its stage that were made as they were because of this one's result.
    [[nodiscard]] std::vector<Id> resting_on(const Match& match) const;

    /// A match of the event as its stage has it, with its sides in the stage's order.
    [[nodiscard]] Fixture fixture(const Match& match) const;
    [[nodiscard]] const MatchRule& rule_of(const Match& match) const;

    /// Who is at home in one game of a match, counted from 0. No one, on neutral ground; nothing,
    /// where it is not known.
    [[nodiscard]] std::optional<Id> home_in(const Match& match, std::size_t game) const;

    [[nodiscard]] const Competition& competition() const { return *competition_; }
    [[nodiscard]] const StageRules& rules(std::size_t index) const {
        return competition_->rules(index);
    }
    [[nodiscard]] const Stage& stage(std::size_t index) const { return machine().stage(index); }

    /// Whether every match of every stage has its result. A Swiss without `rounds` is over after
    /// the usual number.
    [[nodiscard]] bool is_over() const;

    /// Why the stage would not take one more result, if it would not.
    [[nodiscard]] std::optional<Refusal> objection_to(const Match& match, std::size_t stage) const;

    /// A stage that can begin, as the rules and the event's lots place it.
    [[nodiscard]] StageDraw next_draw(std::size_t stage) const;

    /// A machine's stage as an event stores it.
    [[nodiscard]] StageDraw draw_of(const Placing& placing) const;

private:
    Replayed replay(const Event& event);
    [[nodiscard]] const Receipt& receipt_of(const Match& match) const;

    std::vector<Id> ids_;
    std::uint64_t seed_;
    std::vector<std::vector<Id>> match_ids_;  // by stage, beside the receipts
    CompetitionPointer competition_;
    Replayed replayed_;
    std::vector<Id> misfits_;
};

/// By open match, who is at home in its next game, as `home_in` gives it. Outside a file, it has
/// only the series that are under way.
std::map<Id, Id> next_homes(const Event& event);

/// Takes out the matches that the format has no place for, and returns them.
std::vector<Match> drop_misfits(Event& event);

/// Throws BadInput unless the event is sound in every way.
void check_event(const Event& event);

}  // namespace tourney::events
