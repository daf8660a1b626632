#include "tables/table.hpp"

#include "readings.hpp"
#include "support/files.hpp"
#include "tables/layout/near_miss.hpp"
#include "tables/read/input.hpp"
#include "tables/results/results.hpp"

#include <nlohmann/json.hpp>

#include <filesystem>

using namespace tourney;
using namespace tourney::test;
using namespace std::string_literals;

namespace {

Table table_of(const std::string& bytes, const TableOptions& options = {}) {
    return Table::load(bytes, "f.csv", {name_column, "rating/elo"}, options);
}

/// "Zoë=1850.5|Bo=1610|"
std::string reading(const std::string& bytes, const TableOptions& options = {}) {
    const Roster roster(table_of(bytes, options));
    std::ostringstream text;
    for (Entrant row = 0; row < roster.size(); ++row) {
        text << roster.names()[row] << '='
             << roster.table().number(row, roster.table().require("rating/elo")) << '|';
    }
    return text.str();
}

Verdict is_refused(const std::string& bytes, std::string_view message) {
    return refuses([&] { reading(bytes); }, message);
}

Results results_of(const std::string& text) {
    const Scratch scratch;
    return read_results(read_results_table(scratch.write("r.csv", text), {}),
                        Roster(table_of("name\nAnn\nBo\nCy\n")));
}

}  // namespace

BOOST_AUTO_TEST_CASE(one_table_reads_the_same_however_it_is_saved) {
    for (const std::string& saved :
         {"name,rating\nZoë,1850.5\nBo,1610\n"s, "name,rating\r\nZoë,1850.5\r\nBo,1610"s,
          "name,rating\rZoë,1850.5\rBo,1610\r"s, "```csv\nname,rating\nZoë,1850.5\nBo,1610\n```\n"s,
          "\xEF\xBB\xBF\"name\",\"rating\"\n\"Zoë\",\"1850.5\"\n\"Bo\",\"1610\"\n"s,
          "Name;Rating\nZoë;1850,5\nBo;1610\n"s, "sep=:\nname:rating\nZoë:1850.5\nBo:1610\n"s,
          "name\trating\t\nZoë\t1.850,5\t\nBo\t1.610\t\n"s,
          "name|rating\nZoë|1 850,5\nBo|1\u00A0610\n"s,
          "name,rating\nZoë,\"1,850.5\"\nBo,\"1,610\"\n"s,
          "Team list, spring\n\n,,\n PLAYER ,club, E_lo\n Zoe\u0308 ,,+1850.50\n,,\nBo,x,1.61e3\n"s,
          "name,rating\nZoë,1850.5,\nname,rating\nBo,1610,\n\x1A"s,
          "\xFF\xFEn\0a\0m\0e\0,\0e\0l\0o\0\n\0Z\0o\0\xEB\0,\0"
          "1\0008\0005\0000\0.\0005\0\n\0B\0o\0,\0001\0006\0001\0000\0"s}) {
        BOOST_TEST(reading(saved) == "Zoë=1850.5|Bo=1610|");
    }
}

BOOST_AUTO_TEST_CASE(a_number_that_could_be_either_is_refused_until_the_mark_is_given) {
    BOOST_TEST(is_refused("name;rating\nA;1,850\nB;1,610\n",
                          "line 2: '1,850' under 'rating' could be 1850 or 1.85"));
    BOOST_TEST(is_refused("name;rating\nA;1.850\nB;1.610\n", "⟨decimal point⟩"));
    BOOST_TEST(is_refused("name,rating\nA,1.850\nB,985\n", "⟨decimal point⟩"));
    BOOST_TEST(is_refused("name,rating\nA,1.850\nB,0\n", "⟨decimal point⟩"));
    BOOST_TEST(reading("name,rating\nA,1.850\nB,2.5\n") == "A=1.85|B=2.5|");
    BOOST_TEST(table_of("name,attack\nA,1.850\nB,2\n").number(0, 1) == 1.85);
    BOOST_TEST(reading("name;rating\nA;1,850\n", {{}, DecimalMark::point}) == "A=1850|");
    BOOST_TEST(reading("name;rating\nA;1,850\n", {{}, DecimalMark::comma}) == "A=1.85|");
}

BOOST_AUTO_TEST_CASE(percentages_and_typeset_minus_signs_are_numbers) {
    BOOST_TEST(reading("name;rating\nA;55%\nB;12,5 %\nC;−3\n") == "A=0.55|B=0.125|C=-3|");
}

BOOST_AUTO_TEST_CASE(a_fault_is_refused_with_its_line) {
    BOOST_TEST(is_refused("name,rating\nA,1\n\n a ,2\n",
                          "line 4: duplicate name: 'a' is already on line 2"));
    BOOST_TEST(is_refused("title\nname,ratng\nA,1\n", "line 2: there is no column called rating"));
    BOOST_TEST(is_refused("name,rating\nA,1\nB,2\nTotal:,3\nCount,2\n",
                          "line 4: 'Total:' looks like a summary"));
    BOOST_TEST(refuses_results("winner,loser\nA,B\nround,winner,loser\n1,C,D\n",
                               "line 3: this header differs from that on line 1"));
    BOOST_TEST(is_refused("name,rating,Rating\nA,1,2\n", "line 1: two columns"));
    BOOST_TEST(
        is_refused("name,rating\n\"A\nB\",1\nC,\n", "line 4: the cell under 'rating' is empty"));
    BOOST_TEST(is_refused("name,rating\nA,1850,5\n", "line 2: this row has more cells"));
    BOOST_TEST(is_refused("name,rating,\nA,1850,5\n", "line 2: this row has more cells"));
    BOOST_TEST(is_refused("name,rating\n\"A,1\nB,2\n", "line 2: a quote"));
    BOOST_TEST(is_refused("name,rating\n\"A,1\n\"B\",2\nC,3\n", "line 2: a quote"));
    BOOST_TEST(is_refused("name,rating\nZoë,1\nJos\xE9,2\n", "line 3: this line is not UTF-8"));
    for (const auto* cell :
         {"nan", "inf", "1e999", "12x", "0x10", "1,2,3", "--1", "1 2", "e", "%"}) {
        BOOST_TEST(is_refused("name;rating\nA;1\nB;"s + cell,
                              "line 3: '"s + cell + "' under 'rating' is not"));
    }
}

BOOST_AUTO_TEST_CASE(what_is_no_table_is_called_so) {
    BOOST_TEST(is_refused("", "is empty"));
    BOOST_TEST(is_refused("\n,,\n", "is empty"));
    BOOST_TEST(is_refused("PK\x03\x04....", "workbook"));
    BOOST_TEST(is_refused("[\n  {\"name\": \"A\", \"rating\": 1}\n]", "f.csv is JSON"));
    BOOST_TEST(is_refused(R"({"players": []})", "f.csv is JSON"));
    BOOST_TEST(is_refused("%PDF-1.7\n\xE2\xE3", "f.csv is a PDF"));
    BOOST_TEST(refuses([] { Table::read("/no/such/file"); }, "No such file"));
    BOOST_TEST(refuses([] { Table::read("/"); }, "Is a directory"));
}

BOOST_AUTO_TEST_CASE(input_past_a_limit_is_refused) {
    BOOST_TEST(refuses([] { Table::parse("a,b\n1,2\n3,4\n5,6\n", "f", {}, {}, 2); },
                       "line 4: the limit is 2 rows"));
    const Scratch scratch;
    const std::string huge = scratch.write("huge.csv", "");
    std::filesystem::resize_file(huge, max_file_bytes + 1);
    BOOST_TEST(refuses([&] { Table::read(huge); }, "limit of 256 MiB"));
}

BOOST_AUTO_TEST_CASE(a_column_may_have_another_name) {
    const TableOptions options{parse_renamed({"rating=Team Rating", "name=side"})};
    BOOST_TEST(reading("side,rating,team_rating\nA,1,2\n", options) == "A=2|");
    BOOST_TEST(
        refuses([&] { reading("side,teamrate\nA,1\n", options); }, "⟨column⟩ names 'Team Rating'"));
}

BOOST_AUTO_TEST_CASE(a_huge_header_or_many_short_rows_under_a_wide_one_are_refused) {
    BOOST_TEST(
        is_refused("name" + std::string(100'000, ','), "line 1: the limit is 16,384 columns"));
    std::string wide = "name" + std::string(15'999, ',') + "x\n";
    for (int row = 0; row < 20'000; ++row) {
        wide += "A\n";
    }
    BOOST_TEST(is_refused(wide, "line 16779: the limit is 268,435,456 cells"));
}

BOOST_AUTO_TEST_CASE(a_number_with_an_exponent_has_no_thousands) {
    BOOST_TEST(reading("name,rating\nAda,1.810E+03\nBram,1.745E+03\n") == "Ada=1810|Bram=1745|");
    BOOST_TEST(reading("name;rating\nAda;1,810E+03\n") == "Ada=1810|");
}

BOOST_AUTO_TEST_CASE(a_rating_has_several_names_and_two_that_differ_are_refused) {
    for (const std::string header : {"Rtg", "DWZ", "FIDE", "USCF", "ECF"}) {
        BOOST_TEST(reading("No.,Name," + header + "\n1,Ada,2100\n") == "Ada=2100|");
    }
    const std::string both = "name,Elo,DWZ\nAda,1,1\nBo,1,2\n";
    BOOST_TEST(is_refused(both, "line 3: 'Elo' and 'DWZ' could each be the column rating"));
    BOOST_TEST(reading(both, {parse_renamed({"rating=dwz"})}) == "Ada=1|Bo=2|");
    BOOST_TEST(reading("name,Elo,Rating\nAda,2,2\n") == "Ada=2|");
    BOOST_TEST(reading("name,DWZ,Rating\nAda,1,2\n") == "Ada=2|");
    BOOST_TEST(reading("name,FIDE,DWZ\nAda,24116068,2\n") == "Ada=2|");
    BOOST_TEST(is_refused("name,Rating,DWZ\nAda,,2\n", "⟨column rating=DWZ⟩"));
}

BOOST_AUTO_TEST_CASE(a_slip_in_a_header_is_a_near_miss_and_another_word_is_not) {
    using Pairs = std::vector<std::pair<const char*, const char*>>;
    for (const auto& [header, name] : Pairs{{"Seeds", "seed"},
                                            {"Seed #", "seed"},
                                            {"sede", "seed"},
                                            {"Is host?", "host"},
                                            {"hots", "host"},
                                            {"Group (A-F)", "group"},
                                            {"Grp", "group"},
                                            {"Conf.", "conference"},
                                            {"Club name", "club"},
                                            {"start pts", "start_points"},
                                            {"Pots", "pot"}}) {
        BOOST_TEST(is_near_miss(header, name), header);
    }
    for (const auto& [header, name] : Pairs{{"Speed", "seed"},
                                            {"Lost", "host"},
                                            {"Host city", "host"},
                                            {"Age group", "group"},
                                            {"GP", "group"},
                                            {"Pts", "pot"},
                                            {"Pos", "pot"},
                                            {"Shot", "slot"},
                                            {"Rating", "rating_sd"},
                                            {"Points", "start_points"}}) {
        BOOST_TEST(!is_near_miss(header, name), header);
    }
    BOOST_TEST((is_rating_like("Elo (blitz)") && is_rating_like("NatRtg")));
    BOOST_TEST((!is_rating_like("FIDE ID") && !is_rating_like("Ranking")));
}

BOOST_AUTO_TEST_CASE(a_name_is_joined_from_its_parts_and_is_not_the_players_team) {
    BOOST_TEST(reading("Vorname,Nachname,Team,Elo\nAda,Moss,Rooks,1\n") == "Ada Moss=1|");
    BOOST_TEST(reading("Team,Player name,Elo\nRooks,Ada,1\n") == "Ada=1|");
    BOOST_TEST(reading("Team,Players,Elo\nRooks,11,1\n") == "Rooks=1|");
    for (const char* table : {"Name,Surname,Elo\nAnn,Lee,2", "Name,Vorname,Elo\nLee,Ann,2",
                              "Name,Surname,Elo\nAnn Lee,Lee,2"}) {
        BOOST_TEST(reading(table) == "Ann Lee=2|");
    }
    BOOST_TEST(is_refused("Team,Nmae,Elo\nRooks,Ada,1\n", "⟨column name=Nmae⟩"));
}

BOOST_AUTO_TEST_CASE(a_round_that_has_become_a_date_is_refused) {
    BOOST_TEST(refuses_results("round,winner,loser\n03-Jan,A,B\n", "under 'round' is a date"));
    BOOST_TEST(played("round,winner,loser\n1st round,1860 Ash,B\n") == "1860 Ash>B");
}

BOOST_AUTO_TEST_CASE(a_row_that_a_sort_has_put_above_the_header_is_refused) {
    BOOST_TEST(is_refused("Ada,2100\nname,rating\nZed,1500\n", "line 1: this looks like a row"));
    BOOST_TEST(reading("Season,2031\n\nname,rating\nZed,1500\n") == "Zed=1500|");
    BOOST_TEST(reading("Event,Spring Open\nname,rating\nZed,1500\n") == "Zed=1500|");
}

BOOST_AUTO_TEST_CASE(a_formula_s_error_matters_only_in_a_column_that_is_read) {
    BOOST_TEST(is_refused("name,rating\n#N/A,1\n", "line 2: '#N/A' under 'name' is a formula"));
    BOOST_TEST(reading("name,rating,form\n#1 Fan!,1,#DIV/0!\n") == "#1 Fan!=1|");
}

BOOST_AUTO_TEST_CASE(slots_may_count_from_zero) {
    const Roster roster(table_of("name,slot\nA,3\nB,0\nC,\n"));
    BOOST_TEST(roster.numbers("slot") == (std::vector<std::uint32_t>{4, 1, 0}));
}

BOOST_AUTO_TEST_CASE(text_is_utf8_or_what_a_mark_or_the_user_declares) {
    const auto in = [](const char* name) { return TableOptions{.renamed = {}, .encoding = name}; };
    const std::string mac = "name,rating\rM\x9Fller,1500\r";
    BOOST_TEST(reading(mac, in("macintosh")) == "Müller=1500|");
    BOOST_TEST(is_refused(mac, "line 2: this line is not UTF-8"));
    const std::string polish = "name;rating\r\n\xA3o\x9C;1400\r\n\x8D;1\r\n";
    BOOST_TEST(reading(polish, in("cp1250")) == "Łoś=1400|Ť=1|");
    BOOST_TEST(refuses([&] { reading(polish, in("cp1252")); }, "line 3: this line is not cp1252"));
    // A converter for Hebrew holds each letter back until it has seen the next.
    BOOST_TEST(table_of("name\n\xE3\xE1", in("windows-1255")).cell(0, 0) == "דב");
    const std::string unmarked = "n\0a\0m\0e\0\n\0A\0"s;
    BOOST_TEST(is_refused(unmarked, "⟨encoding utf-16le⟩"));
    BOOST_TEST(table_of(unmarked, in("utf-16le")).cell(0, 0) == "A");
    BOOST_TEST(refuses([&] { reading(polish, in("klingon")); }, "'klingon' is no encoding"));
    BOOST_TEST(reading("\xEF\xBB\xBFname,rating\nZoë,1\n", in("cp1250")) == "Zoë=1|");
    for (const char* garbled : {"name\nŁoś\n", "name\nZoë\nJos\xE9\n"}) {
        BOOST_TEST(refuses([&] { table_of(garbled, in("cp1252")); }, "line 2: this line is UTF-8"));
    }
}

BOOST_AUTO_TEST_CASE(no_part_of_an_exported_name_is_a_formula_and_the_name_comes_back) {
    BOOST_TEST(csv_text("Abara;=1+1;x") == "\"Abara;'=1+1;x\"");
    BOOST_TEST(csv_text("＝1+1") == "'＝1+1");
    BOOST_TEST(csv_text("-3") == "-3");
    for (const std::string name : {"=1", "a; @b;＋c", "'=1", "a;\"-b", "O'Neill;'t Hart"}) {
        BOOST_TEST(Roster(table_of("name,x\n" + csv_text(name) + ",1")).names().at(0) == name);
    }
}

BOOST_AUTO_TEST_CASE(groups_are_numbered_in_natural_order) {
    const Roster roster(table_of("name,group\nA,G10\nB,g2\nC,\nD,G2\n"));
    BOOST_TEST(roster.labels("group").numbers == (std::vector<std::uint32_t>{2, 1, 0, 1}));
}

BOOST_AUTO_TEST_CASE(results_name_the_players_in_any_case_and_nobody_else) {
    const Results won = results_of("Round;Loser;Winner\nRound 2;ann;BO\n2;bye;Cy\n");
    BOOST_REQUIRE(won.played.size() == 1);
    BOOST_TEST((won.played[0].first == 1 && won.played[0].second == 0 && won.played[0].round == 2));
    BOOST_TEST(refuses([] { results_of("winner,loser\nAnn,Bo\nAnne,Cy\n"); },
                       "line 3: 'Anne' is not among the players; did you mean 'Ann'?"));
    BOOST_TEST(refuses([] { results_of("winner,loser\nAnn,ann\n"); }, "both sides"));
}

BOOST_AUTO_TEST_SUITE(outside_data)

BOOST_AUTO_TEST_CASE(every_file_of_csv_spectrum_reads_as_its_json) {
    int files = 0;
    for (const auto& entry :
         std::filesystem::directory_iterator(data_file("tables/csv-spectrum"))) {
        std::filesystem::path path = entry.path();
        if (path.extension() != ".csv") {
            continue;
        }
        const Table table = Table::read(path);
        nlohmann::json rows;
        for (std::size_t row = 0; row < table.size(); ++row) {
            for (std::size_t column = 0; column < table.headers().size(); ++column) {
                rows[row][table.headers()[column]] = table.cell(row, column);
            }
        }
        BOOST_TEST(rows.dump() ==
                   nlohmann::json::parse(read_file(path.replace_extension("json"))).dump());
        ++files;
    }
    BOOST_TEST(files == 11);
}

BOOST_AUTO_TEST_SUITE_END()
