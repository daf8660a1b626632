/// The typed values of a report. Each renderer spells them in its own way.
#pragma once

#include "core/named_counts.hpp"

#include "simulation/answers/intervals.hpp"

#include <concepts>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace tourney {

struct TypedTable;

/// Points, goals or a rating as users write them: 3 and 0.5, where a measured double is 3.0.
struct Amount {
    double value;
};

struct Chance {
    Estimate estimate;   // what programs get
    double known;        // what people see, which is 0 or 1 only if that is proven
    std::uint64_t runs;  // 0 where it is exact
};

/// Wraps a chance that comes from `as_known`, or from one of a Forecast's `shown` functions.
inline Chance known_chance(double known, std::uint64_t runs) {
    return {{known, known, known}, known, runs};
}

class TypedCell {
public:
    struct Member;
    using List = std::vector<TypedCell>;
    using Record = std::vector<Member>;

    /// An empty cell is null in JSON. An absent one is left out of JSON, and is empty elsewhere.
    struct Absent {};

    TypedCell();
    TypedCell(Absent absent);
    TypedCell(std::same_as<bool> auto flag) : TypedCell(Flag{flag}) {}
    TypedCell(std::uint32_t count);
    TypedCell(std::uint64_t count);
    TypedCell(double number);
    TypedCell(Amount amount);
    TypedCell(Estimate estimate);
    TypedCell(Chance chance);
    TypedCell(std::string text);
    TypedCell(std::string_view text);
    TypedCell(const char* text);
    TypedCell(List list);
    TypedCell(const std::vector<std::string>& texts);
    TypedCell(Record record);

    /// In JSON, a table is a list with an object for each row.
    TypedCell(std::shared_ptr<const TypedTable> table);

    template <class Value> TypedCell(const std::optional<Value>& value) : TypedCell() {
        if (value) {
            *this = *value;
        }
    }

    // These are not inline, because each column's function would compile them again.
    TypedCell(const TypedCell& other);
    TypedCell(TypedCell&& other) noexcept;
    TypedCell& operator=(const TypedCell& other);
    TypedCell& operator=(TypedCell&& other) noexcept;
    ~TypedCell();

    static TypedCell empty_if_blank(const std::string& text) {
        return text.empty() ? TypedCell() : text;
    }
    static TypedCell absent_if_blank(const std::string& text) {
        return absent_unless(!text.empty(), text);
    }
    static TypedCell absent_unless(bool is_there, const TypedCell& cell) {
        return is_there ? cell : Absent();
    }

    struct Flag {
        bool is_set;
    };

    /// Null if the cell holds another type.
    template <class Value> [[nodiscard]] const Value* get() const {
        return std::get_if<Value>(&value_);
    }

    /// Returns the estimate of an Estimate or a Chance, and otherwise null.
    [[nodiscard]] const Estimate* estimate() const;

    /// Returns the value of a double, an Amount, an Estimate or a Chance.
    [[nodiscard]] std::optional<double> number() const;

    /// A single value as CSV spells it, but with users' text as it is.
    [[nodiscard]] std::string text() const;

private:
    explicit TypedCell(Flag flag);

    std::variant<std::monostate, Absent, Flag, std::uint64_t, double, Amount, Estimate, Chance,
                 std::string, List, Record, std::shared_ptr<const TypedTable>>
        value_;
};

struct TypedCell::Member {
    std::string key;
    TypedCell cell;
};

/// Each count's name with its two amounts. The cell is absent if there are none.
TypedCell counts_cell(std::span<const NamedCounts::Count> counts);

}  // namespace tourney
