#pragma once

#include <string>

namespace cellcade::core {

/// A C symbol from a loadable module, which is loaded if need be and never unloaded. Throws Error with the cause.
void* loadSymbol(const std::string& module, const char* symbol);

template <class Function>
Function* loadFunction(const std::string& module, const char* symbol) {
    return reinterpret_cast<Function*>(loadSymbol(module, symbol));
}

} // namespace cellcade::core
