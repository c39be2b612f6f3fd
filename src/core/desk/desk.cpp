#include "core/desk/desk.hpp"

#include "core/storage/files.hpp"
#include "core/storage/save_file.hpp"

#include <algorithm>

namespace cellcade::core {

Desk::Desk(Catalog& catalog, const Launch& launch)
    : catalog_(&catalog),
      settings_([this](const std::string& message) { outbox_.emplace_back(effect::Notify{message, true}); }) {
    open(launch);
}

Desk::~Desk() {
    try {
        if (play()) {
            play()->close();
        }
    } catch (...) {
        play()->abandon();
    }
}

void Desk::open(const Launch& launch) {
    std::unique_ptr<Screen> next;
    if (!launch.game.empty()) {
        const Plugin* plugin = catalog_->find(launch.game);
        if (plugin == nullptr || !plugin->error.empty()) {
            throw Error("{}", plugin ? plugin->error : fmt::format("the game \"{}\" is not installed", launch.game));
        }
        try {
            next = std::make_unique<Play>(*plugin, launch, settings_, outbox_);
        } catch (const Error&) {
            throw;
        } catch (const std::exception& fault) {
            throw Error("{} stopped as it opened: {}", plugin->info.title, fault.what());
        }
        settings_.set("last-game", launch.game);
    }
    if (play()) {
        play()->close();
    }
    screen_ = next ? std::move(next)
                   : std::make_unique<Launcher>(*catalog_, settings_.value("last-game").value_or(""), outbox_);
    ++generation_;
}

void Desk::openFile(const std::string& path) {
    std::string game = screen_->info().id;
    if (const std::string start = readFirstLine(path); looksLikeSave(start) || game.empty()) {
        try {
            const std::string named = readSaveHeader(start).game;
            game = named.empty() ? game : named;
        } catch (const Error& fault) {
            throw Error("cannot open {}: {}", fileName(path), fault.what());
        }
    }
    if (game.empty()) {
        throw Error("cannot open {}: it was saved by a newer version of Cellcade", fileName(path));
    }
    game == screen_->info().id ? play()->open(path) : open({.game = game, .file = path});
}

void Desk::openChosenGame() {
    const auto chosen = std::ranges::find_if(
        outbox_, [](const Effect& each) { return std::holds_alternative<effect::OpenGame>(each); });
    if (chosen != outbox_.end()) {
        const auto game = std::get<effect::OpenGame>(*chosen);
        outbox_.erase(chosen);
        open({.game = game.id, .resume = game.resume});
    }
}

void Desk::attempt(const std::function<void()>& step) {
    try {
        try {
            step();
            openChosenGame();
        } catch (const Error& refusal) {
            outbox_.emplace_back(effect::Notify{refusal.what(), true});
        }
        screen_->workbook();
    } catch (const std::exception& fault) {
        fail(fault.what());
    } catch (...) {
        fail("it threw something that is not an exception");
    }
}

void Desk::fail(std::string_view cause) {
    const std::string message = fmt::format("{} has stopped: {}", screen_->info().title, cause);
    if (play()) {
        play()->abandon();
    }
    screen_.reset();
    outbox_.clear();
    open({});
    outbox_.emplace_back(effect::Notify{message, true});
}

} // namespace cellcade::core
