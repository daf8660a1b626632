#include "command_line/arguments.hpp"

#include "core/text.hpp"
#include "reports/text_table.hpp"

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

void write_help(const Usage& usage) {
    std::cout << "Usage: " << usage.synopsis << "\n\n" << usage.summary << "\n\n";
    TextTable table({{"", TextTable::Align::left}, {"", TextTable::Align::left}});
    for (const Flag& flag : usage.flags) {
        table.add({"--" + flag.name + " " + flag.value, flag.help});
    }
    table.add({"--help", "show this"});
    table.write({std::cout}, "  ");
    std::cout << "\nExample:\n  " << usage.example << '\n';
}

std::vector<options::option> parse(const Usage& usage, Words words) {
    options::options_description description;
    std::vector<std::string> names;
    for (const Flag& flag : usage.flags) {
        if (flag.value.empty()) {
            description.add_options()(flag.name.c_str(), "");
        } else {
            description.add_options()(flag.name.c_str(), options::value<std::string>(), "");
        }
        names.push_back("--" + flag.name);
    }
    namespace style = options::command_line_style;
    try {
        return options::command_line_parser({words.begin(), words.end()})
            .options(description)
            .style(style::allow_long | style::long_allow_adjacent | style::long_allow_next)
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

Arguments::Arguments(const Usage& usage, Words words) {
    plugins.probe = true;
    const auto flags_end = std::ranges::find(words, "--");
    if (std::any_of(words.begin(), flags_end,
                    [](auto& word) { return word == "--help" || word == "-h"; })) {
        write_help(usage);
        throw HelpGiven();
    }
    for (const options::option& option : parse(usage, words)) {
        const std::string value = option.value.empty() ? "" : option.value[0];
        const auto flag = std::ranges::find(usage.flags, option.string_key, &Flag::name);
        if (flag == usage.flags.end()) {
            if (value.size() > 1 && value[0] == '-' && value[1] >= 'a' && value[1] <= 'z' &&
                std::find(words.begin(), flags_end, value) != flags_end) {
                throw BadInput(fmt::format("there is no option {}; an option begins with two "
                                           "hyphens, and a name that begins with one goes after --",
                                           quote(split(value, '=')[0])));
            }
            words_.push_back(value);
        } else if (has(flag->name) && !flag->repeats) {
            throw BadInput("--" + flag->name + " is given twice");
        } else if (value.starts_with("--")) {
            throw BadInput("--" + flag->name + " needs a value: " + flag->value);
        } else {
            add(flag->name, value);
        }
    }
    if (words_.size() > usage.most_words) {
        throw BadInput(fmt::format("{} is not expected here; the usage is: {}",
                                   quote(words_[usage.most_words]), usage.synopsis));
    }
}

}  // namespace tourney
