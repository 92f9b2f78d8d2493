# Each name is a file <name>_test.cpp and a program of its own. These need only the core of the runtime.
core_tests = [
  'containers',
  'objects',
  'scalars',
]

# These need its optional parts too.
part_tests = [
  'array',
  'array_loops',
  'memory_formats',
  'weights',
]

foreach name : core_tests + part_tests
  program = executable(name + '_test', name + '_test.cpp',
    dependencies: [name in core_tests ? runtime_core : [runtime, eigen], doctest],
    build_by_default: false,
  )
  test(name, program, suite: 'runtime', timeout: 120)
endforeach
