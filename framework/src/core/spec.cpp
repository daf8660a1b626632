#include "core/spec.hpp"

#include "core/numbers.hpp"
#include "core/text.hpp"

#include <fmt/format.h>
#include <tourney/sdk/field.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

namespace tourney {
namespace {

/// Sets `number`, or gives a choice its declared spelling. Returns false if the option does not
/// take the text.
bool parse_value(const Option& option, std::string& text, double& number) {
    if (option.type == TOURNEY_OPTION_TEXT) {
        return true;
    }
    if (option.type == TOURNEY_OPTION_CHOICE) {
        const std::vector choices = split(option.choices, '/');
        const auto found = std::ranges::find(choices, fold(text), fold);
        text = found != choices.end() ? *found : text;
        return found != choices.end();
    }
    const bool flag = option.type == TOURNEY_OPTION_FLAG;
    const std::optional parsed = flag ? parse_flag(text) : parse_number(text);
    number = parsed.value_or(0);
    const bool whole = option.type != TOURNEY_OPTION_INTEGER || number == std::floor(number);
    return parsed && (flag || (whole && number >= option.minimum && number <= option.maximum));
}

}  // namespace

std::optional<double> parse_flag(std::string_view text) {
    const std::string word = fold(text);
    if (word == "yes" || word == "true" || word == "on" || word == "1") {
        return 1;
    }
    if (word == "no" || word == "false" || word == "off" || word == "0") {
        return 0;
    }
    return std::nullopt;
}

bool Spec::sets(std::string_view key) const {
    return std::ranges::any_of(settings, [&](const auto& setting) { return setting.first == key; });
}

std::string with_setting(std::string_view spec, std::string_view setting) {
    const std::size_t colon = spec.find(':');
    std::vector<std::string> parts;
    if (colon != std::string_view::npos) {
        parts = split(spec.substr(colon + 1), ',');
    }
    const auto key_of = [](std::string_view part) { return fold(part.substr(0, part.find('='))); };
    if (const auto old = std::ranges::find(parts, key_of(setting), key_of); old != parts.end()) {
        *old = setting;
    } else {
        parts.emplace_back(setting);
    }
    return fmt::format("{}:{}", trim(spec.substr(0, colon)), fmt::join(parts, ","));
}

Spec parse_spec(std::string_view text) {
    const std::size_t colon = text.find(':');
    Spec spec{std::string(trim(text.substr(0, colon))), {}};
    if (spec.name.empty()) {
        throw BadInput(fmt::format("{} has no name: write NAME[:key=value,...]", quote(text)));
    }
    if (colon == std::string_view::npos) {
        return spec;
    }
    for (const std::string& part : split(text.substr(colon + 1), ',')) {
        const std::size_t equals = part.find('=');
        const std::string key = fold(part.substr(0, equals));
        if (equals == std::string::npos || key.empty()) {
            throw BadInput(fmt::format(
                "in {}, {} is not key=value; a list is joined by /, and a decimal takes a point",
                quote(text), quote(part)));
        }
        if (spec.sets(key)) {
            throw BadInput(fmt::format("{} sets {} twice", quote(text), quote(key)));
        }
        spec.settings.emplace_back(key, trim(std::string_view(part).substr(equals + 1)));
    }
    return spec;
}

OptionValues::OptionValues(std::span<const Option> declared, const Spec& spec)
    : declared_(declared), texts_(declared.size()) {
    std::vector<std::string> names;
    for (const Option& option : declared) {
        names.emplace_back(option.name);
        values_.push_back(option.fallback);
    }
    for (const auto& [key, text] : spec.settings) {
        const auto index =
            static_cast<std::size_t>(std::ranges::find(names, key, fold) - names.begin());
        if (index == names.size()) {
            throw BadInput(fmt::format("{} has no option {}; {}", printable(spec.name), quote(key),
                                       names.empty() ? "it takes none" : suggest(key, names)));
        }
        texts_[index] = text;
        if (!parse_value(declared[index], texts_[index], values_[index].number)) {
            throw BadInput(fmt::format("{}: {} must be {}, not {}", printable(spec.name), key,
                                       describe_type(declared[index]), quote(text)));
        }
        values_[index].text = texts_[index].c_str();
    }
}

std::string describe_type(const Option& option) {
    switch (option.type) {
        case TOURNEY_OPTION_INTEGER:
        case TOURNEY_OPTION_NUMBER:
            return fmt::format("a {}number from {} to {}",
                               option.type == TOURNEY_OPTION_INTEGER ? "whole " : "",
                               to_text(option.minimum), to_text(option.maximum));
        case TOURNEY_OPTION_FLAG:
            return "yes or no";
        case TOURNEY_OPTION_CHOICE:
            return list_of(split(option.choices, '/'), "or");
        default:
            return "text";
    }
}

std::string describe_default(const Option& option) {
    if (option.type == TOURNEY_OPTION_FLAG) {
        return option.fallback.number != 0 ? "yes" : "no";
    }
    return detail::is_textual(option) && option.fallback.text != nullptr
               ? option.fallback.text
               : to_text(option.fallback.number);
}

std::string first_name(const Column& column) {
    return split(column.name, '/')[0];
}

}  // namespace tourney
