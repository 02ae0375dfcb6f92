#include "ui/pay/PlanJob.h"

#include "ui/session/Background.h"

namespace landfall {

void PlanJob::start(const PaySource& source, const FileOptions& fileOptions, const PlanOptions& planOptions) {
    stop();
    m_busy = true;
    inBackground(
        this, [source, fileOptions] { return parseSource(source, fileOptions); },
        [this, request = m_request, planOptions](ParsedSource parsed) {
            if (request == m_request)
                plan(std::move(parsed), planOptions);
        },
        refusal());
}

void PlanJob::stop() {
    ++m_request;
    m_busy = false;
    m_session.cancel(m_job);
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
    return [this, request = m_request](const QString& message) {
        if (request != m_request)
            return;
        m_busy = false;
        Q_EMIT refused(message);
    };
}

} // namespace landfall
