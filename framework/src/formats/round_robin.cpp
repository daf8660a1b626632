#include "formats/round_robin.hpp"

#include "core/layout.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "formats/berger.hpp"

#include <fmt/core.h>

namespace tourney {

RoundRobin::RoundRobin(const RoundRobinRules& rules, std::uint32_t field)
    : TableStage(rules.table, field, rules.groups),
      rules_(rules),
      group_of_(field),
      position_(field, nobody),
      playoff_merit_(field),
      group_rank_(field) {}

void RoundRobin::start(std::span<const Entrant> places, std::span<const std::uint32_t> seeds) {
    for (const Entrant entrant : playing_) {
        position_[entrant] = nobody;
    }
    open_book(places, seeds);
    playing_.assign(book().members().begin(), book().members().end());
    width_ = static_cast<std::uint32_t>(places.size() / rules_.groups);
    pools_.clear();
    std::uint32_t begin = 0;
    for (std::uint32_t group = 0; group < rules_.groups; ++group) {
        const auto byes =
            std::ranges::count(places.subspan(std::size_t{group} * width_, width_), bye);
        const std::uint32_t size = width_ - static_cast<std::uint32_t>(byes);
        if (size < std::max(2U, rules_.table.advance)) {
            throw BadInput(fmt::format("group {} has {}, and needs at least {}",
                                       group_letter(group), counted(size, "entrant"),
                                       std::max(2U, rules_.table.advance)));
        }
        for (const Entrant entrant : std::span(playing_).subspan(begin, size)) {
            group_of_[entrant] = group;
            playoff_merit_[entrant] = 0;
        }
        pools_.push_back({begin, size});
        begin += size;
    }
    fixtures_.resize(playing_.size() / 2);
    playoffs_ = 0;
    begin_phase();
    if (matches_left_ > max_matches) {
        throw BadInput("these groups take more than the limit of " +
                       counted(max_matches, "match", "matches"));
    }
}

void RoundRobin::begin_phase() {
    for (std::uint32_t index = 0; index < playing_.size(); ++index) {
        position_[playing_[index]] = index;
    }
    matches_left_ = 0;
    rounds_ = 0;
    for (const Pool& pool : pools_) {
        rounds_ = std::max(rounds_, berger_rounds(pool.size) * rules_.legs);
        matches_left_ += std::uint64_t{rules_.legs} * pool.size * (pool.size - 1) / 2;
    }
    round_ = 0;
    known_.clear();
}

/// Keeps, in each pool, those who are level at its top, for a play-off.
void RoundRobin::end_phase() {
    if (!rules_.playoff) {
        return;
    }
    const auto merit = [&](Entrant entrant) {
        return playoffs_ == 0 ? book().points(entrant) : playoff_merit_[entrant];
    };
    std::uint32_t kept = 0;
    for (Pool& pool : pools_) {
        const std::span members = std::span(playing_).subspan(pool.begin, pool.size);
        const std::int64_t best = merit(std::ranges::max(members, {}, merit));
        const bool level = std::ranges::count(members, best, merit) > 1;
        pool.begin = kept;
        for (const Entrant entrant : members) {
            position_[entrant] = nobody;
            if (level && merit(entrant) == best) {
                playing_[kept++] = entrant;
                playoff_merit_[entrant] = std::int64_t{playoffs_ + 1} << 32U;
            }
        }
        pool.size = kept - pool.begin;
    }
    playing_.resize(kept);
    std::erase_if(pools_, [](const Pool& pool) { return pool.size == 0; });
    if (playoffs_++ < most_playoffs) {
        begin_phase();
    }
}

void RoundRobin::add(Entrant left, Entrant right, const Outcome& outcome) {
    if (playoffs_ == 0) {
        book_to_write().add(left, right, outcome);
        return;
    }
    const auto result = static_cast<std::size_t>(outcome.winner);
    playoff_merit_[left] += rules_.table.points[result];
    playoff_merit_[right] += rules_.table.points[2 - result];
}

void RoundRobin::add_loss(Entrant entrant, Entrant opponent) {
    const std::int32_t points = rules_.table.points[2];
    if (playoffs_ == 0) {
        book_to_write().add({entrant, 0, Scorebook::Reason::forfeit_loss, points, opponent});
    } else {
        playoff_merit_[entrant] += points;
    }
}

/// A pool's positions are neighbours and at most `width_` many, so they differ modulo `width_`.
std::uint8_t& RoundRobin::known(Entrant left, Entrant right) {
    return known_[(std::size_t{position_[left]} * width_) + (position_[right] % width_)];
}

/// With an odd number of legs, the extra match may have been played at either ground.
bool RoundRobin::take_known(Entrant left, Entrant right, bool last_leg) {
    std::uint8_t& count =
        known(left, right) == 0 && last_leg ? known(right, left) : known(left, right);
    if (count == 0) {
        return false;
    }
    --count;
    return true;
}

std::optional<Refusal> RoundRobin::accept(const Result& result, Random& /*lots*/) {
    if (!result.is_decided()) {
        return std::nullopt;
    }
    const Entrant first = result.first;
    const Entrant second = result.second;
    if (is_over()) {
        return Refusal{"every match has its result already, so there is none left for {0} and {1}; "
                       "legs=N has each pair meet N times"};
    }
    if (position_[first] == nobody || position_[second] == nobody ||
        group_of_[first] != group_of_[second]) {
        return Refusal{playoffs_ > 0 ? "{0} and {1} are not in one play-off"
                                     : "{0} and {1} are not in one group",
                       true};
    }
    if (result.outcome.winner == Winner::tie && result.kind != Result::Kind::both_absent &&
        rules_.terms().decisive) {
        return Refusal{"{0} and {1} are level, but a series needs a winner"};
    }
    known_.resize(playing_.size() * width_);
    std::uint8_t& here = known(first, second);
    std::uint8_t& there = known(second, first);
    if (here + there == static_cast<int>(rules_.legs)) {
        return Refusal{
            fmt::format("{{0}} and {{1}} have already met {}, which is all that legs={} allows",
                        rules_.legs == 1 ? "once" : counted(rules_.legs, "time"), rules_.legs),
            true};
    }
    if (result.first_at_home && here == (rules_.legs + 1) / 2) {
        return Refusal{"{0} has already had every match at home to {1}", true};
    }
    ++(result.first_at_home || here <= there ? here : there);
    if (result.kind == Result::Kind::both_absent) {
        add_loss(first, second);
        add_loss(second, first);
    } else {
        add(first, second, result.outcome);
    }
    if (--matches_left_ == 0) {
        end_phase();
    }
    return std::nullopt;
}

/// Writes the pool's open matches of the round, and returns their end.
Fixture* RoundRobin::list_round(const Pool& pool, Fixture* fixture) {
    const std::uint32_t rounds = berger_rounds(pool.size);
    if (round_ >= rounds * rules_.legs) {
        return fixture;
    }
    Fixture* const first = fixture;
    berger_round(
        pool.size, round_,
        [&fixture, members = &playing_[pool.begin], terms = rules_.terms()](BergerPair pair) {
            (fixture++)->set(members[pair.first], members[pair.second], terms);
        });
    if (known_.empty()) {
        return fixture;
    }
    const bool last_leg = round_ + rounds >= rounds * rules_.legs;
    return std::remove_if(first, fixture, [&](const Fixture& match) {
        return take_known(match.left, match.right, last_leg);
    });
}

std::span<const Fixture> RoundRobin::next(Random& /*lots*/) {
    Fixture* end = fixtures_.data();
    for (; end == fixtures_.data() && !is_over() && round_ < rounds_; ++round_) {
        for (const Pool& pool : pools_) {
            end = list_round(pool, end);
        }
    }
    return {fixtures_.data(), end};
}

void RoundRobin::record(std::span<const Outcome> outcomes) {
    if (playoffs_ == 0) {
        book_to_write().add(fixtures_.data(), outcomes);
    } else {
        for (std::size_t index = 0; index < outcomes.size(); ++index) {
            add(fixtures_[index].left, fixtures_[index].right, outcomes[index]);
        }
    }
    matches_left_ -= outcomes.size();
    if (is_over()) {
        end_phase();
    }
}

std::span<const Entrant> RoundRobin::finish(Random& lots) {
    standings().draw_lots(book().members().size(), lots);
    if (playoffs_ > most_playoffs) {
        for (const Pool& pool : pools_) {
            ++playoff_merit_[playing_[pool.begin + lots.below(pool.size)]];
        }
    }
    standings().reset(book().members());
    refine_by_merit();
    return rules_.groups > 1 ? order_across_groups(break_ties()) : break_ties();
}

void RoundRobin::refine_by_merit() {
    if (rules_.groups > 1) {
        standings().refine(
            [&](Entrant entrant) { return -static_cast<double>(group_of_[entrant]); });
    }
    refine_by_points();
    if (rules_.playoff) {
        standings().refine([&](Entrant entrant) { return playoff_merit_[entrant]; });
    }
}

/// The winners of groups, then the runners-up, and so on, each by points and tie-breaks.
std::span<const Entrant> RoundRobin::order_across_groups(std::span<const Entrant> by_group) {
    Entrant before = nobody;
    for (const Entrant entrant : by_group) {
        const bool same = before != nobody && group_of_[before] == group_of_[entrant];
        group_rank_[entrant] = same ? group_rank_[before] + 1 : 0;
        before = entrant;
    }
    standings().reset(book().members());
    standings().refine([&](Entrant entrant) { return -static_cast<double>(group_rank_[entrant]); });
    refine_by_points();
    return break_ties();
}

std::string RoundRobin::match_name(std::size_t index) const {
    const std::string group =
        rules_.groups > 1 ? ", group " + group_letter(group_of_[fixtures_[index].left]) : "";
    return playoffs_ > 0 ? fmt::format("Play-off {}, round {}{}", playoffs_, round_, group)
                         : fmt::format("Round {}{}", round_, group);
}

}  // namespace tourney
