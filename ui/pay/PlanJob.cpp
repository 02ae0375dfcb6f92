#include "ui/pay/PlanJob.h"

#include "models/Futures.h"

namespace landfall {

void PlanJob::start(const PaySource& source, const FileOptions& fileOptions, const PlanOptions& planOptions) {
    stop();
    m_busy = true;
    m_job = inBackground(
        this, [source, fileOptions] { return parseSource(source, fileOptions); },
        [this, planOptions](ParsedSource parsed) { plan(std::move(parsed), planOptions); }, refusal());
}

void PlanJob::stop() {
    m_busy = false;
    m_job.cancel();
}

void PlanJob::plan(ParsedSource parsed, const PlanOptions& options) {
    m_job = m_session.run(
        this,
        [parsed = std::make_shared<ParsedSource>(std::move(parsed)), options](Host& host) {
            return std::visit([&](auto& file) { return host.engine().plan(std::move(file), options); }, *parsed);
        },
        [this](Plan plan) {
            m_busy = false;
            Q_EMIT planned(std::make_shared<Plan>(std::move(plan)));
        },
        refusal());
}

Failed PlanJob::refusal() {
    return [this](const QString& message) {
        m_busy = false;
        Q_EMIT refused(message);
    };
}

} // namespace landfall
