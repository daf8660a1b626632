#include "simulation/plain/runner.hpp"
#include "support/checks.hpp"
#include "support/designs.hpp"

#include <cstdlib>

using namespace tourney;
using namespace tourney::test;

// The sanitizers bring an allocator of their own.
#ifndef TOURNEY_SANITIZE

namespace {
thread_local std::uint64_t allocations = 0;
}

__attribute__((visibility("default"))) void* operator new(std::size_t size) {
    ++allocations;
    return std::malloc(size);
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

BOOST_AUTO_TEST_CASE(nothing_allocates_inside_a_run) {
    for (const char* format :
         {"knockout:reseed=yes,places=all", "double-elimination", "round-robin:playoff=yes",
          "swiss:pairing=random", "swiss:pairing=valve,wins=3,losses=3+knockout",
          "round-robin:groups=3,advance=3+double-elimination"}) {
        const std::uint64_t at_first = allocations;
        const Design design = design_of({rated_players(21), format, "random", "elo:ties=0.3"});
        Runner runner(design);
        std::uint64_t warm = 0;
        for (std::uint64_t run = 0; run < 600; ++run) {
            warm = run == 300 ? allocations : warm;
            runner.play(run);
        }
        BOOST_TEST(allocations == warm, format);
        BOOST_TEST(allocations > at_first);
    }
}

#endif
