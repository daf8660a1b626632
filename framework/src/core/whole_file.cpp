#include "core/whole_file.hpp"

#include "core/streams.hpp"
#include "core/text.hpp"

#include <fcntl.h>
#include <sys/stat.h>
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

std::string followed(const std::string& start) {
    constexpr int most_links = 40;
    fs::path path = start;
    for (int link = 0; link < most_links && fs::is_symlink(path); ++link) {
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

namespace {

/// A new file beside its target, since a rename cannot cross file systems.
class Draft {
public:
    explicit Draft(const fs::path& target)
        : Draft(target, target.parent_path() / (".tourney-" + std::to_string(choose_seed()))) {}
    Draft(fs::path target, fs::path path)
        : target_(std::move(target)),
          path_(std::move(path)),
          file_(open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)) {
        require_system(file_ >= 0);
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        close(file_);
        unlink(path_.c_str());
    }

    void add(std::string_view bytes) const {
        while (!bytes.empty()) {
            const ssize_t count = write(file_, bytes.data(), bytes.size());
            require_system(count >= 0 || errno == EINTR);
            bytes.remove_prefix(count < 0 ? 0 : static_cast<std::size_t>(count));
        }
    }

    void publish() const {
        if (struct stat old{}; stat(target_.c_str(), &old) == 0) {
            fchmod(file_, old.st_mode & 0777U);  // some file systems have no modes
        }
        require_system(fsync(file_) == 0);
        fs::rename(path_, target_);
    }

private:
    fs::path target_;
    fs::path path_;
    int file_;
};

}  // namespace

std::string obstacle_to_writing(const std::string& path) {
    try {
        if (const fs::file_status status = fs::status(path); fs::exists(status)) {
            if (!fs::is_regular_file(status)) {
                return fs::is_directory(status) ? "it is a folder" : "it is not an ordinary file";
            }
            require_system(access(path.c_str(), W_OK) == 0);
        }
        const Draft draft(followed(path));
        return "";
    } catch (const std::system_error& error) {
        return error.code() == std::errc::no_such_file_or_directory ? "its folder does not exist"
                                                                    : error.code().message();
    }
}

void write_through(const std::string& draft, const std::string& path, std::string_view bytes) {
    unlink(draft.c_str());
    const Draft own(path, draft);
    own.add(bytes);
    own.publish();
}

void write_whole(const std::string& path, std::string_view bytes) {
    write_whole_by(path, [&](const AddBytes& add) { add(bytes); });
}

void write_whole_by(const std::string& path, const std::function<void(const AddBytes&)>& fill) {
    try {
        const Draft draft(followed(path));
        fill([&](std::string_view bytes) { draft.add(bytes); });
        draft.publish();
    } catch (const std::system_error& error) {
        throw std::runtime_error("cannot write " + quote(path) + ": " + error.code().message());
    }
}

}  // namespace tourney
