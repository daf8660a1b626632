/// The rules that an event is played by.
#pragma once

#include "competitions/format.hpp"
#include "events/event.hpp"

namespace tourney::events {

/// Throws BadInput for what is wrong with a format whatever the field.
void check_format(const Format& format);

/// Throws BadInput if a stage cannot be paired without its number of rounds, and lacks it.
void check_rounds_are_set(const Format& format);

/// The event's format. Any default that has changed since the event began is spelt out.
Format format_of(const Event& event);

/// Whether a last Swiss without `rounds` goes on for as long as it is paired. In some earlier
/// events it ends after the usual number.
bool lets_swiss_go_on(const Event& event);

/// Whether it is paired by FIDE's rules, came from a chess program's file, or has FIDE ids.
bool is_chess(const Event& event);

/// Whether its players are rated in goals, so that one game can end 4-2 as a series can.
bool has_goals(const Event& event);

/// The players who have not withdrawn.
std::vector<Id> present(const Event& event);

/// The players of the draw, or before the draw those present, in the order of their ids.
std::vector<Id> field_of(const Event& event);

/// The competition for that field. Throws BadInput, with the cause, if the field cannot play it.
CompetitionPointer compile_event(const Event& event);

/// The stages that must be over before this one begins.
std::vector<std::uint32_t> stages_before(const Competition& competition, std::size_t stage);

}  // namespace tourney::events
