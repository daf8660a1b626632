#include "competitions/explain/trial.hpp"

#include "competitions/compile/compiler.hpp"
#include "competitions/compile/stage_order.hpp"
#include "competitions/read/selector.hpp"
#include "core/text.hpp"
#include "rules/match/table_rules.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

constexpr std::uint32_t most_tried_entrants = 256;
constexpr std::uint32_t most_tried_groups = 16;

/// The groups that selectors mention: those with names, and how far the letters go.
struct MentionedGroups {
    explicit MentionedGroups(const Description& description) {
        for (const Word& word : description.selectors()) {
            const Selector selector(word);
            const bool is_slot =
                std::ranges::any_of(description.assignments, [&](const AssignmentText& one) {
                    return fold(one.name.text) == fold(selector.name);
                });
            add_group(is_slot ? "" : selector.among_groups().group);
        }
    }

    void add_group(const std::string& group) {
        const std::string folded = fold(group);
        if (folded.size() == 1 && folded[0] >= 'a' && folded[0] <= 'z') {
            letters = std::max(letters, static_cast<std::uint32_t>(folded[0] - 'a') + 1);
        } else if (!group.empty() && group != "*") {
            names.emplace(folded, group);
        }
    }

    /// The names of so many groups. Any that are missing are made up.
    [[nodiscard]] std::vector<std::string> first(std::size_t count) const {
        std::vector<std::string> all;
        all.reserve(names.size());
        for (const auto& [folded, name] : names) {
            all.push_back(name);
        }
        while (all.size() < count) {
            all.push_back(names.empty() ? group_letter(all.size())
                                        : fmt::format("Other {}", all.size() + 1 - names.size()));
        }
        all.resize(count);
        return all;
    }

    std::map<std::string, std::string> names;  // by folded name
    std::uint32_t letters = 0;
};

/// An invented field. It has every column except starting points, and its first entrant is a host.
/// The column of the first groups has these, and any other column joins them into wider ones.
FieldFacts invented_field(const Description& description, std::uint32_t size,
                          const std::vector<std::string>& groups) {
    FieldFacts field(size);
    field.numbers = [size](std::string_view name) {
        return std::vector<double>(name == start_points_column ? 0 : size);
    };
    field.flags = [size](std::string_view) {
        std::vector<std::uint8_t> flags(size);
        flags[0] = 1;
        return flags;
    };
    field.division = [&description, size, groups](std::string_view column) {
        const Word first = first_groups(description).column;
        std::size_t count = fold(column) == fold(first.text) ? groups.size() : 2;
        for (const StageText& stage : description.stages) {
            const bool sets_it =
                stage.goes_by_other_than(first) && fold(stage.by.text) == fold(column);
            count = sets_it && stage.groups > 0 ? std::min<std::size_t>(stage.groups, groups.size())
                                                : count;
        }
        Division division{count == groups.size() ? groups : std::vector<std::string>(), {}};
        while (division.names.size() < count) {
            division.names.push_back(
                fmt::format("{} {}", printable(column), division.names.size() + 1));
        }
        for (std::uint32_t entrant = 0; entrant < size; ++entrant) {
            division.parts.push_back(
                static_cast<std::uint32_t>(entrant % groups.size() * count / groups.size()) + 1);
        }
        return division;
    };
    return field;
}

/// Notes each column that the rules ask for.
Trial compile_watched(const Description& description, const FieldFacts& field) {
    Trial trial;
    const auto watch = [&](const auto& read) {
        return [&trial, &read](std::string_view name) {
            if (name != start_points_column && std::ranges::count(trial.columns, name) == 0) {
                trial.columns.emplace_back(name);
            }
            return read(name);
        };
    };
    FieldFacts watched = field;
    watched.numbers = watch(field.numbers);
    watched.division = watch(field.division);
    watched.flags = watch(field.flags);
    trial.competition = compile_description(description, watched, Use::simulation);
    for (const std::string& assumption : trial.competition.assumptions) {
        trial.assumed.push_back(assumption + ".");
    }
    return trial;
}

/// Sizes of fields with their numbers of groups, the fewest groups and the smallest first.
std::vector<std::pair<std::uint32_t, std::uint32_t>> fields_to_try(const FirstGroups& groups,
                                                                   const MentionedGroups& mentioned,
                                                                   std::uint32_t size) {
    std::uint32_t fewest = std::max(groups.count, 1U);
    std::uint32_t most = fewest;
    if (!groups.column.text.empty() && groups.count == 0) {
        fewest =
            std::max({2U, mentioned.letters, static_cast<std::uint32_t>(mentioned.names.size())});
        most = std::max(fewest, most_tried_groups);
    }
    std::vector<std::pair<std::uint32_t, std::uint32_t>> fields;
    for (std::uint32_t count = fewest; count <= most; ++count) {
        std::uint32_t entrants = size > 0 ? size : 2 * count;
        do {
            fields.emplace_back(entrants, count);
            entrants += count;
        } while (size == 0 && entrants <= most_tried_entrants);
    }
    return fields;
}

}  // namespace

Trial try_on_field(const Description& description, const KnownField& field) {
    if (field.players) {
        return compile_watched(description, *field.players);
    }
    in_order_of_play(description);  // whose mistakes need no field
    const FirstGroups groups = first_groups(description);
    const MentionedGroups mentioned(description);
    const std::uint32_t size = field.size > 0 ? field.size : description.entrants;
    std::map<std::string, std::size_t> counts;  // of each mistake
    std::size_t most = 0;
    std::pair<std::uint32_t, std::string> commonest;
    for (const auto& [entrants, count] : fields_to_try(groups, mentioned, size)) {
        try {
            const std::vector names = mentioned.first(count);
            Trial trial =
                compile_watched(description, invented_field(description, entrants, names));
            if (size == 0) {
                trial.assumed.push_back(fmt::format("This is for {}, the fewest that fit.",
                                                    counted(entrants, "entrant")));
            }
            if (!groups.column.text.empty()) {
                trial.assumed.push_back(fmt::format("The column {} is taken to have {}.",
                                                    quote(groups.column.text),
                                                    list_of(names, "and")));
            }
            return trial;
        } catch (const Mistake& mistake) {
            // If every size gives a different mistake, that of the largest is the most useful.
            if (++counts[mistake.what()] > most || (size == 0 && most == 1)) {
                most = counts[mistake.what()];
                commonest = {mistake.line, mistake.what()};
            }
        }
    }
    throw Mistake(
        commonest.first,
        size > 0 || most > 1
            ? commonest.second
            : fmt::format("{}. No field of up to {} fits; give its size with ⟨entrants N⟩",
                          commonest.second, most_tried_entrants));
}

}  // namespace tourney
