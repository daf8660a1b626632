#include "games/battleship/bots.hpp"
#include "games/contestant.hpp"

namespace {

using namespace tourney;

struct Battleship {
    static constexpr auto name = "battleship";
    static constexpr auto summary = "Bots play Battleship, and the first side fires first";
    static constexpr std::array columns{Column{"bot", "random, hunt, density or best"}};
    static constexpr games::Ladder bots = battleship::ladder;
    static constexpr bool takes_turns = true;
    static constexpr std::array generated{"random", "hunt", "density", "best"};
    static constexpr auto play = battleship::play_game;

    static double effort(const games::BotSpec& spec) {
        constexpr std::array efforts{90.0, 70.0, 120.0, 2400.0};
        return efforts[spec.height];
    }
};

}  // namespace

TOURNEY_CONTAINER(tourney::games::Contestant<Battleship>)
