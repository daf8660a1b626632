/// Watching and stopping a call that may take long.
#pragma once

#include <tourney/plugin.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <stdexcept>
#include <stop_token>
#include <string>

namespace tourney {

/// Each part may be left out. The functions are called on the caller's thread, and an exception
/// from one ends the call and comes out of it unchanged.
struct Monitor {
    std::function<void(std::uint64_t done, std::uint64_t total)> on_progress = {};

    /// Gets each warning as it arises, which for most is before any run.
    std::function<void(const std::string& warning)> on_warning = {};

    /// A forecast or a comparison then returns the runs so far, and has the key "partial". Anything
    /// else throws Cancelled.
    std::stop_token stop = {};
};

class TOURNEY_EXPORT Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("the job was cancelled") {}
};

namespace detail {

struct WatcherState;

/// A Monitor, as it crosses into the library. Copies share their state.
class TOURNEY_EXPORT Watcher {
public:
    Watcher(std::function<void(std::uint64_t, std::uint64_t)> on_progress,
            std::function<void(const std::string&)> on_warning);

    /// Any thread may call it, at any time.
    void stop() const;

private:
    friend struct WatcherState;
    std::shared_ptr<WatcherState> state_;
};

/// Gives the work a Watcher that follows the monitor.
template <class Work> auto watched(const Monitor& monitor, const Work& work) {
    const Watcher watcher(monitor.on_progress, monitor.on_warning);
    const std::stop_callback relay(monitor.stop, [&] { watcher.stop(); });
    return work(watcher);
}

}  // namespace detail
}  // namespace tourney
