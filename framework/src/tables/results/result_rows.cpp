#include "tables/results/result_rows.hpp"

#include "core/text.hpp"
#include "tables/layout/header.hpp"
#include "tables/results/heat_rows.hpp"
#include "tables/results/row_counts.hpp"
#include "tables/results/row_outcome.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

/// The first value in any of the files under a header such as season, by the header's key.
using FirstValues = std::map<std::string, std::string_view>;

class RowReader {
public:
    RowReader(const Table& table, const ResultLayout& layout, std::uint32_t file,
              ResultNames& names, Results& results)
        : table_(&table),
          layout_(&layout),
          file_(file),
          names_(&names),
          results_(&results),
          outcomes_(table, layout) {}

    /// Returns nothing for a row that does not name its two sides yet.
    std::optional<ResultRow> read(std::size_t row) {
        const MatchStatus status = outcomes_.status(row);
        const bool open = outcomes_.is_open(row, status);
        if (open && (name(row, 0).empty() || name(row, 1).empty())) {
            return std::nullopt;  // it may be a heading, such as "Round 2"
        }
        ResultRow read{{names_->identify(*table_, *layout_, row, 0, open),
                        names_->identify(*table_, *layout_, row, 1, open)}};
        Result& result = read.result;
        result.line = table_->line(row);
        result.file = file_;
        const std::size_t present = result.first == bye ? 1 : 0;
        if (present == 1) {
            std::swap(result.first, result.second);
        }
        if (result.first >= bye || result.second == nobody) {
            results_->unplayed += result.second != bye ? 1U : 0U;
            return std::nullopt;
        }
        if (result.first == result.second) {
            table_->refuse(row, quote(name(row, 0)) + " is on both sides");
        }
        if (result.second == bye) {
            outcomes_.read_bye(row, present, result);
        } else if (open && status != MatchStatus::never) {
            result.kind = Result::Kind::fixture;
        } else {
            outcomes_.read_match(row, status, result);
            read_extras(row, read);
        }
        read_ground(row, result);
        read_round(row, read);
        if (result.first_at_home && result.second != bye) {
            read.odds = read_odds(row);
        }
        return read;
    }

    /// Ratings may pool several seasons or tournaments, but a format plays one.
    void look_for_mixture(std::string_view ours, std::span<const std::size_t> columns,
                          FirstValues& first_values) {
        for (const std::size_t column : columns) {
            const std::string& header = table_->headers()[column];
            std::string_view& first = first_values[header_key(header)];
            for (std::size_t row = 0; row < table_->size(); ++row) {
                const std::string_view value = table_->cell(row, column);
                first = is_blank(first) ? value : first;
                if (value != first && !is_blank(value) && fold(value) != fold(first)) {
                    const bool can_pick = ours == "season" && column == columns[0];
                    leave_open(Question::event, row,
                               fmt::format("{} is {} here and {} before; {}, or add ⟨column {}=⟩ "
                                           "if all belong to one competition",
                                           quote(header), quote(value), quote(first),
                                           can_pick ? "choose one, as with ⟨season " +
                                                          for_shell(std::string(value)) + "⟩"
                                                    : "keep the rows of one",
                                           ours));
                    break;
                }
            }
        }
    }

private:
    [[nodiscard]] std::string_view name(std::size_t row, std::size_t side) const {
        return table_->cell(row, layout_->sides[side]);
    }

    void leave_open(Question question, std::size_t row, const std::string& why) {
        results_->open_questions.try_emplace(question,
                                             Results::Objection{file_, table_->line(row), why});
    }

    /// A match that was not played out keeps only its bonus.
    void read_extras(std::size_t row, ResultRow& read) const {
        Result& result = read.result;
        if (result.is_void) {
            return;
        }
        result.counts = read_counts(*table_, *layout_, row);
        if (result.no_result || result.kind != Result::Kind::played) {
            result.counts = result.counts.among({});
        } else {
            read.unread_points = unread_points(*table_, *layout_, row);
        }
        results_->overtime_may_score |= layout_->overtime_may_score;
    }

    void read_ground(std::size_t row, Result& result) {
        const bool has_colours = layout_->kind == ResultLayout::Sides::white_first;
        results_->has_colours |= has_colours;
        result.first_at_home = layout_->kind == ResultLayout::Sides::home_first || has_colours;
        if (layout_->at_sign && result.second != bye) {
            const std::string_view sign = table_->cell(row, *layout_->at_sign);
            if (sign == "@") {
                result = turned(result);
            }
            result.first_at_home = true;
            result.neutral = sign == "N";
        }
        if (layout_->location && fold(table_->cell(row, *layout_->location)) == "neutral") {
            result.neutral = true;
        }
        const std::string_view mark = layout_->neutral ? table_->cell(row, *layout_->neutral) : "";
        if (fold(mark) == "unknown") {
            result.first_at_home = false;
        } else if (!is_blank(mark)) {
            const std::optional is_neutral = fold(mark) == "neutral" ? true : read_truth(mark);
            result.neutral = is_neutral.value_or(false);
            if (!is_neutral) {
                leave_open(Question::ground, row,
                           quote(mark) + " does not say whether the ground was neutral; write yes "
                                         "or no, or add ⟨column neutral=⟩ if it never was");
            }
        }
    }

    /// Takes the first set of columns that the row fills. Some files write 0 for no odds.
    std::optional<MarketOdds> read_odds(std::size_t row) {
        const auto price = [&](ResultLayout::Column column) {
            const std::string_view text = column ? table_->cell(row, *column) : "";
            const double odds = is_blank(text) ? 0 : table_->find_number(row, *column).value_or(-1);
            if (odds != 0 && odds < 1) {
                leave_open(Question::odds, row,
                           fmt::format("{} under {} is no decimal odds such as 2.5; correct it, or "
                                       "leave the cell empty",
                                       quote(text), quote(table_->headers()[*column])));
            }
            return odds >= 1 ? odds : 0;
        };
        for (const auto& [sides, tie] : layout_->odds) {
            const MarketOdds odds{price(sides[0]), price(tie), price(sides[1])};
            if (odds[0] > 0 && odds[2] > 0) {
                return odds;
            }
        }
        return std::nullopt;
    }

    RoundLabel label(std::size_t row, ResultLayout::Column column) {
        if (!column) {
            return {};
        }
        const auto [known, is_new] = labels_.try_emplace(table_->cell(row, *column));
        if (is_new) {
            known->second = read_cell_round(known->first);
        }
        return known->second;
    }

    void read_round(std::size_t row, ResultRow& read) {
        read.set_round(label(row, layout_->round),
                       layout_->stage ? std::optional(label(row, layout_->stage)) : std::nullopt);
        if (layout_->game) {
            read.result.game = first_number(table_->cell(row, *layout_->game));
        }
    }

    const Table* table_;
    const ResultLayout* layout_;
    std::uint32_t file_;
    ResultNames* names_;
    Results* results_;
    OutcomeReader outcomes_;
    std::unordered_map<std::string_view, RoundLabel> labels_;
};

}  // namespace

std::vector<ResultRow> read_result_rows(std::span<const Table> tables,
                                        std::span<const ResultLayout> layouts, const Dates& dates,
                                        ResultNames& names, Results& results) {
    std::vector<ResultRow> rows;
    FirstValues first_values;
    for (std::uint32_t file = 0; file < tables.size(); ++file) {
        RowReader reader(tables[file], layouts[file], file, names, results);
        reader.look_for_mixture("season", layouts[file].seasons, first_values);
        reader.look_for_mixture("event", layouts[file].events, first_values);
        if (layouts[file].heats) {
            std::ranges::move(
                read_heat_rows(tables[file], layouts[file], file, dates.moments[file], names),
                std::back_inserter(rows));
            continue;
        }
        for (std::size_t row = 0; row < tables[file].size(); ++row) {
            if (std::optional<ResultRow> read = reader.read(row)) {
                read->moments = dates.moments[file][row];
                read->result.date =
                    read->moments[0] != no_moment ? day_of(read->moments[0]) : no_date;
                rows.push_back(std::move(*read));
            }
        }
    }
    return rows;
}

}  // namespace tourney
