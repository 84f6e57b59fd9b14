#pragma once

#include <QStringList>

#include <functional>

namespace waggle::detail {

/// The curve of one of CSS's keywords, or of a call such as `steps(4)` or `backOut(3)`. Empty for any other
/// text.
std::function<double(double)> parseEase(const QString &text);

QStringList cssEaseKeywords();
/// How the call that `text` begins with is written. The result is empty if it begins with no known call.
QString usageOfEase(const QString &text);

} // namespace waggle::detail
