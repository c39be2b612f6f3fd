#pragma once

#include "core/session/local_task.hpp"

#include <cellcade/error.hpp>

#include <atomic>
#include <cstdint>
#include <limits>

/// A task whose cache is one file in memory, which a test can damage, and whose disk can fill up.
class MemoryTask : public cellcade::core::LocalTask {
public:
    explicit MemoryTask(int threads = 1) : LocalTask(plugin(), threads) {}

    std::shared_ptr<std::string> file;
    std::size_t diskSpace = std::numeric_limits<std::size_t>::max();
    /// How many more times `cancelled` says no.
    std::atomic<std::int64_t> patience = std::numeric_limits<std::int64_t>::max();
    std::vector<std::pair<double, std::string>> reports;

    bool cancelled() override { return --patience < 0; }
    void progress(double fraction, std::string_view note) override { reports.emplace_back(fraction, note); }

    std::unique_ptr<cellcade::Output> create(const std::string& /*path*/) override {
        return std::make_unique<MemoryOutput>(*this);
    }

    std::shared_ptr<const std::span<const std::byte>> map(const std::string& /*path*/) override {
        if (!file) {
            return nullptr;
        }
        const auto mapping = std::make_shared<std::pair<std::shared_ptr<std::string>, std::span<const std::byte>>>(
            file, std::as_bytes(std::span(*file)));
        return {mapping, &mapping->second};
    }

private:
    class MemoryOutput : public cellcade::Output {
    public:
        // Growing by steps would copy the large tables, and double the memory that they take.
        explicit MemoryOutput(MemoryTask& task) : task_(task) { bytes_.reserve(750'000'000); }

        void write(std::string_view bytes) override {
            if (bytes_.size() + bytes.size() > task_.diskSpace) {
                throw cellcade::Error("no space left on device");
            }
            bytes_ += bytes;
        }

        void commit() override { task_.file = std::make_shared<std::string>(std::move(bytes_)); }

    private:
        MemoryTask& task_;
        std::string bytes_;
    };

    /// One for all tasks, so that the small tables are built once.
    static const cellcade::core::Plugin& plugin() {
        static const cellcade::core::Plugin shared{.resources = std::make_shared<cellcade::core::GameResources>("")};
        return shared;
    }
};
