/// Times `tourney event pair` as an organiser meets it: the whole command, with its database.
/// Given the folder of the npm package tournament-pairings, it has that pair the same round.
#include "events/steps/change.hpp"
#include "events/store/store.hpp"

#include <fmt/core.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <set>

namespace {

using namespace tourney;
using namespace tourney::events;
namespace fs = std::filesystem;

struct Cost {
    double seconds = 1e9;
    double megabytes = 0;
};

/// Ratings decide the results, and a fifth of the games are tied.
Event play(std::uint32_t size, std::uint32_t rounds, const std::string& format) {
    const SearchPath search;
    Random random;
    EventState state(new_event("open", {format}, "seeded", 1, search));
    const Event& event = state.event();
    std::vector<Player> players(size);
    for (Player& player : players) {
        player.name = fmt::format("Player {}", &player - players.data());
        player.rating = random.between(1200, 2400);
    }
    Change change(state, search, "");
    add_players(change, players);
    for (std::uint32_t round = 0; round < rounds; ++round) {
        for (Match match : pair(change, Force::yes)) {
            if (match.is_open()) {
                const double gap = event.player(match.second).rating.value_or(0) -
                                   event.player(match.first).rating.value_or(0);
                const bool wins = random.unit() < 1 / (1 + std::pow(10, gap / 400));
                const Winner winner = wins ? Winner::first : Winner::second;
                match.kind = Result::Kind::played;
                match.outcome = {random.below(5) == 0 ? Winner::tie : winner};
                state.update(match);
            }
        }
    }
    return event;
}

Cost run(const std::string& command) {
    const auto start = std::chrono::steady_clock::now();
    const pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", ("exec " + command + " >/dev/null").c_str(), nullptr);
        _exit(127);
    }
    int status = 0;
    rusage usage{};
    if (wait4(child, &status, 0, &usage) != child || status != 0) {
        throw std::runtime_error("failed: " + command);
    }
    return {std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
            static_cast<double>(usage.ru_maxrss) / 1024};
}

/// A child starts with its parent's memory, so events are made and read in processes of their own.
void apart(const std::function<void()>& work) {
    std::fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        work();
        std::fflush(stdout);
        _exit(0);
    }
    int status = 0;
    if (waitpid(child, &status, 0) != child || status != 0) {
        throw std::runtime_error("a step of the benchmark failed");
    }
}

void print_repeats(const Event& event) {
    std::set<std::pair<Id, Id>> seen;
    std::array<int, 2> repeats{};
    for (const Match& match : event.matches) {
        repeats[match.is_bye() ? 1 : 0] +=
            seen.insert(std::minmax(match.first, match.second)).second ? 0 : 1;
    }
    fmt::print("{:9} {:11}\n", repeats[0], repeats[1]);
}

std::string peer_script(const Event& event, const fs::path& package, std::uint32_t round) {
    std::map<Id, double> scores;
    std::map<Id, std::vector<Id>> met;
    std::set<Id> rested;
    for (const Match& match : event.matches) {
        for (const Id side : {match.first, match.second}) {
            scores[side] += is_tie_for(match, side) ? 0.5 : 0;
            met[side].push_back(match.opponent_of(side));
        }
        scores[winner_of(match)] += 1;
        rested.insert(match.is_bye() ? match.first : no_one);
    }
    std::string players;
    for (const Player& player : event.players) {
        players += fmt::format("{{id: {}, score: {}, receivedBye: {}, avoid: [{}]}},\n", player.id,
                               scores[player.id], rested.contains(player.id),
                               fmt::join(met[player.id], ","));
    }
    return fmt::format("import {{Swiss}} from '{}';\nconsole.log(Swiss([{}], {}));\n",
                       (fs::absolute(package) / "dist/index.js").string(), players, round);
}

void measure(const fs::path& folder, const char* peer) {
    const fs::path program = fs::read_symlink("/proc/self/exe").replace_filename("tourney");
    const fs::path ready = folder / "ready.db";
    const fs::path paired = folder / "paired.db";
    fmt::print("Players Round Pairing   Seconds     MB Rematches Second byes\n");
    for (const auto& job : {std::tuple(1000U, 9U, "adjacent"),
                            {1001, 9, "split"},
                            {10000, 9, "adjacent"},
                            {10001, 9, "split"},
                            {20, 17, "adjacent"},
                            {41, 37, "split"},
                            {64, 60, "fold"}}) {
        const std::uint32_t size = std::get<0>(job);
        const std::uint32_t round = std::get<1>(job);
        const std::string pairing = std::get<2>(job);
        fs::remove(ready);
        apart([&] {
            const Event event = play(size, round - 1, "swiss:pairing=" + pairing);
            Store(ready).create({EventState(event)});
            std::ofstream(folder / "peer.mjs")
                << peer_script(event, peer != nullptr ? peer : ".", round);
        });
        Cost best;
        for (int repeat = 0; repeat < 5; ++repeat) {
            fs::copy_file(ready, paired, fs::copy_options::overwrite_existing);
            best = std::ranges::min(best,
                                    run(fmt::format("'{}' event pair --force --db '{}'",
                                                    program.string(), paired.string())),
                                    {}, &Cost::seconds);
        }
        fmt::print("{:7} {:5} {:8} {:8.3f} {:6.1f} ", size, round, pairing, best.seconds,
                   best.megabytes);
        apart([&] { print_repeats(Store(paired).read("").event()); });
        if (peer != nullptr && size == 1000) {
            const Cost other = run(fmt::format("node '{}'", (folder / "peer.mjs").string()));
            fmt::print("  tournament-pairings {:9.3f} {:6.1f}, or {:.0f} times as long\n",
                       other.seconds, other.megabytes, other.seconds / best.seconds);
        }
    }
}

}  // namespace

int main(int count, char** arguments) {
    try {
        const fs::path folder =
            fs::temp_directory_path() / fmt::format("tourney-pairing-{}", getpid());
        fs::create_directory(folder);
        measure(folder, count > 1 ? arguments[1] : nullptr);
        fs::remove_all(folder);
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
