#include "map/export/png.hpp"

#include <cellcade/error.hpp>

#include <png.h>

#include <memory>

namespace map {
namespace {

std::string encode(cellcade::Size size, png_uint_32 format, const void* pixels) {
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(size.width),
                    .height = static_cast<png_uint_32>(size.height),
                    .format = format,
                    .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): unlike a vector, it leaves the many bytes that go unused untouched
    const auto buffer = std::make_unique_for_overwrite<char[]>(length);
    if (png_image_write_to_memory(&image, buffer.get(), &length, 0, pixels, 0, nullptr) == 0) {
        throw cellcade::Error("cannot make the PNG: {}", image.message);
    }
    return {buffer.get(), length};
}

} // namespace

std::string encodePng(const cellcade::Grid<Rgb>& pixels) {
    return encode(pixels.size(), PNG_FORMAT_RGB, pixels.values().data());
}

std::string encodePng(const cellcade::Grid<Rgba>& pixels) {
    return encode(pixels.size(), PNG_FORMAT_RGBA, pixels.values().data());
}

std::string encodePng(const cellcade::Grid<std::uint16_t>& pixels) {
    return encode(pixels.size(), PNG_FORMAT_LINEAR_Y, pixels.values().data());
}

} // namespace map
