#include "authoring/scaffold.hpp"

#include "core/output_file.hpp"
#include "core/text.hpp"
#include "loader/library.hpp"

#include <fmt/core.h>
#include <tourney/sdk/input.hpp>

#include <algorithm>
#include <filesystem>
#include <map>

namespace tourney {
namespace {

namespace fs = std::filesystem;

using Texts = std::map<std::string, std::string>;

/// The files of templates/, by name.
Texts templates() {
    return {
#include "templates.inc"
    };
}

std::string fill_in(std::string text, const Texts& values) {
    for (const auto& [key, value] : values) {
        replace_all(text, "@" + key + "@", value);
    }
    return text;
}

void check_name(const std::string& name) {
    const bool plain = name.find_first_not_of(
                           "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-") ==
                       std::string::npos;
    if (name.empty() || name.size() > 64 || !plain || name.starts_with('-')) {
        throw BadInput(
            "a plugin's name is up to 64 letters, digits, hyphens and underscores, not " +
            quote(name));
    }
}

}  // namespace

std::string write_project(Kind kind, const std::string& name, Language language, bool plays_heats,
                          const std::string& folder, bool force) {
    check_name(name);
    if (plays_heats && (kind == Kind::draw || language == Language::c)) {
        throw BadInput("⟨heats⟩ starts a container in C++");
    }
    const std::string ending = language == Language::c ? ".c" : ".cpp";
    const std::string prefix = install_prefix();
    const Texts values{{"NAME", name},
                       {"KIND", std::string(kind_name(kind))},
                       {"SOURCE", name + ending},
                       {"LANGUAGE", language == Language::c ? "C" : "CXX"},
                       {"PREFIX", prefix}};
    const Texts all = templates();
    const Texts files{
        {"CMakeLists.txt", all.at("CMakeLists.txt")},
        {name + ending, all.at(std::string(plays_heats ? "heats" : kind_name(kind)) + ending)}};
    std::error_code error;
    if (fs::create_directories(folder, error); error) {
        throw BadInput(
            fmt::format("cannot make the folder {}: {}", quote(folder), error.message()));
    }
    std::vector<std::pair<OutputFile, std::string>> outputs;
    for (const auto& [file, text] : files) {
        outputs.emplace_back(
            OutputFile("", fs::path(folder) / file, {force}, {"tourney plugin new " + name}),
            fill_in(text, values));
    }
    for (const auto& [output, text] : outputs) {
        output.write(text);
    }
    return fmt::format("Wrote {1}{3} and CMakeLists.txt in {0}. Next:\n"
                       "  cd {0}\n"
                       "  cmake -B build && cmake --build build\n"
                       "  tourney plugin check {1} --plugin-path build\n"
                       "  tourney simulate --{2} {1} --entrants 16{4} --plugin-path build\n",
                       for_shell(folder), name, kind_name(kind), ending,
                       plays_heats ? " --format heats:size=4,rounds=5" : "");
}

}  // namespace tourney
