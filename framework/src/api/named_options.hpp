/// Options by name and as text, which is how the command line and the installed library get them.
#pragma once

#include "api/options.hpp"

#include <map>
#include <set>

namespace tourney::api {

/// A name is that of the command's flag, without the dashes. One thread at a time may read them.
class NamedOptions {
public:
    void add(const std::string& name, std::string value);

    [[nodiscard]] bool has(const std::string& name) const { return !all(name).empty(); }

    /// Whether a switch is given, with no value or with one such as yes.
    [[nodiscard]] bool is_on(const std::string& name) const;

    [[nodiscard]] std::string text(const std::string& name, const std::string& fallback = "") const;

    /// Nothing without the option. Throws BadInput if it has several values.
    [[nodiscard]] std::optional<std::string> given(const std::string& name) const;

    /// Every value of an option that repeats.
    [[nodiscard]] std::vector<std::string> all(const std::string& name) const;

    [[nodiscard]] std::optional<std::uint64_t> count(const std::string& name, std::uint64_t least,
                                                     std::uint64_t most) const;

    /// The index of the option's value among the choices; 0 without the option.
    [[nodiscard]] std::size_t choice(const std::string& name,
                                     const std::vector<std::string>& choices) const;

    /// Throws BadInput if both options are given.
    void refuse_both(const std::string& one, const std::string& other) const;

    /// Throws BadInput for an option that nothing has asked for, and that would so be ignored.
    void refuse_unasked() const;

    // What the front end gives that is not text.

    PluginOptions plugins;  // the folders of ⟨plugin-path⟩ are not among them
    FileReader read_file = read_bytes;
    std::set<std::string> in_memory;  // the tables that it reads, and that are no files

private:
    std::map<std::string, std::vector<std::string>> values_;
    mutable std::set<std::string> asked_;
};

/// The option has the name of the range.
std::optional<std::uint64_t> given_count(const NamedOptions& options, const CountRange& range);

std::optional<double> given_number(const NamedOptions& options, const std::string& name);

}  // namespace tourney::api
