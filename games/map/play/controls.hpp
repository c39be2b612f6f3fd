#pragma once

#include "map/export/export.hpp"

#include <cellcade/actions.hpp>

namespace map {

/// A file that one press makes.
struct Offer {
    std::string_view action;
    std::string_view button;
    std::string_view label;
    Format format;
    Layer layer;
};

inline constexpr std::array offers{
    Offer{"export-png", "PNG", "Export picture…", Format::Png, Layer::Terrain},
    Offer{"export-heights", "Height", "Export 16-bit heights…", Format::Png, Layer::Height},
    Offer{"export-csv", "CSV", "Export terrain as CSV…", Format::Csv, Layer::Terrain},
    Offer{"export-xlsx", "xlsx", "Export terrain as xlsx…", Format::Xlsx, Layer::Terrain},
    Offer{"export-tmx", "TMX", "Export for Tiled…", Format::Tmx, Layer::Terrain},
};

/// The action that takes up the brush of one terrain, or puts it down again.
std::string brushAction(Terrain terrain);
/// The action of a setting's plus (1) or minus (-1) button.
std::string nudgeAction(const Setting& setting, int direction);

std::vector<cellcade::Action> actions();
std::vector<cellcade::Option> options();

} // namespace map
