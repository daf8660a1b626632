/// An event from a table of results.
#include "competitions/format_columns.hpp"
#include "competitions/results_check.hpp"
#include "core/text.hpp"
#include "events/draw.hpp"
#include "events/exchange/import_parts.hpp"
#include "events/exchange/inference.hpp"
#include "tables/results/results.hpp"

#include <fmt/core.h>

#include <set>

namespace tourney::events {
namespace {

std::vector<std::string> all_files(const std::string& file, const ImportOptions& options) {
    std::vector<std::string> files{file};
    files.insert(files.end(), options.more_files.begin(), options.more_files.end());
    return files;
}

/// Whether an import of the event's results would need its table of players too.
bool needs_players(const EventState& state) {
    const auto is_required = [](const std::string& column) {
        return column != start_points_column && column != "group";
    };
    return state.is_drawn() &&
           (state.rules(0).plays_nothing() || !state.competition()->division.names.empty() ||
            std::ranges::any_of(columns_of_format(format_of(state.event())), is_required));
}

/// The event's field, under the names that its export gives them.
std::vector<Player> players_of_draw(const EventState& state) {
    std::vector<Player> players;
    for (const Id id : state.ids()) {
        players.push_back(state.event().player(id));
        players.back().name = state.names()(id);
        players.back().withdrawn = false;
    }
    return players;
}

/// Without a table of players, every new name in the results is one. Entrant n is player n + 1.
Results read_history(const std::string& file, const ImportOptions& options,
                     std::vector<Player>& players) {
    std::set<std::string> keys;
    std::vector<std::string> known;
    for (const Player& player : players) {
        if (!keys.insert(fold(player.name)).second) {
            throw BadInput(
                fmt::format("{} has two players called {}, whom results cannot tell apart",
                            source_name(options.players), quote(player.name)));
        }
        known.push_back(player.name);
    }
    const std::vector tables = read_results_tables(all_files(file, options), options.tables);
    Results results = known.empty() ? read_results(tables) : read_results(tables, known);
    if (results.names.size() > max_players) {
        throw BadInput(in_file(file, "the limit is " + counted(max_players, "player")));
    }
    for (const std::string& name : results.names) {
        players.emplace_back().name = about_file(file, [&] { return checked_name(name); });
    }
    for (Id id = 1; id <= players.size(); ++id) {
        players[id - 1].id = id;
    }
    return results;
}

std::vector<Match> history_of(std::span<const Result> rows) {
    std::vector<Match> history(rows.size());
    for (std::size_t index = 0; index < rows.size(); ++index) {
        Result& row = history[index];
        row = rows[index];
        if (row.kind == Result::Kind::forfeit && row.outcome.winner == Winner::tie) {
            row.kind = Result::Kind::both_absent;
        }
        if (row.heat) {
            row.heat = std::make_shared<const Heat>(
                renumbered(*row.heat, [](Entrant entrant) { return entrant + 1; }));
            continue;
        }
        row.first += 1;
        row.second += row.second == bye ? 0 : 1;
    }
    return history;
}

/// Only after a last leg can the side that lost on the day win the shoot-out.
void refuse_lost_shootouts(const Competition& competition, const Results& results) {
    if (std::ranges::any_of(competition.match_rules, &MatchRule::aggregate)) {
        return;
    }
    for (const Result& result : results.played) {
        if (result.shootout && result.shootout != result.outcome.winner) {
            results.refuse({result.file, result.line,
                            "the shoot-out goes against the score, and the format has no match on "
                            "aggregate; correct one of them"});
        }
    }
}

/// The matches of each stage, by their sides alone. Entrant n is player n + 1.
History meetings_of(const Event& event) {
    History history{std::vector<StageHistory>(event.stages.size()), {}};
    for (const Match& match : event.matches) {
        if (match.is_decided() && !match.heat) {
            history.stages[match.stage].results.push_back({match.first - 1, match.second - 1});
        }
    }
    return history;
}

/// Gives each bye its worth in the points of the format. One that is written like a match won, as
/// 3-0, counts as a win.
void score_byes(const EventState& state, std::vector<Match>& history) {
    const std::span stages = state.all_rules();
    const auto paired = std::ranges::find_if(stages, &StageRules::pairs_by_standings);
    if (paired == stages.end()) {
        return;
    }
    const TableRules& table = *(*paired)->table;
    for (Match& match : history) {
        match.points = bye_points(table, match.points);
        if (match.points > table.points[0]) {
            match.kind = Result::Kind::pairing_bye;
            match.points = 0;
        }
    }
}

/// Only a complete round robin shows its format. Even that does not show what a tie is worth.
std::string shown_format(const Results& results, std::size_t players) {
    std::string format = results.heats.empty()
                             ? infer_round_robin(players, history_of(in_order_of_play(results)))
                             : "";
    if (format.empty()) {
        results.require(Question::event);
        throw BadInput(results.source + " does not show its format; give it with ⟨format⟩");
    }
    const auto tie = std::ranges::find(results.played, Winner::tie,
                                       [](const Result& result) { return result.outcome.winner; });
    if (has_own_scores(results) && (tie != results.played.end() || results.unplayed > 0)) {
        const Result& shown = tie != results.played.end() ? *tie : results.played.front();
        results.refuse(
            {shown.file, shown.line,
             fmt::format("the scores do not show the points for a win, a tie and a loss; give "
                         "them, as in ⟨format {}{}points=3/1/0⟩",
                         format, format.find(':') == std::string::npos ? ':' : ',')});
    }
    return format;
}

/// One way to take the file.
struct Interpretation {
    bool infers_draw;
    bool reverses;
};

/// The plain way comes first. Ratings need not have made the draw, and rows without a date or a
/// round may be newest first.
std::vector<Interpretation> interpretations_of(const EventState& state, const Results& results) {
    const std::string draw = draw_of(state);
    const bool may_infer =
        state.event().draw.empty() && draw != "manual" && !state.rules(0).plays_nothing();
    const bool infers = may_infer && draw == "random";
    std::vector<Interpretation> ways{{infers, false}};
    const Frame frame = state.rules(0).frame;
    if (may_infer && !infers && (frame.shape == Shape::bracket || frame.groups > 1)) {
        ways.push_back({true, false});
    }
    const bool is_timed = std::ranges::any_of(results.played, [](const Result& result) {
        return result.round != 0 || result.date != no_date || result.game != 0;
    });
    // The order also tells a series' latest score, and a fixture that only repeats a result.
    if (!is_timed && results.heats.empty() && !state.rules(0).pairs_by_standings() &&
        results.unplayed == 0 && !state.competition()->has_series()) {
        ways.push_back({ways.back().infers_draw, true});
    }
    return ways;
}

Imported import_as(Interpretation way, EventState state, std::vector<Match> history,
                   const std::string& file, const ImportOptions& options) {
    Change change(state, options.plugins, state.event().created);
    if (way.reverses) {
        std::ranges::reverse(history);
        change.say("The rows fit the format only from the last to the first, and are read so");
    }
    if (!way.infers_draw) {
        state.begin_stage(0, about_file(options.players.empty() ? file : options.players,
                                        [&] { return first_draw(state, options.plugins); }));
    } else if (state.rules(0).frame.groups > 2 && state.all_rules().size() > 1) {
        change.say("The groups are those that the results show, in the order of their first "
                   "matches unless the next stage shows another");
    } else if (draw_of(state) != "random") {
        change.say("The draw is the one that the results show");
    }
    try {
        if (way.infers_draw) {
            state.begin_stage(0, infer_draw(state, history));
        }
        take_rows(change, history, LeftOver::may_have_bye);
        return conclude(change, file, options.more_files);
    } catch (const MisplacedRow& error) {
        throw BadInput(in_file(all_files(file, options).at(error.file), error.what()));
    } catch (const BadInput& error) {
        throw BadInput(in_file(file, error.what()));
    }
}

/// If no way works, the complaint is that of the plain one.
Imported import_somehow(const EventState& state, const std::vector<Match>& history,
                        const Results& results, const std::string& file,
                        const ImportOptions& options) {
    std::string complaint;
    for (const Interpretation way : interpretations_of(state, results)) {
        try {
            return import_as(way, state, history, file, options);
        } catch (const BadInput& error) {
            complaint = complaint.empty() ? error.what() : complaint;
        }
    }
    throw BadInput(complaint);
}

}  // namespace

Imported import_table(const std::string& file, const ImportOptions& options) {
    std::vector<std::string> columns = result_columns();
    std::ranges::copy(player_columns(), std::back_inserter(columns));
    const std::vector for_format =
        options.format.empty() || options.players.empty()
            ? std::vector<std::string>()
            : columns_of_format(open_format(options.format, options.tables));
    std::ranges::copy(for_format, std::back_inserter(columns));
    check_renamed(options.tables, options.players.empty() ? result_columns() : columns);
    std::vector<Player> players;
    if (!options.players.empty()) {
        players = read_players(options.players, options.tables, for_format);
    } else if (options.original != nullptr && needs_players(*options.original)) {
        players = players_of_draw(*options.original);
    }
    Results results = read_history(file, options, players);
    const std::string format = options.format.empty() ? shown_format(results, players.size()) : "";
    const EventState state(
        start_event(file, options, "", format, std::move(players), results.has_colours));
    const CompetitionPointer competition = about_file(file, [&] { return state.competition(); });
    if (const std::string header = unfilled_column(state); !header.empty()) {
        throw BadInput(fmt::format("a tie-break reads the column {}; give ⟨players FILE⟩ with that "
                                   "column",
                                   quote(header)));
    }
    require_answers(results, *competition);
    refuse_lost_shootouts(*competition, results);
    std::vector history = history_of(rows_for(results, *competition));
    score_byes(state, history);
    Imported imported = import_somehow(state, history, results, file, options);
    refuse_unclear_points(results, *competition, meetings_of(imported.archive.state.event()));
    if (std::string points = assumed_points(results, *competition); !points.empty()) {
        imported.said.push_back(std::move(points));
    }
    return imported;
}

}  // namespace tourney::events
