#include "core/printable.h"

namespace waggle::detail {

QString printable(const QString &text)
{
    QString result;
    result.reserve(text.size());
    for (const QChar character : text) {
        const QChar::Category category = character.category();
        if (category == QChar::Other_Control || category == QChar::Separator_Line
            || category == QChar::Separator_Paragraph)
            result += "\\u" + QString::number(character.unicode(), 16).rightJustified(4, '0');
        else
            result += character;
    }
    return result;
}

} // namespace waggle::detail
