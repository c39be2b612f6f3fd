#include "gui/file_commands.hpp"

#include "core/desk/engine_sheets.hpp"
#include "core/replay/export.hpp"
#include "core/storage/files.hpp"
#include "gui/dialogs.hpp"
#include "gui/main_window.hpp"
#include "render/print.hpp"

#include <cellcade/text.hpp>

#include <QPrinter>

namespace cellcade::gui {

void FileCommands::report(const std::string& message, bool fault) {
    window_->notify(message, fault);
}

Sheet& FileCommands::sheetNamed(const std::string& name) {
    if (Sheet* sheet = window_->desk().screen().workbook().find(name)) {
        return *sheet;
    }
    throw Error("there is no sheet \"{}\"", name);
}

void FileCommands::open() {
    if (const std::optional<std::string> path = askFileToOpen(*window_, window_->desk().screen().info())) {
        window_->act([&] { window_->desk().openFile(*path); });
    }
}

void FileCommands::save() {
    const auto path = askFileToWrite(*window_, "Save as", window_->desk().screen().info().id, {{"Saved game", "save"}});
    if (core::Play* play = window_->desk().play(); play && path) {
        window_->act([&] {
            play->saveAs(*path);
            report("saved as " + *path);
        });
    }
}

void FileCommands::saveRecording() {
    core::effect::OfferFile file{window_->desk().screen().info().id + ".input"};
    window_->act([&] { file.contents = window_->desk().play()->time().recording(); });
    if (!file.contents.empty()) {
        offer(file);
    }
}

void FileCommands::offer(const core::effect::OfferFile& file) {
    const std::string ending = core::extensionOf(file.name);
    if (const auto path = askFileToWrite(*window_, "Save as", file.name.substr(0, file.name.rfind('.')),
                                         {{upperCase(ending), ending}})) {
        window_->act([&] {
            core::writeFile(*path, file.contents);
            report("saved as " + *path);
        });
    }
}

void FileCommands::exportSheet(const std::string& sheet, bool filmFirst) {
    std::vector<FileKind> kinds{{"Picture", "png"}, {"Workbook", "xlsx"}, {"Values", "csv"}, {"Pages", "pdf"}};
    kinds.insert(filmFirst ? kinds.begin() : kinds.end(), {"The last ten seconds", "gif"});
    if (const auto path = askFileToWrite(*window_, "Export " + sheet, lowerCase(sheet), kinds)) {
        exportTo(sheet, *path);
    }
}

void FileCommands::exportTo(const std::string& sheet, const std::string& path) {
    window_->act([&] {
        const std::string format = core::exportFormat(path);
        const core::Play* play = window_->desk().play();
        if (play == nullptr || (core::sheets::isEngines(sheet, play->info()) && format != "gif")) {
            core::exportTo(path, {&window_->desk().screen().workbook(), &sheetNamed(sheet)});
            report("exported to " + path);
            return;
        }
        report("writing " + path + "…");
        std::erase_if(exports_, [](const auto& each) {
            return each.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        });
        exports_.push_back(std::async(std::launch::async, [this, sheet, path, film = play->time().film()] {
            core::effect::Notify outcome{"exported to " + path};
            try {
                Workbook book;
                film.back().snapshot.game->paint(book);
                Sheet* shown = book.find(sheet);
                core::exportTo(path, {&book, shown ? shown : &book.sheet(0), film});
            } catch (const std::exception& fault) {
                outcome = {fault.what(), true};
            }
            QMetaObject::invokeMethod(
                this, [this, outcome] { report(outcome.message, outcome.fault); }, Qt::QueuedConnection);
        }));
    });
}

void FileCommands::print(const std::string& sheet) {
    askPrinter(*window_, window_->desk().screen().info().title,
               [&](QPrinter& printer) { window_->act([&] { render::printSheet(sheetNamed(sheet), printer); }); });
}

} // namespace cellcade::gui
