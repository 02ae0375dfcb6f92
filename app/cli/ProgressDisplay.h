#pragma once

#include "engine/facade/Engine.h"

#include <QElapsedTimer>
#include <QTimer>

namespace landfall::cli {

/// While it lives, shows on stderr what the engine is doing: a bar on a terminal, and a plain line now and then
/// otherwise.
class ProgressDisplay {
public:
    /// With a scope, it follows the payments that are open in it now.
    explicit ProgressDisplay(Engine& engine, const std::optional<SendScope>& scope = {});
    Q_DISABLE_COPY_MOVE(ProgressDisplay)
    ~ProgressDisplay();

private:
    struct Stage {
        QString name;
        std::int64_t done = 0;
        std::int64_t total = 0;
        QStringList remarks;
    };

    void refresh() noexcept;
    [[nodiscard]] std::optional<Stage> stage() const;
    [[nodiscard]] Stage sendingStage(const EngineStatus& status) const;

    Engine& m_engine;
    std::optional<RunId> m_run;
    std::int64_t m_openAtStart = 0;
    std::int64_t m_failedAtStart = 0;
    std::int64_t m_goal = 0;
    QElapsedTimer m_elapsed;
    QTimer m_timer;
};

} // namespace landfall::cli
