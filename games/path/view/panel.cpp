#include "path/view/look.hpp"
#include "path/view/sheets.hpp"

#include <cellcade/actions.hpp>
#include <cellcade/text.hpp>

namespace path {
namespace {

using cellcade::Align;
using cellcade::ButtonLook;
using cellcade::Sheet;
using cellcade::Style;

// A pane is shown at two thirds of its size beside a wide sheet, so all of this is half as large again as it looks.
constexpr int columns = 12;
constexpr int rows = 23;
constexpr int margin = 8;
constexpr int textSize = 18;

struct Button {
    int width;
    std::string label;
    std::string action;
    std::string help;
    ButtonLook look = ButtonLook::Plain;
};

ButtonLook chosenIf(bool chosen) {
    return chosen ? ButtonLook::Chosen : ButtonLook::Plain;
}

ButtonLook enabledIf(bool enabled) {
    return enabled ? ButtonLook::Plain : ButtonLook::Disabled;
}

class Panel {
public:
    Panel(Sheet& sheet, const State& state) : sheet_(&sheet), state_(&state) {}

    void paintSearch();
    void paintMethod();
    void paintCells();
    void paintMap();
    void paintLegend();
    /// What the formula bar says of each control.
    Sheet::Describer describer() && {
        return [helps = std::move(helps_)](Point cell) {
            const auto found = std::ranges::find_if(helps, [&](const auto& help) { return help.first.contains(cell); });
            return found == helps.end() ? std::string() : found->second;
        };
    }

private:
    void heading(int row, std::string_view title) {
        sheet_->write(
            {1, row, columns, 1}, title,
            {.color = Color::Muted, .size = 16, .bold = true, .verticalAlign = cellcade::VerticalAlign::Bottom});
    }
    void label(Range range, std::string_view text, Align align = Align::Left) {
        sheet_->write(range, text, {.size = textSize, .align = align});
    }
    void buttons(Point first, const std::vector<Button>& row) {
        for (const Button& button : row) {
            const Range range = Range::at(first, {button.width, 1});
            sheet_->button(range, button.label, button.action, button.look, {.size = textSize});
            helps_.emplace_back(range, button.help);
            first.x += button.width;
        }
    }
    void input(Range range, int value, std::string_view help) {
        sheet_->input(range, value, {.fill = Color::AmberSoft, .size = textSize, .align = Align::Center});
        sheet_->border(range, {.color = Color::Paper, .width = 4});
        helps_.emplace_back(range, help);
    }

    Sheet* sheet_;
    const State* state_;
    std::vector<std::pair<Range, std::string>> helps_;
};

void Panel::paintSearch() {
    const Report report = reportOf(*state_);
    sheet_->write({1, 0, columns, 1}, report.headline, {.color = report.color, .size = 25, .bold = true});
    sheet_->write({1, 1, columns, 1}, report.detail, {.color = Color::Muted, .size = textSize});
    const bool begun = state_->step > 0;
    buttons({1, 2}, {{columns, state_->running ? "Pause  (Space)" : "Run  (Space)", "run", "Play the search",
                      ButtonLook::Primary}});
    buttons({1, 3}, {{3, "Reset", "reset", "Clear the search (Esc)", enabledIf(begun)},
                     {3, "Back  B", "back", "Take one step back", enabledIf(begun)},
                     {3, "Next  N", "step", "Expand the next cell of the open list", enabledIf(!state_->isOver())},
                     {3, "Finish", "solve", "Show the result (Ctrl+Enter)", enabledIf(!state_->isOver())}});
    label({1, 4, 3, 1}, "Speed");
    buttons({4, 4}, {{2, "−", "slower", "Slower"}});
    input(speedInput, state_->settings.stepsPerSecond, "Steps a second");
    buttons({11, 4}, {{2, "+", "faster", "Faster"}});
}

void Panel::paintMethod() {
    const Plan& plan = state_->settings.plan;
    const auto choice = [&](int width, Method method, std::string help) {
        const auto index = static_cast<std::size_t>(method);
        return Button{width, std::string(methodTitles[index]), fmt::format("use-{}", methodNames[index]),
                      std::move(help), chosenIf(plan.method == method)};
    };
    heading(5, "METHOD");
    buttons({1, 6}, {choice(3, Method::AStar, "Expands the cell with the lowest g + h"),
                     choice(4, Method::Dijkstra, "Expands the cell with the lowest g"),
                     choice(5, Method::JumpPoints, "A* that queues only the corners at which a path may turn")});
    buttons({1, 7}, {choice(7, Method::BreadthFirst, "Expands cells in the order that they were reached"),
                     choice(5, Method::Greedy, "Expands the cell with the lowest h")});

    const bool guesses = plan.method != Method::Dijkstra && plan.method != Method::BreadthFirst;
    const bool diagonals = plan.rules.moves != Moves::Four;
    const std::string_view heuristic = heuristicNames[static_cast<int>(plan.settled(state_->weighted).heuristic)];
    const bool automatic = guesses && plan.heuristic == Heuristic::Tightest;
    buttons({1, 8},
            {{6, fmt::format("h: {}{}", heuristic, automatic ? " (auto)" : ""), "heuristic",
              "The guess at the cost that is left (U)", enabledIf(guesses)},
             {6, diagonals ? "8 neighbours" : "4 neighbours", "neighbours", "With or without diagonal steps (F)"}});
    buttons({1, 9}, {{6, plan.rules.metric == rootTwo ? "Costs 1 and √2" : "Costs 10 and 14", "diagonal",
                      "What a straight and a diagonal step cost (X)"},
                     {6, plan.rules.moves == Moves::CuttingCorners ? "Cuts corners" : "No corner cutting",
                      "cut-corners", "Whether a diagonal step may brush past a wall (K)", enabledIf(diagonals)}});

    const Promise promise = promiseOf(plan, state_->weighted);
    sheet_->write({1, 10, columns, 2}, (promise.best ? "✓ " : "⚠ ") + promise.text,
                  {.fill = promise.best ? Color::None : Color::AmberSoft,
                   .color = promise.best ? Color::Accent : Color::None,
                   .size = textSize,
                   .wrap = true});
}

void Panel::paintCells() {
    const Tool tool = state_->settings.tool;
    heading(12, "SELECT CELLS (CTRL FOR MORE), THEN");
    buttons({1, 13}, {{6, "Wall  W", "wall", "Make the selected cells walls"},
                      {6, "Erase  Del", "erase", "Make the selected cells plain ground"}});
    buttons({1, 14}, {{3, "Start  S", "put-start", "Move the start to the selected cell"},
                      {3, "End  E", "put-end", "Move the end to the selected cell"},
                      {4, "Weight", "weigh", "Give the selected cells this weight; or press 1 to 9"}});
    input(weightInput, state_->settings.weight, "How many times the usual cost it takes to step into a weighted cell");
    heading(15, "DRAG TO");
    buttons({1, 16},
            {{3, "Select", "drag-select", "A drag selects cells (D)", chosenIf(tool == Tool::Select)},
             {4, "Draw walls", "drag-walls", "A drag draws walls; from a wall, or with the right button, it erases (D)",
              chosenIf(tool == Tool::DrawWalls)},
             {5, "Draw weights", "drag-weights", "A drag draws weights; with the right button it erases (D)",
              chosenIf(tool == Tool::DrawWeights)}});
}

void Panel::paintMap() {
    heading(17, "MAP");
    buttons({1, 18}, {{3, "Random", "scatter", "Random obstacles (R)"},
                      {3, "Maze", "maze", "A random maze (M)"},
                      {3, "Hills", "hills", "Random weights (T)"},
                      {3, "Clear", "clear", "Remove all walls and weights (Shift+Del)"}});
    buttons({1, 19}, {{4, "Open…", std::string(cellcade::common::open),
                       "A Moving AI map, a CSV grid or a generated world (Ctrl+O)"},
                      {4, "Save CSV", "save-csv", "Save the grid as CSV, with weights, start and end"},
                      {4, "Save .map", "save-map", "Save the walls as a Moving AI map"}});
    label({1, 20, 2, 1}, "Size");
    input(widthInput, state_->board.cells.width(), "Columns, up to 4096");
    label({7, 20, 2, 1}, "by", Align::Center);
    input(heightInput, state_->board.cells.height(), "Rows, up to 4096");
}

void Panel::paintLegend() {
    const auto key = [&](int place, std::string_view name, Style style, std::string_view help) {
        const Range range{1 + 3 * place, rows - 1, 3, 1};
        style.size = 17;
        style.align = Align::Center;
        sheet_->write(range, name, style);
        sheet_->border(range, {.color = Color::Paper, .width = 4});
        helps_.emplace_back(range, help);
    };
    key(0, "Open", {.fill = openFill, .bold = true}, "Reached, and waiting in the open list");
    key(1, "Closed", {.fill = closedFill, .color = Color::Muted}, "Expanded");
    key(2, "Current", {.fill = currentFill, .bold = true}, "Expanded by this step");
    key(3, "Path", {.fill = pathFill, .bold = true}, "Traced back from the end through the parents");
}

/// The panel spreads into the room that a narrow map leaves.
int columnWidth(Size map) {
    return std::clamp(150 - 80 * map.width / map.height, 32, 70);
}

} // namespace

void addPanel(cellcade::Workbook& book, const State& state) {
    Sheet& sheet = book.addSheet(panelSheet, {columns + 2, rows});
    sheet.layout = {.columns = {columnWidth(state.board.cells.size()), {margin}},
                    .rows = 41,
                    .gridLines = cellcade::GridLines::None,
                    .stretchColumn = columns + 1,
                    .stretchRow = rows - 2,
                    .hidden = true};
    sheet.layout.columns.set(columns + 1, margin);
    for (const int row : {1, 5, 10, 11, 12, 15, 17}) {
        sheet.layout.rows.set(row, row == 10 || row == 11 ? 28 : 34);
    }
    sheet.layout.rows.set(rows - 2, 12);

    Panel panel(sheet, state);
    panel.paintSearch();
    panel.paintMethod();
    panel.paintCells();
    panel.paintMap();
    panel.paintLegend();
    sheet.describe = std::move(panel).describer();
}

} // namespace path
