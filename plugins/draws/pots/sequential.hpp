#pragma once

#include "look_ahead.hpp"

namespace pots {

/// As on television: the pots are emptied in turn, and each ball goes to the first group that
/// breaks no rule and leaves a way to finish.
class SequentialDraw {
public:
    explicit SequentialDraw(const Rules& rules) : start_(rules), pots_(rules.start.pots()) {
        for (const Ball& ball : rules.balls) {
            pots_[ball.pot].push_back(ball);
        }
    }

    void draw(Groups groups, Random& random) const {
        LookAhead under_way = start_;
        std::vector<Ball> balls;
        for (const std::vector<Ball>& pot : pots_) {
            balls = pot;
            random.shuffle(balls);
            for (const Ball& ball : balls) {
                std::uint32_t group = 0;
                while (!under_way.place(ball, group)) {
                    ++group;
                }
                groups[ball.entrant] = group;
            }
        }
    }

private:
    LookAhead start_;
    std::vector<std::vector<Ball>> pots_;
};

}  // namespace pots
