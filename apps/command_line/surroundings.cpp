#include "command_line/surroundings.hpp"

#include "command_line/flags.hpp"
#include "command_line/ranks.hpp"
#include "core/text.hpp"
#include "parallel/follower.hpp"
#include "tables/input.hpp"

#include <fmt/format.h>

#include <fstream>
#include <iostream>
#include <sstream>

namespace tourney {
namespace {

/// A plugin that was edited and built again has its old name, and plays other matches.
std::string digest_of(const Plugin& plugin) {
    std::ostringstream bytes;
    bytes << std::ifstream(plugin.file(), std::ios::binary).rdbuf();
    return digest(bytes.view());
}

}  // namespace

Surroundings::Surroundings(const Arguments& arguments, std::string command)
    : arguments_(&arguments), command_(std::move(command)) {
    context_.leader = role().leader;
    context_.follower = role().follower;
    std::optional<std::uint64_t> inherited;
    if (context_.follower != nullptr) {
        inherited = context_.follower->briefing().job.seed;
    } else if (arguments.has("checkpoint")) {
        const auto say = [](const std::string& line) { std::cerr << line << '\n'; };
        context_.checkpoint = &checkpoint_.emplace(arguments.text("checkpoint"), say);
        inherited = context_.checkpoint->seed();
    }
    context_.briefing.job.seed =
        inherited && !arguments.has("seed") ? *inherited : chosen_seed(arguments);
    if (needs_fingerprint()) {
        set_input_hook([this](auto& file, auto& read) { return read_table(file, read); });
    }
}

Surroundings::~Surroundings() {
    set_input_hook(nullptr);
}

bool Surroundings::needs_fingerprint() const {
    return context_.leader != nullptr || context_.follower != nullptr || checkpoint_;
}

std::string Surroundings::read_table(const std::string& file,
                                     const std::function<std::string()>& read) {
    std::string bytes;
    if (context_.follower == nullptr) {
        bytes = read();
    } else if (const auto& inputs = context_.follower->briefing().inputs; inputs.contains(file)) {
        bytes = inputs.at(file);
    } else {
        refuse_other_job("it reads " + source_name(file));
    }
    if (context_.leader != nullptr) {
        context_.briefing.inputs[file] = bytes;
    }
    table_digests_ += digest(bytes);
    return bytes;
}

RunContext& Surroundings::settle(const PluginField& field, const std::vector<Trait>& job,
                                 std::span<const PluginPointer> draws) {
    set_input_hook(nullptr);
    if (!needs_fingerprint()) {
        return context_;
    }
    std::string plugins = digest_of(*field.container());
    for (const PluginPointer& draw : draws) {
        plugins += digest_of(*draw);
    }
    // The first that differs is named, so causes come before what follows from them.
    std::vector<Trait>& traits = context_.briefing.job.traits;
    traits = {{"command", command_},
              {"release", TOURNEY_VERSION},
              {"entrant-count", std::to_string(field.size())},
              {"input-digest", digest(table_digests_)},
              {"column-mapping", fmt::to_string(fmt::join(arguments_->all("column"), " "))},
              {"decimal-mark", fold(arguments_->text("decimal"))}};
    traits.insert(traits.end(), job.begin(), job.end());
    traits.push_back({"plugin-code-digest", digest(plugins)});
    std::erase_if(traits, [](const Trait& trait) { return trait.value.empty(); });
    for (Trait& trait : traits) {
        trait.value = printable(trait.value);
    }
    if (context_.follower != nullptr) {
        const std::string why =
            difference(context_.briefing.job, context_.follower->briefing().job);
        if (!why.empty()) {
            refuse_other_job(why);
        }
    }
    if (checkpoint_) {
        checkpoint_->check_job(context_.briefing.job);
    }
    return context_;
}

}  // namespace tourney
