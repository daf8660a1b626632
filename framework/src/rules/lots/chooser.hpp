/// Code that depends on lots asks a chooser how each one falls. Run again and again, that code then
/// either goes through every way in turn, or samples the ways.
#pragma once

#include <tourney/sdk/random.hpp>

#include <vector>

namespace tourney {

class Chooser {
public:
    /// This chooser lists the ways. It takes the first until `next` moves it on.
    Chooser() = default;
    /// This chooser picks at random.
    explicit Chooser(Random& random) : random_(&random) {}

    /// One of so many options, which are equally likely.
    std::size_t pick(std::size_t count);
    /// True with this chance.
    bool toss(double chance);
    /// Multiplies this way's weight, for example by the chance of something that is known to have
    /// happened.
    void weigh(double factor);

    /// The logarithm of this way's chance, or of a sample's weight.
    [[nodiscard]] double log_weight() const { return log_weight_; }
    /// Whether nothing on this way could have gone otherwise.
    [[nodiscard]] bool is_certain() const { return asked_ == 0; }
    /// How many ways there would be if each had as many options as this one.
    [[nodiscard]] double breadth() const;

    /// Prepares for the next way. False after the last.
    bool next();

private:
    struct Choice {
        std::size_t taken;
        std::size_t count;
    };

    std::size_t follow(std::size_t count);

    Random* random_ = nullptr;
    std::vector<Choice> choices_;
    std::size_t asked_ = 0;
    double log_weight_ = 0;
};

/// A number from 0 up to 1.
inline double fraction_from(Random& random) {
    return random.word() * 0x1p-32;
}

}  // namespace tourney
