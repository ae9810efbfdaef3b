title: Notes on sums
language: en
chapters: {1: Sums}
