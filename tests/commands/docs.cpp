// The manual is true: its commands print what it shows, its code is built, and its links resolve.
#include "core/text.hpp"
#include "support/checks.hpp"
#include "support/files.hpp"
#include "support/run.hpp"
#include "support/window.hpp"

#include <cctype>
#include <filesystem>
#include <map>
#include <set>
#include <span>
#include <vector>

using namespace tourney::test;

namespace {

/// What stands between each `start` and the next `end`.
std::vector<std::string> parts_of(const std::string& text, const std::string& start,
                                  const std::string& end) {
    std::vector<std::string> parts;
    for (std::size_t at = text.find(start); at != std::string::npos; at = text.find(start, at)) {
        at += start.size();
        parts.push_back(text.substr(at, text.find(end, at) - at));
    }
    return parts;
}

std::string files_in(const std::string& folder, const std::string& ending) {
    std::string text;
    for (const auto& file : std::filesystem::directory_iterator(source_file(folder))) {
        text += file.path().extension() == ending ? read_file(file.path()) : "";
    }
    return text;
}

struct ManualPage {
    std::string prose;
    std::map<std::string, std::vector<std::string>> blocks;  // by the word after the fence

    explicit ManualPage(const std::string& text) {
        std::string* block = nullptr;
        for (const std::string_view line : tourney::split(text, '\n')) {
            if (!line.starts_with("```")) {
                (block != nullptr ? *block : prose).append(line).append("\n");
            } else if (block == nullptr) {
                block = &blocks[std::string(line.substr(3))].emplace_back();
            } else {
                block = nullptr;
            }
        }
    }

    [[nodiscard]] std::vector<std::string> blocks_in(const std::string& language) const {
        return blocks.contains(language) ? blocks.at(language) : std::vector<std::string>{};
    }

    /// Whether a link to #anchor finds a heading, by GitHub's rule.
    [[nodiscard]] bool has_anchor(const std::string& anchor) const {
        for (const std::string& heading : parts_of("\n" + prose, "\n#", "\n")) {
            std::string name;
            for (const char letter : tourney::fold(heading.substr(heading.find(' ') + 1))) {
                if (std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_') {
                    name += letter;
                } else if (letter == ' ' || letter == '-') {
                    name += '-';
                }
            }
            if (name == anchor) {
                return true;
            }
        }
        return false;
    }
};

/// The pages by their paths in the source tree.
std::map<std::string, ManualPage> manual_pages() {
    std::map<std::string, ManualPage> pages;
    pages.emplace("README.md", read_file(source_file("README.md")));
    for (const auto& file : std::filesystem::directory_iterator(source_file("docs"))) {
        if (file.path().extension() == ".md") {
            pages.emplace("docs/" + file.path().filename().string(), read_file(file.path()));
        }
    }
    return pages;
}

/// Where a reader types a page's commands: a folder that has only the examples.
class ReadersFolder : public Scratch {
public:
    ReadersFolder() {
        std::filesystem::create_directory_symlink(source_file("docs"), folder() + "/docs");
    }

    [[nodiscard]] Ran run(const std::string& command) const {
        return shell("unset TOURNEY_DB; cd " + word(folder()) + " && " + command);
    }
};

/// A step is a command, without its "$ ", and the output that is shown for it. A line of three dots
/// stands for the rest of the output. A command that is shown with an error must fail with it.
void check_console_step(const ReadersFolder& folder, const std::string& step) {
    std::string command = step.substr(0, step.find('\n'));
    command = command.ends_with("<<'END'") ? step : command;
    const std::string shown = (step + "\n").substr(command.size() + 1);
    if (command.starts_with("apps/run")) {
        command.replace(0, std::string_view("apps/run").size(), "tourney");
    }
    const auto [status, printed, errors] = folder.run(command);
    if (shown.starts_with("tourney: ")) {
        BOOST_TEST(status == 2, command);
        BOOST_TEST(errors == shown);
        return;
    }
    BOOST_TEST(status == 0, command << ": " << errors);
    const std::size_t length = shown.ends_with("\n...\n") ? shown.size() - 4 : std::string::npos;
    BOOST_TEST(printed.substr(0, length) == shown.substr(0, length), command << " printed:\n"
                                                                             << printed);
}

/// The length of the menu's prompt on a line that shows an answer, or else 0.
std::size_t menu_prompt_length(std::string_view line) {
    if (line.starts_with("> ")) {
        return 1;
    }
    const std::size_t bracket = line.find("]: ");
    return bracket != std::string_view::npos ? bracket + 2 : 0;
}

/// The first line starts the menu. Each later answer is typed at its prompt, and all that is shown
/// from there to the next answer must then be on the screen.
void check_menu_visit(const std::string& visit) {
    const std::vector lines = tourney::split(visit, '\n');
    const Window window(std::string(lines[0].substr(lines[0].find("menu"))), "", "tourney");
    std::string shown;
    for (const std::string_view line : std::span(lines).subspan(1)) {
        if (const std::size_t length = menu_prompt_length(line); length > 0) {
            window.wait(std::string(tourney::trim(shown)));
            const std::string prompt(line.substr(0, length));
            window.wait(
                [&](const std::string& screen) { return tourney::trim(screen).ends_with(prompt); },
                prompt);
            window.type(std::string(line.substr(length + 1)) + "\r");
            shown.clear();
        }
        shown.append(line).append("\n");
    }
    window.wait(std::string(tourney::trim(shown)));
}

std::string all_blocks(const ManualPage& page, const std::string& language) {
    std::string text;
    for (const std::string& block : page.blocks_in(language)) {
        text += block;
    }
    return text;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(manual)

// A page's commands share a folder, so that it can go on with what it has stored.
BOOST_AUTO_TEST_CASE(every_command_prints_what_is_shown) {
    std::size_t count = 0;
    for (const auto& [path, page] : manual_pages()) {
        BOOST_TEST_INFO_SCOPE(path);
        const ReadersFolder folder;
        const std::vector steps =
            parts_of("\n" + all_blocks(page, "console") + "$ ", "\n$ ", "\n$ ");
        for (const std::string& step : std::span(steps).first(steps.size() - 1)) {
            check_console_step(folder, step);
            ++count;
        }
    }
    BOOST_TEST(count > 30U);
}

BOOST_AUTO_TEST_CASE(every_visit_to_the_menu_shows_those_screens_in_a_terminal) {
    std::size_t count = 0;
    for (const auto& [path, page] : manual_pages()) {
        if (const std::string visit = all_blocks(page, "terminal"); !visit.empty()) {
            BOOST_TEST_INFO_SCOPE(path);
            check_menu_visit(visit);
            ++count;
        }
    }
    BOOST_TEST(count > 1U);
}

BOOST_AUTO_TEST_CASE(the_command_for_mpirun_prints_what_it_would_alone) {
    if (!std::filesystem::exists(built_file("lib/tourney/tourney-mpi.so"))) {
        return;
    }
    // MPI stays on this machine's loopback and shared memory. It does not free all that it takes.
    const std::string settings =
        "export ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0 OMPI_ALLOW_RUN_AS_ROOT=1 "
        "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 OMPI_MCA_rmaps_base_oversubscribe=1 OMPI_MCA_pml=ob1 "
        "OMPI_MCA_btl=self,vader OMPI_MCA_oob_tcp_if_include=lo; ";
    const std::string command = all_blocks(manual_pages().at("docs/long-runs.md"), "sh");
    const ReadersFolder folder;
    const Ran ran = folder.run(settings + command);
    BOOST_TEST(ran.status == 0, ran.errors);
    BOOST_TEST(ran.output == folder.run(command.substr(command.find("tourney"))).output);
}

BOOST_AUTO_TEST_CASE(the_script_for_slurm_runs_with_a_stand_in_for_srun) {
    const ReadersFolder folder;
    folder.write("odds.sh", R"(srun() { while [[ $1 == --* ]]; do shift; done; "$@"; })"
                            "\n" +
                                all_blocks(manual_pages().at("docs/long-runs.md"), "bash"));
    const Ran ran = folder.run("bash odds.sh docs/examples/cup.csv 0.1 && cat odds.json");
    BOOST_TEST(ran.status == 0, ran.errors);
    BOOST_TEST(contains(ran.output, "Ashford Arrows"));
}

BOOST_AUTO_TEST_CASE(all_code_is_from_a_file_that_the_tests_build) {
    const std::string built =
        files_in("docs/examples", ".cpp") + files_in("framework/src/authoring/templates", ".in");
    std::map pages = manual_pages();
    pages.erase("docs/plugin-tutorial.md");  // tests/install/package.sh builds the page's own code
    for (const auto& [path, page] : pages) {
        for (const std::string& block : page.blocks_in("cpp")) {
            BOOST_TEST(built.find(block) != std::string::npos, path << ":\n" << block);
        }
    }
}

BOOST_AUTO_TEST_CASE(all_toml_is_from_a_competition_that_ships) {
    const std::string shipped = files_in("framework/competitions", ".toml");
    for (const auto& [path, page] : manual_pages()) {
        for (const std::string& block : page.blocks_in("toml")) {
            BOOST_TEST(shipped.find(block) != std::string::npos, path << ":\n" << block);
        }
    }
}

BOOST_AUTO_TEST_CASE(no_block_escapes_the_tests_unless_it_is_listed_here) {
    const std::set<std::string> everywhere{"console", "terminal", "cpp", "toml"};
    const std::map<std::string, std::set<std::string>> on_one_page{
        // Run above.
        {"docs/long-runs.md", {"sh", "bash"}},
        // Run by tests/install, and by the tests of the Python package.
        {"docs/install.md", {"sh"}},
        {"docs/plugin-tutorial.md", {"sh", "text"}},
        {"docs/plugin-tennis.md", {"sh", "text"}},
        {"docs/four-players.md", {"py", "sh", "text"}},
        {"docs/studies.md", {"sh", "text", "pycon"}},
        {"docs/library.md", {"cmake"}},
        {"docs/python.md", {"python", "pycon", "sh"}},
        // Not run.
        {"docs/architecture.md", {"text"}},
        {"docs/containers-and-draws.md", {"json"}},
        {"docs/performance.md", {"sh"}}};
    for (const auto& [path, page] : manual_pages()) {
        for (const auto& [language, blocks] : page.blocks) {
            BOOST_TEST((everywhere.contains(language) ||
                        (on_one_page.contains(path) && on_one_page.at(path).contains(language))),
                       path << " has a block of '" << language << "', which no test runs");
        }
    }
}

BOOST_AUTO_TEST_CASE(every_link_finds_its_file_and_its_heading) {
    const std::map pages = manual_pages();
    for (const auto& [path, page] : pages) {
        for (const std::string& link : parts_of(page.prose, "](", ")")) {
            if (link.starts_with("https://")) {
                continue;
            }
            const std::size_t hash = link.find('#');
            const std::string file =
                hash == 0
                    ? path
                    : std::filesystem::path(path).replace_filename(link.substr(0, hash)).string();
            BOOST_TEST(std::filesystem::exists(source_file(file)), path << ": " << link);
            if (hash != std::string::npos) {
                BOOST_TEST(
                    (pages.contains(file) && pages.at(file).has_anchor(link.substr(hash + 1))),
                    path << ": " << link);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(the_readme_links_to_every_page) {
    const std::map pages = manual_pages();
    for (const auto& [path, page] : pages) {
        BOOST_TEST((path == "README.md" ||
                    pages.at("README.md").prose.find("](" + path + ")") != std::string::npos),
                   path << " is not in the index");
    }
}

BOOST_AUTO_TEST_SUITE_END()
