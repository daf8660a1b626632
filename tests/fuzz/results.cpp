/// A table of results or a PGN file, with its scores, rounds and dates.
#include "tables/results/results.hpp"

#include "fuzz/target.hpp"

void tourney::fuzz::feed(const std::string& bytes) {
    const Table table = Table::load(bytes, "results", result_columns());
    const Results read = read_results({&table, 1});
    const std::vector<Result> results = in_order_of_play(read);
    require(results.size() <= table.size());
    for (std::size_t place = 0; place < results.size(); ++place) {
        const Result& result = results[place];
        require(result.sequence == place);
        if (result.heat) {
            std::uint32_t ahead = 0;
            for (const Seat& seat : in_order_of_finish(*result.heat)) {
                require(seat.entrant < read.names.size() && seat.place <= ++ahead);
                require((seat.place != 0) == (result.is_decided() && seat.mark == Mark::none));
            }
            continue;
        }
        require(result.first < read.names.size());
        require(result.first != result.second);
        require(result.kind != Result::Kind::forfeit || result.outcome.winner != Winner::tie);
        require(result.how_decided() != Decided::shootout || result.outcome.winner != Winner::tie);
        require(!result.is_void || (result.no_result && result.counts.empty()));
    }
    std::size_t rows = 0;
    for (const Season& season : split_seasons({table})) {
        rows += season.tables.at(0).size();
        read_results(season.tables);
    }
    require(rows == table.size());
}
