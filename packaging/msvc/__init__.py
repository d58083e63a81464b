"""Clang standing in for MSVC, which compiles the solver's kernel on Windows."""
