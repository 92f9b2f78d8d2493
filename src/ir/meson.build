translator_sources += files(
  'factory.cpp',
  'members.cpp',
  'print.cpp',
  'queries.cpp',
  'spelling.cpp',
)
