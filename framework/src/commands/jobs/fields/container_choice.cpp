#include "commands/jobs/fields/container_choice.hpp"

#include "commands/jobs/fields/field.hpp"
#include "core/spec.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

#include <cmath>

namespace tourney::commands {
namespace {

/// Returns why the container cannot make the field, or an empty text if it can. A misspelt column
/// makes the table throw.
std::string obstacle_for(const Plugin& container, const ReadPlayers& players) {
    if (!players) {
        return container.can(TOURNEY_GENERATES) ? "" : "generates no field";
    }
    if (!container.can(TOURNEY_READS)) {
        return "reads no table";
    }
    const Table table = players(roster_columns(container));
    std::vector<std::string> missing;
    for (const Column& column : container.columns()) {
        const bool is_optional =
            column.help != nullptr && std::string_view(column.help).starts_with("optional");
        if (!is_optional && first_name(column) != "*" && !table.find(column.name)) {
            missing.push_back(first_name(column));
        }
    }
    return missing.empty()
               ? ""
               : fmt::format("needs the column{} {} in {}", missing.size() > 1 ? "s" : "",
                             list_of(missing, "and"), table.source());
}

/// Both `elo` and `margin` read the column `rating`, and only the size of its numbers tells an Elo
/// rating from one in points.
bool has_ratings_in_points(const Plugin& container, const ReadPlayers& players) {
    constexpr double most_points = 100;
    const Table table = players(roster_columns(container));
    const std::optional column = table.find("rating");
    for (std::size_t row = 0; column && row < table.size(); ++row) {
        if (std::abs(table.number(row, *column)) > most_points) {
            return false;
        }
    }
    return column.has_value();
}

std::optional<std::string> first_container_of(const Format& format, const Arguments& arguments,
                                              const ReadPlayers& players) {
    std::vector<std::string> obstacles;
    for (const std::string& spec : containers_of(format)) {
        const PluginPointer container = load_plugin(Kind::container, spec, arguments);
        const std::string obstacle = obstacle_for(*container, players);
        if (obstacle.empty()) {
            const bool is_elo = container->name() == "elo";
            const bool has_rival = (is_elo || container->name() == "margin") &&
                                   names_container(format, is_elo ? "margin" : "elo");
            if (players && has_rival && has_ratings_in_points(*container, players) == is_elo) {
                continue;
            }
            return spec;
        }
        obstacles.push_back(container->name() + " " + obstacle);
    }
    if (!obstacles.empty()) {
        throw BadInput(fmt::format("no container of {} fits the players: {}. Add {}name another "
                                   "with ⟨container⟩",
                                   quote(format.spec), fmt::join(obstacles, "; "),
                                   players ? "what one of them needs, or " : "⟨players⟩, or "));
    }
    return std::nullopt;
}

}  // namespace

bool names_container(const Format& format, std::string_view name) {
    return std::ranges::any_of(containers_of(format), [&](const std::string& spec) {
        return parse_spec(spec).name == name;
    });
}

std::string choose_container(std::span<const Format> formats, const Arguments& arguments,
                             const ReadPlayers& players) {
    if (arguments.has("container")) {
        return arguments.text("container");
    }
    std::optional<std::string> chosen;
    for (const Format& format : formats) {
        const std::optional spec = first_container_of(format, arguments, players);
        if (chosen && spec && chosen != spec) {
            throw BadInput(
                fmt::format("all formats play one field, but they name the containers {} "
                            "and {}; choose one, as in ⟨container {}⟩",
                            quote(*chosen), quote(*spec), for_shell(*chosen)));
        }
        chosen = spec ? spec : chosen;
    }
    return chosen.value_or(default_container);
}

}  // namespace tourney::commands
