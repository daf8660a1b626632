/// Where plugins are looked for, and what their files are called.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tourney {

enum class Kind : std::uint8_t { container, draw };

std::string_view kind_name(Kind kind);

/// What a file of this kind begins with, such as "tourney-draw-".
std::string file_prefix(Kind kind);

struct PluginFile {
    Kind kind;
    std::string name;
    std::string path;
};

/// Whether a plugin's NAME is the path of its library.
bool is_path(std::string_view name);

/// The given folders, then those of TOURNEY_PLUGIN_PATH, then the installed plugins. The current
/// folder is never among them unless it is named.
class SearchPath {
public:
    explicit SearchPath(const std::vector<std::string>& given = {});

    [[nodiscard]] const std::vector<std::string>& folders() const { return folders_; }

    /// Every file that is named like a plugin, in the order of the search. None is loaded.
    [[nodiscard]] std::vector<PluginFile> files() const;

    /// Returns the library of a plugin's name, which may be a path. Throws BadInput with the
    /// nearest name if there is none.
    [[nodiscard]] std::string find(Kind kind, const std::string& name) const;

    /// Does the same for a plugin of either kind. The name may begin with "container-" or "draw-".
    [[nodiscard]] std::string find_any(const std::string& name) const;

private:
    std::vector<std::string> folders_;
};

}  // namespace tourney
