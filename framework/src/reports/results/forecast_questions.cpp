/// What a forecast says of single matches: who meets whom, and what is at stake.
#include "reports/figures.hpp"
#include "reports/results/results.hpp"
#include "simulation/answers/answers.hpp"

#include <cmath>
#include <set>

namespace tourney {
namespace {

/// A cell here may hold a name and more.
constexpr std::size_t question_width = name_width + 20;

std::function<std::string(Entrant)> names_in(const commands::ForecastResult& result) {
    return [&result](Entrant entrant) { return entrant_name(result, entrant); };
}

const char* result_name(Winner result) {
    return std::array{"first", "tie", "second"}.at(static_cast<std::size_t>(result));
}

Chance meeting_chance(const Forecast& odds, const Encounter& meeting) {
    return {{meeting.chance, meeting.chance, meeting.chance},
            as_known(meeting.chance, {true, !meeting.is_sure}),
            odds.runs()};
}

TypedTable meetings_table(const commands::ForecastResult& result) {
    const Forecast& odds = result.odds;
    TypedTable table{
        .key = "meetings",
        .title = "The likeliest meetings",
        .note = "Matches that are sure to be played are left out; ⟨output csv⟩ has every pair.",
        .text_width = question_width};
    const std::vector<Encounter>& meetings = table.keep(encounters(odds));
    table.shown_rows = [&meetings] {
        constexpr std::size_t most_in_a_round = 5;
        std::map<std::size_t, std::size_t> listed;  // by round
        TypedTable::RowNumbers rows;
        for (std::uint32_t row = 0; row < meetings.size(); ++row) {
            if (!meetings[row].is_sure && listed[meetings[row].round]++ < most_in_a_round) {
                rows.push_back(row);
            }
        }
        return rows;
    };
    using Line = const Encounter&;
    const auto of = cells_of(meetings);
    const std::function name = names_in(result);
    table.add("round", "Round",
              of([&](Line line) { return odds.measures().questions->rounds[line.round]; }));
    table.add("first", "Entrant", of([name](Line line) { return name(line.first); }));
    table.add("second", "Opponent", of([name](Line line) { return name(line.second); }));
    table.add("chance", "Chance", of([&](Line line) { return meeting_chance(odds, line); }));
    return table;
}

/// JSON nests the results within each match, and the two sides within each result.
TypedTable nested_leverage(const commands::ForecastResult& result, std::vector<Leverage> matches) {
    TypedTable table{"leverage"};
    using Line = const Leverage&;
    const auto of = cells_of(table.keep(std::move(matches)));
    const std::function name = names_in(result);
    const auto side = [&result](Line match, const Leverage::After& after, std::size_t index) {
        const Measures& measures = result.odds.measures();
        TypedCell::Record record = with_odds({{"name", entrant_name(result, match.sides[index])}},
                                             measures, after.odds[index]);
        record.push_back({"proven", proven_record(measures, [&](std::size_t target) {
                              return after.open[index][target];
                          })});
        return record;
    };
    const auto results = [side](Line match) {
        TypedCell::List all;
        for (const Leverage::After& after : match.results) {
            const TypedCell::List sides{side(match, after, 0), side(match, after, 1)};
            all.emplace_back(TypedCell::Record{{"result", result_name(after.result)},
                                               {"chance", after.chance},
                                               {"entrants", sides}});
        }
        return all;
    };
    table.data("first", of([name](Line match) { return name(match.sides[0]); }));
    table.data("second", of([name](Line match) { return name(match.sides[1]); }));
    table.data("results", of(results));
    return table;
}

/// CSV has a row for each side after each result.
TypedTable flat_leverage(const commands::ForecastResult& result,
                         std::span<const Leverage> matches) {
    const std::function name = names_in(result);
    std::vector<TypedCell::List> rows;
    for (const auto& [sides, results] : matches) {
        for (const auto& [winner, chance, odds, open] : results) {
            for (std::size_t side = 0; side < 2; ++side) {
                rows.push_back({name(sides[0]), name(sides[1]), result_name(winner), chance,
                                name(sides[side])});
                rows.back().insert(rows.back().end(), odds[side].begin(), odds[side].end());
            }
        }
    }
    std::vector<std::string> headers{"first", "second", "result", "chance", "name"};
    for (std::size_t target = 0; target <= result.odds.measures().outcomes.size(); ++target) {
        headers.push_back(target_header(result.odds.measures(), target));
    }
    return table_of_rows("leverage", headers, std::move(rows));
}

/// Finds the outcome that a match affects most for one side. Returns its name, its chance now, and
/// its chances after a win, a tie and a loss.
TypedCell::List stake_cells(const Forecast& forecast, const Leverage& match, std::size_t side,
                            const TargetNamer& name) {
    const Measures& measures = forecast.measures();
    std::size_t stake = 0;  // 0 is the title, and the outcomes follow
    for (std::size_t outcome = 1; outcome <= measures.outcomes.size(); ++outcome) {
        stake = match.swing(side, outcome) > match.swing(side, stake) ? outcome : stake;
    }
    TypedCell::List cells{name(stake), known_chance(forecast.shown_target(match.sides[side], stake),
                                                    forecast.runs())};
    cells.resize(5);
    for (const Leverage::After& after : match.results) {
        const auto result = static_cast<std::size_t>(after.result);
        const std::size_t for_side = side == 0 ? result : 2 - result;
        const auto runs = static_cast<std::uint64_t>(
            std::llround(after.chance * static_cast<double>(forecast.runs())));
        cells[2 + for_side] =
            known_chance(as_known(after.odds[side][stake], after.open[side][stake]), runs);
    }
    return cells;
}

}  // namespace

TargetNamer target_names(const Forecast& odds) {
    return [&odds](std::size_t target) { return odds.measures().targets[target].name; };
}

std::string target_header(const Measures& measures, std::size_t target) {
    if (target > measures.outcomes.size()) {
        return "through_" + std::to_string(target - measures.outcomes.size());
    }
    return target == 0 ? "win" : "outcome_" + measures.targets[target].name;
}

TypedCell::Record with_odds(TypedCell::Record record, const Measures& measures,
                            std::span<const double> odds) {
    TypedCell::Record outcomes;
    for (const Measures::NamedOutcome& outcome : measures.outcomes) {
        outcomes.push_back({outcome.name, odds[outcomes.size() + 1]});
    }
    const std::span through = odds.subspan(1 + outcomes.size());
    record.insert(
        record.end(),
        {{"win", odds[0]},
         {"outcomes", outcomes},
         {"through", TypedCell::absent_unless(!through.empty(),
                                              TypedCell::List(through.begin(), through.end()))}});
    return record;
}

TypedCell::Record proven_record(const Measures& measures,
                                const std::function<Proofs::Open(std::size_t target)>& open) {
    TypedCell::Record proven;
    for (std::size_t target = 0; target <= measures.outcomes.size(); ++target) {
        if (const auto [may, may_not] = open(target); may != may_not) {
            const std::string& name = measures.targets[target].name;
            proven.push_back(
                {target == 0 || name == "win" ? target_header(measures, target) : name, may});
        }
    }
    return proven;
}

TypedTable stakes_table(const commands::ForecastResult& result, std::span<const Leverage> matches,
                        const std::function<std::string(Entrant)>& name,
                        const TargetNamer& target_name) {
    std::vector<TypedCell::List> rows;
    for (const Leverage& match : matches) {
        for (std::size_t side = 0; side < 2; ++side) {
            TypedCell::List& row =
                rows.emplace_back(stake_cells(result.odds, match, side, target_name));
            row.insert(row.begin(), {name(match.sides[side]), name(match.sides[1 - side])});
        }
    }
    TypedTable table = table_of_rows(
        "", {"Entrant", "Against", "At stake", "Now", "Win", "Tie", "Loss"}, std::move(rows));
    table.title = "The matches that matter most";
    table.note = "Each side's odds of what is most at stake for it: now, and after each result.";
    table.text_width = question_width;
    return table;
}

TypedTable opponents_table(const commands::ForecastResult& result) {
    constexpr std::size_t most_entrants = 16;
    constexpr std::size_t most_rounds = 5;
    const Forecast& odds = result.odds;
    std::map<std::size_t, std::map<Entrant, Encounter>> likeliest;  // by round, then entrant
    std::set<std::size_t> open_rounds;
    for (const Encounter& meeting : encounters(odds)) {
        likeliest[meeting.round].try_emplace(meeting.first, meeting);
        likeliest[meeting.round].try_emplace(meeting.second, meeting);
        if (meeting.chance < 1 && open_rounds.size() < most_rounds) {
            open_rounds.insert(meeting.round);
        }
    }
    std::vector<std::string> headings{"Entrant"};
    for (const std::size_t round : open_rounds) {
        headings.push_back(odds.measures().questions->rounds[round]);
    }
    std::vector<TypedCell::List> rows;
    for (const Entrant entrant : best_first(odds, open_rounds.empty() ? 0 : most_entrants)) {
        TypedCell::List row{entrant_label(result, entrant)};
        bool meets_anyone = false;
        for (const std::size_t round : open_rounds) {
            row.emplace_back();
            if (const auto found = likeliest[round].find(entrant);
                found != likeliest[round].end()) {
                const Encounter& meeting = found->second;
                const Entrant opponent = meeting.first == entrant ? meeting.second : meeting.first;
                row.back() =
                    entrant_label(result, opponent)
                        .append(" ")
                        .append(percent(meeting_chance(odds, meeting).known, 0, odds.runs()));
                meets_anyone = true;
            }
        }
        if (meets_anyone) {
            rows.push_back(std::move(row));
        }
    }
    TypedTable table = table_of_rows("", headings, std::move(rows));
    table.title = "The likeliest opponents";
    table.note = "Whom each of the favourites is likeliest to meet, and the chance of that match.";
    return table;
}

void add_questions(Document& document, const commands::ForecastResult& result) {
    if (result.asked.meetings) {
        document.say("");
        document.add(meetings_table(result));
    }
    if (result.asked.leverage) {
        const std::vector matches = leverages(result.design, result.odds);
        document.add(nested_leverage(result, matches), {Form::json});
        document.add(flat_leverage(result, matches), {Form::csv});
        if (TypedTable stakes =
                stakes_table(result, matches, names_in(result), target_names(result.odds));
            stakes.size > 0) {
            document.say("");
            document.show(std::move(stakes));
        }
    }
}

}  // namespace tourney
