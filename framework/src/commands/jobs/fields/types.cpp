#include "commands/jobs/fields/types.hpp"

#include "commands/jobs/fields/field.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numeric>

namespace tourney::commands {
namespace {

/// ⟨entrants⟩ chooses between the two columns, so a table may have both.
std::size_t column_of_amounts(const Table& table, bool has_size) {
    const auto has = [&](const char* name) { return !table.find_all(name).empty(); };
    if (has_size && has("count") && !has("share")) {
        table.refuse_header("the column count gives the size of the field; leave out ⟨entrants⟩, "
                            "or add ⟨column share=count⟩ to draw each run's field by it");
    }
    if (!has_size && has("share") && !has("count")) {
        table.refuse_header("the column share needs the size of the field; add ⟨entrants N⟩");
    }
    return table.require(has_size ? "share" : "count");
}

std::vector<std::uint32_t> kinds_by_count(const Table& table, std::size_t column) {
    std::vector<std::uint32_t> kinds;
    for (std::uint32_t row = 0; row < table.size(); ++row) {
        const auto count = static_cast<std::size_t>(table.integer(row, column, 0, max_entrants));
        if (kinds.size() + count > max_entrants) {
            table.refuse(row, "the limit is " + counted(max_entrants, "entrant") + " in all");
        }
        kinds.insert(kinds.end(), count, row);
    }
    if (kinds.size() < 2) {
        table.refuse_header("the counts must add up to at least 2");
    }
    return kinds;
}

std::vector<double> shares_in(const Table& table, std::size_t column) {
    std::vector<double> shares;
    for (std::size_t row = 0; row < table.size(); ++row) {
        if (shares.emplace_back(table.number(row, column)) < 0) {
            table.refuse(row, "a share must be 0 or more");
        }
    }
    if (!std::isnormal(std::accumulate(shares.begin(), shares.end(), 0.0))) {
        table.refuse_header("the shares must add up to a number above 0");
    }
    return shares;
}

void refuse_placing_columns(const Table& table, std::span<const std::string> columns) {
    for (const std::string& column : columns) {
        if (const std::vector found = table.find_all(column); !found.empty()) {
            table.refuse_header(fmt::format(
                "the format or the draw would read {}, which they cannot in a field that is drawn "
                "by shares; give each type a count, or remove that column",
                quote(table.headers()[found[0]])));
        }
    }
}

}  // namespace

void check_types_options(const Arguments& arguments) {
    arguments.refuse_together("types", {"players", "results", "fit", "regenerate", "total-by",
                                        "meetings", "leverage", "needs", "timeline"});
    if (arguments.has("types") && arguments.has("entrants") &&
        arguments.command().find("total-by") == nullptr) {
        throw BadInput("designs are compared on one field, so give ⟨types⟩ a column count, and "
                       "leave out ⟨entrants⟩");
    }
}

Contest read_types(const std::string& container, const TableOptions& tables, const JobRun& run,
                   std::vector<std::string> format_columns) {
    const Arguments& arguments = run.arguments();
    const PluginPointer plugin = load_plugin(Kind::container, container, arguments);
    std::vector placing = columns_of_draws(arguments);
    std::vector expected = placing;
    expected.insert(expected.end(), {"count", "share"});
    std::ranges::move(format_columns, std::back_inserter(placing));
    Kinds kinds{.table = read_roster(arguments.text("types"), *plugin, tables,
                                     Roster::Names::required, expected)};
    const Table& table = kinds.table->table();
    kinds.count = kinds.table->size();
    if (kinds.count > max_kinds) {
        table.refuse(max_kinds, "the limit is " + counted(max_kinds, "type"));
    }
    const std::optional size = arguments.count("entrants");
    const std::size_t column = column_of_amounts(table, size.has_value());
    Contest contest{.field = nullptr, .results = {}, .seed = run.seed()};
    if (size) {
        refuse_placing_columns(table, placing);
        const std::vector shares = shares_in(table, column);
        contest.field = pool_of(plugin, *kinds.table, 2);
        kinds.draw.emplace(static_cast<std::uint32_t>(*size), shares, contest.field->strengths());
    } else {
        kinds.of_entrant = kinds_by_count(table, column);
        contest.field = read_field(
            plugin, std::make_shared<const Roster>(kinds.table->repeated(kinds.of_entrant)));
    }
    contest.types = std::make_shared<const Kinds>(std::move(kinds));
    return contest;
}

void fit_pool(Contest& contest, std::span<const CompetitionPointer> competitions) {
    if (contest.field_draw() == nullptr ||
        (!contest.field->keeps_state() &&
         std::ranges::none_of(competitions, &Competition::has_heats))) {
        return;
    }
    // A pool of just two copies would be shared.
    const std::uint32_t copies = std::max(contest.field_draw()->size(), 3U);
    if (std::uint64_t{copies} * contest.types->count > max_entrants) {
        throw BadInput(
            fmt::format("for heats, or a container that keeps state, the limit is {} for "
                        "the types times the entrants; give each type a count",
                        with_commas(max_entrants)));
    }
    contest.field = pool_of(contest.field->container(), *contest.types->table, copies);
}

}  // namespace tourney::commands
