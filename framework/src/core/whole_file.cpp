#include "core/whole_file.hpp"

#include "core/streams.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>

namespace tourney {
namespace fs = std::filesystem;

void require_system(bool done) {
    if (!done) {
        throw std::system_error(errno, std::generic_category());
    }
}

std::vector<std::string> chain_of_links(const std::string& start) {
    constexpr std::size_t most_links = 40;
    std::vector chain{start};
    std::error_code unknown;
    while (chain.size() <= most_links && fs::is_symlink(chain.back(), unknown)) {
        const fs::path link = chain.back();
        chain.push_back(link.parent_path() / fs::read_symlink(link, unknown));
    }
    return chain;
}

std::string link_target(const std::string& start) {
    return chain_of_links(start).back();
}

OpenFile::OpenFile(int descriptor) : descriptor_(descriptor) {
    require_system(descriptor >= 0);
}

OpenFile::~OpenFile() {
    close(descriptor_);
}

void OpenFile::add(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor_, bytes.data(), bytes.size());
        require_system(count >= 0 || errno == EINTR);
        bytes.remove_prefix(count < 0 ? 0 : static_cast<std::size_t>(count));
    }
}

namespace {

constexpr auto stamp_attribute = "user.tourney";

/// Any later change to the file gives it another time, and so another stamp.
std::string stamp_of(const std::string& path, const std::string& writer) {
    struct stat status{};
    stat(path.c_str(), &status);
    return fmt::format("{}; {} bytes at {}.{:09}", writer, status.st_size, status.st_mtim.tv_sec,
                       status.st_mtim.tv_nsec);
}

}  // namespace

Draft::Draft(const std::string& target)
    : Draft(fs::path(target).parent_path() / (".tourney-" + std::to_string(choose_seed())),
            Kind::fresh) {}

Draft::Draft(std::string path, Kind kind)
    : path_(std::move(path)),
      kind_(kind),
      file_(open(
          path_.c_str(),
          O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | (kind == Kind::fresh ? O_EXCL : O_NOFOLLOW),
          0666)) {}

Draft::~Draft() {
    if (kind_ == Kind::fresh) {
        unlink(path_.c_str());
    }
}

void Draft::cut(std::uint64_t size) const {
    require_system(ftruncate(file_.descriptor(), static_cast<off_t>(size)) == 0);
}

void Draft::flush() const {
    require_system(fsync(file_.descriptor()) == 0);
}

/// Some file systems keep neither attributes nor modes, so those two calls may fail.
void Draft::publish(const std::string& target, const std::string& writer) const {
    flush();
    if (!writer.empty()) {
        const std::string stamp = stamp_of(path_, writer);
        fsetxattr(file_.descriptor(), stamp_attribute, stamp.data(), stamp.size(), 0);
    }
    if (struct stat old{}; stat(target.c_str(), &old) == 0) {
        fchmod(file_.descriptor(), old.st_mode & 0777U);
    }
    fs::rename(path_, target);
}

std::string obstacle_to_writing(const std::string& path) {
    try {
        if (const fs::file_status status = fs::status(path); fs::exists(status)) {
            if (!fs::is_regular_file(status)) {
                return fs::is_directory(status) ? "it is a folder" : "it is not an ordinary file";
            }
            require_system(access(path.c_str(), W_OK) == 0);
        }
        const Draft draft(link_target(path));
        return "";
    } catch (const std::system_error& error) {
        return error.code() == std::errc::no_such_file_or_directory ? "its folder does not exist"
                                                                    : error.code().message();
    }
}

void write_through(const std::string& draft, const std::string& path, std::string_view bytes) {
    unlink(draft.c_str());
    const Draft file(draft, Draft::Kind::fresh);
    file.add(bytes);
    file.publish(path, "");
}

void write_whole(const std::string& path, const std::string& writer, const Fill& fill) {
    const Draft draft(link_target(path));
    fill([&](std::string_view bytes) { draft.add(bytes); });
    draft.publish(link_target(path), writer);
}

bool has_stamp(const std::string& path, const std::string& writer) {
    const std::string wanted = stamp_of(path, writer);
    std::string found(wanted.size(), '\0');
    return getxattr(path.c_str(), stamp_attribute, found.data(), found.size()) > 0 &&
           found == wanted;
}

}  // namespace tourney
