/// Words for how far a match has come: Final, IN_PLAY, Postponed, Walkover, TRUE.
#pragma once

#include <tourney/sdk/outcome.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace tourney {

enum class MatchStatus : std::uint8_t {
    none,  // the cell is empty
    finished,
    overtime,  // it was finished in overtime
    shootout,  // it was finished by a shoot-out
    retired,
    walkover,
    no_result,  // it is over, and the points are shared
    to_come,
    unfinished,  // it is under way, or was broken off
    never        // it will not be played
};

inline Decided decided_by(MatchStatus status) {
    if (status == MatchStatus::shootout) {
        return Decided::shootout;
    }
    return status == MatchStatus::overtime ? Decided::overtime : Decided::regulation;
}

/// Returns nothing for a word that is not known.
std::optional<MatchStatus> read_cell_status(std::string_view cell);

/// Whether some word of the cell says that the match is not over, as in "4-6 2-2 abandoned".
bool mentions_open_match(std::string_view cell);

/// Whether the cell is a word such as OT, 2OT, aet or SO.
bool names_overtime(std::string_view cell);

/// Reads how a match was decided: REG, OT, 2OT, aet, SO, Final/OT, yes or no, or how many overtimes
/// it had. Returns nothing for any other word.
std::optional<Decided> read_cell_decided(std::string_view cell);

/// Reads TRUE, yes or 1, or their opposites. Returns nothing for any other word.
std::optional<bool> read_truth(std::string_view cell);

}  // namespace tourney
