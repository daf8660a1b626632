/// Ratings and orders, from results or by having a field play.
#pragma once

#include <tourney/api/inputs.hpp>

namespace tourney {

/// Either `results`, or a field as for `simulate`.
struct RankOptions {
    PluginChoice container = {};
    TableSource players = {};
    std::optional<std::uint64_t> entrants = {};
    std::optional<std::uint64_t> top = {};    // for a field: stops once so many are known
    std::optional<std::uint64_t> games = {};  // for a field: each pair plays so many, for ratings
    TableSource results = {};
    std::vector<TableSource> more_results = {};
    std::string by = {};               // for results: rating, goals or upsets
    bool home = false;                 // by rating: also fits the home advantage
    std::string model = {};            // by goals: dixon-coles or poisson
    std::optional<double> decay = {};  // by goals: of a result's weight, for each day
    std::optional<std::uint64_t> seed = {};
    std::optional<std::uint64_t> threads = {};
    Reading reading = {};
    std::vector<std::string> plugin_path = {};
};

inline Report rank(const RankOptions& options, const Monitor& monitor = {}) {
    detail::Request request("rank");
    request.set_field(options).set("top", options.top).set("games", options.games);
    request.set("by", options.by).set("home", options.home).set("model", options.model);
    request.set("decay", options.decay).set("seed", options.seed).set("threads", options.threads);
    return request.run(monitor);
}

}  // namespace tourney
