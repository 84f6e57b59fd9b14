#include "import/aseprite/palette.h"

namespace waggle::detail::ase {
namespace {

QRgb readRgb(ByteReader &in, int brightest)
{
    const auto channel = [&] { return std::min(255, in.byte() * 255 / brightest); };
    const int red = channel();
    const int green = channel();
    return qRgb(red, green, channel());
}

} // namespace

void Palette::readOld(ByteReader in, int brightest)
{
    if (m_hasNewChunk)
        return;
    int index = 0;
    for (int packets = in.word(); packets > 0 && index < size; --packets) {
        index += in.byte();
        const int count = in.byte();
        for (int left = count > 0 ? count : size; left > 0 && index < size; --left)
            m_colors[index++] = readRgb(in, brightest);
    }
}

void Palette::read(ByteReader in)
{
    m_hasNewChunk = true;
    in.skip(4);
    const qint64 first = in.dword();
    const qint64 last = std::min<qint64>(in.dword(), size - 1);
    in.skip(8);
    for (qint64 index = first; index <= last; ++index) {
        const bool named = in.word() & 1;
        const QRgb rgb = readRgb(in, 255);
        m_colors[index] = (rgb & RGB_MASK) | QRgb(in.byte()) << 24;
        if (named)
            in.string();
    }
}

} // namespace waggle::detail::ase
