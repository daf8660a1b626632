#include "reports/document.hpp"

#include "reports/renderers/renderers.hpp"

#include <tourney/sdk/input.hpp>

namespace tourney {

void Document::add(TypedTable table, std::initializer_list<Form> forms) {
    const TablePointer shared = std::make_shared<const TypedTable>(std::move(table));
    for (const Form form : forms) {
        if (form == Form::table) {
            text.emplace_back(shared);
        } else if (form == Form::json) {
            json.push_back({shared->key, shared});
        } else {
            csv.push_back(shared);
        }
    }
}

void Document::write(const Output& output) const {
    if (output.form == Form::table) {
        write_text(output, *this);
    } else if (output.form == Form::json) {
        write_json(output.stream, json);
    } else if (csv.empty()) {
        throw BadInput("this result is no table, so it has no ⟨output csv⟩");
    } else {
        write_csv(output.stream, *csv.back());
    }
}

}  // namespace tourney
