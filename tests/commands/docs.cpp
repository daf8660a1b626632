#include "support/checks.hpp"
#include "support/files.hpp"
#include "support/run.hpp"

#include <filesystem>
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

std::string manual() {
    return read_file(source_file("README.md")) + files_in("docs", ".md");
}

}  // namespace

// A line of three dots stands for the rest of the output. The commands share a folder, so that a
// page can go on with what it has stored. One that is shown with an error must fail with it.
BOOST_AUTO_TEST_CASE(every_command_in_the_manual_prints_what_is_shown) {
    const Scratch scratch;
    std::filesystem::create_directory_symlink(source_file("docs"), scratch.folder() + "/docs");
    std::string sessions;
    for (const std::string& block : parts_of(manual(), "```console\n", "```")) {
        sessions += block;
    }
    const std::vector steps = parts_of("\n" + sessions + "$ ", "\n$ ", "\n$ ");
    BOOST_TEST(steps.size() > 30);
    for (const std::string& step : std::span(steps).first(steps.size() - 1)) {
        std::string command = step.substr(0, step.find('\n'));
        command = command.ends_with("<<'END'") ? step : command;
        const std::string shown = (step + "\n").substr(command.size() + 1);
        if (command.starts_with("apps/run")) {
            command.replace(0, std::string_view("apps/run").size(), "tourney");
        }
        const auto [status, printed, errors] =
            shell("unset TOURNEY_DB; cd " + word(scratch.folder()) + " && " + command);
        if (shown.starts_with("tourney: ")) {
            BOOST_TEST(status == 2, command);
            BOOST_TEST(errors == shown);
            continue;
        }
        BOOST_TEST(status == 0, command << ": " << errors);
        const std::size_t length =
            shown.ends_with("\n...\n") ? shown.size() - 4 : std::string::npos;
        BOOST_TEST(printed.substr(0, length) == shown.substr(0, length), command << " printed:\n"
                                                                                 << printed);
    }
}

BOOST_AUTO_TEST_CASE(all_code_in_the_manual_is_from_a_file_that_the_tests_build) {
    const std::string built =
        files_in("docs/examples", ".cpp") + files_in("framework/src/authoring/templates", ".in");
    const std::vector blocks = parts_of(manual(), "```cpp\n", "```");
    BOOST_TEST(blocks.size() > 3);
    for (const std::string& block : blocks) {
        BOOST_TEST(built.find(block) != std::string::npos, block);
    }
}

BOOST_AUTO_TEST_CASE(all_toml_in_the_manual_is_from_a_competition_that_ships) {
    const std::string shipped = files_in("framework/competitions", ".toml");
    const std::vector blocks = parts_of(manual(), "```toml\n", "```");
    BOOST_TEST(blocks.size() > 2);
    for (const std::string& block : blocks) {
        BOOST_TEST(shipped.find(block) != std::string::npos, block);
    }
}
