#include "core/named_counts.hpp"

#include "core/text.hpp"

#include <algorithm>

namespace tourney {

std::string count_name(std::string_view text) {
    std::string name(text);
    std::ranges::replace_if(name, [](char c) { return c == '_' || c == '-'; }, ' ');
    return fold(name);
}

NamedCounts NamedCounts::among(std::span<const std::string> names) const {
    NamedCounts kept;
    for (Count& count : all()) {
        if (count.name == bonus_count || std::ranges::count(names, count.name) > 0) {
            kept.set(std::move(count.name), count.amounts);
        }
    }
    return kept;
}

std::optional<std::array<double, 2>> NamedCounts::find(std::string_view name) const {
    for (std::size_t index = 0; !empty() && index < list_->size(); ++index) {
        if (const Count& count = (*list_)[index]; count.name == name) {
            return is_turned_ ? std::array{count.amounts[1], count.amounts[0]} : count.amounts;
        }
    }
    return std::nullopt;
}

std::vector<NamedCounts::Count> NamedCounts::all() const {
    std::vector<Count> counts = empty() ? std::vector<Count>() : *list_;
    for (Count& count : counts) {
        if (is_turned_) {
            std::swap(count.amounts[0], count.amounts[1]);
        }
    }
    std::ranges::sort(counts, {}, &Count::name);
    return counts;
}

void NamedCounts::set(std::string name, std::array<double, 2> amounts) {
    std::vector counts = all();
    std::erase_if(counts, [&](const Count& count) { return count.name == name; });
    counts.push_back({std::move(name), amounts});
    *this = NamedCounts(std::make_shared<const std::vector<Count>>(std::move(counts)));
}

}  // namespace tourney
