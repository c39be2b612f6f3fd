#include "core/storage/folders.hpp"

#include <QStandardPaths>

#include <dlfcn.h>

#include <filesystem>

namespace cellcade::core {
namespace {

std::filesystem::path thisLibrary() {
    static const char insideThisLibrary = 0;
    Dl_info library{};
    dladdr(&insideThisLibrary, &library);
    return std::filesystem::weakly_canonical(library.dli_fname);
}

std::string userFolder(QStandardPaths::StandardLocation location) {
    return QStandardPaths::writableLocation(location).toStdString() + "/cellcade";
}

} // namespace

std::string libraryFolder() {
    return thisLibrary().parent_path();
}

std::string installedAssetFolder() {
    return (thisLibrary().parent_path() / "../../share/cellcade").lexically_normal();
}

std::string dataFolder() {
    return userFolder(QStandardPaths::GenericDataLocation);
}

std::string configFolder() {
    return userFolder(QStandardPaths::GenericConfigLocation);
}

std::string cacheFolder() {
    return userFolder(QStandardPaths::GenericCacheLocation);
}

} // namespace cellcade::core
