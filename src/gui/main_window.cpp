#include "gui/main_window.hpp"

#include "core/desk/engine_sheets.hpp"
#include "core/session/sheet_output.hpp"
#include "core/storage/files.hpp"
#include "gui/appearance.hpp"
#include "gui/dialogs.hpp"
#include "gui/notice.hpp"
#include "gui/status_bar.hpp"
#include "render/exports.hpp"

#include <cellcade/text.hpp>

#include <QApplication>
#include <QClipboard>
#include <QDragEnterEvent>
#include <QMimeData>
#include <QPrinter>
#include <QScreen>
#include <QTabBar>

namespace cellcade::gui {

MainWindow::MainWindow(core::Catalog& catalog, const core::Launch& launch)
    : desk_(catalog, launch),
      commands_(*this),
      view_(new WorkbookView(this)),
      status_(new StatusBar(view_->tabs(), commands_, this)),
      notice_(new Notice(view_)),
      ticker_([this](int due) {
          act([&] {
              for (int tick = 0; tick < due; ++tick) {
                  desk_.screen().send(Tick{});
              }
          });
      }) {
    setCentralWidget(view_);
    setStatusBar(status_);
    setAcceptDrops(true);
    setMinimumSize(640, 400);
    resize(QSize(1280, 800).boundedTo(screen()->availableSize()));

    commands_.onAction = [this](const std::string& id) { perform(id); };
    commands_.onOption = [this](const Option& option, const std::optional<std::string>& value) {
        act([&] { value ? desk_.play()->changeOption(option, *value) : desk_.play()->stepOption(option); });
    };
    view_->send = [this](const Event& event) { send(event); };
    view_->onViewChanged = [this] { status_->showZoom(view_->active().scale(), view_->active().largestScale()); };
    view_->onFailed = [this](const std::string& cause) {
        // Qt is in the middle of using the game's sheet.
        QTimer::singleShot(0, this, [this, cause, generation = desk_.generation()] {
            if (generation == desk_.generation()) {
                act([&] { desk_.fail(cause); });
            }
        });
    };
    status_->onZoom = [this](double scale) { view_->active().setZoom(scale); };
    watch_.setInterval(40);
    watch_.callOnTimeout([this] { act([this] { desk_.play()->poll(); }); });

    const bool desktopIsDark = palette().color(QPalette::Window).lightness() < 128;
    setTheme(desk_.settings().value("theme").value_or(desktopIsDark ? "dark" : "light") == "dark");
}

MainWindow::~MainWindow() {
    // The widgets outlive the desk and its sheets.
    view_->onViewChanged = [] {};
    view_->reset(desk_.screen().info());
}

void MainWindow::act(const std::function<void()>& step) {
    desk_.attempt(step);
    refresh();
    for (const core::Effect& effect : desk_.takeEffects()) {
        carryOut(effect);
    }
}

void MainWindow::refresh() {
    core::Screen& screen = desk_.screen();
    const core::Play* play = desk_.play();
    if (std::exchange(shownGeneration_, desk_.generation()) != desk_.generation()) {
        setWindowTitle(QString::fromStdString(play ? screen.info().title + " – Cellcade" : "Cellcade"));
        view_->reset(screen.info());
        commands_.showGame(screen.info());
        notice_->hide();
        shownRevision_.reset();
    }
    Workbook& book = screen.workbook();
    const bool frozen = play != nullptr && play->paused() && screen.info().pace == Pace::RealTime;
    if (shownRevision_ != screen.revision() || shownFrozen_ != frozen) {
        shownRevision_ = screen.revision();
        shownFrozen_ = frozen;
        view_->showWorkbook(book, *theme_, frozen);
    }
    commands_.showState(play, book);
    status_->showState(book.status, play ? play->session().jobs().progress() : std::nullopt);
    ticker_.setRate(play && !play->paused() ? screen.info().ticksPerSecond : 0);
    play && play->busy() ? watch_.start() : watch_.stop();
}

void MainWindow::send(const Event& event) {
    const auto* press = std::get_if<ActionPressed>(&event);
    if (press && std::ranges::count(commonActions(), press->action, &Action::id) > 0) {
        // From a button in a cell. The view must see the click end before any dialog opens.
        QTimer::singleShot(0, commands_.action(press->action), &QAction::trigger);
    } else {
        act([&] { desk_.screen().send(event); });
    }
}

void MainWindow::perform(const std::string& action) {
    constexpr double zoomStep = 1.25;
    PlayView& grid = view_->active();
    const std::map<std::string_view, std::function<void()>> ownActions{
        {"open", [&] { openFile(); }},
        {"save", [&] { saveGame(); }},
        {"export", [&] { exportSheet(); }},
        {"print", [&] { print(grid.sheetModel().sheet()->name()); }},
        {"copy", [&] { act([&] { copySelection(); }); }},
        {"paste", [&] { paste(QApplication::clipboard()->text()); }},
        {"select-all", [&] { grid.selectAll(); }},
        {"edit-cell", [&] { grid.editCurrent(); }},
        {"formula-bar", [&] { view_->formulaBar().focusLine(); }},
        {"name-box", [&] { view_->formulaBar().focusNameBox(); }},
        {"next-sheet", [&] { view_->stepSheet(1); }},
        {"previous-sheet", [&] { view_->stepSheet(-1); }},
        {"other-pane", [&] { view_->switchPane(); }},
        {"zoom-in", [&] { grid.setZoom(grid.scale() * zoomStep); }},
        {"zoom-out", [&] { grid.setZoom(grid.scale() / zoomStep); }},
        {"zoom-fit", [&] { grid.setZoom(std::nullopt); }},
        {"dark",
         [&] {
             const bool dark = theme_ != &render::Theme::dark();
             desk_.settings().set("theme", dark ? "dark" : "light");
             setTheme(dark);
         }},
        {"full-screen", [&] { setWindowState(windowState() ^ Qt::WindowFullScreen); }},
        {"help", [&] { view_->bringToFront(std::string(core::sheets::help)); }},
        {Commands::showOptions, [&] { view_->bringToFront(std::string(core::sheets::options)); }},
        {"launcher", [&] { act([&] { desk_.open({}); }); }},
        {"quit", [&] { close(); }},
    };
    if (const auto own = ownActions.find(action); own != ownActions.end()) {
        own->second();
        return;
    }
    act([&] {
        desk_.screen().send(ActionPressed{action});
        desk_.screen().send(ActionReleased{action});
    });
}

void MainWindow::carryOut(const core::Effect& effect) {
    using namespace core::effect;
    if (const auto* notify = std::get_if<Notify>(&effect)) {
        notice_->post(notify->message, notify->fault);
    } else if (const auto* show = std::get_if<ShowSheet>(&effect)) {
        view_->bringToFront(show->sheet);
        if (show->edit) {
            view_->front().select(Range::at(*show->edit));
            view_->front().editCurrent();
        }
    } else if (const auto* copy = std::get_if<CopyText>(&effect)) {
        QApplication::clipboard()->setText(QString::fromStdString(copy->text));
    } else if (const auto* offer = std::get_if<OfferFile>(&effect)) {
        QTimer::singleShot(0, this, [this, file = *offer] { offerFile(file); });
    } else if (const auto* printing = std::get_if<Print>(&effect)) {
        QTimer::singleShot(0, this, [this, sheet = printing->sheet] { print(sheet); });
    }
}

void MainWindow::setTheme(bool dark) {
    theme_ = dark ? &render::Theme::dark() : &render::Theme::light();
    applyTheme(*theme_);
    commands_.showTheme(*theme_);
    shownRevision_.reset();
    act([] {});
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && desk_.play()) {
        view_->keyboard().releaseAll();
        act([this] {
            if (core::Play* play = desk_.play()) {
                play->setFocused(isActiveWindow());
            }
        });
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (!urls.isEmpty() && urls.front().isLocalFile()) {
        act([&] { desk_.openFile(urls.front().toLocalFile().toStdString()); });
    } else {
        paste(event->mimeData()->text());
    }
    // A move would have the other program delete its copy.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::copySelection() {
    PlayView& grid = view_->active();
    const std::vector<Range> ranges = grid.selectedRanges();
    const Range range = ranges.empty() ? Range::at(grid.currentCell()) : ranges.back();
    QApplication::clipboard()->setText(
        QString::fromStdString(core::delimitedText(*grid.sheetModel().sheet(), range, '\t')));
}

void MainWindow::paste(const QString& text) {
    constexpr qsizetype mostMegabytes = 16;
    if (text.size() > mostMegabytes << 20) {
        notice_->post(fmt::format("the pasted text is over the limit of {} MB", mostMegabytes), true);
        return;
    }
    std::string lines = QString(text).replace("\r\n", "\n").replace('\r', '\n').toStdString();
    // On a board, pasted text is for the game, even if the current cell could be edited.
    if (view_->active().sheetModel().sheet()->layout.takesKeys && !desk_.screen().info().prompt.empty()) {
        send(TextEntered{std::move(lines)});
    } else if (!view_->enter(std::move(lines))) {
        notice_->post("nothing can be pasted here", false);
    }
}

Sheet& MainWindow::sheetNamed(const std::string& name) {
    if (Sheet* sheet = desk_.screen().workbook().find(name)) {
        return *sheet;
    }
    throw Error("there is no sheet \"{}\"", name);
}

void MainWindow::openFile() {
    if (const std::optional<std::string> path = askFileToOpen(*this, desk_.screen().info())) {
        act([&] { desk_.openFile(*path); });
    }
}

void MainWindow::saveGame() {
    const std::optional<std::string> path =
        askFileToWrite(*this, "Save as", desk_.screen().info().id, {{"Saved game", "save"}});
    if (path && desk_.play()) {
        act([&] {
            desk_.play()->saveAs(*path);
            notice_->post("saved as " + *path, false);
        });
    }
}

void MainWindow::exportSheet() {
    const std::string name = view_->active().sheetModel().sheet()->name();
    if (const auto path = askFileToWrite(*this, "Export " + name, lowerCase(name),
                                         {{"Picture", "png"}, {"Values", "csv"}, {"Pages", "pdf"}})) {
        act([&] {
            core::exportSheet(sheetNamed(name), *path, render::encodeSheet);
            notice_->post("exported to " + *path, false);
        });
    }
}

void MainWindow::offerFile(const core::effect::OfferFile& offer) {
    const std::string ending = core::extensionOf(offer.name);
    if (const auto path = askFileToWrite(*this, "Save as", offer.name.substr(0, offer.name.rfind('.')),
                                         {{upperCase(ending), ending}})) {
        act([&] {
            core::writeFile(*path, offer.contents);
            notice_->post("saved as " + *path, false);
        });
    }
}

void MainWindow::print(const std::string& sheetName) {
    askPrinter(*this, sheetName,
               [&](QPrinter& printer) { act([&] { render::printSheet(sheetNamed(sheetName), printer); }); });
}

} // namespace cellcade::gui
