#include "reports/ranking_report.hpp"

#include "core/text.hpp"
#include "reports/json/documents.hpp"
#include "reports/text_table.hpp"

#include <fmt/format.h>

#include <cmath>

namespace tourney {
namespace {

using Texts = std::vector<std::string>;

Texts ranking_columns(Form form, const api::RankResult& result) {
    Texts columns{"rank", "name"};
    const Texts figures = result.kind == api::RankingKind::goals
                              ? Texts{"attack", "defence"}
                              : Texts(result.ratings.empty() ? 0 : 1, "rating");
    for (const std::string& figure : figures) {
        columns.push_back(figure);
        if (form == Form::csv) {
            columns.insert(columns.end(), {figure + "_low", figure + "_high"});
        } else {
            columns.emplace_back("95% interval");
        }
    }
    // Not "group", which would make the manual draw the default for this table.
    if (result.pool_count > 1) {
        columns.emplace_back("pool");
    }
    if (!result.records.empty()) {
        columns.insert(columns.end(), {"played", "wins", "ties", "losses"});
    }
    return columns;
}

Texts rating_cells(Form form, const Rating& rating) {
    if (form == Form::csv) {
        return {full_number(rating.value), full_number(rating.low), full_number(rating.high)};
    }
    return {std::to_string(std::llround(rating.value)),
            fmt::format("{} to {:>4}", std::llround(rating.low), std::llround(rating.high))};
}

Texts ranking_cells(Form form, const api::RankResult& result, std::size_t place) {
    const std::string& name = result.names[place];
    Texts cells{std::to_string(place + 1),
                form == Form::csv ? csv_text(name) : shorten(name, name_width)};
    if (!result.ratings.empty()) {
        std::ranges::move(rating_cells(form, result.ratings[place]), std::back_inserter(cells));
    }
    if (result.model && result.model->is_goals()) {
        for (const auto [value, low, high] : result.model->of[result.model->order[place]]) {
            const Texts own = form == Form::csv ? rating_cells(form, {value, low, high})
                                                : Texts{fmt::format("{:.2f}", value),
                                                        fmt::format("{:.2f} to {:.2f}", low, high)};
            cells.insert(cells.end(), own.begin(), own.end());
        }
    }
    if (result.pool_count > 1) {
        cells.push_back(std::to_string(result.ratings[place].pool + 1));
    }
    if (!result.records.empty()) {
        const WinLossRecord& record = result.records[place];
        for (const auto count : {record.played(), record.wins, record.ties, record.losses}) {
            cells.push_back(std::to_string(count));
        }
    }
    return cells;
}

void write_ranking_csv(std::ostream& stream, const api::RankResult& result) {
    stream << fmt::format("{}\n", fmt::join(ranking_columns(Form::csv, result), ","));
    for (std::size_t place = 0; place < result.names.size(); ++place) {
        stream << fmt::format("{}\n", fmt::join(ranking_cells(Form::csv, result, place), ","));
    }
}

void write_ranking_table(const Output& output, const api::RankResult& result) {
    std::vector<TextTable::Heading> headings;
    for (std::string column : ranking_columns(Form::table, result)) {
        const auto align = column == "name" ? TextTable::Align::left : TextTable::Align::right;
        column[0] = static_cast<char>(std::toupper(column[0]));
        headings.push_back({std::move(column), align});
    }
    TextTable table(std::move(headings));
    for (std::size_t place = 0; place < result.names.size(); ++place) {
        table.add(ranking_cells(Form::table, result, place));
    }
    table.write(output);
    output.stream << '\n' << ranking_summary(result) << '\n';
}

void write_upsets(const Output& output, const api::RankResult& result) {
    TextTable table({{"Line"},
                     {"Upset by", TextTable::Align::left},
                     {"Rank"},
                     {"Over", TextTable::Align::left},
                     {"Rank"}});
    for (const auto [line, winner, loser, file] : result.upset_list) {
        const std::string source = result.sources.size() > 1 ? result.sources[file] + ':' : "";
        table.add({source + std::to_string(line), shorten(result.names[winner], name_width),
                   std::to_string(winner + 1), shorten(result.names[loser], name_width),
                   std::to_string(loser + 1)});
    }
    output.stream << '\n';
    table.write(output);
}

}  // namespace

std::string ranking_summary(const api::RankResult& result) {
    const std::string matches = counted(result.match_count, "match", "matches");
    const std::string entrants = counted(result.entrants, "entrant");
    std::string summary;
    if (result.kind == api::RankingKind::played_order) {
        const std::size_t size = result.names.size();
        summary = fmt::format("{} of {} took {}.",
                              size < result.entrants ? "The top " + with_commas(size) : "The order",
                              entrants, matches);
    } else {
        summary = fmt::format("{} among {}, with {} in this order.", matches, entrants,
                              counted(result.upsets, "upset"));
    }
    if (result.kind == api::RankingKind::fewest_upsets) {
        summary += result.is_proven()
                       ? " It is proven that no order has fewer."
                       : " It is the best found, and not proven: every order has at least " +
                             with_commas(result.upsets_at_least) + ".";
    }
    if (const std::optional<ModelFit>& fit = result.model) {
        summary +=
            fmt::format("\nThe log-likelihood is {:.1f}, and the container for these figures is {}",
                        fit->log_likelihood, fit->container());
    }
    summary += result.intervals_sampled ? " The intervals' widths are estimates." : "";
    return result.seed ? summary + fmt::format(" Seed {}.", *result.seed) : summary;
}

void write_ranking(const Output& output, const api::RankResult& result) {
    if (output.form == Form::json) {
        write_json(output.stream, result);
    } else if (output.form == Form::csv) {
        write_ranking_csv(output.stream, result);
    } else {
        write_ranking_table(output, result);
        if (!result.upset_list.empty()) {
            write_upsets(output, result);
        }
    }
}

}  // namespace tourney
