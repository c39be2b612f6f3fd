#include "core/storage/save_file.hpp"

#include "core/storage/files.hpp"

#include <filesystem>

namespace cellcade::core {
namespace {

void headerFields(Archive& archive, SaveHeader& header) {
    // JSON keys are written in order of name, so this one opens the file.
    archive.field("cellcadeSave", header.format, 1, INT32_MAX);
    if (header.format <= SaveHeader::currentFormat) {
        archive.field("game", header.game);
        archive.field("gameVersion", header.gameVersion, 1, INT32_MAX);
        archive.field("summary", header.summary);
    }
}

bool holdsNewerSave(const std::string& path, const GameInfo& info) {
    try {
        if (!std::filesystem::is_regular_file(path)) {
            return false;
        }
        const SaveHeader header = readSaveHeader(readFirstLine(path));
        return (header.game == info.id || header.game.empty()) && header.isNewerThan(info);
    } catch (const std::runtime_error&) {
        return false;
    }
}

} // namespace

bool looksLikeSave(std::string_view text) {
    return text.starts_with(R"({"cellcadeSave")");
}

SaveHeader readSaveHeader(std::string_view text) {
    if (!looksLikeSave(text)) {
        throw Error("{}", text.empty() ? "it is empty" : "it is not a Cellcade save");
    }
    SaveHeader header;
    fromJson(text.substr(0, text.find('\n')), [&](Archive& archive) { headerFields(archive, header); });
    return header;
}

std::string encodeSave(const GameInfo& info, std::string_view summary, const Fields& state) {
    constexpr std::size_t longestSummary = 300;
    SaveHeader header{
        .game = info.id, .gameVersion = info.saveVersion, .summary = std::string(summary.substr(0, longestSummary))};
    return toJson([&](Archive& archive) { headerFields(archive, header); }) + '\n' + toJson(state, info.saveVersion) +
           '\n';
}

void decodeSave(std::string_view text, const GameInfo& info, const Fields& state) {
    const SaveHeader header = readSaveHeader(text);
    if (header.format <= SaveHeader::currentFormat && header.game != info.id) {
        throw Error("it is a save of {}, not of {}", header.game, info.id);
    }
    if (header.isNewerThan(info)) {
        throw Error("it was saved by a newer version of Cellcade");
    }
    fromJson(text.substr(std::min(text.find('\n'), text.size())), state, header.gameVersion);
}

void writeSave(const std::string& path, const GameInfo& info, std::string_view text) {
    if (holdsNewerSave(path, info)) {
        throw Error("cannot write {}: it holds a save from a newer version of Cellcade", path);
    }
    writeFile(path, text);
}

} // namespace cellcade::core
