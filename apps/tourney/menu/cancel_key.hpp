#pragma once

#include <csignal>
#include <stop_token>

namespace tourney::menu {

/// While one exists, Ctrl-C cancels the step at hand and not the menu. There is at most one at a
/// time.
class CancelKey {
public:
    CancelKey();
    CancelKey(const CancelKey&) = delete;
    CancelKey& operator=(const CancelKey&) = delete;
    ~CancelKey();

    /// The key requests its stop. Register no callback on it: that would run in the handler.
    [[nodiscard]] std::stop_token token() const { return pressed_.get_token(); }

    /// Waits for a line on standard input. False if the key comes first.
    [[nodiscard]] bool wait_for_input() const;

private:
    std::stop_source pressed_;
    struct sigaction before_{};
};

}  // namespace tourney::menu
