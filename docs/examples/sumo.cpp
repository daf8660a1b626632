#include <tourney/sdk.hpp>

struct Wrestler {
    static constexpr auto name = "sumo";
    double weight;

    static Wrestler read(const tourney::Row& row) { return {row.number("weight", 50, 300)}; }
    [[nodiscard]] double odds(const Wrestler& foe) const { return weight / (weight + foe.weight); }
};
TOURNEY_CONTAINER(Wrestler)
