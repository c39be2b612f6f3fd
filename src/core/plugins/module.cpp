#include "core/plugins/module.hpp"

#include <cellcade/error.hpp>

#include <dlfcn.h>
#include <link.h>

#include <filesystem>
#include <fstream>

namespace cellcade::core {
namespace {

/// The loader maps a module without checking its length, and dies of a bus error on one that is half copied.
bool isCutOff(const std::string& module) {
    std::ifstream file(module, std::ios::binary);
    ElfW(Ehdr) header{};
    if (!file.read(reinterpret_cast<char*>(&header), sizeof header) ||
        std::string_view(reinterpret_cast<const char*>(header.e_ident), SELFMAG) != ELFMAG) {
        return false;
    }
    // The table of sections ends the file.
    return std::filesystem::file_size(module) < header.e_shoff + std::size_t{header.e_shnum} * header.e_shentsize;
}

} // namespace

void* loadSymbol(const std::string& module, const char* symbol) {
    // The loader would look for a bare name among the system's libraries.
    const std::string path = std::filesystem::absolute(module);
    if (isCutOff(path)) {
        throw Error("cannot load {}: it is cut off", path);
    }
    void* library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (library == nullptr) {
        throw Error("cannot load {}", dlerror());
    }
    void* address = dlsym(library, symbol);
    if (address == nullptr) {
        throw Error("cannot use {}: it has no symbol {}", path, symbol);
    }
    return address;
}

} // namespace cellcade::core
