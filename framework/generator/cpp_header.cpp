#include "commands/options.hpp"
#include "commands/wording.hpp"
#include "core/text.hpp"
#include "generator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace tourney::generator {
namespace {

using commands::Command;
using commands::Parameter;
using commands::Type;

constexpr auto cpp = commands::FrontEnd::cpp;

constexpr auto header_layout =
    R"(/// A function for each command, and a struct for its options. Set the members by name, in the order
/// in which they stand here. Include <tourney/api.hpp>, and not this header.
///
/// The build writes this file from the table of commands.
#pragma once

#include <tourney/api/inputs.hpp>
#include <tourney/api/results.hpp>

#include <array>

namespace tourney {{
inline namespace api {{

{enums}}}  // namespace api

/// How to read the tables of a call.
struct Reading {{
{reading}}};

{structs}{functions}namespace detail {{

/// The members of `Event`.
class EventVerbs : public EventLocation {{
public:
    using EventLocation::EventLocation;

{verbs}}};

}}  // namespace detail
}}  // namespace tourney
)";

constexpr auto enum_layout = R"(enum class {name} : std::uint8_t {{ {enumerators} }};

constexpr const char* word_of({name} value) {{
    return std::array{{"{words}"}}.at(static_cast<std::size_t>(value));
}}

)";

std::string single_type(const Parameter& parameter) {
    switch (parameter.type) {
        case Type::choice:
            return "Choice<" + commands::enum_of(parameter) + ">";
        case Type::flag:
            return "bool";
        case Type::count:
            return "std::uint64_t";
        case Type::number:
        case Type::number_or_blank:
            return "double";
        case Type::table:
            return "TableSource";
        case Type::container:
        case Type::draw:
            return "PluginChoice";
        default:
            return "std::string";
    }
}

std::string member_type(const Parameter& parameter) {
    const std::string one = single_type(parameter);
    if (parameter.repeats && parameter.type != Type::list) {
        return "std::vector<" + one + ">";
    }
    const bool has_no_empty_value =
        one == "std::uint64_t" || one == "double" || parameter.type == Type::text_or_blank;
    return has_no_empty_value ? "std::optional<" + one + ">" : one;
}

/// An option that takes several tables has one member for the first, and another for the rest.
bool has_more_member(const Parameter& parameter) {
    return parameter.type == Type::table && parameter.repeats;
}

std::string members_for(const Parameter& parameter) {
    const std::string name = keyword_of(parameter.name, cpp);
    const std::string comment =
        wrapped_sentence(commands::with_members(parameter.help), "    // ", "    // ");
    return has_more_member(parameter)
               ? fmt::format("{0}    TableSource {1} = {{}};\n    {2} more_{1} = {{}};\n", comment,
                             name, member_type(parameter))
               : fmt::format("{}    {} {} = {{}};\n", comment, member_type(parameter), name);
}

/// An enum for each choice. Where commands share one, it has the words of them all.
std::string enums_for(std::span<const Command> commands) {
    std::map<std::string, std::vector<std::string>> enums;
    for (const Command& command : commands) {
        for (const Parameter& parameter : command.parameters) {
            if (parameter.type == Type::choice) {
                std::vector<std::string>& words = enums[commands::enum_of(parameter)];
                std::ranges::copy_if(
                    split(parameter.value, '|'), std::back_inserter(words),
                    [&](const std::string& word) { return std::ranges::count(words, word) == 0; });
            }
        }
    }
    std::string text;
    for (const auto& [name, words] : enums) {
        std::vector<std::string> enumerators;
        std::ranges::transform(words, std::back_inserter(enumerators), commands::enumerator_of);
        text += fmt::format(enum_layout, fmt::arg("name", name),
                            fmt::arg("enumerators", fmt::join(enumerators, ", ")),
                            fmt::arg("words", fmt::join(words, "\", \"")));
    }
    return text;
}

/// Empty for a command without options. `event bye` has ByeOptions, unless it says otherwise.
std::string struct_name(const Command& command) {
    if (std::ranges::all_of(command.parameters, &Parameter::is_positional)) {
        return "";
    }
    std::string name(command.name.substr(command.name.rfind(' ') + 1));
    name[0] = static_cast<char>(std::toupper(name[0]));
    return command.cpp_struct.empty() ? name + "Options" : std::string(command.cpp_struct);
}

std::string struct_for(const Command& command) {
    std::string members;
    for (bool has_reading = false; const Parameter& parameter : command.parameters) {
        if (parameter.bundle == commands::Bundle::reading) {
            members += std::exchange(has_reading, true) ? "" : "    Reading reading = {};\n";
        } else if (!parameter.is_positional()) {
            members += members_for(parameter);
        }
    }
    return fmt::format("/// The options of `{}`.\nstruct {} {{\n{}}};\n\n",
                       function_of(command, cpp), struct_name(command), members);
}

std::string function_for(const Command& command, bool takes_positional, bool is_member) {
    const std::string indent = is_member ? "    " : "";
    std::vector<std::string> inputs;
    std::vector<std::string> body{
        fmt::format(fmt::runtime(is_member ? "Request request = request_for(\"{}\");"
                                           : "detail::Request request(\"{}\");"),
                    command.name)};
    const auto pass = [&](const char* how, const Parameter& parameter, const std::string& value) {
        body.push_back(fmt::format("request.{}(\"{}\", {});", how, parameter.name, value));
    };
    for (const Parameter& parameter : command.parameters) {
        const std::string name = keyword_of(parameter.name, cpp);
        if (!parameter.is_positional()) {
            const bool is_reading = parameter.bundle == commands::Bundle::reading;
            pass("set", parameter, (is_reading ? "options.reading." : "options.") + name);
            if (has_more_member(parameter)) {
                pass("set", parameter, "options.more_" + name);
            }
        } else if (takes_positional && parameter.repeats && parameter.type == Type::text) {
            inputs.push_back("const OneOrMore& " + name);
            pass("set", parameter, name + ".names");
        } else if (takes_positional) {
            inputs.push_back(fmt::format("const {}& {}", member_type(parameter), name));
            pass(member_type(parameter) == "std::string" ? "need" : "set", parameter, name);
        }
    }
    if (const std::string options = struct_name(command); !options.empty()) {
        inputs.push_back(fmt::format("const {}& options = {{}}", options));
    }
    const bool is_job = command.work != commands::Work::brief;
    if (is_job) {
        inputs.emplace_back("const Monitor& monitor = {}");
    }
    const std::string run = is_job ? "request.run(monitor)" : "request.run()";
    body.push_back(command.cpp_result == "Report"
                       ? fmt::format("return {};", run)
                       : fmt::format("return {}({});", command.cpp_result, run));
    return wrapped_sentence(commands::with_members(command.description), indent + "/// ",
                            indent + "/// ") +
           fmt::format("{0}{1}{6} {2}({3}){4} {{\n{0}    {5}\n{0}}}\n\n", indent,
                       is_member ? "" : "inline ", function_of(command, cpp),
                       fmt::join(inputs, ", "), is_member ? " const" : "",
                       fmt::join(body, "\n    " + indent), command.cpp_result);
}

/// Where the positional arguments may be left out, there is an overload without them.
std::string functions_for(const std::vector<Command>& commands, bool are_members) {
    std::string text;
    for (const Command& command : commands) {
        text += function_for(command, true, are_members);
        if (std::ranges::count(command.parameters, Parameter::Position::optional,
                               &Parameter::position) > 0) {
            text += function_for(command, false, are_members);
        }
    }
    return text;
}

}  // namespace

std::string cpp_header() {
    const std::vector functions = commands_of(cpp, false);
    const std::vector verbs = commands_of(cpp, true);
    std::string reading;
    for (const Parameter& parameter : commands::option::reading) {
        reading += members_for(parameter);
    }
    std::vector all = functions;
    all.insert(all.end(), verbs.begin(), verbs.end());
    std::string structs;
    std::set<std::string> written{""};
    for (const Command& command : all) {
        structs += written.insert(struct_name(command)).second ? struct_for(command) : "";
    }
    return fmt::format(header_layout, fmt::arg("enums", enums_for(all)),
                       fmt::arg("reading", reading), fmt::arg("structs", structs),
                       fmt::arg("functions", functions_for(functions, false)),
                       fmt::arg("verbs", functions_for(verbs, true)));
}

}  // namespace tourney::generator
