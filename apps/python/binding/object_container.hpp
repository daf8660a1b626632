#pragma once

#include "task_queue.hpp"

#include <pybind11/pybind11.h>
#include <tourney/api/call.hpp>
#include <tourney/sdk.hpp>

#include <list>

namespace tourney::python {

struct ObjectField;
struct PlayerColumn;

/// A Python object as a container. It holds every Python value that the container needs, and the
/// library reaches it only through the queue of tasks, so it may be destroyed whenever no call
/// waits.
class ObjectContainer {
public:
    /// Throws TypeError if the object neither gives odds nor plays.
    ObjectContainer(pybind11::object object, std::shared_ptr<TaskQueue> tasks);
    ObjectContainer(const ObjectContainer&) = delete;
    ObjectContainer& operator=(const ObjectContainer&) = delete;
    ~ObjectContainer() = default;

    void add_to(detail::Call& call);

    /// In a task. `details` may be null.
    void play(const pybind11::list& entrants, std::span<const tourney_match> matches,
              tourney_random* streams, tourney_outcome* outcomes, tourney_details* details) const;

private:
    /// The entrants of a field, for as long as that lasts.
    struct Entrants {
        std::weak_ptr<const void> field;
        pybind11::list all;
    };

    [[nodiscard]] bool has(const char* method) const;
    [[nodiscard]] tourney_container table() const;
    void fill(ObjectField& field, std::span<const PlayerColumn> columns, std::size_t count,
              tourney_random& stream);
    void ask_every_pair(ObjectField& field, const pybind11::list& entrants) const;

    pybind11::object object_;
    std::shared_ptr<TaskQueue> tasks_;
    std::vector<std::string> counts_;
    std::list<Entrants> entrants_;
};

}  // namespace tourney::python
