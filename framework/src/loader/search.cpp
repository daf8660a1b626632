#include "loader/search.hpp"

#include "core/text.hpp"
#include "loader/library.hpp"

#include <fmt/core.h>
#include <tourney/sdk/input.hpp>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

namespace tourney {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view ending = ".so";

std::string existing(const std::string& path) {
    std::error_code error;
    if (!fs::exists(path, error)) {
        throw BadInput("there is no file " + printable(path));
    }
    return path;
}

[[noreturn]] void refuse(std::string_view what, const std::string& name,
                         const std::vector<PluginFile>& files,
                         const std::vector<std::string>& folders) {
    std::vector<std::string> names;
    for (const PluginFile& file : files) {
        if (std::ranges::find(names, file.name) == names.end()) {
            names.push_back(file.name);
        }
    }
    std::string searched;
    for (const std::string& folder : folders) {
        searched += (searched.empty() ? "" : ", ") + printable(folder);
    }
    throw BadInput(fmt::format("there is no {} called {}; {} (looked in {})", what, quote(name),
                               suggest(name, names), searched));
}

}  // namespace

std::string_view kind_name(Kind kind) {
    return kind == Kind::container ? "container" : "draw";
}

std::string file_prefix(Kind kind) {
    return fmt::format("tourney-{}-", kind_name(kind));
}

bool is_path(std::string_view name) {
    return name.find('/') != std::string_view::npos || name.ends_with(ending);
}

SearchPath::SearchPath(const std::vector<std::string>& given) {
    std::error_code error;
    const auto add = [&](const std::string& folder) {
        const auto same = [&](const std::string& known) {
            return known == folder || fs::equivalent(known, folder, error);
        };
        if (!folder.empty() && std::ranges::none_of(folders_, same)) {
            folders_.push_back(folder);
        }
    };
    for (const std::string& folder : given) {
        if (!fs::is_directory(folder, error)) {
            throw BadInput("⟨plugin-path⟩: " + printable(folder) + " is not a folder");
        }
        add(folder);
    }
    if (const char* variable = std::getenv("TOURNEY_PLUGIN_PATH")) {
        std::ranges::for_each(split(variable, ':'), add);
    }
    add((fs::path(install_prefix()) / TOURNEY_PLUGIN_FOLDER).string());
}

std::vector<PluginFile> SearchPath::files() const {
    std::vector<PluginFile> files;
    for (const std::string& folder : folders_) {
        std::error_code unreadable;
        std::vector<fs::path> paths(fs::directory_iterator(folder, unreadable), {});
        std::ranges::sort(paths);
        for (const fs::path& path : paths) {
            for (const Kind kind : {Kind::container, Kind::draw}) {
                const std::string stem = path.stem();
                if (path.extension() == ending && stem.starts_with(file_prefix(kind))) {
                    files.push_back({kind, stem.substr(file_prefix(kind).size()), path});
                }
            }
        }
    }
    return files;
}

std::string SearchPath::find(Kind kind, const std::string& name) const {
    if (is_path(name)) {
        return existing(name);
    }
    std::vector<PluginFile> found = files();
    const bool is_of_any_kind = std::ranges::count(found, name, &PluginFile::name) > 0;
    std::erase_if(found, [&](const PluginFile& file) { return file.kind != kind; });
    const auto file = std::ranges::find(found, name, &PluginFile::name);
    if (file == found.end() && is_of_any_kind) {
        throw BadInput(fmt::format("there is no {} called {}; that is a {}", kind_name(kind),
                                   quote(name),
                                   kind_name(kind == Kind::draw ? Kind::container : Kind::draw)));
    }
    if (file == found.end()) {
        refuse(kind_name(kind), name, found, folders_);
    }
    return file->path;
}

std::string SearchPath::find_any(const std::string& name) const {
    if (is_path(name)) {
        return existing(name);
    }
    const std::vector<PluginFile> all = files();
    const PluginFile* first = nullptr;
    for (const PluginFile& file : all) {
        if (file.name != name && fmt::format("{}-{}", kind_name(file.kind), file.name) != name) {
            continue;
        }
        if (first != nullptr && first->kind != file.kind) {
            throw BadInput(fmt::format("{0} is both a container and a draw; ask for container-{0} "
                                       "or draw-{0}",
                                       printable(name)));
        }
        first = first != nullptr ? first : &file;
    }
    if (first == nullptr) {
        refuse("plugin", name, all, folders_);
    }
    return first->path;
}

}  // namespace tourney
