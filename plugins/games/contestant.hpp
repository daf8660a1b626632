#pragma once

#include "games/ladder.hpp"

namespace tourney::games {

/// A bot as the entrant of a container. `Game` gives the plugin's name, summary and columns, its
/// `bots`, the specs that are `generated`, `play` for two bots and a stream, whether it
/// `takes_turns`, which favours the first side on any ground, and a bot's `effort`: about how many
/// microseconds it takes over a game, from which the host sets its default runs.
template <class Game> struct Contestant {
    static constexpr auto name = Game::name;
    static constexpr auto summary = Game::summary;
    static constexpr auto columns = Game::columns;
    static constexpr Heeds heeds{.neutral = !Game::takes_turns};

    BotSpec bot;

    static Contestant generate(Random& random) {
        const auto count = static_cast<std::uint32_t>(Game::generated.size());
        return {parse_bot(Game::bots, Game::generated[random.below(count)])};
    }

    static Contestant read(const Row& row) { return {parse_bot(Game::bots, row.text("bot"))}; }

    [[nodiscard]] std::string describe() const { return bot.text(); }
    [[nodiscard]] double effort() const { return Game::effort(bot); }
    [[nodiscard]] double strength() const { return bot.strength(); }

    Outcome play(const Contestant& other, Random& random) const {
        return Game::play(bot, other.bot, random);
    }
};

}  // namespace tourney::games
