/// NAME[:key=value,...], and its values checked against declared options.
#pragma once

#include <tourney/sdk/input.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tourney {

struct Spec {
    using Settings = std::vector<std::pair<std::string, std::string>>;

    std::string name;
    Settings settings;

    [[nodiscard]] bool sets(std::string_view key) const;
};

Spec parse_spec(std::string_view text);

/// Adds a setting such as "ties=0.3" to the spec, or replaces the one that has the same key.
std::string with_setting(std::string_view spec, std::string_view setting);

/// Returns 1 for a word such as yes, 0 for one such as no, and nothing for any other.
std::optional<double> parse_flag(std::string_view text);

/// One checked value for each declared option. The declarations must outlive it.
class OptionValues {
public:
    OptionValues(std::span<const Option> declared, const Spec& spec);
    OptionValues(const OptionValues&) = delete;  // the values point into the texts
    OptionValues& operator=(const OptionValues&) = delete;
    ~OptionValues() = default;

    [[nodiscard]] const tourney_value* data() const { return values_.data(); }
    [[nodiscard]] Options view() const { return Options(declared_, data()); }

private:
    std::span<const Option> declared_;
    std::vector<std::string> texts_;
    std::vector<tourney_value> values_;
};

/// Returns the first of a column's names: "rating" for "rating/elo".
std::string first_name(const Column& column);

/// What an option takes, such as "a whole number from 1 to 52".
std::string describe_type(const Option& option);

std::string describe_default(const Option& option);

}  // namespace tourney
