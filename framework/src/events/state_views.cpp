/// What an event's state can be asked.
#include "core/text.hpp"
#include "events/state.hpp"

namespace tourney::events {

const CompetitionPointer& EventState::competition() const {
    if (!competition_) {
        throw BadInput(unfit_);
    }
    return competition_;
}

std::string EventState::stage_title(std::uint32_t stage) const {
    const std::string name = competition()->stage_name(stage);
    return competition()->stages[stage].is_named() ? name : fold(name);
}

std::string EventState::group_title(std::uint32_t stage, std::size_t group) const {
    const std::vector<std::string>& names = competition()->stages[stage].groups;
    if (names.size() == 1) {
        return names[0];
    }
    return group < names.size() ? names[group] : group_letter(group);
}

std::vector<Id> EventState::ids_of(std::span<const Entrant> entrants) const {
    std::vector<Id> players(entrants.size());
    std::ranges::transform(entrants, players.begin(), [&](Entrant one) { return id(one); });
    return players;
}

Entrant EventState::entrant(Id player) const {
    if (player == no_one) {
        return bye;
    }
    const auto found = std::ranges::lower_bound(ids_, player);
    return found != ids_.end() && *found == player ? static_cast<Entrant>(found - ids_.begin())
                                                   : nobody;
}

Result EventState::for_machine(Result result) const {
    result.first = entrant(result.first);
    result.second = entrant(result.second);
    result.match = no_match;
    if (result.heat) {
        result.heat = std::make_shared<const Heat>(
            renumbered(*result.heat, [&](Id player) { return entrant(player); }));
    }
    return result;
}

StageDraw EventState::draw_of(const Placing& placing) const {
    std::vector<Entrant> ranking = placing.places;
    std::erase(ranking, bye);
    std::ranges::stable_sort(ranking, {}, [&](Entrant one) { return placing.seeds[one]; });
    StageDraw draw{ids_of(placing.places), ids_of(ranking)};
    draw.drops = placing.drops;
    for (std::size_t rank = 1; rank < ranking.size(); ++rank) {
        if (placing.seeds[ranking[rank]] == placing.seeds[ranking[rank - 1]]) {
            draw.level.push_back(draw.ranking[rank]);
        }
    }
    return draw;
}

Lots EventState::lots() const {
    Lots lots;
    const std::size_t count = stages_.size() * (competition()->moves_sources() ? 2 : 1);
    for (std::size_t stream = 0; stream < count; ++stream) {
        lots.push_back(keyed_stream({event_.seed}, stream, Purpose::lots));
    }
    return lots;
}

std::vector<std::uint32_t> EventState::stages_in_play() const {
    std::vector<std::uint32_t> stages;
    for (std::uint32_t stage = 0; stage < event_.stages.size(); ++stage) {
        if (event_.stages[stage].is_drawn() && !rules(stage).plays_nothing() && !has_ended(stage)) {
            stages.push_back(stage);
        }
    }
    return stages;
}

std::uint32_t EventState::stage_of(Id player) const {
    return entrant(player) < ids_.size() ? latest_stages_[entrant(player)] : 0;
}

bool EventState::has_two_left(std::uint32_t stage) const {
    const auto stays = [&](Id player) { return !event_.player(player).withdrawn; };
    return stage >= event_.stages.size() ||
           std::ranges::count_if(event_.stages[stage].ranking, stays) >= 2;
}

bool EventState::can_be_extended(std::uint32_t stage) const {
    return stages_[stage].is_last && rules(stage).lets_leave() && has_two_left(stage);
}

bool EventState::is_open_ended(std::uint32_t stage) const {
    if (const HeatRules* heats = rules(stage).heats) {
        return heats->is_open_ended() && !heats->needs_calendar && stages_[stage].is_last &&
               has_two_left(stage);
    }
    return rules(stage).is_open_ended() && lets_swiss_go_on(event_) && can_be_extended(stage);
}

std::vector<const Match*> EventState::matches_of(Id player, Id opponent) const {
    std::vector<const Match*> matches;
    if (entrant(player) < ids_.size()) {
        for (const Id id : match_ids_[entrant(player)]) {
            const Match* match = event_.find_match(id);
            if (opponent == nobody || (!match->heat && match->opponent_of(player) == opponent)) {
                matches.push_back(match);
            }
        }
    }
    return matches;
}

std::string EventState::label_of(const Match& match) const {
    if (match.is_bye()) {
        return "";
    }
    const std::string name = stage(match.stage).match_label(match.match);
    const std::uint32_t group = stage(match.stage).match_group(match.match);
    const bool has_group = name.empty() && group != no_group;
    if (!competition()->stages[match.stage].is_named()) {
        return has_group ? "Group " + group_title(match.stage, group) : name;
    }
    const std::string title = stage_title(match.stage);
    if (has_group) {
        return title + ", " + group_title(match.stage, group);
    }
    return name.empty() ? title : title + ": " + name;
}

std::optional<Id> EventState::home_in(const Match& match, std::size_t game) const {
    Fixture sides = fixture(match);
    sides.start = {.neutral = sides.start.neutral, .legs = static_cast<std::uint8_t>(game)};
    if (match.first_at_home) {
        sides.start.opener = sides.left == entrant(match.first) ? Opener::left : Opener::right;
    }
    const std::optional venue = sides.next_venue(rule_of(match));
    if (!venue) {
        return std::nullopt;
    }
    return venue == Venue::neutral ? no_one : id(venue == Venue::left ? sides.left : sides.right);
}

bool EventState::is_out(Id player) const {
    if (!is_drawn() || entrant(player) == nobody || machine().withdrawn().empty()) {
        return event_.player(player).withdrawn;
    }
    return machine().withdrawn()[entrant(player)] != 0;
}

bool EventState::give_walkover(Match& match) const {
    const std::optional forfeit =
        machine().walkover_in({entrant(match.first), entrant(match.second), 0});
    if (forfeit) {
        take_outcome(match, *forfeit);
    }
    return forfeit.has_value();
}

bool EventState::was_reported(const Match& match) const {
    if (!match.games.empty() || !is_forfeit(match)) {
        return match.has_begun();
    }
    // A match that both sides miss is itself what puts them out.
    const auto was_out = [&](Id player) {
        return event_.player(player).withdrawn ||
               (is_out(player) && std::ranges::any_of(matches_of(player), [&](const Match* other) {
                    return other->id < match.id && other->kind == Result::Kind::both_absent;
                }));
    };
    const Id winner = winner_of(match);
    return winner != no_one ? !was_out(match.opponent_of(winner))
                            : !was_out(match.first) || !was_out(match.second);
}

bool EventState::has_room_for(const Match& match) const {
    const Result offered = for_machine(match);
    return offered.first != nobody && offered.second != nobody &&
           !StageValue(stage(match.stage))->take(offered).refusal;
}

const Match* EventState::reopened_match() const {
    const auto found = std::ranges::find_if(event_.matches, [&](const Match& match) {
        return match.is_open() && has_ended(match.stage);
    });
    return found != event_.matches.end() ? &*found : nullptr;
}

}  // namespace tourney::events
