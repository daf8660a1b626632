/// What a result counts beside its score, such as tries or balls.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tourney {

/// The count that is added to a side's points.
inline constexpr std::string_view bonus_count = "bonus";

/// Folds a name and puts spaces between its words, so that Yellow_cards is "yellow cards".
std::string count_name(std::string_view text);

/// A copy shares the list, and so costs next to nothing.
class NamedCounts {
public:
    struct Count {
        std::string name;               // folded, with spaces between its words
        std::array<double, 2> amounts;  // of the first and the second side

        friend bool operator==(const Count&, const Count&) = default;
    };

    NamedCounts() = default;
    explicit NamedCounts(std::shared_ptr<const std::vector<Count>> list) : list_(std::move(list)) {}

    [[nodiscard]] bool empty() const { return list_ == nullptr; }
    [[nodiscard]] std::optional<std::array<double, 2>> find(std::string_view name) const;

    /// In the order of their names.
    [[nodiscard]] std::vector<Count> all() const;

    void set(std::string name, std::array<double, 2> amounts);

    /// Those that have one of the names, and the bonus.
    [[nodiscard]] NamedCounts among(std::span<const std::string> names) const;

    /// Exchanges the sides.
    void turn() { is_turned_ = !is_turned_; }

    friend bool operator==(const NamedCounts& one, const NamedCounts& other) {
        return one.all() == other.all();
    }

private:
    std::shared_ptr<const std::vector<Count>> list_;
    bool is_turned_ = false;
};

}  // namespace tourney
