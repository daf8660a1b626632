#include "reports/comparison_report.hpp"
#include "reports/json/documents.hpp"
#include "reports/json/writer.hpp"

namespace tourney {
namespace {

using Json = JsonWriter::Value;

/// After the members that are there. A draw or a format that is empty is left out.
Json with_job(Json head, const api::JobText& job) {
    head["seed"] = job.seed;
    head["container"] = job.container;
    if (!job.draw.empty()) {
        head["draw"] = job.draw;
    }
    if (!job.format.empty()) {
        head["format"] = job.format;
    }
    if (job.partial) {
        head["partial"] = true;
    }
    return head;
}

void set_interval(Json& interval, const Estimate& estimate) {
    interval[0] = estimate.low;
    interval[1] = estimate.high;
}

void set_cuts(Json& line, const char* chances_key, const char* intervals_key,
              std::span<const Cut> cuts, const Forecast& odds, Entrant entrant) {
    for (std::size_t index = 0; index < cuts.size(); ++index) {
        const Estimate estimate = odds.estimate_top(entrant, cuts[index].count);
        line[chances_key][index] = estimate.value;
        set_interval(line[intervals_key][index], estimate);
    }
}

/// Every entrant has the same keys and as many numbers, so one value is written over again and
/// again. A huge field would otherwise spend its time on allocations.
void set_entrant(Json& line, const api::ForecastResult& result, Entrant entrant) {
    const PluginField& field = *result.design.contest().field;
    const Forecast& odds = result.odds;
    const Measures& measures = odds.measures();
    line["name"] = entrant_name(result.job, field, entrant);
    if (!result.job.regenerated) {
        line["description"] = field.describe(entrant);
    }
    const Estimate win = odds.estimate_top(entrant, 1);
    line["win"] = win.value;
    set_interval(line["win_interval"], win);
    if (measures.has_points) {
        line["points"] = odds.points(entrant);
    }
    if (measures.has_scores) {
        line["mean_score"] = odds.mean_score(entrant);
    }
    set_cuts(line, "advance", "advance_intervals", measures.outline.rounds, odds, entrant);
    set_cuts(line, "through", "through_intervals", measures.outline.stages, odds, entrant);
    for (std::size_t record = 0; record < measures.records(); ++record) {
        line["records"][measures.record_name(record)] = odds.record(entrant, record);
    }
    Json& places = line["place"];
    for (std::size_t place = 0; const double chance : odds.places(entrant)) {
        places[place++] = chance;
    }
}

Json design_json(const api::JobText& job, const Merits& merits) {
    Json design{{"format", job.format}, {"draw", job.draw}};
    for (const auto& [name, member] : merit_columns) {
        design[name] = (merits.*member).value;
        set_interval(design[name + std::string("_interval")], merits.*member);
    }
    for (std::size_t other = 0; const Estimate& chance : merits.fewer_inversions_than) {
        design["fewer_inversions_than"][other] = chance.value;
        set_interval(design["fewer_inversions_than_intervals"][other++], chance);
    }
    design["rematch_share"] = merits.rematch_share;
    return design;
}

}  // namespace

void write_json(std::ostream& stream, const api::ForecastResult& result) {
    const Forecast& odds = result.odds;
    JsonWriter json(stream);
    json.members(with_job({{"method", odds.is_exact() ? "exact" : "sample"}, {"runs", odds.runs()}},
                          result.job));
    json.members({{"mean_matches", odds.mean_matches()}, {"rematch_share", odds.rematch_share()}});
    json.list("entrants", [&] {
        Json line;
        for (Entrant entrant = 0; entrant < result.design.contest().field->size(); ++entrant) {
            set_entrant(line, result, entrant);
            json.item(line);
        }
    });
    json.finish();
}

void write_json(std::ostream& stream, const api::ReplayResult& result) {
    const Replay& run = result.run;
    const auto name = [&](Entrant entrant) {
        return entrant >= bye ? Json() : Json(result.name(entrant));
    };
    JsonWriter json(stream);
    json.members(with_job({{"run", result.number}}, result.job));
    json.members({{"winner", name(run.finishes[0].entrant)}});
    json.list("matches", [&] {
        Json line;
        for (const Replay::Played& match : run.matches) {
            const Outcome& outcome = match.outcome;
            line["round"] = match.name;
            line["first"] = name(match.first);
            line["second"] = name(match.second);
            line["winner"] = name(api::winner_of(match));
            line["score"] =
                outcome.scored ? Json::array({outcome.first_score, outcome.second_score}) : Json();
            json.item(line);
        }
    });
    json.list("standings", [&] {
        Json line;
        for (const Replay::Finisher& finish : run.finishes) {
            line["place"] = finish.place;
            line["name"] = name(finish.entrant);
            if (run.has_points) {
                line["points"] = finish.points;
            }
            json.item(line);
        }
    });
    json.finish();
}

void write_json(std::ostream& stream, const api::ComparisonResult& result) {
    JsonWriter json(stream);
    json.members(with_job({{"runs", result.comparison.runs}}, result.shared_job()));
    json.list("designs", [&] {
        for (std::size_t design = 0; design < result.jobs.size(); ++design) {
            json.item(design_json(result.jobs[design], result.comparison.merits[design]));
        }
    });
    json.finish();
}

}  // namespace tourney
