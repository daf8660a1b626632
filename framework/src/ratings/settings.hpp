#pragma once

#include "parallel/share.hpp"

namespace tourney {

/// How work that depends on chance is to be done. The threads do not change the answer.
struct RankingSettings {
    std::uint64_t seed = 0;
    unsigned threads = 1;
    Progress progress;
};

}  // namespace tourney
