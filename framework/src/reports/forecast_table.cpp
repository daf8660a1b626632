#include "core/text.hpp"
#include "reports/forecast_report.hpp"
#include "reports/text_table.hpp"

#include <fmt/core.h>

#include <functional>
#include <numeric>

namespace tourney {
namespace {

constexpr std::size_t most_rows = 1024;
constexpr std::size_t most_rounds = 7;

struct Figure {
    std::string heading;
    std::function<std::string(Entrant)> text;
};

std::string band_name(const Outline& outline, std::size_t band) {
    const std::uint32_t first = outline.band_ends[band - 1] + 1;
    const std::uint32_t last = outline.band_ends[band];
    return first == last ? ordinal(first) : fmt::format("{}-{}", first, ordinal(last));
}

void add_cuts(std::vector<Figure>& figures, const Forecast& forecast, std::span<const Cut> cuts) {
    for (const Cut& cut : cuts) {
        figures.push_back(
            {cut.name, [&](Entrant entrant) { return percent(forecast.top(entrant, cut.count)); }});
    }
}

/// The best few bands after the title, where the rounds of a knockout do not already tell them.
void add_places(std::vector<Figure>& figures, const Forecast& forecast) {
    const Measures& measures = forecast.measures();
    const Outline& outline = measures.outline;
    const bool knockout = !outline.rounds.empty();
    const bool has_third = measures.bands() > 3 && outline.band_ends[2] == 3 &&
                           std::ranges::count(outline.rounds, 3U, &Cut::count) == 0;
    const std::size_t end =
        knockout ? 3 : std::min<std::size_t>(measures.bands(), measures.has_points ? 4 : 6);
    for (std::size_t band = knockout ? 2 : 1;
         band < end && (!knockout || has_third) && measures.records() == 0; ++band) {
        figures.push_back({band_name(outline, band), [&, band](Entrant entrant) {
                               return percent(forecast.band(entrant, band));
                           }});
    }
    if (measures.bands() == measures.entrants && measures.entrants > 4 && measures.records() == 0) {
        figures.push_back({"Mean place", [&](Entrant entrant) {
                               return fmt::format("{:.1f}", forecast.mean_place(entrant));
                           }});
    }
}

/// A hundred times the runs earn one more digit.
int title_decimals(std::uint64_t runs) {
    int decimals = 2;
    for (; runs > 200'000'000; runs /= 100) {
        ++decimals;
    }
    return decimals;
}

std::vector<Figure> choose_figures(const Forecast& forecast) {
    const Measures& measures = forecast.measures();
    std::vector<Figure> figures;
    if (measures.has_points && measures.records() == 0) {
        figures.push_back({"Points", [&](Entrant entrant) {
                               return fmt::format("{:.1f}", forecast.points(entrant));
                           }});
    }
    if (measures.has_scores) {
        figures.push_back({"Per match", [&](Entrant entrant) {
                               return fmt::format("{:.2f}", forecast.mean_score(entrant));
                           }});
    }
    for (std::size_t record = 0; record < measures.records(); ++record) {
        figures.push_back({measures.record_name(record), [&, record](Entrant entrant) {
                               return percent(forecast.record(entrant, record));
                           }});
    }
    add_cuts(figures, forecast, measures.outline.stages);
    if (const std::span<const Cut> rounds = measures.outline.rounds; !rounds.empty()) {
        const std::span shown = rounds.last(std::min(rounds.size(), most_rounds));
        add_cuts(figures, forecast, shown.first(shown.size() - 1));
    }
    const int decimals = title_decimals(forecast.runs());
    figures.push_back({"Title", [&, decimals](Entrant entrant) {
                           return percent(forecast.top(entrant, 1), decimals);
                       }});
    if (!forecast.is_exact()) {
        figures.push_back({"95% interval", [&, decimals](Entrant entrant) {
                               const Estimate win = forecast.estimate_top(entrant, 1);
                               return fmt::format("{0:.{2}f}-{1:.{2}f}%", 100 * win.low,
                                                  100 * win.high, decimals);
                           }});
    }
    add_places(figures, forecast);
    return figures;
}

std::string method_line(const JobText& job, const Forecast& forecast) {
    const std::string seed = fmt::format(" with seed {}", job.seed);
    const std::string method = forecast.is_exact() ? "Exact odds" + (job.generated ? seed : "")
                                                   : runs_line(job, forecast.runs());
    const double mean = forecast.mean_matches();
    const auto whole = static_cast<std::uint64_t>(mean);
    return method + ", " +
           (mean == static_cast<double>(whole) ? counted(whole, "match", "matches")
                                               : fmt::format("{:.1f} matches on average", mean));
}

}  // namespace

void write_forecast_table(const Output& output, const JobText& job, const PluginField& field,
                          const Forecast& forecast) {
    output.stream << job_line(job, field.size()) << '\n' << method_line(job, forecast) << "\n\n";
    const bool described = job.generated && !job.regenerated;
    const std::vector<Figure> figures = choose_figures(forecast);
    std::vector<TextTable::Heading> headings{{""}, {"Entrant", TextTable::Align::left}};
    for (const Figure& figure : figures) {
        headings.push_back({figure.heading});
    }
    TextTable table(std::move(headings));
    std::size_t row = 0;
    for (const Entrant entrant : best_first(forecast, most_rows)) {
        const std::string name = entrant_name(job, field, entrant);
        std::vector<std::string> cells{
            std::to_string(++row),
            shorten(described ? with_description(name, field, entrant) : name, name_width)};
        for (const Figure& figure : figures) {
            cells.push_back(figure.text(entrant));
        }
        table.add(std::move(cells));
    }
    table.write(output);
    if (row < field.size()) {
        output.stream << "... and " << with_commas(field.size() - row)
                      << output.word(" more; ⟨output csv⟩ has them all.\n");
    }
    if (forecast.rematch_share() > 0) {
        output.stream << "\nA rematch could not be avoided in "
                      << percent(forecast.rematch_share(), 2) << " of the runs.\n";
    }
}

}  // namespace tourney
