#include <tourney/sdk.hpp>

struct Hog {
    static constexpr auto name = "hog";
    static constexpr std::array columns{tourney::Column{"dice", "how many dice it rolls"}};
    static constexpr std::array options{tourney::integer_option("faces", 6, 2, 20, "of a die")};
    int dice;
    int faces;

    static Hog read(const tourney::Row& row, const tourney::Options& given) {
        return {row.integer("dice", 1, 100), given.integer("faces")};
    }

    static void play_heat(tourney::Seats<Hog> seats, std::span<double> scores,
                          tourney::Random& random) {
        for (std::size_t seat = 0; seat < seats.size(); ++seat) {
            for (int die = 0, roll = 0; die < seats[seat].dice && roll != 1; ++die) {
                roll = random.between(1, seats[seat].faces);
                scores[seat] = roll == 1 ? 0 : scores[seat] + roll;
            }
        }
    }
};
TOURNEY_CONTAINER(Hog)
