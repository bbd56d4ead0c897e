"""Takes the place of Python's ssl in a build, which saves unpacking 6 MB at every start.

The app opens no connection. But fpdf2 subclasses HTTPSConnection as it loads, which exists only if
ssl can be imported, and asyncio then looks for these two names.
"""

SSLWantReadError = SSLSyscallError = OSError
