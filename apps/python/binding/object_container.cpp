#include "object_container.hpp"

#include "answers.hpp"
#include "player_columns.hpp"

namespace py = pybind11;

namespace tourney::python {
namespace {

/// The odds of all pairs then take 400 MB.
constexpr std::size_t most_with_odds = 4096;

struct ObjectPlugin {
    std::string name;
    tourney_container container;
    tourney_plugin plugin;
};

ObjectForm form_of(const py::object& adapter) {
    const py::object object = adapter.attr("container");
    const auto member = [&](const char* name) { return py::getattr(object, name, py::none()); };
    const auto has = [&](const char* method) {
        return PyCallable_Check(member(method).ptr()) != 0;
    };
    ObjectForm form{.gives_odds = has("odds") || has("score_odds"),
                    .gives_score_odds = has("score_odds"),
                    .plays = has("play"),
                    .plays_heats = has("play_heat"),
                    .generates = has("generate"),
                    .gives_strengths = has("strength"),
                    .keeps_state = adapter.attr("keeps_state").cast<bool>(),
                    .is_reproducible = adapter.attr("is_reproducible").cast<bool>(),
                    .heat_sizes = {},
                    .counts = {}};
    if (!form.gives_odds && !form.plays && !form.plays_heats) {
        throw py::type_error("`container` must be a plugin's spec, or an object with the method "
                             "odds(first, second), score_odds(first, second), play(first, second, "
                             "random) or play_heat(entrants, random); " +
                             std::string(py::repr(object)) + " is neither");
    }
    if (form.plays && !member("count_names").is_none()) {
        form.counts = count_names_from(member("count_names"));
    }
    if (!member("heat_sizes").is_none()) {
        form.heat_sizes = heat_sizes_from(member("heat_sizes"));
    }
    return form;
}

}  // namespace

ObjectContainer::ObjectContainer(py::object adapter, std::shared_ptr<TaskQueue> tasks)
    : adapter_(std::move(adapter)), tasks_(std::move(tasks)), form_(form_of(adapter_)) {}

void ObjectContainer::add_to(detail::Call& call) {
    const py::object object = adapter_.attr("container");
    const py::object name = py::getattr(object, "__name__", py::type::of(object).attr("__name__"));
    const auto exported =
        std::make_shared<ObjectPlugin>(ObjectPlugin{py::str(name), table_for(form_), {}});
    exported->container.build = [](auto... /*unused*/) -> tourney_status { return TOURNEY_FAILED; };
    exported->plugin = detail::plugin_table<ObjectField>(&exported->container, nullptr);
    exported->plugin.name = exported->name.c_str();
    const auto build = [this, tasks = tasks_, form = form_](
                           const tourney_rows& rows, const std::vector<std::string>& headers,
                           std::uint32_t count, tourney_random& stream) {
        if (form.gives_odds && count > most_with_odds) {
            throw BadInput("it would be asked for the odds of every pair, so the limit is " +
                           std::to_string(most_with_odds) + " entrants");
        }
        const std::vector columns = read_columns(rows, headers);
        auto field = std::make_unique<ObjectField>(ObjectField{form, tasks});
        tasks->run_in_python([&] {
            field->objects = &objects_;
            field->object =
                &objects_.add(field->life, adapter_.attr("make_field")(as_dicts(columns)));
            field->fill(count, stream);
        });
        return reinterpret_cast<tourney_field*>(field.release());
    };
    call.add_own("container", {exported, &exported->plugin}, "", build);
}

}  // namespace tourney::python
