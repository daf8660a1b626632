#include "answers.hpp"

#include <pybind11/stl.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace py = pybind11;

namespace tourney::python {
namespace {

template <class Type> std::optional<Type> as(py::handle answer) {
    py::detail::make_caster<Type> caster;
    return caster.load(answer, true) ? std::optional(py::detail::cast_op<Type>(caster))
                                     : std::nullopt;
}

[[noreturn]] void refuse_answer(const std::string& rule, py::handle answer) {
    throw py::type_error("a container's " + rule + ", not " + std::string(py::repr(answer)));
}

Outcome plain_outcome_from(py::handle answer) {
    if (py::isinstance<py::sequence>(answer)) {
        if (const std::optional scores = as<std::array<double, 2>>(answer)) {
            return higher_wins((*scores)[0], (*scores)[1]);
        }
    } else if (const double share = as<double>(answer).value_or(-1);
               share == 1 || share == 0.5 || share == 0) {
        return lower_wins(0.5, share);
    }
    refuse_answer("play() must return the two scores, or 1, 0.5 or 0 for the first side", answer);
}

Decided decided_from(py::handle answer) {
    const std::string word = as<std::string>(answer).value_or("");
    if (word == "OT" || word == "SO") {
        return word == "OT" ? Decided::overtime : Decided::shootout;
    }
    if (word != "REG") {
        refuse_answer("play() must return 'REG', 'OT' or 'SO' under 'decided'", answer);
    }
    return Decided::regulation;
}

}  // namespace

Odds odds_from(py::handle answer) {
    if (const std::optional wins = as<double>(answer)) {
        return {*wins, 0, 1 - *wins};
    }
    if (const std::optional all = as<std::array<double, 3>>(answer)) {
        return {(*all)[0], (*all)[1], (*all)[2]};
    }
    refuse_answer("odds() must return the chance that the first side wins, or the three chances "
                  "(win, tie, loss)",
                  answer);
}

std::vector<ScoreOdds> score_odds_from(py::handle answer) {
    const std::optional chances = as<std::map<std::pair<double, double>, double>>(answer);
    if (!chances) {
        refuse_answer("score_odds() must return a dict such as {(1, 0): 0.6, (0, 1): 0.4}", answer);
    }
    std::vector<ScoreOdds> scores;
    scores.reserve(chances->size());
    double total = 0;
    for (const auto& [score, chance] : *chances) {
        scores.push_back({score.first, score.second, chance});
        total += chance;
    }
    if (std::abs(total - 1) > 1e-6) {
        throw py::value_error("the chances from score_odds() add up to " + std::to_string(total) +
                              "; divide each by their sum, so that they add up to 1");
    }
    return scores;
}

DetailedOutcome outcome_from(py::handle answer, std::span<const std::string> counts) {
    if (!py::isinstance<py::dict>(answer) && counts.empty()) {
        return {plain_outcome_from(answer)};
    }
    const auto has = [&](const std::string& key) {
        return py::isinstance<py::dict>(answer) && answer.contains(key);
    };
    if (!has("score") ||
        py::len(answer) != counts.size() + (has("decided") ? 2 : 1) + (has("note") ? 1 : 0)) {
        refuse_answer("play() must return a dict with 'score', each name in `count_names`, and "
                      "optionally 'decided' and 'note'",
                      answer);
    }
    DetailedOutcome outcome{plain_outcome_from(answer["score"])};
    if (has("decided")) {
        outcome.decided = decided_from(answer["decided"]);
    }
    for (std::size_t slot = 0; const std::string& name : counts) {
        const std::optional sides =
            has(name) ? as<std::array<double, 2>>(answer[name.c_str()]) : std::nullopt;
        if (!sides) {
            refuse_answer("play() must return two numbers under '" + name + "'", answer);
        }
        outcome.counts.at(slot++) = *sides;
    }
    return outcome;
}

void heat_scores_from(py::handle answer, std::span<double> scores) {
    const bool is_dict = py::isinstance<py::dict>(answer) && answer.contains("scores");
    const std::optional given = as<std::vector<std::optional<double>>>(
        is_dict ? py::object(answer["scores"]) : py::reinterpret_borrow<py::object>(answer));
    if (!given || given->size() != scores.size()) {
        refuse_answer("play_heat() must return a list of " + std::to_string(scores.size()) +
                          " scores, or a dict with that under 'scores'",
                      answer);
    }
    std::ranges::transform(*given, scores.begin(), [](std::optional<double> score) {
        return score.value_or(did_not_finish);
    });
}

std::string note_from(py::handle answer) {
    return py::isinstance<py::dict>(answer) && answer.contains("note") ? py::str(answer["note"])
                                                                       : py::str();
}

HeatSizes heat_sizes_from(py::handle answer) {
    const std::optional sizes = as<std::array<std::uint32_t, 2>>(answer);
    if (!sizes || (*sizes)[0] < 2 ||
        (*sizes)[0] > std::min((*sizes)[1], detail::most_needed_seats)) {
        refuse_answer("`heat_sizes` must be the fewest and the most entrants, such as (2, 4)",
                      answer);
    }
    return {(*sizes)[0], (*sizes)[1]};
}

std::vector<std::string> count_names_from(py::handle answer) {
    const std::optional names = as<std::vector<std::string>>(answer);
    const auto is_unfit = [](const std::string& name) {
        return name.empty() || name.find('/') != std::string::npos;
    };
    if (!names || names->size() > TOURNEY_MOST_COUNTS || std::ranges::any_of(*names, is_unfit)) {
        refuse_answer("`count_names` must be a list of at most 8 names, such as ['tries']", answer);
    }
    return *names;
}

double strength_from(py::handle answer) {
    if (const std::optional strength = as<double>(answer)) {
        return *strength;
    }
    refuse_answer("strength() must return a number", answer);
}

}  // namespace tourney::python
