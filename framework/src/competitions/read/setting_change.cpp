#include "competitions/read/setting_change.hpp"

#include "core/numbers.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

toml::table& find_stage(toml::table& document, const std::string& name) {
    std::vector<std::string> names;
    std::vector<toml::table*> stages;
    for (std::size_t index = 0; document["stage"][index].is_table(); ++index) {
        stages.push_back(document["stage"][index].as_table());
        names.push_back((*stages.back())["name"].value_or(std::string()));
    }
    auto index = static_cast<std::size_t>(std::ranges::find(names, name, fold) - names.begin());
    for (std::size_t number = 1; index == names.size() && number <= names.size(); ++number) {
        index = name == std::to_string(number) ? number - 1 : index;
    }
    if (index == names.size()) {
        throw Mistake(
            0, fmt::format("it has no stage called {}; {}", quote(name), suggest(name, names)));
    }
    return *stages[index];
}

/// The table under a key, whatever its letter case. A new one starts as a copy of `pattern`, so
/// that a change to the final leaves it the rest of the stage's rule. Null for a key with a plain
/// value.
toml::table* part_of(toml::table& owner, const std::string& key, const toml::table* pattern) {
    for (auto&& [name, value] : owner) {
        if (fold(name.str()) != key) {
            continue;
        }
        if (const toml::array* sides = value.as_array();
            sides != nullptr && !owner.contains("name")) {
            const std::string match(name.str());
            return owner.insert_or_assign(match, toml::table{{"sides", *sides}})
                .first->second.as_table();
        }
        return value.as_table();
    }
    return owner.insert(key, pattern != nullptr ? *pattern : toml::table())
        .first->second.as_table();
}

/// A spec has only text, so this gives the value the type that a file would write.
void append_typed(toml::array& items, const std::string& text) {
    constexpr std::size_t most_digits = 9;
    if (is_digits(text) && text.size() <= most_digits) {
        items.push_back(std::stoi(text));
    } else if (const std::optional flag = parse_flag(text)) {
        items.push_back(*flag != 0);
    } else {
        items.push_back(text);
    }
}

}  // namespace

void change_setting(toml::table& document, const std::string& key, const std::string& value) {
    const std::vector path = split(key, '.');
    if (value.empty()) {
        throw Mistake(0, quote(key) + " needs a value after its =");
    }
    toml::table* owner = path.size() > 1 ? &find_stage(document, path[0]) : &document;
    for (std::size_t step = 1; step + 1 < path.size(); ++step) {
        owner = part_of(*owner, path[step], step == 1 ? (*owner)["match"].as_table() : nullptr);
        if (owner == nullptr) {
            throw Mistake(
                0, fmt::format("in {}, {} has no keys of its own", quote(key), quote(path[step])));
        }
    }
    toml::array items;
    for (const std::string& item : split(value, '/')) {
        append_typed(items, item);
    }
    // The key is erased first, so that a message does not give the line of the value that is gone.
    owner->erase(path.back());
    if (items.size() == 1) {
        items[0].visit([&](auto& item) { owner->insert(path.back(), item); });
    } else {
        owner->insert(path.back(), std::move(items));
    }
}

}  // namespace tourney
