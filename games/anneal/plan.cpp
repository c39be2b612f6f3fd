#include "plan.hpp"

#include <cellcade/csv.hpp>
#include <cellcade/error.hpp>
#include <cellcade/text.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace anneal {
namespace {

using cellcade::Error;
using cellcade::lowerCase;
using Row = Plan::Row;

/// For each column, the titles that it may have. The first is ours.
constexpr std::array<std::string_view, 5> guestColumns{"name|guest|person|full name|guest name|names|guests",
                                                       "group|family|party|team", "near|with|beside|next to|ties",
                                                       "apart|apart from|away from|avoid|not with", "table|panel|pin"};
constexpr std::array<std::string_view, 3> tableColumns{"table|panel|name", "seats|capacity|places|size", "shape"};

std::optional<int> lookUp(const std::map<std::string, int>& index, std::string_view name) {
    const auto found = index.find(lowerCase(name));
    return found == index.end() ? std::nullopt : std::optional(found->second);
}

/// The index of the field with one of `titles`, or the number of fields.
std::size_t findColumn(const Row& row, std::string_view titles) {
    for (const std::string_view title : cellcade::split(titles, '|')) {
        if (const auto found = std::ranges::find(row, title, lowerCase); found != row.end()) {
            return found - row.begin();
        }
    }
    return row.size();
}

/// The rows under `titles`, with their fields in the order of `columns`.
std::vector<Row> rowsUnder(std::span<const Row> rows, std::span<const std::string_view> columns) {
    std::vector<Row> picked(rows.size() - 1);
    for (const std::string_view column : columns) {
        const std::size_t index = findColumn(rows.front(), column);
        for (std::size_t row = 1; row < rows.size(); ++row) {
            std::string field = index < std::min(rows.front().size(), rows[row].size()) ? rows[row][index] : "";
            std::ranges::replace(field, '\n', ' ');
            // Such an apostrophe is there only to keep a spreadsheet from seeing a formula.
            const bool guarded = field.starts_with('\'') && field.find_first_of("=+-@") == 1;
            picked[row - 1].push_back(field.substr(guarded ? 1 : 0));
        }
    }
    std::erase(picked, Row(columns.size()));
    return picked;
}

std::span<const std::string_view> columnsOf(Plan::Kind kind) {
    return kind == Plan::Guests ? std::span<const std::string_view>(guestColumns) : tableColumns;
}

std::optional<Plan::Kind> kindWithTitles(std::string_view line, char separator) {
    Row titles;
    for (const std::string_view field : cellcade::split(line, separator)) {
        std::erase(titles.emplace_back(field), '"');
    }
    const auto has = [&](std::string_view column) { return findColumn(titles, column) < titles.size(); };
    const bool hasTies = has(guestColumns[1]) || has(guestColumns[2]) || has(guestColumns[3]);
    if (!hasTies && has(tableColumns[0]) && has(tableColumns[1])) {
        return Plan::Tables;
    }
    return has(guestColumns[0]) && (hasTies || has(guestColumns[4])) ? std::optional(Plan::Guests) : std::nullopt;
}

void addTable(Plan& plan, const std::string& name, int seats, bool round) {
    const int index = static_cast<int>(plan.tables.size());
    plan.tableIndex.emplace(lowerCase(name), index);
    plan.tables.push_back({name, static_cast<int>(plan.tableOf.size()), seats, round});
    plan.tableOf.insert(plan.tableOf.end(), seats, index);
    if (plan.tableOf.size() > Plan::mostSeats) {
        throw Error("there can be at most {} seats", Plan::mostSeats);
    }
}

void addTables(Plan& plan, const std::vector<Row>& rows) {
    for (const Row& row : rows) {
        const std::string name = row[0].empty() ? fmt::format("Table {}", plan.tables.size() + 1) : row[0];
        const double seats = cellcade::parseNumber<double>(row[1]).value_or(0);
        const std::string shape = lowerCase(row[2]);
        if (seats < 1 || seats > Plan::largestTable || seats != std::trunc(seats)) {
            throw Error("{} needs from 1 to {} seats, not \"{}\"", name, Plan::largestTable, row[1]);
        }
        if (!shape.empty() && shape != "round" && shape != "row" && shape != "panel") {
            throw Error("the shape of {} can be round, row or panel, but not \"{}\"", name, row[2]);
        }
        if (plan.tableNamed(name)) {
            throw Error("two tables are called {}", name);
        }
        addTable(plan, name, static_cast<int>(seats), shape.empty() || shape == "round");
    }
    if (plan.tableOf.size() < plan.guests.size()) {
        plan.remarks.push_back(fmt::format("The tables seat only {} of {}, so there are extra ones",
                                           plan.tableOf.size(), plan.guests.size()));
    }
    const Plan::Table model = plan.tables.empty() ? Plan::Table{.seats = 8} : plan.tables.back();
    for (int extra = 1; plan.tableOf.size() < std::max<std::size_t>(1, plan.guests.size()); ++extra) {
        addTable(plan, fmt::format("Extra {}", extra), model.seats, model.round);
    }
}

void addTies(Plan& plan, int guest, std::string_view field, bool apart) {
    for (const std::string_view part : cellcade::split(field, ';')) {
        // A comma parts names too, unless it is within one.
        for (const std::string_view name : plan.guestNamed(part) ? std::vector{part} : cellcade::split(part, ',')) {
            const std::optional<int> other = plan.guestNamed(name);
            const auto isSame = [&](Plan::Tie tie) { return tie.other == other && tie.apart == apart; };
            if (!other && !name.empty()) {
                plan.remarks.push_back(
                    fmt::format("{} has a tie to {}, who is not listed", plan.guests[guest].name, name));
            } else if (other && other != guest && std::ranges::none_of(plan.guests[guest].ties, isSame)) {
                plan.guests[guest].ties.push_back({*other, apart});
                plan.guests[*other].ties.push_back({guest, apart});
            }
        }
    }
}

void addGuests(Plan& plan, const std::vector<Row>& rows) {
    if (rows.size() > Plan::mostGuests) {
        throw Error("there can be at most {} names, not {}", Plan::mostGuests, rows.size());
    }
    std::map<std::string, int> groupIndex{{"", -1}};
    for (const Row& row : rows) {
        if (row[0].empty()) {
            throw Error("guest {} has no name", plan.guests.size() + 1);
        }
        if (!plan.guestIndex.emplace(lowerCase(row[0]), plan.guests.size()).second) {
            throw Error("two guests are called {}; add something to tell them apart", row[0]);
        }
        const auto [group, isNew] = groupIndex.emplace(lowerCase(row[1]), plan.groups.size());
        if (isNew) {
            plan.groups.push_back({row[1]});
        }
        if (group->second >= 0) {
            plan.groups[group->second].members.push_back(static_cast<int>(plan.guests.size()));
        }
        plan.guests.push_back({.name = row[0], .group = group->second});
    }
}

} // namespace

Row Plan::titlesOf(Kind kind) {
    Row titles;
    for (const std::string_view column : columnsOf(kind)) {
        titles.push_back(cellcade::capitalized(column.substr(0, column.find('|'))));
    }
    return titles;
}

Plan::List Plan::read(std::string_view csv) {
    // Whatever stands above the titles is a heading.
    for (const std::string_view line : cellcade::splitLines(csv)) {
        for (const char separator : {',', ';', '\t', '|'}) {
            if (const std::optional<Kind> kind = kindWithTitles(line, separator)) {
                return {*kind, rowsUnder(cellcade::parseCsv(csv.substr(line.data() - csv.data()), separator),
                                         columnsOf(*kind))};
            }
        }
    }
    throw Error("a list of guests needs the titles Name and Group, Near or Apart; one of tables needs Table and Seats");
}

std::string Plan::csv(Kind kind) const {
    std::string text;
    const auto append = [&](const Row& row) {
        cellcade::appendCsvRow(text, std::vector<cellcade::Value>(row.begin(), row.end()));
    };
    append(titlesOf(kind));
    std::ranges::for_each(lists[kind], append);
    return text;
}

Plan::Lists Plan::edited(Kind kind, std::size_t row, std::size_t column, std::string_view text) const {
    Lists changed = lists;
    std::vector<Row>& rows = changed[kind];
    text = cellcade::trim(text);
    if (row >= rows.size() && text.empty()) {
        return changed;
    }
    if (row >= rows.size()) {
        row = rows.size();
        rows.push_back(kind == Tables ? Row{"", "8", ""} : Row(guestColumns.size()));
    }
    rows[row].at(column) = text;
    if (column == 0 && text.empty()) {
        rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(row));
    }
    return changed;
}

Plan Plan::of(Lists lists) {
    Plan plan{.lists = std::move(lists)};
    for (const Kind kind : {Guests, Tables}) {
        for (Row& row : plan.lists[kind]) {
            row.resize(columnsOf(kind).size());
        }
    }
    const std::vector<Row>& rows = plan.lists[Guests];
    addGuests(plan, rows);
    addTables(plan, plan.lists[Tables]);
    std::vector<int> pinned(plan.tables.size());
    for (int guest = 0; guest < std::ssize(rows); ++guest) {
        const Row& row = rows[guest];
        addTies(plan, guest, row[2], false);
        addTies(plan, guest, row[3], true);
        if (const std::optional<int> table = plan.tableNamed(row[4]);
            table && ++pinned[*table] <= plan.tables[*table].seats) {
            plan.guests[guest].table = table;
        } else if (!row[4].empty()) {
            plan.remarks.push_back(
                fmt::format("{} is not pinned, as {} is {}", row[0], row[4], table ? "full" : "not a table"));
        }
    }
    return plan;
}

std::optional<int> Plan::guestNamed(std::string_view name) const {
    return lookUp(guestIndex, name);
}

std::optional<int> Plan::tableNamed(std::string_view name) const {
    return lookUp(tableIndex, name);
}

} // namespace anneal
