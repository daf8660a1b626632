#include "rules/lots/chooser.hpp"

#include <cmath>

namespace tourney {

std::size_t Chooser::follow(std::size_t count) {
    if (asked_ == choices_.size()) {
        choices_.push_back({0, count});
    }
    return choices_[asked_++].taken;
}

std::size_t Chooser::pick(std::size_t count) {
    if (count == 1) {
        return 0;
    }
    if (random_ != nullptr) {
        return random_->below(static_cast<std::uint32_t>(count));
    }
    weigh(1 / static_cast<double>(count));
    return follow(count);
}

bool Chooser::toss(double chance) {
    if (chance <= 0 || chance >= 1) {
        return chance >= 1;
    }
    if (random_ != nullptr) {
        return fraction_from(*random_) < chance;
    }
    const bool happens = follow(2) == 0;
    weigh(happens ? chance : 1 - chance);
    return happens;
}

void Chooser::weigh(double factor) {
    log_weight_ += factor == 1 ? 0 : std::log(factor);
}

double Chooser::breadth() const {
    double ways = 1;
    for (const Choice& choice : choices_) {
        ways *= static_cast<double>(choice.count);
    }
    return ways;
}

bool Chooser::next() {
    asked_ = 0;
    log_weight_ = 0;
    while (!choices_.empty() && ++choices_.back().taken == choices_.back().count) {
        choices_.pop_back();
    }
    return !choices_.empty();
}

}  // namespace tourney
