// Every number is eight bytes, the lowest first. One function, `transfer`, lists the fields of a window search for both
// the writer and the reader.
#include "tables/checkpoint.hpp"

#include <algorithm>
#include <bit>
#include <boost/algorithm/string/replace.hpp>
#include <cstring>
#include <utility>

#include "core/text.hpp"
#include "language/slips.hpp"
#include "normal/engine/sparse_engine.hpp"

namespace nimsum::tables {
namespace {

constexpr std::string_view kCheckpointMagic = "nimsum checkpoint\n";
constexpr std::uint64_t kCheckpointVersion = 2;
constexpr std::size_t kNumberBytes = 8;

static_assert(std::endian::native == std::endian::little, "numbers and values are stored as they lie in memory");

void require_intact(bool is_intact) {
  if (!is_intact) throw InputError("is damaged");
}

/// Games with one code share their checkpoints, whatever they are called.
std::string checkpoint_name(const Game& game, const normal::LongRun& run) {
  const std::optional<rules::BreakCode>& code = run.values().rule().facts().break_code;
  if (!code || code->unequal_parts || code->digits.empty()) return game.name();
  std::string name;
  for (const std::uint8_t digit : code->digits) name += static_cast<char>('0' + digit);
  return name.insert(1, ".");
}

/// An earlier release may have stored a rule that must now be spelled out. Both / and // round down.
bool is_same_game(std::string_view stored, const std::string& name) {
  const auto standard = [](const std::string& rule) { return boost::algorithm::replace_all_copy(rule, "//", "/"); };
  return standard(language::spelled_out(std::string(stored))) == standard(name);
}

class CheckpointWriter {
 public:
  std::string bytes;

  void number(std::uint64_t value) { bytes.append(reinterpret_cast<const char*>(&value), kNumberBytes); }
  void words(std::string_view value) {
    number(value.size());
    bytes += value;
  }
  /// Writes all of an array but its values.
  void shape(const ValueArray& array) {
    number(array.width());
    number(array.raw().size());
  }
  void values(const ValueArray& array) {
    shape(array);
    bytes += array.raw();
  }
  template <class Item>
  void count(const std::vector<Item>& items) {
    number(items.size());
  }
  template <class Item>
  void presence(const std::optional<Item>& item) {
    number(item ? 1 : 0);
  }
};

class CheckpointReader {
 public:
  explicit CheckpointReader(std::string_view bytes) : rest_(bytes) {}

  bool at_end() const { return rest_.empty(); }
  std::uint64_t next_number() {
    std::uint64_t value = 0;
    std::memcpy(&value, take(kNumberBytes).data(), kNumberBytes);
    return value;
  }
  std::string_view next_words() { return take(next_number()); }

  template <class Number>
  void number(Number& field) {
    const std::uint64_t value = next_number();
    field = static_cast<Number>(value);
    require_intact(static_cast<std::uint64_t>(field) == value);
  }
  void values(ValueArray& array) {
    const std::uint64_t width = next_number();
    const std::string_view raw = next_words();
    require_intact((width == 1 || width == 2 || width == 4) && raw.size() % width == 0);
    array = ValueArray::from_raw(raw, static_cast<unsigned>(width));
  }
  template <class Item>
  void count(std::vector<Item>& items) {
    const std::uint64_t size = next_number();
    require_intact(size <= rest_.size() / kNumberBytes);
    items.resize(static_cast<std::size_t>(size));
  }
  template <class Item>
  void presence(std::optional<Item>& item) {
    if (next_number() != 0) item = Item();
  }

 private:
  std::string_view take(std::uint64_t size) {
    require_intact(size <= rest_.size());
    const std::string_view taken = rest_.substr(0, static_cast<std::size_t>(size));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view rest_;
};

/// Writes a const WindowState with a writer, or fills one with a reader.
template <class Archive, class State>
void transfer(Archive& archive, State& state) {
  const auto numbers = [&](auto&... fields) { (archive.number(fields), ...); };
  const auto stretch = [&](auto& piles) {
    archive.number(piles.first);
    archive.values(piles.values);
  };
  numbers(state.space.mask, state.space.with_parity, state.space.phase, state.value_bound, state.max_part);
  archive.count(state.marks);
  for (auto& mark : state.marks) stretch(mark);
  stretch(state.current);
  archive.presence(state.repeat);
  if (auto& repeat = state.repeat) {
    numbers(repeat->mark, repeat->period, repeat->shift, repeat->preperiod, repeat->complete);
    stretch(repeat->early);
    stretch(repeat->late);
  }
  numbers(state.histogram.from, state.histogram.end);
  archive.count(state.histogram.bins);
  for (auto& bin : state.histogram.bins) numbers(bin.count, bin.first, bin.last);
}

/// The checksum catches damage. This refuses a state that contradicts itself or the game.
void require_consistent(const normal::WindowState& state, const rules::BreakCode& code) {
  const std::size_t length = state.current.values.size();
  const auto has_small_values = [&](const normal::engine::Stretch& piles) {
    return piles.values.width() <= ValueArray::width_of(state.value_bound - 1) &&
           piles.values.visit([&](const auto* data) {
             return std::all_of(data, data + piles.values.size(),
                                [&](auto value) { return value < state.value_bound; });
           });
  };
  const auto is_window = [&](const normal::engine::Stretch& piles) {
    return piles.values.size() == length && piles.first > length && piles.first < UINT64_MAX / 2 &&
           piles.first >= state.marks.front().first && has_small_values(piles);
  };
  require_intact(std::has_single_bit(state.value_bound) && state.value_bound <= normal::engine::kMaxSparseBound &&
                 state.space.mask != 0 && state.space.mask < state.value_bound && state.max_part >= 64 &&
                 state.max_part <= length && state.max_part + code.digits.size() == length + 1);
  require_intact(!state.marks.empty() && std::all_of(state.marks.begin(), state.marks.end(), is_window) &&
                 is_window(state.current));
  if (const auto& repeat = state.repeat) {
    require_intact(repeat->period != 0 && repeat->period < UINT64_MAX / 4 &&
                   repeat->mark >= state.marks.front().end() && is_window(repeat->late) &&
                   has_small_values(repeat->early) &&
                   repeat->early.values.size() == std::min<std::uint64_t>(length, repeat->early.end()));
  }
}

}  // namespace

std::uint64_t fnv1a(std::string_view bytes, std::uint64_t hash) {
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return hash;
}

CheckpointBytes save_checkpoint(const Game& game, const normal::LongRun& run) {
  CheckpointWriter head{std::string(kCheckpointMagic)};
  head.number(kCheckpointVersion);
  head.words(checkpoint_name(game, run));
  head.number(run.next_try());
  head.number(run.window() ? 1 : 0);
  if (run.window()) transfer(head, run.window()->state());

  const rules::ValueSequence::Tables tables = run.values().tables();
  head.count(tables);
  for (const std::uint64_t number : tables) head.number(number);

  // A window search computes the early values again if it needs them.
  const ValueArray none;
  const ValueArray& values = run.window() || !run.values().computed() ? none : *run.values().computed();
  head.shape(values);
  CheckpointWriter checksum;
  checksum.number(fnv1a(values.raw(), fnv1a(head.bytes)));
  return {std::move(head.bytes), values.raw(), std::move(checksum.bytes)};
}

void load_checkpoint(std::string_view bytes, const Game& game, normal::LongRun& run) {
  if (!bytes.starts_with(kCheckpointMagic)) throw InputError("is not a nimsum checkpoint");
  require_intact(bytes.size() >= kCheckpointMagic.size() + 2 * kNumberBytes);
  const std::string_view checked = bytes.substr(0, bytes.size() - kNumberBytes);
  require_intact(CheckpointReader(bytes.substr(checked.size())).next_number() == fnv1a(checked));

  CheckpointReader reader(checked.substr(kCheckpointMagic.size()));
  const std::uint64_t version = reader.next_number();
  if (version > kCheckpointVersion) {
    throw InputError(text("is a checkpoint of version {}, which needs a newer nimsum", version));
  }
  if (const std::string_view name = reader.next_words(); !is_same_game(name, checkpoint_name(game, run))) {
    throw InputError(text("is a checkpoint of another game, {}", quote(name)));
  }
  const std::uint64_t next_try = reader.next_number();
  std::optional<normal::WindowState> window;
  reader.presence(window);
  if (window) {
    transfer(reader, *window);
    const std::optional<rules::BreakCode>& code = run.values().rule().facts().break_code;
    require_intact(code && !run.values().rule().facts().never_splits);
    require_consistent(*window, *code);
  }
  rules::ValueSequence::Tables tables;
  if (version >= 2) reader.count(tables);
  for (std::uint64_t& number : tables) reader.number(number);
  ValueArray values;
  reader.values(values);
  require_intact(reader.at_end() && next_try != 0);
  run.values().restore(std::move(values), tables);
  run.restore(next_try, std::move(window));
}

}  // namespace nimsum::tables
