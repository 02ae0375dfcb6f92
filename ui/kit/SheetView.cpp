#include "ui/kit/SheetView.h"

#include "models/Cell.h"
#include "ui/kit/Icons.h"
#include "ui/kit/Theme.h"

#include <QEvent>
#include <QRegularExpression>
#include <QScrollBar>

namespace landfall::kit {
namespace {

bool isIdentifier(const QString& text) {
    return Address::fromText(text) || Signature::fromText(text);
}

QString inMonospace(const QString& markup) {
    return "<span style=\"font-family: '" + monospaceFont().family() + "'\">" + markup + "</span>";
}

QString inTone(Tone tone, const QString& markup) {
    return "<span style='color: " + colorOf(tone).name() + "'>" + markup + "</span>";
}

QString escapedLines(const QString& text) {
    QStringList lines = text.trimmed().split(u'\n');
    for (QString& line : lines)
        line = printable(line, 2000).toHtmlEscaped();
    return lines.join("<br>");
}

/// Signatures and addresses are shortened, and whole in their tooltips.
QString markupOfText(const QString& text) {
    static const QRegularExpression candidate(QStringLiteral(R"(\b[1-9A-HJ-NP-Za-km-z]{32,88}\b)"));
    const QString escaped = escapedLines(text);
    QString markup;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : candidate.globalMatch(escaped)) {
        if (!isIdentifier(match.captured()))
            continue;
        markup += escaped.mid(done, match.capturedStart() - done) + "<span title='" + match.captured() + "'>" +
                  inMonospace(shortened(match.captured())) + "</span>";
        done = match.capturedEnd();
    }
    return markup + escaped.mid(done);
}

} // namespace

SheetView::SheetView(const QString& accessibleName, QWidget* parent) : QTextBrowser(parent) {
    setAccessibleName(accessibleName);
    setOpenLinks(false);
    setTabChangesFocus(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(0);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& url) {
        if (const std::size_t place = url.path().toUInt(); place < m_links.size())
            Q_EMIT followed(SheetLink(m_links[place]));
    });
}

void SheetView::setSheet(const Sheet& sheet) {
    if (sheet == m_sheet)
        return;
    m_sheet = sheet;
    layOut();
}

QString SheetView::markupOf(const SheetLine& line) {
    const bool showWhole = !line.status && isIdentifier(line.text);
    QString text = showWhole ? inMonospace(escapedLines(line.text)) : markupOfText(line.text);
    if (line.link) {
        text = fill(QStringLiteral("<a href='link:%1' style='text-decoration: none; color: %2'>%3</a>"), m_links.size(),
                    colorOf(Tone::Active).name(), text);
        m_links.push_back(*line.link);
    }
    if (!line.status)
        return fill(QStringLiteral("<tr><td width='%1'>%2</td><td>%3</td></tr>"), fontMetrics().averageCharWidth() * 15,
                    inTone(Tone::Muted, escapedLines(line.label)), text);
    const Status& status = *line.status;
    if (!status.word.isEmpty())
        text = inTone(status.tone, escapedLines(status.word)) + "&nbsp; " + text;
    if (!line.note.isEmpty())
        text += "<br>" + inTone(Tone::Muted, markupOfText(line.note));
    // The colour is in the name because the document keeps each picture that it has loaded.
    return fill(
        QStringLiteral("<tr><td width='%1'><img width='%2' height='%2' src='icon:%3/%4/%5'></td><td>%6</td></tr>"),
        fontMetrics().height() + space::tiny, fontMetrics().height(), status.icon, static_cast<int>(status.tone),
        colorOf(status.tone).rgb(), text);
}

void SheetView::layOut() {
    m_links.clear();
    QString markup;
    for (const SheetSection& section : m_sheet) {
        if (section.lines.empty())
            continue;
        if (!section.heading.isEmpty())
            markup += fill(QStringLiteral("<p style='margin: %1px 0 %2px 2px; font-weight: 600'>%3</p>"),
                           markup.isEmpty() ? 0 : space::medium, space::tiny, markupOfText(section.heading));
        markup += "<table width='100%' cellspacing='0' cellpadding='2'>";
        for (const SheetLine& line : section.lines)
            markup += markupOf(line);
        markup += "</table>";
    }
    const int position = verticalScrollBar()->value();
    setHtml(markup);
    verticalScrollBar()->setValue(position);
}

QVariant SheetView::loadResource(int /*type*/, const QUrl& name) {
    const QStringList parts = name.path().split(u'/');
    const int side = fontMetrics().height();
    return icon(parts.value(0), static_cast<Tone>(parts.value(1).toInt())).pixmap({side, side}, devicePixelRatio());
}

void SheetView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::StyleChange)
        layOut();
}

} // namespace landfall::kit
