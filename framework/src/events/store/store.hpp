#pragma once

#include "events/store/facts.hpp"

#include <functional>

namespace tourney::events {

/// The events of one database. Each call is one transaction, which is on the disk when it returns,
/// and leaves no trace if it throws. An empty name stands for the only event there is.
class Store {
public:
    /// An SQLite file, or a postgresql:// URL. A file that is not there is made by `create`.
    explicit Store(std::string location);

    /// In the order in which they were made.
    [[nodiscard]] std::vector<std::string> names();

    [[nodiscard]] EventState read(const std::string& name);
    [[nodiscard]] std::vector<LogEntry> read_log(const std::string& name);
    [[nodiscard]] Archive read_archive(const std::string& name);

    /// Refuses a name that is taken, in any letter case.
    void create(const Archive& archive);

    /// The event as it has been saved, and what the step said.
    struct Changed {
        EventState state;
        std::vector<std::string> said;
        std::vector<std::string> warnings;
    };

    /// Takes a step on the latest state of the event, while other writers wait, and logs it.
    Changed change(const std::string& name, const PluginSource& plugins,
                   const std::function<void(Change&)>& step);

    /// Takes back the latest step that stands, and says what that was.
    Changed undo(const std::string& name);

    /// The event's name, as it is spelt. This and `erase` work even if it is damaged.
    [[nodiscard]] std::string find(const std::string& name);
    void erase(const std::string& name);

private:
    [[nodiscard]] bool exists() const;
    void transact(Access access, const std::function<void(Database&)>& work);
    void transact_on(const std::string& name, Access access,
                     const std::function<void(Database&, const Row& head)>& work);

    std::string location_;
    bool is_postgres_;
    std::unique_ptr<Database> database_;
};

}  // namespace tourney::events
