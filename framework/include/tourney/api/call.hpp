/// The library's edge. Nothing here is for users to call.
///
/// The structs of options never cross it: inline code turns them into names and texts. So a later
/// release may add members to them, and a program that is already built goes on working.
#pragma once

#include <tourney/api/report.hpp>

namespace tourney::detail {

/// Makes a field in place of a container's `build`, and may throw. `headers` are the table's.
using FieldBuilder =
    std::function<tourney_field*(const tourney_rows& rows, const std::vector<std::string>& headers,
                                 std::uint32_t count, tourney_random& random)>;

struct CallState;

/// The language in which messages name options and offer hints.
enum class Caller : std::uint8_t { cpp, python };

/// A command, such as "simulate" or "event pair", and its options. An option is named as its flag
/// is, without the dashes. One that repeats is added again, and a switch has an empty text.
class TOURNEY_EXPORT Call {
public:
    Call(std::string_view command, Caller caller);

    void add(std::string_view option, std::string_view text);

    /// The first row is the header.
    void add_table(std::string_view option, const std::vector<std::vector<std::string>>& rows);

    /// A container or a draw that has no library. `settings` are as in a spec, after the colon.
    /// `build` may be empty.
    void add_own(std::string_view option, std::shared_ptr<const tourney_plugin> plugin,
                 std::string_view settings, FieldBuilder build);

    /// A call is run once.
    [[nodiscard]] Report run(const Watcher& watcher) const;

private:
    std::shared_ptr<CallState> state_;
};

}  // namespace tourney::detail
