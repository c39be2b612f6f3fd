#include <cellcade/error.hpp>
#include <cellcade/task.hpp>

namespace cellcade {

std::string Task::readText(const std::string& path) {
    constexpr std::size_t mostMegabytes = 256;
    const std::unique_ptr<Input> input = open(path);
    std::string text;
    for (std::string lines = input->readLines(); !lines.empty(); lines = input->readLines()) {
        text += lines;
        if (text.size() > mostMegabytes << 20) {
            throw Error("{} is larger than the limit of {} MB", path, mostMegabytes);
        }
    }
    return text;
}

} // namespace cellcade
