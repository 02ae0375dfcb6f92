#include "engine/text/Html.h"

namespace landfall {

QString htmlHeadOf(const QString& title) {
    return fill("<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>%1</title>\n"
                "<body style=\"font-family: sans-serif\">\n<h1>%1</h1>\n",
                title.toHtmlEscaped());
}

QString htmlTableOf(const Summary& summary) {
    QString html = "<table cellpadding=\"3\">\n";
    for (const SummaryLine& line : summary) {
        if (!line.value.isEmpty())
            html += fill("<tr><th align=\"left\" width=\"130\">%1</th><td>%2</td></tr>\n", line.label.toHtmlEscaped(),
                         line.value.toHtmlEscaped());
    }
    return html + "</table>\n";
}

} // namespace landfall
