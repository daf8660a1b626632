#include <tourney/api.hpp>

#include <iostream>

struct Die {
    int sides;

    [[nodiscard]] std::string describe() const { return "d" + std::to_string(sides); }

    tourney::Outcome play(const Die& other, tourney::Random& random) const {
        const int mine = random.between(1, sides);
        return tourney::higher_wins(mine, random.between(1, other.sides));
    }
};

int main() try {
    const auto dice = tourney::container_of<Die>({{6}, {8}, {12}, {20}});
    const auto odds = tourney::simulate({.container = dice, .format = "swiss", .seed = 1});
    std::cout << odds;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
