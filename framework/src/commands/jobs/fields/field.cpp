#include "commands/jobs/fields/field.hpp"

#include "commands/jobs/job_run.hpp"
#include "simulation/design.hpp"

namespace tourney::commands {

void check_who_plays(const Arguments& arguments) {
    arguments.refuse_together("players", {"entrants"});
    if (!arguments.has("players") && !arguments.has("entrants")) {
        throw BadInput("say who plays, with ⟨players FILE⟩ or ⟨entrants N⟩");
    }
}

PluginPointer load_plugin(Kind kind, const std::string& spec, const Arguments& arguments) {
    const Spec parsed = parse_spec(spec);
    for (const OwnPlugin& plugin : arguments.own_plugins) {
        if ((plugin.table->draw != nullptr) == (kind == Kind::draw) &&
            plugin.table->name == parsed.name) {
            return std::make_shared<const Plugin>(plugin, parsed);
        }
    }
    return open_plugin(kind, spec, search_path(arguments), plugin_probe(arguments));
}

std::vector<std::string> columns_of_draws(const Arguments& arguments) {
    std::vector<std::string> columns;
    for (const std::string& draw : arguments.all("draw")) {
        std::ranges::copy_if(draw_columns(*load_plugin(Kind::draw, draw, arguments)),
                             std::back_inserter(columns), std::not_fn(&std::string::empty));
    }
    return columns;
}

FieldPointer make_field(const std::string& container_spec, const TableOptions& tables,
                        const JobRun& run, std::vector<std::string> other_columns) {
    const Arguments& arguments = run.arguments();
    const PluginPointer container = load_plugin(Kind::container, container_spec, arguments);
    if (const std::optional entrants = arguments.count("entrants")) {
        return field_of_run(container, static_cast<std::uint32_t>(*entrants), run.seed(), 0);
    }
    const std::vector for_draws = columns_of_draws(arguments);
    std::ranges::copy(for_draws, std::back_inserter(other_columns));
    // A container that declares no columns may read any.
    if (!container->columns().empty()) {
        std::vector<std::string> columns = roster_columns(*container);
        std::ranges::move(other_columns, std::back_inserter(columns));
        check_renamed(tables, columns);
    }
    const RosterPointer roster = read_roster(arguments.text("players"), *container, tables,
                                             Roster::Names::required, for_draws);
    return read_field(container, roster);
}

}  // namespace tourney::commands
