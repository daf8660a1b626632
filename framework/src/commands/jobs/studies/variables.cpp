#include "commands/jobs/studies/variables.hpp"

#include "core/numbers.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <cmath>
#include <set>

namespace tourney::commands {
namespace {

bool is_variable_name(std::string_view name) {
    return !name.empty() && name.find_first_of("{}=,:\"' ") == std::string_view::npos;
}

/// Returns the spec with `value_of(name)` in place of each {name}.
std::string with_placeholders(std::string_view spec, const auto& value_of) {
    std::string text;
    while (!spec.empty()) {
        const std::size_t end = spec[0] == '{' ? spec.find('}') : std::string_view::npos;
        if (end != std::string_view::npos && is_variable_name(spec.substr(1, end - 1))) {
            text += value_of(std::string(spec.substr(1, end - 1)));
            spec.remove_prefix(end + 1);
        } else {
            text += spec[0];
            spec.remove_prefix(1);
        }
    }
    return text;
}

[[noreturn]] void refuse_many_combinations() {
    throw BadInput(fmt::format("the limit for ⟨vary⟩ is {} combinations of values; take fewer "
                               "values, or longer steps",
                               max_combinations));
}

/// Adds the values of FROM:TO:STEP. Returns false if the item is not made of numbers and colons.
bool add_range(std::vector<std::string>& values, const std::string& item) {
    std::vector<double> parts;
    for (const std::string& part : split(item, ':')) {
        const std::optional number = parse_number(trim(part));
        if (!number) {
            return false;
        }
        parts.push_back(*number);
    }
    if (parts.size() == 1) {
        return false;
    }
    const double steps = parts.size() == 3 && parts[2] != 0 ? (parts[1] - parts[0]) / parts[2] : -1;
    if (steps < 0) {
        throw BadInput("a range in ⟨vary⟩ is FROM:TO:STEP with a step that leads there, as in "
                       "0:100:10, not " +
                       quote(item));
    }
    if (steps > max_combinations) {
        refuse_many_combinations();
    }
    for (int step = 0; step <= steps + 1e-9; ++step) {
        // Rounding must not turn 0.3 into 0.30000000000000004, nor 0 into 5e-17.
        const double value = parts[0] + (step * parts[2]);
        values.push_back(
            fmt::format("{:.13g}", std::abs(value) < 1e-9 * std::abs(parts[2]) ? 0 : value));
    }
    return true;
}

Variable parse_variable(const std::string& text) {
    const std::size_t sign = text.find('=');
    Variable variable{std::string(trim(text.substr(0, sign))), {}, {}};
    if (sign == std::string::npos || !is_variable_name(variable.name)) {
        throw BadInput("⟨vary⟩ takes a name and its values, as in ⟨vary n=1,3,5⟩ or "
                       "⟨vary n=0:100:10⟩, not " +
                       quote(text));
    }
    for (const std::string& item : split(text.substr(sign + 1) + " ", ',')) {
        if (trim(item).empty()) {
            throw BadInput("⟨vary⟩ has an empty value in " + quote(text));
        }
        if (!add_range(variable.values, item)) {
            variable.values.emplace_back(trim(item));
        }
        if (variable.values.size() > max_combinations) {
            refuse_many_combinations();
        }
    }
    for (const std::string& value : variable.values) {
        if (std::ranges::count(variable.values, value) > 1) {
            throw BadInput(fmt::format("⟨vary⟩ gives {} the value {} twice; a comma parts values, "
                                       "and decimals take a point",
                                       quote(variable.name), quote(value)));
        }
        if (const std::optional number = parse_number(value)) {
            variable.numbers.push_back(*number);
        }
    }
    variable.numbers.resize(
        variable.numbers.size() == variable.values.size() ? variable.values.size() : 0);
    return variable;
}

}  // namespace

std::size_t Variables::combinations() const {
    std::size_t count = 1;
    for (const Variable& variable : *this) {
        count *= variable.values.size();
    }
    return count;
}

std::size_t Variables::index_in(std::size_t combination, std::size_t variable) const {
    for (std::size_t later = variable + 1; later < size(); ++later) {
        combination /= at(later).values.size();
    }
    return combination % at(variable).values.size();
}

std::string Variables::label(std::size_t combination, std::size_t except) const {
    std::string text;
    for (std::size_t variable = 0; variable < size(); ++variable) {
        if (variable != except) {
            text += fmt::format("{}{}={}", text.empty() ? "" : ", ", at(variable).name,
                                value_in(combination, variable));
        }
    }
    return text;
}

std::string Variables::filled(std::string_view spec, std::size_t combination) const {
    return with_placeholders(spec, [&](const std::string& name) {
        const auto found = std::ranges::find(*this, name, &Variable::name);
        return value_in(combination, static_cast<std::size_t>(found - begin()));
    });
}

Variables read_variables(const Arguments& arguments) {
    std::set<std::string> placeholders;
    for (const char* option : varied_options) {
        for (const std::string& spec : arguments.all(option)) {
            with_placeholders(
                spec, [&](const std::string& name) { return *placeholders.insert(name).first; });
        }
    }
    Variables variables;
    for (const std::string& text : arguments.all("vary")) {
        Variable variable = parse_variable(text);
        if (std::ranges::count(variables, variable.name, &Variable::name) > 0) {
            throw BadInput("⟨vary⟩ names " + quote(variable.name) +
                           " twice; give all its values at once");
        }
        if (placeholders.erase(variable.name) == 0) {
            throw BadInput(fmt::format("⟨vary⟩ would change nothing; write {{{}}} where its values "
                                       "go in ⟨container⟩, ⟨format⟩ or ⟨draw⟩",
                                       shorten(variable.name, 40)));
        }
        variables.push_back(std::move(variable));
        if (variables.combinations() > max_combinations) {
            refuse_many_combinations();
        }
    }
    if (!placeholders.empty()) {
        throw BadInput(fmt::format("{{{0}}} has no values; give them, as in ⟨vary {0}=1,2,3⟩",
                                   shorten(*placeholders.begin(), 40)));
    }
    return variables;
}

}  // namespace tourney::commands
