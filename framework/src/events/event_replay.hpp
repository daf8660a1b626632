#pragma once

#include "events/event.hpp"
#include "formats/history.hpp"

namespace tourney::events {

/// A match as a machine takes it, and back again. Each is told what the other calls the sides.
Result result_of(const Match& match, Entrant first, Entrant second);
Match match_of(const Result& result, Id first, Id second);

/// The rules of each stage of the event's format.
std::vector<std::shared_ptr<const StageRules>> rules_of(const Event& event);

/// Those of the stage that is being played.
std::shared_ptr<const StageRules> current_rules(const Event& event);

/// False once withdrawals have left nobody to play against in the stage that is being played.
bool has_two_left(const Event& event);

/// Whether it has come to a last stage that goes on for as long as it is paired, and can be.
bool is_open_ended(const Event& event);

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

    // Of the stage that is being played.

    [[nodiscard]] std::size_t index() const { return match_ids_.size() - 1; }
    [[nodiscard]] const StageRules& rules() const { return machine().competition().rules(index()); }
    [[nodiscard]] const Stage& stage() const { return machine().stage(index()); }
    [[nodiscard]] bool is_last() const { return index() + 1 == machine().stage_count(); }

    /// Whether every match has its result. A Swiss without `rounds` is over after the usual number.
    [[nodiscard]] bool is_over() const { return stage().is_over(); }

    /// Why it would not take one more result, if it would not.
    [[nodiscard]] std::optional<Refusal> objection_to(const Match& match) const;

    /// The stage after it, as the rules and the event's lots place it.
    [[nodiscard]] StageDraw next_draw() const;

    /// A machine's stage as an event stores it.
    [[nodiscard]] StageDraw draw_of(const Placing& placing) const;

private:
    Replayed replay(const Event& event);

    std::vector<Id> ids_;
    std::uint64_t seed_;
    std::vector<std::vector<Id>> match_ids_;  // by stage, beside the receipts
    CompetitionPointer competition_;
    Replayed replayed_;
    std::vector<Id> misfits_;
};

/// Takes out the matches that the format has no place for, and returns them.
std::vector<Match> drop_misfits(Event& event);

/// Throws BadInput unless the event is sound in every way.
void check_event(const Event& event);

}  // namespace tourney::events
