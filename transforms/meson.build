translator_sources += files(
)
