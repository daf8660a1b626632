/// Every format that has a name: the kinds of stage, and the competitions that ship.
#pragma once

#include <tourney/sdk/input.hpp>

#include <array>
#include <span>
#include <string>
#include <vector>

namespace tourney {

/// The keys for the rules of a knockout's last rounds, by how many rounds follow.
inline constexpr std::array<std::string_view, 6> round_keys{
    "final", "semi-final", "quarter-final", "round-of-16", "round-of-32", "round-of-64"};

/// A key of a [[stage]], other than the options that a spec has too.
struct FileKey {
    std::string name;
    std::string help;
};

struct FormatSummary {
    enum class Kind : std::uint8_t {
        stage,
        file_stage,  // which only a competition file can have
        competition
    };

    Kind kind;
    std::string name;
    std::string summary;
    std::span<const Option> options = {};  // of a stage, as is the next
    std::vector<FileKey> file_keys = {};
    std::string_view text = {};  // of a competition
};

/// All that the `format` of a [[stage]] can be.
std::span<const FormatSummary> stage_formats();

/// Null if there is none.
const FormatSummary* find_stage_format(std::string_view name);

/// The kinds of stage, and then the competitions that ship.
std::vector<FormatSummary> all_formats();

}  // namespace tourney
