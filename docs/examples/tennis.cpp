#include <tourney/sdk.hpp>

/// A tennis player who tires. A match is the best of three sets, and its score is in sets.
struct Player {
    static constexpr auto name = "tennis";
    static constexpr auto summary = "Tennis, point by point, between players who tire";
    static constexpr std::array columns{
        tourney::Column{"serve", "the share of points won on serve, when fresh"}};
    static constexpr std::array options{
        tourney::number_option("wear", 0.005, 0, 0.1, "what each set played takes off the serve")};
    static constexpr tourney::Heeds heeds{.neutral = true};

    double serve;
    double wear;
    double fatigue = 0;

    static Player read(const tourney::Row& row, const tourney::Options& given) {
        return {row.number("serve", 0.3, 0.9), given.number("wear")};
    }

    static Player generate(tourney::Random& random, const tourney::Options& given) {
        return {random.between(58, 70) / 100.0, given.number("wear")};
    }

    [[nodiscard]] std::string describe() const { return "serve " + tourney::to_text(serve); }
    [[nodiscard]] double strength() const { return serve; }

    /// A game goes to four points, by a margin of two.
    bool holds_serve(tourney::Random& random) const {
        int won = 0;
        int lost = 0;
        while (std::max(won, lost) < 4 || std::abs(won - lost) < 2) {
            ++(random.unit() < serve - fatigue ? won : lost);
        }
        return won > lost;
    }

    /// A set goes to six games, by a margin of two. At 6-6 a coin stands for the tie-break.
    bool wins_set(const Player& other, tourney::Random& random) const {
        int won = 0;
        int lost = 0;
        for (bool serves = random.coin(); won + lost < 12; serves = !serves) {
            const bool wins_game = serves ? holds_serve(random) : !other.holds_serve(random);
            ++(wins_game ? won : lost);
            if (std::max(won, lost) >= 6 && std::abs(won - lost) >= 2) {
                return won > lost;
            }
        }
        return random.coin();
    }

    tourney::Outcome play(const Player& other, tourney::Random& random) const {
        int won = 0;
        int lost = 0;
        while (won < 2 && lost < 2) {
            ++(wins_set(other, random) ? won : lost);
        }
        return tourney::higher_wins(won, lost);
    }

    void after_match(const Player& /*opponent*/, const tourney::Outcome& outcome) {
        const double sets = outcome.scored ? outcome.first_score + outcome.second_score : 2;
        fatigue = (fatigue / 2) + (wear * sets);  // a night's rest halves it
    }
};

TOURNEY_CONTAINER(Player)
