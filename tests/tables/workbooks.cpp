/// Workbooks, put together here from the XML that ECMA-376 describes.
#include "readings.hpp"
#include "support/files.hpp"
#include "tables/read/workbook.hpp"

#include <fmt/core.h>
#include <zip.h>

#include <map>

using namespace tourney;
using namespace tourney::test;

namespace {

std::string zipped(const std::map<std::string, std::string>& parts) {
    const Scratch scratch;
    const std::string path = scratch.folder() + "/book.xlsx";
    zip_t* archive = zip_open(path.c_str(), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : parts) {
        zip_file_add(archive, name.c_str(),
                     zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
    }
    BOOST_REQUIRE(zip_close(archive) == 0);
    return read_file(path);
}

/// Its sheets are called S1, S2 and so on. Style 1 is a date, and style 2 a number with a unit.
std::string workbook_of(const std::vector<std::string>& sheets, const std::string& settings = "") {
    std::map<std::string, std::string> parts{
        {"xl/strings.xml", "<sst><si><t>home</t></si><si><r><t>Zo</t></r><r><t>ë, &quot;Z&quot;</t>"
                           "</r><rPh><t>zo-ee</t></rPh></si></sst>"},
        {"xl/styles.xml",
         R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0 &quot;pts&quot;"/>
            </numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs>
            </styleSheet>)"}};
    std::string relations = R"(<Relationship Id="a" Type="x/sharedStrings" Target="strings.xml"/>
                               <Relationship Id="b" Type="x/styles" Target="/xl/styles.xml"/>)";
    std::string list;
    for (std::size_t number = 1; number <= sheets.size(); ++number) {
        parts[fmt::format("xl/{}.xml", number)] =
            "<worksheet>" + sheets[number - 1] + "</worksheet>";
        relations +=
            fmt::format(R"(<Relationship Id="{0}" Type="x/worksheet" Target="{0}.xml"/>)", number);
        list += fmt::format(R"(<sheet name="S{0}" r:id="{0}"/>)", number);
    }
    parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + relations + "</Relationships>";
    parts["xl/workbook.xml"] = "<workbook>" + settings + "<sheets>" + list + "</sheets></workbook>";
    return zipped(parts);
}

std::string text_cells(const std::vector<std::string>& texts) {
    std::string cells;
    for (const std::string& text : texts) {
        cells += R"(<c t="inlineStr"><is><t>)" + text + "</t></is></c>";
    }
    return cells;
}

std::string sheet_of(const std::vector<std::string>& rows) {
    std::string sheet = "<sheetData>";
    for (const std::string& cells : rows) {
        sheet += "<row>" + cells + "</row>";
    }
    return sheet + "</sheetData>";
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_workbook_gives_its_strings_numbers_dates_and_row_numbers) {
    const std::string sheet =
        R"(<sheetData><row r="3"><c r="B3" t="s"><v>0</v></c>)" +
        text_cells({"away", "home_score", "away_score", "neutral", "date"}) +
        R"(</row><row r="7"><c r="B7" t="s"><v>1</v></c><c t="str"><f>A1</f><v>Bo</v></c>
           <c s="2"><v>2</v></c><c><f>9/8</f><v>1.125</v></c><c t="b"><v>1</v></c>
           <c s="1"><v>45364</v></c></row></sheetData>)";
    const Reading reading = read_files({workbook_of({sheet})});
    BOOST_TEST(reading.text() == "Zoë, \"Z\">Bo 2-1.125");
    const Result& result = reading.results.played.at(0);
    BOOST_TEST((result.line == 7 && result.neutral && result.date == 19795));
    const std::string from_1904 = workbook_of({sheet}, R"(<workbookPr date1904="1"/>)");
    BOOST_TEST(read_files({from_1904}).results.played.at(0).date == 19795 + 1462);
}

BOOST_AUTO_TEST_CASE(the_sheet_with_the_columns_is_read_unless_another_differs_from_it) {
    const std::string header = text_cells({"winner", "loser"});
    const std::string cover = sheet_of({text_cells({"Our club"})});
    const std::string first = sheet_of({header, text_cells({"A", "B"})});
    BOOST_TEST(played(workbook_of({cover, first, first})) == "A>B");
    const std::string book =
        workbook_of({cover, first, sheet_of({header, text_cells({"C", "D"})})});
    BOOST_TEST(refuses_results(book, "the sheets 'S2' and 'S3' could each be meant"));
    BOOST_TEST(played(book, {.renamed = {}, .sheet = "s3"}) == "C>D");
    BOOST_TEST(refuses([&] { played(book, {.renamed = {}, .sheet = "Cup"}); },
                       "no sheet called 'Cup'; choose S1, S2 or S3"));
}

BOOST_AUTO_TEST_CASE(the_players_are_found_beside_their_standings_and_a_named_sheet_of_results) {
    const std::string book = workbook_of(
        {sheet_of({text_cells({"team", "points"}), text_cells({"B", "3"}), text_cells({"A", "0"})}),
         sheet_of({text_cells({"winner", "loser"}), text_cells({"B", "A"})}),
         sheet_of({text_cells({"team", "elo"}), text_cells({"A", "7"}), text_cells({"B", "8"})})});
    for (const char* sheet : {"", "S2"}) {
        const Table players =
            Table::load(book, "b", {name_column, columns::rating}, {.renamed = {}, .sheet = sheet});
        BOOST_TEST(players.cell(0, 1) == "7");
    }
}

BOOST_AUTO_TEST_CASE(a_cell_merged_down_a_column_holds_for_each_row) {
    const std::string sheet = sheet_of({text_cells({"winner", "loser", "round"}),
                                        text_cells({"A", "B", "4"}), text_cells({"C", "D"})}) +
                              R"(<mergeCells><mergeCell ref="C2:C3"/></mergeCells>)";
    BOOST_TEST(read_files({workbook_of({sheet})}).results.played.at(1).round == 4);
}

BOOST_AUTO_TEST_CASE(a_score_that_a_spreadsheet_has_lost_is_refused) {
    const auto scored = [](const std::string& cell) {
        return workbook_of(
            {sheet_of({text_cells({"home", "away", "score"}), text_cells({"A", "B"}) + cell})});
    };
    BOOST_TEST(refuses_results(scored(R"(<c s="1"><v>45323</v></c>)"), "turned it into a date"));
    BOOST_TEST(
        refuses_results(scored("<c><f>Z1</f></c>"), "line 2: '#UNCALCULATED!' under 'score'"));
}

BOOST_AUTO_TEST_CASE(a_workbook_that_is_damaged_or_too_large_is_refused) {
    const std::string book = workbook_of({sheet_of({text_cells({"winner", "loser"})})});
    BOOST_TEST(refuses_results(book.substr(0, book.size() / 2), "damaged workbook"));
    BOOST_TEST(refuses_results(workbook_of({sheet_of({R"(<c t="s"><v>2</v></c>)"})}), "damaged"));
    BOOST_TEST(refuses_results(zipped({{"results.csv", "winner,loser"}}), "no .xlsx workbook"));
    BOOST_TEST(refuses_results(workbook_of({std::string(max_unpacked_bytes, ' ')}),
                               "unpacks to more than the limit of 64 MiB"));
}
