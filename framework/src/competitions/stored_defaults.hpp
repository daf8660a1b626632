/// What a format means in an event or a checkpoint that was stored before a default changed.
#pragma once

#include "competitions/format.hpp"

#include <array>

namespace tourney {

/// A setting whose default has changed, with the value that it had before.
struct EarlierDefault {
    const char* key;
    const char* value;

    [[nodiscard]] std::string setting() const { return std::string(key) + '=' + value; }
};

inline constexpr EarlierDefault earlier_swiss_pairing{"pairing", "adjacent"};
inline constexpr EarlierDefault earlier_bye_games{"bye-games", "0"};
inline constexpr EarlierDefault earlier_elo_ties{"ties", "0"};
inline constexpr EarlierDefault earlier_goals_base{"base", "1.35"};
inline constexpr std::array earlier_defaults{earlier_swiss_pairing, earlier_bye_games,
                                             earlier_elo_ties, earlier_goals_base};

/// Spells out each default that has changed, so that the stored format keeps today's meaning.
Format format_to_store(Format format);

/// A stored format that lacks such a setting is from before the change. This adds the earlier
/// value.
Format format_as_stored(Format format);

}  // namespace tourney
