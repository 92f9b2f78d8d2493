# A shared library. The function has no annotations, so an option gives its types.
dy2cpp_add_library(alarms SHARED
  SOURCES alarms.py
  OPTIONS --export "describe(float, float)")
