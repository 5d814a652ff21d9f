// The state of a long run as bytes. docs/formats.md describes the format, which later releases must go on reading.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "nimsum/game.hpp"
#include "normal/long_run.hpp"

namespace nimsum::tables {

/// A checkpoint is these three pieces in order. `values` refers to the run's own array, which may be large.
struct CheckpointBytes {
  std::string head;
  std::string_view values;
  std::string checksum;
};

/// The checksum, which is the 64-bit FNV-1a hash. `hash` is that of any bytes before these.
std::uint64_t fnv1a(std::string_view bytes, std::uint64_t hash = 0xcbf29ce484222325);

/// It may be called from the meter's progress callback, in the middle of the run.
CheckpointBytes save_checkpoint(const Game& game, const normal::LongRun& run);

/// Restores a run that has not started. Throws InputError, whose message is a predicate such as "is damaged".
void load_checkpoint(std::string_view bytes, const Game& game, normal::LongRun& run);

}  // namespace nimsum::tables
