/// Jobs such as users give, made at random. A benchmark times them, and a test counts how many stay
/// on kernels.
#pragma once

#include "support/designs.hpp"

namespace tourney::test {

struct OrdinaryJob {
    /// How the field varies from run to run.
    enum class Variation : std::uint8_t { none, doubt, regenerated };

    std::uint32_t size = 0;
    std::string plain_format;  // the kind of the first stage, with no options
    std::string format;
    std::string container = "elo";
    std::string draw = "seeded";
    Variation variation = Variation::none;
    double share_played = 0;
    Asked asked = {};

    /// The same number of entrants in the plain format, rated and seeded.
    [[nodiscard]] OrdinaryJob plain() const { return {size, plain_format, plain_format}; }

    /// With its tables made. Throws BadInput if the options do not suit each other.
    [[nodiscard]] Design design() const;

    [[nodiscard]] std::string text() const;
};

/// The job of this number. Its `design` does not throw, and it has matches left to play.
OrdinaryJob ordinary_job(std::uint64_t number);

/// The share of a design's first runs that kernels play from start to finish.
double share_on_kernels(const Design& design, std::uint64_t runs);

}  // namespace tourney::test
