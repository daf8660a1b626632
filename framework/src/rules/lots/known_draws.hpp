/// The lots of a machine whose draws have all been made for real, as those of an event have.
#pragma once

#include "rules/lots/positions.hpp"

namespace tourney {

/// The positions that agree with the machine's draws. A draw that no lot can explain is taken as it
/// is, but this throws BadInput if another stage is still to be drawn from the same results.
Positions positions_given_draws(const Machine& machine);

/// Whether some fall of the lots gives a begun stage its draw. With `exactly` false, a seeded draw
/// may also have been made by hand, among the same entrants.
bool follows_from_results(const Machine& machine, std::size_t stage, bool exactly = true);

/// The draw of a stage that can begin. It uses these lots, unless they contradict an earlier draw.
Placing next_placing(const Machine& machine, std::size_t stage, Lots lots);

/// As `Machine::standings`, with those who were level parted as the later draws show.
std::vector<StandingsLine> standings_with_lots(const Machine& machine, const StandingsQuery& query,
                                               const Lots& lots);

/// The facts do not say whether an entrant withdrew before or after a draw. So if a draw does not
/// follow from a table as it stands, this ranks last each entrant who has withdrawn and did not go
/// on.
void pass_over_withdrawn(Machine& machine);

}  // namespace tourney
