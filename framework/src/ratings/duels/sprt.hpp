/// The sequential probability ratio test, in Van den Bergh's generalised form. Each hypothesis
/// fixes only the Elo, and is judged by the likeliest distribution of results that has this Elo.
#pragma once

#include "ratings/duels/duel.hpp"

namespace tourney {

enum class EloScale : std::uint8_t { normalized, logistic };
enum class Hypothesis : std::uint8_t { h0, h1 };

inline constexpr double max_sprt_elo = 1000;

inline const char* scale_name(EloScale scale) {
    return scale == EloScale::logistic ? "logistic" : "normalized";
}

struct Sprt {
    double elo0 = 0;  // the first's lead under H0
    double elo1 = 0;  // and under H1, which is greater
    EloScale scale = EloScale::normalized;
    double alpha = 0.05;  // the chance of H1 where H0 is true
    double beta = 0.05;   // and of H0 where H1 is true

    /// Wald's bounds on the log-likelihood ratio.
    [[nodiscard]] double lower() const { return std::log(beta / (1 - alpha)); }
    [[nodiscard]] double upper() const { return std::log((1 - beta) / alpha); }

    /// The log-likelihood ratio of H1 to H0.
    [[nodiscard]] double llr(const Duel& duel) const;

    /// Returns nothing while the ratio is between the bounds.
    [[nodiscard]] std::optional<Hypothesis> verdict(double ratio) const;
};

/// A duel in play is tested every 8 pairs, and later on about every hundredth of its length.
/// Returns the first such count that is above `pairs`.
std::uint64_t next_test_after(std::uint64_t pairs);

}  // namespace tourney
