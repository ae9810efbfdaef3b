title: The logistic sigmoid is symmetric
section: 1.1
problem: Show that turning the graph of the logistic sigmoid about its centre leaves it unchanged.
let:
  - math: a \in \R
    note: The input, or log odds.
show:
  - 1 - \sigma(a) = \sigma(-a)
body:
  - define: \sigma(a) = \frac{1}{1 + e^{-a}}
    tag: 1.1
  - text: The idea is to make one fraction, and then to clear $e^{-a}$ from its numerator.
  - derive:
      - 1 - \sigma(a)
      - math: = 1 - \frac{1}{1 + e^{-a}}
        by: 1.1
      - math: = \frac{e^{-a}}{1 + e^{-a}}
        why: Put both terms over a common denominator.
      - math: = \frac{1}{e^{a} + 1}
        why: Multiply above and below by $e^{a}$.
      - math: = \sigma(-a)
        by: 1.1
        tag: 1.2
  - text: So if $\sigma(a)$ is the probability of an event, $\sigma(-a)$ is that of its complement.
