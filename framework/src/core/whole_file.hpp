/// Writing a file so that a reader, such as a browser that reloads it, never sees a part of it.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace tourney {

/// Throws `std::system_error` with `errno`, unless a call to the system has done its job.
void require_system(bool done);

/// Where any links lead, even to a file that is yet to be made.
std::string followed(const std::string& start);

/// Why `write_whole` would fail, or nothing. It leaves no trace.
std::string obstacle_to_writing(const std::string& path);

/// Replaces the file, or what it links to. If that fails it throws, and the old file stands.
void write_whole(const std::string& path, std::string_view bytes);

/// The same, a piece at a time. `fill` is handed the function that adds one.
using AddBytes = std::function<void(std::string_view)>;
void write_whole_by(const std::string& path, const std::function<void(const AddBytes&)>& fill);

/// The same for a file that is saved again and again by a process that may be killed: the draft has
/// a fixed name, so that the next save clears it away. It throws `std::system_error`.
void write_through(const std::string& draft, const std::string& path, std::string_view bytes);

}  // namespace tourney
