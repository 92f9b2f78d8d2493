meson.get_compiler('cpp').has_header('doctest/doctest.h', required: true)
doctest = declare_dependency(link_whole: static_library('doctest_main', 'doctest_main.cpp', build_by_default: false))

subdir('unit')
subdir('runtime')
subdir('fuzz')

python = find_program('python3')
# dy2cpp has a cache of its own, and ccache would only hash its precompiled header for every case.
compiler_words = []
foreach word : compiler.cmd_array()
  compiler_words += word.endswith('ccache') ? [] : word
endforeach
end_to_end_environment = {
  'CXX': ' '.join(compiler_words),
  'DY2CPP_CACHE': meson.project_build_root() / 'test-cache',
}
# A warning in generated code is a bug.
strict_flags = ' '.join(['-Wall', '-Wextra', '-Werror'] + runtime_warnings)
quick_flags = '-O0 ' + strict_flags

# Compiling is nearly all of the time, so only the larger programs are also built as users build them.
case_runs = {
  'lowered': ['--lowered'],
  'unoptimised': ['--flags=' + quick_flags],
  'optimised': ['--flags=' + strict_flags, meson.current_source_dir() / 'cases/programs'],
  'example': ['--flags=' + quick_flags, files('../examples/kalman.py')],
}
foreach name, arguments : case_runs
  test(name, python,
    args: ['-B', files('run_cases.py'), '--tap', '--dy2cpp', dy2cpp, arguments],
    env: end_to_end_environment,
    protocol: 'tap',
    suite: 'cases',
    is_parallel: false,
    timeout: 2400,
  )
endforeach

# These have the same flags as the unoptimised cases, so the runtime is compiled once for both.
test('command_line', python,
  args: ['-B', '-m', 'unittest', 'discover', meson.current_source_dir() / 'command_line'],
  env: end_to_end_environment + {'DY2CPP': dy2cpp.full_path(), 'CXXFLAGS': quick_flags},
  depends: dy2cpp,
  suite: 'command_line',
  is_parallel: false,
  timeout: 1200,
)

test('library', python,
  args: ['-B', '-m', 'unittest', 'discover', meson.current_source_dir() / 'library'],
  suite: 'library',
)
