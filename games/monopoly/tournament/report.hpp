#pragma once

#include "monopoly/tournament/tournament.hpp"

namespace monopoly {

/// The result of a tournament, or of one shard of it.
struct Report {
    /// JSON that says what was played: version, seed, games, rules, board and personalities. The shards of one
    /// tournament, and only they, have the same.
    std::string run;
    Shard shard;
    Tally tally;

    /// Reads the files of any modules, to record which they were.
    static Report of(cellcade::Task& task, const Tournament& tournament, Shard shard, const Tally& tally);
    /// Reads what `toJson` wrote, once or several times in a row. Throws Error, naming `source`.
    static std::vector<Report> fromJson(const std::string& json, const std::string& source);

    std::string toJson() const;
    std::string toCsv() const;
    std::string toTable() const;
};

/// Joins the shards of one tournament, one at a time.
class Merger {
public:
    /// Throws Error if the shard has been added before, or is of another tournament.
    void add(const Report& shard, const std::string& source);
    /// Throws Error if a shard is missing.
    Report whole() const;

private:
    Report sum_;
    std::string firstSource_;
    /// For each shard, where it came from; empty until it has.
    std::vector<std::string> sources_;
};

} // namespace monopoly
