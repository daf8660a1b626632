/// The tables of a forecast's page that have a row for each entrant.
#include "core/text.hpp"
#include "reports/pictures/markup.hpp"
#include "reports/pictures/pages/forecast_parts.hpp"
#include "reports/renderers/renderers.hpp"
#include "reports/results/results.hpp"

#include <fmt/core.h>

#include <numeric>

namespace tourney::pictures {
namespace {

constexpr std::size_t most_entrants_listed = 512;
constexpr std::size_t most_rounds = 10;
constexpr std::size_t most_bands = 20;

/// The change in a chance, unless the luck of the two samples could account for it.
TypedCell change_between(const Forecast& before, const Forecast& now, Entrant entrant,
                         std::size_t target) {
    double variance = 0;
    for (const Forecast* odds : {&before, &now}) {
        const double chance = odds->target(entrant, target);
        variance +=
            odds->is_exact() ? 0 : chance * (1 - chance) / static_cast<double>(odds->runs());
    }
    const double change = now.target(entrant, target) - before.target(entrant, target);
    return std::abs(change) > normal_quantile * std::sqrt(variance) ? TypedCell(change)
                                                                    : TypedCell();
}

Section titled(const ForecastView& view, const TypedTable& table, std::string_view title,
               std::string_view lead) {
    return {view.words(title), view.words(lead), html_section(table).html};
}

Section by_round(const ForecastView& view) {
    const Measures& measures = view.odds->measures();
    const std::size_t rounds = measures.outline.rounds.size();
    TypedTable map = view.names();
    for (std::size_t target = 1; target < measures.main_targets + rounds; ++target) {
        if (target < measures.main_targets ||
            target + most_rounds >= measures.main_targets + rounds) {
            view.show_target(map, target);
        }
    }
    if (rounds == 0) {
        view.show_target(map, 0);
    }
    const std::string lead =
        rounds > most_rounds
            ? "The chance of reaching each of the last rounds. Earlier ones are left out."
            : "The chance of reaching each round.";
    return titled(view, map, "How far each gets", lead + view.key_to_marks());
}

Section by_place(const ForecastView& view) {
    const Forecast& odds = *view.odds;
    TypedTable map = view.names();
    const std::vector<std::uint32_t>& ends = odds.measures().outline.band_ends;
    const std::size_t merged = (ends.size() + most_bands - 1) / most_bands;
    for (std::size_t band = 0; band < ends.size(); band += merged) {
        const std::uint32_t first = band == 0 ? 1 : ends[band - 1] + 1;
        const std::uint32_t last = ends[std::min(band + merged, ends.size()) - 1];
        const auto chance = [&, band](Entrant row) {
            return known_chance(odds.shown_bands(row, band, band + merged), odds.runs());
        };
        map.show(first == last ? ordinal(first) : fmt::format("{}–{}", first, last), chance)
            .as(NumberStyle::shaded);
    }
    return titled(view, map, "Where each finishes",
                  "The chance of finishing in each place, or range of places.");
}

Section by_record(const ForecastView& view) {
    const Forecast& odds = *view.odds;
    TypedTable map = view.names();
    for (std::size_t record = 0; record < odds.measures().records(); ++record) {
        const auto chance = [&, record](Entrant row) {
            return known_chance(odds.shown_record(row, record), odds.runs());
        };
        map.show(odds.measures().record_name(record), chance).as(NumberStyle::shaded);
    }
    return titled(view, map, "Wins and losses",
                  "The chance of leaving the Swiss with each record.");
}

/// How the records of some tables are written: 12–4–3 under W–D–L, say.
class RecordStyle {
public:
    RecordStyle(const ForecastView& view, std::span<const TableNow> tables)
        : tie_(view.words("tie")),
          has_late_losses_(tables[0].rewards_late_losses),
          has_only_wins_(tables[0].has_heats) {
        for (const TableNow& table : tables) {
            has_ties_ =
                has_ties_ || std::ranges::any_of(table.lines, [](const TableNow::Line& line) {
                    return line.results[1] > 0;
                });
        }
    }

    [[nodiscard]] std::string heading() const {
        return joined({"W", tie_ == "tie" ? "T" : "D", "L", "OTL"});
    }

    [[nodiscard]] std::string key() const {
        return heading() + " is " +
               joined(
                   {"won", tie_ == "tie" ? "tied" : "drawn", "lost", "lost after regulation time"});
    }

    [[nodiscard]] std::string record(const TableNow::Line& line) const {
        const std::int32_t late = has_late_losses_ ? line.late_losses : 0;
        return joined({std::to_string(line.results[0]), std::to_string(line.results[1]),
                       std::to_string(line.results[2] - late), std::to_string(late)});
    }

private:
    /// Those who say "tie" put the ties after the losses.
    [[nodiscard]] std::string joined(const std::array<std::string, 4>& parts) const {
        if (has_only_wins_) {
            return parts[0];
        }
        const std::string gap = "–";
        const std::string ties = has_ties_ ? gap + parts[1] : "";
        return parts[0] + (tie_ == "tie" ? gap + parts[2] + ties : ties + gap + parts[2]) +
               (has_late_losses_ ? gap + parts[3] : "");
    }

    std::string tie_;
    bool has_late_losses_;
    bool has_only_wins_;
    bool has_ties_ = false;
};

/// One table of the first stage as it stands, with the expected points and these targets.
std::string league_html(const ForecastView& view, TableNow table, const RecordStyle& style,
                        std::span<const std::size_t> targets) {
    using Line = TableNow::Line;
    const Forecast& odds = *view.odds;
    const bool has_begun = !view.result->design.results().empty();
    if (!has_begun) {
        std::ranges::stable_sort(table.lines, {},
                                 [&](const Line& line) { return -odds.points(line.entrant); });
    }
    TypedTable::RowNumbers rows(table.lines.size());
    std::ranges::transform(table.lines, rows.begin(), &Line::entrant);
    TypedTable map = view.names();
    map.shown_rows = [&] { return rows; };
    map.is_numbered = !has_begun;
    const auto show = [&](const std::string& heading,
                          const std::function<TypedCell(const Line&)>& cell) {
        const auto of_entrant = [&table, cell](Entrant entrant) {
            return cell(*std::ranges::find(table.lines, entrant, &Line::entrant));
        };
        return &map.show(heading, of_entrant).right().shown_if(has_begun);
    };
    show("", &Line::rank)->at(-1);
    show("P", [](const Line& line) { return std::to_string(line.played); })->page_class = "minor";
    show(style.heading(), [&](const Line& line) { return style.record(line); });
    if (table.counts_goals) {
        show("GD", [](const Line& line) {
            return (line.lead > 0 ? "+" : "") + to_text(line.lead);
        })->page_class = "minor";
    }
    show("Pts", [](const Line& line) { return Amount{line.points}; });
    map.show("Exp.", [&](Entrant row) { return odds.points(row); }).rounded(1).page_class = "stale";
    for (const std::size_t target : targets) {
        view.show_target(map, target);
    }
    return html_section(map).html;
}

std::string league_key(const ForecastView& view, const TableNow& table, const RecordStyle& style) {
    const std::string so_far =
        view.result->design.results().empty()
            ? ""
            : fmt::format("P is matches played, {}, {}and Pts points. ", style.key(),
                          table.counts_goals ? "GD goal difference, " : "");
    return view.words(so_far + "Exp. is the expected points at the end." + view.key_to_marks());
}

}  // namespace

ForecastView::ForecastView(const commands::ForecastResult& forecast)
    : result(&forecast),
      odds(&forecast.odds),
      words(forecast),
      listed(best_first(forecast.odds, most_entrants_listed)) {
    const commands::Timeline& timeline = forecast.timeline;
    if (!timeline.earlier.empty() && timeline.earlier.back().round + 2 == timeline.rounds.size()) {
        before = &timeline.earlier.back().odds;
    }
}

TypedTable ForecastView::names() const {
    TypedTable table{.size = result->design.size(), .is_numbered = true};
    table.shown_rows = [this] { return listed; };
    table.show(words("Entrant"), [this](Entrant row) { return entrant_label(*result, row); });
    return table;
}

std::string ForecastView::target_name(std::size_t target) const {
    return words.heading(odds->measures().targets[target].name);
}

TypedColumn& ForecastView::show_target(TypedTable& table, std::size_t target) const {
    TypedColumn& column = table.show(target_name(target), [this, target](Entrant row) {
        return known_chance(odds->shown_target(row, target), odds->runs());
    });
    column.as(NumberStyle::shaded).target = target;
    const bool is_of_groups = odds->measures().targets[target].kind > Target::Kind::outcome;
    if (before != nullptr && !(is_of_groups && before->is_exact())) {
        column.change = [this, target](Entrant row) {
            return change_between(*before, *odds, row, target);
        };
    }
    return column;
}

std::string ForecastView::key_to_marks() const {
    if (result->design.results().empty()) {
        return "";
    }
    return std::string(" ✓ is certain, and – can no longer happen.") +
           (before != nullptr
                ? " ▲ and ▼ are the change since the last round, in percentage points."
                : "");
}

Section league_section(const ForecastView& view, const TableNow& table) {
    const RecordStyle style(view, {&table, 1});
    std::vector<std::size_t> targets(view.odds->measures().main_targets);
    std::iota(targets.begin(), targets.end(), std::size_t{0});
    return {view.result->design.results().empty() ? "The table" : "The table now",
            league_key(view, table, style), league_html(view, table, style, targets)};
}

Section groups_section(const ForecastView& view, const std::vector<TableNow>& groups) {
    const Measures& measures = view.odds->measures();
    std::vector<std::size_t> targets{0};
    if (view.result->design.asked().groups && !view.odds->is_exact()) {
        targets = {measures.targets.size() - 2, measures.targets.size() - 1};
        targets.resize(measures.questions->later_stages.empty() ? 1 : 2);
    }
    const RecordStyle style(view, groups);
    Section section{"The groups", league_key(view, groups[0], style), "<div class=\"groups\">\n"};
    for (const TableNow& group : groups) {
        const std::string& name = group.name;
        section.html +=
            fmt::format("<div><h3>{}</h3>\n{}</div>\n",
                        isolated(name.starts_with("group ") ? "G" + name.substr(1) : name),
                        league_html(view, group, style, targets));
    }
    section.html += "</div>\n";
    return section;
}

std::vector<Section> heat_maps(const ForecastView& view, bool has_shown_outcomes) {
    const Measures& measures = view.odds->measures();
    const Outline& outline = measures.outline;
    std::vector<Section> maps;
    if (measures.records() > 0) {
        maps.push_back(by_record(view));
    }
    if (!measures.outcomes.empty() && !has_shown_outcomes) {
        TypedTable map = view.names();
        for (std::size_t target = 1; target <= measures.main_targets; ++target) {
            view.show_target(map, target % measures.main_targets);
        }
        maps.push_back(
            titled(view, map, "Outcomes",
                   "The chance of each outcome of the competition." + view.key_to_marks()));
    } else if (measures.outcomes.empty() && (!outline.rounds.empty() || !outline.stages.empty())) {
        maps.push_back(by_round(view));
    }
    // In a plain knockout, places say no more than rounds do.
    if (measures.bands() > outline.rounds.size() + 1) {
        maps.push_back(by_place(view));
    }
    return maps;
}

}  // namespace tourney::pictures
