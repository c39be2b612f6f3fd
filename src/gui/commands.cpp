#include "gui/commands.hpp"

#include "core/session/gestures.hpp"
#include "gui/appearance.hpp"
#include "gui/keyboard.hpp"

#include <cellcade/text.hpp>

#include <QLabel>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>

namespace cellcade::gui {
namespace {

constexpr std::string_view separator = "-";

/// A key after a tab is shown but not bound. An ampersand would mark a shortcut.
QString entryText(const std::string& label, const std::string& key = {}) {
    const QString text = QString::fromStdString(label).replace("&", "&&");
    return key.empty() ? text : text + '\t' + keySequence(key).toString(QKeySequence::NativeText);
}

} // namespace

Commands::Commands(QMainWindow& window) : window_(&window) {
    for (const Action& common : commonActions()) {
        auto* entry = new QAction(entryText(common.label), &window);
        QList<QKeySequence> keys;
        for (const std::string& key : common.keys) {
            keys.push_back(keySequence(key));
        }
        entry->setShortcuts(keys);
        entry->setToolTip(QString("%1 (%2)").arg(entry->iconText(), keys.front().toString(QKeySequence::NativeText)));
        entry->setCheckable(common.id == "pause" || common.id == "dark" || common.id == "full-screen");
        entry->setAutoRepeat(common.id == "undo" || common.id == "redo" || common.id.starts_with("zoom"));
        entry->setIconVisibleInMenu(false);
        QObject::connect(entry, &QAction::triggered, &window, [this, id = common.id] { onAction(id); });
        window.addAction(entry);
        common_[common.id] = entry;
    }

    QMenuBar& bar = *window.menuBar();
    addEntries(*bar.addMenu("&File"),
               {"new", "open", "save", separator, "export", "print", separator, "launcher", "quit"});
    addEntries(*bar.addMenu("&Edit"), {"undo", "redo", separator, "copy", "paste", "select-all", separator, "edit-cell",
                                       "formula-bar", "name-box"});
    addEntries(*bar.addMenu("&View"), {"zoom-in", "zoom-out", "zoom-fit", separator, "next-sheet", "previous-sheet",
                                       "other-pane", separator, "dark", "full-screen"});
    gameMenu_ = bar.addMenu("&Game");
    addEntries(*gameMenu_, {"restart", "pause", "cancel-jobs", separator});
    optionsMenu_ = bar.addMenu("&Options");
    addEntries(*bar.addMenu("&Help"), {"help"});
    addToolBar(window);
}

void Commands::addEntries(QWidget& holder, std::initializer_list<std::string_view> ids) const {
    for (const std::string_view id : ids) {
        QAction* entry = id == separator ? new QAction(&holder) : action(id);
        entry->setSeparator(id == separator);
        holder.addAction(entry);
    }
}

void Commands::addToolBar(QMainWindow& window) {
    QToolBar& tools = *window.addToolBar("Tools");
    tools.setMovable(false);
    tools.setIconSize({16, 16});
    tools.setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    tools.toggleViewAction()->setVisible(false);
    addEntries(tools, {"launcher", separator, "new", "restart", "pause", separator, "undo", "redo", separator, "open",
                       "save", "export", separator, "help"});

    auto* spring = new QWidget(&tools);
    spring->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    tools.addWidget(spring);
    auto* sign = new QLabel("Paused. Press P to go on", &tools);
    sign->setObjectName("paused");
    pausedSign_ = tools.addWidget(sign);
}

void Commands::showTheme(const render::Theme& theme) {
    for (const auto& [id, entry] : common_) {
        entry->setIcon(actionIcon(id, theme[id == "launcher" ? Color::Accent : Color::Ink]));
    }
    action("dark")->setChecked(&theme == &render::Theme::dark());
}

void Commands::showGame(const GameInfo& game) {
    gameActions_.clear();
    choices_.clear();
    // One of the entries may be the cause of this call.
    if (gameEntries_) {
        for (QAction* entry : gameEntries_->findChildren<QAction*>()) {
            entry->setVisible(false);
        }
        gameEntries_.release()->deleteLater();
    }
    gameEntries_ = std::make_unique<QObject>();
    for (const Action& own : game.actions) {
        if (!own.label.empty()) {
            auto* entry =
                new QAction(entryText(own.label, own.keys.empty() ? "" : own.keys.front()), gameEntries_.get());
            QObject::connect(entry, &QAction::triggered, window_, [this, id = own.id] { onAction(id); });
            gameMenu_->addAction(entry);
            gameActions_.emplace_back(entry, &own);
        }
    }
    for (const Option& option : game.options) {
        addOption(option);
    }
    if (!game.options.empty()) {
        auto* all = new QAction("All options…", gameEntries_.get());
        QObject::connect(all, &QAction::triggered, window_, [this] { onAction(std::string(showOptions)); });
        optionsMenu_->addAction(all);
    }
    optionsMenu_->menuAction()->setEnabled(!game.options.empty());
}

void Commands::addOption(const Option& option) {
    if (option.choices.empty()) {
        return;
    }
    const auto addEntry = [&](QWidget& holder, const QString& text, std::optional<std::string> value) {
        auto* entry = new QAction(text, gameEntries_.get());
        QObject::connect(entry, &QAction::triggered, window_,
                         [this, &option, chosen = std::move(value)] { onOption(option, chosen); });
        holder.addAction(entry);
        return entry;
    };
    if (!option.shortcut.empty()) {
        QAction* step = addEntry(*window_, {}, std::nullopt);
        step->setShortcut(keySequence(option.shortcut));
        step->setAutoRepeat(false);
    }
    if (option.isSwitch()) {
        choices_.push_back(
            {addEntry(*optionsMenu_, entryText(option.label, option.shortcut), std::nullopt), &option, "on"});
        return;
    }
    auto* menu = new QMenu(entryText(option.label), optionsMenu_);
    auto* heading = new QAction(menu->title(), gameEntries_.get());
    heading->setMenu(menu);
    QObject::connect(heading, &QObject::destroyed, menu, &QObject::deleteLater);
    optionsMenu_->addAction(heading);
    for (const std::string& value : option.choices) {
        choices_.push_back({addEntry(*menu, entryText(capitalized(value)), value), &option, value});
    }
}

void Commands::showState(const core::Play* play, const Workbook& book) {
    const bool playing = play != nullptr;
    for (const std::string_view id : {"restart", "pause", "save", "paste", "launcher", "help"}) {
        action(id)->setEnabled(playing);
    }
    action("undo")->setEnabled(playing && play->session().history().canUndo());
    action("redo")->setEnabled(playing && play->session().history().canRedo());
    action("cancel-jobs")->setEnabled(playing && play->session().jobs().progress());
    action("pause")->setChecked(playing && play->paused());
    action("full-screen")->setChecked(window_->isFullScreen());
    pausedSign_->setVisible(playing && play->paused());
    for (const auto& [entry, own] : gameActions_) {
        entry->setEnabled(core::isActive(*own, book));
    }
    for (const Choice& choice : choices_) {
        choice.entry->setCheckable(true);
        choice.entry->setChecked(playing && play->optionValue(*choice.option) == choice.value);
    }
}

} // namespace cellcade::gui
