#include "bench/bench.h"

#include <ctime>
#include <fstream>

#include <malloc.h>
#include <unistd.h>

namespace {

thread_local qint64 allocationCount = 0;

} // namespace

// Qt's containers bypass operator new, so it is glibc's own entry points that are counted.
extern "C" {

void *__libc_malloc(size_t size);
void *__libc_realloc(void *ptr, size_t size);
void *__libc_memalign(size_t alignment, size_t size);

Q_DECL_EXPORT void *malloc(size_t size) noexcept
{
    ++allocationCount;
    return __libc_malloc(size);
}

Q_DECL_EXPORT void *realloc(void *ptr, size_t size) noexcept
{
    ++allocationCount;
    return __libc_realloc(ptr, size);
}

Q_DECL_EXPORT void *aligned_alloc(size_t alignment, size_t size) noexcept
{
    ++allocationCount;
    return __libc_memalign(alignment, size);
}

} // extern "C"

namespace bench {

qint64 allocations()
{
    return allocationCount;
}

double heapBytes()
{
    const struct mallinfo2 heap = mallinfo2();
    return double(heap.uordblks + heap.hblkhd);
}

double residentBytes()
{
    double size = 0;
    double resident = 0;
    std::ifstream("/proc/self/statm") >> size >> resident;
    verify(resident > 0, "the size of the process can be read");
    return resident * double(sysconf(_SC_PAGESIZE));
}

double peakBytes(const std::function<void()> &work)
{
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << 5; // Resets the high-water mark.
    const double before = residentBytes();
    work();
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    double kibibytes = 0;
    verify(bool(status >> kibibytes), "the peak size of the process can be read");
    return kibibytes * 1024 - before;
}

double cpuTime()
{
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return double(now.tv_sec) + double(now.tv_nsec) * 1e-9;
}

std::vector<double> race(int rounds, const std::vector<Contender> &contenders)
{
    std::vector<std::vector<double>> samples(contenders.size());
    for (int round = 0; round <= rounds; ++round) {
        for (size_t i = 0; i < contenders.size(); ++i) {
            if (const double cost = contenders[i](); round > 0)
                samples[i].push_back(cost);
        }
    }
    std::vector<double> medians;
    for (std::vector<double> &costs : samples) {
        std::sort(costs.begin(), costs.end());
        medians.push_back(costs[costs.size() / 2]);
    }
    return medians;
}

} // namespace bench
