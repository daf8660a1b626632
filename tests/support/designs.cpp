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

Design design_by_shares(const Setting& setting, std::span<const double> shares,
                        std::uint32_t entrants) {
    const FieldPointer one_of_each = field_of(setting.container, setting.players);
    const RosterPointer& table = one_of_each->roster();
    Contest contest{pool_of(one_of_each->container(), *table, 2), {}, setting.seed};
    contest.types = std::make_shared<const Kinds>(
        Kinds{table->size(), {}, FieldDraw(entrants, shares, contest.field->strengths()), table});
    Design design(contest, plugin_of(Kind::draw, setting.draw), setting.format);
    design.ask({.kinds = contest.types});
    return design;
}

}  // namespace tourney::test
