#include "authoring/scaffold.hpp"
#include "command_line/terminal.hpp"
#include "commands/options.hpp"
#include "reports/report.hpp"
#include "tourney/verbs.hpp"

#include <algorithm>
#include <iostream>

namespace tourney {
namespace {

Spec plugin_named(const commands::Arguments& arguments) {
    if (!arguments.has("plugin")) {
        throw BadInput("name a plugin; `tourney plugin list` shows them");
    }
    return parse_spec(arguments.text("plugin"));
}

int list_plugins(commands::Arguments& arguments) {
    const std::vector entries = catalogue(search_path(arguments));
    reports::document_of(entries).write(chosen_output(arguments));
    return 0;
}

int show_plugin(commands::Arguments& arguments) {
    const Spec spec = plugin_named(arguments);
    const std::string file = search_path(arguments).find_any(spec.name);
    probe_plugin(file);
    const Plugin plugin(file, spec);
    reports::document_of(plugin).write(chosen_output(arguments));
    return 0;
}

int start_plugin(commands::Arguments& arguments) {
    const std::string kind = arguments.text("kind");
    const std::string name = arguments.text("plugin");
    if (!arguments.has("plugin") || (kind != "container" && kind != "draw")) {
        throw BadInput("say which kind and its name: `new container NAME` or `new draw NAME`");
    }
    std::cout << write_project(kind == "draw" ? Kind::draw : Kind::container, name,
                               arguments.choice<Language>("language"), arguments.has("heats"),
                               arguments.text("dir", name), arguments.has("force"));
    return 0;
}

int test_plugin(commands::Arguments& arguments) {
    const Spec spec = plugin_named(arguments);
    const std::string file = search_path(arguments).find_any(spec.name);
    const std::chrono::seconds limit(arguments.count("time-limit").value_or(10));
    const std::vector results =
        check_plugin({file, spec, arguments.text("players"), table_options(arguments), limit});
    const Output output = chosen_output(arguments);
    reports::document_of(file, results, output.word).write(output);
    return std::ranges::count(results, CheckResult::Status::failed, &CheckResult::status) > 0 ? 1
                                                                                              : 0;
}

}  // namespace

std::vector<Verb> plugin_verbs() {
    namespace option = commands::option;
    using commands::Parameter;
    using commands::Type;
    constexpr auto optional = Parameter::Position::optional;
    constexpr Parameter plugin = Parameter{"plugin", Type::spec, "NAME", ""}.positional(optional);
    return {
        {{.name = "plugin",
          .summary = "list, show, start and check plugins",
          .description = "Containers and draws are plugins.",
          .example = "show elo"}},
        {{.name = "plugin list",
          .summary = "list the plugins that can be found",
          .description =
              "Lists the plugins on the search path, and says which are broken or hidden.",
          .example = "--plugin-path dice/build",
          .parameters = {option::plugin_path, option::output}},
         list_plugins},
        {{.name = "plugin show",
          .summary = "show a plugin's options and columns",
          .description = "Shows what a plugin can do, its options and the columns that it reads.",
          .example = "elo",
          .parameters = {plugin, option::plugin_path, option::output}},
         show_plugin},
        {{.name = "plugin new",
          .summary = "start a plugin of your own",
          .description = "Writes a small plugin project that builds and runs as it is.",
          .example = "container dice",
          .parameters =
              {Parameter{"kind", Type::text, "container|draw", ""}.positional(optional), plugin,
               Parameter{"dir", Type::path, "DIR", "the folder to write it in; NAME by default"},
               Parameter{"language", Type::choice, "c++|c", "c++ by default"},
               commands::flag("heats", "starts a game of more than two sides"),
               option::force.with_help("replaces files that this command did not write")}},
         start_plugin},
        {{.name = "plugin check",
          .summary = "test a plugin",
          .description =
              "Tests a plugin in child processes. The exit status is 1 if a check fails.",
          .example = "dice --plugin-path dice/build",
          .usage = "NAME[:key=value,...]",
          .parameters = {plugin, option::plugin_path,
                         option::players.with_help(
                             "entrants to check with, in place of invented ones"),
                         option::reading,
                         Parameter{"time-limit", Type::count, "SECONDS",
                                   "for each check; 10 by default", 1, 3600},
                         option::output}},
         test_plugin}};
}

}  // namespace tourney
