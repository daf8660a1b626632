#include "pictures/sheets.hpp"
#include "reports/pictures/pages/pages.hpp"
#include "support/checks.hpp"
#include "support/files.hpp"
#include "support/run.hpp"
#include "tables/read/cell_text.hpp"

#include <fmt/core.h>
#include <unistd.h>
#include <nlohmann/json.hpp>

using namespace tourney;
using namespace tourney::test;

namespace {

std::string chromium(const Scratch& scratch, const std::string& arguments) {
    const Ran ran =
        shell("chromium --headless --disable-gpu --no-first-run --disable-background-networking "
              "--disable-component-update --disable-sync --hide-scrollbars --user-data-dir=" +
              word(scratch.folder() + "/profile") + (geteuid() == 0 ? " --no-sandbox " : " ") +
              arguments);
    BOOST_REQUIRE_MESSAGE(ran.status == 0, "chromium: " << ran.errors);
    return ran.output;
}

/// Three rounds among the first six of the awkward names.
std::string awkward_season() {
    const std::vector names = awkward_names(6);
    std::string table = "date,home,away,score\n";
    for (std::size_t match = 0; match < 9; ++match) {
        const std::size_t round = match / 3;
        table += fmt::format("2026-03-0{},{},{},{}-1\n", 1 + round, csv_text(names[match % 3]),
                             csv_text(names[3 + ((match + round) % 3)]), match % 4);
    }
    return table;
}

/// Opens a page in a frame of that width, clicks the results of each step in turn, and returns what
/// a reader sees after each.
nlohmann::json after_picks(const Scratch& scratch, const std::string& page, int width,
                           const nlohmann::json& steps) {
    scratch.write(
        "pick.js",
        "const job = " + nlohmann::json{{"page", page}, {"width", width}, {"steps", steps}}.dump() +
            ";\n" + read_file(source_file("tests/pictures/pick.js")));
    const std::string dom = chromium(
        scratch,
        "--dump-dom " +
            word(
                "file://" +
                scratch.write(
                    "pick.html",
                    R"(<!DOCTYPE html><meta charset="utf-8"><body><script src="pick.js"></script>)")));
    const std::size_t begin = dom.find("[{");
    BOOST_REQUIRE_MESSAGE(begin != std::string::npos, dom.substr(0, 400));
    return nlohmann::json::parse(dom.substr(begin, dom.rfind("}]") + 2 - begin));
}

/// Reports that are all inspected by one browser, since starting it is slow.
class Gallery {
public:
    void add(const std::string& name, const std::string& text, std::uint32_t names) {
        std::vector<std::string> shown = awkward_names(names);
        std::erase_if(shown, [](const std::string& one) { return one.starts_with("Odd"); });
        script_ += nlohmann::json{{"name", name}, {"text", text}, {"names", shown}}.dump() + ",\n";
        names_.push_back(name);
    }

    /// The page must show every name, and the picture the first four.
    void add_command(const std::string& name, std::uint32_t count, const std::string& command) {
        std::string table = "name,rating\n";
        int rating = 2400;
        for (const std::string& player : awkward_names(count)) {
            table += csv_text(player) + "," + std::to_string(rating -= 8) + "\n";
        }
        const std::uint32_t named = command.starts_with("compare") ? 0 : count;
        for (const std::string ending : {".html", ".svg"}) {
            const std::string file = scratch_.folder() + "/" + (name + ending);
            output_of(command + " --players - --seed 1 --report " + word(file), table);
            add(name + ending, read_file(file), ending == ".svg" ? std::min(named, 4U) : named);
        }
    }

    void add_event(const std::string& name, const EventSheet& sheet) {
        const pictures::Page page = pictures::event_page(sheet);
        add(name + ".html", to_html(page, "tourney event show"),
            static_cast<std::uint32_t>(sheet.players.size()));
        add(name + ".svg", to_svg(page, "tourney event show"), 1);
    }

    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

    [[nodiscard]] std::string verdicts() const {
        scratch_.write("inspect.js", "const reports = [" + script_ + "];\n" +
                                         read_file(source_file("tests/pictures/inspect.js")));
        const std::string page = scratch_.write(
            "gallery.html",
            R"(<!DOCTYPE html><meta charset="utf-8"><body><script src="inspect.js"></script>)");
        return chromium(scratch_, "--dump-dom " + word("file://" + page));
    }

private:
    Scratch scratch_;
    std::string script_;
    std::vector<std::string> names_;
};

}  // namespace

BOOST_AUTO_TEST_CASE(reports_keep_names_as_text_and_fit_a_desktop_a_phone_and_paper) {
    const Scratch scratch;
    Gallery gallery;
    gallery.add_command("four", 4, "simulate --format knockout:third-place=yes");
    gallery.add_command("play-in", 68, "simulate --method sample --runs 500");
    gallery.add_command("large", 256, "simulate");
    gallery.add_command("double", 13, "simulate --format double-elimination --runs 500");
    gallery.add_command("replay", 68, "simulate --format double-elimination:best-of=3 --replay 1");
    gallery.add_command("placing", 11, "simulate --format knockout:places=all --replay 1");
    gallery.add_command("league", 20, "simulate --format round-robin --runs 200");
    gallery.add_command("swiss", 11, "simulate --format swiss:pairing=adjacent --replay 1");
    gallery.add_command("competition", 24, "simulate --format euro-2024 --runs 200");
    gallery.add_command("compare", 16,
                        "compare --format knockout --format swiss --format round-robin "
                        "--draw seeded --draw random --runs 200");
    gallery.add_command("season", 6,
                        "simulate --format round-robin:points=3/1/0 --container elo:ties=0.3 "
                        "--runs 500 --timeline --needs "
                        "--headline " +
                            word(awkward_names(1)[0]) +
                            " --source '<i>Us</i>' --word 'entrant=<b>' --results " +
                            word(scratch.write("season.csv", awkward_season())));
    gallery.add_event("table", league_sheet(68));
    EventSheet cup = league_sheet(12);
    cup.brackets = {drawn_tree("double-elimination", 12, {{{7, 8}, true}, {{4, 11}}})};
    gallery.add_event("cup", cup);
    const std::vector sound = gallery.names();

    // These show that the inspection can fail.
    const std::string start = "<!DOCTYPE html><style></style>";
    gallery.add("unescaped.html", start + awkward_names(1)[0], 1);
    gallery.add("wide.html", start + R"(<div style="width:800px;height:9px"></div>)", 0);
    gallery.add("broken.svg", "<svg><text>Tom & Jerry</text></svg>", 0);

    const std::string verdicts = gallery.verdicts();
    for (const std::string& name : sound) {
        const std::size_t at = verdicts.find(name + ": ");
        BOOST_REQUIRE_MESSAGE(at != std::string::npos, verdicts);
        BOOST_TEST(verdicts.substr(at, verdicts.find('\n', at) - at) == name + ": sound");
    }
    BOOST_TEST(contains(verdicts, "unescaped.html: has a foreign element; lacks"));
    BOOST_TEST(contains(verdicts, "wide.html: on phone is 808 wide; on paper is 808 wide"));
    BOOST_TEST(contains(verdicts, "broken.svg: has a foreign element"));
}

BOOST_AUTO_TEST_CASE(a_small_event_prints_on_one_sheet) {
    const Scratch scratch;
    const std::string page = scratch.write(
        "event.html", to_html(pictures::event_page(league_sheet(6)), "tourney event show"));
    const std::string printed = scratch.folder() + "/event.pdf";
    chromium(scratch, "--print-to-pdf=" + word(printed) + " " + word("file://" + page));
    const std::string document = read_file(printed);
    const std::size_t count = document.find("/Count ", document.find("/Type /Pages"));
    BOOST_REQUIRE(count != std::string::npos);
    BOOST_TEST(std::stoi(document.substr(count + 7, 4)) == 1);
}

// Among sixteen equals, each win doubles the chance of the title, from 1 in 16. Each pick halves
// the runs that are left.
BOOST_AUTO_TEST_CASE(a_reader_picks_results_and_sees_the_odds_of_the_closed_form) {
    const Scratch scratch;
    std::string players = "name,rating\n";
    for (char name = 'A'; name <= 'P'; ++name) {
        players += fmt::format("{},1500\n", name);
    }
    const std::string file = scratch.folder() + "/odds.html";
    output_of("simulate --players - --method sample --runs 10000 --seed 1 --report " + word(file),
              players);
    using Picks = std::vector<std::string>;
    const nlohmann::json steps = std::vector<Picks>{
        {}, {"0 0"}, {"0 2"}, {"1 0", "2 0", "3 0", "4 0", "5 0", "6 0", "7 0"}, {"clear"}};
    for (const int width : {1280, 390}) {
        const nlohmann::json seen = after_picks(scratch, read_file(file), width, steps);
        const auto title = [&](std::size_t step) {
            return seen.at(step)["title"].get<std::string>();
        };
        const auto status = [&](std::size_t step) {
            return seen.at(step)["status"].get<std::string>();
        };
        BOOST_TEST(status(0) == "");
        BOOST_TEST(near_in_sample(std::stod(title(0)) / 100, 1.0 / 16, 10'000));
        BOOST_TEST(near_in_sample(std::stod(title(1)) / 100, 1.0 / 8, 5000, 0.005));
        BOOST_TEST(contains(title(1), "▲"));
        BOOST_TEST(contains(status(1), "of 10,000 simulations had your pick"));
        BOOST_TEST(title(2).starts_with("&lt;1%"));
        BOOST_TEST(title(3) == "?");
        BOOST_TEST(contains(status(3), "too few to give odds"));
        BOOST_TEST(seen.at(4) == seen.at(0));
        for (const nlohmann::json& step : seen) {
            BOOST_TEST(step["fits"] == true);
        }
    }
}
