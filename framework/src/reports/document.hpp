#pragma once

#include "reports/output.hpp"
#include "reports/table.hpp"

namespace tourney {

/// A result, laid out once: its tables, with the sentences that people read around them and the
/// facts that JSON has beside them. All text is held as it is, and the renderers make it safe.
struct Document {
    using TablePointer = std::shared_ptr<const TypedTable>;

    /// What a terminal shows in a shape of its own, such as a bracket.
    using Sketch = std::function<void(const Output&)>;

    std::vector<std::variant<std::string, TablePointer, Sketch>> text;
    TypedCell::Record json;
    std::vector<TablePointer> csv;  // the main table first

    /// Lines that CSV has no place for, such as a forecast's assumptions. The program writes them
    /// to standard error.
    std::vector<std::string> beside_csv;

    /// Adds a table to each of the forms.
    void add(TypedTable table,
             std::initializer_list<Form> forms = {Form::table, Form::json, Form::csv});
    void show(TypedTable table) { add(std::move(table), {Form::table}); }

    /// Adds a line to the text.
    void say(std::string line) { text.emplace_back(std::move(line)); }

    /// Adds members to the JSON.
    void state(const TypedCell::Record& facts) {
        json.insert(json.end(), facts.begin(), facts.end());
    }

    /// CSV holds only one table, so it gets the last of `csv`. Throws BadInput if there is none.
    void write(const Output& output) const;
};

}  // namespace tourney
