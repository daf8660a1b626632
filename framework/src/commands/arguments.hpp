#pragma once

#include "commands/command.hpp"
#include "commands/control.hpp"
#include "loader/plugin.hpp"
#include "tables/read/input.hpp"

#include <optional>
#include <set>

namespace tourney::commands {

class Sweep;

/// One call of a command: the values of its parameters, and what else the front end gives.
///
/// Code may ask for an option that only other commands have, and is told that it was not given. So
/// commands can share code without sharing all of their options.
class Arguments {
public:
    /// The command must outlive the arguments.
    Arguments(const Command& command, FrontEnd front_end)
        : command_(&command), front_end_(front_end) {}

    [[nodiscard]] const Command& command() const { return *command_; }
    [[nodiscard]] FrontEnd front_end() const { return front_end_; }

    /// Throws BadInput unless the command has the parameter, and the text suits its type. A flag
    /// takes an empty text, or one such as "yes" or "no".
    void add(std::string_view name, std::string text);

    /// Adds the positional words of a command line. Throws BadInput for one too many.
    void add_positional(std::span<const std::string> words);

    /// Replaces an option's values, without a check. With no texts it removes the option.
    void replace(std::string_view name, std::vector<std::string> texts);

    struct Given {
        const Parameter* parameter;
        std::vector<std::string> texts;  // one, unless the parameter repeats
    };

    /// Returns the options in the order in which they were first added.
    [[nodiscard]] const std::vector<Given>& values() const { return values_; }

    /// Whether the option is given, or the flag is on.
    [[nodiscard]] bool has(std::string_view name) const { return find(name) != nullptr; }

    /// Returns the fallback if the option is not given.
    [[nodiscard]] std::string text(std::string_view name, std::string_view fallback = "") const;

    // These give nothing if the option is not given.

    [[nodiscard]] std::optional<std::string> given(std::string_view name) const;
    [[nodiscard]] std::optional<std::uint64_t> count(std::string_view name) const;
    [[nodiscard]] std::optional<double> number(std::string_view name) const;

    /// Every value of an option that repeats.
    [[nodiscard]] std::vector<std::string> all(std::string_view name) const;

    /// The enum must list the choices in their declared order. The first is the default.
    template <class Enum> [[nodiscard]] Enum choice(std::string_view name) const {
        return static_cast<Enum>(index_of_choice(name));
    }

    /// Throws BadInput if the option is given together with any of the others.
    void refuse_together(std::string_view name,
                         std::initializer_list<std::string_view> others) const;

    Control control;

    /// The caller's own containers and draws. They are found by name, before any folder's.
    std::vector<OwnPlugin> own_plugins;

    /// It is set where the call is for one value of ⟨vary⟩, and then takes over the call's runs.
    Sweep* sweep = nullptr;

    FileReader read_file = read_bytes;
    std::set<std::string> tables_in_memory;  // the names under which `read_file` has them

private:
    [[nodiscard]] const Given* find(std::string_view name) const;
    [[nodiscard]] std::size_t index_of_choice(std::string_view name) const;

    const Command* command_;
    FrontEnd front_end_;
    std::vector<Given> values_;
};

/// Such as "tourney event bye NAME [OPTION...]".
std::string usage_of(const Command& command);

}  // namespace tourney::commands
