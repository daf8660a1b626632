#include "events/exchange/trf/spec_settings.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

namespace tourney::events {

std::string setting_of(const Spec& spec, std::string_view key) {
    for (const auto& [found, value] : spec.settings) {
        if (found == key) {
            return fold(value);
        }
    }
    return "";
}

void replace_setting(Spec& spec, const std::string& key, const std::string& value) {
    const auto found =
        std::ranges::find_if(spec.settings, [&](const auto& one) { return one.first == key; });
    if (found != spec.settings.end()) {
        found->second = value;
    } else {
        spec.settings.emplace_back(key, value);
    }
    std::erase_if(spec.settings,
                  [&](const auto& one) { return one.first == key && value.empty(); });
}

std::string spec_text(const Spec& spec) {
    std::string text = spec.name;
    for (const auto& [key, value] : spec.settings) {
        text += fmt::format("{}{}={}", text.size() == spec.name.size() ? ':' : ',', key, value);
    }
    return text;
}

std::string slash_list(const std::vector<std::string>& parts) {
    std::string list;
    for (const std::string& part : parts) {
        list += (list.empty() ? "" : "/") + part;
    }
    return list;
}

}  // namespace tourney::events
