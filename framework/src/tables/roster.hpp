#pragma once

#include "tables/layout/columns.hpp"
#include "tables/read/cell_text.hpp"
#include "tables/table.hpp"

#include <tourney/sdk/outcome.hpp>

#include <optional>
#include <string>
#include <vector>

namespace tourney {

/// Reads a column of numbers from 1, with 0 for an empty cell. The vector is empty if all cells
/// are. If the slots count from 0, each gets 1 added.
std::vector<std::uint32_t> read_numbers(const Table& table, std::string_view column);

/// Refuses a row at the end that is named like a spreadsheet's total.
void refuse_summary(const Table& table, std::size_t names);

/// Cells that name a club or a group, as numbers from 1 in natural order; 0 for an empty cell.
struct Labels {
    std::vector<std::uint32_t> numbers;
    std::vector<std::string> names;
};

/// A table of players: one entrant a row, each with a name of its own.
class Roster {
public:
    enum class Names : std::uint8_t {
        required,
        optional,
        in_corner,  // required, but a matrix may leave their header empty
        registered  // required, and already checked, so that "Total" may be a name
    };

    explicit Roster(Table table, Names names = Names::required);

    /// Reads a file, and refuses one with fewer than two entrants. `purpose` is what needs them,
    /// such as "a schedule".
    static Roster read(const std::string& file, const std::vector<std::string>& columns,
                       const TableOptions& options, std::string_view purpose,
                       Names names = Names::required);

    /// Makes a field from a table of types, with an entrant for each of these rows. Those of one
    /// row are called Aggro 1, Aggro 2 and so on. `find` still goes by the names of the types.
    [[nodiscard]] Roster repeated(std::span<const std::uint32_t> rows) const;

    [[nodiscard]] const Table& table() const { return table_; }
    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(table_.size()); }
    [[nodiscard]] std::optional<std::size_t> names_column() const { return names_column_; }

    /// Empty if the table has no names.
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

    /// The name that a container sees. In a field of types, that is the type's.
    [[nodiscard]] const std::string& row_name(Entrant entrant) const {
        return (type_names_.empty() ? names_ : type_names_)[entrant];
    }

    /// Ignores case and spacing.
    [[nodiscard]] std::optional<Entrant> find(std::string_view name) const;

    [[nodiscard]] std::vector<std::uint32_t> numbers(std::string_view column) const {
        return read_numbers(table_, column);
    }
    [[nodiscard]] Labels labels(std::string_view column) const;
    [[nodiscard]] Labels labels_in(std::size_t column) const;

private:
    void read_names(std::size_t column);

    Table table_;
    std::optional<std::size_t> names_column_;
    std::vector<std::string> names_;
    std::vector<std::string> type_names_;
    std::vector<std::pair<std::string, Entrant>> by_folded_name_;
};

}  // namespace tourney
