/// How a command is declared. The program's parser and help, the library's structs and Python's
/// signatures all come from these declarations.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tourney::commands {

enum class FrontEnd : std::uint8_t { shell, cpp, python };

/// The front ends that have a command or an option. The library is C++ and Python.
enum class Audience : std::uint8_t { all, shell, library, cpp };

constexpr bool is_for(Audience audience, FrontEnd front_end) {
    return audience == Audience::all ||
           (front_end == FrontEnd::shell
                ? audience == Audience::shell
                : audience == Audience::library ||
                      (audience == Audience::cpp && front_end == FrontEnd::cpp));
}

/// What an option takes. Every value arrives as text, and its type says how that is checked.
enum class Type : std::uint8_t {
    flag,
    count,  // a whole number from `least` to `most`
    number,
    number_or_blank,  // a blank clears what was there
    text,
    text_or_blank,
    choice,       // one of the words of its `value`, such as "auto|exact|sample"
    list,         // words joined by slashes; in Python also a list
    numbers,      // joined by commas; in Python also a list
    pairs,        // KEY=VALUE; in Python also a dict
    score,        // 2-1; in Python also (2, 1)
    path,         // of a file or a folder that the command reads
    output_file,  // the path of a file that the command writes
    table,        // a path; in the library also rows in memory
    spec,         // NAME:key=value, where the name or a value may be a path
    container,    // a spec; in the library also the caller's own type
    draw,         // a spec; in C++ also the caller's own type
};

/// Options that the library takes together, and not one by one.
enum class Bundle : std::uint8_t {
    none,
    reading,  // in C++ they are the members of `Reading`
    location  // they say which event is meant, so an `Event` holds them
};

/// An option of a command, or one of its positional arguments.
struct Parameter {
    enum class Position : std::uint8_t { none, needed, optional };

    std::string_view name;  // without the dashes
    Type type;
    std::string_view value;  // what the help calls its value
    std::string_view help;   // it may name options in marks; see core/option_marks.hpp
    std::uint64_t least = 0;
    std::uint64_t most = UINT64_MAX;
    bool repeats = false;
    Position position = Position::none;
    Audience audience = Audience::all;
    Bundle bundle = Bundle::none;

    /// Lists options, as in "board|match". If one of them is given, the command line's positional
    /// words are this parameter's values. Such a parameter has no flag of its own.
    std::string_view positional_after = {};

    /// The name of a choice's enum in C++, unless that is its own name with a capital.
    std::string_view cpp_enum = {};

    [[nodiscard]] constexpr bool is_positional() const { return position != Position::none; }
    [[nodiscard]] constexpr bool has_flag() const {
        return !is_positional() && positional_after.empty();
    }

    // Each of these returns a copy with one thing changed.

    template <class Member>
    [[nodiscard]] constexpr Parameter with(Member Parameter::* member, Member changed) const {
        Parameter copy = *this;
        copy.*member = changed;
        return copy;
    }
    [[nodiscard]] constexpr Parameter repeated() const { return with(&Parameter::repeats, true); }
    [[nodiscard]] constexpr Parameter positional(Position need = Position::needed) const {
        return with(&Parameter::position, need);
    }
    [[nodiscard]] constexpr Parameter positional_beside(std::string_view options) const {
        return with(&Parameter::positional_after, options);
    }
    [[nodiscard]] constexpr Parameter only_for(Audience some) const {
        return with(&Parameter::audience, some);
    }
    [[nodiscard]] constexpr Parameter within(Bundle others) const {
        return with(&Parameter::bundle, others);
    }
    [[nodiscard]] constexpr Parameter as_enum(std::string_view type_name) const {
        return with(&Parameter::cpp_enum, type_name);
    }
    [[nodiscard]] constexpr Parameter with_help(std::string_view text) const {
        return with(&Parameter::help, text);
    }
};

constexpr Parameter flag(std::string_view name, std::string_view help) {
    return {name, Type::flag, "", help};
}

/// A command's parameters, written as a list of single ones and of arrays that commands share.
struct Parameters : std::vector<Parameter> {
    struct Part : std::span<const Parameter> {
        using span::span;
        Part(const Parameter& one) : span(&one, 1) {}
    };

    Parameters() = default;
    Parameters(std::initializer_list<Part> parts);
};

/// How long a command may take.
enum class Work : std::uint8_t {
    brief,
    job,     // it reports progress, and can be stopped
    mpi_job  // and under a launcher, the ranks share it
};

class Arguments;
struct CommandResult;

/// A command. One without a function is the heading of a group of commands, such as "event".
struct Command {
    std::string_view name;     // such as "simulate" or "event pair"
    std::string_view summary;  // for the list of commands
    std::string_view description;
    std::string_view example = {};  // what follows the name on a command line
    // Replaces the usage line that the positional arguments would give.
    std::string_view usage = {};

    /// A C++ program sets a struct's members in this order, so never reorder them.
    Parameters parameters = {};

    CommandResult (*run)(Arguments& arguments) = nullptr;
    Work work = Work::brief;
    Audience audience = Audience::all;

    // The names in the library, where they do not follow from the command's.

    std::string_view cpp_function = {};
    std::string_view cpp_struct = {};
    std::string_view python_function = {};

    /// An option that Python takes first, and also without its keyword.
    std::string_view python_first = {};

    /// What the function returns in C++: a plain report, or a type of <tourney/api/results.hpp>.
    std::string_view cpp_result = "Report";

    std::string_view program = "tourney";

    /// Such as "tourney event pair".
    [[nodiscard]] std::string typed_name() const;

    /// Null if the command has no such parameter.
    [[nodiscard]] const Parameter* find(std::string_view parameter) const;
};

}  // namespace tourney::commands
