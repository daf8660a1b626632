#include "competitions/stored_defaults.hpp"

namespace tourney {

Format format_to_store(Format format) {
    format = with_default(std::move(format), "swiss", earlier_swiss_pairing.key, "split");
    return with_default(std::move(format), "swiss", earlier_bye_games.key, "2", "game-win-rate");
}

Format format_as_stored(Format format) {
    format = with_default(std::move(format), "swiss", earlier_swiss_pairing.key,
                          earlier_swiss_pairing.value);
    return with_default(std::move(format), "swiss", earlier_bye_games.key, earlier_bye_games.value,
                        "game-win-rate");
}

}  // namespace tourney
