/// A line from the referee of the container `program`. The first byte gives the number of sides.
#include "fuzz/target.hpp"
#include "program/answer.hpp"
#include "program/process.hpp"

#include <algorithm>
#include <cmath>

void tourney::fuzz::feed(const std::string& bytes) try {
    if (bytes.empty()) {
        return;
    }
    std::vector<double> scores(2 + (static_cast<unsigned char>(bytes[0]) % 4U), NAN);
    program::read_answer(bytes.substr(1), scores);
    require(std::ranges::all_of(scores, [](double score) { return score < HUGE_VAL; }));
} catch (const program::RefereeFault& fault) {
    require(std::string_view(fault.what()).starts_with("answered"));
}
