#pragma once

#include "object_field.hpp"

#include <tourney/api/call.hpp>

namespace tourney::python {

/// A Python object as a container. It holds every Python value that the container needs, and the
/// library reaches it only through the queue of tasks, so it may be destroyed whenever no call
/// waits.
class ObjectContainer {
public:
    /// Takes a `_container.Adapter`. Throws TypeError if its object neither gives odds nor plays.
    ObjectContainer(pybind11::object adapter, std::shared_ptr<TaskQueue> tasks);
    ObjectContainer(const ObjectContainer&) = delete;
    ObjectContainer& operator=(const ObjectContainer&) = delete;
    ~ObjectContainer() = default;

    void add_to(detail::Call& call);

private:
    pybind11::object adapter_;
    std::shared_ptr<TaskQueue> tasks_;
    ObjectForm form_;
    FieldObjects objects_;
};

}  // namespace tourney::python
