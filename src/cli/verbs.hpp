#pragma once

#include "core/plugins/catalog.hpp"

#include <cellcade/verb.hpp>

namespace cellcade::cli {

// The engine's own verbs. Their arguments must outlive them.

/// `cellcade list`
Verb listVerb(core::Catalog& catalog);
/// `cellcade bench`
Verb benchVerb(core::Catalog& catalog);
/// `cellcade check`
Verb checkVerb(core::Catalog& catalog);
/// `cellcade GAME run`
Verb runVerb(const core::Plugin& plugin);
/// `cellcade GAME`, or `cellcade` alone if `plugin` is null.
Verb windowVerb(core::Catalog& catalog, const core::Plugin* plugin);

} // namespace cellcade::cli
