#include "games/2048/bots.hpp"
#include "games/contestant.hpp"

#include <cmath>

namespace {

using namespace tourney;

struct Twenty48 {
    static constexpr auto name = "2048";
    static constexpr auto summary = "Bots play 2048 with the same luck, and the higher score wins";
    static constexpr std::array columns{Column{"bot", "random, greedy, search[:depth=2] or best"}};
    static constexpr games::Ladder bots = twenty48::ladder;
    static constexpr bool takes_turns = false;
    static constexpr std::array generated{"random", "greedy", "search:depth=1", "search"};

    /// Both play on past 2048: all who stop there have much the same score, the untidy a little
    /// more.
    static Outcome play(const games::BotSpec& first, const games::BotSpec& second, Random& random) {
        const twenty48::Game start(random.split(), twenty48::Ending::when_stuck);
        const int first_score = twenty48::play_game(first, start, random).score();
        return higher_wins(first_score, twenty48::play_game(second, start, random).score());
    }

    static double effort(const games::BotSpec& spec) {
        const std::array efforts{25.0, 75.0, 5 * std::pow(22, spec.limit), 100'000.0};
        return efforts[spec.height];
    }
};

}  // namespace

TOURNEY_CONTAINER(tourney::games::Contestant<Twenty48>)
