/// The joint chances of who is on each of many wires.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <vector>

namespace tourney {

/// Wires that depend on each other form a factor, which lists all that they can hold together.
/// Factors are independent, and two become one only when a step reads from both.
class JointOdds {
public:
    using Wire = std::uint32_t;
    using Value = std::uint64_t;
    /// Tells one way in which a step can end: the values as they then are, and its chance.
    using Emit = std::function<void(std::span<const Value>, double)>;
    /// A step gets a copy of its wires' values in one state, and that state's chance. It emits each
    /// way in which it can end.
    using Step = std::function<void(std::span<Value>, double, const Emit&)>;

    /// Thrown once so many values have been written.
    struct TooMuchWork {};

    explicit JointOdds(std::uint64_t most_work) : work_left_(most_work) {}

    void spend(std::uint64_t work);
    [[nodiscard]] std::uint64_t work_left() const { return work_left_; }

    Wire add(Value certain);
    void apply(std::span<const Wire> wires, const Step& step);
    [[nodiscard]] std::map<Value, double> chances(Wire wire) const;
    /// Forgets a wire, which keeps its factor small.
    void drop(Wire wire);

private:
    struct Factor {
        std::vector<Wire> wires;
        std::vector<Value> values;  // state after state
        std::vector<double> chances;

        [[nodiscard]] std::span<const Value> state(std::size_t index) const {
            return std::span(values).subspan(index * wires.size(), wires.size());
        }
        [[nodiscard]] std::size_t column(Wire wire) const;
    };

    void join(std::size_t into, std::size_t other);
    static void merge_equal_states(Factor& factor);

    std::vector<Factor> factors_;
    std::vector<std::size_t> factor_of_;  // by wire
    std::uint64_t work_left_;
};

}  // namespace tourney
