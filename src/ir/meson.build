translator_sources += files(
  'factory.cpp',
  'print.cpp',
  'queries.cpp',
  'spelling.cpp',
)
