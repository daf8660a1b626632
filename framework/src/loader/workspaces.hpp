/// A container's working memory: one workspace for each thread that is inside it at one time.
#pragma once

#include <tourney/plugin.h>

#include <mutex>
#include <thread>
#include <vector>

namespace tourney {

class Plugin;

/// Holds the workspaces that no thread is using, and releases them when it is destroyed.
class WorkspacePool {
public:
    explicit WorkspacePool(const tourney_container& table)
        : make_(table.new_workspace), release_(table.release_workspace) {}
    WorkspacePool(const WorkspacePool&) = delete;
    WorkspacePool& operator=(const WorkspacePool&) = delete;
    ~WorkspacePool();

    tourney_workspace* take(const Plugin& container);
    void give_back(tourney_workspace* workspace) noexcept;

private:
    struct Idle {
        tourney_workspace* workspace;
        std::thread::id last_user;
    };

    decltype(tourney_container::new_workspace) make_;
    decltype(tourney_container::release_workspace) release_;
    std::mutex mutex_;
    std::vector<Idle> idle_;  // with room for all, so that giving back cannot fail
    std::size_t made_ = 0;
};

/// A workspace for the length of one call. It is null for a container that has none.
class WorkspaceLoan {
public:
    explicit WorkspaceLoan(const Plugin& container);
    WorkspaceLoan(const WorkspaceLoan&) = delete;
    WorkspaceLoan& operator=(const WorkspaceLoan&) = delete;
    ~WorkspaceLoan();

    [[nodiscard]] tourney_workspace* get() const { return workspace_; }

private:
    WorkspacePool* pool_;
    tourney_workspace* workspace_;
};

}  // namespace tourney
