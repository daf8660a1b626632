#include "pictures/sheets.hpp"
#include "reports/pictures/pages.hpp"
#include "support/checks.hpp"
#include "support/files.hpp"
#include "support/run.hpp"
#include "tables/read/cell_text.hpp"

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
