#include "object_container.hpp"

#include "answers.hpp"
#include "player_columns.hpp"

namespace py = pybind11;

namespace tourney::python {

/// What Python said as the field was built. Only `play` needs Python again.
struct ObjectField {
    static constexpr auto name = "";

    [[nodiscard]] std::size_t size() const { return descriptions.size(); }
    [[nodiscard]] std::string describe(Entrant entrant) const { return descriptions[entrant]; }
    [[nodiscard]] double strength(Entrant entrant) const { return strengths[entrant]; }

    [[nodiscard]] Odds odds(Entrant first, Entrant second) const {
        return pair_odds[(first * size()) + second];
    }

    [[nodiscard]] std::vector<ScoreOdds> score_odds(Entrant first, Entrant second) const {
        return pair_scores[(first * size()) + second];
    }

    std::shared_ptr<TaskQueue> tasks;
    const ObjectContainer* container = nullptr;  // these two may be used only in a task
    const py::list* entrants = nullptr;
    std::shared_ptr<const void> life = std::make_shared<char>();

    std::string count_names = {};
    std::vector<std::string> descriptions = {};
    std::vector<double> strengths = {};
    std::vector<Odds> pair_odds = {};
    std::vector<std::vector<ScoreOdds>> pair_scores = {};
};

namespace {

/// The odds of all pairs then take 400 MB.
constexpr std::size_t most_with_odds = 4096;

using Export = detail::ContainerExport<ObjectField, ObjectField>;

struct ObjectPlugin {
    std::string name;
    tourney_container container;
    tourney_plugin plugin;
};

tourney_status play_in_python(const tourney_field* handle, std::uint32_t count,
                              const tourney_match* matches, tourney_random* streams,
                              tourney_outcome* outcomes, tourney_details* details,
                              tourney_error* error) {
    return detail::guarded(error, [&] {
        const ObjectField& field = Export::open(handle);
        field.tasks->run_in_python([&] {
            field.container->play(*field.entrants, {matches, count}, streams, outcomes, details);
        });
    });
}

Odds sum_by_winner(std::span<const ScoreOdds> scores) {
    std::array<double, 3> sums{};
    for (const auto& [first, second, chance] : scores) {
        sums.at(static_cast<std::size_t>(higher_wins(first, second).winner)) += chance;
    }
    return {sums[0], sums[1], sums[2]};
}

/// Python gets a stream that it may keep, and the host's goes on from where that stands.
template <class Use> py::object with_stream(tourney_random& stream, const Use& use) {
    const py::object random = py::cast(Random(stream));
    py::object answer = use(random);
    stream = random.cast<const Random&>().state();
    return answer;
}

}  // namespace

ObjectContainer::ObjectContainer(py::object object, std::shared_ptr<TaskQueue> tasks)
    : object_(std::move(object)), tasks_(std::move(tasks)) {
    if (!has("odds") && !has("score_odds") && !has("play")) {
        throw py::type_error("`container` must be a plugin's spec, or an object with the method "
                             "odds(first, second), score_odds(first, second) or play(first, "
                             "second, random); " +
                             std::string(py::repr(object_)) + " is neither");
    }
    if (const py::object counts = py::getattr(object_, "count_names", py::none());
        has("play") && !counts.is_none()) {
        counts_ = count_names_from(counts);
    }
}

bool ObjectContainer::has(const char* method) const {
    return PyCallable_Check(py::getattr(object_, method, py::none()).ptr()) != 0;
}

tourney_container ObjectContainer::table() const {
    tourney_container table{};
    table.size = sizeof table;
    table.major = TOURNEY_BOUNDARY_MAJOR;
    table.abilities = TOURNEY_READS | (has("generate") ? TOURNEY_GENERATES : 0) |
                      (has("play") ? TOURNEY_SCORES : 0);
    table.build = [](auto... /*unused*/) -> tourney_status { return TOURNEY_FAILED; };
    table.release = Export::release;
    table.describe = Export::describe;
    if (has("play")) {
        table.play = [](const tourney_field* field, std::uint32_t count,
                        const tourney_match* matches, tourney_random* streams,
                        tourney_outcome* outcomes, tourney_error* error) {
            return play_in_python(field, count, matches, streams, outcomes, nullptr, error);
        };
        table.play_details = [](const tourney_field* field, const tourney_context* /*context*/,
                                auto... rest) { return play_in_python(field, rest...); };
        table.count_names = [](const tourney_field* field) {
            return Export::open(field).count_names.c_str();
        };
    }
    if (has("odds") || has("score_odds")) {
        table.odds = [](const tourney_field* field, auto... rest) {
            return Export::odds(field, nullptr, rest...);
        };
    }
    if (has("score_odds")) {
        table.score_odds = [](const tourney_field* field, auto... rest) {
            return Export::score_odds(field, nullptr, rest...);
        };
    }
    if (has("strength")) {
        table.strengths = Export::strengths;
    }
    return table;
}

void ObjectContainer::add_to(detail::Call& call) {
    const py::object name =
        py::getattr(object_, "__name__", py::type::of(object_).attr("__name__"));
    const auto exported = std::make_shared<ObjectPlugin>(ObjectPlugin{py::str(name), table(), {}});
    exported->plugin = detail::plugin_table<ObjectField>(&exported->container, nullptr);
    exported->plugin.name = exported->name.c_str();
    const bool gives_odds = exported->container.odds != nullptr;
    const auto build = [this, tasks = tasks_, gives_odds](
                           const tourney_rows& rows, const std::vector<std::string>& headers,
                           std::uint32_t count, tourney_random& stream) {
        if (gives_odds && count > most_with_odds) {
            throw BadInput("it would be asked for the odds of every pair, so the limit is " +
                           std::to_string(most_with_odds) + " entrants");
        }
        const std::vector columns = read_columns(rows, headers);
        auto field = std::make_unique<ObjectField>(ObjectField{tasks, this});
        tasks->run_in_python([&] { fill(*field, columns, count, stream); });
        return reinterpret_cast<tourney_field*>(field.release());
    };
    call.add_own("container", {exported, &exported->plugin}, "", build);
}

void ObjectContainer::fill(ObjectField& field, std::span<const PlayerColumn> columns,
                           std::size_t count, tourney_random& stream) {
    entrants_.remove_if([](const Entrants& old) { return old.field.expired(); });
    py::list& entrants = entrants_.emplace_back(Entrants{field.life, as_dicts(columns)}).all;
    field.entrants = &entrants;
    for (const std::string& name : counts_) {
        field.count_names += (field.count_names.empty() ? "" : "/") + name;
    }
    const std::size_t from_table = entrants.size();
    while (entrants.size() < count) {
        entrants.append(with_stream(stream, object_.attr("generate")));
    }
    for (const py::handle entrant : entrants) {
        if (has("describe")) {
            field.descriptions.push_back(py::str(object_.attr("describe")(entrant)));
        } else {
            field.descriptions.push_back(field.size() < from_table ? py::str() : py::str(entrant));
        }
        if (has("strength")) {
            field.strengths.push_back(strength_from(object_.attr("strength")(entrant)));
        }
    }
    if (has("odds") || has("score_odds")) {
        ask_every_pair(field, entrants);
    }
}

void ObjectContainer::ask_every_pair(ObjectField& field, const py::list& entrants) const {
    const bool by_scores = has("score_odds");
    const py::object ask = object_.attr(by_scores ? "score_odds" : "odds");
    const std::size_t size = field.size();
    field.pair_odds.assign(size * size, {0, 1, 0});
    field.pair_scores.assign(by_scores ? size * size : 0, {{0, 0, 1}});
    for (std::size_t cell = 0; cell < size * size; ++cell) {
        if (cell / size == cell % size) {
            continue;
        }
        const py::object answer = ask(entrants[cell / size], entrants[cell % size]);
        if (by_scores) {
            field.pair_scores[cell] = score_odds_from(answer);
        }
        field.pair_odds[cell] =
            by_scores ? sum_by_winner(field.pair_scores[cell]) : odds_from(answer);
    }
}

void ObjectContainer::play(const py::list& entrants, std::span<const tourney_match> matches,
                           tourney_random* streams, tourney_outcome* outcomes,
                           tourney_details* details) const {
    const py::object method = object_.attr("play");
    for (const tourney_match& match : matches) {
        // Python 3.11 can miss a signal for as long as it keeps the GIL.
        if (PyErr_CheckSignals() != 0) {
            throw py::error_already_set();
        }
        const py::object answer = with_stream(*streams++, [&](const py::object& random) {
            return method(entrants[match.first], entrants[match.second], random);
        });
        const DetailedOutcome outcome = outcome_from(answer, counts_);
        detail::write_outcome(outcome, *outcomes++);
        if (details != nullptr) {
            detail::write_details(outcome, *details++);
        }
    }
}

}  // namespace tourney::python
