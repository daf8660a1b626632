/// Events in memory, under many formats and fields.
#include "events/change.hpp"
#include "events/event_replay.hpp"
#include "events/exchange/import.hpp"
#include "events/exchange/json.hpp"
#include "events/exchange/trf.hpp"
#include "events/odds.hpp"
#include "events/progress.hpp"
#include "events/sheet/sheet.hpp"
#include "reports/pictures/pages.hpp"
#include "simulation/replay.hpp"
#include "support/checks.hpp"
#include "support/files.hpp"

#include <numeric>
#include <sstream>

using namespace tourney;
using namespace tourney::events;
using namespace tourney::test;

namespace {

constexpr std::array formats{"swiss:rounds=4",
                             "swiss:rounds=3,pairing=split,advance=4+knockout:third-place=yes",
                             "swiss:pairing=valve,wins=2,losses=2+double-elimination",
                             "knockout",
                             "knockout:reseed=yes",
                             "knockout:places=all",
                             "double-elimination",
                             "round-robin:legs=2,tiebreaks=goals",
                             "round-robin:playoff=yes",
                             "round-robin:groups=2,advance=3+swiss:rounds=2,advance=2+knockout"};

/// For eight players, with stages side by side, rankings, lots, legs and series among them.
constexpr std::array competition_files{R"(version = 1
[[stage]]
name = "groups"
format = "round-robin"
groups = 2
tiebreaks = ["goal-difference"]
[[stage]]
name = "seconds"
format = "ranking"
entrants = "groups.*.2"
order = ["points"]
[[stage]]
name = "plate"
format = "knockout"
entrants = ["groups.*.3", "groups.*.4"]
match = { venues = "HAH" }
[[stage]]
name = "cup"
format = "knockout"
entrants = ["groups.A.1", "one of seconds.1-2", "groups.B.1", "one of seconds.1-2"]
match = { legs = 2 }
)",
                                       R"(version = 1
[[stage]]
name = "swiss"
format = "swiss"
rounds = 2
entrants = [["seed.1-4"], ["seed.5-8"]]
[[stage]]
name = "final"
format = "matches"
match = { venues = "HAH" }
matches.Opener = ["swiss.A.2", "swiss.B.1"]
matches.Final = ["swiss.A.1", "winner of Opener"]
)",
                                       R"(version = 1
[[stage]]
name = "league"
format = "fixtures"
rounds = 3
[[stage]]
name = "play-offs"
format = "double-elimination"
entrants = "league.1-3"
best-of = 3
)"};

const SearchPath& search() {
    static const SearchPath path({built_file("lib/tourney/plugins")});
    return path;
}

Event event_of(const std::string& format, std::uint32_t size) {
    Event event;
    event.name = "test";
    const bool is_file = format.starts_with("version");
    event.format = is_file ? "test.toml" : format;
    event.competition = is_file ? format : "";
    event.seed = size;
    std::vector<Player> players;
    players.reserve(size);
    for (std::uint32_t index = 0; index < size; ++index) {
        players.push_back({0, "P" + std::to_string(index), 2000 - (20 * index), "", false, {}});
    }
    Change change(event, search(), "now");
    add_players(change, players);
    return event;
}

Design rest(const Event& event) {
    static const PluginPointer elo = open_plugin(Kind::container, "elo:ties=0.3", search());
    return rest_of(event, elo, 1500, 1, search());
}

void report_or_pair(Change& change, Random& random, Force force) {
    std::vector<events::Match> open = change.event.matches;
    std::erase_if(open, std::not_fn(&events::Match::is_open));
    if (open.empty()) {
        pair(change, force);
        return;
    }
    const auto& match = open[random.below(static_cast<std::uint32_t>(open.size()))];
    const bool first_wins = random.below(2) == 0;
    if (change.event.has_file()) {
        // No two legs can be level on aggregate, and no series has such a score.
        const events::Score score{match.games.empty() ? 7.0 : 9.0, 5};
        report(change,
               {first_wins ? match.first : match.second, first_wins ? match.second : match.first,
                false, random.below(12) == 0, score},
               Force::no);
        return;
    }
    report(change,
           {first_wins ? match.first : match.second,
            first_wins ? match.second : match.first,
            false,
            random.below(8) == 0,
            {}},
           Force::no);
}

void take_any_step(Change& change, Random& random) {
    const Event& event = change.event;
    const auto anyone = [&] {
        return event.players[random.below(static_cast<std::uint32_t>(event.players.size()))].id;
    };
    const Id one = anyone();
    const Id other = anyone();
    const auto some_match =
        event.matches.empty()
            ? new_match(one, other)
            : event.matches[random.below(static_cast<std::uint32_t>(event.matches.size()))];
    const std::vector<std::function<void()>> odd_steps{
        [&] { pair(change, Force::yes); },
        [&] {
            report(change, {one, other, random.below(2) == 0, random.below(4) == 0, {}},
                   Force::yes);
        },
        [&] {
            unreport(change, some_match.first, some_match.is_bye() ? one : some_match.second,
                     random.below(2) == 0);
        },
        [&] { random.below(2) == 0 ? withdraw(change, one) : reenter(change, one); },
        [&] { request_bye(change, one, {}); },
        [&] { add_players(change, {{0, "Late", {}, "", false, {}}}); },
        [&] { remove_player(change, one, event.players.size() > 7 ? Force::yes : Force::no); }};
    const std::uint32_t choice = random.below(24);
    choice < odd_steps.size() && event.players.size() > 6
        ? odd_steps[choice]()
        : report_or_pair(change, random, Force::no);
}

void check_every_view(const Event& event) {
    const Archive archive{event, {}};
    BOOST_REQUIRE(from_json(to_json(archive)) == archive);
    const EventSheet sheet = sheet_of(event, search());
    BOOST_REQUIRE(sheet.standings.lines.size() == event.players.size());
    BOOST_REQUIRE(!pictures::event_page(sheet).sections.empty());
    if (!event.stages.empty()) {
        const Design design = rest(event);
        BOOST_REQUIRE(Replay(design, 0).finishes.size() == design.size());
    }
    // A result that is reported by force has no colours, and may leave its round unpaired.
    if (event.format == formats[0] && std::ranges::all_of(event.matches, &events::Match::paired)) {
        std::vector<std::string> warnings;
        const std::string file = write_trf(event, warnings);
        const Imported copy = import_trf(file, "copy.trf", {"", "", "", "", 1, {}, search()});
        BOOST_REQUIRE_MESSAGE(copy.warnings.empty() || !warnings.empty(), file);
    }
}

}  // namespace

BOOST_AUTO_TEST_CASE(an_event_pairs_and_finishes_just_as_the_simulator_does) {
    for (const std::string format : formats) {
        for (const std::uint32_t size : {8U, 11U}) {
            BOOST_TEST_INFO_SCOPE(format << " of " << size);
            // Where seeds come before any lot, the two have no cause to differ.
            std::string spec = format;
            for (const std::string key : {"advance=", "wins="}) {
                for (std::size_t at = spec.find(key); at != std::string::npos;
                     at = spec.find(key, at + 16)) {
                    spec.insert(at, "tiebreaks=seed,");
                }
            }
            Event event = event_of(spec, size);
            const Replay run(rest(event), size);
            Change change(event, search(), "now");
            for (const auto& [name, first, second, outcome, stage, group, legs] : run.matches) {
                if (second == bye) {
                    continue;
                }
                if (!event.has_open_match()) {
                    pair(change, Force::yes);
                }
                const auto [winner, loser] = outcome.winner == Winner::second
                                                 ? std::pair(second, first)
                                                 : std::pair(first, second);
                report(change, {winner + 1, loser + 1, outcome.winner == Winner::tie, false, {}},
                       Force::no);
            }
            BOOST_TEST(is_over(event));
            BOOST_TEST(contains(tell_winners(event), event.players[run.finishes[0].entrant].name));
        }
    }
}

BOOST_AUTO_TEST_CASE(after_any_steps_an_event_is_sound_can_be_shown_and_can_be_finished) {
    const char* more = std::getenv("TOURNEY_TEST_SEEDS");
    const std::uint64_t seeds = more != nullptr ? std::stoull(more) : 3;
    std::vector<std::string> all(formats.begin(), formats.end());
    all.insert(all.end(), competition_files.begin(), competition_files.end());
    for (std::uint64_t trial = 0; trial < seeds * all.size(); ++trial) {
        const std::string& format = all[trial % all.size()];
        BOOST_TEST_INFO_SCOPE(format << ", trial " << trial);
        Random random = keyed_stream({trial}, 0, Purpose::lots);
        Event event = event_of(format, format.starts_with("version") ? 8 : 8 + random.below(4));
        for (int step = 0; step < 60; ++step) {
            Event next = event;
            Change change(next, search(), "now");
            try {
                take_any_step(change, random);
            } catch (const BadInput&) {
                continue;
            }
            event = next;
            BOOST_TEST_INFO(to_json({event, change.log()}));
            BOOST_REQUIRE_NO_THROW(check_event(event));
            if (step % 4 == 0) {
                check_every_view(event);
            }
        }
        Change change(event, search(), "now");
        for (const Player& player : event.players) {
            if (player.withdrawn && (event.has_file() ? event.stages.empty()
                                                      : current_rules(event)->lets_leave() &&
                                                            event.stages.size() <= 1)) {
                reenter(change, player.id);
            }
        }
        for (int step = 0; !is_over(event); ++step) {
            BOOST_REQUIRE(step < 2000);
            report_or_pair(change, random, Force::yes);
        }
        check_every_view(event);
    }
}
