#pragma once

#include <string>

namespace cellcade::core {

// The installed parts, found from where this library is, so that the tree can be moved.
std::string libraryFolder();
std::string installedAssetFolder();

// The user's XDG folders for Cellcade. They may not exist yet.
std::string dataFolder();
std::string configFolder();
std::string cacheFolder();

} // namespace cellcade::core
