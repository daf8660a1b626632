/// Random events, out to a file and in again.
#include "core/text.hpp"
#include "events/exchange/export.hpp"
#include "events/exchange/import.hpp"
#include "events/exchange/results_table.hpp"
#include "events/progress.hpp"
#include "events/steps/change.hpp"
#include "support/checks.hpp"
#include "support/files.hpp"

#include <fmt/core.h>

using namespace tourney;
using namespace tourney::events;
using namespace tourney::test;

namespace {

constexpr std::array trip_formats{"swiss:rounds=4",
                                  "swiss:rounds=3,points=3/1/0,tiebreaks=goal-difference",
                                  "swiss:rounds=3,pairing=split,advance=4+knockout:third-place=yes",
                                  "swiss:wins=2,losses=2",
                                  "knockout",
                                  "knockout:third-place=yes",
                                  "knockout:reseed=yes",
                                  "knockout:places=all",
                                  "double-elimination",
                                  "round-robin:legs=2",
                                  "round-robin:playoff=yes",
                                  "round-robin:groups=2,points=3/1/0",
                                  "round-robin:groups=4,advance=2+knockout"};

/// An event with a random draw, which is played on with random results.
class RandomEvent {
public:
    RandomEvent(const std::string& format, std::uint32_t size, std::uint64_t seed)
        : random_(keyed_stream({seed}, size, Purpose::lots)),
          event_(new_event("trip", {format}, "random", seed, plugins())) {
        std::vector<Player> players(size);
        for (std::uint32_t index = 0; index < size; ++index) {
            players[index].name = fmt::format("Player, {}", index);
        }
        Change change(event_, plugins(), "now");
        add_players(change, players);
    }

    static SearchPath plugins() { return SearchPath({built_file("lib/tourney/plugins")}); }

    [[nodiscard]] const EventState& event() const { return event_; }
    Random& random() { return random_; }

    /// With `mishaps`, there are forfeits, byes on request and withdrawals too.
    void play(std::uint32_t steps, bool mishaps) {
        Change change(event_, plugins(), "now");
        for (; steps > 0 && !is_over(event_); --steps) {
            const auto open = std::ranges::find_if(change.event.matches, &events::Match::is_open);
            if (open == change.event.matches.end()) {
                pair(change, Force::yes);
            } else {
                decide(change, events::Match(*open), mishaps ? random_.below(12) : 12);
            }
        }
    }

private:
    void decide(Change& change, const events::Match& match, std::uint32_t mishap) {
        const StageRules* rules = &event_.rules(match.stage);
        events::Verdict verdict{match.first, match.second, false, mishap < 2, {}};
        if (random_.below(2) == 0) {
            std::swap(verdict.winner, verdict.loser);
        }
        verdict.tie = verdict.forfeit ? mishap == 0 : !rules->needs_winner && random_.below(4) == 0;
        if (rules->table != nullptr && rules->table->uses_scores() && !verdict.forfeit) {
            verdict.score = {verdict.tie ? 1.0 : 2.0 + random_.below(3), 1.0};
        }
        report(change, verdict, Force::no);
        if (mishap == 2 && std::ranges::none_of(change.event.players, &Player::withdrawn)) {
            withdraw(change, verdict.loser);
        } else if (mishap == 3 && rules->lets_leave() && match.round == 1) {
            request_bye(change, verdict.winner, {});
        }
    }

    Random random_;
    EventState event_;
};

/// Each player's rank, points and record, by name.
std::string table_of(const EventState& event) {
    std::map<std::string, std::string> lines;
    for (const Standing& line : standings_of(event, RandomEvent::plugins()).lines) {
        lines[event.event().player(line.player).name] =
            fmt::format("{} {} {}-{}-{}", line.rank, line.points, line.record.wins,
                        line.record.ties, line.record.losses);
    }
    std::string text;
    for (const auto& [name, line] : lines) {
        text += fmt::format("{}: {}\n", name, line);
    }
    return text;
}

/// The table of a file's text, or why it is refused. The seed is not the event's.
std::string table_on_import(const std::string& text, const std::string& file,
                            const std::string& format) {
    ImportOptions options{"", format, "", "", 987, {}, RandomEvent::plugins()};
    options.tables.read_file = [&](const std::string& /*file*/) { return text; };
    try {
        return table_of(import_event(file, options).archive.state);
    } catch (const BadInput& error) {
        return error.what();
    }
}

void check_round_trips(const EventState& event, bool may_warn) {
    for (const std::string file : {"x.csv", "x.tsv", "x.trf", "x.json"}) {
        if (file == "x.trf" && event.all_rules().size() > 1) {
            continue;
        }
        std::vector<std::string> warnings;
        const std::string text = export_event({event, {}}, file, warnings);
        const std::string again = table_on_import(
            text, file, file == "x.csv" || file == "x.tsv" ? event.event().format : "");
        const bool is_excused =
            !warnings.empty() && (may_warn || warnings[0] == "TRF holds who won, but no scores");
        BOOST_TEST((is_excused || (warnings.empty() && again == table_of(event))),
                   text << list_of(warnings, "and") << '\n'
                        << again << "is not\n"
                        << table_of(event));
    }
}

std::uint64_t trip_seeds() {
    const char* more = std::getenv("TOURNEY_TEST_SEEDS");
    return more != nullptr ? std::stoull(more) : 2;
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_finished_event_is_imported_again_to_the_same_standings) {
    for (const std::string format : trip_formats) {
        for (std::uint64_t seed = 0; seed < trip_seeds(); ++seed) {
            BOOST_TEST_INFO_SCOPE(format << ", seed " << seed);
            RandomEvent played(format, seed % 2 == 0 ? 12 : 9, seed);
            played.play(UINT32_MAX, false);
            check_round_trips(played.event(), false);
        }
    }
}

BOOST_AUTO_TEST_CASE(any_export_is_imported_again_to_the_same_standings_or_warns) {
    for (const std::string format : trip_formats) {
        for (std::uint64_t seed = 0; seed < trip_seeds(); ++seed) {
            BOOST_TEST_INFO_SCOPE(format << ", seed " << seed);
            RandomEvent played(format, 8 + static_cast<std::uint32_t>(seed % 4), seed);
            for (int turn = 0; turn < 3; ++turn) {
                played.play(1 + played.random().below(20), true);
                check_round_trips(played.event(), true);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(the_order_of_a_knockouts_rows_does_not_matter) {
    for (const std::string format :
         {"knockout", "knockout:third-place=yes", "knockout:reseed=yes"}) {
        for (std::uint64_t seed = 0; seed < 2 * trip_seeds(); ++seed) {
            RandomEvent played(format, seed % 2 == 0 ? 16 : 28, seed);
            played.play(UINT32_MAX, false);
            const Event& event = played.event().event();
            std::vector<std::string> rows;
            for (const events::Match& match : event.matches) {
                const auto place =
                    played.random().below(static_cast<std::uint32_t>(rows.size() + 1));
                rows.insert(rows.begin() + place,
                            fmt::format("{};{}\n", event.player(winner_of(match)).name,
                                        event.player(match.opponent_of(winner_of(match))).name));
            }
            std::string text = "winner;loser\n";
            for (const std::string& row : rows) {
                text += row;
            }
            // With byes, the results cannot tell in which round a side lost its first match.
            const std::string again = table_on_import(text, "x.csv", format);
            const std::string champion =
                event.player(winners_of(played.event())[0].player).name + ": 1 ";
            BOOST_TEST_INFO(format << '\n' << text);
            BOOST_TEST(contains(again, seed % 2 == 0 ? table_of(played.event()) : champion));
        }
    }
}

BOOST_AUTO_TEST_CASE(eight_groups_are_put_in_order_whatever_the_order_of_their_rows) {
    const std::string format = "round-robin:groups=8,advance=2+knockout";
    for (std::uint64_t seed = 0; seed < trip_seeds(); ++seed) {
        RandomEvent played(format, 16, seed);
        played.play(UINT32_MAX, false);
        Event event = played.event().event();
        for (std::uint32_t group = 1; group < 8; ++group) {
            events::Match& other = event.matches[played.random().below(group + 1)];
            std::swap(event.matches[group], other);
            std::swap(event.matches[group].id, other.id);
        }
        std::vector<std::string> warnings;
        const std::string text = results_table(EventState(event), ',', warnings);
        BOOST_TEST(table_on_import(text, "x.csv", format) == table_of(played.event()));
    }
}

BOOST_AUTO_TEST_CASE(a_double_elimination_is_found_in_a_trf_file_that_lacks_its_draw) {
    for (const std::uint32_t size : {12U, 24U}) {
        RandomEvent played("double-elimination", size, 1);
        played.play(UINT32_MAX, false);
        std::vector<std::string> warnings;
        std::string text = export_event({played.event(), {}}, "x.trf", warnings);
        replace_all(text, "Tourney draw", "Unknown");
        BOOST_TEST(table_on_import(text, "x.trf", "") == table_of(played.event()));
    }
}
