#include "app/cli/Terminal.h"

#include "app/cli/JsonOutput.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <climits>
#include <deque>
#include <mutex>

// Everything that goes to stderr.
namespace landfall::cli {
namespace {

constexpr std::string_view eraseLine = "\r\x1b[K";

struct NoteQueue {
    std::mutex mutex;
    std::deque<std::string> waiting;
    std::string statusLine;
    bool json = false;

    /// Says whether all is written. What stderr refuses is dropped: there is nowhere left to report it.
    bool write(int waitMilliseconds) {
        while (!waiting.empty()) {
            pollfd target{STDERR_FILENO, POLLOUT, 0};
            if (::poll(&target, 1, waitMilliseconds) == 0)
                return false;
            // A pipe that polls as writable takes this much without blocking.
            std::string& text = waiting.front();
            const auto written = ::write(STDERR_FILENO, text.data(), std::min<std::size_t>(text.size(), PIPE_BUF));
            if (written < 0 && errno != EINTR && errno != EAGAIN)
                text.clear();
            text.erase(0, std::max<ssize_t>(written, 0));
            if (text.empty())
                waiting.pop_front();
        }
        return true;
    }

    void addLine(const std::string& line) {
        const std::scoped_lock lock(mutex);
        waiting.push_back(std::string(statusLine.empty() ? "" : eraseLine) + line + '\n' + statusLine);
        write(0);
    }
};

NoteQueue& noteQueue() {
    static NoteQueue queue;
    return queue;
}

void noteAtLevel(const QString& level, const QString& prefix, const QString& message) {
    if (!noteQueue().json)
        noteQueue().addLine(harmless(prefix + message).toStdString());
    else if (!message.isEmpty())
        noteQueue().addLine(logLineOf(level, message));
}

} // namespace

void note(const QString& line) {
    noteAtLevel("info", {}, line);
}

void warn(const Reason& reason) {
    noteAtLevel("warning", "warning: ", toText(reason));
}

void complain(const Reason& reason) {
    noteAtLevel("error", "error: ", toText(reason));
}

void noteInJson() {
    noteQueue().json = true;
}

void noteJson(const std::string& object) {
    noteQueue().addLine(object);
}

void showStatusLine(const QString& line) {
    NoteQueue& queue = noteQueue();
    const std::scoped_lock lock(queue.mutex);
    const std::string text = harmless(line).toStdString();
    // While the terminal is stopped, redrawing would only pile up.
    if (text == queue.statusLine || (!queue.write(0) && !text.empty()))
        return;
    queue.statusLine = text;
    queue.waiting.push_back(std::string(eraseLine) + text);
    queue.write(0);
}

bool offerNotes() {
    const std::scoped_lock lock(noteQueue().mutex);
    return noteQueue().write(0);
}

void flushNotes() {
    const std::scoped_lock lock(noteQueue().mutex);
    noteQueue().write(-1);
}

std::optional<int> statusLineWidth() {
    constexpr int margin = 3; // The terminal's echo of Ctrl-C must not wrap the line.
    winsize size{};
    if (noteQueue().json || qgetenv("TERM") == "dumb" || ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0 ||
        size.ws_col <= margin)
        return std::nullopt;
    return size.ws_col - margin;
}

} // namespace landfall::cli
