/// What the checks of containers and of draws share.
#pragma once

#include "authoring/check.hpp"
#include "loader/plugin_field.hpp"

#include <tourney/sdk/field.hpp>

#include <algorithm>
#include <functional>

namespace tourney {

/// `run` returns what it found, or `skip(why)` if the check does not apply. It throws if the plugin
/// fails.
struct Check {
    std::string name;
    std::function<std::string(const CheckJob&, const PluginPointer&)> run;
};

std::string skip(const std::string& why);

/// Throws with the message `otherwise` unless the condition holds.
void expect(bool holds, const std::string& otherwise);

/// A check starts no more work once a small part of its time limit is spent. So a slow plugin
/// passes, and only one that hangs reaches the limit.
class TimeBudget {
public:
    explicit TimeBudget(const CheckJob& job)
        : length_(std::chrono::duration<double>(job.limit).count() / 40) {}

    [[nodiscard]] double seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    }
    [[nodiscard]] bool is_spent() const { return seconds() > length_; }

    /// "1,200,000 matches per second"
    [[nodiscard]] std::string rate(std::uint64_t count, const std::string& things) const;

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    double length_;
};

/// Whether the test passes on each of four threads that run at once.
bool holds_on_threads(const std::function<bool()>& test);

/// Each of four threads repeats the test, at most `passes` times. Throws if it ever fails.
std::string check_on_threads(const CheckJob& job, int passes, const std::function<bool()>& agrees);

/// Whether the work throws BadInput. Any other exception, such as a PluginFault, is not caught.
bool is_refused(const std::function<void()>& work);

/// Calls `use` with the plugin set to each extreme value of each option. The plugin may refuse a
/// value, but must not fail.
std::string try_options(const CheckJob& job, const Plugin& plugin,
                        const std::function<void(const PluginPointer&)>& use);

inline constexpr std::uint32_t trial_size = 8;

/// The field of the job's table, or else a generated one of `trial_size`.
FieldPointer trial_field(const CheckJob& job, const PluginPointer& plugin,
                         std::uint32_t also_shown = 0);

std::string check_heats(const CheckJob& job, const PluginPointer& plugin);

std::vector<Check> container_checks();
std::vector<Check> draw_checks();

}  // namespace tourney
