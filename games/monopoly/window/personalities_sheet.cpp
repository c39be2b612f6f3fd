#include "monopoly/window/personalities_sheet.hpp"

#include "monopoly/players/roster.hpp"
#include "monopoly/window/look.hpp"

#include <cellcade/text.hpp>

namespace monopoly {
namespace {

using cellcade::Error;

constexpr int mostColumns = 5 + Preferences::mostOwnPersonalities;
constexpr int nameRow = 0;
constexpr int copyRow = 1;
constexpr int saveRow = 2;
constexpr int removeRow = 3;
constexpr int firstSettingRow = 4;

std::string actionFor(std::string_view verb, int index) {
    return fmt::format("{}-personality-{}", verb, index + 1);
}

} // namespace

PersonalitiesSheet::PersonalitiesSheet(const Preferences& preferences, cellcade::Resources& resources)
    : all_(builtInPersonalities(resources)), builtInCount_(static_cast<int>(all_.size())), fault_(preferences.fault) {
    all_.insert(all_.end(), preferences.own.begin(), preferences.own.end());
}

void PersonalitiesSheet::declare(std::vector<cellcade::Action>& actions) {
    for (int index = 0; index < mostColumns; ++index) {
        for (const std::string_view verb : {"copy", "save", "remove"}) {
            actions.push_back({.id = actionFor(verb, index)});
        }
    }
}

void PersonalitiesSheet::paint(cellcade::Workbook& book) const {
    const int helpColumn = static_cast<int>(all_.size()) + 1;
    const cellcade::Size size{helpColumn + 1, firstSettingRow + static_cast<int>(settings().size())};
    Sheet& page = book.addLazySheet(name, size, [*this, helpColumn](Sheet& sheet, Range /*wanted*/) {
        sheet.write({0, nameRow}, "Setting", {.fill = Color::Panel, .bold = true});
        sheet.write({helpColumn, nameRow}, "Meaning", {.fill = Color::Panel, .bold = true});
        sheet.button({0, copyRow}, "Open a file…", cellcade::common::open);
        sheet.write({helpColumn, copyRow, 1, 3},
                    fault_.empty()
                        ? "Copy a personality, then type over its name and settings. Your copies are kept, and "
                          "appear on the Players and Tournament sheets."
                        : "Your personalities cannot be read from the Options sheet: " + fault_,
                    noteStyle);
        int y = firstSettingRow;
        for (const Setting& setting : settings()) {
            const cellcade::Option range{
                .choices = setting.choices, .lowest = setting.lowest, .highest = setting.highest};
            sheet.write({0, y}, setting.key);
            sheet.write({helpColumn, y++},
                        fmt::format("{} ({})", setting.help,
                                    setting.choices.empty() ? fmt::format("{} to {}", setting.lowest, setting.highest)
                                                            : range.allowed()),
                        {.color = Color::Muted, .size = 12});
        }
        for (int index = 0; index < std::ssize(all_); ++index) {
            paintColumn(sheet, index);
        }
    });
    page.layout = {.columns = {90, {156}}, .rows = 26, .fit = cellcade::Fit::Width, .stretchColumn = helpColumn};
    page.layout.columns.set(helpColumn, 470);
}

void PersonalitiesSheet::paintColumn(Sheet& sheet, int index) const {
    const Personality& personality = all_[index];
    const bool isOwn = index >= builtInCount_;
    const int x = index + 1;
    const auto put = [&](int y, const cellcade::Value& value, const Style& style) {
        isOwn ? sheet.input({x, y}, value, style) : sheet.write({x, y}, value, style);
    };
    put(nameRow, personality.name,
        {.fill = isOwn ? Color::AccentSoft : Color::Panel, .bold = true, .align = Align::Center});
    sheet.button({x, copyRow}, "Copy", actionFor("copy", index));
    sheet.button({x, saveRow}, "Save…", actionFor("save", index));
    if (isOwn) {
        sheet.button({x, removeRow}, "Remove", actionFor("remove", index));
    }
    int y = firstSettingRow;
    for (const Setting& setting : settings()) {
        if (!setting.appliesTo(personality.traits)) {
            sheet.fill({x, y}, Color::Panel);
        } else {
            put(y,
                setting.choices.empty() ? cellcade::Value(personality.traits.*setting.field)
                                        : setting.show(personality.traits),
                {.align = Align::Center});
        }
        ++y;
    }
}

bool PersonalitiesSheet::act(std::string_view action, cellcade::Context& context) {
    for (int index = 0; index < std::ssize(all_); ++index) {
        if (action == actionFor("copy", index)) {
            Personality copy = all_[index];
            copy.name = index < builtInCount_ ? "my-" + copy.name : copy.name;
            add(std::move(copy), context);
        } else if (action == actionFor("save", index)) {
            context.offerFile(all_[index].name + ".txt", all_[index].toText());
        } else if (action == actionFor("remove", index) && index >= builtInCount_) {
            context.copyToClipboard(all_[index].toText());
            context.notify(fmt::format("Removed {}. Its settings are on the clipboard.", all_[index].name));
            rename(index, "", context);
            all_.erase(all_.begin() + index);
            store(context);
        } else {
            continue;
        }
        return true;
    }
    return false;
}

void PersonalitiesSheet::edit(const cellcade::CellEdited& edit, cellcade::Context& context) {
    const int index = edit.cell.x - 1;
    const int row = edit.cell.y - firstSettingRow;
    if (index < builtInCount_ || index >= std::ssize(all_)) {
        return;
    }
    if (edit.cell.y == nameRow) {
        const std::string wanted = nameFromPath(edit.text);
        if (wanted != all_[index].name && isTaken(wanted)) {
            throw Error("there is already a personality named {}", wanted);
        }
        rename(index, wanted, context);
    } else if (row >= 0 && row < std::ssize(settings())) {
        settings()[row].assign(all_[index].traits, edit.text);
    }
    store(context);
}

void PersonalitiesSheet::open(const cellcade::FileOpened& file, cellcade::Context& context) {
    Personality opened = Personality::parse(file.name, file.text);
    opened.name = nameFromPath(file.name);
    add(std::move(opened), context);
    context.showSheet(name);
}

bool PersonalitiesSheet::isTaken(const std::string& wanted) const {
    return std::ranges::find(all_, wanted, &Personality::name) != all_.end();
}

void PersonalitiesSheet::add(Personality personality, cellcade::Context& context) {
    if (!fault_.empty()) {
        throw Error("first mend or clear your personalities on the Options sheet: {}", fault_);
    }
    if (std::ssize(all_) >= mostColumns) {
        throw Error("there is room for {} personalities of your own; save one as a file and remove it",
                    Preferences::mostOwnPersonalities);
    }
    const std::string stem = personality.name;
    for (int number = 2; isTaken(personality.name); ++number) {
        personality.name = stem + std::to_string(number);
    }
    all_.push_back(std::move(personality));
    store(context);
}

void PersonalitiesSheet::rename(int index, const std::string& newName, cellcade::Context& context) {
    for (const std::string_view list : {key::players, key::entrants}) {
        std::vector<std::string> items = itemsOf(context.option(list));
        std::ranges::replace(items, all_[index].name, newName);
        std::erase(items, "");
        context.setOption(list, listOf(items));
    }
    all_[index].name = newName;
}

void PersonalitiesSheet::store(cellcade::Context& context) const {
    storePersonalities(context, {all_.begin() + builtInCount_, all_.end()});
}

} // namespace monopoly
