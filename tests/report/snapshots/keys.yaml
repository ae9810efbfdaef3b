titel: Keys
body:
  - define: f(x) = x
    derive:
      - f(1)
  - derive:
      - math: 1 + 1
        wyh: so
        math: = 2
  - 1 + 1 = 2
