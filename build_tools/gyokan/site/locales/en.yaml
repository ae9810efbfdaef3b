language: en
skip: Skip to the text
contents: Contents
home: Home
search: Search
search_hint: Equation, exercise or words
search_examples: Try an equation's number, “exercise 2.1”, or any words.
theme: Switch between light and dark
close: Close
place: Where this page stands
neighbours: Previous and next page
previous: Previous
next: Next
chapter: Chapter {}
appendix: Appendix {}
unplaced: Other pages
other_pages: Other pages
exercise: Exercise {}
exercises: Exercises
equation_list: Equations
equation_index: Find an equation by number
all_equations: See them all written out
covered: "{0} of {1} covered"
not_covered: not covered
dependencies: What depends on what
dependencies_help: The page at the foot of an arc uses an equation from the page at its head.
uses: "Uses: "
page_count: "Pages: {}"
exercise_count: "Exercises: {}"
step_count: "Steps: {}"
problem: Problem
shows: To show
references: References
givens: Symbols and conditions
solution: Solution
derivation: Derivation
definitions: Definitions
definition: Definition
assumption: Assumption
brief: {definition: Def., assumption: Hyp.}
conclusion: Conclusion
conditions: Conditions
assumptions: Assuming
allowance: Provided
under: Assuming
by: ["From ", "."]
with: [" With ", "."]
induction: ["By induction on ", "."]
cases: By cases.
free_of: ["The factor or constant is free of ", "."]
comma: ", "
used_by: Used by
dependants: Pages that use these equations
stated_in: From
modes:
  label: How to read
  full: In full
  book: As printed
  practice: Practice
gap: "Lines between: {}"
open_one: Open one
open_all: Open all
line_tools: About this line
done: Mark as read
edit: Edit this page
report: Report a mistake
figure: Plot
method: Method
probe: Numerical test
points: "No counterexample; points tried: {}"
verdicts:
  proved: Proved
  tested: Tested
  trusted: Trusted
  undecided: Undecided
  refuted: Refuted
meanings:
  proved: Shown symbolically, for every value and size that meets the conditions.
  tested: No proof was found, but it held at high precision at many points, the edges among them.
  trusted: Not checked, but taken for the author's reason. No counterexample was found.
  undecided: Neither proved nor tested well enough. The site will not build like this.
  refuted: This line is wrong. The site will not build like this.
methods:
  algebra: algebra
  logarithms: laws of powers and logarithms
  trigonometry: trigonometry
  special: special functions and their values
  gamma: factorials and the gamma function
  sums: sums and products
  matrices: matrix algebra
  derivatives: derivatives
  integrals: integrals
  limits: limits
  series: series
  probability: expectations and densities
  substitution: substitution
  inequalities: inequalities
  cases: cases
  citation: a cited equation
  induction: induction
problems: Problems in this file
elsewhere: Files with problems
missing: Page not found
missing_help: Its address may have changed. Try the search or the contents.
progress: Your progress
progress_help: It is kept in this browser and sent nowhere. To move it to another device, export it here and import it there.
progress_needs_script: Keeping progress needs JavaScript.
missed: Steps that you missed
finished: Pages that you have read
export: Export
import: Import
colophon: Gyokan checks the derivations line by line. The prose, and the formulas in it, are not checked.
script:
  copy_tex: Copy LaTeX
  copy_link: Copy link
  copied: Copied
  report: Report a mistake
  conditions: Conditions
  go_to: Go to this equation
  equation: Equation ({})
  nearest: "Equation ({}) is not here yet. Near it:"
  no_results: Nothing was found.
  results: "Results: {}"
  failed: That could not be loaded. Check the connection.
  choose: What fills the blank?
  think: Work out what fills the blank, and then look.
  hint: Hint
  reveal: Show the answer
  knew: I had it
  missed: I missed it
  right: Right.
  wrong: That has a counterexample.
  at: " At {}:"
  sides: " the line above is {}, but this one would be {}."
  varies: " what should be constant is {}, but at {} it is {}."
  undefined: undefined
  "true": "true"
  "false": "false"
  review: Review ({})
  none: None yet.
  count: "{} of {} pages"
  imported: The file's progress was added to yours.
  not_progress: That is not a progress file. Yours is as it was.
