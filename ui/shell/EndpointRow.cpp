#include "ui/shell/EndpointRow.h"

#include "engine/service/Endpoints.h"
#include "engine/solana/Cluster.h"
#include "engine/text/Words.h"
#include "ui/kit/Icons.h"
#include "ui/kit/Labels.h"
#include "ui/kit/Layouts.h"
#include "ui/shell/LedgerProfile.h"

#include <QLineEdit>
#include <QToolButton>

namespace landfall {
namespace {

void say(QLabel* label, Tone tone, const QString& text) {
    kit::setTone(label, tone);
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

} // namespace

EndpointRow::EndpointRow(QWidget* parent) : QWidget(parent), m_field(new QLineEdit), m_result(kit::paragraph()) {
    m_field->setObjectName("url");
    m_field->setAccessibleName(tr("Endpoint"));
    m_field->setPlaceholderText(tr("https://…, or devnet or mainnet-beta"));
    m_result->setObjectName("testResult");
    QPushButton* testButton = kit::button("test", tr("Test"));
    testButton->setAutoDefault(false);
    auto* remove = new QToolButton;
    remove->setIcon(kit::icon("close", Tone::Muted));
    remove->setAccessibleName(tr("Remove this endpoint"));
    remove->setToolTip(remove->accessibleName());

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(kit::space::tiny);
    layout->addLayout(kit::row({m_field, testButton, remove}));
    layout->addWidget(m_result);
    m_result->hide();
    setFocusProxy(m_field);

    connect(testButton, &QPushButton::clicked, this, &EndpointRow::test);
    connect(remove, &QToolButton::clicked, this, &EndpointRow::removed);
    connect(m_field, &QLineEdit::textChanged, this, [this] {
        m_test.cancel();
        m_tester.reset();
        say(m_result, Tone::Plain, {});
    });
}

void EndpointRow::makeArchive() {
    m_field->setObjectName("archiveUrl");
    m_field->setAccessibleName(tr("Archive node"));
    const auto empty = [this] {
        m_hiddenUrl.clear();
        m_field->clear();
        m_field->setPlaceholderText(tr("Optional. Asked only for history and proof"));
    };
    connect(this, &EndpointRow::removed, this, empty);
    empty();
}

void EndpointRow::setUrl(const QString& url) {
    if (!mayHoldSecret(url)) {
        m_field->setText(url);
        return;
    }
    m_hiddenUrl = url;
    m_field->setPlaceholderText(fill(tr("%1, as before"), endpointLabel(url)));
}

void EndpointRow::setForgotten(const QString& label) {
    say(m_result, Tone::Warning, fill(tr("%1 was not saved, as it may hold a key. Paste it again."), label));
}

QString EndpointRow::url() const {
    const QString typed = m_field->text().trimmed();
    return typed.isEmpty() ? m_hiddenUrl : typed;
}

void EndpointRow::test() {
    say(m_result, Tone::Muted, tr("Asking…"));
    m_test.cancel();
    m_tester = std::make_unique<EngineThread>(HostOptions());
    m_test = whenFinished(
        m_tester->start([address = url()](Host& host) { return host.engine().testEndpoint(address); }), this,
        [this](const EndpointReport& report) { showReport(report); },
        [this](const QString& message) { say(m_result, Tone::Danger, message); });
}

void EndpointRow::showReport(const EndpointReport& report) {
    QStringList lines;
    EndpointGrade worst = EndpointGrade::Good;
    for (const Diagnosis& diagnosis : report.diagnoses) {
        lines << (diagnosis.grade == EndpointGrade::Good ? QStringLiteral("✓ ") : QStringLiteral("⚠ ")) +
                     toText(diagnosis.finding);
        worst = std::max(worst, diagnosis.grade);
    }
    const bool isNotable = worst == EndpointGrade::Limited || clusterOf(report.genesis) == Cluster::Mainnet;
    say(m_result,
        worst == EndpointGrade::Unfit ? Tone::Danger
        : isNotable                   ? Tone::Warning
                                      : Tone::Good,
        lines.join(u'\n'));
}

} // namespace landfall
