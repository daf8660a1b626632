#include "loader/workspaces.hpp"

#include "loader/plugin.hpp"

#include <algorithm>

namespace tourney {

WorkspacePool::~WorkspacePool() {
    for (const Idle& idle : idle_) {
        try {
            release_(idle.workspace);
        } catch (...) {  // NOLINT(bugprone-empty-catch): the work is done, and no one can be told
        }
    }
}

tourney_workspace* WorkspacePool::take(const Plugin& container) {
    tourney_workspace* workspace = nullptr;
    {
        const std::scoped_lock lock(mutex_);
        if (!idle_.empty()) {
            // The one that this thread had last is likely still in its core's cache.
            const auto last_used =
                std::ranges::find(idle_, std::this_thread::get_id(), &Idle::last_user);
            if (last_used != idle_.end()) {
                std::swap(*last_used, idle_.back());
            }
            workspace = idle_.back().workspace;
            idle_.pop_back();
            return workspace;
        }
        idle_.reserve(++made_);
    }
    container.call(nullptr, [&](tourney_error* error) {
        return make_(container.values(), &workspace, error);
    });
    return workspace;
}

void WorkspacePool::give_back(tourney_workspace* workspace) noexcept {
    const std::scoped_lock lock(mutex_);
    idle_.push_back({workspace, std::this_thread::get_id()});
}

WorkspaceLoan::WorkspaceLoan(const Plugin& container)
    : pool_(container.workspaces()),
      workspace_(pool_ != nullptr ? pool_->take(container) : nullptr) {}

WorkspaceLoan::~WorkspaceLoan() {
    if (pool_ != nullptr) {
        pool_->give_back(workspace_);
    }
}

}  // namespace tourney
