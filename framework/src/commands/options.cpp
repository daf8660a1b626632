#include "commands/options.hpp"

#include "core/streams.hpp"
#include "core/text.hpp"
#include "events/store/location.hpp"
#include "parallel/share.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <thread>

namespace tourney::commands {
namespace {

/// The parts of a spec that may be paths: its name, as in cup.toml, and each setting's value.
std::vector<std::string> paths_in(const std::string& spec) {
    std::vector paths{spec};
    for (std::size_t at = 0; at < spec.size(); ++at) {
        if (spec[at] == ':') {
            paths.push_back(spec.substr(0, at));
        } else if (spec[at] == '=') {
            paths.emplace_back(trim(spec.substr(at + 1, spec.find(',', at) - at - 1)));
        }
    }
    std::erase_if(paths, [](const std::string& path) {
        return path.find_first_of("./") == std::string::npos;
    });
    return paths;
}

std::vector<std::string> files_named_by(Type type, const std::string& text) {
    switch (type) {
        case Type::path:
        case Type::output_file:
        case Type::table:
            return {text == "-" ? "/dev/stdin" : text};
        case Type::spec:
        case Type::container:
        case Type::draw:
            return paths_in(text);
        default:
            return {};
    }
}

}  // namespace

TableOptions table_options(const Arguments& arguments) {
    TableOptions tables{.renamed = {},
                        .read_file = arguments.read_file,
                        .encoding = arguments.text("encoding"),
                        .sheet = fmt::to_string(fmt::join(arguments.all("sheet"), "/")),
                        .in_memory = arguments.tables_in_memory,
                        .season = arguments.text("season")};
    // ⟨column⟩ and ⟨decimal⟩ apply only if an option names a table, and not where a format alone
    // names one.
    if (std::ranges::any_of(arguments.values(), [](const Arguments::Given& value) {
            return value.parameter->type == Type::table;
        })) {
        tables.renamed = parse_renamed(arguments.all("column"));
        tables.decimal_mark = arguments.choice<DecimalMark>("decimal");
    }
    return tables;
}

Replacing files_to_keep(const Arguments& arguments) {
    Replacing replacing{arguments.has("force")};
    for (const Arguments::Given& value : arguments.values()) {
        const Parameter& parameter = *value.parameter;
        if (parameter.is_positional() && parameter.type == Type::output_file) {
            continue;  // it is the command's only output
        }
        const std::string role =
            fmt::format("the file of ⟨{}⟩{}", parameter.name,
                        parameter.type == Type::output_file ? " too" : ", which the job reads");
        for (const std::string& text : value.texts) {
            for (std::string& file : files_named_by(parameter.type, text)) {
                replacing.kept.push_back({std::string(parameter.name), std::move(file), role});
            }
        }
    }
    const std::string database = arguments.text("db", events::default_location());
    replacing.kept.push_back({"db", database, "the database itself"});
    replacing.kept.push_back({"db", link_target(database) + "-journal", "the database's journal"});
    return replacing;
}

SearchPath search_path(const Arguments& arguments) {
    return SearchPath(arguments.all("plugin-path"));
}

Probe plugin_probe(const Arguments& arguments) {
    return arguments.front_end() == FrontEnd::shell ? Probe::first : Probe::no;
}

std::uint64_t seed_or_new(const Arguments& arguments) {
    const std::optional seed = arguments.count("seed");
    return seed ? *seed : choose_seed();
}

unsigned threads_or_cores(const Arguments& arguments) {
    unsigned cores = available_cores();
    if (const unsigned ranks = arguments.control.ranks.neighbours; ranks > 1) {
        // A launcher that does not bind its ranks lets each of them use the whole machine.
        cores = std::clamp(std::thread::hardware_concurrency() / ranks, 1U, cores);
    }
    return static_cast<unsigned>(arguments.count("threads").value_or(cores));
}

double checked_decay(const Arguments& arguments) {
    const double decay = arguments.number("decay").value_or(0);
    if (decay < 0 || decay > 1) {
        throw BadInput("⟨decay⟩ is for each day, and must be from 0 to 1, such as 0.0018");
    }
    return decay;
}

}  // namespace tourney::commands
