/// A table of results or a PGN file, with its scores, rounds and dates.
#include "tables/results.hpp"

#include "fuzz/target.hpp"

#include <algorithm>

void tourney::fuzz::feed(const std::string& bytes) {
    const Table table = Table::load(bytes, "results", result_columns());
    std::vector<std::string> names;
    const auto identify = [&](std::string_view name) {
        if (std::ranges::count(names, name) == 0) {
            names.emplace_back(name);
        }
        const auto number = static_cast<Entrant>(std::ranges::find(names, name) - names.begin());
        return name == "bye" ? nobody : number;
    };
    const std::vector<Result> results = in_order_of_play(read_results(table, identify, {}));
    require(results.size() <= table.size());
    for (std::size_t place = 0; place < results.size(); ++place) {
        const Result& result = results[place];
        require(result.sequence == place && result.first < names.size());
        require(result.first != result.second);
        require(result.kind != Result::Kind::forfeit || result.outcome.winner != Winner::tie);
    }
}
