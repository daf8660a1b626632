#include "commands/wording.hpp"
#include "core/text.hpp"
#include "generator.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tourney::generator {
namespace {

constexpr auto python = commands::FrontEnd::python;

constexpr auto module_layout =
    R"("""A function for each command. The build writes this file from the table of commands."""

from collections.abc import Mapping, Sequence
from typing import Literal

from ._call import Call
from ._report import Report
from ._types import Container, Pairs, Path, Paths, Players, Progress, Tables

__all__ = [{names}]

{functions}
class EventVerbs:
    """The methods of `Event`."""

    _location: Mapping[str, object]

{verbs})";

struct PythonType {
    std::string annotation;
    const char* adder = "add";  // the method of `Call` that takes such a value
    const char* remark = "";    // for the docstring
};

PythonType python_type(const commands::Parameter& parameter) {
    using commands::Type;
    const bool repeats = parameter.repeats;
    switch (parameter.type) {
        case Type::flag:
            return {"bool"};
        case Type::count:
            return {repeats ? "int | Sequence[int]" : "int"};
        case Type::number:
            return {repeats ? "float | Sequence[float]" : "float"};
        case Type::number_or_blank:
            return {R"(float | Literal[""])", "add_or_blank"};
        case Type::text:
            return {repeats && !parameter.is_positional() ? "str | Sequence[str]" : "str"};
        case Type::text_or_blank:
            return {"str", "add_or_blank"};
        case Type::choice:
            return {
                fmt::format(R"(Literal["{}"])", fmt::join(split(parameter.value, '|'), R"(", ")"))};
        case Type::list:
            return {"str | Sequence[str]", "add_list"};
        case Type::numbers:
            return {"str | Sequence[float]", "add_numbers"};
        case Type::pairs:
            return {"Pairs", "add_pairs", ". It may be a dict"};
        case Type::score:
            return {repeats ? "str | Sequence[str] | Sequence[float]" : "str | Sequence[float]",
                    "add_score"};
        case Type::table:
            if (repeats) {
                return {"Tables", "add_tables",
                        ". It is a path, a DataFrame, a list of dicts, or a list of such"};
            }
            return {"Players", "add_table",
                    ". It is a path, a DataFrame, a list of dicts, or a list of names"};
        case Type::container:
            return {"Container", "add_container",
                    ". It is a spec, or an object with the method `odds`, `play` or `play_heat`"};
        default:
            if (parameter.name.starts_with("export-")) {
                return {"Path | bool", "add_export", ". True keeps the rows just for `to_pandas`"};
            }
            return {repeats ? "Paths" : "Path"};
    }
}

std::string declaration_of(const commands::Parameter& parameter) {
    std::string plain =
        keyword_of(parameter.name, python) + ": " + python_type(parameter).annotation;
    if (parameter.is_positional() && parameter.repeats && parameter.type == commands::Type::text) {
        return '*' + plain;
    }
    if (parameter.position == commands::Parameter::Position::needed) {
        return plain;
    }
    return plain + (parameter.type == commands::Type::flag ? " = False" : " | None = None");
}

/// The lines of a function, which are not yet indented for a class.
std::string definition_of(commands::Command command, bool is_method) {
    const auto is_positional = [&](const commands::Parameter& parameter) {
        return parameter.is_positional() || parameter.name == command.python_first;
    };
    std::ranges::stable_partition(command.parameters, is_positional);
    std::string inputs = is_method ? "    self,\n" : "";
    std::string help;
    std::string body;
    for (const commands::Parameter& parameter : command.parameters) {
        if (!is_positional(parameter) && inputs.find('*') == std::string::npos) {
            inputs += "    *,\n";
        }
        const std::string keyword = keyword_of(parameter.name, python);
        inputs += fmt::format("    {},\n", declaration_of(parameter));
        help += wrapped_sentence(
            commands::with_keywords(parameter.help) + python_type(parameter).remark,
            fmt::format("        {}: ", keyword), "            ");
        body += fmt::format("    call.{}(\"{}\", {})\n", python_type(parameter).adder,
                            parameter.name, keyword);
    }
    const bool is_job = command.work != commands::Work::brief;
    if (is_job) {
        inputs += "    progress: Progress | None = None,\n";
        help +=
            "        progress: is called now and then with the runs done and the runs in all.\n";
    }
    return fmt::format(
        "def {}(\n{}) -> Report:\n{}{}    \"\"\"\n    call = Call(\"{}\"{})\n{}    return "
        "call.run({})\n",
        function_of(command, python), inputs,
        wrapped_sentence(commands::with_keywords(command.description), R"(    """)", "    "),
        help.empty() ? "" : "\n    Args:\n" + help, command.name,
        is_method ? ", self._location" : "", body, is_job ? "progress" : "");
}

}  // namespace

std::string python_module() {
    std::vector<std::string> names;
    std::string functions;
    for (const commands::Command& command : commands_of(python, false)) {
        names.push_back(fmt::format("\"{}\"", function_of(command, python)));
        functions += fmt::format("\n{}\n", definition_of(command, false));
    }
    std::string verbs;
    for (const commands::Command& command : commands_of(python, true)) {
        for (const std::string& line : split(definition_of(command, true), '\n')) {
            verbs += fmt::format("{}{}\n", line.empty() ? "" : "    ", line);
        }
    }
    return fmt::format(module_layout, fmt::arg("names", fmt::join(names, ", ")),
                       fmt::arg("functions", functions), fmt::arg("verbs", verbs));
}

}  // namespace tourney::generator
