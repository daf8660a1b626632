/// Random formats, each written as a spec and as a competition file.
#pragma once

#include <fmt/format.h>
#include <tourney/sdk/random.hpp>

#include <string>
#include <vector>

namespace tourney::test {

struct TwoSpellings {
    std::string spec;
    std::string file = "version = 1\n";
    std::string next_entrants;
    int stages = 0;

    /// The settings are as a spec has them.
    void add(const std::string& kind, std::vector<std::string> settings, unsigned groups = 1,
             unsigned advance = 0) {
        file += fmt::format("[[stage]]\nname = 'Stage {}'\nformat = '{}'\n{}", ++stages, kind,
                            next_entrants);
        for (const std::string& setting : settings) {
            const std::size_t equals = setting.find('=');
            file +=
                fmt::format("{} = '{}'\n", setting.substr(0, equals), setting.substr(equals + 1));
        }
        if (groups > 1) {
            file += fmt::format("groups = {}\n", groups);
            settings.push_back(fmt::format("groups={}", groups));
        }
        if (advance > 0) {
            settings.push_back(fmt::format("advance={}", advance));
            next_entrants = fmt::format("entrants = 'Stage {}.{}1-{}'\n", stages,
                                        groups > 1 ? "*." : "", advance);
        }
        spec += fmt::format("{}{}:{}", stages > 1 ? "+" : "", kind, fmt::join(settings, ","));
    }
};

inline TwoSpellings random_chain(Random& random, unsigned size) {
    const auto one_of = [&](const std::vector<std::string>& choices) {
        return choices[random.below(static_cast<std::uint32_t>(choices.size()))];
    };
    TwoSpellings both;
    for (unsigned tables = random.below(3); tables > 0 && size >= 6; --tables) {
        const unsigned groups = 1 + random.below(size / 3);
        const unsigned advance = groups > 1 ? 1 + random.below(3) : 2 + random.below(size - 2);
        const std::string tiebreaks = one_of({"tiebreaks=wins", "tiebreaks=head-to-head/seed"});
        if (groups == 1 && random.coin()) {
            both.add("swiss", {"rounds=3", tiebreaks, one_of({"pairing=fold", "pairing=random"})},
                     1, advance);
        } else {
            both.add("round-robin", {one_of({"legs=1", "legs=2"}), tiebreaks}, groups, advance);
        }
        size = groups * advance;
    }
    if (random.below(3) == 0) {
        both.add(one_of({"double-elimination", "round-robin"}),
                 {one_of({"best-of=1", "best-of=3"})});
    } else {
        both.add("knockout",
                 {one_of({"best-of=3/5", "reseed=yes", "third-place=yes", "places=all"})});
    }
    return both;
}

}  // namespace tourney::test
