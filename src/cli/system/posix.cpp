// The system interface for Linux, macOS and the other POSIX systems.
#include "cli/system/system.hpp"

#include <fcntl.h>
#include <ifaddrs.h>
#include <langinfo.h>
#include <net/if.h>
#include <netinet/in.h>
#include <poll.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <clocale>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <cwchar>
#include <fstream>
#include <iterator>
#include <limits>
#include <set>
#include <thread>
#include <utility>

#include "cli/command.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/output.hpp"
#include "core/text.hpp"

extern char** environ;

namespace nimsum::cli::system {
namespace {

std::atomic<InterruptHandler> interrupt_handler = nullptr;

void on_signal(int signal) { interrupt_handler.load()(signal == SIGINT ? Interrupt::ctrl_c : Interrupt::termination); }

// Without SA_RESTART, so that a blocking read is broken off.
void handle_signal(int signal, void (*handler)(int)) {
  struct sigaction action{};
  action.sa_handler = handler;
  action.sa_flags = SA_NODEFER;  // The handler may raise its own signal.
  sigaction(signal, &action, nullptr);
}

// A signal that was ignored at the start, as under nohup or in a script's background job, stays so.
void interrupt_on(int signal) {
  struct sigaction inherited{};
  sigaction(signal, nullptr, &inherited);
  if (inherited.sa_handler != SIG_IGN) handle_signal(signal, on_signal);
}

// Starts `command` in a session and process group of its own, with `streams` as its standard input, output and error.
// Returns -1 where it cannot.
pid_t start_process(std::vector<std::string> command, const std::array<int, 3>& streams) {
  // Where SIGCHLD is inherited as ignored, the system discards the status of every child.
  std::signal(SIGCHLD, SIG_DFL);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < 3; ++stream) posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
  // nimsum ignores these signals, and the program would inherit that.
  sigset_t restored;
  sigemptyset(&restored);
  sigaddset(&restored, SIGPIPE);
  sigaddset(&restored, SIGXFSZ);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &restored);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
  std::vector<char*> words(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) words[i] = command[i].data();

  pid_t process = 0;
  const int error = posix_spawnp(&process, words[0], &actions, &attributes, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  errno = error;
  return error == 0 ? process : -1;
}

// The process is not reaped, so its number cannot pass to another before the caller has finished with it.
std::optional<ExitStatus> exit_status_of(pid_t process) {
  siginfo_t info{};
  waitid(P_PID, static_cast<id_t>(process), &info, WEXITED | WNOHANG | WNOWAIT);
  if (info.si_pid == 0) return std::nullopt;
  const int code = info.si_status;
  if (info.si_code == CLD_EXITED) return ExitStatus{code};
  return ExitStatus{code, text("signal {} ({})", code, std::string(strsignal(code)))};
}

class Pipe {
 public:
  Pipe() {
    if (pipe(ends_.data()) != 0) throw IoError("make a pipe");
    for (const int end : ends_) fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    close_reader();
    close_writer();
  }

  int reader() const { return ends_[0]; }
  int writer() const { return ends_[1]; }
  void close_reader() { close_end(ends_[0]); }
  void close_writer() { close_end(ends_[1]); }

  // Adds what is waiting to `into`, and returns whether there was any.
  bool drain(std::string& into) {
    std::array<char, 1 << 16> bytes;
    const ssize_t count = reader() < 0 ? -1 : read(reader(), bytes.data(), bytes.size());
    if (count == 0) close_reader();
    if (count > 0) into.append(bytes.data(), static_cast<std::size_t>(count));
    return count > 0;
  }

 private:
  static void close_end(int& end) {
    if (end >= 0) close(std::exchange(end, -1));
  }

  std::array<int, 2> ends_{-1, -1};
};

class ProgramInput {
 public:
  explicit ProgramInput(std::string_view input) : file_(std::tmpfile(), std::fclose) {
    const bool is_written = file_ && std::fwrite(input.data(), 1, input.size(), file_.get()) == input.size() &&
                            std::fflush(file_.get()) == 0;
    if (!is_written) throw IoError("write the program's input to a temporary file");
    lseek(descriptor(), 0, SEEK_SET);
    fcntl(descriptor(), F_SETFD, FD_CLOEXEC);
    const std::array<timespec, 2> never_read = {{{0, 0}, {0, UTIME_OMIT}}};
    futimens(descriptor(), never_read.data());
  }

  int descriptor() const { return fileno(file_.get()); }

  // Mapping the file, or opening it again, leaves the offset where it was, but sets the time of access.
  bool was_read() const {
    struct stat status{};
    return lseek(descriptor(), 0, SEEK_CUR) != 0 || fstat(descriptor(), &status) != 0 || status.st_atime != 0;
  }

 private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

// A process that kills the running program if nimsum dies without doing so. It reads the program's process group from
// a pipe, which closes however nimsum ends.
class Watchdog {
 public:
  Watchdog() {
    if (fork() != 0) return;
    setsid();
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO, pipe_.writer()}) close(stream);
    pid_t group = 0;
    for (ssize_t count = 1; count > 0 || (count < 0 && errno == EINTR);)
      count = read(pipe_.reader(), &group, sizeof group);
    if (group != 0) kill(-group, SIGKILL);
    _exit(0);
  }

  // 0 stands for none.
  void watch(pid_t group) const {
    [[maybe_unused]] const ssize_t ignored = write(pipe_.writer(), &group, sizeof group);
  }

 private:
  Pipe pipe_;
};

// The processes whose parent is nimsum. Only Linux lists them.
std::set<pid_t> our_children() {
  std::ifstream list(text("/proc/self/task/{}/children", getpid()));
  return {std::istream_iterator<pid_t>(list), {}};
}

class PosixChild final : public Child {
 public:
  PosixChild(std::string_view input, const Watchdog& watchdog) : watchdog_(watchdog), input_(input) {}
  PosixChild(const PosixChild&) = delete;
  PosixChild& operator=(const PosixChild&) = delete;

  ~PosixChild() override {
    if (pid_ < 0) return;
    kill(-pid_, SIGKILL);
    watchdog_.watch(0);
    kill_and_reap(pid_);
    for (bool found = true; found;) {
      found = false;
      for (const pid_t process : our_children()) {
        if (!is_from_the_program(process)) continue;
        kill_and_reap(process);
        found = true;
      }
    }
  }

  void start(const std::vector<std::string>& command) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);  // A descendant that leaves the group becomes our child, and can be found.
#endif
    pid_ = start_process(command, {input_.descriptor(), output_.writer(), errors_.writer()});
    if (pid_ < 0) throw NotStarted{errno};
    watchdog_.watch(pid_);
    for (Pipe* const pipe : {&output_, &errors_}) {
      pipe->close_writer();
      fcntl(pipe->reader(), F_SETFL, O_NONBLOCK);
    }
  }

  std::optional<ExitStatus> status() const override { return exit_status_of(pid_); }
  bool drain_output(std::string& into) override { return output_.drain(into); }
  void drain_errors(std::string& into) override { errors_.drain(into); }
  bool has_read_input() const override { return input_.was_read(); }

  void wait_briefly() const override {
    std::array<pollfd, 2> waits = {{{output_.reader(), POLLIN, 0}, {errors_.reader(), POLLIN, 0}}};
    poll(waits.data(), waits.size(), output_.reader() < 0 ? 1 : 20);
  }

 private:
  // A shell can hand nimsum children of its own, such as the `tee` of `> >(tee log)`. Those, and the orphans that they
  // leave in nimsum's session, are not the program's.
  bool is_from_the_program(pid_t process) const {
    return !inherited_.contains(process) && getsid(process) != getsid(0);
  }

  static void kill_and_reap(pid_t process) {
    kill(process, SIGKILL);
    while (waitpid(process, nullptr, 0) < 0 && errno == EINTR) {
    }
  }

  const Watchdog& watchdog_;
  ProgramInput input_;
  Pipe output_;
  Pipe errors_;
  std::set<pid_t> inherited_ = our_children();
  pid_t pid_ = -1;
};

// The desktop's program for opening files; empty where there is no desktop.
std::string desktop_opener() {
#ifdef __APPLE__
  return "open";
#else
  return environment("DISPLAY").empty() && environment("WAYLAND_DISPLAY").empty() ? "" : "xdg-open";
#endif
}

// The names of the interfaces that have a default route. Only Linux lists them.
std::set<std::string> routed_interfaces() {
  std::set<std::string> names;
  std::ifstream routes("/proc/net/route");
  for (std::string name, destination; routes >> name >> destination;) {
    if (destination == "00000000") names.insert(name);
    routes.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
  }
  return names;
}

}  // namespace

void prepare_process() {
#ifdef __GLIBC__
  // By default glibc raises this threshold as tables grow, and then keeps their old blocks, past the memory limit.
  mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
  handle_signal(SIGPIPE, SIG_IGN);
  handle_signal(SIGXFSZ, SIG_IGN);
}

long process_id() { return getpid(); }

std::filesystem::path executable_path() {
  std::string path = "/proc/self/exe";
#ifdef __APPLE__
  std::uint32_t size = 4096;
  path.assign(size, '\0');
  _NSGetExecutablePath(path.data(), &size);
#endif
  std::error_code ignored;
  return std::filesystem::canonical(path.c_str(), ignored);
}

void handle_interrupt(Interrupt kind, InterruptHandler handler) {
  interrupt_handler = handler;
  if (kind == Interrupt::ctrl_c) return interrupt_on(SIGINT);
  for (const int signal : {SIGTERM, SIGQUIT, SIGHUP}) interrupt_on(signal);
}

// Dying by the signal is what makes a shell leave its loop or script too.
void end_by(Interrupt kind) {
  if (kind == Interrupt::ctrl_c) {
    handle_signal(SIGINT, SIG_DFL);
    std::raise(SIGINT);
  }
  _exit(static_cast<int>(Exit::interrupted));
}

bool is_terminal(int descriptor) { return isatty(descriptor) != 0; }

std::size_t terminal_columns() {
  winsize size{};
  return ioctl(kOutput, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

// A static build may be unable to read another distribution's locales, and then goes by the name.
bool adopt_encoding() {
  if (std::setlocale(LC_CTYPE, "") != nullptr) return std::string_view(nl_langinfo(CODESET)) == "UTF-8";
  for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    const std::string name = lower_case(environment(variable));
    if (!name.empty()) return name.ends_with(".utf-8") || name.ends_with(".utf8");
  }
  return false;
}

// A character that the locale lacks has the width -1, and one other is printed in its place.
std::size_t columns_of(char32_t character) {
  return static_cast<std::size_t>(std::abs(wcwidth(static_cast<wchar_t>(character))));
}

std::string quoted_for_shell(std::string_view word) {
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? R"('\'')" : std::string(1, c);
  return quoted + "'";
}

int open_to_read(const std::string& path) { return open(path.c_str(), O_RDONLY | O_CLOEXEC); }

std::ptrdiff_t read_some(int descriptor, char* into, std::size_t size) { return read(descriptor, into, size); }

void close_file(int descriptor) { close(descriptor); }

std::FILE* create_file(const std::string& path) { return std::fopen(path.c_str(), "wx"); }

bool sync_file(std::FILE* file) { return fsync(fileno(file)) == 0 || errno == EINVAL; }

bool replace_file(const std::string& from, const std::string& to) {
  if (std::rename(from.c_str(), to.c_str()) != 0) return false;
  // A rename is on the disk only once its folder is. Some file systems cannot sync one, and the file is whole anyway.
  if (const int folder = open_to_read(std::filesystem::path(to).parent_path()); folder >= 0) {
    fsync(folder);
    close(folder);
  }
  return true;
}

bool may_write(const std::string& path) { return access(path.c_str(), W_OK) == 0; }

bool may_create_in(const std::filesystem::path& folder) { return access(folder.c_str(), W_OK | X_OK) == 0; }

bool is_stream(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_other(path, ignored) || path == "/dev/stderr" || path.starts_with("/dev/fd/") ||
         path.starts_with("/proc/");
}

bool is_standard_output(const std::string& path) {
  struct stat named{};
  struct stat output{};
  return stat(path.c_str(), &named) == 0 && fstat(kOutput, &output) == 0 && named.st_dev == output.st_dev &&
         named.st_ino == output.st_ino;
}

bool reader_has_gone() { return errno == EPIPE; }

int lock_file(const std::string& path) {
  int descriptor = -1;
  // The last holder may remove the file between the open and the lock, and then both are done again.
  for (struct stat held{}; held.st_nlink == 0; fstat(descriptor, &held)) {
    if (descriptor >= 0) close(descriptor);
    descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0) return -1;
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      close(descriptor);
      return -1;
    }
  }
  return descriptor;
}

void unlock_file(const std::string& path, int descriptor) {
  std::remove(path.c_str());
  close(descriptor);
}

std::unique_ptr<Child> start_child(const std::vector<std::string>& command, std::string_view input) {
  static const Watchdog watchdog;  // It comes first, so that it holds none of the child's pipes.
  auto child = std::make_unique<PosixChild>(input, watchdog);
  child->start(command);
  return child;
}

bool has_desktop() { return !desktop_opener().empty(); }

// An opener may run as long as the browser does, so it gets one second to fail.
bool open_in_browser(const std::string& page) {
  if (!has_desktop()) return false;
  const int nowhere = open("/dev/null", O_RDWR | O_CLOEXEC);
  const pid_t process = start_process({desktop_opener(), page}, {nowhere, nowhere, nowhere});
  close(nowhere);
  if (process < 0) return false;
  for (int waits = 0; waits < 100; ++waits) {
    if (const std::optional<ExitStatus> status = exit_status_of(process)) return status->code == 0;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return true;
}

std::vector<NetworkAddress> network_addresses() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) throw IoError("list this computer's networks");
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
  const std::set<std::string> routed = routed_interfaces();
  std::vector<NetworkAddress> addresses;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
    if ((entry->ifa_flags & IFF_RUNNING) == 0) continue;
    addresses.push_back({.ipv4 = ntohl(reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr.s_addr),
                         .has_router = routed.contains(entry->ifa_name),
                         .is_tunnel = (entry->ifa_flags & IFF_POINTOPOINT) != 0});
  }
  return addresses;
}

void prepare_listener(std::uintptr_t socket) {
  // Otherwise a port stays taken for a minute after its last connection.
  const int on = 1;
  setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
}

}  // namespace nimsum::cli::system
