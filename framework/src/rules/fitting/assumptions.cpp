#include "core/text.hpp"
#include "rules/fitting/fitting.hpp"
#include "rules/match/series.hpp"

#include <fmt/core.h>

#include <set>

namespace tourney {
namespace {

using NameOf = std::function<std::string(Entrant)>;

std::string shown_draw_sentence(const Fit& fit, const Competition& competition) {
    const std::size_t stage = fit.shown_draw.value_or(0);
    return fmt::format(
        "{} is the one that the results show{}",
        stage == 0 ? "The draw" : "The draw of " + fold(competition.stage_name(stage)),
        fit.shuffles_draw && fit.is_draw_open ? ", and a lot decides the rest of it" : "");
}

std::vector<std::string> inferred_byes(const Fit& fit, const NameOf& name) {
    std::vector<std::string> byes;
    for (std::size_t stage = 0; stage < fit.rows.size(); ++stage) {
        for (std::size_t index = 0; index < fit.rows[stage].size(); ++index) {
            const Result& result = fit.history.stages[stage].results[index];
            if (fit.rows[stage][index] == Fit::no_row && result.second == bye) {
                byes.push_back(fmt::format("{} in round {}", name(result.first), result.round));
            }
        }
    }
    return byes;
}

std::vector<std::string> short_of_matches(const Fit& fit, const NameOf& name) {
    std::set<std::string> names;
    for (std::size_t index = 0; index < fit.rows[0].size(); ++index) {
        const Result& result = fit.history.stages[0].results[index];
        if (fit.rows[0][index] == Fit::no_row && result.is_void) {
            names.insert({name(result.first), name(result.second)});
        }
    }
    return {names.begin(), names.end()};
}

std::vector<std::string> absentees(const Fit& fit, const NameOf& name) {
    std::vector<std::string> absent;
    for (const Absence& absence : fit.absences) {
        for (const Entrant entrant : absence.entrants) {
            absent.push_back(fmt::format("{} in round {}", name(entrant), absence.round));
        }
    }
    return absent;
}

/// In a Swiss, the rules would have avoided these.
std::vector<std::string> rematches(const Fit& fit, const Competition& competition,
                                   const NameOf& name) {
    std::vector<std::string> again;
    for (std::size_t stage = 0; stage < fit.rows.size(); ++stage) {
        std::set<std::pair<Entrant, Entrant>> met;
        for (const Result& match : fit.history.stages[stage].results) {
            if (competition.rules(stage).rounds != nullptr && match.kind == Result::Kind::played &&
                !met.insert(std::minmax(match.first, match.second)).second) {
                again.push_back(fmt::format("{} v {} in round {}", name(match.first),
                                            name(match.second), match.round));
            }
        }
    }
    return again;
}

std::vector<std::string> matches_under_way(const Fit& fit, const NameOf& name) {
    std::vector<std::string> matches;
    for (const StageHistory& stage : fit.history.stages) {
        for (const Result& match : stage.results) {
            if (match.kind == Result::Kind::fixture && match.outcome.scored) {
                matches.push_back(fmt::format(
                    "{} {}-{} {} {}", name(match.first), match.outcome.first_score,
                    match.outcome.second_score, name(match.second),
                    match.legs > 0 ? "after " + counted(match.legs, "leg") : "in games"));
            }
        }
    }
    return matches;
}

}  // namespace

std::string games_or_series(const Fit& fit) {
    if (!fit.series_rows.empty()) {
        return "A row of the results stands for a series, unless a column called game numbers it";
    }
    return std::ranges::count(fit.rows_as_read, next_game, &Result::game) > 0
               ? "Each row of the results is one game, since some cannot be series"
               : "";
}

std::string shown_drops_sentence(const Fit& fit) {
    const auto has_drops = [](const StageHistory& stage) { return !stage.placing.drops.empty(); };
    return std::ranges::any_of(fit.history.stages, has_drops)
               ? "Losers drop in the order that the results show, as far as they show it"
               : "";
}

std::vector<std::string> assumptions_of(const Fit& fit, const Competition& competition,
                                        const NameOf& name) {
    std::vector<std::string> sentences;
    const auto add = [&](const char* opening, const std::vector<std::string>& items) {
        if (!items.empty()) {
            sentences.push_back(opening + list_of(items, "and"));
        }
    };
    if (fit.shown_draw) {
        sentences.push_back(shown_draw_sentence(fit, competition));
    }
    if (std::string drops = shown_drops_sentence(fit); !drops.empty()) {
        sentences.push_back(std::move(drops));
    }
    if (fit.options.opponents == OpponentsTieBreaks::left_to_lot) {
        sentences.emplace_back(
            "The later results contradict a tie-break on the opponents' figures, "
            "and are taken over it");
    }
    if (fit.options.ignores_tables) {
        sentences.emplace_back(
            "The later results contradict an assignment's table, and are taken over it");
    }
    if (std::string reading = games_or_series(fit); !reading.empty()) {
        sentences.push_back(std::move(reading));
    }
    add("The next stage has begun, so these play no more of their matches: ",
        short_of_matches(fit, name));
    add("Under way: ", matches_under_way(fit, name));
    add("The Swiss had a rematch: ", rematches(fit, competition, name));
    add("The only player without a row had the bye: ", inferred_byes(fit, name));
    add("Players without a row were absent, and scored nothing: ", absentees(fit, name));
    return sentences;
}

}  // namespace tourney
