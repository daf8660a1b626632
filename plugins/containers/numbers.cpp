#include <tourney/sdk.hpp>

namespace {

struct Number {
    static constexpr auto name = "numbers";
    static constexpr auto summary = "Each entrant is a number, and the lower one wins";
    static constexpr std::array columns{tourney::Column{"value", "a number"}};
    static constexpr int widest = 1'000'000'000;
    static constexpr std::array options{
        tourney::choice_option("wins", "low", "low/high", "which value wins"),
        tourney::integer_option("min", 1, -widest, widest, "the least generated value"),
        tourney::integer_option("max", 100, -widest, widest, "the greatest generated value")};

    double value;
    bool high_wins;

    static Number generate(tourney::Random& random, const tourney::Options& given) {
        const int least = given.integer("min");
        const int greatest = given.integer("max");
        if (least > greatest) {
            throw tourney::BadInput("min is " + std::to_string(least) + ", which is above max, " +
                                    std::to_string(greatest));
        }
        return {static_cast<double>(random.between(least, greatest)), given.text("wins") == "high"};
    }

    static Number read(const tourney::Row& row, const tourney::Options& given) {
        return {row.number("value"), given.text("wins") == "high"};
    }

    [[nodiscard]] std::string describe() const { return tourney::to_text(value); }
    [[nodiscard]] double strength() const { return high_wins ? value : -value; }
    [[nodiscard]] bool beats(const Number& other) const { return strength() > other.strength(); }

    static void play_heat(tourney::Seats<Number> numbers, std::span<double> scores,
                          tourney::Random& /*random*/) {
        for (std::size_t seat = 0; seat < numbers.size(); ++seat) {
            scores[seat] = numbers[seat].strength();
        }
    }
};

}  // namespace

TOURNEY_CONTAINER(Number)
