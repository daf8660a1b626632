/// tourney-generator FILE.hpp|FILE.py
#include "commands/table.hpp"
#include "core/text.hpp"
#include "generator.hpp"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

namespace tourney::generator {

std::vector<commands::Command> commands_of(commands::FrontEnd front_end, bool of_event) {
    std::vector<commands::Command> commands = commands::all_commands();
    std::erase_if(commands, [&](const commands::Command& command) {
        return command.run == nullptr || !is_for(command.audience, front_end) ||
               command.name.starts_with("event ") != of_event;
    });
    for (commands::Command& command : commands) {
        std::erase_if(command.parameters, [&](const commands::Parameter& parameter) {
            return !is_for(parameter.audience, front_end) ||
                   parameter.bundle == commands::Bundle::location;
        });
    }
    return commands;
}

std::string wrapped_sentence(std::string text, std::string_view first, std::string_view rest) {
    text += text.ends_with('.') ? "" : ".";
    std::string lines;
    std::string line(first);
    for (std::string_view gap; const std::string& word : split(text, ' ')) {
        if (line.size() + gap.size() + word.size() > 100) {
            lines.append(std::exchange(line, rest)) += '\n';
            gap = "";
        }
        line.append(std::exchange(gap, " ")) += word;
    }
    return lines + line + '\n';
}

}  // namespace tourney::generator

int main(int count, char** arguments) try {
    if (count != 2) {
        throw std::runtime_error("name one file to write, which ends in .hpp or .py");
    }
    const std::filesystem::path file = std::filesystem::absolute(arguments[1]);
    const std::string text = file.extension() == ".py" ? tourney::generator::python_module()
                                                       : tourney::generator::cpp_header();
    std::ostringstream old;
    old << std::ifstream(file).rdbuf();
    // A file that stays as it is makes nothing compile again.
    if (old.view() != text) {
        create_directories(file.parent_path());
        if (!(std::ofstream(file) << text << std::flush)) {
            throw std::runtime_error("cannot write " + file.string());
        }
    }
} catch (const std::exception& error) {
    std::cerr << "tourney-generator: " << error.what() << '\n';
    return 1;
}
