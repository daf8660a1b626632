/// The odds of the next matches, and the sample of runs that picks.js filters by a reader's picks.
#include "core/text.hpp"
#include "reports/figures.hpp"
#include "reports/pictures/markup.hpp"
#include "reports/pictures/pages/forecast_parts.hpp"
#include "reports/results/results.hpp"
#include "simulation/answers/run_sample.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace tourney::pictures {
namespace {

constexpr std::uint64_t most_sampled_runs = 100'000;
constexpr std::uint64_t fewest_runs_to_pick = 200;

/// Leaves out the columns whose bits are all alike, and cuts the others to fit the page.
class PackedSample {
public:
    /// Returns the column's number, or -1 if it has no bit set and -2 if it has all.
    std::int64_t add(const RunSample::Column& column, std::uint64_t runs) {
        const std::uint64_t hits = RunSample::hits_in(column);
        if (hits == 0 || hits == runs) {
            return hits == 0 ? -1 : -2;
        }
        columns_.push_back(&column);
        return std::ssize(columns_) - 1;
    }

    /// How many words of 32 runs each column gets, if their base 64 may take so many bytes.
    [[nodiscard]] std::size_t words_for(std::uint64_t runs, std::size_t room) const {
        return std::min((runs + 31) / 32,
                        room * 3 / 16 / std::max<std::size_t>(columns_.size(), 1));
    }

    [[nodiscard]] std::string bytes(std::size_t words) const {
        std::string all;
        for (const RunSample::Column* column : columns_) {
            const std::size_t end = all.size() + (4 * words);
            all.append(column->begin(), column->end());
            all.resize(end);
        }
        return all;
    }

private:
    std::vector<const RunSample::Column*> columns_;
};

/// It is empty if too few runs fit into the room.
std::string sample_html(const ForecastView& view, const RunSample& sample, std::size_t room) {
    const Measures& measures = view.odds->measures();
    PackedSample packed;
    nlohmann::json facts;
    for (const std::array<RunSample::Column, 3>& results : sample.results) {
        nlohmann::json& columns = facts["results"].emplace_back();
        for (const RunSample::Column& result : results) {
            columns.push_back(packed.add(result, sample.runs));
        }
    }
    for (std::size_t target = 0; target < measures.targets.size(); ++target) {
        facts["targets"].push_back(shorten(view.target_name(target), 60));
        nlohmann::json& columns = facts["reached"].emplace_back();
        for (Entrant entrant = 0; entrant < measures.entrants; ++entrant) {
            columns.push_back(
                packed.add(sample.reached[(target * measures.entrants) + entrant], sample.runs));
        }
    }
    for (Entrant entrant = 0; entrant < measures.entrants; ++entrant) {
        facts["names"].push_back(shorten(entrant_label(*view.result, entrant), 60));
    }
    const std::size_t words =
        packed.words_for(sample.runs, room - std::min(room, escaped(facts.dump()).size()));
    const std::uint64_t runs = std::min<std::uint64_t>(sample.runs, 32 * words);
    if (runs < fewest_runs_to_pick) {
        return "";
    }
    facts["runs"] = runs;
    return fmt::format("<div id=\"sample\" hidden data-facts=\"{}\" data-bits=\"{}\"></div>\n",
                       escaped(facts.dump()), base64(packed.bytes(words)));
}

std::string match_row(const ForecastView& view, const RunSample& sample, std::size_t index,
                      bool has_ties) {
    const Questions::SureMatch& match = sample.matches[index];
    std::string html = fmt::format(R"(<tr><th class="name home">{}</th>)",
                                   isolated(entrant_label(*view.result, match.first)));
    for (std::size_t result = 0; result < 3; result += has_ties ? 1 : 2) {
        const double chance =
            static_cast<double>(RunSample::hits_in(sample.results[index][result])) /
            static_cast<double>(sample.runs);
        const bool cannot_tie =
            result == 1 && view.result->design.competition().rules(match.stage).needs_winner;
        html += fmt::format(R"(<td class="h{}" data-pick="{} {}">{}</td>)", shade_of(chance), index,
                            result,
                            cannot_tie ? "–" : escaped(percent(as_known(chance), 0, sample.runs)));
    }
    return html + fmt::format("<th class=\"name\">{}</th></tr>\n",
                              isolated(entrant_label(*view.result, match.second)));
}

}  // namespace

std::optional<Section> next_matches_section(const ForecastView& view, std::size_t room) {
    const RunSample sample = sample_runs(view.result->design, *view.odds, most_sampled_runs);
    if (sample.matches.empty()) {
        return std::nullopt;
    }
    const bool has_ties = std::ranges::any_of(
        sample.results, [](const auto& results) { return RunSample::hits_in(results[1]) > 0; });
    Section section{view.words("The next matches"), view.words("The chance of each result."), ""};
    section.html = fmt::format(
        R"(<table class="next"><thead><tr><td></td><th>Win</th>{}<th>Win</th><td></td></tr></thead><tbody>)"
        "\n",
        has_ties ? "<th>" + isolated(view.words("Tie")) + "</th>" : "");
    std::int32_t day = no_date;
    for (std::size_t index = 0; index < sample.matches.size(); ++index) {
        if (const std::int32_t date = sample.matches[index].date;
            std::exchange(day, date) != date) {
            section.html +=
                fmt::format("<tr><td class=\"day\" colspan=\"{}\">{}</td></tr>\n", has_ties ? 5 : 4,
                            date == no_date ? "No date yet" : day_in_words(date));
        }
        section.html += match_row(view, sample, index, has_ties);
    }
    section.html += "</tbody></table>\n";
    if (sample.has_own_order) {
        section.html += note(view.words("The results list no fixture for some entrants, so their "
                                        "next match is only one of those that are left."));
    }
    const std::string held = sample_html(view, sample, room - std::min(room, section.html.size()));
    section.html += held;
    section.needs_script = !held.empty();
    return section;
}

}  // namespace tourney::pictures
