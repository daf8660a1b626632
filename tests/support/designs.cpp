#include "support/designs.hpp"

#include "support/files.hpp"

namespace tourney::test {

PluginPointer plugin_of(Kind kind, const std::string& spec) {
    return open_plugin(
        kind, spec,
        SearchPath({built_file("lib/tourney/plugins"), built_file("tests/fixtures/sound")}));
}

FieldPointer field_of(const std::string& container, const std::string& players) {
    const PluginPointer plugin = plugin_of(Kind::container, container);
    const Scratch scratch;
    return read_field(plugin, read_roster(scratch.write("players.csv", players), *plugin));
}

std::string rated_players(std::uint32_t count) {
    std::string table = "name,rating,club,attack,defence\n";
    for (int index = 0; index < static_cast<int>(count); ++index) {
        table += "P" + std::to_string(index) + "," + std::to_string(2000 - (20 * index)) + "," +
                 std::to_string(index % 3) + ",1." + std::to_string(9 - (index % 7)) + ",1." +
                 std::to_string(index % 5) + "\n";
    }
    return table;
}

Design design_of(const Setting& setting) {
    Contest contest{field_of(setting.container, setting.players), {}, setting.seed};
    if (!setting.results.empty()) {
        contest.results =
            read_results(Table::parse(setting.results, "results.csv", result_columns()),
                         *contest.field->roster());
    }
    return {contest, plugin_of(Kind::draw, setting.draw), setting.format};
}

}  // namespace tourney::test
