/// tourney._core: the library's edge, for the Python half of the package. _core.pyi describes it.
#include "object_container.hpp"
#include "values.hpp"

#include <pybind11/stl.h>

namespace py = pybind11;

namespace tourney::python {
namespace {

/// Waits for the job's result without the GIL. Ctrl-C ends the wait.
template <class Job>
auto result_of(TaskQueue& tasks, Job job, const TaskQueue::Work& stop = [] {}) {
    const auto result = std::make_shared<std::optional<decltype(job())>>();
    tasks.wait_for([result, job = std::move(job)] { result->emplace(job()); }, stop);
    return std::move(result->value());
}

/// A call with the Python values that it uses. It lasts as long as its report, whose runs may be
/// played again.
class PythonCall {
public:
    explicit PythonCall(const std::string& command) : call_(command, detail::Caller::python) {}

    detail::Call& call() { return call_; }

    void add_container(py::object adapter) {
        containers_.emplace_back(std::move(adapter), tasks_).add_to(call_);
    }

    Report run(py::object on_progress, py::object on_warning) {
        const detail::Watcher watcher = watch(std::move(on_progress), std::move(on_warning));
        return result_of(
            *tasks_, [call = call_, watcher] { return call.run(watcher); },
            [&] { watcher.stop(); });
    }

    Places places(const Report& forecast, py::object on_progress) {
        const detail::Watcher watcher = watch(std::move(on_progress), py::none());
        const auto job = [forecast, watcher] {
            Places places;
            places.cells = detail::list_places(forecast, watcher, places.entrants);
            return places;
        };
        return result_of(*tasks_, job, [&] { watcher.stop(); });
    }

private:
    /// The function may be called after this object is gone, but then no task is run.
    template <class... Parts> std::function<void(Parts...)> relay(const py::object& callback) {
        if (callback.is_none()) {
            return {};
        }
        return [tasks = tasks_, &callback](Parts... parts) {
            tasks->run_in_python([&] {
                if (!callback.is_none()) {
                    callback(parts...);
                }
            });
        };
    }

    detail::Watcher watch(py::object on_progress, py::object on_warning) {
        on_progress_ = std::move(on_progress);
        on_warning_ = std::move(on_warning);
        return {relay<std::uint64_t, std::uint64_t>(on_progress_),
                relay<const std::string&>(on_warning_)};
    }

    detail::Call call_;
    std::shared_ptr<TaskQueue> tasks_ = std::make_shared<TaskQueue>();
    std::list<ObjectContainer> containers_;
    py::object on_progress_;
    py::object on_warning_;
};

/// Binds a member of Report that may take long for a huge field.
template <class... Parts, class Form> auto interruptible(Form form) {
    return [form](const Report& report, const Parts&... parts) {
        return result_of(*std::make_shared<TaskQueue>(),
                         [=] { return std::invoke(form, report, parts...); });
    };
}

void bind_call(const py::module_& module) {
    py::class_<PythonCall>(module, "Call")
        .def(py::init<const std::string&>())
        .def("add", [](PythonCall& self, const std::string& option,
                       const std::string& text) { self.call().add(option, text); })
        .def("add_table",
             [](PythonCall& self, const std::string& option,
                const std::vector<std::vector<std::string>>& rows) {
                 self.call().add_table(option, rows);
             })
        .def("add_container", &PythonCall::add_container)
        .def("run", &PythonCall::run)
        .def("places", &PythonCall::places);
}

void bind_results(const py::module_& module) {
    py::class_<Report>(module, "Report")
        .def("warnings", &Report::warnings)
        .def("has_page", &Report::has_page)
        .def("text", interruptible(&Report::text))
        .def("json", interruptible(&Report::json))
        .def("html", interruptible(&Report::html))
        .def("svg", interruptible(&Report::svg))
        .def(
            "value",
            [](const Report& report) { return to_python(interruptible(&detail::json_of)(report)); })
        .def("columns",
             [](const Report& report, const std::string& table) {
                 return to_python(interruptible<std::string>(&detail::columns_of)(report, table));
             })
        .def("csv", interruptible<std::string>(&Report::csv))
        .def("rows", interruptible<std::string>(&Report::rows));

    // A plain buffer needs no NumPy to build, and suits every version of it.
    py::class_<Places>(module, "Places", py::buffer_protocol()).def_buffer([](Places& places) {
        // Signed, so that a difference of two places does not wrap around.
        return py::buffer_info(reinterpret_cast<std::int32_t*>(places.cells.data()),
                               {places.runs(), places.entrants},
                               {places.entrants * sizeof(std::int32_t), sizeof(std::int32_t)});
    });
}

void bind_random(const py::module_& module) {
    using py::arg;
    py::class_<Random>(module, "Random",
                       "A stream of chance. A container takes all its chance from the one that it "
                       "is handed, so that a seed repeats a result.")
        .def(py::init<std::uint64_t>(), arg("seed") = 0)
        .def("unit", &Random::unit, "Return a number from 0 to below 1.")
        .def("coin", &Random::coin, "Return True or False, with even chances.")
        .def("chance", &Random::chance, arg("probability"), "Return True with this probability.")
        .def("uniform", &Random::uniform, arg("low"), arg("high"),
             "Return a number from low to below high.")
        .def(
            "between", [](Random& random, int low, int high) { return random.between(low, high); },
            arg("low"), arg("high"), "Return a whole number from low to high, both included.")
        .def("normal", &Random::normal, arg("mean") = 0.0, arg("deviation") = 1.0,
             "Return a number from a normal distribution.")
        .def("poisson", &Random::poisson, arg("mean"),
             "Return a count from a Poisson distribution.")
        .def("binomial", &Random::binomial, arg("trials"), arg("chance"),
             "Return how many of the trials succeed.")
        .def("weighted", &Random::weighted<std::vector<double>>, arg("weights"),
             "Return an index into the weights, each as likely as its weight is large.")
        .attr("__module__") = "tourney";
}

}  // namespace
}  // namespace tourney::python

PYBIND11_MODULE(_core, module) {
    module.attr("version") = TOURNEY_VERSION;
    auto& bad_input =
        py::register_local_exception<tourney::BadInput>(module, "BadInput", PyExc_ValueError);
    bad_input.attr("__module__") = "tourney";
    bad_input.attr("__doc__") = "An option or a table is wrong. The message says how to mend it.";
    tourney::python::bind_random(module);
    tourney::python::bind_results(module);
    tourney::python::bind_call(module);
}
