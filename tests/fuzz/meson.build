# The targets that need the translator. scripts/fuzz.sh builds them with libFuzzer; otherwise they replay their seeds.
with_libfuzzer = '-fsanitize=fuzzer-no-link' in get_option('cpp_args')

foreach name, seeds : {'front_end': '../cases/syntax', 'export_signature': 'seeds/export_signature'}
  program = executable(name, name + '.cpp', with_libfuzzer ? [] : 'replay.cpp',
    dependencies: driver,
    link_args: with_libfuzzer ? '-fsanitize=fuzzer' : [],
    build_by_default: false,
  )
  test(name, program, args: meson.current_source_dir() / seeds, suite: 'fuzz', timeout: 120)
endforeach
