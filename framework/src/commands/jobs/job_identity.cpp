#include "commands/jobs/job_identity.hpp"

#include "competitions/stored_defaults.hpp"
#include "core/text.hpp"
#include "tables/layout/header.hpp"

#include <fmt/format.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <sstream>

namespace tourney::commands {
namespace {

constexpr auto release_trait = "release";
constexpr auto code_trait = "plugin-code-digest";
constexpr auto defaults_trait = "defaults";
constexpr auto columns_trait = "column-mapping";
constexpr auto decimal_trait = "decimal-mark";

/// The name must match as well as the folder, since users may install their own plugins beside
/// ours.
bool is_shipped(const PluginPointer& plugin) {
    namespace fs = std::filesystem;
    const fs::path file = plugin->file();
    std::error_code unknown;
    return std::ranges::count(split(TOURNEY_SHIPPED_PLUGINS, ':'), file.stem().string()) > 0 &&
           fs::equivalent(file.parent_path(), fs::path(install_prefix()) / TOURNEY_PLUGIN_FOLDER,
                          unknown);
}

std::vector<PluginPointer> outside_plugins(std::vector<PluginPointer> plugins) {
    std::erase_if(plugins, is_shipped);
    return plugins;
}

std::string file_digest(const std::string& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return digest(bytes.view());
}

/// A plugin that was edited and rebuilt keeps its name but plays differently, so its bytes count.
std::string code_digest(std::span<const PluginPointer> plugins) {
    std::string digests;
    for (const PluginPointer& plugin : plugins) {
        digests += file_digest(plugin->file());
    }
    return plugins.empty() ? "" : digest(digests);
}

/// So do the bytes of each file that the command of the container `program` names.
std::string referee_digest(std::span<const PluginPointer> plugins) {
    std::string digests;
    for (const PluginPointer& plugin : plugins) {
        if (!is_shipped(plugin) || plugin->name() != "program") {
            continue;
        }
        std::istringstream words(Options(plugin->options(), plugin->values()).text("command"));
        std::error_code unknown;
        for (std::string word; words >> std::quoted(word);) {
            digests += std::filesystem::is_regular_file(word, unknown) ? file_digest(word) : "";
        }
    }
    return digests.empty() ? "" : digest(digests);
}

std::vector<std::string> column_pairs(const TableOptions& tables) {
    std::vector<std::string> pairs;
    pairs.reserve(tables.renamed.size());
    for (const auto& [ours, theirs] : tables.renamed) {
        pairs.push_back(fmt::format("{}={}", ours, theirs));
    }
    return pairs;
}

/// A message names the first trait that differs, so a cause is listed before the traits that follow
/// from it.
Fingerprint fingerprint_of(const JobIdentity& job, const std::string& release,
                           std::span<const PluginPointer> plugins) {
    constexpr std::array marks{"", "point", "comma"};
    std::vector<Trait> traits{
        {"command", job.command},
        {release_trait, release},
        {"entrant-count", std::to_string(job.entrants)},
        {"input-digest", digest(job.table_digests)},
        {columns_trait, fmt::to_string(fmt::join(column_pairs(job.tables), " "))},
        {decimal_trait, marks.at(static_cast<std::size_t>(job.tables.decimal_mark))},
        {"encoding", fold(job.tables.encoding)},
        {"sheet", fold(job.tables.sheet)},
        {"season", fold(job.tables.season)}};
    std::ranges::copy(job.traits, std::back_inserter(traits));
    std::string defaults;
    for (const ChangedDefault& changed : job.defaults) {
        defaults += (defaults.empty() ? "" : "; ") + changed.today;
    }
    traits.push_back({defaults_trait, defaults});
    traits.push_back({"referee-digest", referee_digest(job.plugins)});
    traits.push_back({code_trait, code_digest(plugins)});
    std::erase_if(traits, [](const Trait& trait) { return trait.value.empty(); });
    for (Trait& trait : traits) {
        trait.value = printable(trait.value);
    }
    return {job.seed, std::move(traits)};
}

/// Removes the trait and returns its value, which is empty if there was none.
std::string take_trait(Fingerprint& job, std::string_view name) {
    const auto found = std::ranges::find(job.traits, name, &Trait::name);
    if (found == job.traits.end()) {
        return "";
    }
    std::string value = std::move(found->value);
    job.traits.erase(found);
    return value;
}

/// Whether the text is these renamings in any order, whatever their case and spacing.
bool spells_columns(const std::string& typed, const TableOptions& tables) {
    const std::string all = header_key(typed);
    std::size_t length = 0;
    for (const std::string& pair : column_pairs(tables)) {
        const std::string key = header_key(printable(pair));
        if (all.find(key) == std::string::npos) {
            return false;
        }
        length += key.size();
    }
    return length == all.size();
}

/// Tourney 0.1 recorded ⟨column⟩ and ⟨decimal⟩ as they were typed, even for a job that read no
/// table. This removes them from the comparison where they mean the same as this job's.
void ignore_old_spelling(Fingerprint& found, Fingerprint& wanted, const JobIdentity& job) {
    const bool reads_no_table = job.table_digests.empty();
    const std::string columns = take_trait(found, columns_trait);
    if (reads_no_table || spells_columns(columns, job.tables)) {
        take_trait(wanted, columns_trait);
    } else {
        found.traits.push_back({columns_trait, columns});
    }
    if (const std::string mark = take_trait(found, decimal_trait);
        !reads_no_table && mark != "auto") {
        found.traits.push_back({decimal_trait, mark});
    }
}

/// Removes a whole setting wherever it stands in a text of specs.
void erase_setting(std::string& text, std::string_view setting) {
    for (std::size_t at = text.find(setting, 1); at != std::string::npos;
         at = text.find(setting, at + 1)) {
        const char before = text[at - 1];
        const char after = at + setting.size() < text.size() ? text[at + setting.size()] : ' ';
        if ((before == ':' || before == ',') && (after == ',' || after == '+' || after == ' ')) {
            text.erase(after == ',' ? at : at - 1, setting.size() + 1);
        }
    }
}

/// Removes each earlier default, such as ties=0, from the specs. A job that spells one out then
/// matches a checkpoint from when it was the default. A job that uses today's default is still told
/// apart, by its trait "defaults".
void erase_earlier_defaults(Fingerprint& job) {
    for (Trait& trait : job.traits) {
        if (trait.name == "design" || trait.name == "container") {
            for (const EarlierDefault& earlier : earlier_defaults) {
                erase_setting(trait.value, earlier.setting());
            }
        }
    }
}

CheckpointMatch compare_jobs(Fingerprint found, Fingerprint wanted, const JobIdentity& job) {
    erase_earlier_defaults(found);
    erase_earlier_defaults(wanted);
    CheckpointMatch match{difference(found, wanted)};
    take_trait(wanted, defaults_trait);
    if (!match.difference.empty() && difference(found, wanted).empty()) {
        for (const ChangedDefault& changed : job.defaults) {
            match.options_to_resume +=
                fmt::format("{}⟨{} {}⟩", match.options_to_resume.empty() ? "" : " ", changed.option,
                            changed.earlier);
        }
    }
    return match;
}

}  // namespace

Fingerprint fingerprint_for_ranks(const JobIdentity& job) {
    return fingerprint_of(job, TOURNEY_VERSION, job.plugins);
}

Fingerprint fingerprint_for_checkpoint(const JobIdentity& job) {
    return fingerprint_of(job, "", outside_plugins(job.plugins));
}

CheckpointMatch match_checkpoint(Fingerprint found, const JobIdentity& job) {
    Fingerprint wanted = fingerprint_for_checkpoint(job);
    if (take_trait(found, release_trait).empty()) {
        return compare_jobs(found, wanted, job);
    }
    // Only Tourney 0.1 recorded its version. It also had one digest for all plugins together. If a
    // shipped plugin is among them, a different digest does not prove that an outside one has
    // changed.
    ignore_old_spelling(found, wanted, job);
    const std::size_t outside = outside_plugins(job.plugins).size();
    bool is_unsure = false;
    if (outside < job.plugins.size()) {
        take_trait(wanted, code_trait);
        is_unsure = take_trait(found, code_trait) != code_digest(job.plugins) && outside > 0;
    }
    CheckpointMatch match = compare_jobs(found, wanted, job);
    match.is_unsure = is_unsure;
    return match;
}

}  // namespace tourney::commands
