#include "tables/result_rows.hpp"

#include "core/text.hpp"
#include "tables/date_column.hpp"
#include "tables/row_outcome.hpp"

#include <algorithm>

namespace tourney {
namespace {

/// What stands in a list of fixtures for a side that is not known yet.
bool is_placeholder(std::string_view cell) {
    const std::string key = fold(cell);
    const auto opens = [&](std::string_view words) { return key.starts_with(words); };
    return is_blank(cell) || key == "tbd" || key == "tba" || key == "tbc" || key == "?" ||
           key == "to be announced" ||
           std::ranges::any_of(
               std::array{"winner ", "winners ", "loser ", "runner-up ", "runners-up "}, opens);
}

class RowReader {
public:
    RowReader(const Table& table, const Identify& identify, const std::vector<std::string>& known,
              Results& results)
        : table_(&table),
          identify_(&identify),
          known_(&known),
          results_(&results),
          layout_(find_layout(table, results.notes)),
          outcomes_(table, layout_, results.notes) {}

    [[nodiscard]] const ResultLayout& layout() const { return layout_; }

    /// Nothing for a row that is passed over.
    std::optional<ResultRow> read(std::size_t row) {
        const bool open = outcomes_.is_open(row);
        ResultRow read{{side(row, 0, open), side(row, 1, open)}};
        Result& result = read.result;
        result.line = table_->line(row);
        result.file = static_cast<std::uint32_t>(results_->sources.size() - 1);
        result.first_at_home = layout_.kind == ResultLayout::Sides::home_first ||
                               layout_.kind == ResultLayout::Sides::white_first;
        const std::size_t present = result.first == bye ? 1 : 0;
        if (present == 1) {
            std::swap(result.first, result.second);
        }
        results_->unplayed += open && result.second != bye && !is_blank(name(row, 1)) ? 1U : 0U;
        if (result.first >= bye || result.second == nobody) {
            pass_over(row, result, present);
            return std::nullopt;
        }
        if (result.first == result.second) {
            table_->refuse(row, quote(name(row, 0)) + " is on both sides");
        }
        if (result.second == bye) {
            outcomes_.read_bye(row, present, result);
        } else if (open) {
            result.kind = Result::Kind::fixture;
        } else {
            outcomes_.read_match(row, result);
        }
        result.neutral = outcomes_.read_truth(row, layout_.neutral);
        read_round(row, read);
        return read;
    }

private:
    [[nodiscard]] std::string_view name(std::size_t row, std::size_t side) const {
        return table_->cell(row, layout_.sides[side]);
    }

    [[nodiscard]] std::string not_known(std::string_view name) const {
        return quote(name) + " is not among the players; " + suggest(name, *known_);
    }

    /// A fixture still to come may name anything, such as "Winner of A".
    [[nodiscard]] Entrant side(std::size_t row, std::size_t index, bool open) const {
        const std::string_view cell =
            open ? name(row, index) : table_->text(row, layout_.sides[index]);
        if (open && known_->empty() && is_placeholder(cell)) {
            return nobody;
        }
        if (layout_.kind == ResultLayout::Sides::white_first && cell == "not paired") {
            return bye;
        }
        const Entrant entrant = (*identify_)(cell);
        if (entrant == nobody && fold(cell) == "bye") {
            return bye;
        }
        if (entrant == nobody && !open) {
            table_->refuse(row, not_known(cell));
        }
        return entrant;
    }

    void pass_over(std::size_t row, const Result& result, std::size_t present) {
        const std::string_view doubtful = name(row, result.first == nobody ? present : 1);
        if (result.first != bye && !is_placeholder(doubtful) && results_->stranger.empty()) {
            results_->stranger = "line " + std::to_string(result.line) + ": " + not_known(doubtful);
            return;
        }
        add_note(results_->notes, {Note::Topic::rows, table_->source(), result.line,
                                   "a row with no result is passed over, as it does not name two "
                                   "entrants"});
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

    /// A stage places a round that has only a number, or no name at all.
    void read_round(std::size_t row, ResultRow& read) {
        const RoundLabel round = label(row, layout_.round);
        const RoundLabel stage = label(row, layout_.stage);
        read.result.round = round.number;
        read.round_may_be_size = round.may_be_size;
        read.phase = round.phase;
        const bool stage_tells = layout_.stage && (stage.number == 0 || stage.may_be_size);
        if (stage_tells && (round.phase == main_phase || round.phase == unknown_phase)) {
            read.phase = stage.may_be_size ? bracket_phase(stage.number) : stage.phase;
        }
        if (layout_.game) {
            read.result.game = first_number(table_->cell(row, *layout_.game));
        }
    }

    const Table* table_;
    const Identify* identify_;
    const std::vector<std::string>* known_;
    Results* results_;
    ResultLayout layout_;
    OutcomeReader outcomes_;
    std::unordered_map<std::string_view, RoundLabel> labels_;
};

}  // namespace

std::string read_result_rows(const Table& table, const Identify& identify,
                             const std::vector<std::string>& known, std::vector<ResultRow>& rows,
                             Results& results) {
    results.sources.push_back(table.source());
    std::ranges::copy(table.notes(), std::back_inserter(results.notes));
    RowReader reader(table, identify, known, results);
    note_mixtures(table, reader.layout(), results.notes);
    const ResultLayout::Column column = reader.layout().date;
    const DateColumn dates =
        column ? read_date_column(table, *column, results.notes) : DateColumn();
    for (std::size_t row = 0; row < table.size(); ++row) {
        std::optional<ResultRow> read = reader.read(row);
        if (!read) {
            continue;
        }
        if (column && dates.moments[row] != no_moment) {
            read->moment = dates.moments[row];
            read->rival_moment = dates.rivals.empty() ? read->moment : dates.rivals[row];
            read->result.date = day_of(read->moment);
        }
        rows.push_back(*read);
    }
    return dates.doubt;
}

}  // namespace tourney
