#include "command_line/parser.hpp"

#include "commands/wording.hpp"
#include "core/text.hpp"
#include "reports/output.hpp"

#include <fmt/core.h>
#include <boost/program_options/errors.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <tourney/sdk/input.hpp>

#include <algorithm>
#include <iostream>

namespace tourney {
namespace {

namespace options = boost::program_options;

std::vector<commands::Parameter> flags_of(const commands::Command& command) {
    std::vector<commands::Parameter> flags;
    std::ranges::copy_if(command.parameters, std::back_inserter(flags), [](const auto& parameter) {
        return parameter.has_flag() && is_for(parameter.audience, commands::FrontEnd::shell);
    });
    return flags;
}

void write_help(const commands::Command& command) {
    const Output output{.stream = std::cout, .width = 100};
    const commands::Arguments no_arguments(command, commands::FrontEnd::shell);
    std::cout << "Usage: " << usage_of(command) << "\n\n";
    for (const std::string& line : split(worded(command.description, no_arguments), '\n')) {
        if (line.size() > output.width) {
            write_wrapped(output, line);
        } else {
            std::cout << line << '\n';
        }
    }
    std::vector<std::vector<std::string>> rows;
    for (const commands::Parameter& flag : flags_of(command)) {
        rows.push_back({fmt::format("--{} {}", flag.name, flag.value),
                        worded(flag.help, no_arguments) + (flag.repeats ? "; may repeat" : "")});
    }
    rows.push_back({"--help", "show this"});
    std::cout << '\n';
    write_columns(output, rows, "  ");
    std::cout << "\nExample:\n  "
              << trim(fmt::format("{} {}", command.typed_name(), command.example)) << '\n';
}

/// Takes a run of plain words at once. Boost would move all the rest up after each of them. It also
/// calls this with the value of an option alone, which must not be taken.
std::vector<options::option> take_plain_words(std::vector<std::string>& words) {
    const auto end =
        std::ranges::find_if(words, [](const std::string& word) { return word.starts_with("--"); });
    std::vector<options::option> taken;
    if (end - words.begin() > 1) {
        for (const std::string& word : std::span(words.begin(), end)) {
            taken.emplace_back("", std::vector{word}).original_tokens = {word};
        }
        words.erase(words.begin(), end);
    }
    return taken;
}

std::vector<options::option> split_into_options(const commands::Command& command, Words words) {
    options::options_description description;
    std::vector<std::string> names;
    for (const commands::Parameter& flag : flags_of(command)) {
        const std::string name(flag.name);
        if (flag.type == commands::Type::flag) {
            description.add_options()(name.c_str(), "");
        } else {
            description.add_options()(name.c_str(), options::value<std::string>(), "");
        }
        names.push_back("--" + name);
    }
    namespace style = options::command_line_style;
    try {
        return options::command_line_parser({words.begin(), words.end()})
            .options(description)
            .style(style::allow_long | style::long_allow_adjacent | style::long_allow_next)
            .extra_style_parser(take_plain_words)
            .run()
            .options;
    } catch (const options::unknown_option& error) {
        const std::string word = split(error.get_option_name(), '=')[0];
        const std::string near = nearest(word, names);
        throw BadInput(fmt::format("there is no option {}; {}", quote(word),
                                   near.empty() ? "see --help" : "did you mean " + near + "?"));
    } catch (const options::error& error) {
        throw BadInput(printable(error.what()));
    }
}

}  // namespace

commands::Arguments parse_arguments(const commands::Command& command, Words words) {
    const auto flags_end = std::ranges::find(words, "--");
    if (std::any_of(words.begin(), flags_end,
                    [](auto& word) { return word == "--help" || word == "-h"; })) {
        write_help(command);
        throw HelpGiven();
    }
    commands::Arguments arguments(command, commands::FrontEnd::shell);
    std::vector<std::string> positional;
    for (const options::option& option : split_into_options(command, words)) {
        const std::string value = option.value.empty() ? "" : option.value[0];
        const commands::Parameter* flag = command.find(option.string_key);
        if (flag == nullptr) {
            if (value.size() > 1 && value[0] == '-' && value[1] >= 'a' && value[1] <= 'z' &&
                std::find(words.begin(), flags_end, value) != flags_end) {
                throw BadInput(fmt::format("there is no option {}; an option begins with two "
                                           "hyphens, and a name that begins with one goes after --",
                                           quote(split(value, '=')[0])));
            }
            positional.push_back(value);
        } else if (value.starts_with("--")) {
            throw BadInput(fmt::format("--{} needs a value: {}", flag->name, flag->value));
        } else {
            arguments.add(flag->name, value);
        }
    }
    arguments.add_positional(positional);
    for (const commands::Parameter& parameter : command.parameters) {
        if (parameter.position == commands::Parameter::Position::needed &&
            !arguments.has(parameter.name)) {
            throw BadInput("too few arguments; the usage is: " + usage_of(command));
        }
    }
    return arguments;
}

}  // namespace tourney
