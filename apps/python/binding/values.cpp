#include "values.hpp"

namespace py = pybind11;

namespace tourney::python {
namespace {

class ValueBuilder final : public detail::ValueVisitor {
public:
    void null() override { add(py::none()); }
    void flag(bool flag) override { add(py::bool_(flag)); }
    void count(std::uint64_t count) override { add(py::int_(count)); }
    void integer(std::int64_t integer) override { add(py::int_(integer)); }
    void number(double number) override { add(py::float_(number)); }
    void text(const std::string& text) override { add(py::str(text)); }

    /// All rows of a table share their keys.
    void key(const std::string& key) override {
        PyObject* text = py::str(key).release().ptr();
        PyUnicode_InternInPlace(&text);
        key_ = py::reinterpret_steal<py::object>(text);
    }

    void open(bool is_object) override {
        py::object parts = is_object ? py::object(py::dict()) : py::object(py::list());
        add(parts);
        open_.push_back(std::move(parts));
    }

    void close() override { open_.pop_back(); }

    [[nodiscard]] py::object whole() const { return whole_; }

private:
    void add(const py::object& value) {
        if (open_.empty()) {
            whole_ = value;
        } else if (py::isinstance<py::dict>(open_.back())) {
            open_.back()[key_] = value;
        } else {
            py::reinterpret_borrow<py::list>(open_.back()).append(value);
        }
    }

    py::object whole_;
    std::vector<py::object> open_;  // the lists and dicts that are being filled, outermost first
    py::object key_;                // of the next member
};

}  // namespace

py::object to_python(const Value& value) {
    ValueBuilder builder;
    value.visit(builder);
    return builder.whole();
}

}  // namespace tourney::python
