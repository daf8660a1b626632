/// An event's players as a table, for the plugins and the rules that read its columns.
#pragma once

#include "events/state.hpp"
#include "loader/plugin_field.hpp"

namespace tourney::events {

std::vector<Id> everyone_in(const Event& event);

/// Empty if nobody has a rating. The unrated come last.
std::vector<double> strengths_of(const Event& event, std::span<const Id> players);

/// These players as a table, with their details for columns. `unrated` fills an empty rating.
RosterPointer roster_of(const Event& event, std::span<const Id> players,
                        std::optional<double> unrated = {});

/// What these players' columns tell the rules. It refers to both of its arguments.
FieldFacts field_facts(const Event& event, std::span<const Id> players);

/// Throws BadInput if nobody has a rating or a seed, though those who enter have a column that
/// seems to hold ratings. The draw would otherwise go by chance or by the alphabet.
void refuse_unread_ratings(const EventState& state, std::span<const Player> entering);

/// A column that a tie-break reads, and in which nobody in the field has anything; or nothing.
std::string unfilled_column(const EventState& state);

/// Throws BadInput if there is such a column.
void refuse_unfilled_columns(const EventState& state);

/// Throws BadInput unless the rules can read what these players have in their columns. Returns
/// warnings of a column that the rules pass over.
std::vector<std::string> check_columns(const EventState& state, std::span<const Id> players);

}  // namespace tourney::events
