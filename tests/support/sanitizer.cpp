// Keeps what the system's libraries hold until exit out of the leak report.

#ifdef __SANITIZE_ADDRESS__

/// Once Mesa's driver is unloaded, what its globals point to would look lost.
extern "C" __attribute__((visibility("default"))) int dlclose(void *)
{
    return 0;
}

/// Qt's X11 platform looks for a session bus.
extern "C" __attribute__((visibility("default"))) const char *__lsan_default_suppressions()
{
    return "leak:libdbus-1.so\n";
}

#endif
