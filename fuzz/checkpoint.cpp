// A checkpoint, whose checksum is mended so that the reader gets past it. A run that it restores must be able to go on.
#include "tables/checkpoint.hpp"

#include <cstring>

#include "core/attempt.hpp"
#include "fuzz.hpp"
#include "games/access.hpp"

namespace {

std::string with_right_checksum(std::string_view file) {
  std::string mended(file);
  if (file.size() < sizeof(std::uint64_t)) return mended;
  const std::size_t checked = file.size() - sizeof(std::uint64_t);
  const std::uint64_t hash = nimsum::tables::fnv1a(file.substr(0, checked));
  std::memcpy(&mended[checked], &hash, sizeof hash);
  return mended;
}

// The first of the corpus's games that the file names.
const char* game_in(std::string_view file) {
  for (const char* name : {"0.56", "0.3F", "take:primes", "take:2,7,90", "grundy", "n -> n - 1; n // 2"}) {
    if (file.substr(0, 80).find(name) != std::string_view::npos) return name;
  }
  return "0.07";
}

}  // namespace

void try_input(std::string_view input) {
  using namespace nimsum;
  const Game game(game_in(input));
  const Budget budget = small_budget();
  normal::NimValues values(games::rules_of(game).pile_rule());
  normal::LongRun run(values, budget);
  tables::load_checkpoint(with_right_checksum(input), game, run);
  const std::uint64_t end = values.known() + 100;
  limit_met_by(budget, [&](Meter& meter) { run.seek_period(run.window() ? UINT64_MAX : end, meter); });

  const tables::CheckpointBytes saved = tables::save_checkpoint(game, run);
  require(saved.head.starts_with("nimsum checkpoint"), "a restored run can be saved");
}
