#include "commands/arguments.hpp"

#include "commands/table.hpp"
#include "core/numbers.hpp"
#include "core/option_marks.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tourney::commands {
namespace {

std::uint64_t count_in(const Parameter& parameter, const std::string& text) {
    return parse_count(option_mark(parameter.name), text, parameter.least, parameter.most);
}

std::size_t choice_in(const Parameter& parameter, const std::string& text) {
    const std::vector choices = split(parameter.value, '|');
    const auto found = std::ranges::find(choices, fold(text));
    if (found == choices.end()) {
        throw BadInput(fmt::format("⟨{}⟩ cannot be {}; {}", parameter.name, quote(text),
                                   suggest(text, choices)));
    }
    return static_cast<std::size_t>(found - choices.begin());
}

bool is_on(const Parameter& parameter, const std::string& text) {
    const std::optional value = text.empty() ? 1 : parse_flag(text);
    if (!value) {
        throw BadInput(fmt::format("⟨{}⟩ is true or false, not {}", parameter.name, quote(text)));
    }
    return *value != 0;
}

void check_value(const Parameter& parameter, const std::string& text) {
    const bool is_number = parameter.type == Type::number ||
                           (parameter.type == Type::number_or_blank && !text.empty());
    if (is_number && !parse_number(text)) {
        throw BadInput(fmt::format("⟨{}⟩ must be a number, with a point for any decimals, not {}",
                                   parameter.name, quote(text)));
    }
    if (parameter.type == Type::count) {
        count_in(parameter, text);
    } else if (parameter.type == Type::choice) {
        choice_in(parameter, text);
    }
    if (text.find('\0') != std::string::npos) {
        throw BadInput(fmt::format("⟨{}⟩ cannot hold a zero byte", parameter.name));
    }
}

}  // namespace

void Arguments::add(std::string_view name, std::string text) {
    const Parameter* parameter = command_->find(name);
    if (parameter == nullptr || !is_for(parameter->audience, front_end_)) {
        throw BadInput(fmt::format("Tourney {} has no option ⟨{}⟩ here", TOURNEY_VERSION, name));
    }
    const bool is_flag = parameter->type == Type::flag;
    if (!parameter->repeats && has(name)) {
        throw BadInput(option_mark(name) + (is_flag ? "" : " takes one value, but") +
                       " is given twice");
    }
    check_value(*parameter, text);
    if (is_flag && !is_on(*parameter, text)) {
        return;
    }
    const auto found = std::ranges::find(values_, parameter, &Given::parameter);
    Given& value = found != values_.end() ? *found : values_.emplace_back(Given{parameter, {}});
    value.texts.push_back(std::move(text));
}

void Arguments::add_positional(std::span<const std::string> words) {
    std::vector<const Parameter*> takers;
    for (const Parameter& parameter : command_->parameters) {
        if (parameter.is_positional()) {
            takers.push_back(&parameter);
        } else if (!parameter.has_flag() &&
                   std::ranges::any_of(split(parameter.positional_after, '|'),
                                       [&](const std::string& name) { return has(name); })) {
            takers = {&parameter};
            break;
        }
    }
    std::size_t next = 0;
    for (const std::string& word : words) {
        if (next == takers.size()) {
            throw BadInput(fmt::format("{} is not expected here; the usage is: {}", quote(word),
                                       usage_of(*command_)));
        }
        add(takers[next]->name, word);
        next += takers[next]->repeats ? 0U : 1U;
    }
}

void Arguments::replace(std::string_view name, std::vector<std::string> texts) {
    std::erase_if(values_, [&](const Given& value) { return value.parameter->name == name; });
    if (!texts.empty()) {
        values_.push_back({command_->find(name), std::move(texts)});
    }
}

const Arguments::Given* Arguments::find(std::string_view name) const {
    for (const Given& value : values_) {
        if (value.parameter->name == name) {
            return &value;
        }
    }
    if (command_->find(name) == nullptr && find_parameter(name) == nullptr) {
        throw std::logic_error(fmt::format("no command declares the option {}", name));
    }
    return nullptr;
}

std::string Arguments::text(std::string_view name, std::string_view fallback) const {
    return given(name).value_or(std::string(fallback));
}

std::optional<std::string> Arguments::given(std::string_view name) const {
    const Given* value = find(name);
    return value != nullptr ? std::optional(value->texts[0]) : std::nullopt;
}

std::optional<std::uint64_t> Arguments::count(std::string_view name) const {
    const Given* value = find(name);
    return value != nullptr ? std::optional(count_in(*value->parameter, value->texts[0]))
                            : std::nullopt;
}

std::optional<double> Arguments::number(std::string_view name) const {
    return parse_number(text(name));
}

std::vector<std::string> Arguments::all(std::string_view name) const {
    const Given* value = find(name);
    return value != nullptr ? value->texts : std::vector<std::string>();
}

std::size_t Arguments::index_of_choice(std::string_view name) const {
    const Given* value = find(name);
    return value != nullptr ? choice_in(*value->parameter, value->texts[0]) : 0;
}

void Arguments::refuse_together(std::string_view name,
                                std::initializer_list<std::string_view> others) const {
    for (const std::string_view other : others) {
        if (has(name) && has(other)) {
            throw BadInput(fmt::format("⟨{}⟩ and ⟨{}⟩ do not go together", name, other));
        }
    }
}

std::string usage_of(const Command& command) {
    std::string usage = command.typed_name();
    if (!command.usage.empty()) {
        return fmt::format("{} {} [OPTION...]", usage, command.usage);
    }
    for (const Parameter& parameter : command.parameters) {
        if (parameter.is_positional()) {
            usage += fmt::format(" {}{}", parameter.value, parameter.repeats ? "..." : "");
        }
    }
    return usage + " [OPTION...]";
}

}  // namespace tourney::commands
