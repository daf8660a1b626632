#include "readings.hpp"

#include <fmt/core.h>

namespace tourney::test {

namespace {

std::string heat_text(const Result& result, const std::vector<std::string>& names) {
    const Heat& heat = *result.heat;
    std::string text = heat.label + (heat.kind.empty() ? "" : " (" + heat.kind + ")") + ":";
    for (const Seat& seat : heat.seats) {
        text += " " + names[seat.entrant];
        text += seat.place != 0 ? std::to_string(seat.place) : "";
        text += seat.mark != Mark::none ? "-" + std::string(mark_name(seat.mark)) : "";
        text += seat.score ? fmt::format("={}", *seat.score) : "";
        text += seat.bonus != 0 ? fmt::format("{:+}", seat.bonus) : "";
    }
    return text + (result.is_decided() ? "" : " to come");
}

}  // namespace

std::string Reading::text() const {
    std::string all;
    for (const Result& result : in_order_of_play(results)) {
        if (result.heat) {
            all += (all.empty() ? "" : " | ") + heat_text(result, names);
            continue;
        }
        const Outcome& outcome = result.outcome;
        all += (all.empty() ? "" : " | ") + names[result.first];
        if (result.second == bye) {
            all += result.kind == Result::Kind::requested_bye
                       ? fmt::format(" bye {}", result.points)
                       : " bye";
        } else if (result.kind == Result::Kind::fixture) {
            all += " v " + names[result.second];
        } else {
            all += ">=<"[static_cast<int>(outcome.winner)] + names[result.second];
            all += outcome.scored ? fmt::format(" {}-{}", outcome.first_score, outcome.second_score)
                                  : "";
            all += result.kind == Result::Kind::forfeit ? " forfeit" : "";
            all += result.kind == Result::Kind::both_absent ? " absent" : "";
        }
    }
    return all;
}

Reading read_files(const std::vector<std::string>& files, const TableOptions& options) {
    std::vector<Table> tables;
    tables.reserve(files.size());
    for (const std::string& bytes : files) {
        const std::string source = fmt::format("{:c}.csv", 'a' + static_cast<int>(tables.size()));
        tables.push_back(Table::load(bytes, source, result_columns(), options));
    }
    Results results = read_results(tables);
    std::vector<std::string> names = results.names;
    return {std::move(results), std::move(names)};
}

Verdict leaves_open(const std::string& file, Question question, std::string_view message) {
    const Results results = read_files({file}).results;
    return refuses([&] { results.require(question); }, message);
}

}  // namespace tourney::test
