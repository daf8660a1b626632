#include "events/rules.hpp"

#include "competitions/stage_order.hpp"
#include "competitions/stage_rules.hpp"
#include "competitions/stored_defaults.hpp"
#include "core/layout.hpp"
#include "core/text.hpp"
#include "events/columns.hpp"
#include "formats/ranking/ranking_stage.hpp"
#include "tables/header.hpp"

#include <fmt/core.h>

#include <numeric>

namespace tourney::events {

/// A competition, with all that it was made from.
struct CompiledRules {
    std::string text;
    std::vector<Player> players;
    std::vector<Id> field;
    CompetitionPointer competition;
};

void check_format(const Format& format) {
    for (const auto& rules : stage_rules_of(format)) {
        if (rules->rounds != nullptr && rules->rounds->is_accelerated && rules->rounds->set == 0) {
            throw BadInput(
                "acceleration=baku depends on the number of rounds, so give rounds=N too");
        }
    }
}

void check_rounds_are_set(const Format& format) {
    for (const auto& rules : stage_rules_of(format)) {
        if (rules->rounds != nullptr && rules->rounds->is_for_chess && rules->rounds->set == 0) {
            throw BadInput(fmt::format("pairing=dutch pairs the last round by rules of its own, so "
                                       "it needs the number of rounds, as in ⟨format {}⟩",
                                       with_default(format, "swiss", "rounds", "5").spec));
        }
    }
}

Format format_of(const Event& event) {
    return format_as_stored({event.format, event.competition});
}

std::vector<TieBreak> all_tiebreaks_of(const Event& event) {
    std::vector<TieBreak> all;
    for (const auto& rules : stage_rules_of({event.format, event.competition})) {
        if (rules->table != nullptr) {
            std::ranges::copy(rules->table->tiebreaks, std::back_inserter(all));
        }
    }
    return all;
}

std::vector<Id> present(const Event& event) {
    std::vector<Id> ids;
    for (const Player& player : event.players) {
        if (!player.withdrawn) {
            ids.push_back(player.id);
        }
    }
    return ids;
}

std::vector<Id> field_of(const Event& event) {
    std::vector<Id> ids = event.stages.empty() ? present(event) : event.stages[0].ranking;
    std::ranges::sort(ids);
    return ids;
}

CompetitionPointer competition_of(const Event& event) {
    const std::vector<Id> field = field_of(event);
    if (!event.has_file()) {
        return compile_format(format_of(event), field_facts(event, field), Use::live_event);
    }
    if (field.size() < 2) {
        throw BadInput("the event has " + counted(field.size(), "player") +
                       ", and needs at least 2; `event add NAME...` registers them");
    }
    std::shared_ptr<const CompiledRules>& latest = event.rules.latest;
    if (!latest || latest->text != event.competition || latest->field != field ||
        latest->players != event.players) {
        latest = std::make_shared<const CompiledRules>(CompiledRules{
            event.competition, event.players, field,
            compile_format(format_of(event), field_facts(event, field), Use::live_event)});
    }
    return latest->competition;
}

std::vector<std::shared_ptr<const StageRules>> rules_of(const Event& event) {
    if (!event.has_file()) {
        return stage_rules_of(format_of(event));
    }
    std::vector<std::shared_ptr<const StageRules>> stages;
    try {
        const CompetitionPointer competition = competition_of(event);
        std::ranges::transform(competition->stages, std::back_inserter(stages),
                               &Competition::Node::rules);
    } catch (const BadInput&) {
        if (!event.stages.empty()) {
            throw;
        }
        stages = {std::make_shared<RankingRules>(RankingRules::By::draw, Frame{Shape::list})};
    }
    return stages;
}

std::shared_ptr<const StageRules> current_rules(const Event& event) {
    return rules_of(event).at(event.current_stage());
}

bool is_chess(const Event& event) {
    const auto has_fide_id = [](const Player& player) {
        return std::ranges::any_of(
            player.details, [](const auto& own) { return header_key(own.first) == "fideid"; });
    };
    return (event.details.contains("game") && event.details.at("game") == "chess") ||
           std::ranges::any_of(event.players, has_fide_id) ||
           std::ranges::any_of(rules_of(event), [](const auto& rules) {
               return rules->rounds != nullptr && rules->rounds->is_for_chess;
           });
}

bool is_fixture_list(const StageRules& rules) {
    return std::string_view(rules.kind->name) == "fixtures";
}

std::vector<std::uint32_t> stages_before(const Competition& competition, std::size_t stage) {
    if (stage == 0) {
        return {};
    }
    const Entry& entry = competition.stages[stage].entry;
    std::vector<std::uint32_t> before{entry.seeded_by};
    for (const Source& source : entry.sources) {
        if (std::ranges::count(before, source.stage) == 0) {
            before.push_back(source.stage);
        }
    }
    return before;
}

bool has_ended(const Event& event, std::uint32_t stage) {
    if (!event.has_file() || event.stages.empty()) {
        return stage < event.current_stage();
    }
    const CompetitionPointer competition = competition_of(event);
    for (std::size_t later = stage + 1; later < event.stages.size(); ++later) {
        if (event.stages[later].is_drawn() &&
            std::ranges::count(stages_before(*competition, later), stage) > 0) {
            return true;
        }
    }
    return false;
}

std::vector<std::uint32_t> stages_in_play(const Event& event) {
    const std::vector rules = rules_of(event);
    std::vector<std::uint32_t> stages;
    for (std::uint32_t stage = 0; stage < event.stages.size(); ++stage) {
        if (event.stages[stage].is_drawn() && !rules[stage]->plays_nothing() &&
            !has_ended(event, stage)) {
            stages.push_back(stage);
        }
    }
    return stages;
}

std::uint32_t stage_of(const Event& event, Id player) {
    std::uint32_t stage = event.current_stage();
    if (event.has_file()) {
        const std::vector rules = rules_of(event);
        while (stage > 0 && (rules[stage]->plays_nothing() || !event.stages[stage].has(player))) {
            --stage;
        }
    }
    return stage;
}

std::string stage_title(const Event& event, std::uint32_t stage) {
    return event.has_file() ? competition_of(event)->stage_name(stage)
                            : fmt::format("stage {}", stage + 1);
}

std::string group_title(const Event& event, std::uint32_t stage, std::size_t group) {
    if (!event.has_file()) {
        return group_letter(group);
    }
    const std::vector<std::string> names = competition_of(event)->stages[stage].groups;
    if (names.size() == 1) {
        return names[0];
    }
    return group < names.size() ? names[group] : group_letter(group);
}

std::vector<std::uint32_t> rounds_before(const Event& event) {
    std::vector<std::uint32_t> own(event.stages.size() + 2);
    for (const Match& match : event.matches) {
        const bool is_booked = match.status == Status::requested_bye &&
                               match.round > rounds_paired(event, match.stage);
        own.at(match.stage) = std::max(own.at(match.stage), is_booked ? 0 : match.round);
    }
    std::vector<std::uint32_t> before(own.size());
    if (!event.has_file() || event.stages.empty()) {
        std::exclusive_scan(own.begin(), own.end(), before.begin(), 0U);
        return before;
    }
    const CompetitionPointer competition = competition_of(event);
    for (std::size_t stage = 1; stage < event.stages.size(); ++stage) {
        for (const std::uint32_t earlier : stages_before(*competition, stage)) {
            before[stage] = std::max(before[stage], before[earlier] + own[earlier]);
        }
    }
    return before;
}

bool has_two_left(const Event& event, std::uint32_t stage) {
    return event.stages.empty() ||
           std::ranges::count_if(event.stages[stage].ranking,
                                 [&](Id player) { return !event.player(player).withdrawn; }) >= 2;
}

bool is_open_ended(const Event& event) {
    if (event.has_file()) {
        return false;
    }
    const std::vector stages = rules_of(event);
    return event.current_stage() + 1 == stages.size() && stages.back()->is_open_ended() &&
           has_two_left(event, event.current_stage());
}

}  // namespace tourney::events
