#include "simulation/doubts.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

namespace tourney {

std::vector<std::string> doubts_about(const Fit& fit, const Competition& competition,
                                      const std::string& source, const PluginField& field) {
    const auto name = [&](Entrant entrant) { return quote(field.label(entrant)); };
    std::vector<std::string> doubts;
    for (std::size_t stage = 0; stage < fit.history.stages.size(); ++stage) {
        if (competition.rules(stage).rounds == nullptr) {
            continue;
        }
        std::set<std::pair<Entrant, Entrant>> met;
        std::map<Entrant, int> byes;
        bool has_rematch = false;
        for (const Result& result : fit.history.stages[stage].results) {
            if (result.is_decided() &&
                !met.insert(std::minmax(result.first, result.second)).second &&
                !std::exchange(has_rematch, true)) {
                doubts.push_back(fmt::format("{}, line {}: {} and {} meet again", source,
                                             result.line, name(result.first), name(result.second)));
            }
            if (result.kind == Result::Kind::pairing_bye && ++byes[result.first] == 2) {
                doubts.push_back(fmt::format(
                    "{}: {} is left over in more than one round, and each counts as a win", source,
                    name(result.first)));
            }
        }
    }
    for (const Absence& absence : fit.absences) {
        std::vector<std::string> names(absence.entrants.size());
        std::ranges::transform(absence.entrants, names.begin(), name);
        doubts.push_back(fmt::format("{}: round {} has no row for {}, who will count as absent",
                                     source, absence.round, list_of(names, "and")));
    }
    return doubts;
}

}  // namespace tourney
