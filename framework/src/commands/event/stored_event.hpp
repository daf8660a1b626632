/// What the verbs of `event` share.
#pragma once

#include "commands/options.hpp"
#include "commands/results/command_result.hpp"
#include "commands/table.hpp"
#include "events/store/store.hpp"

namespace tourney::commands {

namespace option {

inline constexpr Parameter round{"round", Type::count, "R", "", 1, events::max_id};

/// What a new event is made from.
inline constexpr std::array new_event{
    Parameter{"format", Type::spec, "SPEC",
              "such as swiss or knockout, a competition's name, or FILE.toml"},
    Parameter{"draw", Type::spec, "SPEC",
              "random, seeded, manual, cohort, clubs or pots; by default the players decide"},
    players, seed.with_help("fixes the draw and every lot")};

}  // namespace option

using EventStep = std::function<void(events::Change& change)>;

/// The event that ⟨db⟩ and ⟨event⟩ name. Each member is one transaction, which leaves no trace if
/// it throws.
class StoredEvent {
public:
    /// Opens nothing yet. The arguments must outlive it.
    explicit StoredEvent(Arguments& arguments);

    events::Store& store() { return store_; }

    /// Empty for the only event there is.
    [[nodiscard]] const std::string& name() const { return name_; }

    [[nodiscard]] events::PluginSource plugins() const;

    events::EventState read() { return store_.read(name_); }
    events::Store::Changed change(const EventStep& step);

    /// The same, for a verb that has nothing to add to what the step says.
    EventChanges take_step(const EventStep& step);

    /// Finds the event, and returns its name as it is spelt. From then on the object stands for
    /// that event alone, so that what a user has confirmed cannot happen to another.
    std::string resolve_name();
    bool exists();

    /// Stores a new event. It also adds ⟨event⟩ to the arguments, so that later hints name it.
    void insert(const events::Archive& archive);

    /// Makes the event, with the players of a table if one is named. Without ⟨event⟩ it is "main".
    EventChanges create(const std::string& format, const std::optional<std::string>& players);

    /// The same, but it gives nothing if another thread or program has just made the event.
    std::optional<EventChanges> create_unless_raced(const std::string& format,
                                                    const std::optional<std::string>& players);

private:
    Arguments* arguments_;
    std::string name_;
    events::Store store_;
};

}  // namespace tourney::commands
