#include "command_line/program.hpp"

#include "command_line/crash.hpp"
#include "command_line/ranks.hpp"
#include "core/text.hpp"
#include "reports/output.hpp"

#include <tourney/sdk/input.hpp>

#include <csignal>
#include <iostream>

namespace tourney {
namespace {

int fail(const std::string& name, const std::exception& error) {
    std::cout.flush();
    // In one piece, since several ranks may write at once.
    std::cerr << name + ": " + printable(with_flags(message_of(error))) + '\n';
    return is_bad_input(error) ? 2 : 1;
}

int run_one_of_group(const commands::Command& group, std::span<const Verb> verbs, Words words) {
    const bool asks =
        !words.empty() && (words[0] == "--help" || words[0] == "-h" || words[0] == "help");
    if (asks && words.size() == 2 && !words[1].starts_with('-')) {
        return run_one_of_group(group, verbs, std::vector<std::string>{words[1], "--help"});
    }
    std::vector<std::string> names;
    std::vector<std::vector<std::string>> rows;
    for (const Verb& verb : verbs) {
        const std::string full_name = verb.command.typed_name();
        const std::size_t space = full_name.rfind(' ');
        if (full_name.substr(0, space) != group.typed_name()) {
            continue;
        }
        names.push_back(full_name.substr(space + 1));
        if (!words.empty() && words[0] == names.back()) {
            return run_verb(verb, verbs, words.subspan(1));
        }
        rows.push_back({names.back(), std::string(verb.command.summary)});
    }
    if (!words.empty() && !asks) {
        throw BadInput("there is no command " + quote(words[0]) + "; " + suggest(words[0], names));
    }
    std::ostream& stream = asks ? std::cout : std::cerr;
    stream << "Usage: " << group.typed_name() << " COMMAND [OPTION...]\n\n"
           << group.description << "\n\n";
    write_columns({stream}, rows, "  ");
    stream << "\nEvery command has --help. Example:\n  " << group.typed_name() << ' '
           << group.example << '\n';
    return asks ? 0 : 2;
}

}  // namespace

int run_verb(const Verb& verb, std::span<const Verb> others, Words words) {
    if (verb.run == nullptr) {
        return run_one_of_group(verb.command, others, words);
    }
    commands::Arguments arguments = parse_arguments(verb.command, words);
    try {
        return verb.run(arguments);
    } catch (...) {
        rethrow_worded(arguments);
    }
}

int run_program(const std::string& name, int count, const char* const* arguments,
                const std::function<int(Words)>& work) {
    std::ios::sync_with_stdio(false);
    const std::vector<std::string> words(arguments + std::min(count, 1), arguments + count);
    explain_crashes();
    // A limit on the size of files is then an error that can be told, as a full disk is.
    std::signal(SIGXFSZ, SIG_IGN);
    const auto run = [&] {
        int status = 0;
        try {
            if (words.size() == 1 && words[0] == "--version") {
                std::cout << name << ' ' << TOURNEY_VERSION << '\n';
            } else {
                status = work(words);
            }
        } catch (const HelpGiven&) {
            status = 0;
        } catch (const std::exception& error) {
            return fail(name, error);
        }
        return std::cout.flush()
                   ? status
                   : fail(name, std::runtime_error("the output could not be written in full"));
    };
    try {
        return take_role(words, run, [&] { work(words); });
    } catch (const std::exception& error) {
        return fail(name, error);
    }
}

std::string message_of(const std::exception& exception) {
    return dynamic_cast<const std::bad_alloc*>(&exception) != nullptr
               ? "there is not enough memory for this job"
               : exception.what();
}

bool is_bad_input(const std::exception& exception) {
    return dynamic_cast<const BadInput*>(&exception) != nullptr;
}

void warn(const std::string& message) {
    std::cerr << "warning: " << printable(with_flags(message)) << '\n';
}

}  // namespace tourney
