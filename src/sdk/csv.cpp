#include <cellcade/csv.hpp>
#include <cellcade/error.hpp>
#include <cellcade/text.hpp>

#include <csv.h>

#include <algorithm>

namespace cellcade {
namespace {

struct Rows {
    std::vector<std::vector<std::string>> finished;
    std::vector<std::string> current;
};

void onField(void* bytes, std::size_t length, void* rows) {
    static_cast<Rows*>(rows)->current.emplace_back(trim({static_cast<const char*>(bytes), length}));
}

void onRowEnd(int /*terminator*/, void* state) {
    auto& rows = *static_cast<Rows*>(state);
    if (!std::ranges::all_of(rows.current, &std::string::empty)) {
        rows.finished.push_back(rows.current);
    }
    rows.current.clear();
}

void appendText(std::string& csv, std::string text, char separator) {
    if (text.find_first_of("=+-@\t\r") == 0) {
        text.insert(0, 1, '\'');
    }
    if (text.find_first_of(std::string{separator, '"', '\n', '\r'}) == std::string::npos) {
        csv += text;
        return;
    }
    const std::size_t start = csv.size();
    csv.resize(start + csv_write(nullptr, 0, text.data(), text.size()));
    csv_write(&csv[start], csv.size() - start, text.data(), text.size());
}

} // namespace

std::vector<std::vector<std::string>> parseCsv(std::string_view text, char separator) {
    csv_parser parser{};
    csv_init(&parser, 0);
    csv_set_delim(&parser, separator);
    Rows rows;
    csv_parse(&parser, text.data(), text.size(), onField, onRowEnd, &rows);
    // Strict only at the end: a stray quote within a field is kept as text, but an open one has swallowed rows.
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    const bool closed = csv_fini(&parser, onField, onRowEnd, &rows) == 0;
    csv_free(&parser);
    if (!closed) {
        throw Error("a quote in row {} is never closed", rows.finished.size() + 1);
    }
    return std::move(rows.finished);
}

void appendCsvRow(std::string& csv, std::span<const Value> values, char separator) {
    for (const Value& value : values) {
        if (&value != values.data()) {
            csv += separator;
        }
        if (value.text()) {
            appendText(csv, *value.text(), separator);
        } else {
            csv += value.display();
        }
    }
    csv += '\n';
}

} // namespace cellcade
