#include "tourney/menu/choices.hpp"

#include "competitions/catalogue.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "loader/catalogue.hpp"
#include "reports/results/menu.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tourney::menu {
namespace {

/// Clears a text option, since Enter alone keeps it.
constexpr auto no_text = "-";

std::string ask_for_value(const Output& output, const Spec& spec, const Option& option) {
    const auto set = std::ranges::find(spec.settings, fold(option.name),
                                       &std::pair<std::string, std::string>::first);
    const std::string usual = set != spec.settings.end() ? set->second : describe_default(option);
    const bool is_text = option.type == TOURNEY_OPTION_TEXT;
    const std::string takes = is_text && !usual.empty()
                                  ? fmt::format("text, or {} for none", no_text)
                                  : describe_type(option);
    output.stream << '\n';
    write_wrapped(output, fmt::format("{} ({})", option.help, takes), "  ");
    std::string value;
    ask_until_taken(fmt::format("  {}", option.name), usual, [&](const std::string& answer) {
        value = is_text && answer == no_text ? "" : answer;
        if (is_text && value.find(',') != std::string::npos) {
            throw BadInput("a value cannot hold a comma; a list is joined by /");
        }
        const OptionValues checked({&option, 1}, {spec.name, {{fold(option.name), value}}});
    });
    return value;
}

/// The spec, with the options that differ from their defaults.
std::string ask_for_options(const Output& output, const Spec& spec, const Plugin& plugin) {
    std::string settings;
    for (const Option& option : plugin.options()) {
        if (const std::string value = ask_for_value(output, spec, option);
            value != describe_default(option)) {
            settings += fmt::format("{}{}={}", settings.empty() ? ':' : ',', option.name, value);
        }
    }
    return spec.name + settings;
}

/// Asks until `take` accepts an answer. A number stands for the name that it has.
void ask_for_choice(const Output& output, std::string_view what,
                    const std::vector<MenuChoice>& choices, const std::string& usual,
                    const std::function<void(const std::string&)>& take) {
    write_how_to_answer(output, true);
    ask_until_taken(
        fmt::format("Which {}, by number or name", what), usual, [&](const std::string& answer) {
            // A name goes before a number, since one container is called 2048.
            const bool is_number =
                is_digits(answer) && std::ranges::count(choices, answer, &MenuChoice::name) == 0;
            take(is_number ? choices[parse_count("the number", answer, 1, choices.size()) - 1].name
                           : answer);
        });
}

}  // namespace

void choose_plugin(Session& session, Kind kind, const Output& output) {
    const SearchPath search = session.settings().search;
    std::vector<MenuChoice> choices;
    for (const CatalogueEntry& entry : catalogue(search)) {
        if (entry.file.kind == kind && entry.hidden_by.empty()) {
            choices.push_back({entry.file.name, entry.fault.empty() ? entry.summary : "broken"});
        }
    }
    const Spec current = parse_spec(session.settings().spec(kind));
    const auto take = [&](const std::string& answer) {
        try {
            const Spec spec = answer == current.name ? current : parse_spec(answer);
            const PluginPointer plugin = open_plugin(kind, answer, search, Probe::first);
            if (kind == Kind::container && !plugin->can(TOURNEY_GENERATES) &&
                !session.settings().players) {
                throw BadInput(plugin->name() +
                               " cannot generate entrants; start the menu with ⟨players FILE⟩");
            }
            const bool has_options = answer.find(':') != std::string::npos;
            session.change(kind == Kind::container ? &Settings::container : &Settings::draw,
                           has_options ? answer : ask_for_options(output, spec, *plugin));
        } catch (const PluginFault& fault) {
            throw BadInput(fault.what());
        }
    };
    output.stream << '\n';
    write_choices(output, choices);
    ask_for_choice(output, kind_name(kind), choices, current.name, take);
}

void choose_format(Session& session, const Output& output) {
    std::vector<MenuChoice> choices;
    std::string competitions = "A competition will do too: FILE.toml";
    for (const FormatSummary& format : all_formats()) {
        if (format.kind == FormatSummary::Kind::stage) {
            choices.push_back({format.name, format.summary});
        } else if (format.kind == FormatSummary::Kind::competition) {
            competitions.append(", ").append(format.name);
        }
    }
    output.stream << '\n';
    write_choices(output, choices);
    write_wrapped(output, "Options follow the name, as in swiss:rounds=5. " + competitions + ".");
    ask_for_choice(output, "format", choices, session.settings().format,
                   [&](const std::string& answer) { session.change(&Settings::format, answer); });
}

}  // namespace tourney::menu
