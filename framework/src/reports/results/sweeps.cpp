#include "reports/results/sweeps.hpp"

#include "core/text.hpp"
#include "reports/renderers/renderers.hpp"
#include "reports/renderers/shown_table.hpp"

#include <fmt/core.h>

#include <numeric>

namespace tourney {
namespace {

/// The same table of every combination, one after another.
class TableStack : public std::enable_shared_from_this<TableStack> {
public:
    explicit TableStack(std::vector<Document::TablePointer> tables) : tables_(std::move(tables)) {
        for (const Document::TablePointer& table : tables_) {
            starts_.push_back(starts_.back() + table->size);
        }
    }

    [[nodiscard]] TypedTable joined(const commands::Variables& variables) const {
        TypedTable table = *tables_[0];
        table.size = starts_.back();
        table.is_numbered = false;
        table.storage = shared_from_this();
        table.shown_rows = [this] { return shown_rows(); };
        table.columns.clear();
        add_columns(table, false);
        add_columns(table, true);
        const std::vector taken = csv_header(table);
        for (std::size_t index = variables.size(); index-- > 0;) {
            const commands::Variable& variable = variables[index];
            const auto value = [this, &variables, index](std::size_t row) {
                return variables.value_in(table_of(row), index);
            };
            const auto number = [this, &variables, index](std::size_t row) {
                return Amount{variables[index].numbers[variables.index_in(table_of(row), index)]};
            };
            const bool is_taken = std::ranges::count(taken, variable.name) > 0;
            table
                .add((is_taken ? "vary_" : "") + variable.name, variable.name,
                     variable.numbers.empty() ? CellOf(value) : CellOf(number))
                .shown_as(value)
                .at(-1)
                .is_right = !variable.numbers.empty();
            std::ranges::rotate(table.columns, table.columns.end() - 1);
        }
        return table;
    }

private:
    [[nodiscard]] std::size_t table_of(std::size_t row) const {
        return static_cast<std::size_t>(std::ranges::upper_bound(starts_, row) - starts_.begin() -
                                        1);
    }

    [[nodiscard]] TypedTable::RowNumbers shown_rows() const {
        TypedTable::RowNumbers all;
        for (std::size_t index = 0; index < tables_.size(); ++index) {
            TypedTable::RowNumbers rows(tables_[index]->size);
            std::iota(rows.begin(), rows.end(), 0U);
            for (const std::uint32_t row :
                 tables_[index]->shown_rows ? tables_[index]->shown_rows() : rows) {
                all.push_back(static_cast<std::uint32_t>(starts_[index]) + row);
            }
        }
        return all;
    }

    using Sources = std::vector<const TypedColumn*>;  // by combination

    [[nodiscard]] CellOf cells_from(std::shared_ptr<Sources> sources, bool for_people) const {
        return [this, sources = std::move(sources), for_people](std::size_t row) -> TypedCell {
            const TypedColumn* source = (*sources)[table_of(row)];
            const std::size_t within = row - starts_[table_of(row)];
            if (source == nullptr) {
                return {};
            }
            return for_people ? shown_cell(*source, within) : source->cell(within);
        };
    }

    /// Formats differ in their columns, so the long table has those of all, and a cell is empty
    /// where a combination lacks one. People know a column by its heading, and CSV by its headers.
    void add_columns(TypedTable& table, bool for_people) const {
        std::map<std::vector<std::string>, std::shared_ptr<Sources>> known;
        for (std::size_t index = 0; index < tables_.size(); ++index) {
            for (const TypedColumn& column : tables_[index]->columns) {
                if (for_people ? !column.is_shown : column.headers.empty()) {
                    continue;
                }
                auto& sources =
                    known[for_people ? std::vector{column.heading, column.key} : column.headers];
                if (!sources) {
                    sources = std::make_shared<Sources>(tables_.size());
                    TypedColumn& added = table.columns.emplace_back(column);
                    added.cell = cells_from(sources, for_people);
                    added.shown_as(nullptr).shown_if(for_people);
                    added.headers.resize(for_people ? 0 : column.headers.size());
                }
                (*sources)[index] = &column;
            }
        }
    }

    std::vector<Document::TablePointer> tables_;
    std::vector<std::size_t> starts_{0};  // the first row of each, and then the end
};

/// In JSON, each combination has its values and then all that the job would give by itself.
TypedTable combinations_table(const commands::Variables& variables,
                              std::vector<Document> documents) {
    TypedTable table{"vary"};
    const std::vector<Document>& kept = table.keep(std::move(documents));
    table.data("values", [&variables](std::size_t row) {
        TypedCell::Record values;
        for (std::size_t index = 0; index < variables.size(); ++index) {
            values.push_back({variables[index].name, variables.value_in(row, index)});
        }
        return values;
    });
    for (const Document& document : kept) {
        for (const TypedCell::Member& member : document.json) {
            if (std::ranges::count(table.columns, member.key, &TypedColumn::key) == 0) {
                table.data(member.key, [&kept, key = member.key](std::size_t row) {
                    const TypedCell::Record& json = kept[row].json;
                    const auto found = std::ranges::find(json, key, &TypedCell::Member::key);
                    return found != json.end() ? found->cell : TypedCell::Absent();
                });
            }
        }
    }
    return table;
}

}  // namespace

std::vector<Document> documents_of(const commands::SweepResult& result) {
    std::vector<Document> documents;
    documents.reserve(result.forecasts.size() + result.comparisons.size());
    for (const commands::ForecastResult& forecast : result.forecasts) {
        documents.push_back(reports::document_of(forecast));
    }
    for (const commands::ComparisonResult& comparison : result.comparisons) {
        documents.push_back(reports::document_of(comparison));
    }
    return documents;
}

std::vector<TypedTable> long_tables(const commands::SweepResult& result,
                                    std::span<const Document> documents) {
    std::vector<TypedTable> tables;
    for (std::size_t index = 0; index < documents[0].csv.size(); ++index) {
        std::vector<Document::TablePointer> parts;
        for (const Document& document : documents) {
            const Document::TablePointer& part = document.csv.at(index);
            parts.push_back(result.comparisons.empty()
                                ? part
                                : std::make_shared<const TypedTable>(
                                      part->showing({"format", "draw", "mean_games", "mean_rounds",
                                                     "best_wins", "winner_rank", "inversions"})));
        }
        tables.push_back(std::make_shared<TableStack>(std::move(parts))->joined(result.variables));
    }
    return tables;
}

JobText shared_job(const commands::SweepResult& result) {
    JobText shared = result.jobs[0];
    if (!result.comparisons.empty()) {
        shared.format.clear();
        shared.draw.clear();
    }
    return shared;
}

std::string sweep_line(const commands::SweepResult& result) {
    std::vector<std::string> names;
    std::ranges::transform(result.variables, std::back_inserter(names), &commands::Variable::name);
    const JobText& job = result.jobs[0];
    const std::string each = fmt::format(
        " for {}{} of {}", result.variables.combinations() > 1 ? "each of " : "",
        counted(result.variables.combinations(), names.size() == 1 ? "value" : "combination"),
        list_of(names, "and"));
    if (result.runs == 0) {
        return "Exact odds" + (job.generated ? fmt::format(" with seed {}", job.seed) : "") + each;
    }
    const bool has_exact =
        std::ranges::any_of(result.forecasts, &Forecast::is_exact, &commands::ForecastResult::odds);
    return runs_line(job, result.runs) + each +
           (has_exact ? "; odds without a sampling error are exact" : "");
}

Document reports::document_of(const commands::SweepResult& result) {
    Document document;
    document.state({{"runs", result.runs}});
    describe_job(document, shared_job(result), result.entrants,
                 sweep_line(result) +
                     (result.comparisons.empty() ? "" : "; ± is the sampling error, at 95%"));
    std::vector documents = documents_of(result);
    for (TypedTable& table : long_tables(result, documents)) {
        if (!document.csv.empty()) {
            document.say("");
        }
        document.add(std::move(table), {Form::table, Form::csv});
    }
    document.add(combinations_table(result.variables, std::move(documents)), {Form::json});
    return document;
}

}  // namespace tourney
