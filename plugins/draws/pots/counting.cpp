#include "counting.hpp"

#include <map>

namespace pots {
namespace {

/// Kinds written, in all positions. It keeps the counting to about a second and 100 MB.
constexpr std::size_t most_work = 12'000'000;
constexpr std::size_t most_counted_pots = 64;

std::uint64_t bit_of(std::size_t pot) {
    return std::uint64_t{1} << (pot % most_counted_pots);
}

Counting::Kind with_ball(Counting::Kind kind, const Ball& ball) {
    return {kind.open & ~bit_of(ball.pot), kind.taken + 1, kind.fixed};
}

/// Sorts the kinds, joins those that are the same, and drops those that no group has.
void put_in_order(std::vector<std::pair<Counting::Kind, std::uint32_t>>& position) {
    std::ranges::sort(position);
    for (std::size_t index = 1; index < position.size(); ++index) {
        if (position[index].first == position[index - 1].first) {
            position[index].second += std::exchange(position[index - 1].second, 0);
        }
    }
    std::erase_if(position, [](const auto& kind) { return kind.second == 0; });
}

}  // namespace

Counting::Counting(const Rules& rules, std::span<const Ball> balls)
    : rules_(&rules), balls_(balls), start_(rules.start.groups()), positions_(1) {
    std::vector<std::uint8_t> has_fixed(rules.limits.size());
    for (std::uint32_t group = 0; group < start_.size(); ++group) {
        for (std::size_t pot = 0; pot < rules.start.pots(); ++pot) {
            const Family family = rules.start(group, pot);
            if (family == open_cell) {
                start_[group].open |= bit_of(pot);
            } else if (family != bye_cell && family != no_family) {
                start_[group].fixed = group + 1;
                has_fixed[family] = 1;
            }
        }
        positions_[0].emplace_back(start_[group], 1);
    }
    put_in_order(positions_[0]);
    for (std::size_t ball = 0; ball < balls.size(); ++ball) {
        with_fixed_ = has_fixed[balls[ball].family] != 0 ? ball + 1 : with_fixed_;
    }
}

bool Counting::ends_family(std::size_t ball) const {
    return ball + 1 == balls_.size() || balls_[ball + 1].family != balls_[ball].family;
}

bool Counting::takes(Kind kind, const Ball& ball) const {
    const std::uint32_t fixed =
        kind.fixed == 0 ? 0 : rules_->start.count(kind.fixed - 1, ball.family);
    return (kind.open & bit_of(ball.pot)) != 0 && kind.taken + fixed < rules_->limits[ball.family];
}

Counting::Kind Counting::after_family(Kind kind, std::size_t ball) const {
    return {kind.open, 0, ball + 1 < with_fixed_ ? kind.fixed : 0};
}

Counting::Position Counting::after(Position position, std::size_t moved, std::size_t ball) const {
    --position[moved].second;
    position.emplace_back(with_ball(position[moved].first, balls_[ball]), 1);
    if (ends_family(ball)) {
        for (auto& [kind, count] : position) {
            kind = after_family(kind, ball);
        }
    }
    put_in_order(position);
    return position;
}

/// Lists one ball's moves, and replaces the positions by those that they lead to.
std::optional<Counting::Layer> Counting::expand(std::vector<Position>& positions,
                                                std::size_t ball) {
    Layer layer;
    std::map<Position, std::uint32_t> numbers;
    for (const Position& position : positions) {
        for (std::size_t index = 0; index < position.size(); ++index) {
            if (const auto [kind, count] = position[index]; takes(kind, balls_[ball])) {
                const auto next = numbers.emplace(after(position, index, ball), numbers.size());
                layer.moves.push_back({kind, count, next.first->second});
                work_ += position.size() + 2;
            }
        }
        layer.starts.push_back(static_cast<std::uint32_t>(layer.moves.size()));
        if (work_ > most_work) {
            return std::nullopt;
        }
    }
    positions.assign(numbers.size(), {});
    while (!numbers.empty()) {
        auto node = numbers.extract(numbers.begin());
        positions[node.mapped()] = std::move(node.key());
    }
    return layer;
}

bool Counting::add_family() {
    const std::size_t first = size();
    if (first == balls_.size() || balls_[first].family == no_family ||
        rules_->start.pots() > most_counted_pots) {
        return false;
    }
    std::vector<Position> positions = positions_;
    do {
        std::optional<Layer> layer = expand(positions, size());
        if (!layer) {
            layers_.resize(first);
            return false;
        }
        layers_.push_back(std::move(*layer));
    } while (!ends_family(size() - 1));
    positions_ = std::move(positions);
    weigh();
    return true;
}

/// From the last ball back. Only ratios count, so each layer is scaled to stay within a double.
void Counting::weigh() {
    std::vector<double> later(positions_.size(), 1);
    for (std::size_t ball = size(); ball-- > 0;) {
        Layer& layer = layers_[ball];
        const double scale = std::ranges::max(later);
        std::vector<double> ways(layer.starts.size() - 1);
        for (std::size_t position = 0; position < ways.size(); ++position) {
            for (std::uint32_t at = layer.starts[position]; at < layer.starts[position + 1]; ++at) {
                Move& move = layer.moves[at];
                ways[position] += move.count * later[move.next] / scale;
                move.ways = ways[position];
            }
        }
        later = std::move(ways);
    }
}

void Counting::draw(Groups groups, Random& random, std::vector<Kind>& kinds) const {
    kinds = start_;
    std::uint32_t position = 0;
    for (std::size_t ball = 0; ball < size(); ++ball) {
        const Layer& layer = layers_[ball];
        const Move* move = &layer.moves[layer.starts[position]];
        const Move* last = &layer.moves[layer.starts[position + 1] - 1];
        // One less the unit is above 0, so a move that leads nowhere is never taken.
        for (const double point = (1 - random.unit()) * last->ways; move->ways < point;) {
            ++move;
        }
        std::uint32_t group = 0;
        for (std::uint32_t skips = random.below(move->count);
             kinds[group] != move->kind || skips-- > 0;) {
            ++group;
        }
        groups[balls_[ball].entrant] = group;
        kinds[group] = with_ball(kinds[group], balls_[ball]);
        position = move->next;
        if (ends_family(ball)) {
            for (Kind& kind : kinds) {
                kind = after_family(kind, ball);
            }
        }
    }
}

}  // namespace pots
