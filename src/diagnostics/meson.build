translator_dependencies += dependency('icu-uc')
translator_sources += files(
  'diagnostic.cpp',
  'source.cpp',
  'spelling.cpp',
)
