#include "tourney/menu/plugin_choice.hpp"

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

}  // namespace

void choose_plugin(Session& session, Kind kind, const Output& output) {
    const SearchPath search = session.settings().search;
    std::vector<CatalogueEntry> entries = catalogue(search);
    std::erase_if(entries, [&](const CatalogueEntry& entry) {
        return entry.file.kind != kind || !entry.hidden_by.empty();
    });
    output.stream << '\n';
    write_choices(output, entries);
    write_how_to_answer(output, true);
    const Spec current = parse_spec(session.settings().spec(kind));
    const auto take = [&](std::string answer) {
        // A name goes before a number, since one container is called 2048.
        const auto is_named = [&](const CatalogueEntry& entry) {
            return entry.file.name == answer;
        };
        if (is_digits(answer) && std::ranges::none_of(entries, is_named)) {
            answer = entries[parse_count("the number", answer, 1, entries.size()) - 1].file.name;
        }
        try {
            const Spec spec = answer == current.name ? current : parse_spec(answer);
            const PluginPointer plugin = open_plugin(kind, answer, search, Probe::first);
            if (kind == Kind::container && !plugin->can(TOURNEY_GENERATES) &&
                !session.settings().players) {
                throw BadInput(plugin->name() +
                               " cannot generate entrants; start the menu with ⟨players FILE⟩");
            }
            const bool has_options = answer.find(':') != std::string::npos;
            session.change(kind, has_options ? answer : ask_for_options(output, spec, *plugin));
        } catch (const PluginFault& fault) {
            throw BadInput(fault.what());
        }
    };
    ask_until_taken(fmt::format("Which {}, by number or name", kind_name(kind)), current.name,
                    take);
}

}  // namespace tourney::menu
