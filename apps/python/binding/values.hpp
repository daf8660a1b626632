#pragma once

#include <pybind11/pybind11.h>
#include <tourney/api/report.hpp>

namespace tourney::python {

/// A report's value as Python's dicts, lists, numbers and strings.
pybind11::object to_python(const Value& value);

}  // namespace tourney::python
