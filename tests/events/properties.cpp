/// Events in memory, under many formats and fields.
#include "events/club.hpp"
#include "events/exchange/export.hpp"
#include "events/exchange/import.hpp"
#include "events/exchange/json.hpp"
#include "events/exchange/trf/trf.hpp"
#include "events/odds.hpp"
#include "events/progress.hpp"
#include "events/sheet/sheet.hpp"
#include "events/store/store.hpp"
#include "reports/pictures/pages/pages.hpp"
#include "simulation/plain/replay.hpp"
#include "simulation/sampler.hpp"
#include "support/checks.hpp"
#include "support/two_spellings.hpp"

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

EventState event_of(const std::string& format, std::uint32_t size) {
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
    EventState state(event);
    Change change(state, search(), "now");
    add_players(change, players);
    return state;
}

Design rest(const EventState& event) {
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
    events::Verdict verdict{first_wins ? match.first : match.second,
                            first_wins ? match.second : match.first,
                            false,
                            random.below(10) == 0,
                            {}};
    if (!verdict.forfeit) {
        // No two legs can be level on aggregate, and no series has such a score.
        verdict.score = {match.games.empty() ? 17.0 : 19.0, 5};
    }
    report(change, verdict, Force::no);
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
        [&] { unpair(change, random.coin() ? Force::yes : Force::no); },
        [&] { random.below(4) == 0 ? reset(change) : forbid(change, {one, other}); },
        [&] {
            edit_player(change, {one, event.player(one).name, random.below(3000), "", false, {}});
        },
        [&] { add_players(change, {{0, "Late", {}, "", false, {}}}); },
        [&] { remove_player(change, one, event.players.size() > 7 ? Force::yes : Force::no); }};
    const std::uint32_t choice = random.below(40);
    choice < odd_steps.size() && event.players.size() > 6
        ? odd_steps[choice]()
        : report_or_pair(change, random, Force::no);
}

/// The standings, and the matches that `pair` would make.
std::string views_of(EventState state) {
    std::string text = tell_progress(state);
    for (const Standing& line : standings_of(state, search()).lines) {
        text += fmt::format("\n{} {} {} {}", line.rank, line.group, line.player, line.points);
    }
    Change change(state, search(), "now");
    try {
        pair(change, Force::no);
    } catch (const BadInput&) {
        return text;
    }
    for (const events::Match& match : open_matches(change.event)) {
        text += fmt::format("\n{} {} {} {}-{}", match.id, match.round, match.label, match.first,
                            match.second);
    }
    return text;
}

/// Returns false if the step is refused.
bool try_any_step(EventState& state, Random& random, bool may_remove = true) {
    EventState next = state;
    Change change(next, search(), "now");
    try {
        take_any_step(change, random);
    } catch (const BadInput&) {
        return false;
    }
    if (!may_remove && next.event().players.size() < state.event().players.size()) {
        return false;
    }
    state = next;
    return true;
}

/// The odds and the table of results, if there are any.
std::string answers_of(const EventState& state) {
    std::vector<std::string> warnings;
    try {
        std::string text = export_event({state}, "x.csv", warnings);
        Design design = rest(state);
        const Forecast odds = forecast(design, Method::automatic, {50, 1, {}});
        for (Entrant entrant = 0; entrant < design.size(); ++entrant) {
            text += fmt::format("\n{}", fmt::join(odds.places(entrant), " "));
        }
        return text;
    } catch (const BadInput&) {
        return "";
    }
}

std::vector<std::string> formats_and_files() {
    std::vector<std::string> all(formats.begin(), formats.end());
    all.insert(all.end(), competition_files.begin(), competition_files.end());
    return all;
}

std::uint64_t property_seeds() {
    const char* more = std::getenv("TOURNEY_TEST_SEEDS");
    return more != nullptr ? std::stoull(more) : 3;
}

void check_every_view(const EventState& state) {
    const Event& event = state.event();
    const Archive again = from_json(to_json(Archive{state}));
    BOOST_REQUIRE(facts_of(again.state.event()) == facts_of(event));
    const EventSheet sheet = sheet_of(state, search());
    BOOST_REQUIRE(sheet.standings.lines.size() == event.players.size());
    BOOST_REQUIRE(!pictures::event_page(sheet).sections.empty());
    if (state.is_drawn() && state.reopened_match() == nullptr) {
        const Design design = rest(state);
        BOOST_REQUIRE(Replay(design, 0).finishes.size() == design.size());
    }
    // A result that is reported by force has no colours, and may leave its round unpaired.
    if (event.format == formats[0] && std::ranges::all_of(event.matches, &events::Match::paired)) {
        std::vector<std::string> warnings;
        const std::string file = write_trf(state, warnings);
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
            EventState event = event_of(spec, size);
            const Replay run(rest(event), size);
            Change change(event, search(), "now");
            for (const Replay::Played& played : run.matches) {
                const auto [first, second, outcome] =
                    std::tuple(played.first, played.second, played.outcome);
                if (second == bye) {
                    continue;
                }
                if (!change.event.has_open_match()) {
                    pair(change, Force::yes);
                }
                const auto [winner, loser] = outcome.winner == Winner::second
                                                 ? std::pair(second, first)
                                                 : std::pair(first, second);
                report(change, {winner + 1, loser + 1, outcome.winner == Winner::tie, false, {}},
                       Force::no);
            }
            BOOST_TEST(is_over(event));
            BOOST_TEST(
                contains(tell_winners(event), change.event.players[run.finishes[0].entrant].name));
        }
    }
}

BOOST_AUTO_TEST_CASE(after_any_steps_an_event_is_sound_can_be_shown_and_can_be_finished) {
    const std::vector all = formats_and_files();
    for (std::uint64_t trial = 0; trial < property_seeds() * all.size(); ++trial) {
        const std::string& format = all[trial % all.size()];
        BOOST_TEST_INFO_SCOPE(format << ", trial " << trial);
        Random random = keyed_stream({trial}, 0, Purpose::lots);
        EventState state =
            event_of(format, format.starts_with("version") ? 8 : 8 + random.below(4));
        for (int step = 0; step < 60; ++step) {
            if (!try_any_step(state, random)) {
                continue;
            }
            BOOST_TEST_INFO_SCOPE(to_json(Archive{state}));
            // The machine that has been kept up to date is as good as a new one.
            BOOST_REQUIRE_EQUAL(views_of(state), views_of(EventState(state.event())));
            if (step % 4 == 0) {
                check_every_view(state);
            }
        }
        Change change(state, search(), "now");
        for (const Player& player : std::vector(change.event.players)) {
            if (player.withdrawn && (!state.is_drawn() || (state.rules(0).lets_leave() &&
                                                           change.event.stages.size() == 1))) {
                reenter(change, player.id);
            }
        }
        for (int step = 0; !is_over(state); ++step) {
            BOOST_REQUIRE(step < 2000);
            BOOST_TEST_INFO(to_json(Archive{state}));
            BOOST_REQUIRE_NO_THROW(report_or_pair(change, random, Force::yes));
        }
        check_every_view(state);
    }
}

BOOST_AUTO_TEST_CASE(an_event_under_a_spec_and_under_the_same_thing_as_a_file_goes_alike) {
    for (std::uint64_t trial = 0; trial < 10 * property_seeds(); ++trial) {
        Random random = keyed_stream({trial}, 0, Purpose::field);
        const unsigned size = 6 + random.below(5);
        const TwoSpellings both = random_chain(random, size);
        BOOST_TEST_INFO_SCOPE(both.spec << " for " << size << ", trial " << trial);
        EventState by_spec = event_of(both.spec, size + 2);
        EventState by_file = event_of(both.file, size + 2);
        // A range in a file may reach beyond a small group, where `advance` is refused. So the
        // field does not shrink far.
        for (int step = 0; step < 100 && !is_over(by_spec) && by_spec.ids().size() > size; ++step) {
            Random same = random;
            BOOST_REQUIRE_EQUAL(try_any_step(by_spec, random, false),
                                try_any_step(by_file, same, false));
            BOOST_REQUIRE_EQUAL(views_of(by_spec), views_of(by_file));
            if (step % 16 == 5) {
                BOOST_REQUIRE_EQUAL(answers_of(by_spec), answers_of(by_file));
            }
        }
    }
}

BOOST_AUTO_TEST_SUITE(stores)

BOOST_AUTO_TEST_CASE(as_many_undos_as_steps_give_back_each_earlier_event) {
    const std::vector all = formats_and_files();
    for (std::uint64_t trial = 0; trial < all.size(); ++trial) {
        BOOST_TEST_INFO_SCOPE(all[trial]);
        const Club club;
        Store store(club.database());
        store.create({event_of(all[trial], 8)});
        const auto stored = [&] { return to_json(Archive{store.read("")}); };
        Random random = keyed_stream({trial}, 1, Purpose::lots);
        std::vector<std::string> earlier{stored()};
        for (int step = 0; step < 40; ++step) {
            try {
                store.change("", search(), [&](Change& change) { take_any_step(change, random); });
            } catch (const BadInput&) {
                continue;
            }
            earlier.push_back(stored());
        }
        earlier.erase(std::ranges::unique(earlier).begin(), earlier.end());
        for (earlier.pop_back(); !earlier.empty(); earlier.pop_back()) {
            store.undo("");
            BOOST_REQUIRE_EQUAL(stored(), earlier.back());
        }
        club.fails("undo", "nothing to undo");
    }
}

BOOST_AUTO_TEST_SUITE_END()
