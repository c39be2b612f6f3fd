#pragma once

#include <cellcade/archive.hpp>

#include <functional>
#include <string>
#include <vector>

namespace cellcade::core {

/// Lists some state: usually a call of its `persist`.
using Fields = std::function<void(Archive&)>;

/// The fields as one line of JSON.
std::string toJson(const Fields& fields, int version = 1);

/// Loads the fields. Throws Error, naming the field, if `json` does not fit them or nests deeper than 64.
void fromJson(std::string_view json, const Fields& fields, int version = 1);

/// Copies of `json` in each of which one number, text or list within `field` has a wrong value.
std::vector<std::string> damagedCopies(std::string_view json, const std::string& field, int count, std::uint64_t seed);

} // namespace cellcade::core
