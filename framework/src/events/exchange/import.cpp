#include "events/exchange/import.hpp"

#include "core/text.hpp"
#include "events/draw.hpp"
#include "events/exchange/json.hpp"
#include "events/exchange/trf.hpp"
#include "events/standings.hpp"
#include "tables/encoding.hpp"
#include "tables/input.hpp"
#include "tables/results.hpp"

#include <fmt/core.h>

#include <cmath>
#include <filesystem>

namespace tourney::events {
namespace {

/// Puts the file's name before a complaint that lacks it.
template <class Work> auto about_file(const std::string& file, const Work& work) {
    try {
        return work();
    } catch (const BadInput& error) {
        const std::string_view why = error.what();
        throw BadInput(
            fmt::format("{}{} {}", source_name(file), why.starts_with("line ") ? "," : ":", why));
    }
}

std::string first_of(const std::string& given, const std::string& otherwise) {
    return given.empty() ? otherwise : given;
}

Event start_event(const std::string& file, const ImportOptions& options, const std::string& name,
                  const std::string& format, std::vector<Player> players) {
    Event event =
        new_event(first_of(options.name, first_of(name, std::filesystem::path(file).stem())),
                  first_of(options.format, format), options.draw, options.seed, options.search);
    event.last_player = players.empty() ? no_one : players.back().id;
    event.players = std::move(players);
    return event;
}

Imported conclude(Change& change, const std::string& file) {
    const Event& event = change.event;
    check_event(event);
    const auto results = std::ranges::count_if(event.matches, &Match::has_result);
    change.said.insert(change.said.begin(),
                       fmt::format("Imported {} from {}, as {} with {} and {}", quote(event.name),
                                   printable(std::filesystem::path(file).filename().string()),
                                   event.format, counted(event.players.size(), "player"),
                                   counted(static_cast<std::uint64_t>(results), "result")));
    return {{event, change.log()}, change.said, change.warnings};
}

void compare_points(Change& change, const std::map<Id, double>& stated) {
    std::vector<std::string> differing;
    for (const Standing& line : standings_of(change.event, change.search).lines) {
        const auto found = stated.find(line.player);
        if (found != stated.end() && std::abs(found->second - line.points) > 0.051) {
            differing.push_back(fmt::format("{} ({}, not {})", change.names(line.player),
                                            to_text(line.points), to_text(found->second)));
        }
    }
    if (!differing.empty()) {
        change.warnings.push_back("the rounds give other points than the file states, for " +
                                  list_of(differing, "and"));
    }
}

Given given_of(const Result& result) {
    const std::array statuses{Status::first_won, Status::tied, Status::second_won};
    Match match = result.second == bye ? new_match(result.first + 1, no_one, Status::bye)
                                       : new_match(result.first + 1, result.second + 1);
    if (result.is_decided()) {
        match.status = statuses.at(static_cast<std::size_t>(result.outcome.winner));
    }
    if (result.outcome.scored) {
        match.score = {result.outcome.first_score, result.outcome.second_score};
    }
    match.sided = result.first_at_home && !match.is_bye();
    match.round = result.round;
    return {match, result.line};
}

/// Without a table of players, every new name in the results is one.
std::vector<Given> read_history(const std::string& file, const ImportOptions& options,
                                std::vector<Player>& players, std::vector<std::string>& warnings) {
    const bool is_closed = !players.empty();
    std::unordered_map<std::string, Entrant> by_name;
    std::vector<std::string> known;
    for (const Player& player : players) {
        if (!by_name.emplace(fold(player.name), static_cast<Entrant>(known.size())).second) {
            throw BadInput(
                fmt::format("{} has two players called {}, whom results cannot tell apart",
                            source_name(options.players), quote(player.name)));
        }
        known.push_back(player.name);
    }
    const auto identify = [&](std::string_view cell) {
        const std::string key = fold(clean_name(cell));
        if (!by_name.contains(key) && !is_closed && key != "bye" && key != "-" && !key.empty()) {
            if (players.size() == max_players) {
                throw BadInput("the limit is " + counted(max_players, "player"));
            }
            by_name.emplace(key, static_cast<Entrant>(players.size()));
            players.emplace_back().name = checked_name(clean_name(cell));
        }
        return by_name.contains(key) ? by_name.at(key) : nobody;
    };
    const Results results = read_results(read_results_table(file, options.tables), identify, known);
    if (!results.stranger.empty()) {
        warnings.push_back(results.source + ", " + results.stranger);
    }
    std::vector<Given> history;
    std::ranges::transform(in_order_of_play(results), std::back_inserter(history), given_of);
    for (Id id = 1; id <= players.size(); ++id) {
        players[id - 1].id = id;
    }
    return history;
}

Imported import_table(const std::string& file, const ImportOptions& options) {
    std::vector<std::string> columns = result_columns();
    std::ranges::copy(player_columns(), std::back_inserter(columns));
    check_renamed(options.tables, options.players.empty() ? result_columns() : columns);
    std::vector<Player> players;
    if (!options.players.empty()) {
        players = read_players(options.players, options.tables);
    }
    std::vector<std::string> warnings;
    const std::vector<Given> history = read_history(file, options, players, warnings);
    const std::string guess = infer_round_robin(players.size(), history);
    if (options.format.empty() && guess.empty()) {
        throw BadInput(source_name(file) + " does not show its format; give it with --format");
    }
    Event event = start_event(file, options, "", guess, std::move(players));
    Change change(event, options.search, event.created);
    change.warnings = std::move(warnings);
    about_file(file, [&] {
        const bool has_draw = !options.draw.empty() || draw_of(event) != "random";
        event.stages.push_back(has_draw ? first_draw(event, options.search)
                                        : infer_draw(change, history));
        take_history(change, history, LeftOver::may_have_bye);
        check_event(event);
    });
    return conclude(change, file);
}

}  // namespace

FileKind kind_of(const std::string& file) {
    const std::string extension = fold(printable(std::filesystem::path(file).extension().string()));
    if (extension == ".trf" || extension == ".trfx" || extension == ".txt") {
        return FileKind::trf;
    }
    if (extension == ".csv" || extension == ".tsv") {
        return FileKind::table;
    }
    if (extension != ".json") {
        throw BadInput(quote(file) + " must end in .trf for TRF16, .csv for a table of results, "
                                     "or .json for Tourney's own file");
    }
    return FileKind::json;
}

Imported import_trf(std::string_view text, const std::string& file, const ImportOptions& options) {
    Trf trf = about_file(file, [&] { return read_trf(text); });
    Event event = start_event(file, options, trf.name, trf.format, std::move(trf.players));
    event.details = std::move(trf.details);
    event.draw = "manual";
    Change change(event, options.search, event.created);
    const std::shared_ptr rules = current_rules(event);
    if (const TableRules* table = rules->table) {
        for (auto& [match, line] : trf.history) {
            const std::size_t award = match.points == one_point ? 0 : 1;
            match.points = match.points == 0 ? 0 : table->points[award];
        }
    }
    // Those who have withdrawn still have their part in the rounds so far.
    std::vector<Player> players = event.players;
    for (Player& player : event.players) {
        player.withdrawn = false;
    }
    about_file(file, [&] {
        if (!trf.history.empty()) {
            event.stages.push_back(infer_draw(change, trf.history));
            take_history(change, trf.history, LeftOver::absent);
        }
        event.players = std::move(players);
        check_event(event);
    });
    compare_points(change, trf.points);
    return conclude(change, file);
}

Imported import_event(const std::string& file, const ImportOptions& options) {
    const FileKind kind = kind_of(file);
    if (kind == FileKind::table) {
        return import_table(file, options);
    }
    if (!options.draw.empty() || !options.players.empty() ||
        (kind == FileKind::json && !options.format.empty())) {
        throw BadInput(source_name(file) + (kind == FileKind::json
                                                ? " has its own --format, --draw and --players"
                                                : " has its own --draw and --players"));
    }
    const std::string text = decode_text(read_bytes(file), source_name(file));
    if (kind == FileKind::trf) {
        return import_trf(text, file, options);
    }
    Archive archive = about_file(file, [&] { return from_json(text); });
    archive.event.name =
        checked_text(first_of(options.name, archive.event.name), "an event's name");
    // A move adds nothing to the log, so that the event is the same in both places.
    Change change(archive.event, options.search, "");
    Imported imported = conclude(change, file);
    imported.archive.log = std::move(archive.log);
    return imported;
}

}  // namespace tourney::events
