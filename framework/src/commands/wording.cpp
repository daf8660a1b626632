#include "commands/wording.hpp"

#include "commands/table.hpp"
#include "core/option_marks.hpp"
#include "core/secrets.hpp"
#include "core/text.hpp"
#include "events/store/location.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tourney::commands {
namespace {

/// The words of a command line, without the shell's quotes.
std::vector<std::string> shell_words(std::string_view line) {
    std::vector<std::string> words;
    bool is_between = true;
    char open_quote = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char letter = line[at];
        if (open_quote == 0 && letter == ' ') {
            is_between = true;
            continue;
        }
        if (std::exchange(is_between, false)) {
            words.emplace_back();
        }
        if (open_quote != 0 ? letter == open_quote : letter == '\'' || letter == '"') {
            open_quote = open_quote != 0 ? '\0' : letter;
        } else {
            const bool is_escape = open_quote == 0 && letter == '\\' && at + 1 < line.size();
            words.back() += is_escape ? line[++at] : letter;
        }
    }
    return words;
}

std::string unquoted(std::string_view value) {
    return fmt::to_string(fmt::join(shell_words(value), " "));
}

/// A value as source code, in C++ or Python.
std::string literal(const Parameter& parameter, std::string text, FrontEnd front_end) {
    if (parameter.type == Type::flag) {
        return front_end == FrontEnd::cpp ? "true" : "True";
    }
    if (parameter.type == Type::choice && front_end == FrontEnd::cpp) {
        text = enum_of(parameter) + "::" + enumerator_of(text);
    } else if (parameter.type != Type::count && parameter.type != Type::number) {
        replace_all(text, "\\", "\\\\");
        replace_all(text, "\"", "\\\"");
        text = '"' + text + '"';
    }
    const bool is_vector = front_end == FrontEnd::cpp && parameter.repeats &&
                           parameter.type != Type::list &&
                           (parameter.type != Type::table || parameter.is_positional());
    return is_vector ? '{' + text + '}' : text;
}

/// `runs=100` in Python, and `.runs = 100` in C++.
std::string assignment(const Parameter& parameter, std::string_view code, FrontEnd front_end) {
    const std::string keyword = keyword_of(parameter.name, front_end);
    if (front_end == FrontEnd::python) {
        return fmt::format("{}={}", keyword, code);
    }
    const std::string member = fmt::format(".{} = {}", keyword, code);
    return parameter.bundle == Bundle::reading ? ".reading = {" + member + "}" : member;
}

std::string word_mark(std::string_view name, std::string_view value, FrontEnd front_end,
                      const Command* command) {
    const Parameter* parameter = command != nullptr ? command->find(name) : nullptr;
    if (front_end == FrontEnd::shell) {
        return parameter != nullptr && !parameter->has_flag()
                   ? std::string(parameter->value)
                   : fmt::format("--{}{}{}", name, value.empty() ? "" : " ", value);
    }
    if (name == "output") {
        return fmt::format("the report's {} form", value);
    }
    parameter = parameter != nullptr ? parameter : find_parameter(name);
    if (parameter == nullptr || value.empty()) {
        return '`' + keyword_of(name, front_end) + '`';
    }
    // A value such as FILE stands for one of the user's own.
    const std::string code = value == parameter->value
                                 ? std::string(value)
                                 : literal(*parameter, unquoted(value), front_end);
    return '`' + assignment(*parameter, code, front_end) + '`';
}

std::string word_marks(std::string_view text, FrontEnd front_end, const Command* command) {
    return word_options(text, [&](std::string_view name, std::string_view value) {
        return word_mark(name, value, front_end, command);
    });
}

/// Reads a hint, such as "event bye 'Ann' ⟨round 2⟩", as the program would read that command line.
Arguments parse_hint(std::string_view hint) {
    std::vector<std::pair<std::string, std::string>> options;
    const std::vector words =
        shell_words(word_options(hint, [&](std::string_view name, std::string_view value) {
            options.emplace_back(name, unquoted(value));
            return std::string();
        }));
    const Command* command = words.size() > 1 ? find_command("event " + words[1]) : nullptr;
    if (command == nullptr) {
        throw BadInput("there is no such verb");
    }
    Arguments arguments(*command, FrontEnd::shell);
    for (const auto& [name, value] : options) {
        arguments.add(name, value);
    }
    arguments.add_positional(std::span(words).subspan(2));
    return arguments;
}

/// The hint as a call of an `Event`. C++ needs the options in their declared order.
std::string hint_as_code(const Arguments& hint, FrontEnd front_end) {
    std::vector<std::string> parts;
    std::vector<std::string> options;
    for (const Parameter& parameter : hint.command().parameters) {
        for (const std::string& text : hint.all(parameter.name)) {
            const std::string code = literal(parameter, text, front_end);
            if (parameter.is_positional()) {
                parts.push_back(code);
            } else {
                options.push_back(assignment(parameter, code, front_end));
            }
        }
    }
    if (!options.empty()) {
        const std::string joined = fmt::to_string(fmt::join(options, ", "));
        parts.push_back(front_end == FrontEnd::cpp ? '{' + joined + '}' : joined);
    }
    return fmt::format("`event.{}({})`", function_of(hint.command(), front_end),
                       fmt::join(parts, ", "));
}

/// The option as words of a command line, each with a space before it.
std::string as_flags(const Arguments::Given& value) {
    const Parameter& parameter = *value.parameter;
    std::string words;
    for (const std::string& text : value.texts) {
        words += parameter.has_flag() ? fmt::format(" --{}", parameter.name) : "";
        words += parameter.type == Type::flag ? "" : ' ' + for_shell(without_password(text));
    }
    return words;
}

/// `call` may be null.
std::string word_hint(std::string_view hint, FrontEnd front_end, const Arguments* call) {
    try {
        if (front_end != FrontEnd::shell) {
            return hint_as_code(parse_hint(hint), front_end);
        }
    } catch (const BadInput&) {
        // The user's own text, such as a player's name, can look like a hint.
        return fmt::format("`{}`", hint);
    }
    std::string line = '`' + word_marks(hint, front_end, nullptr);
    bool hides_password = false;
    if (call != nullptr) {
        for (const Arguments::Given& value : call->values()) {
            if (value.parameter->bundle == Bundle::location) {
                line += as_flags(value);
                hides_password |= without_password(value.texts[0]) != value.texts[0];
            }
        }
    }
    return line + (hides_password ? "` (with your password for ***)" : "`");
}

std::string word_message(std::string_view message, FrontEnd front_end, const Arguments* call) {
    constexpr auto none = std::string_view::npos;
    const Command* command = call != nullptr ? &call->command() : nullptr;
    std::string text;
    for (std::size_t start = 0, end = 0; (start = message.find("`event ")) != none &&
                                         (end = message.find('`', start + 1)) != none;) {
        text += word_marks(message.substr(0, start), front_end, command);
        text += word_hint(message.substr(start + 1, end - start - 1), front_end, call);
        message.remove_prefix(end + 1);
    }
    return text + word_marks(message, front_end, command);
}

}  // namespace

std::string keyword_of(std::string_view option, FrontEnd front_end) {
    std::string keyword(option);
    replace_all(keyword, "-", "_");
    const bool is_reserved = front_end == FrontEnd::python && option == "from";
    return is_reserved ? keyword + '_' : keyword;
}

std::string enum_of(const Parameter& choice) {
    std::string name;
    for (std::string word : split(choice.name, '-')) {
        word[0] = static_cast<char>(std::toupper(word[0]));
        name += word;
    }
    return choice.cpp_enum.empty() ? name : std::string(choice.cpp_enum);
}

std::string enumerator_of(std::string_view word) {
    return word == "auto" ? "automatic" : keyword_of(word, FrontEnd::cpp);
}

std::string function_of(const Command& command, FrontEnd front_end) {
    const std::string_view chosen =
        front_end == FrontEnd::cpp ? command.cpp_function : command.python_function;
    return keyword_of(chosen.empty() ? command.name.substr(command.name.rfind(' ') + 1) : chosen,
                      front_end);
}

std::string with_flags(std::string_view message) {
    return word_message(message, FrontEnd::shell, nullptr);
}

std::string with_members(std::string_view message) {
    return word_message(message, FrontEnd::cpp, nullptr);
}

std::string with_keywords(std::string_view message) {
    return word_message(message, FrontEnd::python, nullptr);
}

WordMessage wording_for(FrontEnd front_end) {
    if (front_end == FrontEnd::shell) {
        return with_flags;
    }
    return front_end == FrontEnd::cpp ? with_members : with_keywords;
}

std::string worded(std::string_view message, const Arguments& arguments) {
    return word_message(message, arguments.front_end(), &arguments);
}

void rethrow_worded(const Arguments& arguments) {
    try {
        throw;
    } catch (const std::exception& exception) {
        const std::string message = worded(exception.what(), arguments);
        if (message == exception.what()) {
            throw;  // it may be the caller's own exception, which must keep its type
        }
        if (dynamic_cast<const BadInput*>(&exception) != nullptr) {
            throw BadInput(message);
        }
        throw std::runtime_error(message);
    }
}

std::string command_line_of(const Arguments& arguments) {
    std::string line = arguments.command().typed_name();
    for (const Arguments::Given& value : arguments.values()) {
        if (value.parameter->name != "db" || !events::names_postgres(value.texts[0])) {
            line += as_flags(value);
        }
    }
    return line;
}

}  // namespace tourney::commands
