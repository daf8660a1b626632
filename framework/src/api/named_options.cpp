#include "api/named_options.hpp"

#include "core/input_error.hpp"
#include "core/numbers.hpp"
#include "core/option_marks.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tourney::api {

void NamedOptions::add(const std::string& name, std::string value) {
    values_[name].push_back(std::move(value));
}

bool NamedOptions::is_on(const std::string& name) const {
    const std::string value = text(name, "no");
    const std::optional flag = value.empty() ? 1 : parse_flag(value);
    if (!flag) {
        refuse_option(name, fmt::format("⟨{}⟩ is true or false, not {}", name, quote(value)));
    }
    return *flag != 0;
}

std::string NamedOptions::text(const std::string& name, const std::string& fallback) const {
    return given(name).value_or(fallback);
}

std::optional<std::string> NamedOptions::given(const std::string& name) const {
    std::vector values = all(name);
    if (values.size() > 1) {
        refuse_option(name, fmt::format("⟨{}⟩ takes one value, not {}", name, values.size()));
    }
    return values.empty() ? std::nullopt : std::optional(std::move(values[0]));
}

std::vector<std::string> NamedOptions::all(const std::string& name) const {
    asked_.insert(name);
    return values_.contains(name) ? values_.at(name) : std::vector<std::string>();
}

std::optional<std::uint64_t> NamedOptions::count(const std::string& name, std::uint64_t least,
                                                 std::uint64_t most) const {
    return given_count(*this, {name.c_str(), least, most});
}

std::size_t NamedOptions::choice(const std::string& name,
                                 const std::vector<std::string>& choices) const {
    const auto found = std::ranges::find(choices, fold(text(name, choices[0])));
    if (found == choices.end()) {
        refuse_option(name, fmt::format("⟨{}⟩ cannot be {}; {}", name, quote(text(name)),
                                        suggest(text(name), choices)));
    }
    return static_cast<std::size_t>(found - choices.begin());
}

void NamedOptions::refuse_both(const std::string& one, const std::string& other) const {
    api::refuse_both(one, has(one), other, has(other));
}

void NamedOptions::refuse_unasked() const {
    for (const auto& [name, values] : values_) {
        if (!asked_.contains(name)) {
            refuse_option(name, fmt::format("Tourney {} has no option {} here", TOURNEY_VERSION,
                                            option_mark(name)));
        }
    }
}

std::optional<std::uint64_t> given_count(const NamedOptions& options, const CountRange& range) {
    const std::optional text = options.given(range.option);
    return text ? std::optional(range.parse(*text)) : std::nullopt;
}

std::optional<double> given_number(const NamedOptions& options, const std::string& name) {
    const std::optional number = parse_number(options.text(name));
    if (options.has(name) && !number) {
        refuse_option(
            name, fmt::format("⟨{}⟩ must be a number, with a point for any decimals, not {}", name,
                              quote(options.text(name))));
    }
    return number;
}

}  // namespace tourney::api
