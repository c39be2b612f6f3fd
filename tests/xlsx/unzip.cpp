#include "xlsx/unzip.hpp"

#include <zip.h>

#include <memory>
#include <stdexcept>

std::string unzip(const std::string& archive, const std::string& name) {
    zip_source_t* source = zip_source_buffer_create(archive.data(), archive.size(), 0, nullptr);
    const std::unique_ptr<zip_t, void (*)(zip_t*)> zip(zip_open_from_source(source, ZIP_RDONLY, nullptr), zip_discard);
    zip_stat_t entry;
    if (!zip || zip_stat(zip.get(), name.c_str(), 0, &entry) != 0) {
        throw std::runtime_error("no " + name + " in the archive");
    }
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen(zip.get(), name.c_str(), 0), zip_fclose);
    std::string bytes(entry.size, '\0');
    bytes.resize(zip_fread(file.get(), bytes.data(), bytes.size()));
    return bytes;
}
