#include "simulation/exact/joint_odds.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace tourney {

std::size_t JointOdds::Factor::column(Wire wire) const {
    return static_cast<std::size_t>(std::ranges::find(wires, wire) - wires.begin());
}

void JointOdds::spend(std::uint64_t work) {
    if (work > work_left_) {
        throw TooMuchWork();  // NOLINT(hicpp-exception-baseclass): it never leaves the solver
    }
    work_left_ -= work;
}

JointOdds::Wire JointOdds::add(Value certain) {
    const auto wire = static_cast<Wire>(factor_of_.size());
    factor_of_.push_back(factors_.size());
    factors_.push_back({{wire}, {certain}, {1}});
    return wire;
}

void JointOdds::join(std::size_t into, std::size_t other) {
    const Factor first = std::exchange(factors_[into], {});
    const Factor second = std::exchange(factors_[other], {});
    Factor& both = factors_[into];
    both.wires = first.wires;
    for (const Wire wire : second.wires) {
        both.wires.push_back(wire);
        factor_of_[wire] = into;
    }
    spend(first.chances.size() * second.chances.size() * both.wires.size());
    for (std::size_t one = 0; one < first.chances.size(); ++one) {
        for (std::size_t two = 0; two < second.chances.size(); ++two) {
            std::ranges::copy(first.state(one), std::back_inserter(both.values));
            std::ranges::copy(second.state(two), std::back_inserter(both.values));
            both.chances.push_back(first.chances[one] * second.chances[two]);
        }
    }
}

void JointOdds::apply(std::span<const Wire> wires, const Step& step) {
    const std::size_t index = factor_of_[wires[0]];
    for (const Wire wire : wires) {
        if (factor_of_[wire] != index) {
            join(index, factor_of_[wire]);
        }
    }
    const Factor before = std::exchange(factors_[index], {});
    Factor& after = factors_[index];
    after.wires = before.wires;
    std::vector<std::size_t> columns(wires.size());
    std::ranges::transform(wires, columns.begin(), [&](Wire wire) { return before.column(wire); });
    std::size_t state = 0;
    const Emit emit = [&](std::span<const Value> values, double chance) {
        if (chance > 0) {
            spend(after.wires.size());
            const std::size_t begin = after.values.size();
            std::ranges::copy(before.state(state), std::back_inserter(after.values));
            for (std::size_t part = 0; part < columns.size(); ++part) {
                after.values[begin + columns[part]] = values[part];
            }
            after.chances.push_back(chance);
        }
    };
    std::vector<Value> values(wires.size());
    for (; state < before.chances.size(); ++state) {
        std::ranges::transform(columns, values.begin(),
                               [&](std::size_t column) { return before.state(state)[column]; });
        step(values, before.chances[state], emit);
    }
}

std::map<JointOdds::Value, double> JointOdds::chances(Wire wire) const {
    const Factor& factor = factors_[factor_of_[wire]];
    const std::size_t column = factor.column(wire);
    std::map<Value, double> found;
    for (std::size_t state = 0; state < factor.chances.size(); ++state) {
        found[factor.state(state)[column]] += factor.chances[state];
    }
    return found;
}

void JointOdds::drop(Wire wire) {
    Factor& factor = factors_[factor_of_[wire]];
    const std::size_t column = factor.column(wire);
    std::size_t kept = 0;
    for (std::size_t cell = 0; cell < factor.values.size(); ++cell) {
        if (cell % factor.wires.size() != column) {
            factor.values[kept++] = factor.values[cell];
        }
    }
    factor.values.resize(kept);
    std::erase(factor.wires, wire);
    spend(kept);
    merge_equal_states(factor);
}

void JointOdds::merge_equal_states(Factor& factor) {
    std::vector<std::size_t> order(factor.chances.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, [&](std::size_t one, std::size_t other) {
        return std::ranges::lexicographical_compare(factor.state(one), factor.state(other));
    });
    Factor merged{factor.wires, {}, {}};
    for (const std::size_t state : order) {
        if (merged.chances.empty() ||
            !std::ranges::equal(factor.state(state), merged.state(merged.chances.size() - 1))) {
            std::ranges::copy(factor.state(state), std::back_inserter(merged.values));
            merged.chances.push_back(0);
        }
        merged.chances.back() += factor.chances[state];
    }
    factor = std::move(merged);
}

}  // namespace tourney
