#include "games/connect4/bots.hpp"
#include "games/contestant.hpp"

#include <cmath>

namespace {

using namespace tourney;

struct Connect4 {
    static constexpr auto name = "connect4";
    static constexpr auto summary = "Bots play Connect 4, and the first side moves first";
    static constexpr std::array columns{
        Column{"bot", "random, greedy, search[:depth=4] or best[:nodes=1000000]"}};
    static constexpr games::Ladder bots = connect4::ladder;
    static constexpr bool takes_turns = true;
    static constexpr std::array generated{"random", "greedy", "search:depth=2", "search",
                                          "search:depth=6"};

    static Outcome play(const games::BotSpec& first, const games::BotSpec& second, Random& random) {
        const connect4::Position end = connect4::play_game(first, second, random);
        const auto score = [&](int player) { return end.won() && end.mover() != player ? 1 : 0; };
        return higher_wins(score(0), score(1));
    }

    static double effort(const games::BotSpec& spec) {
        const double searching = 3.5 * std::pow(2.45, std::min(spec.limit, 14));
        const std::array efforts{1.0, 2.0, searching, 28'000 + (0.18 * spec.limit)};
        return efforts[spec.height];
    }
};

}  // namespace

TOURNEY_CONTAINER(tourney::games::Contestant<Connect4>)
