// All that the command needs which differs between systems. posix.cpp and windows.cpp each define the whole of it.
// Text and paths are UTF-8. A function that reports a failure by false, -1 or null leaves the reason in errno.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nimsum::cli::system {

// This process.

/// Makes the standard streams carry bytes as they are, and a closed pipe an error of the write. It comes first.
void prepare_process();
long process_id();
/// Empty where it cannot be found.
std::filesystem::path executable_path();

// Interrupts. A handler may run in a signal or on another thread, and a blocking read is broken off after it.

enum class Interrupt { ctrl_c, termination };
using InterruptHandler = void (*)(Interrupt);

void handle_interrupt(Interrupt kind, InterruptHandler handler);
/// Ends the process at once. A shell sees that it was interrupted, and reports the status 130.
[[noreturn]] void end_by(Interrupt kind);

// The terminal.

/// The descriptors of the standard streams.
constexpr int kInput = 0;
constexpr int kOutput = 1;
constexpr int kErrors = 2;

bool is_terminal(int descriptor);
/// The width of standard output, or 0 where it has none.
std::size_t terminal_columns();
/// Adopts the user's character encoding, and returns whether it is UTF-8.
bool adopt_encoding();
/// The columns that a character takes when it is printed.
std::size_t columns_of(char32_t character);
/// A word in the quotation marks of this system's shells, for a command that the user may copy.
std::string quoted_for_shell(std::string_view word);

// Files.

/// Every name goes to std::filesystem through this, as on Windows it would not take a plain string for UTF-8.
inline std::filesystem::path as_path(std::string_view name) { return std::u8string(name.begin(), name.end()); }

int open_to_read(const std::string& path);
/// Reads what is at hand, waiting only where nothing is. Returns 0 at the end.
std::ptrdiff_t read_some(int descriptor, char* into, std::size_t size);
void close_file(int descriptor);

/// Opens a new file for writing bytes, and fails where the name is taken.
std::FILE* create_file(const std::string& path);
/// Waits until what has been flushed is on the disk.
bool sync_file(std::FILE* file);
/// Renames a file over another in one step, which a power cut does not undo.
bool replace_file(const std::string& from, const std::string& to);
bool may_write(const std::string& path);
bool may_create_in(const std::filesystem::path& folder);
/// Whether the path names a device, a pipe or a file that the shell has opened. None of them can be replaced.
bool is_stream(const std::string& path);
bool is_standard_output(const std::string& path);
/// Whether the write that has just failed did so because its pipe has no reader.
bool reader_has_gone();

/// Creates and holds a lock file, and returns its descriptor. errno is EWOULDBLOCK where another process holds it.
int lock_file(const std::string& path);
/// Lets a lock file go, and removes it.
void unlock_file(const std::string& path, int descriptor);

// Other programs.

struct ExitStatus {
  std::int64_t code = 0;
  std::string crash;  ///< What crashed it, such as "signal 11 (Segmentation fault)". It is empty after a normal exit.
};

/// A running program. It and all that it started are killed when this is destroyed, or when nimsum dies.
class Child {
 public:
  virtual ~Child() = default;

  /// How it ended, or nothing while it runs.
  virtual std::optional<ExitStatus> status() const = 0;
  /// These add what is waiting to `into`. The first returns whether there was any.
  virtual bool drain_output(std::string& into) = 0;
  virtual void drain_errors(std::string& into) = 0;
  /// Waits for it to write or to end, for some milliseconds at most.
  virtual void wait_briefly() const = 0;
  virtual bool has_read_input() const = 0;
};

/// A program could not be started.
struct NotStarted {
  int reason = 0;  ///< A value of errno.
};

/// Starts `command` without a shell. Its standard input is a file that holds `input`, which is what a judge gives: a
/// program may read it in one call, ask its size or map it. Throws NotStarted or IoError.
std::unique_ptr<Child> start_child(const std::vector<std::string>& command, std::string_view input);

bool has_desktop();
/// Hands a path or an address to the desktop, and returns whether a browser opened.
bool open_in_browser(const std::string& page);

// The network.

struct NetworkAddress {
  std::uint32_t ipv4 = 0;   ///< With its first number in the highest byte.
  bool has_router = false;  ///< Its network leads to others, as the private one of a virtual machine does not.
  bool is_tunnel = false;   ///< It has a single peer, as a VPN does.
};

/// This computer's addresses on the networks that are connected.
std::vector<NetworkAddress> network_addresses();
/// Sets up a socket that is about to listen, so that its port is its own, and is free again as soon as nimsum ends.
void prepare_listener(std::uintptr_t socket);

}  // namespace nimsum::cli::system
