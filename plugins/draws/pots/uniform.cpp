#include "uniform.hpp"

#include <tuple>

namespace pots {
namespace {

/// Counting another family costs more than it saves once a draw takes so few tries.
constexpr std::size_t few_tries = 16;

/// Balls placed, over all the tries of one draw: some hundredths of a second.
constexpr std::size_t most_placings = 4'000'000;

/// Families with a fixed member first, then those most likely to clash, and last the rest.
std::vector<Ball> by_family(const Rules& rules) {
    std::vector<std::size_t> weights(rules.limits.size());
    for (const Ball& ball : rules.balls) {
        weights[ball.family] += rules.limits[ball.family] == 1 ? 4U : 1U;
    }
    for (std::size_t group = 0; group < rules.start.groups(); ++group) {
        for (std::size_t pot = 0; pot < rules.start.pots(); ++pot) {
            if (const Family family = rules.start(group, pot); family < weights.size()) {
                weights[family] += 4 * rules.balls.size();
            }
        }
    }
    weights[no_family] = 0;
    std::vector<Ball> balls = rules.balls;
    std::ranges::stable_sort(balls, std::greater(), [&](const Ball& ball) {
        return std::tuple(weights[ball.family], ball.family, ball.pot);
    });
    return balls;
}

}  // namespace

UniformDraw::UniformDraw(const Rules& rules)
    : rules_(&rules), balls_(by_family(rules)), counting_(rules, balls_) {
    while (!succeeds_once_in(few_tries)) {
        if (counting_.add_family()) {
            continue;
        }
        if (!succeeds_once_in(most_placings / balls_.size())) {
            throw BadInput("so many must be kept apart that the valid draws cannot all be made "
                           "equally likely; method=sequential can make this draw");
        }
        break;
    }
}

/// On average. The trial has a stream of its own, so its answer depends on the rules alone.
bool UniformDraw::succeeds_once_in(std::size_t tries) const {
    constexpr std::size_t wanted = 8;
    std::vector<std::uint32_t> groups(rules_->start.groups() * rules_->start.pots());
    Random random;
    WorkingMemory memory;
    std::size_t successes = 0;
    for (std::size_t tried = 0; tried < wanted * tries && successes < wanted; ++tried) {
        successes += try_once(groups, random, memory) ? 1U : 0U;
    }
    return successes == wanted;
}

bool UniformDraw::try_once(Groups groups, Random& random, WorkingMemory& memory) const {
    Board& board = memory.board;
    board = rules_->start;
    counting_.draw(groups, random, memory.kinds);
    for (const Ball& ball : std::span(balls_).first(counting_.size())) {
        board(groups[ball.entrant], ball.pot) = ball.family;
    }
    memory.open.resize(board.groups() * board.pots());
    memory.open_counts.assign(board.pots(), 0);
    for (std::size_t pot = 0; pot < board.pots(); ++pot) {
        for (std::uint32_t group = 0; group < board.groups(); ++group) {
            memory.open[(pot * board.groups()) + memory.open_counts[pot]] = group;
            memory.open_counts[pot] += board(group, pot) == open_cell ? 1U : 0U;
        }
    }
    for (const Ball& ball : std::span(balls_).subspan(counting_.size())) {
        std::uint32_t* const open = &memory.open[ball.pot * board.groups()];
        std::uint32_t& count = memory.open_counts[ball.pot];
        std::uint32_t& chosen = open[random.below(count)];
        const std::uint32_t group = std::exchange(chosen, open[--count]);
        if (!rules_->has_room(board, group, ball.family)) {
            return false;
        }
        board(group, ball.pot) = ball.family;
        groups[ball.entrant] = group;
    }
    return true;
}

void UniformDraw::draw(Groups groups, Random& random) const {
    WorkingMemory memory;
    while (!try_once(groups, random, memory)) {
    }
}

}  // namespace pots
