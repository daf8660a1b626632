#include "formats/elimination.hpp"

#include <bit>

namespace tourney {

/// The steps of a Bracket that check nothing, and so are not for its users.
struct detail::BracketAccess {
    static void pass_byes(auto& bracket) { bracket.pass_byes(); }
    static Node open_match(const auto& bracket, Entrant entrant) {
        return bracket.open_match(entrant);
    }
    static void decide(auto& bracket, Node node, bool left_wins) {
        bracket.decide(node, left_wins);
    }
    static void swap_subtrees(auto& bracket, Node one, Node other) {
        bracket.swap_subtrees(one, other);
    }
};

using Unchecked = detail::BracketAccess;

void Elimination::AsDrawn::fill(const Seeds& /*field*/, std::span<Entrant> leaves,
                                Random& /*random*/) const {
    Entrant own = 0;
    for (std::size_t leaf = 0; leaf < leaves.size(); ++leaf) {
        leaves[leaf] = places[leaf] == bye ? bye : own++;
    }
}

Elimination::Elimination(std::function<EliminationPlan(int)> make_plan)
    : make_plan_(std::move(make_plan)) {}

void Elimination::start(std::span<const Entrant> places, std::span<const std::uint32_t> seeds) {
    if (plan_.rounds.empty() || plan_.leaves != places.size()) {
        const int levels = std::countr_zero(places.size());
        plan_ = make_plan_(levels);
        bracket_ = Bracket<Seeds, AsDrawn>(levels);
    }
    field_.entrants.assign(places.begin(), places.end());
    std::erase(field_.entrants, bye);
    field_.seeds = seeds;
    Random unused{tourney_random{}};
    bracket_.insert_in_leaves(field_, {places}, unused);
    Unchecked::pass_byes(bracket_);
    if (plan_.reseed && std::ranges::count(bracket_.nodes().first(plan_.leaves), bye) > 0) {
        throw BadInput("reseed needs a draw in which no bye meets a bye");
    }
    side_holders_.assign(2 * plan_.side.size(), nobody);
    own_number_.clear();
    sides_decided_ = 0;
    round_ = 0;
}

Entrant Elimination::holder(Slot slot) const {
    if (slot >= plan_.leaves) {
        return side_holders_[slot - plan_.leaves];
    }
    return slot == 0 ? bracket_.winner() : bracket_.loser(slot);
}

bool Elimination::is_open(std::size_t match) const {
    const auto [left, right] = plan_.side[match];
    return side_holders_[2 * match] == nobody && holder(left) < bye && holder(right) < bye;
}

std::size_t Elimination::side_begin(std::size_t round) const {
    return round > 0 ? plan_.rounds[round - 1].side_end : 0;
}

void Elimination::decide_side(std::size_t match, bool left_wins) {
    const std::size_t left = (2 * match) + (left_wins ? 0 : 1);
    side_holders_[left] = holder(plan_.side[match].left);
    side_holders_[left ^ 1U] = holder(plan_.side[match].right);
}

/// Settles a side match that needs no play: one with a bye, or a second final that is not called
/// for.
void Elimination::pass_side(std::size_t match) {
    const Entrant left = holder(plan_.side[match].left);
    const Entrant right = holder(plan_.side[match].right);
    if (side_holders_[2 * match] != nobody || left == nobody || right == nobody) {
        return;
    }
    const bool needless =
        plan_.reset && match + 1 == plan_.side.size() && left == bracket_.winner();
    if (left == bye || right == bye || needless) {
        decide_side(match, left != bye);
    }
}

void Elimination::list_open_matches() {
    const auto [level, side_end, games] = plan_.rounds[round_];
    const std::size_t first_side = side_begin(round_);
    fixtures_.resize(level + side_end - first_side);
    sources_.resize(fixtures_.size());
    std::size_t count = 0;
    const auto add = [&, terms = Terms{games}](Entrant left, Entrant right, std::size_t source,
                                               bool again) {
        fixtures_[count] = {field_.entrants[left], field_.entrants[right], terms, again};
        sources_[count++] = static_cast<Slot>(source);
    };
    for (Node node = level; node < 2 * level; ++node) {
        if (bracket_.is_open(node)) {
            add(bracket_.nodes()[2 * node], bracket_.nodes()[(2 * node) + 1], node, false);
        }
    }
    for (std::size_t match = first_side; match < side_end; ++match) {
        pass_side(match);
        if (is_open(match)) {
            add(holder(plan_.side[match].left), holder(plan_.side[match].right),
                plan_.leaves + match, plan_.reset && match + 2 == plan_.side.size());
        }
    }
    fixtures_.resize(count);
}

void Elimination::decide(Slot source, bool left_wins) {
    if (source < plan_.leaves) {
        Unchecked::decide(bracket_, source, left_wins);
    } else {
        decide_side(source - plan_.leaves, left_wins);
    }
}

void Elimination::go_to_next_round() {
    const Node played = plan_.rounds[round_++].level;
    if (plan_.reseed && played > 2) {
        reseed(played);
    }
}

/// Moves those who have come through to the standard places for their seeds, each with the part of
/// the tree that it came by.
void Elimination::reseed(Node level) {
    by_seed_.resize(level);
    for (std::size_t index = 0; index < level; ++index) {
        by_seed_[index] =
            (std::uint64_t{field_.seed(bracket_.nodes()[level + index])} << 32U) | index;
    }
    std::ranges::sort(by_seed_);
    ranks_.resize(level);
    detail::standard_ranks(ranks_);
    wanted_.resize(level);
    for (std::uint32_t index = 0; index < level; ++index) {
        wanted_[static_cast<std::uint32_t>(by_seed_[ranks_[index]])] = index;
    }
    for (std::size_t index = 0; index < level; ++index) {
        while (wanted_[index] != index) {
            Unchecked::swap_subtrees(bracket_, level + index, level + wanted_[index]);
            std::swap(wanted_[index], wanted_[wanted_[index]]);
        }
    }
}

std::span<const Fixture> Elimination::next(Random& /*lots*/) {
    for (; round_ < plan_.rounds.size(); go_to_next_round()) {
        list_open_matches();
        if (!fixtures_.empty()) {
            return fixtures_;
        }
    }
    return {};
}

void Elimination::record(std::span<const Outcome> outcomes) {
    for (std::size_t index = 0; index < outcomes.size(); ++index) {
        decide(sources_[index], outcomes[index].winner == Winner::first);
    }
    go_to_next_round();
}

/// Only a reseeded bracket must finish one round before anyone knows the next.
bool Elimination::take(Entrant winner, Entrant loser) {
    const bool waits = plan_.reseed && round_ < plan_.rounds.size();
    if ((!waits || Unchecked::open_match(bracket_, winner) >= plan_.rounds[round_].level) &&
        bracket_.record(winner, loser)) {
        return true;
    }
    const std::size_t end = waits ? plan_.rounds[round_].side_end : plan_.side.size();
    while (sides_decided_ < end && side_holders_[2 * sides_decided_] != nobody) {
        ++sides_decided_;
    }
    for (std::size_t match = sides_decided_; match < end; ++match) {
        pass_side(match);
        const Entrant left = holder(plan_.side[match].left);
        const Entrant right = holder(plan_.side[match].right);
        if (is_open(match) && std::minmax(left, right) == std::minmax(winner, loser)) {
            decide_side(match, left == winner);
            return true;
        }
    }
    return false;
}

std::optional<Refusal> Elimination::accept(const Result& result, Random& lots) {
    if (!result.is_decided()) {
        return std::nullopt;
    }
    if (result.outcome.winner == Winner::tie) {
        return Refusal{"{0} and {1} are level, but a match in a bracket needs a winner: name one "
                       "in a column called winner"};
    }
    if (own_number_.empty()) {
        own_number_.assign(field_.seeds.size(), nobody);
        for (Entrant own = 0; own < field_.size(); ++own) {
            own_number_[field_.entrants[own]] = own;
        }
    }
    if (plan_.reseed) {
        next(lots);
    }
    const Entrant first = own_number_[result.first];
    const Entrant second = own_number_[result.second];
    const bool first_wins = result.outcome.winner == Winner::first;
    if (first != nobody && second != nobody &&
        take(first_wins ? first : second, first_wins ? second : first)) {
        return std::nullopt;
    }
    return Refusal{
        "{0} and {1} have not both reached a match against each other: check the draw, and "
        "the results that lead to it",
        true};
}

std::span<const Entrant> Elimination::finish(Random& /*lots*/) {
    order_.resize(field_.size());
    std::size_t count = 0;
    for (const Slot slot : plan_.order) {
        if (const Entrant own = holder(slot); own != bye) {
            order_[count++] = field_.entrants[own];
        }
    }
    return order_;
}

std::string Elimination::match_name(std::size_t index) const {
    if (sources_[index] >= plan_.leaves) {
        return std::ranges::upper_bound(plan_.side_names,
                                        std::size_t{sources_[index] - plan_.leaves}, {},
                                        &EliminationPlan::Name::side_end)
            ->text;
    }
    return plan_.second_life ? "Winners' round " + std::to_string(round_ + 1)
                             : knockout_round_name(plan_.rounds[round_].level);
}

Outline Elimination::outline() const {
    Outline outline;
    std::uint32_t count = 0;
    std::size_t index = 0;
    for (const std::size_t end : plan_.band_ends) {
        const std::uint32_t before = count;
        for (; index < end; ++index) {
            count += holder(plan_.order[index]) != bye ? 1U : 0U;
        }
        if (count > before) {
            outline.band_ends.push_back(count);
        }
    }
    for (Node level = plan_.leaves / 2; level >= root && !plan_.second_life; level /= 2) {
        const auto byes = std::ranges::count(bracket_.nodes().subspan(level, level), bye);
        outline.rounds.push_back(
            {level == root ? "Title" : knockout_round_name(level / 2),
             static_cast<std::uint32_t>(level) - static_cast<std::uint32_t>(byes)});
    }
    return outline;
}

std::vector<Entrant> Elimination::tree() const {
    std::vector<Entrant> nodes(bracket_.nodes().begin(), bracket_.nodes().end());
    for (Entrant& node : nodes) {
        node = node < bye ? field_.entrants[node] : node;
    }
    return nodes;
}

}  // namespace tourney
