#include "rules/stages/round_robin/round_robin.hpp"

#include "core/text.hpp"
#include "rules/stages/round_robin/berger.hpp"

#include <fmt/core.h>

#include <numeric>

namespace tourney {

RoundRobin::RoundRobin(const RoundRobinRules& rules, std::uint32_t field)
    : CopyableStage(*rules.table, rules.frame.groups, field),
      rules_(&rules),
      position_(field),
      playoff_merit_(rules.plays_off ? field : 0) {}

std::uint32_t RoundRobin::rounds_of(const Pool& pool) const {
    return berger_rounds(pool.size) * rules_->legs;
}

/// Turns a round of play into a round of the Berger tables, or the other way. FIDE's swap spares
/// anyone one colour three times running where two legs meet (Handbook C.05, annex 1).
std::uint32_t RoundRobin::table_round(const Pool& pool, std::uint32_t round) const {
    if (!rules_->swaps_last_rounds || pool.phase > 0 || pool.size < 3) {
        return round;
    }
    const std::uint32_t leg = berger_rounds(pool.size);
    const std::uint32_t to_come = leg - 1 - (round % leg);
    if (to_come > 1 || round + leg >= rounds_of(pool)) {
        return round;
    }
    return to_come == 1 ? round + 1 : round - 1;
}

const RoundRobin::Pool& RoundRobin::pool_of(MatchId match) const {
    return *std::prev(std::ranges::upper_bound(pools_, match, {}, &Pool::first_match));
}

/// Calls `visit` with each fixture of a pool's round, and its status.
template <class Visit>
void RoundRobin::for_each_match(const Pool& pool, std::uint32_t round, const Visit& visit) const {
    if (round >= rounds_of(pool)) {
        return;
    }
    MatchId id = pool.first_match + (round * (pool.size / 2));
    const Entrant* members = &playing_[pool.begin];
    const RuleIndex rule = rules_->match_rules[0];
    berger_round(pool.size, table_round(pool, round), [&](BergerPair pair) {
        const MatchState state = states_[id];
        if (state.swapped) {
            std::swap(pair.first, pair.second);
        }
        visit(Fixture{members[pair.first], members[pair.second], rule, id, start_of(id)},
              state.status);
        ++id;
    });
}

/// Adds a pool of the entrants in `playing_` from `begin` on.
void RoundRobin::add_pool(std::uint32_t begin) {
    const auto size = static_cast<std::uint32_t>(playing_.size() - begin);
    const std::uint64_t matches = std::uint64_t{rules_->legs} * size * (size - 1) / 2;
    matches_left_ += matches;
    if (matches_left_ > max_matches) {
        throw BadInput("these groups take more than the limit of " +
                       counted(max_matches, "match", "matches"));
    }
    pools_.push_back({begin, size, static_cast<MatchId>(states_.size()), playoffs_});
    states_.resize(states_.size() + matches);
    rounds_ = std::max(rounds_, rounds_of(pools_.back()));
    for (std::uint32_t index = begin; index < playing_.size(); ++index) {
        position_[playing_[index]] = index;
    }
}

void RoundRobin::begin() {
    open_book([&](std::uint32_t size) { return rules_->legs * (size - 1); });
    playing_.clear();
    pools_.clear();
    states_.clear();
    std::ranges::fill(playoff_merit_, 0);
    first_pool_ = 0;
    playoffs_ = round_ = rounds_ = 0;
    matches_left_ = 0;
    const std::uint32_t fewest = std::max(2U, table_rules().advance);
    auto member = members().begin();
    for (std::uint32_t group = 0; group < groups(); ++group) {
        const auto first = static_cast<std::uint32_t>(playing_.size());
        for (; member != members().end() && group_of(*member) == group; ++member) {
            playing_.push_back(*member);
        }
        if (playing_.size() - first < fewest) {
            throw BadInput(fmt::format("group {} has {}, and needs at least {}",
                                       group_letter(group),
                                       counted(playing_.size() - first, "entrant"), fewest));
        }
        add_pool(first);
    }
}

/// Starts a play-off in each pool whose lead is shared.
void RoundRobin::begin_playoff() {
    const bool is_first = playoffs_++ == 0;
    const auto merit = [&](Entrant entrant) {
        return is_first ? book()->points(entrant) : playoff_merit_[entrant];
    };
    const std::size_t end = pools_.size();
    round_ = rounds_ = 0;
    for (std::size_t index = std::exchange(first_pool_, end); index < end; ++index) {
        const Pool pool = pools_[index];
        const std::span members = std::span(playing_).subspan(pool.begin, pool.size);
        const std::int64_t best = merit(std::ranges::max(members, {}, merit));
        if (std::ranges::count(members, best, merit) == 1) {
            continue;
        }
        const auto first = static_cast<std::uint32_t>(playing_.size());
        for (std::uint32_t position = pool.begin; position < pool.begin + pool.size; ++position) {
            if (const Entrant entrant = playing_[position]; merit(entrant) == best) {
                playing_.push_back(entrant);
                playoff_merit_[entrant] = std::int64_t{playoffs_} << 32U;
            }
        }
        if (playoffs_ <= most_playoffs) {
            add_pool(first);
        }
    }
}

Receipt RoundRobin::find_match(const Result& result) {
    if (is_over()) {
        return Receipt::refused("every match has its result already, so there is none left for {0} "
                                "and {1}; legs=N has each pair meet N times");
    }
    const std::uint32_t group = group_of(result.first);
    if (group == no_group || group != group_of(result.second) ||
        std::min(position_[result.first], position_[result.second]) < pools_now()[0].begin) {
        return Receipt::not_yet(playoffs_ > 0 ? "{0} and {1} are not in one play-off"
                                              : "{0} and {1} are not in one group");
    }
    if (result.kind == Result::Kind::played && result.outcome.winner == Winner::tie &&
        rules_->needs_winner && !result.no_result) {
        return Receipt::refused(table_rules().best_of > 1
                                    ? "{0} and {1} are level, but a series needs a winner"
                                    : needs_overtime);
    }
    return pick_leg(result);
}

/// Gives the leg the result's sides. With an odd number of legs, the extra match may be played at
/// either ground. On neutral ground a host is at home in every leg.
Receipt RoundRobin::pick_leg(const Result& result) {
    const Pool& pool = *std::prev(
        std::ranges::upper_bound(pools_now(), position_[result.first], {}, &Pool::begin));
    const std::uint32_t first = position_[result.first] - pool.begin;
    const BergerMatch table = berger_match(pool.size, first, position_[result.second] - pool.begin);
    const std::uint32_t legs = rules_->legs;
    std::array<std::uint32_t, 2> taken{};             // with the first side at home, and away
    std::array<MatchId, 2> free{no_match, no_match};  // likewise
    MatchId id = 0;
    for (std::uint32_t leg = 0; leg < legs; ++leg) {
        const std::uint32_t round =
            table_round(pool, (leg * berger_rounds(pool.size)) + table.round);
        id = pool.first_match + (round * (pool.size / 2)) + table.board;
        const bool is_away = ((table.first != first) != (leg % 2 == 1)) != states_[id].swapped;
        if (states_[id].status == Status::announced && result.is_decided() &&
            !(is_away && result.first_at_home)) {
            return {id};
        }
        const auto ground = static_cast<std::size_t>(is_away);
        if (states_[id].status != Status::ready) {
            ++taken[ground];
        } else if (free[ground] == no_match) {
            free[ground] = id;
        }
    }
    if (taken[0] + taken[1] == legs) {
        return Receipt::not_yet(
            fmt::format("{{0}} and {{1}} have already met {}, which is all that legs={} allows",
                        legs == 1 ? "once" : counted(legs, "time"), legs));
    }
    if (result.first_at_home && !result.neutral && taken[0] == (legs + 1) / 2 &&
        !rules_->is_on_neutral_ground) {
        return Receipt::not_yet("{0} has already had every match at home to {1}");
    }
    const MatchId wanted = free[result.first_at_home || taken[0] <= taken[1] ? 0 : 1];
    if (wanted == no_match) {
        id = states_[id].status == Status::ready ? id : free[1];
        states_[id].swapped = true;
    }
    return {wanted != no_match ? wanted : id};
}

void RoundRobin::score(const Result& result) {
    const bool both_lose = result.kind == Result::Kind::both_absent;
    if (playoffs_ > 0) {
        const auto [first, second] = book()->points_for(result);
        playoff_merit_[result.first] += both_lose ? table_rules().points[2] : first;
        playoff_merit_[result.second] += both_lose ? table_rules().points[2] : second;
    } else if (both_lose) {
        book_to_write().add_forfeit(result, std::max(result.round, 1U) - 1);
    } else {
        book_to_write().add(result);
    }
}

Receipt RoundRobin::take(const Result& result) {
    MatchId match = result.match;
    Winner winner = result.outcome.winner;
    if (match == no_match) {
        Receipt found = result.second == bye ? Receipt::refused("a round robin has no bye for {0}")
                                             : find_match(result);
        if (found.refusal) {
            return found;
        }
        match = found.match;
        winner = fixture(match).left == result.first ? winner : turned(result.outcome).winner;
    }
    if (result.kind == Result::Kind::fixture) {
        states_[match].status = Status::announced;
        note_start(match, result, false);
        return {match};
    }
    constexpr std::array statuses{Status::left_won, Status::no_winner, Status::right_won};
    states_[match].status = result.kind == Result::Kind::both_absent
                                ? Status::no_winner
                                : statuses[static_cast<std::size_t>(winner)];
    score(result);
    if (--matches_left_ == 0 && rules_->plays_off) {
        begin_playoff();
    }
    return {match};
}

Fixture RoundRobin::fixture(MatchId match) const {
    const Pool& pool = pool_of(match);
    const std::uint32_t index = match - pool.first_match;
    BergerPair pair =
        berger_pair(pool.size, table_round(pool, index / (pool.size / 2)), index % (pool.size / 2));
    if (states_[match].swapped) {
        std::swap(pair.first, pair.second);
    }
    return {playing_[pool.begin + pair.first], playing_[pool.begin + pair.second],
            rules_->match_rules[0], match, start_of(match)};
}

bool RoundRobin::is_complete(std::uint32_t round) const {
    return std::ranges::all_of(pools_now(), [&](const Pool& pool) {
        const std::size_t boards = pool.size / 2;
        return round >= rounds_of(pool) ||
               std::ranges::all_of(
                   std::span(states_).subspan(pool.first_match + (round * boards), boards),
                   [](MatchState state) { return state.status > Status::announced; });
    });
}

std::span<const Fixture> RoundRobin::next_round(Random& /*lots*/) {
    while (round_ < rounds_ && is_complete(round_)) {
        ++round_;
    }
    fixtures_.resize(members().size() / 2);
    Fixture* end = fixtures_.data();
    for (const Pool& pool : pools_now()) {
        for_each_match(pool, round_, [&](const Fixture& pairing, Status status) {
            if (status <= Status::announced) {
                *end++ = pairing;
            }
        });
    }
    return {fixtures_.data(), end};
}

void RoundRobin::refine_by_merit(TableOrder& order) const {
    TableStage::refine_by_merit(order);
    if (playoffs_ > 0) {
        order.refine([&](Entrant entrant) { return playoff_merit_[entrant]; });
    }
    // Certain results can cycle for ever, so at last the lot parts those who are still level.
    if (playoffs_ > most_playoffs) {
        const std::uint32_t* lot = order.lots().data();
        order.refine([&](Entrant entrant) {
            const std::uint32_t drawn = *lot++;
            return playoff_merit_[entrant] >> 32U == playoffs_ ? drawn : 0;
        });
    }
}

std::vector<ListedMatch> RoundRobin::matches() const {
    std::vector<ListedMatch> listed;
    listed.reserve(states_.size());
    std::uint32_t number = 0;
    const auto list = [&](const Fixture& pairing, Status status) {
        ListedMatch match{pairing.id, number, {{{pairing.left}, {pairing.right}}}, pairing.rule};
        match.start = pairing.start;
        using enum ListedMatch::State;
        constexpr std::array states{ready, announced, decided, decided, decided};
        match.state = states[static_cast<std::size_t>(status)];
        if (status == Status::left_won || status == Status::right_won) {
            match.winner = status == Status::left_won ? pairing.left : pairing.right;
        }
        listed.push_back(match);
    };
    for (auto first = pools_.begin(); first != pools_.end();) {
        const std::span phase(first,
                              std::ranges::upper_bound(pools_, first->phase, {}, &Pool::phase));
        const std::uint32_t rounds = rounds_of(std::ranges::max(phase, {}, &Pool::size));
        for (std::uint32_t round = 0; round < rounds; ++round) {
            ++number;
            for (const Pool& pool : phase) {
                for_each_match(pool, round, list);
            }
        }
        first += std::ssize(phase);
    }
    return listed;
}

Upcoming RoundRobin::upcoming(Random /*lots*/) const {
    Upcoming next;
    for (std::uint32_t round = round_; round < rounds_ && next.matches.empty(); ++round) {
        for (const Pool& pool : pools_now()) {
            for_each_match(pool, round, [&](const Fixture& pairing, Status status) {
                if (status == Status::ready) {
                    next.matches.push_back(pairing);
                }
            });
        }
    }
    return next;
}

/// A play-off begins only once every group has finished the phase before.
std::vector<MatchId> RoundRobin::resting_on(MatchId match) const {
    const auto later = std::ranges::upper_bound(pools_, pool_of(match).phase, {}, &Pool::phase);
    std::vector<MatchId> ids(later != pools_.end() ? states_.size() - later->first_match : 0);
    std::iota(ids.begin(), ids.end(), static_cast<MatchId>(states_.size() - ids.size()));
    return ids;
}

std::string RoundRobin::match_label(MatchId match) const {
    return pool_of(match).phase > 0 ? match_name(match) : "";
}

std::uint32_t RoundRobin::match_group(MatchId match) const {
    return groups() > 1 ? group_of(playing_[pool_of(match).begin]) : no_group;
}

std::string RoundRobin::match_name(MatchId match) const {
    const Pool& pool = pool_of(match);
    const std::uint32_t round = ((match - pool.first_match) / (pool.size / 2)) + 1;
    const std::string group =
        groups() > 1 ? ", group " + group_letter(group_of(playing_[pool.begin])) : "";
    return pool.phase > 0 ? fmt::format("Play-off {}, round {}{}", pool.phase, round, group)
                          : fmt::format("Round {}{}", round, group);
}

}  // namespace tourney
