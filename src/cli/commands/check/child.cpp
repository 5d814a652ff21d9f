#include "cli/commands/check/child.hpp"

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstring>
#include <filesystem>
#include <utility>

#include "cli/terminal/interrupt.hpp"
#include "core/text.hpp"
#include "nimsum/errors.hpp"

namespace nimsum::cli {
namespace {

std::string_view advice_on_starting(const std::string& program, int error) {
  if (error == EACCES || error == ENOEXEC) return "; compile it, or name its interpreter first";
  if (error != ENOENT) return "";
  std::error_code ignored;
  const bool is_in_this_folder =
      program.find('/') == std::string::npos && std::filesystem::exists(system::as_path(program), ignored);
  if (is_in_this_folder) return "; for a file in this folder, put ./ before its name";
  if (program.find(' ') != std::string::npos) return "; there is no shell, so give each argument as a word of its own";
  return "";
}

std::unique_ptr<system::Child> start_or_refuse(const std::vector<std::string>& command, std::string_view input) {
  try {
    return system::start_child(command, input);
  } catch (const system::NotStarted& failure) {
    throw InputError(text("cannot run {}: {}{}", quote(command[0]), std::string(std::strerror(failure.reason)),
                          advice_on_starting(command[0], failure.reason)));
  }
}

// Counts only the time for which nimsum was watching. It is read every few milliseconds, so a long gap between two
// readings means that nimsum was stopped, as by Ctrl-Z, and the program may have been waiting for it.
class Stopwatch {
 public:
  double seconds() {
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::duration<double> gap = now - std::exchange(last_, now);
    return total_ += std::min(gap.count(), 0.1);
  }

 private:
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
  double total_ = 0;
};

}  // namespace

ChildResult run_child(const std::vector<std::string>& command, std::string_view input, double seconds,
                      std::size_t max_output) {
  constexpr std::size_t kErrorsKept = 2000;
  const std::unique_ptr<system::Child> child = start_or_refuse(command, input);
  Stopwatch stopwatch;
  ChildResult result;
  for (;;) {
    stop_if_interrupted();
    result.status = child->status();
    const bool more_output = child->drain_output(result.output);
    child->drain_errors(result.errors);
    result.errors.erase(0, result.errors.size() - std::min(result.errors.size(), kErrorsKept));
    if (result.status && !more_output) break;

    result.timed_out = seconds > 0 && stopwatch.seconds() > seconds;
    if (result.timed_out || result.output.size() > max_output) {
      result.status.reset();
      break;
    }
    if (!result.status) child->wait_briefly();
  }
  result.read_input = child->has_read_input();
  return result;
}

}  // namespace nimsum::cli
