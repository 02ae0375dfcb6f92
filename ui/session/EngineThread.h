#pragma once

#include "engine/service/Host.h"
#include "ui/session/Reply.h"

#include <QThread>

#include <map>

namespace landfall {

using JobId = Quantity<struct JobTag>;

/// A Host on a thread of its own. Only values cross over, so the interface thread never waits for it.
class EngineThread : public QObject {
public:
    /// If the host cannot be made, every job fails with the reason. `options.warn` is called on the engine's thread.
    explicit EngineThread(HostOptions options);
    /// Cancels what is under way. That is as safe as a crash: the ledger holds whatever was sent.
    ~EngineThread() override;

    /// Calls `work(host)` on the engine's thread, in the order of these calls, and waits for it if it returns a Task.
    /// Then, unless `context` is gone, `done(result)` or `failed(message)` is called on the interface thread.
    template <class Work, class Done>
    JobId run(QObject* context, Work work, Done done, Failed failed) {
        const detail::Parcel<std::invoke_result_t<Work&, Host&>> parcel;
        return submit([parcel, work = std::move(work)](Host& host) mutable { return perform(work, host, parcel); },
                      {context, parcel.handTo(std::move(done)), std::move(failed)});
    }

    /// Stops a job where it waits. Neither of its callbacks is called.
    void cancel(JobId job);

private:
    using Job = std::function<Task<>(Host&)>;
    struct Worker;

    template <class Work, class Returned>
    static Task<> perform(Work& work, Host& host, detail::Parcel<Returned> parcel) {
        if constexpr (std::is_same_v<Returned, typename detail::Parcel<Returned>::Value>) {
            parcel.fillFrom([&] { return work(host); });
        } else if constexpr (std::is_same_v<Returned, Task<>>) {
            const Task<> task = work(host);
            co_await task;
        } else {
            const Returned task = work(host);
            auto value = co_await task;
            parcel.fillFrom([&] { return std::move(value); });
        }
        co_return;
    }

    JobId submit(Job job, Reply reply);
    Task<> attend(JobId id, Job job);
    void finish(JobId id, const std::optional<QString>& failure);

    QThread m_thread;
    std::unique_ptr<Worker> m_worker;
    std::map<JobId, Reply> m_replies;
    JobId m_lastJob;
};

} // namespace landfall
