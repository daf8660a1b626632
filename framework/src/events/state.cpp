/// Giving an event's facts to its machine. state_views.cpp has what the state can be asked.
#include "events/state.hpp"

#include "events/soundness.hpp"
#include "rules/match/series.hpp"

#include <fmt/core.h>

namespace tourney::events {

static_assert(no_last_round == most_paired_rounds);

EventState::EventState(Event event) : event_(std::move(event)) {
    rewrite([](Event& /*unchanged*/) {});
}

std::vector<Match> EventState::rewrite(const std::function<void(Event&)>& edit, Misfits misfits) {
    edit(event_);
    check_players(event_);
    names_ = Names(event_);
    compile();
    check_stages(event_, rules_, competition_.get());
    std::vector<Match> dropped;
    for (std::vector<Id> unfit = replay(); !unfit.empty(); unfit = replay()) {
        if (misfits == Misfits::refuse) {
            throw BadInput(fmt::format(
                "match {} does not follow from the draw and the other results", unfit.front()));
        }
        std::erase_if(event_.matches, [&](const Match& match) {
            const bool goes = std::ranges::binary_search(unfit, match.id);
            if (goes) {
                dropped.push_back(match);
            }
            return goes;
        });
    }
    return dropped;
}

/// More players may come until the draw, so only then must the field fit the format.
void EventState::compile() {
    machine_.reset();
    ids_ = field_of(event_);
    is_chess_ = events::is_chess(event_);
    has_goals_ = events::has_goals(event_);
    try {
        competition_ = compile_event(event_);
        rules_.resize(competition_->stages.size());
        std::ranges::transform(competition_->stages, rules_.begin(), &Competition::Node::rules);
    } catch (const BadInput& error) {
        if (!event_.stages.empty()) {
            throw;
        }
        competition_.reset();
        unfit_ = error.what();
        rules_ = stage_rules_of(format_of(event_));
        if (rules_.empty()) {
            // Matches that a file lists have no rules without a field. A bracket stands in.
            rules_ = stage_rules_of({"knockout"});
        }
    }
}

/// Returns the ids of the matches that do not fit. A match is made after those that lead to it, so
/// the order of the ids is an order of play.
std::vector<Id> EventState::replay() {
    stages_.assign(rules_.size(), {});
    for (std::uint32_t stage = 1; stage < stages_.size(); ++stage) {
        stages_[stage].waits_for =
            competition_ ? stages_before(*competition_, stage) : std::vector{stage - 1};
        for (const std::uint32_t earlier : stages_[stage].waits_for) {
            stages_[earlier].is_last = false;
        }
    }
    latest_stages_.assign(ids_.size(), 0);
    match_ids_.assign(ids_.size(), {});
    History history;
    for (std::uint32_t stage = 0; stage < event_.stages.size(); ++stage) {
        const StageDraw& draw = event_.stages[stage];
        history.stages.push_back({placing_of(draw), {}, draw.rounds});
        index_stage(stage);
    }
    for (const Match& match : event_.matches) {
        index_match(match);
    }
    if (event_.stages.empty()) {
        return {};
    }
    for (const Match& match : event_.matches) {
        history.stages[match.stage].results.push_back(offer_of(match));
    }
    for (const auto& [first, second, first_round, last_round] : event_.forbidden) {
        if (entrant(first) != nobody && entrant(second) != nobody) {
            history.terms.bans.push_back(
                {entrant(first), entrant(second), first_round, last_round});
        }
    }
    for (const auto& [player, round, points] : event_.virtual_points) {
        if (entrant(player) != nobody) {
            history.terms.virtual_points.push_back({entrant(player), round, points});
        }
    }
    for (const Id player : ids_) {
        if (event_.player(player).withdrawn) {
            history.withdrawn.push_back(entrant(player));
        }
    }
    Replayed replayed = replay_history(competition_, history);
    machine_.emplace(std::move(replayed.machine));
    std::vector<std::size_t> taken(event_.stages.size());
    std::vector<Id> misfits;
    for (Match& match : event_.matches) {
        const Receipt& receipt = replayed.receipts[match.stage][taken[match.stage]++];
        match.match = receipt.match;
        if (receipt.refusal ||
            (!match.games.empty() && !games_add_up(match, match.games, rule_of(match)))) {
            misfits.push_back(match.id);
        }
    }
    return misfits;
}

Placing EventState::placing_of(const StageDraw& draw) const {
    Placing placing{{}, std::vector<std::uint32_t>(ids_.size()), draw.drops};
    for (const Id player : draw.places) {
        placing.places.push_back(entrant(player));
    }
    auto level = draw.level.begin();
    for (std::uint32_t rank = 0, seed = 0; rank < draw.ranking.size(); ++rank) {
        if (level != draw.level.end() && *level == draw.ranking[rank]) {
            ++level;
        } else {
            seed = rank;
        }
        placing.seeds[entrant(draw.ranking[rank])] = seed;
    }
    return placing;
}

/// On a list that takes any match, only the row can say who is at home.
Result EventState::offer_of(const Match& match) const {
    Result result = for_machine(match);
    result.neutral = match.neutral || (match.is_open() && !match.first_at_home &&
                                       rules(match.stage).takes_any_match);
    return result;
}

void EventState::index_stage(std::uint32_t stage) {
    const StageDraw& draw = event_.stages[stage];
    for (const std::uint32_t earlier : stages_[stage].waits_for) {
        stages_[earlier].has_ended = stages_[earlier].has_ended || draw.is_drawn();
    }
    if (!rules(stage).plays_nothing()) {
        for (const Id player : draw.ranking) {
            latest_stages_[entrant(player)] = std::max(latest_stages_[entrant(player)], stage);
        }
    }
}

void EventState::index_match(const Match& match) {
    for (const Id player : match.sides()) {
        if (const Entrant side = entrant(player); side < ids_.size()) {
            std::vector<Id>& ids = match_ids_[side];
            ids.insert(std::ranges::upper_bound(ids, match.id), match.id);
        }
    }
    if (!event_.is_booked(match) && match.round > stages_[match.stage].last_round) {
        stages_[match.stage].last_round = match.round;
        count_rounds();
    }
}

void EventState::count_rounds() {
    for (StageProgress& stage : stages_) {
        for (const std::uint32_t index : stage.waits_for) {
            const StageProgress& earlier = stages_[index];
            stage.rounds_before =
                std::max(stage.rounds_before, earlier.rounds_before + earlier.last_round);
        }
    }
}

const Match& EventState::add(Match match) {
    const Receipt receipt = machine_.value().take(match.stage, offer_of(match));
    if (receipt.refusal) {
        throw BadInput(explain(*receipt.refusal, match));
    }
    match.match = receipt.match;
    match.label = label_of(match);
    const std::uint32_t stage = match.stage;
    const std::uint32_t round = match.round;
    const Match& added = event_.add(std::move(match), stage, round);
    index_match(added);
    return added;
}

/// A result that names its match must have the sides in the stage's order. The stage takes its
/// first side to be at home, unless it is neutral.
const Match& EventState::update(Match match) {
    Result result = offer_of(match);
    if (match.is_decided()) {
        result = fixture(match).left == result.first ? result : turned(result);
        result.neutral = result.neutral || !match.first_at_home;
    }
    result.match = match.match;
    machine_.value().take(match.stage, result);
    Match& stored = event_.match(match.id);
    return stored = std::move(match);
}

void EventState::begin_stage(std::uint32_t stage, StageDraw draw) {
    event_.stages.resize(std::max<std::size_t>(event_.stages.size(), stage + 1));
    event_.stages[stage] = std::move(draw);
    if (stage == 0) {
        rewrite([](Event& /*unchanged*/) {});
        return;
    }
    machine_.value().begin(stage, placing_of(event_.stages[stage]));
    index_stage(stage);
}

void EventState::close_round(std::uint32_t stage) {
    const std::uint32_t rounds = ++event_.stages[stage].rounds;
    Stage& closing = machine_.value().stage(stage);
    rules(stage).plays_heats() ? closing.close_rounds(rounds) : closing.close_round();
}

void EventState::withdraw(Id player) {
    if (!is_drawn()) {
        rewrite([&](Event& event) { event.player(player).withdrawn = true; });
        return;
    }
    event_.player(player).withdrawn = true;
    if (entrant(player) != nobody) {
        machine_.value().withdraw(entrant(player));
    }
}

void EventState::label_matches() {
    for (Match& match : event_.matches) {
        match.label = label_of(match);
    }
}

std::string EventState::explain(const Refusal& refusal, const Match& match) const {
    if (!match.heat) {
        return events::explain(refusal.why, match, names_);
    }
    return fmt::format(fmt::runtime(refusal.why), "", "",
                       refusal.other != nobody ? names_.quoted(id(refusal.other)) : "");
}

std::string explain(const std::string& why, const Result& match, const Names& names) {
    return fmt::format(fmt::runtime(why), names.quoted(match.first),
                       match.second == no_one ? "a bye" : names.quoted(match.second));
}

}  // namespace tourney::events
