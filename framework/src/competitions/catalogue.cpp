#include "competitions/catalogue.hpp"

#include "competitions/format.hpp"
#include "competitions/read/description.hpp"
#include "core/text.hpp"

namespace tourney {
namespace {

/// The keys that every stage has, and then its own.
std::vector<FileKey> after_common_keys(std::vector<FileKey> keys) {
    keys.insert(keys.begin(),
                {{"name", "what selectors and reports call the stage"},
                 {"format", "its kind"},
                 {"by", "a column of the players' table; the stage is played for each value"},
                 {"groups", "how many groups there are"}});
    return keys;
}

FormatSummary summary_of(const StageKind& kind) {
    std::vector keys = after_common_keys(
        {{"entrants", "selectors, such as \"league.1-4\"; the whole field by default"},
         {"draw", "how the entrants are placed: seeded, listed or random"}});
    std::erase_if(keys, [&](const FileKey& key) { return kind.has_option(key.name); });
    if (kind.has_option("forfeit")) {
        keys.push_back({"match", R"(the ground, as in { venues = "N", hosts = "host" })"});
    } else if (!kind.has_option("points")) {
        keys.push_back(
            {"match", "the rule for its matches, as in { legs = 2, extra-time = true }"});
        const bool has_rounds = std::string_view(kind.name) == "knockout";
        for (const std::string_view round :
             std::span(round_keys).first(has_rounds ? round_keys.size() : 1)) {
            keys.push_back({std::string(round), "the rule for that round, in place of match"});
        }
    }
    return {FormatSummary::Kind::stage, kind.name, kind.summary, kind.options, std::move(keys)};
}

std::vector<FormatSummary> make_stage_formats() {
    std::vector<FormatSummary> all;
    for (const StageKind* kind : stage_kinds()) {
        all.push_back(summary_of(*kind));
    }
    all.push_back(
        {FormatSummary::Kind::file_stage,
         "matches",
         "Matches that you wire by hand",
         {},
         after_common_keys(
             {{"matches", R"(each by name, as in matches.Final = ["seed.1", "winner of Semi"])"},
              {"places", "winners and losers in their final order, as in [\"winner of Final\"]"},
              {"match", "the rule for its matches, as in { best-of = 3 }"},
              {"final", "the rule for its last round, in place of match"}})});
    all.push_back(
        {FormatSummary::Kind::file_stage,
         "ranking",
         "Orders its entrants, and plays nothing",
         {},
         after_common_keys(
             {{"entrants", "selectors, such as \"groups.*.3\"; the whole field by default"},
              {"order", "a list of tie-breaks, such as points, goal-difference or column:NAME"},
              {"procedure", "how they apply: in order, or one at a time"},
              {"advance", "how many go through; the others share a place"}})});
    return all;
}

}  // namespace

std::span<const FormatSummary> stage_formats() {
    static const std::vector<FormatSummary> all = make_stage_formats();
    return all;
}

const FormatSummary* find_stage_format(std::string_view name) {
    const auto found = std::ranges::find(stage_formats(), name, &FormatSummary::name);
    return found == stage_formats().end() ? nullptr : &*found;
}

std::vector<FormatSummary> all_formats() {
    std::vector<FormatSummary> all(stage_formats().begin(), stage_formats().end());
    for (const auto& [name, text] : shipped_competitions()) {
        const Description description = read_description(text);
        const std::string size =
            description.entrants > 0 ? ", for " + counted(description.entrants, "entrant") : "";
        all.push_back({FormatSummary::Kind::competition,
                       std::string(name),
                       description.title + size,
                       {},
                       {},
                       text});
    }
    return all;
}

}  // namespace tourney
