/// The results of several files and seasons, as one list of matches in the order of time.
#pragma once

#include "ratings/models/past_match.hpp"

namespace tourney {

/// One season of results, or a whole file that names no seasons.
struct HistoryPart {
    Results results;  // with its names
    bool is_named_season = false;
    bool is_background = false;  // it only informs the fit
};

struct ComingMatch : Matchup {
    std::int32_t date = no_date;  // as its row has it
};

struct MatchHistory {
    std::vector<std::string> names;  // those of the last part come first
    std::uint32_t field_size = 0;    // how many that part has
    std::vector<PastMatch> matches;
    std::vector<ComingMatch> fixtures;  // of the parts that are no background, in order
    std::uint32_t season = 0;           // of the last part's last row
    std::size_t earlier_matches = 0;    // those of the other parts
    bool is_chess = false;
};

/// Joins parts that are in the order of their seasons, with the one that is being played last.
/// Names match whatever their case, and a match that two parts have counts once. The order of the
/// rows within a day, or within a part that has no dates, makes no difference.
MatchHistory join_history(std::span<const HistoryPart> parts);

}  // namespace tourney
