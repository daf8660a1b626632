// One table through each renderer. The tests of commands need not repeat this for their tables.
#include "reports/renderers/renderers.hpp"
#include "support/checks.hpp"
#include "tables/csv_writer.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

using namespace tourney;
using namespace tourney::test;

namespace {

TypedTable sample_table() {
    TypedTable table = table_of_rows(
        "teams", {"name", "points", "win", "score", "out"},
        {{"=1+1, \"<b>\"", Amount{3}, Chance{{0, 0, 0.0037}, never_seen, 1000},
          TypedCell::List{Amount{2}, Amount{-0.5}}, false},
         {"red\x1b\u202E\xFF", TypedCell(), Chance{{1, 1, 1}, 1, 0}, TypedCell::Absent(), true}},
        {"Team", "Points", "Title", "", ""});
    table.columns[2].with_interval();
    table.columns[3].in_csv({"for", "against"}).shown_if(false);
    table.columns[4].shown_if(false);
    return table;
}

std::string rendered(const TypedTable& table, Form form) {
    Document document;
    document.add(table);
    std::ostringstream stream;
    document.write({stream, form});
    return stream.str();
}

}  // namespace

BOOST_AUTO_TEST_CASE(each_renderer_spells_typed_cells_and_keeps_a_name_as_text) {
    const TypedTable table = sample_table();
    BOOST_TEST(rendered(table, Form::table) == "Team         Points  Title\n"
                                               "=1+1, \"<b>\"       3  <0.4%\n"
                                               "red\uFFFD\uFFFD\uFFFD                100%\n");
    BOOST_TEST(rendered(table, Form::csv) == "name,points,win,win_low,win_high,for,against,out\n"
                                             "\"'=1+1, \"\"<b>\"\"\",3,0.0,0.0,0.0037,2,-0.5,no\n"
                                             "red\uFFFD\uFFFD\uFFFD,,1.0,1.0,1.0,,,yes\n");
    BOOST_TEST(nlohmann::json::parse(rendered(table, Form::json)) == nlohmann::json::parse(R"(
        {"teams": [{"name": "=1+1, \"<b>\"", "points": 3, "win": 0, "win_interval": [0, 0.0037],
                    "score": [2, -0.5], "out": false},
                   {"name": "red\uFFFD\uFFFD\uFFFD", "points": null, "win": 1,
                    "win_interval": [1, 1], "out": true}]})"));
    const std::string html = html_section(table).html;
    BOOST_TEST(contains(html, ">=1+1, &quot;&lt;b&gt;&quot;<"));
    BOOST_TEST(contains(html, ">&lt;0.4%<"));
}

BOOST_AUTO_TEST_CASE(json_escapes_what_would_command_a_terminal_and_its_doubles_read_back) {
    const std::string name = "é\u009B\u202E";
    const std::vector<double> numbers{0.1 + 0.2, 1.0 / 3, 5e-324, 1.7976931348623157e308};
    const std::string text =
        rendered(table_of_rows("rows", {"name", "numbers"},
                               {{name, TypedCell::List(numbers.begin(), numbers.end())}}),
                 Form::json);
    BOOST_TEST(contains(text, R"("\u00e9\u009b\u202e")"));
    BOOST_TEST(nlohmann::json::parse(text)["rows"][0]["numbers"] == nlohmann::json(numbers));
}

BOOST_AUTO_TEST_CASE(csv_is_handed_over_in_small_batches_of_whole_rows) {
    std::size_t bytes = 0;
    CsvWriter csv([&](std::string_view rows) {
        BOOST_REQUIRE((rows.size() < 100'000 && rows.ends_with('\n')));
        bytes += rows.size();
    });
    for (int row = 0; row < 100'000; ++row) {
        csv.text("Ann");
        csv.count(12);
        csv.end_row();
    }
    csv.flush();
    BOOST_TEST(bytes == 100'000 * std::string("Ann,12\n").size());
}
