#pragma once

#include "core/storage/json_archive.hpp"

#include <functional>
#include <string>

namespace cellcade::core {

/// A small versioned JSON file that several running copies read and change: the settings, a game's scores.
/// One that cannot be read is set aside, and one from a newer version is left alone.
class SharedFile {
public:
    /// Tells the user what happened to a file.
    using Warn = std::function<void(const std::string&)>;

    SharedFile(std::string path, int version, Warn warn);

    /// An empty T if the file is missing or of no use.
    template <class T>
    T read() const {
        T contents;
        return load([&](Archive& archive) { contents.persist(archive); }) == Found::Whole ? contents : T{};
    }

    /// Reads, changes and writes under a lock, so that no other copy's change is lost. Returns the new contents,
    /// also if they could not be written.
    template <class T, class Change>
    T update(Change change) const {
        T contents;
        rewrite([&](Archive& archive) { contents.persist(archive); }, [&] { contents = T{}; },
                [&] { change(contents); });
        return contents;
    }

private:
    enum class Found : std::uint8_t { Whole, Nothing, Untouchable };

    Found load(const Fields& fields) const;
    void rewrite(const Fields& fields, const std::function<void()>& reset, const std::function<void()>& change) const;

    std::string path_;
    int version_;
    Warn warn_;
};

} // namespace cellcade::core
