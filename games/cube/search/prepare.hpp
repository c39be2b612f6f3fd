#pragma once

#include <cellcade/archive.hpp>
#include <cellcade/verb.hpp>

namespace cube {

/// The job that puts the large tables into the cache, where every Solver made afterwards finds them.
struct Prepare {
    static constexpr std::string_view name = "prepare";

    static void persist(cellcade::Archive& /*archive*/) {}

    /// Leaves sound tables as they are. False if cancelled. Throws Error if they cannot be written.
    static bool run(cellcade::Task& task);
};

/// `cube prepare`.
cellcade::Verb prepareVerb();

} // namespace cube
