#pragma once

#include "core/desk/screen.hpp"
#include "gui/formula_bar.hpp"
#include "gui/keyboard.hpp"
#include "gui/play_view.hpp"

#include <map>

class QTabBar;

namespace cellcade::gui {

/// A whole workbook: the formula bar, the sheet in front, the pane beside it and the tabs. It decides which keys go to
/// the game and which to the grid.
class WorkbookView final : public QWidget {
public:
    std::function<void(const Event&)> send;
    std::function<void(std::string)> onFailed;
    std::function<void()> onViewChanged = [] {};

    std::function<void()> onFrontChanged = [] {};

    explicit WorkbookView(QWidget* parent);

    /// Starts afresh with another game.
    void reset(const GameInfo& game);
    /// Call after every paint. While the game is `frozen`, arrows move the selection.
    void showWorkbook(Workbook& book, const render::Theme& theme, bool frozen);

    /// An empty name means the first sheet.
    void bringToFront(const std::string& sheet);
    const std::string& frontSheet() const { return inFront_; }
    /// Whether the arrows go to the game just now.
    bool steersGame() const;
    void stepSheet(int step);
    void switchPane();

    /// They are not laid out here, so that the status bar can hold them.
    QTabBar& tabs() { return *tabs_; }
    FormulaBar& formulaBar() { return *formulaBar_; }
    Keyboard& keyboard() { return keyboard_; }
    PlayView& front() { return *front_; }
    /// The front view or the pane, whichever the user last turned to.
    PlayView& active() { return *active_; }

    /// Sends text as if it had been typed at the current cell. False if nothing takes it.
    bool enter(std::string text);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Memory {
        std::optional<double> zoom;
        QPoint scroll;
        Point current;
    };

    void connectView(PlayView& view);
    void showSheets();
    void showIn(PlayView& view, std::string& shown, Sheet* sheet);
    void showTabs();
    void arrange();
    void describeCurrentCell();
    void activate(PlayView& view);
    bool offerKey(PlayView& view, const QKeyEvent& key);

    FormulaBar* formulaBar_;
    PlayView* front_;
    PlayView* pane_;
    PlayView* active_;
    QTabBar* tabs_;
    Keyboard keyboard_;

    const GameInfo* game_ = nullptr;
    Workbook* book_ = nullptr;
    const render::Theme* theme_ = nullptr;
    std::string wanted_;
    std::string inFront_;
    std::string inPane_;
    /// How each sheet was last seen in front.
    std::map<std::string, Memory> memories_;
};

} // namespace cellcade::gui
