/// Real results, replayed through the competitions that ship.
#include "competitions/format.hpp"
#include "simulation/plain/replay.hpp"
#include "simulation/sampler.hpp"
#include "support/checks.hpp"
#include "support/designs.hpp"
#include "support/files.hpp"

#include "core/text.hpp"

#include <numeric>
#include <set>

using namespace tourney;
using namespace tourney::test;

namespace {

std::string real_file(const std::string& name) {
    return data_file("competitions/" + name + ".csv");
}

struct RealSeason {
    std::string format;
    std::string players;  // a table with the column name
    std::vector<std::string> results;
    std::string champion;
    std::vector<double> counts;  // of each outcome

    /// After so many rows of its results.
    [[nodiscard]] Design after(std::size_t rows = SIZE_MAX) const {
        std::string rated;
        int rating = 1500;
        for (const std::string& line : split(trim(players), '\n')) {
            const bool is_header = rated.empty();
            const bool has_ratings = players.find(",rating") != std::string::npos;
            rated += std::string(trim(line));
            rated += has_ratings ? "" : "," + (is_header ? "rating" : std::to_string(rating += 7));
            rated += "\n";
        }
        const FieldPointer field = field_of("elo:ties=0.25,home=60", rated);
        std::vector<std::string> files(results.size());
        std::ranges::transform(results, files.begin(), real_file);
        Contest contest{field, read_results(read_results_tables(files, {}), *field->roster()), 1};
        std::erase_if(contest.results.played,
                      [&](const Result& row) { return row.sequence >= rows; });
        const bool has_groups = players.find(",group") != std::string::npos ||
                                players.find(",conference") != std::string::npos;
        return {contest, plugin_of(Kind::draw, has_groups ? "manual" : "seeded"), format};
    }
};

/// In the order of the alphabet, so that no seed tells the real order.
std::string names_in(const std::string& file, const char* column) {
    const Table table = Table::read(real_file(file));
    std::set<std::string> names;
    for (std::size_t row = 0; row < table.size(); ++row) {
        names.emplace(table.cell(row, table.require(column)));
    }
    return std::accumulate(
        names.begin(), names.end(), std::string("name\n"),
        [](std::string all, const std::string& name) { return std::move(all) + name + "\n"; });
}

std::vector<RealSeason> real_seasons() {
    return {{"world-cup-2026",
             read_file(real_file("wc2026-groups")),
             {"wc2026-results"},
             "Spain",
             {12, 32, 16, 8, 4, 2}},
            {"euro-2024",
             read_file(real_file("euro2024-groups")),
             {"euro2024-results"},
             "Spain",
             {6, 16, 8, 4, 2}},
            {"champions-league",
             names_in("ucl2425-table", "name"),
             {"ucl2425-league-results", "ucl2425-knockout-results"},
             "Paris Saint-Germain FC",
             {8, 16, 16, 8, 4, 2}},
            {"efl-championship-2025",
             names_in("efl2425-results", "home"),
             {"efl2425-results"},
             "Leeds United FC",
             {4, 3, 3}},
            {"nba-playoffs",
             read_file(real_file("nba2024-teams")),
             {"nba2024-playin-games", "nba2024-playoff-games"},
             "BOS",
             {16, 8, 4, 2}}};
}

Entrant entrant_called(const Design& design, std::string_view name) {
    return design.contest().field->roster()->find(name).value_or(nobody);
}

/// Each one's place in its group, or in the one table, as a published table has it.
void check_table(const Design& design, const std::string& file) {
    const Table table = Table::read(real_file(file));
    const std::vector lines = design.first_standings();
    BOOST_REQUIRE(lines.size() == table.size());
    for (std::size_t row = 0; row < table.size(); ++row) {
        const std::string_view name = table.cell(row, table.require("name"));
        BOOST_TEST(lines[row].entrant == entrant_called(design, name), name);
        BOOST_TEST(lines[row].rank == table.number(row, table.require("place")), name);
        BOOST_TEST(lines[row].points.value_or(-1) == table.number(row, table.require("points")),
                   name);
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(outside_data)

BOOST_AUTO_TEST_CASE(real_results_give_the_real_tables_and_champions) {
    const std::vector seasons = real_seasons();
    for (const RealSeason& season : seasons) {
        const Design design = season.after();
        const Replay replay(design, 0);
        BOOST_TEST(design.assumptions().empty(), season.format);
        BOOST_TEST(replay.field->label(replay.finishes[0].entrant) == season.champion);
        BOOST_TEST(std::ranges::count(replay.matches, "Given", &Replay::Played::name) ==
                   std::ssize(replay.matches));
    }
    check_table(seasons[0].after(), "wc2026-group-tables");
    check_table(seasons[1].after(), "euro2024-group-tables");
    check_table(seasons[2].after(), "ucl2425-table");

    Design championship = seasons[3].after();
    const Forecast odds = forecast(championship, Method::automatic, {100, 1, {}});
    for (const auto& [name, promoted] :
         {std::pair("Sunderland AFC", 1), {"Burnley FC", 1}, {"Sheffield United FC", 0}}) {
        BOOST_TEST(odds.outcome(entrant_called(championship, name), 1).value == promoted);
    }
}

BOOST_AUTO_TEST_CASE(the_tables_of_thirds_that_ship_are_the_published_ones) {
    for (const auto& [name, file, size, rows] :
         {std::tuple<std::string, std::string, std::uint32_t, std::size_t>(
              "world-cup-2026", "wc2026-thirds", 48, 495),
          {"euro-2024", "euro2024-thirds", 24, 15}}) {
        const auto lookup_of = [field = size](const std::string& spec) {
            return compile_format(open_format(spec), field)->stages.back().entry.lookups.at(0);
        };
        const Lookup shipped = lookup_of(name);
        const Lookup published = lookup_of(name + ":thirds=" + real_file(file));
        BOOST_TEST(shipped.ways.size() == rows * shipped.sources.size());
        BOOST_TEST(shipped.ways == published.ways);
        BOOST_TEST(shipped.begins == published.begins);
    }
}

BOOST_AUTO_TEST_CASE(the_group_results_alone_give_the_world_cups_real_pairings) {
    const RealSeason season = real_seasons()[0];
    const Design whole = season.after();
    std::set<std::pair<Entrant, Entrant>> real;
    for (const Result& row : whole.results()) {
        if (row.sequence >= 72 && row.sequence < 88) {
            real.insert(std::minmax(row.first, row.second));
        }
    }
    const Design groups = season.after(72);
    std::set<std::pair<Entrant, Entrant>> paired;
    for (const Fixture& fixture : groups.start().stage(2).upcoming(Random()).matches) {
        paired.insert(std::minmax(fixture.left, fixture.right));
    }
    BOOST_TEST(real.size() == 16U);
    BOOST_TEST((paired == real));
}

BOOST_AUTO_TEST_CASE(odds_add_up_from_any_cut_off_and_keep_the_real_champion_alive) {
    for (const RealSeason& season : real_seasons()) {
        std::size_t rows = 0;
        for (const std::string& file : season.results) {
            rows += Table::read(real_file(file)).size();
        }
        // Closer together toward the end, where the stages change.
        for (std::size_t left = 1; left < rows; left += 1 + (left / 2)) {
            BOOST_TEST_INFO_SCOPE(season.format << " with " << left << " rows left");
            Design design = season.after(rows - left);
            const Forecast odds = forecast(design, Method::automatic, {64, 2, {}});
            for (std::size_t outcome = 0; outcome < season.counts.size(); ++outcome) {
                double sum = 0;
                for (Entrant entrant = 0; entrant < design.size(); ++entrant) {
                    sum += odds.outcome(entrant, outcome).value;
                }
                BOOST_TEST(near(sum, season.counts[outcome], 1e-9));
            }
            BOOST_TEST(
                (!odds.is_exact() || odds.top(entrant_called(design, season.champion), 1) > 0));
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
