#include "command_line/arguments.hpp"

#include "api/options.hpp"
#include "core/numbers.hpp"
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
            values_[flag->name].push_back(value);
        }
    }
    if (words_.size() > usage.most_words) {
        throw BadInput(fmt::format("{} is not expected here; the usage is: {}",
                                   quote(words_[usage.most_words]), usage.synopsis));
    }
}

std::string Arguments::text(const std::string& flag, const std::string& fallback) const {
    return has(flag) ? values_.at(flag).front() : fallback;
}

std::optional<std::string> Arguments::given(const std::string& flag) const {
    return has(flag) ? std::optional(text(flag)) : std::nullopt;
}

std::vector<std::string> Arguments::all(const std::string& flag) const {
    return has(flag) ? values_.at(flag) : std::vector<std::string>();
}

std::optional<std::uint64_t> Arguments::count(const std::string& flag, std::uint64_t least,
                                              std::uint64_t most) const {
    if (!has(flag)) {
        return std::nullopt;
    }
    return parse_count("--" + flag, text(flag), least, most);
}

std::size_t Arguments::choice(const std::string& flag,
                              const std::vector<std::string>& choices) const {
    const auto found = std::ranges::find(choices, fold(text(flag, choices[0])));
    if (found == choices.end()) {
        throw BadInput(fmt::format("--{} cannot be {}; {}", flag, quote(text(flag)),
                                   suggest(text(flag), choices)));
    }
    return static_cast<std::size_t>(found - choices.begin());
}

void Arguments::refuse_both(const std::string& one, const std::string& other) const {
    api::refuse_both(one, has(one), other, has(other));
}

}  // namespace tourney
