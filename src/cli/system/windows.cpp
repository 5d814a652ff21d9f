// The system interface for Windows 10 and later. windows.manifest makes UTF-8 the encoding of every narrow string,
// which covers the arguments, the C library's paths and the functions below whose names end in A.
#include "cli/system/system.hpp"

// The other headers of Windows depend on this one.
#include <winsock2.h>

#include <fcntl.h>
#include <io.h>
#include <iphlpapi.h>
#include <shellapi.h>
#include <sys/stat.h>
#include <windows.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <map>
#include <system_error>
#include <thread>

#include "cli/command.hpp"
#include "cli/terminal/output.hpp"
#include "core/text.hpp"

// Otherwise the C library would take the * of a rule for a pattern of file names.
extern "C" {
int _dowildcard = 0;
}

namespace nimsum::cli::system {
namespace {

using Handle = std::unique_ptr<void, decltype([](HANDLE handle) { CloseHandle(handle); })>;

Handle owned(HANDLE handle) { return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle); }

HANDLE handle_of(int descriptor) { return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)); }

// Puts the nearest match to an error of Windows in errno, and returns false.
bool fail(DWORD error = GetLastError()) {
  const std::error_condition match = std::system_category().default_error_condition(static_cast<int>(error));
  errno = match.category() == std::generic_category() ? match.value() : EIO;
  return false;
}

[[noreturn]] void fail_to(std::string_view action, DWORD error = GetLastError()) {
  fail(error);
  throw IoError(action);
}

// The console outlives nimsum, so what is changed here is put back at the end.
class ConsoleSettings {
 public:
  void apply() {
    for (const int stream : {kOutput, kErrors}) {
      if (console_ == nullptr && GetConsoleMode(handle_of(stream), &mode_)) console_ = handle_of(stream);
    }
    if (console_ == nullptr) return;
    code_page_ = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    SetConsoleMode(console_, mode_ | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }

  void restore() const {
    if (console_ == nullptr) return;
    SetConsoleOutputCP(code_page_);
    SetConsoleMode(console_, mode_);
  }

 private:
  HANDLE console_ = nullptr;
  DWORD mode_ = 0;
  UINT code_page_ = 0;
};

ConsoleSettings console_settings;

std::atomic<InterruptHandler> interrupt_handler = nullptr;
std::atomic<bool> handles_termination = false;

// It is set once the handler has run.
HANDLE interrupt_event() {
  static const HANDLE event = CreateEventA(nullptr, TRUE, FALSE, nullptr);
  return event;
}

BOOL WINAPI on_console_event(DWORD event) {
  const Interrupt kind = event == CTRL_C_EVENT ? Interrupt::ctrl_c : Interrupt::termination;
  if (kind == Interrupt::termination && !handles_termination) end_by(kind);
  interrupt_handler.load()(kind);
  SetEvent(interrupt_event());
  // When the window closes, Windows ends the process as soon as this returns, and otherwise gives it five seconds.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

struct Received {
  std::string bytes;
  DWORD error = ERROR_SUCCESS;
};

Received read_bytes(HANDLE file, std::size_t size) {
  std::string bytes(std::min<std::size_t>(size, 1 << 20), '\0');
  DWORD count = 0;
  const bool is_read = ReadFile(file, bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr);
  if (!is_read && GetLastError() != ERROR_BROKEN_PIPE) return {.error = GetLastError()};
  bytes.resize(count);
  return {std::move(bytes)};
}

// Only its wide functions read more than ASCII from the console. Ctrl-Z at the start of a line ends the input.
Received read_typed(HANDLE console, std::size_t size) {
  constexpr wchar_t kCtrlZ = 26;
  std::wstring typed(std::min<std::size_t>(size / 3, 4096), L'\0');
  DWORD count = 0;
  SetLastError(ERROR_SUCCESS);
  const bool is_read = ReadConsoleW(console, typed.data(), static_cast<DWORD>(typed.size()), &count, nullptr);
  if (!is_read || count == 0) return {.error = GetLastError()};
  if (typed[0] == kCtrlZ) return {};
  std::string bytes(size, '\0');
  bytes.resize(static_cast<std::size_t>(WideCharToMultiByte(CP_UTF8, 0, typed.data(), static_cast<int>(count),
                                                            bytes.data(), static_cast<int>(size), nullptr, nullptr)));
  return {std::move(bytes)};
}

// Ctrl-C does not break off the read of a pipe, so another thread does the reading, and is left behind if need be.
Received read_until_interrupted(HANDLE file, std::size_t size, bool is_typed) {
  struct Reading {
    Received received;
    Handle done{CreateEventA(nullptr, TRUE, FALSE, nullptr)};
  };
  const auto reading = std::make_shared<Reading>();
  std::thread reader([=] {
    reading->received = is_typed ? read_typed(file, size) : read_bytes(file, size);
    // Ctrl-C does break off a read of the console, and does so before its handler has run.
    if (reading->received.error == ERROR_OPERATION_ABORTED) WaitForSingleObject(interrupt_event(), 1000);
    SetEvent(reading->done.get());
  });
  const std::array<HANDLE, 2> events = {reading->done.get(), interrupt_event()};
  if (WaitForMultipleObjects(2, events.data(), FALSE, INFINITE) != WAIT_OBJECT_0) {
    reader.detach();
    return {.error = ERROR_OPERATION_ABORTED};
  }
  reader.join();
  return std::move(reading->received);
}

// What tells one file on a disk from every other.
std::optional<std::array<DWORD, 3>> identity_of(HANDLE file) {
  BY_HANDLE_FILE_INFORMATION about{};
  if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &about)) return std::nullopt;
  return std::array{about.dwVolumeSerialNumber, about.nFileIndexHigh, about.nFileIndexLow};
}

// Opens a file or a folder that exists, and keeps nobody else from it.
Handle open_existing(const std::string& path, DWORD access) {
  return owned(CreateFileA(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                           OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

// A program gets one line, which its C library splits. Backslashes are special there only before a quotation mark.
std::string command_line_of(std::vector<std::string> command) {
  std::ranges::replace(command[0], '/', '\\');
  for (std::string& word : command) {
    if (!word.empty() && word.find_first_of(" \t\n\v\"") == std::string::npos) continue;
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char c : word) {
      if (c == '"') quoted.append(backslashes + 1, '\\');
      backslashes = c == '\\' ? backslashes + 1 : 0;
      quoted += c;
    }
    word = quoted.append(backslashes, '\\') + '"';
  }
  return joined(command, " ");
}

// A program that crashes exits with the code of its exception. No other status has these top bits.
ExitStatus exit_status_of(DWORD code) {
  static const std::map<DWORD, std::string_view> kNames = {{STATUS_ACCESS_VIOLATION, " (access violation)"},
                                                           {STATUS_STACK_OVERFLOW, " (stack overflow)"},
                                                           {STATUS_INTEGER_DIVIDE_BY_ZERO, " (division by zero)"},
                                                           {STATUS_ILLEGAL_INSTRUCTION, " (illegal instruction)"},
                                                           {STATUS_STACK_BUFFER_OVERRUN, " (aborted)"},
                                                           {STATUS_DLL_NOT_FOUND, " (a DLL is missing)"}};
  if (code >> 28 != 0xC) return {static_cast<std::int32_t>(code)};
  return {code, text("exception 0x{:X}{}", code, kNames.contains(code) ? kNames.at(code) : "")};
}

void let_children_inherit(const Handle& handle) {
  SetHandleInformation(handle.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
}

// The file goes when its last handle closes, however nimsum ends.
Handle temporary_file_with(std::string_view input) {
  constexpr std::string_view kAction = "write the program's input to a temporary file";
  std::array<wchar_t, MAX_PATH + 1> folder{};
  std::array<wchar_t, MAX_PATH + 1> name{};
  if (GetTempPathW(MAX_PATH, folder.data()) == 0 || GetTempFileNameW(folder.data(), L"nim", 0, name.data()) == 0)
    fail_to(kAction);
  Handle file =
      owned(CreateFileW(name.data(), GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, nullptr,
                        OPEN_EXISTING, FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr));
  if (!file) fail_to(kAction);
  for (DWORD count = 0; !input.empty(); input.remove_prefix(count)) {
    const auto size = static_cast<DWORD>(std::min<std::size_t>(input.size(), 1 << 20));
    if (!WriteFile(file.get(), input.data(), size, &count, nullptr)) fail_to(kAction);
  }
  SetFilePointerEx(file.get(), {}, nullptr, FILE_BEGIN);
  let_children_inherit(file);
  return file;
}

class Pipe {
 public:
  // It is roomy, as a wait on Windows may last 16 ms, and the program stands still while its pipe is full.
  Pipe() {
    HANDLE reader = nullptr;
    HANDLE writer = nullptr;
    if (!CreatePipe(&reader, &writer, nullptr, 1 << 20)) fail_to("make a pipe");
    reader_.reset(reader);
    writer_.reset(writer);
    let_children_inherit(writer_);
  }

  HANDLE writer() const { return writer_.get(); }

  // Adds what is waiting to `into`, and returns whether there was any.
  bool drain(std::string& into) const {
    DWORD waiting = 0;
    if (!PeekNamedPipe(reader_.get(), nullptr, 0, nullptr, &waiting, nullptr) || waiting == 0) return false;
    into += read_bytes(reader_.get(), waiting).bytes;
    return true;
  }

 private:
  Handle reader_;
  Handle writer_;
};

// The program runs in a job, and Windows kills all that is in the job when its handle closes.
class WindowsChild final : public Child {
 public:
  explicit WindowsChild(std::string_view input) : input_(temporary_file_with(input)) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if (!job_ || !SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits))
      fail_to("make a job for the program");
  }

  ~WindowsChild() override {
    TerminateJobObject(job_.get(), 1);
    if (!process_) return;
    TerminateProcess(process_.get(), 1);
    WaitForSingleObject(process_.get(), INFINITE);
  }

  void start(const std::vector<std::string>& command) {
    // The program inherits this, so that a crash or a missing DLL opens no dialog.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    STARTUPINFOA streams{.cb = sizeof streams,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = input_.get(),
                         .hStdOutput = output_.writer(),
                         .hStdError = errors_.writer()};
    PROCESS_INFORMATION started{};
    // It waits until it is in the job, and in a group of its own it does not hear Ctrl-C.
    if (!CreateProcessA(nullptr, command_line_of(command).data(), nullptr, nullptr, TRUE,
                        CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, nullptr, nullptr, &streams, &started)) {
      const DWORD error = GetLastError();
      fail(error);
      throw NotStarted{error == ERROR_BAD_EXE_FORMAT || error == ERROR_EXE_MACHINE_TYPE_MISMATCH ? ENOEXEC : errno};
    }
    process_.reset(started.hProcess);
    const Handle thread(started.hThread);
    if (!AssignProcessToJobObject(job_.get(), process_.get())) fail_to("put the program in a job");
    ResumeThread(thread.get());
  }

  std::optional<ExitStatus> status() const override {
    DWORD code = 0;
    if (WaitForSingleObject(process_.get(), 0) != WAIT_OBJECT_0) return std::nullopt;
    GetExitCodeProcess(process_.get(), &code);
    return exit_status_of(code);
  }

  bool drain_output(std::string& into) override { return output_.drain(into); }
  void drain_errors(std::string& into) override { errors_.drain(into); }
  void wait_briefly() const override { WaitForSingleObject(process_.get(), 5); }

  // An inherited handle shares its place in the file.
  bool has_read_input() const override {
    LARGE_INTEGER place{};
    return !SetFilePointerEx(input_.get(), {}, &place, FILE_CURRENT) || place.QuadPart != 0;
  }

 private:
  Handle input_;
  Pipe output_;
  Pipe errors_;
  Handle job_{CreateJobObjectA(nullptr, nullptr)};
  Handle process_;
};

}  // namespace

void prepare_process() {
  for (const int stream : {kInput, kOutput, kErrors}) _setmode(stream, _O_BINARY);
  console_settings.apply();
  std::atexit([] {
    std::fflush(stdout);
    console_settings.restore();
  });
}

long process_id() { return static_cast<long>(GetCurrentProcessId()); }

std::filesystem::path executable_path() {
  std::wstring path(1 << 15, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
  return path;
}

void handle_interrupt(Interrupt kind, InterruptHandler handler) {
  if (kind == Interrupt::termination) handles_termination = true;
  if (interrupt_handler.exchange(handler) == nullptr) SetConsoleCtrlHandler(on_console_event, TRUE);
}

// The shell shares the console, so it has heard Ctrl-C itself.
void end_by(Interrupt /*kind*/) {
  console_settings.restore();
  TerminateProcess(GetCurrentProcess(), static_cast<UINT>(Exit::interrupted));
  std::abort();
}

// _isatty would also take NUL for a terminal.
bool is_terminal(int descriptor) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(descriptor), &mode);
}

std::size_t terminal_columns() {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (!GetConsoleScreenBufferInfo(handle_of(kOutput), &screen)) return 0;
  return static_cast<std::size_t>(screen.srWindow.Right - screen.srWindow.Left + 1);
}

bool adopt_encoding() { return true; }

// Nearly all that is typed from beyond the first plane is an emoji or an ideograph.
std::size_t columns_of(char32_t character) {
  if (character < 0x300) return 1;
  if (character > 0xFFFF) return 2;
  const auto unit = static_cast<wchar_t>(character);
  WORD type = 0;
  GetStringTypeW(CT_CTYPE3, &unit, 1, &type);
  if ((type & C3_NONSPACING) != 0 && (type & C3_ALPHA) == 0) return 0;
  const bool is_wide = (type & (C3_FULLWIDTH | C3_IDEOGRAPH | C3_HIRAGANA | C3_KATAKANA)) != 0;
  return is_wide && (type & C3_HALFWIDTH) == 0 ? 2 : 1;
}

// Both cmd and PowerShell take these marks.
std::string quoted_for_shell(std::string_view word) { return text("\"{}\"", word); }

int open_to_read(const std::string& path) {
  const int descriptor = _open(path.c_str(), _O_RDONLY | _O_BINARY | _O_NOINHERIT);
  std::error_code ignored;
  if (descriptor < 0 && errno == EACCES)
    errno = std::filesystem::is_directory(as_path(path), ignored) ? EISDIR : EACCES;
  return descriptor;
}

std::ptrdiff_t read_some(int descriptor, char* into, std::size_t size) {
  const HANDLE file = handle_of(descriptor);
  const Received received = GetFileType(file) == FILE_TYPE_DISK
                                ? read_bytes(file, size)
                                : read_until_interrupted(file, size, is_terminal(descriptor));
  if (received.error == ERROR_SUCCESS) return static_cast<std::ptrdiff_t>(received.bytes.copy(into, size));
  fail(received.error);
  if (received.error == ERROR_OPERATION_ABORTED) errno = EINTR;
  return -1;
}

void close_file(int descriptor) { _close(descriptor); }

std::FILE* create_file(const std::string& path) {
  const int descriptor =
      _open(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
  return descriptor < 0 ? nullptr : _fdopen(descriptor, "wb");
}

bool sync_file(std::FILE* file) {
  const HANDLE handle = handle_of(_fileno(file));
  return GetFileType(handle) != FILE_TYPE_DISK || FlushFileBuffers(handle) || fail();
}

// A file that is open cannot be replaced, and a virus scanner opens each new one for a moment.
bool replace_file(const std::string& from, const std::string& to) {
  for (int tries = 1; !MoveFileExA(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
       ++tries) {
    const DWORD error = GetLastError();
    if (tries == 20 || (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION)) return fail(error);
    Sleep(50);
  }
  return true;
}

bool may_write(const std::string& path) {
  constexpr int kToWrite = 2;
  return is_stream(path) || _access(path.c_str(), kToWrite) == 0;
}

bool may_create_in(const std::filesystem::path& folder) {
  const Handle opened = open_existing(folder.string(), FILE_ADD_FILE);
  if (!opened) return fail();
  std::error_code ignored;
  const bool is_folder = std::filesystem::is_directory(folder, ignored);
  if (!is_folder) errno = ENOTDIR;
  return is_folder;
}

// In full, the name of a device such as NUL, or of a pipe, starts in its own way.
bool is_stream(const std::string& path) {
  std::array<char, MAX_PATH> full{};
  GetFullPathNameA(path.c_str(), MAX_PATH, full.data(), nullptr);
  return std::string_view(full.data()).starts_with(R"(\\.\)");
}

// Windows has no name for it, so the POSIX one serves.
bool is_standard_output(const std::string& path) {
  if (path == "/dev/stdout") return true;
  const auto output = identity_of(handle_of(kOutput));
  return output && !is_stream(path) && output == identity_of(open_existing(path, FILE_READ_ATTRIBUTES).get());
}

// The C library reports most of these as EINVAL.
bool reader_has_gone() {
  const DWORD error = GetLastError();
  return error == ERROR_NO_DATA || error == ERROR_BROKEN_PIPE || error == ERROR_PIPE_NOT_CONNECTED;
}

// A file that is shared with nobody is a lock.
int lock_file(const std::string& path) {
  const HANDLE file = CreateFileA(path.c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS,
                                  FILE_FLAG_DELETE_ON_CLOSE, nullptr);
  if (file != INVALID_HANDLE_VALUE) return _open_osfhandle(reinterpret_cast<std::intptr_t>(file), _O_NOINHERIT);
  const DWORD error = GetLastError();
  fail(error);
  if (error == ERROR_SHARING_VIOLATION) errno = EWOULDBLOCK;
  return -1;
}

void unlock_file(const std::string& /*path*/, int descriptor) { _close(descriptor); }

std::unique_ptr<Child> start_child(const std::vector<std::string>& command, std::string_view input) {
  auto child = std::make_unique<WindowsChild>(input);
  child->start(command);
  return child;
}

bool has_desktop() { return true; }

// It waits for the hand-over, as nimsum may end straight afterwards.
bool open_in_browser(const std::string& page) {
  SHELLEXECUTEINFOA request{.cbSize = sizeof request,
                            .fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI,
                            .lpFile = page.c_str(),
                            .nShow = SW_SHOWNORMAL};
  return ShellExecuteExA(&request);
}

std::vector<NetworkAddress> network_addresses() {
  std::vector<IP_ADAPTER_ADDRESSES> adapters(1);
  ULONG size = sizeof adapters[0];
  ULONG error = ERROR_BUFFER_OVERFLOW;
  while (error == ERROR_BUFFER_OVERFLOW) {
    adapters.resize(size / sizeof adapters[0] + 1);
    error = GetAdaptersAddresses(AF_INET, GAA_FLAG_INCLUDE_GATEWAYS, nullptr, adapters.data(), &size);
  }
  if (error == ERROR_NO_DATA) return {};
  if (error != ERROR_SUCCESS) fail_to("list this computer's networks", error);
  std::vector<NetworkAddress> addresses;
  for (const IP_ADAPTER_ADDRESSES* adapter = adapters.data(); adapter != nullptr; adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp) continue;
    const IFTYPE type = adapter->IfType;
    for (const auto* entry = adapter->FirstUnicastAddress; entry != nullptr; entry = entry->Next) {
      addresses.push_back(
          {.ipv4 = ntohl(reinterpret_cast<const sockaddr_in*>(entry->Address.lpSockaddr)->sin_addr.s_addr),
           .has_router = adapter->FirstGatewayAddress != nullptr,
           .is_tunnel = type == IF_TYPE_TUNNEL || type == IF_TYPE_PPP || type == IF_TYPE_PROP_VIRTUAL});
    }
  }
  return addresses;
}

// Windows frees a port at once by default. Its SO_REUSEADDR would instead let two programs share one.
void prepare_listener(std::uintptr_t /*socket*/) {}

}  // namespace nimsum::cli::system
