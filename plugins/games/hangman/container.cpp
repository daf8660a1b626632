#include "games/contestant.hpp"
#include "games/hangman/bots.hpp"

namespace {

using namespace tourney;

struct Hangman {
    static constexpr auto name = "hangman";
    static constexpr auto summary = "Bots find the same word in Hangman, and fewer misses win";
    static constexpr std::array columns{
        Column{"bot", "random, frequency, commonest or best[:words=100]"}};
    static constexpr games::Ladder bots = hangman::ladder;
    static constexpr bool takes_turns = false;
    static constexpr std::array generated{"random", "frequency", "commonest", "best"};

    /// Both play until the word is whole. In a score more is better, so it is the attempts left.
    static Outcome play(const games::BotSpec& first, const games::BotSpec& second, Random& random) {
        const hangman::WordList& list = hangman::WordList::built_in();
        const hangman::Word& word = list.pick(random);
        const auto score = [&](const games::BotSpec& bot) {
            return play_game({bot, list}, word, hangman::most_attempts, random)
                .clues()
                .attempts_left;
        };
        const int first_score = score(first);
        return higher_wins(first_score, score(second));
    }

    static double effort(const games::BotSpec& spec) {
        constexpr std::array efforts{6.0, 6.0, 20.0, 100.0};
        return efforts[spec.height];
    }
};

}  // namespace

TOURNEY_CONTAINER(tourney::games::Contestant<Hangman>)
