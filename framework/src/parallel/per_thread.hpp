#pragma once

#include <functional>
#include <memory>
#include <vector>

namespace tourney {

/// A value for each worker of share_work. Each is made at first use, on the worker's thread. So an
/// idle worker costs nothing, and the allocator keeps the values of busy workers apart in memory.
template <class Value> class PerThread {
public:
    PerThread(unsigned threads, std::function<std::unique_ptr<Value>()> make)
        : make_(std::move(make)), values_(threads) {}

    Value& operator[](unsigned worker) {
        if (!values_[worker]) {
            values_[worker] = make_();
        }
        return *values_[worker];
    }

    /// Visits those that were made. No work may be under way.
    template <class Visit> void for_each(const Visit& visit) {
        for (const std::unique_ptr<Value>& value : values_) {
            if (value) {
                visit(*value);
            }
        }
    }

private:
    std::function<std::unique_ptr<Value>()> make_;
    std::vector<std::unique_ptr<Value>> values_;
};

}  // namespace tourney
