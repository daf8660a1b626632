#include "reports/cell.hpp"

#include "tables/csv_writer.hpp"

#include <tourney/sdk/input.hpp>

namespace tourney {

TypedCell::TypedCell() = default;
TypedCell::TypedCell(Absent absent) : value_(absent) {}
TypedCell::TypedCell(Flag flag) : value_(flag) {}
TypedCell::TypedCell(std::uint32_t count) : value_(std::uint64_t{count}) {}
TypedCell::TypedCell(std::uint64_t count) : value_(count) {}
TypedCell::TypedCell(double number) : value_(number) {}
TypedCell::TypedCell(Amount amount) : value_(amount) {}
TypedCell::TypedCell(Estimate estimate) : value_(estimate) {}
TypedCell::TypedCell(Chance chance) : value_(chance) {}
TypedCell::TypedCell(std::string text) : value_(std::move(text)) {}
TypedCell::TypedCell(std::string_view text) : value_(std::string(text)) {}
TypedCell::TypedCell(const char* text) : value_(std::string(text)) {}
TypedCell::TypedCell(List list) : value_(std::move(list)) {}
TypedCell::TypedCell(const std::vector<std::string>& texts)
    : value_(List(texts.begin(), texts.end())) {}
TypedCell::TypedCell(Record record) : value_(std::move(record)) {}
TypedCell::TypedCell(std::shared_ptr<const TypedTable> table) : value_(std::move(table)) {}

TypedCell::TypedCell(const TypedCell& other) = default;
TypedCell::TypedCell(TypedCell&& other) noexcept = default;
TypedCell& TypedCell::operator=(const TypedCell& other) = default;
TypedCell& TypedCell::operator=(TypedCell&& other) noexcept = default;
TypedCell::~TypedCell() = default;

const Estimate* TypedCell::estimate() const {
    const auto* chance = get<Chance>();
    return chance != nullptr ? &chance->estimate : get<Estimate>();
}

std::optional<double> TypedCell::number() const {
    if (const auto* number = get<double>()) {
        return *number;
    }
    if (const auto* amount = get<Amount>()) {
        return amount->value;
    }
    return estimate() != nullptr ? std::optional(estimate()->value) : std::nullopt;
}

std::string TypedCell::text() const {
    if (const auto* text = get<std::string>()) {
        return *text;
    }
    if (const auto* count = get<std::uint64_t>()) {
        return std::to_string(*count);
    }
    if (const auto* flag = get<Flag>()) {
        return flag->is_set ? "yes" : "no";
    }
    if (const std::optional value = number()) {
        return get<Amount>() != nullptr ? to_text(*value) : full_number(*value);
    }
    return "";
}

TypedCell counts_cell(std::span<const NamedCounts::Count> counts) {
    TypedCell::Record record;
    for (const auto& [name, amounts] : counts) {
        record.push_back({name, TypedCell::List{Amount{amounts[0]}, Amount{amounts[1]}}});
    }
    return TypedCell::absent_unless(!counts.empty(), record);
}

}  // namespace tourney
