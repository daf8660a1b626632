/// Times whole nine-round opens under FIDE's Dutch system. Given the path of bbpPairings, it has
/// that pair every round of the first open of each size, and compares the boards.
#include "events/exchange/trf/trf.hpp"
#include "events/steps/change.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <chrono>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <numeric>
#include <set>

namespace {

using namespace tourney;
using Clock = std::chrono::steady_clock;

constexpr auto spec = "swiss:pairing=dutch,rounds=9,initial-colour=white";

double milliseconds_since(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

/// The field spans 800 points of rating, and three games in ten are tied.
Winner play(Random& random, const Fixture& fixture, std::uint32_t size) {
    const double gap = (static_cast<double>(fixture.left) - fixture.right) * 800 / size;
    if (random.unit() < 0.3) {
        return Winner::tie;
    }
    return random.unit() < 1 / (1 + std::pow(10, gap / 400)) ? Winner::first : Winner::second;
}

struct Timing {
    double open = 0;  // the mean
    double slowest_round = 0;
    std::vector<std::vector<Result>> first_open;
};

Timing time_opens(std::uint32_t size, std::uint64_t opens) {
    std::vector<Entrant> places(size);
    std::iota(places.begin(), places.end(), 0U);
    Machine machine(compile_format({spec}, size), {places, places});
    Timing timing;
    for (std::uint64_t open = 0; open < opens; ++open) {
        Random random(open);
        machine.restart(places, places);
        while (!machine.stage(0).is_over()) {
            const auto start = Clock::now();
            const std::span fixtures = machine.stage(0).next_round(random);
            const double round = milliseconds_since(start);
            timing.open += round / static_cast<double>(opens);
            timing.slowest_round = std::max(timing.slowest_round, round);
            std::vector<Result> results;
            for (const Fixture& fixture : fixtures) {
                machine.stage(0).take(
                    results.emplace_back(fixture.result({play(random, fixture, size)})));
            }
            if (open == 0) {
                timing.first_open.push_back(std::move(results));
            }
        }
    }
    return timing;
}

/// The field is even, so there is no bye.
double time_peer(const std::string& peer, std::uint32_t size, const Timing& ours) {
    const std::string file =
        std::filesystem::temp_directory_path() / fmt::format("tourney-dutch-{}", getpid());
    events::EventState event(events::new_event("open", {spec}, "manual", 1, SearchPath()));
    std::vector<events::Player> players(size);
    for (events::Player& player : players) {
        player.name = fmt::format("Player {}", &player - players.data());
    }
    events::Change change(event, SearchPath(), "");
    add_players(change, players);
    double total = 0;
    for (const std::vector<Result>& results : ours.first_open) {
        std::ofstream(file) << write_trf(event, change.warnings);
        const auto start = Clock::now();
        if (std::system(fmt::format("'{0}' --dutch '{1}' -p '{1}.out'", peer, file).c_str()) != 0) {
            throw std::runtime_error("the peer failed");
        }
        total += milliseconds_since(start);
        std::ifstream answer(file + ".out");
        std::set<std::pair<events::Id, events::Id>> theirs;
        answer.ignore(INT_MAX, '\n');
        for (events::Id white = 0, black = 0; answer >> white >> black;) {
            theirs.emplace(white, black);
        }
        auto match = pair(change, events::Force::no)[0].id;
        for (const Result& result : results) {
            if (!theirs.contains({result.first + 1, result.second + 1})) {
                throw std::runtime_error("the peer has paired other boards");
            }
            events::Match board = event.event().matches.at(match++ - 1);
            events::take_outcome(board, result);
            event.update(board);
        }
    }
    std::filesystem::remove(file);
    std::filesystem::remove(file + ".out");
    return total;
}

}  // namespace

int main(int count, char** arguments) {
    try {
        fmt::print("Players  An open  Slowest round  bbpPairings  Ratio\n");
        for (const std::uint32_t size : {24U, 200U, 1000U}) {
            const Timing ours = time_opens(size, 400'000 / size);
            fmt::print("{:7} {:5.2f} ms {:11.2f} ms", size, ours.open, ours.slowest_round);
            // It takes minutes for the largest.
            if (count > 1 && size <= 200) {
                const double theirs = time_peer(arguments[1], size, ours);
                fmt::print(" {:9.0f} ms {:6.0f}", theirs, theirs / ours.open);
            }
            fmt::print("\n");
        }
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
