#include <tourney/sdk.hpp>

#include <algorithm>
#include <cctype>

namespace {

using tourney::Random;

/// What one side knows of the match so far. Moves are bits, with the latest the lowest, and 1 for
/// a defection; before the first turn it is as if both had always cooperated.
struct Memory {
    int turn = 0;  // how many have been played
    std::uint32_t own = 0;
    std::uint32_t theirs = 0;
    int wrongs = 0;     // how often the other has defected
    bool meek = false;  // the other cooperated in the second turn and the third

    void note(bool defected, bool was_wronged) {
        own = (own << 1U) | (defected ? 1U : 0U);
        theirs = (theirs << 1U) | (was_wronged ? 1U : 0U);
        wrongs += was_wronged ? 1 : 0;
        meek = ++turn == 3 ? (theirs & 3U) == 0 : meek;
    }

    [[nodiscard]] bool was_wronged() const { return (theirs & 1U) != 0; }
};

struct Strategy {
    std::string_view name;
    bool (*defects)(const Memory& past, Random& random);
};

constexpr std::array<Strategy, 14> strategies{{
    {"cooperator", [](const Memory&, Random&) { return false; }},
    {"defector", [](const Memory&, Random&) { return true; }},
    {"alternator", [](const Memory& past, Random&) { return past.turn % 2 == 1; }},
    {"random", [](const Memory&, Random& random) { return random.coin(); }},
    {"tit-for-tat", [](const Memory& past, Random&) { return past.was_wronged(); }},
    {"suspicious-tit-for-tat",
     [](const Memory& past, Random&) { return past.turn == 0 || past.was_wronged(); }},
    {"generous-tit-for-tat",
     [](const Memory& past, Random& random) { return past.was_wronged() && random.below(3) > 0; }},
    {"tit-for-two-tats", [](const Memory& past, Random&) { return (past.theirs & 3U) == 3; }},
    {"two-tits-for-tat", [](const Memory& past, Random&) { return (past.theirs & 3U) != 0; }},
    {"grudger", [](const Memory& past, Random&) { return past.wrongs > 0; }},
    {"win-stay-lose-shift",
     [](const Memory& past, Random&) { return ((past.own ^ past.theirs) & 1U) != 0; }},
    {"majority", [](const Memory& past, Random&) { return 2 * past.wrongs > past.turn; }},
    {"joss",
     [](const Memory& past, Random& random) {
         return past.was_wronged() || (past.turn > 0 && random.below(10) == 0);
     }},
    {"prober",
     [](const Memory& past, Random&) {
         return past.turn < 3 ? past.turn == 0 : past.meek || past.was_wronged();
     }},
}};

/// Whatever its case, and with spaces or underscores for hyphens.
const Strategy& strategy_called(const std::string& text) {
    std::string name = text;
    for (char& letter : name) {
        const auto lower = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
        letter = letter == ' ' || letter == '_' ? '-' : lower;
    }
    std::string known;
    for (const Strategy& strategy : strategies) {
        if (strategy.name == name) {
            return strategy;
        }
        known.append(known.empty() ? "" : ", ").append(strategy.name);
    }
    throw tourney::BadInput("'" + text + "' is no strategy; there are " + known);
}

struct Prisoner {
    static constexpr auto name = "dilemma";
    static constexpr auto summary =
        "Each entrant is a strategy for the iterated prisoner's dilemma";
    static constexpr std::array columns{
        tourney::Column{"strategy", "such as tit-for-tat, grudger or defector"}};
    static constexpr std::array options{
        tourney::integer_option("turns", 200, 1, 100'000, "the turns of a match"),
        tourney::number_option("noise", 0, 0, 1,
                               "the chance that a move comes out as its opposite")};

    const Strategy* strategy;
    int turns;
    double noise;

    static Prisoner with(const Strategy& strategy, const tourney::Options& given) {
        return {&strategy, given.integer("turns"), given.number("noise")};
    }

    static Prisoner generate(Random& random, const tourney::Options& given) {
        return with(strategies[random.below(strategies.size())], given);
    }

    static Prisoner read(const tourney::Row& row, const tourney::Options& given) {
        return with(strategy_called(row.text("strategy")), given);
    }

    [[nodiscard]] std::string describe() const { return std::string(strategy->name); }
    [[nodiscard]] double effort() const { return 0.004 * turns; }

    [[nodiscard]] bool defects(const Memory& past, Random& random) const {
        const bool means_to = strategy->defects(past, random);
        return means_to != (noise > 0 && random.unit() < noise);
    }

    /// Both sides see the moves as they came out, and not as they were meant.
    [[nodiscard]] tourney::Outcome play(const Prisoner& other, Random& random) const {
        constexpr std::array<std::array<int, 2>, 2> pay{{{3, 0}, {5, 1}}};  // by its own move first
        std::array<Memory, 2> pasts;
        std::array<int, 2> scores{};
        for (int turn = 0; turn < turns; ++turn) {
            const bool first = defects(pasts[0], random);
            const bool second = other.defects(pasts[1], random);
            scores[0] += pay[first ? 1 : 0][second ? 1 : 0];
            scores[1] += pay[second ? 1 : 0][first ? 1 : 0];
            pasts[0].note(first, second);
            pasts[1].note(second, first);
        }
        return tourney::higher_wins(scores[0], scores[1]);
    }
};

}  // namespace

TOURNEY_CONTAINER(Prisoner)
