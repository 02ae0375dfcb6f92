#pragma once

#include "app/cli/Sending.h"

#include <QElapsedTimer>
#include <QTimer>

namespace landfall::cli {

/// While it lives, shows on stderr what the engine is doing: a bar on a terminal, and a plain line now and then
/// otherwise.
class ProgressDisplay {
public:
    /// With a job, it follows the payments of that job's runs.
    explicit ProgressDisplay(Engine& engine, const SendJob* job = nullptr);
    Q_DISABLE_COPY_MOVE(ProgressDisplay)
    ~ProgressDisplay();

private:
    struct Stage {
        QString name;
        std::int64_t done = 0;
        std::int64_t total = 0;
        QStringList remarks; ///< The most important first.

        /// Leaves out the remarks that do not fit.
        [[nodiscard]] QString text(std::optional<int> width) const;
    };

    struct Sample {
        Duration at;
        std::int64_t done = 0;
    };

    void refresh() noexcept;
    [[nodiscard]] std::optional<Stage> stage();
    [[nodiscard]] Stage sendingStage(const EngineStatus& status);
    /// The rate and the time left, once they can be told.
    [[nodiscard]] QStringList pace(std::int64_t done);

    Engine& m_engine;
    std::optional<RunId> m_run;
    std::int64_t m_openAtStart = 0;
    std::int64_t m_failedAtStart = 0;
    std::int64_t m_doneBefore = 0; ///< By earlier commands.
    std::int64_t m_goal = 0;
    std::optional<std::int64_t> m_recovered;
    std::optional<Sample> m_firstResult;
    Duration m_lastPlainLine{};
    QElapsedTimer m_elapsed;
    QTimer m_timer;
};

} // namespace landfall::cli
