#include "support/scratch.hpp"

#include "core/storage/files.hpp"

#include <cstdlib>
#include <filesystem>
#include <utility>

namespace {
const Scratch* innermost = nullptr;
}

Scratch::Scratch()
    : folder_(std::filesystem::temp_directory_path() / "cellcade-test-XXXXXX"), outer_(std::exchange(innermost, this)) {
    if (mkdtemp(folder_.data()) == nullptr) {
        throw std::runtime_error("cannot make " + folder_);
    }
    becomeHome();
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
    innermost = outer_;
    if (outer_) {
        outer_->becomeHome();
    }
}

void Scratch::becomeHome() const {
    setenv("XDG_DATA_HOME", path("data").c_str(), 1);
    setenv("XDG_CONFIG_HOME", path("config").c_str(), 1);
    setenv("XDG_CACHE_HOME", path("cache").c_str(), 1);
    unsetenv("CELLCADE_PLUGIN_PATH");
}

std::string Scratch::write(const std::string& name, const std::string& bytes) const {
    std::filesystem::create_directories(std::filesystem::path(path(name)).parent_path());
    cellcade::core::writeFile(path(name), bytes);
    return path(name);
}
