#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace cellcade {

/// A fault that the user can mend. The message names its cause in plain words, in lower case and with no full stop.
/// A verb that throws one exits with 2.
class __attribute__((visibility("default"))) Error : public std::runtime_error {
public:
    template <class... Arguments>
    explicit Error(fmt::format_string<Arguments...> format, Arguments&&... arguments)
        : std::runtime_error(fmt::format(format, std::forward<Arguments>(arguments)...)) {}
};

} // namespace cellcade
