/// A field of a Python container, and the functions of its C table.
#pragma once

#include "task_queue.hpp"

#include <pybind11/pybind11.h>
#include <tourney/sdk.hpp>

#include <list>

namespace tourney::python {

/// What a container's object offers.
struct ObjectForm {
    bool gives_odds = false;
    bool gives_score_odds = false;
    bool plays = false;
    bool plays_heats = false;
    bool generates = false;
    bool gives_strengths = false;
    bool keeps_state = false;
    bool is_reproducible = true;
    HeatSizes heat_sizes;
    std::vector<std::string> counts;
};

/// Keeps each field's `_container.Field` for as long as that field lasts. It needs the GIL, which a
/// field's own destructor does not have.
class FieldObjects {
public:
    pybind11::object& add(const std::shared_ptr<const void>& life, pybind11::object field);

private:
    std::list<std::pair<std::weak_ptr<const void>, pybind11::object>> fields_;
};

/// It holds what Python said as the field was built. Odds are among that, unless there is state.
struct ObjectField {
    static constexpr auto name = "";

    [[nodiscard]] std::size_t size() const { return descriptions.size(); }
    [[nodiscard]] std::string describe(Entrant entrant) const { return descriptions[entrant]; }
    [[nodiscard]] double strength(Entrant entrant) const { return strengths[entrant]; }
    [[nodiscard]] Odds odds(Entrant first, Entrant second) const;
    [[nodiscard]] std::vector<ScoreOdds> score_odds(Entrant first, Entrant second) const;

    /// In a task: generates entrants up to `count`, and asks all that can be asked ahead.
    void fill(std::size_t count, tourney_random& stream);

    ObjectForm form;
    std::shared_ptr<TaskQueue> tasks;
    FieldObjects* objects = nullptr;  // these two may be used only in a task
    pybind11::object* object = nullptr;
    std::shared_ptr<const void> life = std::make_shared<char>();

    std::string count_names = {};
    std::vector<std::string> descriptions = {};
    std::vector<double> strengths = {};
    std::vector<Odds> pair_odds = {};
    std::vector<std::vector<ScoreOdds>> pair_scores = {};
};

/// All but `build`.
tourney_container table_for(const ObjectForm& form);

}  // namespace tourney::python
