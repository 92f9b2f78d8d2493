# Each name is a file <name>_test.cpp and a program of its own.
unit_tests = [
  'diagnostics',
  'parser',
  'syntax_errors',
  'scopes',
  'flow',
  'driver',
  'transforms',
  'backend',
  'symbolic',
  'layout',
]

foreach name : unit_tests
  program = executable(name + '_test', name + '_test.cpp',
    dependencies: [name in ['driver', 'backend'] ? driver : translator, doctest],
    build_by_default: false,
  )
  test(name, program, suite: 'unit')
endforeach
