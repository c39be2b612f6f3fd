#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace cellcade {

/// A game's immutable data, which lives outside its state for as long as the program runs. Safe on any thread.
class Resources {
public:
    virtual ~Resources() = default;

    /// The text of a file in the game's asset folder, such as "mazes/1.txt". Throws Error if it is missing.
    virtual const std::string& asset(std::string_view name) = 0;
    /// The names of the assets in one folder, sorted, each with the folder in front.
    virtual std::vector<std::string> assetsIn(std::string_view folder) = 0;

    /// The value that `make` returned the first time that `key` was asked for: parsed art, a lookup table. A game may
    /// keep a pointer to it. One key must always be asked for with one type.
    template <class Make>
    const auto& shared(std::string_view key, Make make) {
        using T = decltype(make());
        return *static_cast<const T*>(sharedValue(key, [&] { return std::shared_ptr<const void>(new T(make())); }));
    }

protected:
    virtual const void* sharedValue(std::string_view key, const std::function<std::shared_ptr<const void>()>& make) = 0;
};

} // namespace cellcade
