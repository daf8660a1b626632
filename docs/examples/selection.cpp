/// A genetic algorithm that breeds a word with all 32 bits set.
#include <tourney/order.hpp>

#include <algorithm>
#include <iostream>

int main() try {
    tourney::Random random(1);
    const auto fitter = [](std::uint32_t one, std::uint32_t other) {
        return std::popcount(one) > std::popcount(other);
    };
    std::vector<std::uint32_t> population(50, 0);
    int generations = 0;
    for (; std::ranges::count(population, UINT32_MAX) == 0; ++generations) {
        std::vector<std::uint32_t> children(population.size());
        for (std::uint32_t& child : children) {
            const std::uint32_t mother = *tourney::tournament_select(population, 3, random, fitter);
            const std::uint32_t father = *tourney::tournament_select(population, 3, random, fitter);
            const std::uint32_t mask = random.word();
            child = ((mother & mask) | (father & ~mask)) ^ (1U << random.below(32));
        }
        population = children;
    }
    std::cout << "All bits set after " << generations << " generations\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
