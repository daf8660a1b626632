/// What the user gives a plugin: options and rows, both already parsed by the host.
#pragma once

#include <tourney/sdk/outcome.hpp>

#include <array>
#include <charconv>
#include <cmath>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace tourney {

/// The user's options or table are at fault. The host adds the entrant's file and line.
class TOURNEY_EXPORT BadInput : public std::invalid_argument {
public:
    explicit BadInput(const std::string& message, Entrant entrant = nobody)
        : std::invalid_argument(message), entrant_(entrant) {}

    [[nodiscard]] Entrant entrant() const { return entrant_; }

private:
    Entrant entrant_;
};

/// The shortest text that reads back as this number: 19, not 19.000000.
inline std::string to_text(double number) {
    std::array<char, 40> text{};
    const double size = number < 0 ? -number : number;
    const auto style = size == 0 || (size >= 1e-4 && size < 1e15) ? std::chars_format::fixed
                                                                  : std::chars_format::scientific;
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number, style).ptr};
}

using Column = tourney_column;
using Option = tourney_option;

constexpr Option integer_option(const char* name, int fallback, int minimum, int maximum,
                                const char* help) {
    const auto real = [](int value) { return static_cast<double>(value); };
    return {name,          help, TOURNEY_OPTION_INTEGER, {real(fallback), ""}, real(minimum),
            real(maximum), ""};
}

constexpr Option number_option(const char* name, double fallback, double minimum, double maximum,
                               const char* help) {
    return {name, help, TOURNEY_OPTION_NUMBER, {fallback, ""}, minimum, maximum, ""};
}

constexpr Option flag_option(const char* name, bool fallback, const char* help) {
    return {name, help, TOURNEY_OPTION_FLAG, {fallback ? 1.0 : 0.0, ""}, 0, 1, ""};
}

/// `choices` are joined by slashes.
constexpr Option choice_option(const char* name, const char* fallback, const char* choices,
                               const char* help) {
    return {name, help, TOURNEY_OPTION_CHOICE, {0, fallback}, 0, 0, choices};
}

constexpr Option text_option(const char* name, const char* fallback, const char* help) {
    return {name, help, TOURNEY_OPTION_TEXT, {0, fallback}, 0, 0, ""};
}

namespace detail {

constexpr bool is_textual(const Option& option) {
    return option.type == TOURNEY_OPTION_CHOICE || option.type == TOURNEY_OPTION_TEXT;
}

}  // namespace detail

/// A view of the values of declared options. Without values it gives the defaults.
class Options {
public:
    explicit Options(std::span<const Option> declared = {}, const tourney_value* values = nullptr)
        : declared_(declared), values_(values) {}

    [[nodiscard]] double number(std::string_view name) const { return find(name, false).number; }
    [[nodiscard]] int integer(std::string_view name) const {
        return static_cast<int>(number(name));
    }
    [[nodiscard]] bool flag(std::string_view name) const { return number(name) != 0; }
    [[nodiscard]] std::string text(std::string_view name) const { return find(name, true).text; }

private:
    [[nodiscard]] const tourney_value& find(std::string_view name, bool textual) const {
        for (std::size_t index = 0; index < declared_.size(); ++index) {
            // A container may ask for each entrant that it generates, so most names fail at once.
            const Option& option = declared_[index];
            if (name.starts_with(*option.name) && option.name == name &&
                detail::is_textual(option) == textual) {
                return values_ != nullptr ? values_[index] : declared_[index].fallback;
            }
        }
        throw std::logic_error("the option '" + std::string(name) + "' is not declared as " +
                               (textual ? "a text or a choice" : "a number or a flag"));
    }

    std::span<const Option> declared_;
    const tourney_value* values_;
};

/// A view of one entrant's row. A missing column, an empty cell or a wrong value throws BadInput.
class Row {
public:
    Row(const tourney_rows& rows, Entrant index) : rows_(&rows), index_(index) {}

    [[nodiscard]] std::string name() const { return rows_->name(rows_, index_); }
    [[nodiscard]] bool has(const char* column) const {
        return rows_->has(rows_, index_, column) != 0;
    }
    [[nodiscard]] std::string text(const char* column) const { return get(rows_->text, column); }
    [[nodiscard]] double number(const char* column) const { return get(rows_->number, column); }
    [[nodiscard]] int integer(const char* column) const { return get(rows_->integer, column); }

    /// The names of all the table's columns, for a container that takes whatever there are.
    [[nodiscard]] std::vector<std::string> headers() const {
        std::vector<std::string> all;
        for (std::uint32_t column = 0; rows_->header(rows_, column) != nullptr; ++column) {
            all.emplace_back(rows_->header(rows_, column));
        }
        return all;
    }

    /// The cell under one of the `headers`, by its index. It may be empty.
    [[nodiscard]] std::string cell(std::size_t column) const {
        return rows_->cell(rows_, index_, static_cast<std::uint32_t>(column));
    }

    /// Either bound may be infinite.
    [[nodiscard]] double number(const char* column, double least, double most) const {
        const double value = number(column);
        if (value < least || value > most) {
            std::string range = "from " + to_text(least) + " to " + to_text(most);
            if (std::isinf(least) || std::isinf(most)) {
                range = value < least ? "at least " + to_text(least) : "at most " + to_text(most);
            }
            throw BadInput(std::string(column) + " must be " + range + ", not " + to_text(value),
                           index_);
        }
        return value;
    }

    [[nodiscard]] int integer(const char* column, int least, int most) const {
        const int value = integer(column);
        if (value < least || value > most) {
            throw BadInput(std::string(column) + " must be from " + std::to_string(least) + " to " +
                               std::to_string(most) + ", not " + std::to_string(value),
                           index_);
        }
        return value;
    }

private:
    template <class Value>
    using Getter = tourney_status (*)(const tourney_rows*, std::uint32_t, const char*, Value*,
                                      tourney_error*);

    template <class Value> Value get(Getter<Value> getter, const char* column) const {
        Value value{};
        tourney_error error;
        if (getter(rows_, index_, column, &value, &error) != TOURNEY_OK) {
            throw BadInput(error.message, index_);
        }
        return value;
    }

    const tourney_rows* rows_;
    Entrant index_;
};

/// A view of the whole table.
class Rows {
public:
    Rows() = default;
    explicit Rows(const tourney_rows& rows) : rows_(&rows) {}

    [[nodiscard]] std::uint32_t size() const { return rows_ != nullptr ? rows_->count : 0; }
    Row operator[](Entrant index) const { return {*rows_, index}; }
    [[nodiscard]] std::vector<std::string> headers() const {
        return size() > 0 ? (*this)[0].headers() : std::vector<std::string>();
    }

private:
    const tourney_rows* rows_ = nullptr;
};

namespace detail {

template <class T> constexpr std::span<const Option> options_of() {
    if constexpr (requires { T::options; }) {
        return T::options;
    } else {
        return {};
    }
}

}  // namespace detail
}  // namespace tourney
