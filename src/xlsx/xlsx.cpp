#include "xlsx/sheet_writer.hpp"
#include "xlsx/text.hpp"

#include <cellcade/error.hpp>
#include <cellcade/xlsx.hpp>

#include <cstdio>
#include <memory>

namespace cellcade {
namespace {

constexpr std::size_t mostCells = 50'000'000;

struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
    void operator()(lxw_workbook* book) const { workbook_close(book); }
};

template <class T>
T* made(T* temporary) {
    if (temporary == nullptr) {
        throw Error("cannot make the xlsx file: the temporary folder is full or cannot be written");
    }
    return temporary;
}

/// Excel needs a sheet that shows, so this is 0 if all are hidden.
int firstShown(Workbook& book) {
    for (int index = 0; index < book.sheetCount(); ++index) {
        if (!book.sheet(index).layout.hidden) {
            return index;
        }
    }
    return 0;
}

void writeWorkbook(Workbook& book, const std::string& path) {
    lxw_workbook_options options{.constant_memory = LXW_TRUE};
    std::unique_ptr<lxw_workbook, Close> file(made(workbook_new_opt(path.c_str(), &options)));
    xlsx::Formats formats(file.get());
    xlsx::SheetNames names;
    const int front = firstShown(book);
    for (int index = 0; index < book.sheetCount(); ++index) {
        Sheet& sheet = book.sheet(index);
        lxw_worksheet* page = made(workbook_add_worksheet(file.get(), names.claim(sheet.name()).c_str()));
        if (index == front) {
            worksheet_activate(page);
            worksheet_set_first_sheet(page);
        } else if (sheet.layout.hidden) {
            worksheet_hide(page);
        }
        xlsx::writeSheet(sheet, file.get(), page, formats);
    }
    xlsx::check(workbook_close(file.release()));
}

} // namespace

std::string encodeXlsx(Workbook& book) {
    for (int index = 0; index < book.sheetCount(); ++index) {
        if (const Sheet& sheet = book.sheet(index); sheet.size().area() > mostCells) {
            throw Error("the sheet {} is too large for an xlsx file, at {} by {} cells; the limit is {} cells",
                        sheet.name(), sheet.size().width, sheet.size().height, mostCells);
        }
    }
    // libxlsxwriter 1.1.4 writes only to a path. A file with no name leaves nothing behind, however the program ends.
    const std::unique_ptr<std::FILE, Close> scratch(made(std::tmpfile()));
    writeWorkbook(book, fmt::format("/dev/fd/{}", fileno(scratch.get())));

    std::fseek(scratch.get(), 0, SEEK_END);
    std::string bytes(std::max(0L, std::ftell(scratch.get())), '\0');
    if (std::fseek(scratch.get(), 0, SEEK_SET) != 0 || std::fread(bytes.data(), bytes.size(), 1, scratch.get()) != 1) {
        throw Error("cannot make the xlsx file: its temporary copy cannot be read");
    }
    return bytes;
}

} // namespace cellcade
