/// Your own types as containers and draws. They get the tables that a plugin exports, and so run on
/// the same kernels. Several threads call their const members at once. A BadInput from a member
/// comes back as one, and any other exception as std::runtime_error with its message.
#pragma once

#include <tourney/api/inputs.hpp>
#include <tourney/sdk.hpp>

#include <map>

namespace tourney {
namespace detail {

/// What reports call a container of objects. `T::name` may as well be each object's own.
template <class T> struct ObjectsTitle {
    static constexpr const char* name = [] {
        if constexpr (Named<T> && requires { requires std::is_pointer_v<decltype(&T::name)>; }) {
            return T::name;
        } else {
            return "own";
        }
    }();
};

template <class T> const tourney_plugin* export_objects() {
    static constexpr tourney_container container = [] {
        tourney_container table = ContainerExport<T, Field<T>>::table();
        table.abilities = TOURNEY_READS | (ScoresMatches<T> ? TOURNEY_SCORES : 0);
        return table;
    }();
    static constexpr tourney_plugin plugin = [] {
        tourney_plugin table = plugin_table<ObjectsTitle<T>>(&container, nullptr);
        table.options = options_of<T>().data();  // a Workspace may read their defaults
        table.option_count = static_cast<std::uint32_t>(options_of<T>().size());
        return table;
    }();
    return &plugin;
}

template <class T> PluginChoice choose_objects(std::vector<T> entrants) {
    const auto field = std::make_shared<const Field<T>>(std::move(entrants));
    std::vector<std::vector<std::string>> names{{"name"}};
    std::map<std::string, int> uses;
    for (Entrant entrant = 0; entrant < field->size(); ++entrant) {
        const std::string name = field->describe(entrant);
        const int use = ++uses[name];
        names.push_back({use == 1 ? name : name + " (" + std::to_string(use) + ")"});
    }
    const auto build = [field](const tourney_rows& /*rows*/, const auto& /*headers*/,
                               std::uint32_t count, tourney_random& /*random*/) {
        if (count != field->size()) {
            throw BadInput("it has " + std::to_string(field->size()) + " objects, for " +
                           std::to_string(count) + " players");
        }
        return reinterpret_cast<tourney_field*>(new Field<T>(*field));
    };
    return {export_objects<T>(), "", build, std::move(names)};
}

}  // namespace detail

/// These objects as the entrants. The type needs `beats`, `play`, `odds` or `play_heat`, and may
/// have a plugin's other members. Each is named by its `describe`; or else give `players`, with a
/// row for each object in turn.
template <class T> PluginChoice container_of(std::vector<T> entrants) {
    if constexpr (detail::check_entrant<T, true>()) {
        if constexpr (detail::check_either_kind<T>()) {
            return detail::choose_objects(std::move(entrants));
        }
    }
    return {};
}

template <class T> PluginChoice container_of(std::initializer_list<T> entrants) {
    return container_of(std::vector<T>(entrants));
}

/// A type that could be given to TOURNEY_CONTAINER, and so reads `players` or generates `entrants`.
/// `settings` are values for its options, as in "sides=6,bonus=1".
template <class T> PluginChoice container_of(std::string settings = {}) {
    return {detail::export_container<T>(), std::move(settings)};
}

/// A type that could be given to TOURNEY_DRAW.
template <class T> PluginChoice draw_of(std::string settings = {}) {
    return {detail::export_draw<T>(), std::move(settings)};
}

}  // namespace tourney
