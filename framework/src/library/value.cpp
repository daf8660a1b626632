#include "core/text.hpp"
#include "library/states.hpp"

#include <fmt/core.h>

#include <ostream>

namespace tourney {
namespace {

using Json = nlohmann::ordered_json;

const Json& expect(const detail::ValueState& value, bool holds, std::string_view kind) {
    if (!holds) {
        throw std::out_of_range(fmt::format("{} is not {}, but of the JSON type {}", value.path,
                                            kind, value.json->type_name()));
    }
    return *value.json;
}

const Json& expect_parts(const detail::ValueState& value) {
    return expect(value, value.json->is_structured(), "a list or an object");
}

/// An object's keys, or the names of a list's items; empty for an item without one.
std::vector<std::string> names_in_json(const Json& json) {
    std::vector<std::string> names;
    for (auto part = json.begin(); json.is_structured() && part != json.end(); ++part) {
        const auto name = part->find("name");
        const bool is_named = name != part->end() && name->is_string();
        if (json.is_object()) {
            names.push_back(part.key());
        } else {
            names.push_back(is_named ? name->get<std::string>() : "");
        }
    }
    return names;
}

const Json* find_part(const Json& json, std::string_view key) {
    if (json.is_object()) {
        const auto member = json.find(key);
        return member != json.end() ? &*member : nullptr;
    }
    for (const Json& item : json) {
        const auto name = item.find("name");
        if (name != item.end() && name->is_string() && name->get_ref<const std::string&>() == key) {
            return &item;
        }
    }
    return nullptr;
}

void visit_json(const Json& json, detail::ValueVisitor& visitor) {
    if (json.is_structured()) {
        visitor.open(json.is_object());
        for (auto part = json.begin(); part != json.end(); ++part) {
            if (json.is_object()) {
                visitor.key(part.key());
            }
            visit_json(*part, visitor);
        }
        visitor.close();
    } else if (json.is_number_float()) {
        visitor.number(json.get<double>());
    } else if (json.is_number_unsigned()) {
        visitor.count(json.get<std::uint64_t>());
    } else if (json.is_number_integer()) {
        visitor.integer(json.get<std::int64_t>());
    } else if (json.is_string()) {
        visitor.text(json.get_ref<const std::string&>());
    } else if (json.is_boolean()) {
        visitor.flag(json.get<bool>());
    } else {
        visitor.null();
    }
}

}  // namespace

Value::Value(detail::ValueState state)
    : state_(std::make_shared<const detail::ValueState>(std::move(state))) {}

Value Value::operator[](std::string_view key) const {
    const Json* part = find_part(expect_parts(*state_), key);
    if (part == nullptr) {
        std::vector names = names_in_json(*state_->json);
        std::erase(names, "");
        throw std::out_of_range(fmt::format("{} has no {}{}", state_->path, quote(key),
                                            names.empty() ? "" : "; " + suggest(key, names)));
    }
    return Value({{state_->json, part}, fmt::format("{}[\"{}\"]", state_->path, key)});
}

bool Value::has(std::string_view key) const {
    return find_part(*state_->json, key) != nullptr;
}

Value Value::operator[](std::size_t index) const {
    const Json& json = expect_parts(*state_);
    if (index >= json.size()) {
        throw std::out_of_range(fmt::format("{} has {}, and so none at {}", state_->path,
                                            counted(json.size(), "item"), index));
    }
    const Json& part = json.is_array()
                           ? json[index]
                           : *std::next(json.begin(), static_cast<std::ptrdiff_t>(index));
    return Value({{state_->json, &part}, fmt::format("{}[{}]", state_->path, index)});
}

std::size_t Value::size() const {
    return expect_parts(*state_).size();
}

const Value* Value::begin() const {
    const std::size_t count = size();
    std::vector<Value>& values = state_->parts->values;
    std::call_once(state_->parts->once, [&] {
        values.reserve(count);
        while (values.size() < count) {
            values.push_back((*this)[values.size()]);
        }
    });
    return values.data();
}

const Value* Value::end() const {
    return std::next(begin(), static_cast<std::ptrdiff_t>(size()));
}

std::vector<std::string> Value::keys() const {
    return names_in_json(expect(*state_, state_->json->is_object(), "an object"));
}

bool Value::is_null() const {
    return state_->json->is_null();
}

bool Value::flag() const {
    return expect(*state_, state_->json->is_boolean(), "true or false").get<bool>();
}

double Value::number() const {
    return expect(*state_, state_->json->is_number(), "a number").get<double>();
}

std::uint64_t Value::count() const {
    return expect(*state_, state_->json->is_number_unsigned(), "a count").get<std::uint64_t>();
}

std::string Value::text() const {
    return expect(*state_, state_->json->is_string(), "a text").get<std::string>();
}

void Value::visit(detail::ValueVisitor& visitor) const {
    visit_json(*state_->json, visitor);
}

std::ostream& operator<<(std::ostream& stream, const Value& value) {
    const Json& json = *value.state_->json;
    if (json.is_number_float()) {
        return stream << value.number();
    }
    return stream << (json.is_string() ? value.text()
                                       : json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

}  // namespace tourney
