#include "object_field.hpp"

#include "answers.hpp"

#include <pybind11/stl.h>

namespace py = pybind11;

namespace tourney::python {
namespace {

using Export = detail::ContainerExport<ObjectField, ObjectField>;

Odds sum_by_winner(std::span<const ScoreOdds> scores) {
    std::array<double, 3> sums{};
    for (const auto& [first, second, chance] : scores) {
        sums.at(static_cast<std::size_t>(higher_wins(first, second).winner)) += chance;
    }
    return {sums[0], sums[1], sums[2]};
}

/// Python gets a stream that it may keep, and the host's goes on from where that stands.
template <class Use> py::object with_stream(tourney_random& stream, const Use& use) {
    // Python 3.11 can miss a signal for as long as it keeps the GIL.
    if (PyErr_CheckSignals() != 0) {
        throw py::error_already_set();
    }
    const py::object random = py::cast(Random(stream));
    py::object answer = use(random);
    stream = random.cast<const Random&>().state();
    return answer;
}

/// In a task: one of the container's methods, with the entrants that it is called for.
struct BoundMethod {
    BoundMethod(const ObjectField& field, const char* name)
        : call(field.object->attr("container").attr(name)),
          entrants(field.object->attr("entrants")) {}

    py::object operator()(std::size_t first, std::size_t second, const auto&... rest) const {
        return call(entrants[first], entrants[second], rest...);
    }

    void play_heat(std::span<const Entrant> seated, std::span<double> scores,
                   tourney_random& stream, NoteWriter note) const {
        py::list seats;
        for (const Entrant entrant : seated) {
            seats.append(entrants[entrant]);
        }
        const py::object answer =
            with_stream(stream, [&](const py::object& random) { return call(seats, random); });
        heat_scores_from(answer, scores);
        note(note ? note_from(answer) : "");
    }

    py::object call;
    py::list entrants;
};

template <class Work>
tourney_status in_python(const tourney_field* handle, tourney_error* error, const Work& work) {
    const ObjectField& field = Export::open(handle);
    return detail::guarded(error, [&] { field.tasks->run_in_python([&] { work(field); }); });
}

/// `context` and `details` may be null.
tourney_status play_matches(const tourney_field* handle, const tourney_context* context,
                            std::uint32_t count, const tourney_match* matches,
                            tourney_random* streams, tourney_outcome* outcomes,
                            tourney_details* details, tourney_error* error) {
    return in_python(handle, error, [&](const ObjectField& field) {
        field.object->attr("before_games")();
        const BoundMethod method(field, field.form.plays ? "play" : "play_heat");
        const detail::FullContext told = detail::open_context(context);
        for (std::uint32_t game = 0; game < count; ++game) {
            const tourney_match match = matches[game];
            const NoteWriter note = told.of_game(game, 2).note;
            DetailedOutcome outcome;
            if (field.form.plays) {
                const py::object answer = with_stream(streams[game], [&](const py::object& random) {
                    return method(match.first, match.second, random);
                });
                outcome = outcome_from(answer, field.form.counts);
                note(note ? note_from(answer) : "");
            } else {
                outcome = {detail::match_as_heat(
                    field.form.heat_sizes, match.first, match.second, [&](auto seats, auto scores) {
                        method.play_heat(seats, scores, streams[game], note);
                    })};
            }
            detail::write_outcome(outcome, outcomes[game]);
            if (details != nullptr) {
                detail::write_details(outcome, details[game]);
            }
        }
    });
}

tourney_status play_heats(const tourney_field* handle, const tourney_context* context,
                          std::uint32_t count, std::uint32_t seats, const Entrant* entrants,
                          tourney_random* streams, double* scores, tourney_error* error) {
    return in_python(handle, error, [&](const ObjectField& field) {
        field.object->attr("before_games")();
        const BoundMethod method(field, "play_heat");
        const detail::FullContext told = detail::open_context(context);
        for (std::size_t heat = 0; heat < count; ++heat) {
            method.play_heat({entrants + (heat * seats), seats}, {scores + (heat * seats), seats},
                             streams[heat], told.of_game(heat, seats).note);
        }
    });
}

void add_state(tourney_container& table) {
    table.copy = [](const tourney_field* handle, tourney_field** copy, tourney_error* error) {
        return in_python(handle, error, [&](const ObjectField& field) {
            auto own = std::make_unique<ObjectField>(field);
            own->life = std::make_shared<char>();
            own->object = &field.objects->add(own->life, *field.object);
            *copy = reinterpret_cast<tourney_field*>(own.release());
        });
    };
    table.start_run = [](tourney_field* copy, const tourney_field* handle, tourney_random* stream,
                         tourney_error* error) {
        return in_python(handle, error, [&](const ObjectField& field) {
            *Export::open(copy).object = with_stream(*stream, field.object->attr("for_a_run"));
        });
    };
    table.after_match = [](tourney_field* copy, const tourney_context* /*context*/,
                           tourney_match match, const tourney_outcome* outcome,
                           tourney_random* /*stream*/, tourney_error* error) {
        return in_python(copy, error, [&](const ObjectField& field) {
            const std::pair scores(outcome->first_score, outcome->second_score);
            field.object->attr("after_match")(
                match.first, match.second, 1 - (outcome->winner / 2.0),
                outcome->scored != 0 ? std::optional(scores) : std::nullopt);
        });
    };
    table.after_heat = [](tourney_field* copy, const tourney_context* /*context*/,
                          std::uint32_t seats, const Entrant* entrants, const double* scores,
                          tourney_random* /*stream*/, tourney_error* error) {
        return in_python(copy, error, [&](const ObjectField& field) {
            std::vector<std::optional<double>> told(scores, scores + seats);
            std::replace(told.begin(), told.end(), std::optional(did_not_finish),
                         std::optional<double>());
            field.object->attr("after_heat")(std::vector(entrants, entrants + seats), told);
        });
    };
}

void ask_every_pair(ObjectField& field) {
    const bool by_scores = field.form.gives_score_odds;
    const BoundMethod ask(field, by_scores ? "score_odds" : "odds");
    const std::size_t size = field.size();
    field.pair_odds.assign(size * size, {0, 1, 0});
    field.pair_scores.assign(by_scores ? size * size : 0, {{0, 0, 1}});
    for (std::size_t cell = 0; cell < size * size; ++cell) {
        if (cell / size == cell % size) {
            continue;
        }
        const py::object answer = ask(cell / size, cell % size);
        if (by_scores) {
            field.pair_scores[cell] = score_odds_from(answer);
        }
        field.pair_odds[cell] =
            by_scores ? sum_by_winner(field.pair_scores[cell]) : odds_from(answer);
    }
}

}  // namespace

py::object& FieldObjects::add(const std::shared_ptr<const void>& life, py::object field) {
    fields_.remove_if([](const auto& old) { return old.first.expired(); });
    return fields_.emplace_back(life, std::move(field)).second;
}

Odds ObjectField::odds(Entrant first, Entrant second) const {
    if (!form.keeps_state) {
        return pair_odds[(first * size()) + second];
    }
    if (form.gives_score_odds) {
        return sum_by_winner(score_odds(first, second));
    }
    Odds now{};
    tasks->run_in_python([&] { now = odds_from(BoundMethod(*this, "odds")(first, second)); });
    return now;
}

std::vector<ScoreOdds> ObjectField::score_odds(Entrant first, Entrant second) const {
    if (!form.keeps_state) {
        return pair_scores[(first * size()) + second];
    }
    std::vector<ScoreOdds> now;
    tasks->run_in_python(
        [&] { now = score_odds_from(BoundMethod(*this, "score_odds")(first, second)); });
    return now;
}

void ObjectField::fill(std::size_t count, tourney_random& stream) {
    for (const std::string& counted : form.counts) {
        count_names += (count_names.empty() ? "" : "/") + counted;
    }
    const py::object container = object->attr("container");
    py::list entrants = object->attr("entrants");
    const std::size_t from_table = entrants.size();
    while (entrants.size() < count) {
        entrants.append(with_stream(stream, container.attr("generate")));
    }
    const py::object describer = py::getattr(container, "describe", py::none());
    for (const py::handle entrant : entrants) {
        if (PyCallable_Check(describer.ptr()) != 0) {
            descriptions.push_back(py::str(describer(entrant)));
        } else {
            descriptions.push_back(size() < from_table ? py::str() : py::str(entrant));
        }
        if (form.gives_strengths) {
            strengths.push_back(strength_from(container.attr("strength")(entrant)));
        }
    }
    if (form.gives_odds && !form.keeps_state) {
        ask_every_pair(*this);
    }
}

tourney_container table_for(const ObjectForm& form) {
    const bool plays = form.plays || (form.plays_heats && !form.gives_odds);
    tourney_container table{};
    table.size = sizeof table;
    table.major = TOURNEY_BOUNDARY_MAJOR;
    table.abilities =
        TOURNEY_READS | (form.generates ? TOURNEY_GENERATES : 0) | (plays ? TOURNEY_SCORES : 0);
    table.release = Export::release;
    table.describe = Export::describe;
    table.heeds = [](const tourney_field* field) -> std::uint32_t {
        return TOURNEY_HEEDS_NOTE | (Export::open(field).form.keeps_state ? TOURNEY_HEEDS_RUN : 0);
    };
    table.is_reproducible = [](const tourney_field* field) -> std::uint32_t {
        return Export::open(field).form.is_reproducible ? 1 : 0;
    };
    if (plays) {
        table.play_in = [](auto field, auto context, auto count, auto matches, auto streams,
                           auto outcomes, auto error) {
            return play_matches(field, context, count, matches, streams, outcomes, nullptr, error);
        };
        table.play = [](auto field, auto count, auto matches, auto streams, auto outcomes,
                        auto error) {
            return play_matches(field, nullptr, count, matches, streams, outcomes, nullptr, error);
        };
    }
    if (form.plays) {
        table.play_details = play_matches;
        table.count_names = [](const tourney_field* field) {
            return Export::open(field).count_names.c_str();
        };
    }
    if (form.plays_heats) {
        table.play_heats = play_heats;
        table.heat_form = [](const tourney_field* field) {
            const auto [least, most] = Export::open(field).form.heat_sizes;
            return tourney_heat_form{least, most, 1, 0};
        };
    }
    if (form.gives_odds) {
        table.odds = [](const tourney_field* field, auto... rest) {
            return Export::odds(field, nullptr, rest...);
        };
    }
    if (form.gives_score_odds) {
        table.score_odds = [](const tourney_field* field, auto... rest) {
            return Export::score_odds(field, nullptr, rest...);
        };
    }
    if (form.gives_strengths) {
        table.strengths = Export::strengths;
    }
    if (form.keeps_state) {
        add_state(table);
    }
    return table;
}

}  // namespace tourney::python
