/// From the options of a forecast to the history that it learns from.
#pragma once

#include "commands/options.hpp"
#include "ratings/forecasts/forecaster.hpp"
#include "tables/results/result_cut.hpp"

namespace tourney::commands {

namespace option {

inline constexpr Parameter history =
    Parameter{"history", Type::table, "FILE", "results that inform the fit and count in no table"}
        .repeated();
inline constexpr Parameter market =
    flag("market", "the odds of matches already played inform the fit too");

}  // namespace option

/// Joins the files of ⟨history⟩, the earlier seasons of ⟨results⟩ and the last one. `current` is
/// that last season as it stood at the cut, with its names. Throws BadInput if an option needs
/// dates or odds that the files lack.
MatchHistory read_history(std::span<const Season> seasons, Results current,
                          std::optional<ResultCut> cut, const TableOptions& tables,
                          const Arguments& arguments);

/// Throws BadInput if the history has no played match.
void require_matches(const MatchHistory& history, const std::string& source);

/// The model that ⟨container⟩ asks for, if it is given. Throws BadInput for a container that no fit
/// can rate, for a setting that the fit makes, and for results that the model cannot read.
std::optional<MatchModel> given_model(const MatchHistory& history, const Arguments& arguments);

/// Without a model, the forecaster chooses one.
Forecaster make_forecaster(const MatchHistory& history, std::optional<MatchModel> model,
                           const Arguments& arguments);

/// The lines of a heading that tell which model was chosen, and what it learnt from.
std::vector<std::string> fit_sentences(const MatchHistory& history, const std::string& reason,
                                       std::span<const std::string> warnings,
                                       const Arguments& arguments);

}  // namespace tourney::commands
