# The ready maths topics, easiest first. docs/numbers.md says how to add one. They are model-written.
# Each is a deck in English. Its first line gives its key, its ages and any values of n.
--- # counting 5-6
format: 3
title: Counting
categories:
  - name: Up to 5
    cards:
    - question: |-
        How many?
        <<n as 🍎>>
      numbers: [n = 1 to 5]
      choices: [<<n>>, <<n + 1>>, <<n - 1>>, <<n + 2>>, <<n + 3>>]
      answer: <<n>>
      note: <<n as 🍎>> = <<n>>
    - question: |-
        How many?
        <<n as 🐟>>
      numbers: [n = 1 to 5]
      choices: [<<n>>, <<n + 1>>, <<n - 1>>, <<n + 2>>, <<n + 3>>]
      answer: <<n>>
      note: <<n as 🐟>> = <<n>>
    - question: |-
        How many?
        <<n as 🚗>>
      numbers: [n = 1 to 5]
      choices: [<<n>>, <<n + 1>>, <<n - 1>>, <<n + 2>>, <<n + 3>>]
      answer: <<n>>
      note: <<n as 🚗>> = <<n>>
  - name: Up to 10
    cards:
    - question: |-
        How many?
        <<n as 🐞>>
      numbers: [n = 4 to 10]
      choices: [<<n>>, <<n + 1>>, <<n - 1>>, <<n + 2>>, <<n - 2>>]
      answer: <<n>>
      note: <<n as 🐞>> = <<n>>
    - question: |-
        How many?
        <<n as 🎈>>
      numbers: [n = 4 to 10]
      choices: [<<n>>, <<n + 1>>, <<n - 1>>, <<n + 2>>, <<n - 2>>]
      answer: <<n>>
      note: <<n as 🎈>> = <<n>>
    - question: |-
        How many?
        <<n as 🌻>>
      numbers: [n = 4 to 10]
      choices: [<<n>>, <<n + 1>>, <<n - 1>>, <<n + 2>>, <<n - 2>>]
      answer: <<n>>
      note: <<n as 🌻>> = <<n>>
  - name: Up to 15
    cards:
    - question: |-
        How many?
        <<n as 🍓>>
      numbers: [n = 9 to 15]
      choices: [<<n>>, <<n + 1>>, <<n - 1>>, <<n + 2>>, <<n - 2>>]
      answer: <<n>>
      note: <<n as 🍓>> = <<n>>
    - question: |-
        How many?
        <<n as 🐥>>
      numbers: [n = 9 to 15]
      choices: [<<n>>, <<n + 1>>, <<n - 1>>, <<n + 2>>, <<n - 2>>]
      answer: <<n>>
      note: <<n as 🐥>> = <<n>>
  - name: Up to 20
    cards:
    - question: |-
        How many?
        <<n as ⭐>>
      numbers: [n = 13 to 20]
      choices: [<<n>>, <<n + 1>>, <<n - 1>>, <<n + 2>>, <<n - 2>>]
      answer: <<n>>
      note: <<n as ⭐>> = <<n>>
    - question: |-
        How many?
        <<n as 🍪>>
      numbers: [n = 13 to 20]
      choices: [<<n>>, <<n + 1>>, <<n - 1>>, <<n + 2>>, <<n - 2>>]
      answer: <<n>>
      note: <<n as 🍪>> = <<n>>
--- # picture-sums 5-6
format: 3
title: Sums with pictures
categories:
  - name: Up to 5
    cards:
    - question: <<a as 🍎>> + <<b as 🍎>> = ?
      numbers: [a = 1 to 4, b = 1 to 5 - a, x = a + b]
      choices: [<<x>>, <<x + 1>>, <<x - 1>>, <<x + 2>>]
      answer: <<x>>
      note: <<a>> + <<b>> = <<x>>
    - question: <<a as 🐸>> + <<b as 🐸>> = ?
      numbers: [a = 1 to 4, b = 1 to 5 - a, x = a + b]
      choices: [<<x>>, <<x + 1>>, <<x - 1>>, <<x + 2>>]
      answer: <<x>>
      note: <<a>> + <<b>> = <<x>>
  - name: Doubles
    cards:
    - question: <<a as 🧦>> + <<a as 🧦>> = ?
      numbers: [a = 1 to 5, x = 2 * a]
      choices: [<<x>>, <<a>>, <<x + 1>>, <<x - 1>>, <<x + 2>>]
      answer: <<x>>
      note: <<a>> + <<a>> = <<x>>
    - question: <<a as 🐤>> + <<a as 🐤>> = ?
      numbers: [a = 1 to 5, x = 2 * a]
      choices: [<<x>>, <<a>>, <<x + 1>>, <<x - 1>>, <<x + 2>>]
      answer: <<x>>
      note: <<a>> + <<a>> = <<x>>
  - name: Up to 10
    cards:
    - question: <<a as 🍓>> + <<b as 🍓>> = ?
      numbers: [a = 3 to 8, b = 1 to 10 - a, x = a + b]
      choices: [<<x>>, <<x + 1>>, <<x - 1>>, <<x + 2>>, <<abs(a - b)>>]
      answer: <<x>>
      note: <<a>> + <<b>> = <<x>>
    - question: <<a as 🐠>> + <<b as 🐠>> = ?
      numbers: [a = 3 to 8, b = 1 to 10 - a, x = a + b]
      choices: [<<x>>, <<x + 1>>, <<x - 1>>, <<x + 2>>, <<abs(a - b)>>]
      answer: <<x>>
      note: <<a>> + <<b>> = <<x>>
  - name: Subtracting
    cards:
    - question: <<a as 🍪>> − <<b as 🍪>> = ?
      numbers: [a = 2 to 7, b = 1 to a - 1, x = a - b]
      choices: [<<x>>, <<a + b>>, <<x + 1>>, <<x - 1>>, <<a>>]
      answer: <<x>>
      note: <<a>> − <<b>> = <<x>>
    - question: <<a as 🎈>> − <<b as 🎈>> = ?
      numbers: [a = 2 to 7, b = 1 to a - 1, x = a - b]
      choices: [<<x>>, <<a + b>>, <<x + 1>>, <<x - 1>>, <<a>>]
      answer: <<x>>
      note: <<a>> − <<b>> = <<x>>
--- # comparing 5-7
format: 3
title: Comparing numbers
categories:
  - name: Up to 10
    cards:
    - question: |-
        Which is the greatest?
        <<a>>, <<b>>, <<c>>
      numbers: [a = 0 to 10, b = 0 to 10, c = 0 to 10, a != b != c != a, 'high = max(a, b, c)', 'low = min(a, b, c)', middle = a + b + c - high - low]
      choices: [<<high>>, <<middle>>, <<low>>]
      answer: <<high>>
      note: <<high>> > <<middle>> > <<low>>
    - question: |-
        Which is the smallest?
        <<a>>, <<b>>, <<c>>
      numbers: [a = 0 to 10, b = 0 to 10, c = 0 to 10, a != b != c != a, 'high = max(a, b, c)', 'low = min(a, b, c)', middle = a + b + c - high - low]
      choices: [<<low>>, <<middle>>, <<high>>]
      answer: <<low>>
      note: <<low>> < <<middle>> < <<high>>
  - name: Up to 20
    cards:
    - question: |-
        Which is the greatest?
        <<a>>, <<b>>, <<c>>
      numbers: [a = 6 to 20, b = 6 to 20, c = 6 to 20, a != b != c != a, 'high = max(a, b, c)', 'low = min(a, b, c)', middle = a + b + c - high - low]
      choices: [<<high>>, <<middle>>, <<low>>]
      answer: <<high>>
      note: <<high>> > <<middle>> > <<low>>
    - question: |-
        Which is the smallest?
        <<a>>, <<b>>, <<c>>
      numbers: [a = 6 to 20, b = 6 to 20, c = 6 to 20, a != b != c != a, 'high = max(a, b, c)', 'low = min(a, b, c)', middle = a + b + c - high - low]
      choices: [<<low>>, <<middle>>, <<high>>]
      answer: <<low>>
      note: <<low>> < <<middle>> < <<high>>
  - name: Up to 100
    cards:
    - question: |-
        Which is the greatest?
        <<a>>, <<b>>, <<c>>
      numbers: [t = 1 to 9, u = 1 to 9, a = 10 * t + u, b = 10 * u + t, c = 11 to 99, a != b != c != a, 'high = max(a, b, c)', 'low = min(a, b, c)', middle = a + b + c - high - low]
      choices: [<<high>>, <<middle>>, <<low>>]
      answer: <<high>>
      note: <<high>> > <<middle>> > <<low>>
    - question: |-
        Which is the smallest?
        <<c>>, <<a>>, <<b>>
      numbers: [t = 1 to 9, u = 1 to 9, a = 10 * t + u, b = 10 * u + t, c = 11 to 99, a != b != c != a, 'high = max(a, b, c)', 'low = min(a, b, c)', middle = a + b + c - high - low]
      choices: [<<low>>, <<middle>>, <<high>>]
      answer: <<low>>
      note: <<low>> < <<middle>> < <<high>>
--- # counting-in-steps 5-7
format: 3
title: Counting in steps
categories:
  - name: Counting on
    cards:
    - question: |-
        What comes next?
        <<a>>, <<a + d>>, <<a + 2 * d>>, …
      numbers: [a = 1 to 17, d = 1, x = a + 3]
      choices: [<<x>>, <<x + 1>>, <<x - 1>>, <<x + 2>>, <<a - 1>>]
      answer: <<x>>
      note: <<x - d>> + <<d>> = <<x>>
  - name: Counting back
    cards:
    - question: |-
        What comes next?
        <<a>>, <<a - d>>, <<a - 2 * d>>, …
      numbers: [a = 4 to 20, d = 1, x = a - 3]
      choices: [<<x>>, <<x - 1>>, <<x + 1>>, <<x + 2>>, <<a + 1>>]
      answer: <<x>>
      note: <<x + d>> − <<d>> = <<x>>
  - name: Steps of 2
    cards:
    - question: |-
        What comes next?
        <<a>>, <<a + d>>, <<a + 2 * d>>, …
      numbers: [a = 0 to 24, d = 2, x = a + 6]
      choices: [<<x>>, <<x - 1>>, <<x + 1>>, <<x + 2>>]
      answer: <<x>>
      note: <<x - d>> + <<d>> = <<x>>
  - name: Steps of 5 and 10
    cards:
    - question: |-
        What comes next?
        <<a>>, <<a + d>>, <<a + 2 * d>>, …
      numbers: [d = 5 or 10, a = 0 to 70 step d, x = a + 3 * d]
      choices: [<<x>>, <<x - d + 1>>, <<x + d>>, <<x + 1>>, <<x + 15 - 2 * d>>]
      answer: <<x>>
      note: <<x - d>> + <<d>> = <<x>>
--- # number-bonds 5-7
format: 3
title: Number bonds
categories:
  - name: Making 5
    cards:
    - question: <<a>> + ? = 5
      numbers: [a = 0 to 5, x = 5 - a]
      choices: [<<x>>, <<x + 1>>, <<abs(x - 1)>>, <<5 + a>>, <<x + 2>>]
      answer: <<x>>
      note: 5 − <<a>> = <<x>>
    - question: '? + <<a>> = 5'
      numbers: [a = 0 to 5, x = 5 - a]
      choices: [<<x>>, <<x + 1>>, <<abs(x - 1)>>, <<5 + a>>, <<x + 2>>]
      answer: <<x>>
      note: 5 − <<a>> = <<x>>
  - name: Making 10
    cards:
    - question: <<a>> + ? = 10
      numbers: [a = 0 to 10, x = 10 - a]
      choices: [<<x>>, <<x + 1>>, <<abs(x - 1)>>, <<10 + a>>, <<x + 2>>]
      answer: <<x>>
      note: 10 − <<a>> = <<x>>
    - question: '? + <<a>> = 10'
      numbers: [a = 0 to 10, x = 10 - a]
      choices: [<<x>>, <<x + 1>>, <<abs(x - 1)>>, <<10 + a>>, <<x + 2>>]
      answer: <<x>>
      note: 10 − <<a>> = <<x>>
  - name: Making 20
    cards:
    - question: <<a>> + ? = 20
      numbers: [a = 1 to 19, x = 20 - a]
      choices: [<<x>>, <<x + 1>>, <<x - 1>>, <<x + 10>>, <<20 + a>>]
      answer: <<x>>
      note: 20 − <<a>> = <<x>>
    - question: '? + <<a>> = 20'
      numbers: [a = 1 to 19, x = 20 - a]
      choices: [<<x>>, <<x + 1>>, <<x - 1>>, <<x + 10>>, <<20 + a>>]
      answer: <<x>>
      note: 20 − <<a>> = <<x>>
  - name: Making 100
    cards:
    - question: <<a>> + ? = 100
      numbers: [a = 5 to 95, x = 100 - a]
      choices: [<<x>>, <<x + 10>>, <<abs(x - 10)>>, <<x + 1>>, <<x - 1>>]
      answer: <<x>>
      note: 100 − <<a>> = <<x>>
    - question: '? + <<a>> = 100'
      numbers: [a = 5 to 95, x = 100 - a]
      choices: [<<x>>, <<x + 10>>, <<abs(x - 10)>>, <<x + 1>>, <<x - 1>>]
      answer: <<x>>
      note: 100 − <<a>> = <<x>>
--- # adding 6-9
format: 3
title: Adding
categories:
  - name: Up to 10
    cards:
    - question: <<a>> + <<b>> = ?
      numbers: [a = 1 to 9, b = 1 to 10 - a, x = a + b]
      choices: [<<x>>, <<x + 1>>, <<x - 1>>, <<abs(a - b)>>, <<x + 2>>]
      answer: <<x>>
      note: <<a>> + <<b>> = <<x>>
  - name: Up to 20
    cards:
    - question: <<a>> + <<b>> = ?
      numbers: [a = 5 to 9, b = 11 - a to 9, x = a + b]
      choices: [<<x>>, <<x + 1>>, <<x - 1>>, <<x - 10>>, <<x + 2>>]
      answer: <<x>>
      note: <<a>> + <<10 - a>> + <<x - 10>> = 10 + <<x - 10>> = <<x>>
  - name: Up to 100
    cards:
    - question: <<a>> + <<b>> = ?
      numbers: [a = 11 to 78, b = 11 to 99 - a, b mod 10 > 0, x = a + b]
      choices: [<<x>>, <<x - 10>>, <<x + 10>>, <<x + 1>>, <<x - 1>>]
      answer: <<x>>
      note: <<a>> + <<b - b mod 10>> + <<b mod 10>> = <<x - b mod 10>> + <<b mod 10>> = <<x>>
  - name: Up to 1000
    cards:
    - question: <<a>> + <<b>> = ?
      numbers: [a = 101 to 780, b = 101 to 999 - a, b mod 100 > 0, x = a + b]
      choices: [<<x>>, <<x - 10>>, <<x - 100>>, <<x + 10>>, <<x + 100>>]
      answer: <<x>>
      note: <<a>> + <<b - b mod 100>> + <<b mod 100>> = <<x - b mod 100>> + <<b mod 100>> = <<x>>
--- # subtracting 6-9
format: 3
title: Subtracting
categories:
  - name: Up to 10
    cards:
    - question: <<a>> − <<b>> = ?
      numbers: [a = 2 to 10, b = 1 to a - 1, x = a - b]
      choices: [<<x>>, <<x + 1>>, <<x - 1>>, <<a + b>>, <<x + 2>>]
      answer: <<x>>
      note: <<x>> + <<b>> = <<a>>
  - name: Up to 20
    cards:
    - question: <<a>> − <<b>> = ?
      numbers: [a = 11 to 18, b = a - 9 to 9, x = a - b]
      choices: [<<x>>, <<x + 1>>, <<x - 1>>, <<20 - x>>, <<x + 2>>]
      answer: <<x>>
      note: <<a>> − <<a - 10>> − <<10 - x>> = 10 − <<10 - x>> = <<x>>
  - name: Up to 100
    cards:
    - question: <<a>> − <<b>> = ?
      numbers: [a = 31 to 99, b = 11 to a - 11, b mod 10 > 0, x = a - b, swapped = 10 * (a // 10 - b // 10) + abs(a mod 10 - b mod 10)]
      choices: [<<x>>, <<swapped>>, <<x + 10>>, <<x - 10>>, <<x + 1>>, <<x - 1>>]
      answer: <<x>>
      note: <<a>> − <<b - b mod 10>> − <<b mod 10>> = <<x + b mod 10>> − <<b mod 10>> = <<x>>
  - name: Up to 1000
    cards:
    - question: <<a>> − <<b>> = ?
      numbers: [a = 301 to 999, b = 101 to a - 101, b mod 100 > 0, x = a - b]
      choices: [<<x>>, <<x + 10>>, <<x + 100>>, <<x - 10>>, <<x - 100>>]
      answer: <<x>>
      note: <<a>> − <<b - b mod 100>> − <<b mod 100>> = <<x + b mod 100>> − <<b mod 100>> = <<x>>
--- # doubles-and-halves 6-8
format: 3
title: Doubles and halves
categories:
  - name: Doubles
    cards:
    - question: Double <<a>>
      numbers: [a = 2 to 12, x = 2 * a]
      choices: [<<x>>, <<a + 2>>, <<x + 1>>, <<x - 1>>, <<x + 2>>]
      answer: <<x>>
      note: <<a>> + <<a>> = <<x>>
  - name: Halves
    cards:
    - question: Half of <<a>>
      numbers: [x = 2 to 12, a = 2 * x]
      choices: [<<x>>, <<2 * a>>, <<x + 1>>, <<x - 1>>, <<a - 2>>]
      answer: <<x>>
      note: <<x>> + <<x>> = <<a>>
  - name: Up to 100
    cards:
    - question: Double <<a>>
      numbers: [a = 13 to 49, u = a mod 10, u > 0, x = 2 * a]
      choices: [<<x>>, <<x - 10>>, <<x - u>>, <<x + 2>>, <<x + 10>>]
      answer: <<x>>
      note: <<2 * (a - u)>> + <<2 * u>> = <<x>>
    - question: Half of <<a>>
      numbers: [x = 13 to 49, a = 2 * x]
      choices: [<<x>>, <<x - 5>>, <<x + 5>>, <<x + 1>>, <<2 * a>>]
      answer: <<x>>
      note: <<x>> + <<x>> = <<a>>
--- # place-value 6-9
format: 3
title: Place value
categories:
  - name: Tens
    cards:
    - question: <<10 * t>> + <<u>> = ?
      numbers: [t = 1 to 9, u = 1 to 9, x = 10 * t + u]
      choices: [<<x>>, <<10 * u + t>>, <<100 * t + u>>, <<t + u>>, <<10 * (t + u)>>]
      answer: <<x>>
      note: <<t>> × 10 + <<u>> = <<x>>
    - question: <<10 * t + u>> = ? + <<u>>
      numbers: [t = 1 to 9, u = 1 to 9]
      choices: [<<10 * t>>, <<t>>, <<100 * t>>, <<10 * u>>, <<10 * t + u>>]
      answer: <<10 * t>>
      note: <<t>> × 10 = <<10 * t>>
  - name: Hundreds
    cards:
    - question: <<100 * h>> + <<u>> = ?
      numbers: [h = 1 to 9, u = 1 to 9, x = 100 * h + u]
      choices: [<<x>>, <<10 * h + u>>, <<100 * h + 10 * u>>, <<1000 * h + u>>]
      answer: <<x>>
      note: <<h>> × 100 + 0 × 10 + <<u>> = <<x>>
    - question: <<100 * h + 10 * t + u>> = <<100 * h>> + ? + <<u>>
      numbers: [h = 1 to 9, t = 1 to 9, u = 1 to 9]
      choices: [<<10 * t>>, <<t>>, <<100 * t>>, <<10 * u>>, <<10 * h>>]
      answer: <<10 * t>>
      note: <<t>> × 10 = <<10 * t>>
  - name: Thousands
    cards:
    - question: <<1000 * k>> + <<10 * t>> + <<u>> = ?
      numbers: [k = 1 to 9, t = 1 to 9, u = 1 to 9, x = 1000 * k + 10 * t + u]
      choices: [<<x>>, <<100 * k + 10 * t + u>>, <<1000 * k + 100 * t + u>>, <<1000 * k + 100 * t + 10 * u>>]
      answer: <<x>>
      note: <<k>> × 1000 + 0 × 100 + <<t>> × 10 + <<u>> = <<x>>
  - name: Digits
    cards:
    - question: What is the digit <<d>> worth in <<n>>?
      numbers: [a = 1 to 9, b = 1 to 9, c = 1 to 9, e = 1 to 9, a != b != c != e != a != c, b != e, n = 1000 * a + 100 * b + 10 * c + e, p = 1 or 10 or 100 or 1000, d = n // p mod 10]
      choices: [<<d * p>>, <<d>>, <<d * 10>>, <<d * 100>>, <<d * 1000>>]
      answer: <<d * p>>
      note: <<d>> × <<p>> = <<d * p>>
--- # times-table 6-9 2-12
format: 3
title: The <<n>> times table
categories:
  - name: Up to 5 times
    cards:
    - question: <<a>> × <<n>> = ?
      numbers: [a = 1 to 5, x = a * n]
      choices: [<<x>>, <<x + n>>, <<x - n>>, <<a + n>>, <<x + 1>>, <<x - 1>>]
      answer: <<x>>
      note: <<a - 1>> × <<n>> + <<n>> = <<x - n>> + <<n>> = <<x>>
    - question: <<n>> × <<a>> = ?
      numbers: [a = 1 to 5, x = a * n]
      choices: [<<x>>, <<x + n>>, <<x - n>>, <<a + n>>, <<x + 1>>, <<x - 1>>]
      answer: <<x>>
      note: <<n>> × <<a>> = <<a>> × <<n>> = <<x>>
  - name: Up to 12 times
    cards:
    - question: <<a>> × <<n>> = ?
      numbers: [a = 6 to 12, x = a * n]
      choices: [<<x>>, <<x + n>>, <<x - n>>, <<a + n>>, <<x + 1>>, <<x - 1>>]
      answer: <<x>>
      note: 5 × <<n>> + <<a - 5>> × <<n>> = <<5 * n>> + <<x - 5 * n>> = <<x>>
    - question: <<n>> × <<a>> = ?
      numbers: [a = 6 to 12, x = a * n]
      choices: [<<x>>, <<x + n>>, <<x - n>>, <<a + n>>, <<x + 1>>, <<x - 1>>]
      answer: <<x>>
      note: <<n>> × <<a>> = <<a>> × <<n>> = <<x>>
  - name: Missing numbers
    cards:
    - question: '? × <<n>> = <<a * n>>'
      numbers: [a = 1 to 12]
      choices: [<<a>>, <<a + 1>>, <<a - 1>>, <<a + 2>>, <<a * n - n>>]
      answer: <<a>>
      note: <<a * n>> ÷ <<n>> = <<a>>
  - name: Dividing
    cards:
    - question: <<a * n>> ÷ <<n>> = ?
      numbers: [a = 1 to 12]
      choices: [<<a>>, <<a + 1>>, <<a - 1>>, <<a + 2>>, <<a * n - n>>]
      answer: <<a>>
      note: <<a>> × <<n>> = <<a * n>>
--- # mixed-tables 7-11
format: 3
title: Mixed times tables
categories:
  - name: × 2, 5, 10
    cards:
    - question: <<a>> × <<n>> = ?
      numbers: [n = 2 or 5 or 10, a = 2 to 12, x = a * n]
      choices: [<<x>>, <<x + n>>, <<x - n>>, <<x + a>>, <<x - a>>, <<a + n>>]
      answer: <<x>>
      note: <<a - 1>> × <<n>> + <<n>> = <<x - n>> + <<n>> = <<x>>
  - name: × 3, 4, 8
    cards:
    - question: <<a>> × <<n>> = ?
      numbers: [n = 3 or 4 or 8, a = 2 to 12, x = a * n]
      choices: [<<x>>, <<x + n>>, <<x - n>>, <<x + a>>, <<x - a>>, <<a + n>>]
      answer: <<x>>
      note: <<a - 1>> × <<n>> + <<n>> = <<x - n>> + <<n>> = <<x>>
  - name: × 6, 7, 9
    cards:
    - question: <<a>> × <<n>> = ?
      numbers: [n = 6 or 7 or 9, a = 2 to 12, x = a * n]
      choices: [<<x>>, <<x + n>>, <<x - n>>, <<x + a>>, <<x - a>>, <<a + n>>]
      answer: <<x>>
      note: <<a - 1>> × <<n>> + <<n>> = <<x - n>> + <<n>> = <<x>>
  - name: × 11, 12
    cards:
    - question: <<a>> × <<n>> = ?
      numbers: [n = 11 or 12, a = 2 to 12, x = a * n]
      choices: [<<x>>, <<x + n>>, <<x - n>>, <<x + a>>, <<x - a>>, <<a + n>>]
      answer: <<x>>
      note: <<a - 1>> × <<n>> + <<n>> = <<x - n>> + <<n>> = <<x>>
  - name: Missing numbers
    cards:
    - question: <<n>> × ? = <<a * n>>
      numbers: [n = 2 to 12, a = 2 to 12]
      choices: [<<a>>, <<a + 1>>, <<a - 1>>, <<a + 2>>, <<a * n - n>>]
      answer: <<a>>
      note: <<a * n>> ÷ <<n>> = <<a>>
  - name: Dividing
    cards:
    - question: <<a * n>> ÷ <<n>> = ?
      numbers: [n = 2 to 12, a = 2 to 12]
      choices: [<<a>>, <<a + 1>>, <<a - 1>>, <<a + 2>>, <<n>>]
      answer: <<a>>
      note: <<a>> × <<n>> = <<a * n>>
--- # first-fractions 6-9
format: 3
title: First fractions
categories:
  - name: Pictures
    cards:
    - question: |-
        What fraction is 🔴?
        <<a as 🔴>><<b as ⚪>>
      numbers: [a = 1 to 5, b = 1 to 5, n = a + b, a != b]
      choices: ['$\frac{<<a>>}{<<n>>}$', '$\frac{<<a>>}{<<b>>}$', '$\frac{<<b>>}{<<n>>}$', '$\frac{<<n>>}{<<a>>}$', '$\frac{<<a>>}{<<n + 1>>}$']
      answer: $\frac{<<a>>}{<<n>>}$
      note: <<a>> 🔴 + <<b>> ⚪ = <<n>>
    - question: |-
        What fraction is 🟩?
        <<a as 🟩>><<b as ⬜>>
      numbers: [a = 1 to 5, b = 1 to 5, n = a + b, a != b]
      choices: ['$\frac{<<a>>}{<<n>>}$', '$\frac{<<a>>}{<<b>>}$', '$\frac{<<b>>}{<<n>>}$', '$\frac{<<n>>}{<<a>>}$', '$\frac{<<a>>}{<<n + 1>>}$']
      answer: $\frac{<<a>>}{<<n>>}$
      note: <<a>> 🟩 + <<b>> ⬜ = <<n>>
  - name: Halves and quarters
    cards:
    - question: What is $\frac{<<a>>}{<<b>>}$ of <<n>>?
      numbers: [a = 1, b = 2 or 4, x = 2 to 10, n = b * x]
      choices: [<<x>>, <<n - b>>, <<n / 2>>, <<2 * n>>, <<x + 1>>, <<x - 1>>]
      answer: <<x>>
      note: <<n>> ÷ <<b>> = <<x>>
  - name: One part
    cards:
    - question: What is $\frac{<<a>>}{<<b>>}$ of <<n>>?
      numbers: [a = 1, b = 3 or 5 or 6 or 8 or 10, x = 2 to 10, n = b * x]
      choices: [<<x>>, <<n - b>>, <<n - x>>, <<x + 1>>, <<x - 1>>]
      answer: <<x>>
      note: <<n>> ÷ <<b>> = <<x>>
  - name: Several parts
    cards:
    - question: What is $\frac{<<a>>}{<<b>>}$ of <<n>>?
      numbers: [b = 3 or 4 or 5 or 8 or 10, a = 2 to b - 1, 'gcd(a, b) = 1', part = 2 to 9, n = b * part, x = a * part]
      choices: [<<x>>, <<part>>, <<n - x>>, <<x + part>>, <<a * b>>, <<x + 1>>]
      answer: <<x>>
      note: <<n>> ÷ <<b>> × <<a>> = <<part>> × <<a>> = <<x>>
--- # length 7-11
format: 3
title: Units of length
categories:
  - name: cm, mm
    cards:
    - question: <<a>> cm = ? mm
      numbers: [a = 2 to 30, x = a * 10]
      choices: [<<x>>, <<x * 10>>, <<x / 10>>, <<x * 100>>]
      answer: <<x>>
      note: '1 cm = 10 mm;  <<a>> × 10 = <<x>>'
    - question: <<a>> mm = ? cm
      numbers: [x = 2 to 30, a = x * 10]
      choices: [<<x>>, <<x * 10>>, <<x * 100>>, <<x * 1000>>]
      answer: <<x>>
      note: '10 mm = 1 cm;  <<a>> ÷ 10 = <<x>>'
  - name: m, cm
    cards:
    - question: <<a>> m = ? cm
      numbers: [a = 2 to 20, x = a * 100]
      choices: [<<x>>, <<x * 10>>, <<x / 10>>, <<x / 100>>]
      answer: <<x>>
      note: '1 m = 100 cm;  <<a>> × 100 = <<x>>'
    - question: <<a>> cm = ? m
      numbers: [x = 2 to 20, a = x * 100]
      choices: [<<x>>, <<x * 10>>, <<x * 100>>, <<x * 1000>>]
      answer: <<x>>
      note: '100 cm = 1 m;  <<a>> ÷ 100 = <<x>>'
  - name: km, m
    cards:
    - question: <<a>> km = ? m
      numbers: [a = 2 to 15, x = a * 1000]
      choices: [<<x>>, <<x * 10>>, <<x / 10>>, <<x / 100>>]
      answer: <<x>>
      note: '1 km = 1000 m;  <<a>> × 1000 = <<x>>'
    - question: <<a>> m = ? km
      numbers: [x = 2 to 15, a = x * 1000]
      choices: [<<x>>, <<x * 10>>, <<x * 100>>, <<x * 1000>>]
      answer: <<x>>
      note: '1000 m = 1 km;  <<a>> ÷ 1000 = <<x>>'
  - name: Decimals
    cards:
    - question: <<a>> m = ? cm
      numbers: [a = 0.05 to 4.95 step 0.05, x = a * 100]
      choices: [<<x>>, <<x * 10>>, <<x / 10>>, <<x / 100>>]
      answer: <<x>>
      note: '1 m = 100 cm;  <<a>> × 100 = <<x>>'
    - question: <<a>> cm = ? m
      numbers: [x = 0.05 to 4.95 step 0.05, a = x * 100]
      choices: [<<x>>, <<x * 10>>, <<x * 100>>, <<x / 10>>]
      answer: <<x>>
      note: '100 cm = 1 m;  <<a>> ÷ 100 = <<x>>'
    - question: <<a>> km = ? m
      numbers: [a = 0.1 to 9.9, x = a * 1000]
      choices: [<<x>>, <<x * 10>>, <<x / 10>>, <<x / 100>>]
      answer: <<x>>
      note: '1 km = 1000 m;  <<a>> × 1000 = <<x>>'
--- # time 7-10
format: 3
title: Units of time
categories:
  - name: Days and weeks
    cards:
    - question: How many days are there in <<a>> weeks?
      numbers: [a = 2 to 12, x = 7 * a]
      choices: [<<x>>, <<5 * a>>, <<10 * a>>, <<x + 7>>, <<x - 7>>]
      answer: <<x>>
      note: <<a>> × 7 = <<x>>
    - question: How many hours are there in <<a>> days?
      numbers: [a = 2 to 10, x = 24 * a]
      choices: [<<x>>, <<12 * a>>, <<60 * a>>, <<20 * a>>, <<x + 24>>]
      answer: <<x>>
      note: <<a>> × 24 = <<x>>
  - name: Hours and minutes
    cards:
    - question: <<h>> h <<m>> min = ? min
      numbers: [h = 1 to 4, m = 5 to 55 step 5, x = 60 * h + m]
      choices: [<<x>>, <<100 * h + m>>, <<h + m>>, <<x + 60>>, <<x - 10>>]
      answer: <<x>>
      note: <<h>> × 60 + <<m>> = <<x>>
  - name: Minutes and seconds
    cards:
    - question: <<m>> min <<s>> s = ? s
      numbers: [m = 1 to 6, s = 5 to 55 step 5, x = 60 * m + s]
      choices: [<<x>>, <<100 * m + s>>, <<m + s>>, <<x + 60>>, <<x - 10>>]
      answer: <<x>>
      note: <<m>> × 60 + <<s>> = <<x>>
  - name: Fractions
    cards:
    - question: $\frac{<<a>>}{<<b>>}$ h = ? min
      numbers: [b = 2 or 3 or 4 or 5 or 6 or 10, a = 1 to b - 1, 'gcd(a, b) = 1', x = 60 * a / b]
      choices: [<<x>>, <<round(100 * a / b)>>, <<10 * a + b>>, <<60 - x>>, <<x + 5>>, <<x + 10>>]
      answer: <<x>>
      note: 60 ÷ <<b>> × <<a>> = <<x>>
--- # clock 8-11
format: 3
title: Clock times
categories:
  - name: Within the hour
    cards:
    - question: It is <<t // 60>>:<<t mod 60 as 00>>. What time is it <<d>> minutes later?
      numbers: [t = 480 to 1080 step 5, d = 10 to 45 step 5, t mod 60 + d < 60, x = t + d]
      choices: ['<<x // 60>>:<<x mod 60 as 00>>', '<<(t - d) // 60>>:<<(t - d) mod 60 as 00>>', '<<(x + 5) // 60>>:<<(x + 5) mod 60 as 00>>', '<<(x - 5) // 60>>:<<(x - 5) mod 60 as 00>>', '<<(x + 60) // 60>>:<<(x + 60) mod 60 as 00>>']
      answer: <<x // 60>>:<<x mod 60 as 00>>
      note: <<t mod 60>> + <<d>> = <<x mod 60>>
  - name: Past the hour
    cards:
    - question: It is <<t // 60>>:<<t mod 60 as 00>>. What time is it <<d>> minutes later?
      numbers: [t = 480 to 1080 step 5, d = 15 to 55 step 5, t mod 60 + d > 60, x = t + d]
      choices: ['<<x // 60>>:<<x mod 60 as 00>>', '<<(x - 60) // 60>>:<<(x - 60) mod 60 as 00>>', '<<(x + 10) // 60>>:<<(x + 10) mod 60 as 00>>', '<<(x - 10) // 60>>:<<(x - 10) mod 60 as 00>>', '<<(t - d) // 60>>:<<(t - d) mod 60 as 00>>']
      answer: <<x // 60>>:<<x mod 60 as 00>>
      note: <<t mod 60>> + <<d>> = 60 + <<x mod 60>>
  - name: Counting back
    cards:
    - question: It is <<t // 60>>:<<t mod 60 as 00>>. What time was it <<d>> minutes ago?
      numbers: [t = 480 to 1080 step 5, d = 15 to 55 step 5, t mod 60 < d, x = t - d]
      choices: ['<<x // 60>>:<<x mod 60 as 00>>', '<<(x + 60) // 60>>:<<(x + 60) mod 60 as 00>>', '<<(t + d) // 60>>:<<(t + d) mod 60 as 00>>', '<<(x + 10) // 60>>:<<(x + 10) mod 60 as 00>>', '<<(x - 10) // 60>>:<<(x - 10) mod 60 as 00>>']
      answer: <<x // 60>>:<<x mod 60 as 00>>
      note: 60 + <<t mod 60>> − <<d>> = <<x mod 60>>
  - name: Durations
    cards:
    - question: How many minutes is it from <<t // 60>>:<<t mod 60 as 00>> to <<x // 60>>:<<x mod 60 as 00>>?
      numbers: [t = 480 to 1080 step 5, t mod 60 > 0, d = 20 to 115 step 5, x = t + d, x // 60 > t // 60, first = 60 - t mod 60, d > first]
      choices: [<<d>>, <<d + 40>>, <<d + 60>>, <<d + 10>>, <<d - 10>>]
      answer: <<d>>
      note: <<first>> + <<d - first>> = <<d>>
--- # multiplying 8-11
format: 3
title: Multiplying
categories:
  - name: Tens
    cards:
    - question: <<a>> × <<b>> = ?
      numbers: [a = 20 to 90 step 10, b = 2 to 9, x = a * b]
      choices: [<<x>>, <<x / 10>>, <<x * 10>>, <<x + a>>, <<x - a>>]
      answer: <<x>>
      note: <<a / 10>> × <<b>> × 10 = <<x>>
  - name: 2 digits by 1
    cards:
    - question: <<a>> × <<b>> = ?
      numbers: [a = 13 to 99, u = a mod 10, u > 1, b = 3 to 9, x = a * b]
      choices: [<<x>>, <<(a - u) * b + u>>, <<(a - u) * b + u * b mod 10>>, <<x + 10>>, <<x - b>>, <<x + b>>]
      answer: <<x>>
      note: <<a - u>> × <<b>> + <<u>> × <<b>> = <<x - u * b>> + <<u * b>> = <<x>>
  - name: 3 digits by 1
    cards:
    - question: <<a>> × <<b>> = ?
      numbers: [a = 112 to 499, u = a mod 100, u > 10, b = 3 to 9, x = a * b]
      choices: [<<x>>, <<x - 100>>, <<x - 10>>, <<x + 100>>, <<x + 10>>]
      answer: <<x>>
      note: <<a - u>> × <<b>> + <<u>> × <<b>> = <<x - u * b>> + <<u * b>> = <<x>>
  - name: 2 digits by 2
    cards:
    - question: <<a>> × <<b>> = ?
      numbers: [a = 12 to 49, b = 12 to 29, u = b mod 10, u > 0, x = a * b]
      choices: [<<x>>, <<(a - a mod 10) * (b - u) + a mod 10 * u>>, <<a * (b // 10 + u)>>, <<x + 10>>, <<x - a>>]
      answer: <<x>>
      note: <<a>> × <<b - u>> + <<a>> × <<u>> = <<x - a * u>> + <<a * u>> = <<x>>
--- # dividing 8-11
format: 3
title: Dividing
categories:
  - name: Tens
    cards:
    - question: <<a>> ÷ <<b>> = ?
      numbers: [b = 2 to 9, x = 20 to 90 step 10, a = b * x]
      choices: [<<x>>, <<x / 10>>, <<x * 10>>, <<x + 10>>, <<x - 10>>]
      answer: <<x>>
      note: <<a / 10>> ÷ <<b>> × 10 = <<x>>
  - name: Remainders
    cards:
    - question: |-
        What is the remainder?
        <<a>> ÷ <<b>>
      numbers: [b = 3 to 9, whole = 2 to 9, x = 1 to b - 1, a = b * whole + x]
      choices: [<<x>>, <<whole>>, <<b - x>>, <<x + 1>>, <<x - 1>>, <<x + b>>]
      answer: <<x>>
      note: <<a>> = <<whole>> × <<b>> + <<x>>
  - name: 2 digits by 1
    cards:
    - question: <<a>> ÷ <<b>> = ?
      numbers: [b = 2 to 7, x = 11 to 99 // b, u = x mod 10, u > 0, a = b * x]
      choices: [<<x>>, <<x + 1>>, <<x - 1>>, <<x + 10>>, <<x + 2>>]
      answer: <<x>>
      note: <<a - b * u>> ÷ <<b>> + <<b * u>> ÷ <<b>> = <<x - u>> + <<u>> = <<x>>
  - name: 3 digits by 1
    cards:
    - question: <<a>> ÷ <<b>> = ?
      numbers: [b = 3 to 9, x = 34 to 999 // b, u = x mod 10, u > 0, a = b * x]
      choices: [<<x>>, <<x + 1>>, <<x - 1>>, <<x + 10>>, <<x - 10>>]
      answer: <<x>>
      note: <<a - b * u>> ÷ <<b>> + <<b * u>> ÷ <<b>> = <<x - u>> + <<u>> = <<x>>
--- # rounding 8-11
format: 3
title: Rounding
categories:
  - name: Tens
    cards:
    - question: Round <<a>> to the nearest ten.
      numbers: [a = 11 to 199, a mod 10 > 0, low = a - a mod 10, x = 10 * round(a / 10)]
      choices: [<<x>>, <<2 * low + 10 - x>>, <<low + 5>>, <<low + 20>>, <<low - 10>>]
      answer: <<x>>
      note: <<x - 5>> ≤ <<a>> < <<x + 5>>
  - name: Hundreds
    cards:
    - question: Round <<a>> to the nearest hundred.
      numbers: [a = 101 to 1999, a mod 100 > 0, low = a - a mod 100, x = 100 * round(a / 100)]
      choices: [<<x>>, <<2 * low + 100 - x>>, <<low + 50>>, <<low + 200>>, <<low - 100>>]
      answer: <<x>>
      note: <<x - 50>> ≤ <<a>> < <<x + 50>>
  - name: Thousands
    cards:
    - question: Round <<a>> to the nearest thousand.
      numbers: [a = 1001 to 9499, a mod 1000 > 0, low = a - a mod 1000, x = 1000 * round(a / 1000)]
      choices: [<<x>>, <<2 * low + 1000 - x>>, <<low + 500>>, <<low + 2000>>, <<low - 1000>>]
      answer: <<x>>
      note: <<x - 500>> ≤ <<a>> < <<x + 500>>
  - name: Decimals
    cards:
    - question: Round <<a>> to a whole number.
      numbers: [a = 1.1 to 29.9, a mod 1 > 0, x = round(a)]
      choices: [<<x>>, <<2 * floor(a) + 1 - x>>, <<10 * a>>, <<floor(a) + 2>>, <<floor(a) - 1>>]
      answer: <<x>>
      note: <<x - 0.5>> ≤ <<a>> < <<x + 0.5>>
--- # powers-of-ten 8-11
format: 3
title: × and ÷ by 10, 100 and 1000
categories:
  - name: Multiplying
    cards:
    - question: <<a>> × <<p>> = ?
      numbers: [a = 2 to 99, p = 10 or 100 or 1000, x = a * p]
      choices: [<<x>>, <<x * 10>>, <<x / 10>>, <<a + p>>]
      answer: <<x>>
      note: <<x>> ÷ <<p>> = <<a>>
  - name: Dividing
    cards:
    - question: <<x * p>> ÷ <<p>> = ?
      numbers: [x = 2 to 99, p = 10 or 100 or 1000]
      choices: [<<x>>, <<x * 10>>, <<x * 100>>, <<x * 1000>>]
      answer: <<x>>
      note: <<x>> × <<p>> = <<x * p>>
  - name: Decimals
    cards:
    - question: <<a>> × <<p>> = ?
      numbers: [a = 0.11 to 9.99, p = 10 or 100 or 1000, x = a * p]
      choices: [<<x>>, <<x * 10>>, <<x / 10>>, <<a / p>>]
      answer: <<x>>
      note: <<x>> ÷ <<p>> = <<a>>
    - question: <<a>> ÷ <<p>> = ?
      numbers: [a = 2 to 499, p = 10 or 100 or 1000, x = a / p]
      choices: [<<x>>, <<x * 10>>, <<x / 10>>, <<a * p>>]
      answer: <<x>>
      note: <<x>> × <<p>> = <<a>>
  - name: Missing numbers
    cards:
    - question: <<a>> × ? = <<a * p>>
      numbers: [a = 0.11 to 9.99, p = 10 or 100 or 1000]
      choices: [<<p>>, <<10>>, <<100>>, <<1000>>, <<10000>>]
      answer: <<p>>
      note: <<a * p>> ÷ <<a>> = <<p>>
--- # mass-and-capacity 8-11
format: 3
title: Mass and capacity
categories:
  - name: kg, g
    cards:
    - question: <<a>> kg = ? g
      numbers: [a = 2 to 15, x = a * 1000]
      choices: [<<x>>, <<x * 10>>, <<x / 10>>, <<x / 100>>]
      answer: <<x>>
      note: '1 kg = 1000 g;  <<a>> × 1000 = <<x>>'
    - question: <<a>> g = ? kg
      numbers: [x = 2 to 15, a = x * 1000]
      choices: [<<x>>, <<x * 10>>, <<x * 100>>, <<x * 1000>>]
      answer: <<x>>
      note: '1000 g = 1 kg;  <<a>> ÷ 1000 = <<x>>'
  - name: L, mL
    cards:
    - question: <<a>> L = ? mL
      numbers: [a = 2 to 15, x = a * 1000]
      choices: [<<x>>, <<x * 10>>, <<x / 10>>, <<x / 100>>]
      answer: <<x>>
      note: '1 L = 1000 mL;  <<a>> × 1000 = <<x>>'
    - question: <<a>> mL = ? L
      numbers: [x = 2 to 15, a = x * 1000]
      choices: [<<x>>, <<x * 10>>, <<x * 100>>, <<x * 1000>>]
      answer: <<x>>
      note: '1000 mL = 1 L;  <<a>> ÷ 1000 = <<x>>'
  - name: Mixed units
    cards:
    - question: <<a>> kg <<b>> g = ? g
      numbers: [a = 1 to 9, b = 5 to 95 step 5, x = 1000 * a + b]
      choices: [<<x>>, <<100 * a + b>>, <<1000 * a + 10 * b>>, <<a + b>>]
      answer: <<x>>
      note: <<1000 * a>> + <<b>> = <<x>>
  - name: Decimals
    cards:
    - question: <<a>> kg = ? g
      numbers: [a = 0.05 to 4.95 step 0.05, x = a * 1000]
      choices: [<<x>>, <<x * 10>>, <<x / 10>>, <<x / 100>>]
      answer: <<x>>
      note: '1 kg = 1000 g;  <<a>> × 1000 = <<x>>'
    - question: <<a>> L = ? mL
      numbers: [a = 0.05 to 4.95 step 0.05, x = a * 1000]
      choices: [<<x>>, <<x * 10>>, <<x / 10>>, <<x / 100>>]
      answer: <<x>>
      note: '1 L = 1000 mL;  <<a>> × 1000 = <<x>>'
    - question: <<a>> mL = ? L
      numbers: [x = 0.05 to 4.95 step 0.05, a = x * 1000]
      choices: [<<x>>, <<x * 10>>, <<x * 100>>, <<x / 10>>]
      answer: <<x>>
      note: '1000 mL = 1 L;  <<a>> ÷ 1000 = <<x>>'
--- # equivalent-fractions 8-11
format: 3
title: Equivalent fractions
categories:
  - name: Missing numbers
    cards:
    - question: $\frac{<<a>>}{<<b>>} = \frac{?}{<<b * k>>}$
      numbers: [b = 2 to 10, a = 1 to b - 1, 'gcd(a, b) = 1', k = 2 to 6]
      choices: [<<a * k>>, <<a + b * k - b>>, <<a>>, <<a + k>>, <<a * k + 1>>, <<a * k + k>>]
      answer: <<a * k>>
      note: $\frac{<<a>> × <<k>>}{<<b>> × <<k>>} = \frac{<<a * k>>}{<<b * k>>}$
    - question: $\frac{<<a>>}{<<b>>} = \frac{<<a * k>>}{?}$
      numbers: [b = 2 to 10, a = 1 to b - 1, 'gcd(a, b) = 1', k = 2 to 6]
      choices: [<<b * k>>, <<b + a * k - a>>, <<b>>, <<b + k>>, <<b * k + b>>]
      answer: <<b * k>>
      note: $\frac{<<a>> × <<k>>}{<<b>> × <<k>>} = \frac{<<a * k>>}{<<b * k>>}$
  - name: Simplifying
    cards:
    - question: |-
        Simplify fully.
        $\frac{<<a * k>>}{<<b * k>>}$
      numbers: [b = 2 to 10, a = 1 to b - 1, 'gcd(a, b) = 1', k = 2 to 6]
      choices: ['$\frac{<<a>>}{<<b>>}$', '$\frac{<<a>>}{<<b * k>>}$', '$\frac{<<a * k>>}{<<b>>}$', '$\frac{<<b>>}{<<a>>}$', '$\frac{<<a>>}{<<b + 1>>}$', '$\frac{<<a + 1>>}{<<b + 1>>}$']
      answer: $\frac{<<a>>}{<<b>>}$
      note: $\frac{<<a * k>> ÷ <<k>>}{<<b * k>> ÷ <<k>>} = \frac{<<a>>}{<<b>>}$
  - name: Comparing
    cards:
    - question: |-
        Which is the greatest?
        $<<a as fraction>>$;  $<<b as fraction>>$;  $<<c as fraction>>$
      numbers: [n = 8 or 10 or 12, a = 1 / n to 1 - 1 / n step 1 / n, b = 1 / n to 1 - 1 / n step 1 / n, c = 1 / n to 1 - 1 / n step 1 / n, a != b != c != a, 'high = max(a, b, c)', 'low = min(a, b, c)', middle = a + b + c - high - low]
      choices: [$<<high as fraction>>$, $<<middle as fraction>>$, $<<low as fraction>>$]
      answer: $<<high as fraction>>$
      note: $\frac{<<high * n>>}{<<n>>} > \frac{<<middle * n>>}{<<n>>} > \frac{<<low * n>>}{<<n>>}$
  - name: Mixed numbers
    cards:
    - question: $<<w>>\frac{<<a>>}{<<b>>} = \frac{?}{<<b>>}$
      numbers: [w = 1 to 5, b = 2 to 8, a = 1 to b - 1, 'gcd(a, b) = 1', x = w * b + a]
      choices: [<<x>>, <<w + a>>, <<w * b>>, <<10 * w + a>>, <<w * a + b>>, <<x + b>>]
      answer: <<x>>
      note: <<w>> × <<b>> + <<a>> = <<x>>
--- # decimals 8-11
format: 3
title: Decimals
categories:
  - name: Tenths
    cards:
    - question: |-
        Write it as a decimal.
        $\frac{<<a>>}{10}$
      numbers: [a = 1 to 39, a mod 10 > 0]
      choices: [<<a / 10>>, <<a / 100>>, <<a>>, <<a + 0.1>>]
      answer: <<a / 10>>
      note: <<a>> ÷ 10 = <<a / 10>>
  - name: Hundredths
    cards:
    - question: |-
        Write it as a decimal.
        $\frac{<<a>>}{100}$
      numbers: [a = 1 to 150, a mod 10 > 0]
      choices: [<<a / 100>>, <<a / 10>>, <<a / 1000>>, <<a>>]
      answer: <<a / 100>>
      note: <<a>> ÷ 100 = <<a / 100>>
  - name: Comparing
    cards:
    - question: |-
        Which is the greatest?
        <<b>>;  <<a>>;  <<c>>
      numbers: [w = 0 to 5, a = w + 0.2 to w + 0.9, b = w + 0.11 to w + 0.99, c = w + 0.01 to w + 0.99, a != b != c != a, 'high = max(a, b, c)', 'low = min(a, b, c)', middle = a + b + c - high - low]
      choices: [<<high>>, <<middle>>, <<low>>]
      answer: <<high>>
      note: <<high as 0.00>> > <<middle as 0.00>> > <<low as 0.00>>
  - name: Rounding
    cards:
    - question: Round <<a>> to one decimal place.
      numbers: [a = 1.01 to 9.99, a mod 0.1 > 0, low = a - a mod 0.1, 'x = round(a, 1)']
      choices: [<<x as 0.0>>, <<2 * low + 0.1 - x as 0.0>>, <<round(a) as 0.0>>, <<low + 0.2 as 0.0>>, <<low - 0.1 as 0.0>>]
      answer: <<x as 0.0>>
      note: <<x - 0.05>> ≤ <<a>> < <<x + 0.05>>
--- # perimeter 8-11
format: 3
title: Perimeter
categories:
  - name: Squares
    cards:
    - question: |-
        What is the perimeter?
        A square with sides of <<a>> cm
      numbers: [a = 2 to 15]
      choices: [<<4 * a>> cm, <<a * a>> cm, <<2 * a>> cm, <<3 * a>> cm, <<a + 4>> cm]
      answer: <<4 * a>> cm
      note: 4 × <<a>> = <<4 * a>>
  - name: Triangles
    cards:
    - question: |-
        What is the perimeter?
        A triangle with sides of <<a>> cm, <<b>> cm and <<c>> cm
      numbers: [a = 3 to 12, b = 3 to 12, c = abs(a - b) + 2 to a + b - 2, x = a + b + c]
      choices: [<<x>> cm, <<a + b>> cm, <<2 * x>> cm, <<x + 1>> cm, <<x - 1>> cm]
      answer: <<x>> cm
      note: <<a>> + <<b>> + <<c>> = <<x>>
  - name: Rectangles
    cards:
    - question: |-
        What is the perimeter?
        A rectangle, <<a>> cm by <<b>> cm
      numbers: [a = 4 to 15, b = 2 to a - 1, x = 2 * (a + b)]
      choices: [<<x>> cm, <<a + b>> cm, <<a * b>> cm, <<2 * a + b>> cm, <<4 * a>> cm]
      answer: <<x>> cm
      note: 2 × (<<a>> + <<b>>) = <<x>>
  - name: Working backwards
    cards:
    - question: A rectangle has a perimeter of <<p>> cm and a length of <<a>> cm. How wide is it?
      numbers: [a = 5 to 15, x = 2 to a - 1, p = 2 * (a + x)]
      choices: [<<x>> cm, <<p - a>> cm, <<2 * x>> cm, <<p / 2>> cm, <<x + 1>> cm]
      answer: <<x>> cm
      note: <<p>> ÷ 2 − <<a>> = <<x>>
--- # area 8-13
format: 3
title: Area
categories:
  - name: Counting
    cards:
    - question: |-
        How many?
        <<a as 🟦>>
        <<a as 🟦>>
      numbers: [a = 2 to 5, x = 2 * a]
      choices: [<<x>>, <<a + 2>>, <<2 * a + 4>>, <<x - a>>, <<x + a>>, <<x + 1>>]
      answer: <<x>>
      note: 2 × <<a>> = <<x>>
    - question: |-
        How many?
        <<a as 🟧>>
        <<a as 🟧>>
        <<a as 🟧>>
      numbers: [a = 2 to 5, x = 3 * a]
      choices: [<<x>>, <<a + 3>>, <<2 * a + 6>>, <<x - a>>, <<x + a>>, <<x + 1>>]
      answer: <<x>>
      note: 3 × <<a>> = <<x>>
  - name: Rectangles
    cards:
    - question: |-
        What is the area?
        A rectangle, <<a>> cm by <<b>> cm
      numbers: [a = 3 to 12, b = 2 to a - 1, x = a * b]
      choices: [<<x>> cm², <<2 * (a + b)>> cm², <<a + b>> cm², <<x + a>> cm², <<x - b>> cm²]
      answer: <<x>> cm²
      note: <<a>> × <<b>> = <<x>>
    - question: |-
        What is the area?
        A square with sides of <<a>> cm
      numbers: [a = 3 to 12]
      choices: [<<a * a>> cm², <<4 * a>> cm², <<2 * a>> cm², <<a * a + a>> cm², <<a * a - a>> cm²]
      answer: <<a * a>> cm²
      note: <<a>> × <<a>> = <<a * a>>
  - name: Triangles
    cards:
    - question: |-
        What is the area?
        A triangle with base <<a>> cm and height <<h>> cm
      numbers: [a = 4 to 16 step 2, h = 3 to 12, x = a * h / 2]
      choices: [<<x>> cm², <<a * h>> cm², <<a + h>> cm², <<2 * (a + h)>> cm², <<x + a>> cm²]
      answer: <<x>> cm²
      note: <<a>> × <<h>> ÷ 2 = <<x>>
  - name: Trapeziums
    cards:
    - question: |-
        What is the area?
        A trapezium with parallel sides of <<a>> cm and <<b>> cm, and height <<h>> cm
      numbers: [a = 2 to 9, b = a + 2 to 15 step 2, h = 2 to 9, x = (a + b) * h / 2]
      choices: [<<x>> cm², <<2 * x>> cm², <<a * b * h>> cm², <<a + b + h>> cm², <<b * h>> cm²]
      answer: <<x>> cm²
      note: (<<a>> + <<b>>) ÷ 2 × <<h>> = <<x>>
--- # factors 9-12
format: 3
title: Factors and multiples
categories:
  - name: Multiples
    cards:
    - question: |-
        Which is a multiple of <<n>>?
        <<low>>, <<middle>>, <<high>>
      numbers: [n = 3 to 12, k = 3 to 12, x = n * k, a = x - n to x + n, b = x - n to x + n, a mod n > 0, b mod n > 0, a != b, 'high = max(a, b, x)', 'low = min(a, b, x)', middle = a + b + x - high - low]
      choices: [<<x>>, <<a>>, <<b>>]
      answer: <<x>>
      note: <<k>> × <<n>> = <<x>>
  - name: Factors
    cards:
    - question: |-
        Which is a factor of <<n>>?
        <<low>>, <<middle>>, <<high>>
      numbers: [x = 3 to 12, k = 3 to 9, n = x * k, a = 2 to 12, b = 2 to 12, n mod a > 0, n mod b > 0, a != b, 'high = max(a, b, x)', 'low = min(a, b, x)', middle = a + b + x - high - low]
      choices: [<<x>>, <<a>>, <<b>>]
      answer: <<x>>
      note: <<n>> ÷ <<x>> = <<k>>
  - name: Common factors
    cards:
    - question: What is the highest common factor of <<x * a>> and <<x * b>>?
      numbers: [x = 2 to 12, a = 2 to 5, b = a + 1 to 7, 'gcd(a, b) = 1']
      choices: [<<x>>, <<x * a * b>>, <<x * a>>, <<2 * x>>, <<1>>, <<a * b>>]
      answer: <<x>>
      note: '<<x * a>> = <<x>> × <<a>>;  <<x * b>> = <<x>> × <<b>>'
  - name: Common multiples
    cards:
    - question: What is the lowest common multiple of <<a>> and <<b>>?
      numbers: [a = 2 to 10, b = a + 1 to 12, 'x = lcm(a, b)']
      choices: [<<x>>, <<a * b>>, '<<gcd(a, b)>>', <<a + b>>, <<2 * x>>]
      answer: <<x>>
      note: <<x>> = <<a>> × <<x / a>> = <<b>> × <<x / b>>
--- # adding-fractions 9-12
format: 3
title: Adding and subtracting fractions
categories:
  - name: Same denominator
    cards:
    - question: $\frac{<<a>>}{<<n>>} + \frac{<<b>>}{<<n>>} = ?$
      numbers: [n = 5 to 12, a = 1 to n - 2, b = 1 to n - 1 - a]
      choices: ['$\frac{<<a + b>>}{<<n>>}$', '$\frac{<<a + b>>}{<<2 * n>>}$', '$\frac{<<a * b>>}{<<n>>}$', '$\frac{<<a + b + 1>>}{<<n>>}$', '$\frac{<<a + b - 1>>}{<<n>>}$']
      answer: $\frac{<<a + b>>}{<<n>>}$
      note: $\frac{<<a>> + <<b>>}{<<n>>} = \frac{<<a + b>>}{<<n>>}$
    - question: $\frac{<<a>>}{<<n>>} - \frac{<<b>>}{<<n>>} = ?$
      numbers: [n = 5 to 12, a = 2 to n - 1, b = 1 to a - 1]
      choices: ['$\frac{<<a - b>>}{<<n>>}$', '$\frac{<<a + b>>}{<<n>>}$', '$\frac{<<a - b>>}{<<2 * n>>}$', '$\frac{<<a - b + 1>>}{<<n>>}$']
      answer: $\frac{<<a - b>>}{<<n>>}$
      note: $\frac{<<a>> - <<b>>}{<<n>>} = \frac{<<a - b>>}{<<n>>}$
  - name: Related denominators
    cards:
    - question: $\frac{<<a>>}{<<b>>} + \frac{<<c>>}{<<d>>} = ?$
      numbers: [b = 2 to 5, k = 2 to 3, d = b * k, a = 1 to b - 1, c = 1 to d - 1, 'gcd(a, b) = gcd(c, d) = 1', x = a / b + c / d]
      choices: [$<<x as fraction>>$, $<<(a + c) / (b + d) as fraction>>$, $<<(a + c) / d as fraction>>$, $<<(a + c) / b as fraction>>$, $<<x + 1 / d as fraction>>$]
      answer: $<<x as fraction>>$
      note: $\frac{<<a * k>>}{<<d>>} + \frac{<<c>>}{<<d>>} = <<x as fraction>>$
  - name: Any denominators
    cards:
    - question: $\frac{<<a>>}{<<b>>} + \frac{<<c>>}{<<d>>} = ?$
      numbers: [b = 2 to 8, d = 2 to 8, b mod d > 0, d mod b > 0, a = 1 to b - 1, c = 1 to d - 1, 'gcd(a, b) = gcd(c, d) = 1', 'n = lcm(b, d)', x = a / b + c / d]
      choices: [$<<x as fraction>>$, $<<(a + c) / (b + d) as fraction>>$, $<<(a + c) / n as fraction>>$, $<<a * c / (b * d) as fraction>>$, $<<x + 1 / n as fraction>>$]
      answer: $<<x as fraction>>$
      note: $\frac{<<a * n / b>>}{<<n>>} + \frac{<<c * n / d>>}{<<n>>} = <<x as fraction>>$
    - question: $\frac{<<a>>}{<<b>>} - \frac{<<c>>}{<<d>>} = ?$
      numbers: [b = 2 to 8, d = 2 to 8, b mod d > 0, d mod b > 0, a = 1 to b - 1, c = 1 to d - 1, 'gcd(a, b) = gcd(c, d) = 1', 'n = lcm(b, d)', x = a / b - c / d, x > 0]
      choices: [$<<x as fraction>>$, '$<<max(abs(a - c), 1) / abs(b - d) as fraction>>$', $<<a / b + c / d as fraction>>$, $<<x + 1 / n as fraction>>$, $<<(a + c) / n as fraction>>$]
      answer: $<<x as fraction>>$
      note: $\frac{<<a * n / b>>}{<<n>>} - \frac{<<c * n / d>>}{<<n>>} = <<x as fraction>>$
  - name: Mixed numbers
    cards:
    - question: $<<a as mixed>> + <<b as mixed>> = ?$
      numbers: [n = 3 or 4 or 5 or 6 or 8, a = 1 to 4 step 1 / n, b = 1 to 3 step 1 / n, a mod 1 > 0, b mod 1 > 0, x = a + b]
      choices: [$<<x as mixed>>$, $<<x - 1 as mixed>>$, $<<x + 1 as mixed>>$, $<<x + 1 / n as mixed>>$, $<<x - 1 / n as mixed>>$]
      answer: $<<x as mixed>>$
      note: $\frac{<<a * n>>}{<<n>>} + \frac{<<b * n>>}{<<n>>} = \frac{<<x * n>>}{<<n>>} = <<x as mixed>>$
--- # adding-decimals 9-12
format: 3
title: Adding and subtracting decimals
categories:
  - name: Tenths
    cards:
    - question: <<a>> + <<b>> = ?
      numbers: [a = 0.2 to 5.9, b = 0.2 to 0.9, a mod 1 > 0, x = a + b]
      choices: [<<x>>, <<x / 10>>, <<x + 1>>, <<x - 0.1>>, <<a + b / 10>>]
      answer: <<x>>
      note: (<<10 * a>> + <<10 * b>>) ÷ 10 = <<x>>
  - name: Making 1
    cards:
    - question: <<a>> + ? = 1
      numbers: [a = 0.05 to 0.89, x = 1 - a]
      choices: [<<x>>, <<x + 0.1>>, <<x - 0.1>>, <<x / 10>>, <<x + 0.01>>]
      answer: <<x>>
      note: 1 − <<a>> = <<x>>
  - name: Hundredths
    cards:
    - question: <<a>> + <<b>> = ?
      numbers: [a = 1.1 to 6.9, b = 0.11 to 2.99, a mod 1 > 0, b mod 0.1 > 0, x = a + b]
      choices: [<<x>>, <<floor(a) + a mod 1 / 10 + b>>, <<x + 0.1>>, <<x - 0.1>>, <<x - 1>>]
      answer: <<x>>
      note: <<a as 0.00>> + <<b>> = <<x>>
  - name: Subtracting
    cards:
    - question: <<a>> − <<b>> = ?
      numbers: [a = 3.1 to 9.9, b = 0.11 to 2.89, b mod 0.1 > 0, x = a - b]
      choices: [<<x>>, <<x + 2 * (b mod 0.1)>>, <<x + 0.1>>, <<x + 1>>, <<x - 0.1>>]
      answer: <<x>>
      note: <<a as 0.00>> − <<b>> = <<x>>
--- # negatives 9-12
format: 3
title: Negative numbers
categories:
  - name: Comparing
    cards:
    - question: |-
        Which is the smallest?
        <<a>>, <<b>>, <<c>>
      numbers: [a = -15 to 5, b = -15 to -1, c = -9 to 9, a != b != c != a, 'high = max(a, b, c)', 'low = min(a, b, c)', middle = a + b + c - high - low]
      choices: [<<low>>, <<middle>>, <<high>>]
      answer: <<low>>
      note: <<low>> < <<middle>> < <<high>>
  - name: Below zero
    cards:
    - question: <<a>> − <<b>> = ?
      numbers: [a = 1 to 9, b = a + 1 to 15, x = a - b]
      choices: [<<x>>, <<-x>>, <<-a - b>>, <<x + 1>>, <<x - 1>>]
      answer: <<x>>
      note: <<a>> − <<a>> − <<-x>> = 0 − <<-x>> = <<x>>
  - name: Adding
    cards:
    - question: <<a>> + <<b as brackets>> = ?
      numbers: [a = -12 to -1, b = -9 to 15, b != 0, x = a + b]
      choices: [<<x>>, <<-x>>, <<a - b>>, <<b - a>>, <<x + 1>>]
      answer: <<x>>
      note: <<a>> <<b as signed>> = <<x>>
  - name: Subtracting
    cards:
    - question: <<a>> − <<b as brackets>> = ?
      numbers: [a = -12 to 12, b = -12 to -1, a != 0, x = a - b]
      choices: [<<x>>, <<a + b>>, <<-x>>, <<-a - b>>, <<x - 1>>]
      answer: <<x>>
      note: <<a>> + <<-b>> = <<x>>
--- # sequences 9-14
format: 3
title: Sequences
categories:
  - name: Adding
    cards:
    - question: |-
        What comes next?
        <<a>>, <<a + d>>, <<a + 2 * d>>, <<a + 3 * d>>, …
      numbers: [a = 1 to 30, d = 3 to 12, x = a + 4 * d]
      choices: [<<x>>, <<x + 1>>, <<x - 1>>, <<x + d>>, <<x - 2>>]
      answer: <<x>>
      note: <<x - d>> + <<d>> = <<x>>
  - name: Subtracting
    cards:
    - question: |-
        What comes next?
        <<a>>, <<a + d>>, <<a + 2 * d>>, <<a + 3 * d>>, …
      numbers: [d = -9 to -3, a = 10 to 50, x = a + 4 * d]
      choices: [<<x>>, <<x + 1>>, <<x - 1>>, <<x + d>>, <<x - 2 * d>>]
      answer: <<x>>
      note: <<x - d>> − <<-d>> = <<x>>
  - name: Multiplying
    cards:
    - question: |-
        What comes next?
        <<a>>, <<a * r>>, <<a * r^2>>, <<last>>, …
      numbers: [a = 1 to 6, r = 2 or 3 or 4, last = a * r^3, x = last * r]
      choices: [<<x>>, <<2 * last - last / r>>, <<last + r>>, <<x + last>>, <<x - last>>]
      answer: <<x>>
      note: <<last>> × <<r>> = <<x>>
  - name: Growing steps
    cards:
    - question: |-
        What comes next?
        <<a>>, <<a + d>>, <<a + 2 * d + e>>, <<last>>, …
      numbers: [a = 1 to 12, d = 2 to 6, e = 1 to 3, last = a + 3 * d + 3 * e, x = last + d + 3 * e, a * (a + 2 * d + e) != (a + d)^2]
      choices: [<<x>>, <<x - e>>, <<last + d>>, <<x + e>>, <<x + 2 * e>>]
      answer: <<x>>
      note: <<last>> + <<d + 3 * e>> = <<x>>
  - name: Any term
    cards:
    - question: |-
        What is term number $n$?
        <<a>>, <<a + d>>, <<a + 2 * d>>, <<a + 3 * d>>, …
      numbers: [d = 2 to 9, k = -5 to 9, k != 0, a = d + k, a > 1]
      choices: [$<<d>>n <<k as signed>>$, $n + <<d>>$, $<<d>>n + <<a>>$, $<<a>>n + <<d>>$, $<<d>>n <<-k as signed>>$]
      answer: $<<d>>n <<k as signed>>$
      note: '<<d>> × 1 <<k as signed>> = <<a>>;  <<d>> × 2 <<k as signed>> = <<a + d>>'
--- # order-of-operations 10-13
format: 3
title: Order of operations
categories:
  - name: Two steps
    cards:
    - question: <<a>> + <<b>> × <<c>> = ?
      numbers: [a = 2 to 12, b = 2 to 9, c = 2 to 9, x = a + b * c]
      choices: [<<x>>, <<(a + b) * c>>, <<a + b + c>>, <<a * b + c>>, <<x + c>>]
      answer: <<x>>
      note: <<a>> + <<b * c>> = <<x>>
    - question: <<a>> − <<b>> ÷ <<c>> = ?
      numbers: [c = 2 to 6, k = 2 to 6, b = c * k, a = b + c to 48 step c, x = a - k]
      choices: [<<x>>, <<(a - b) / c>>, <<a - b>>, <<a + k>>, <<x - 1>>]
      answer: <<x>>
      note: <<a>> − <<k>> = <<x>>
  - name: Brackets
    cards:
    - question: <<c>> × (<<a>> − <<b>>) = ?
      numbers: [a = 5 to 15, b = 2 to a - 2, c = 2 to 9, x = c * (a - b)]
      choices: [<<x>>, <<c * a - b>>, <<c * (a + b)>>, <<c + a - b>>]
      answer: <<x>>
      note: <<c>> × <<a - b>> = <<x>>
  - name: Three steps
    cards:
    - question: <<a>> × <<b>> − <<c>> × <<d>> = ?
      numbers: [a = 4 to 9, b = 4 to 9, c = 2 to 5, d = 2 to 5, x = a * b - c * d, x > 0]
      choices: [<<x>>, <<(a * b - c) * d>>, <<a * b + c * d>>, <<a * b - c - d>>, <<x + d>>]
      answer: <<x>>
      note: <<a * b>> − <<c * d>> = <<x>>
  - name: Powers
    cards:
    - question: $<<a>> + <<b>> × <<c>>^2 = ?$
      numbers: [a = 1 to 9, b = 2 to 5, c = 3 to 6, x = a + b * c^2]
      choices: [<<x>>, <<a + (b * c)^2>>, <<(a + b) * c^2>>, <<a + 2 * b * c>>]
      answer: <<x>>
      note: <<a>> + <<b>> × <<c^2>> = <<x>>
--- # multiplying-fractions 10-13
format: 3
title: Multiplying and dividing fractions
categories:
  - name: Whole numbers
    cards:
    - question: $<<k>> × \frac{<<a>>}{<<b>>} = ?$
      numbers: [b = 2 to 9, a = 1 to b - 1, 'gcd(a, b) = 1', k = 2 to 6, x = k * a / b]
      choices: [$<<x as fraction>>$, $<<a / b as fraction>>$, $<<a / (k * b) as fraction>>$, $<<(k + a) / b as fraction>>$, $<<k + a / b as fraction>>$]
      answer: $<<x as fraction>>$
      note: $\frac{<<k>> × <<a>>}{<<b>>} = <<x as fraction>>$
    - question: $\frac{<<a>>}{<<b>>} ÷ <<k>> = ?$
      numbers: [b = 2 to 9, a = 1 to b - 1, 'gcd(a, b) = 1', k = 2 to 6, x = a / (b * k)]
      choices: [$<<x as fraction>>$, $<<a * k / b as fraction>>$, $<<a / (b + k) as fraction>>$, $<<b * k / a as fraction>>$, $<<a / b as fraction>>$]
      answer: $<<x as fraction>>$
      note: $\frac{<<a>>}{<<b>> × <<k>>} = <<x as fraction>>$
  - name: Multiplying
    cards:
    - question: $\frac{<<a>>}{<<b>>} × \frac{<<c>>}{<<d>>} = ?$
      numbers: [b = 2 to 9, a = 1 to b - 1, 'gcd(a, b) = 1', d = 2 to 9, c = 1 to d - 1, 'gcd(c, d) = 1', x = a * c / (b * d)]
      choices: [$<<x as fraction>>$, $<<(a + c) / (b + d) as fraction>>$, $<<a * d / (b * c) as fraction>>$, $<<a * c / (b + d) as fraction>>$, $<<(a + c) / (b * d) as fraction>>$]
      answer: $<<x as fraction>>$
      note: $\frac{<<a>> × <<c>>}{<<b>> × <<d>>} = <<x as fraction>>$
  - name: Dividing
    cards:
    - question: $\frac{<<a>>}{<<b>>} ÷ \frac{<<c>>}{<<d>>} = ?$
      numbers: [b = 2 to 9, a = 1 to b - 1, 'gcd(a, b) = 1', d = 2 to 9, c = 1 to d - 1, 'gcd(c, d) = 1', b != d, x = a * d / (b * c)]
      choices: [$<<x as fraction>>$, $<<a * c / (b * d) as fraction>>$, $<<1 / x as fraction>>$, $<<b * d / (a * c) as fraction>>$, $<<(a + d) / (b + c) as fraction>>$]
      answer: $<<x as fraction>>$
      note: $\frac{<<a>>}{<<b>>} × \frac{<<d>>}{<<c>>} = <<x as fraction>>$
  - name: Mixed numbers
    cards:
    - question: $<<w>>\frac{<<a>>}{<<b>>} × <<k>> = ?$
      numbers: [w = 1 to 3, b = 2 to 5, a = 1 to b - 1, 'gcd(a, b) = 1', k = 2 to 6, x = (w + a / b) * k]
      choices: [$<<x as mixed>>$, $<<w * k + a / b as mixed>>$, $<<w + a * k / b as mixed>>$, $<<x + 1 as mixed>>$, $<<w + k + a / b as mixed>>$]
      answer: $<<x as mixed>>$
      note: $\frac{<<w * b + a>>}{<<b>>} × <<k>> = <<x as mixed>>$
--- # multiplying-decimals 10-13
format: 3
title: Multiplying and dividing decimals
categories:
  - name: Whole numbers
    cards:
    - question: <<a>> × <<b>> = ?
      numbers: [a = 0.2 to 2.5, a mod 1 > 0, b = 2 to 9, x = a * b]
      choices: [<<x>>, <<10 * x>>, <<x / 10>>, <<a + b>>, <<x + a>>]
      answer: <<x>>
      note: <<10 * a>> × <<b>> ÷ 10 = <<x>>
    - question: <<a>> ÷ <<b>> = ?
      numbers: [x = 0.2 to 1.2, x != 1, b = 2 to 9, a = x * b]
      choices: [<<x>>, <<10 * x>>, <<x / 10>>, <<x + 0.1>>]
      answer: <<x>>
      note: <<x>> × <<b>> = <<a>>
  - name: Multiplying
    cards:
    - question: <<a>> × <<b>> = ?
      numbers: [a = 0.2 to 1.2, a != 1, b = 0.2 to 0.9, x = a * b]
      choices: [<<x>>, <<10 * x>>, <<x / 10>>, <<a + b>>, <<100 * x>>]
      answer: <<x>>
      note: <<10 * a>> × <<10 * b>> ÷ 100 = <<x>>
  - name: Dividing
    cards:
    - question: <<a>> ÷ <<b>> = ?
      numbers: [b = 0.2 to 0.9, x = 2 to 12, a = b * x]
      choices: [<<x>>, <<x / 10>>, <<10 * x>>, <<x / 100>>]
      answer: <<x>>
      note: <<10 * a>> ÷ <<10 * b>> = <<x>>
--- # fractions-decimals-percentages 10-13
format: 3
title: Fractions, decimals and percentages
categories:
  - name: Percentages
    cards:
    - question: <<a>> = ?%
      numbers: [a = 0.01 to 1.25, x = 100 * a]
      choices: [<<x>>, <<x / 10>>, <<x * 10>>, <<a>>]
      answer: <<x>>
      note: <<a>> × 100 = <<x>>
    - question: |-
        Write it as a decimal.
        <<p>>%
      numbers: [p = 1 to 125]
      choices: [<<p / 100>>, <<p / 10>>, <<p / 1000>>, <<p>>]
      answer: <<p / 100>>
      note: <<p>> ÷ 100 = <<p / 100>>
  - name: Decimals
    cards:
    - question: |-
        Write it as a decimal.
        $\frac{<<a>>}{<<b>>}$
      numbers: [b = 2 or 4 or 5 or 10 or 20 or 25, a = 1 to b - 1, 'gcd(a, b) = 1', x = a / b, digits = a + b / 10^(1 + (b > 9))]
      choices: [<<x>>, <<digits>>, <<x / 10>>, <<1 - x>>, <<a / 100>>, <<10 * x>>]
      answer: <<x>>
      note: $\frac{<<a>>}{<<b>>} = \frac{<<100 * x>>}{100} = <<x>>$
  - name: Fractions
    cards:
    - question: $\frac{<<a>>}{<<b>>}$ = ?%
      numbers: [b = 2 or 4 or 5 or 10 or 20 or 25, a = 1 to b - 1, 'gcd(a, b) = 1', x = a / b]
      choices: [<<100 * x>>, <<a>>, <<b>>, <<10 * x>>, <<100 - 100 * x>>, <<a + b>>]
      answer: <<100 * x>>
      note: $\frac{<<a>>}{<<b>>} = \frac{<<100 * x>>}{100}$
  - name: Simplifying
    cards:
    - question: |-
        Write it as a fraction in its simplest form.
        <<p>>%
      numbers: [p = 4 to 96, 'gcd(p, 100) > 3', x = p / 100]
      choices: [$<<x as fraction>>$, $<<1 / p as fraction>>$, $<<p / 10 as fraction>>$, $<<1 - x as fraction>>$, $<<p / 1000 as fraction>>$]
      answer: $<<x as fraction>>$
      note: $\frac{<<p>>}{100} = <<x as fraction>>$
--- # percentages 10-13
format: 3
title: Percentages
categories:
  - name: 10%, 25%, 50%
    cards:
    - question: What is <<p>>% of <<n>>?
      numbers: [p = 10 or 25 or 50, n = 20 to 400 step 20, x = n * p / 100]
      choices: [<<x>>, <<n / 10>>, <<n / 4>>, <<n / 2>>, <<n / 5>>, <<10 * x>>]
      answer: <<x>>
      note: <<n>> ÷ <<100 / p>> = <<x>>
  - name: Steps of 5 and 10
    cards:
    - question: What is <<p>>% of <<n>>?
      numbers: [p = 15 to 95 step 5, n = 20 to 300 step 20, x = n * p / 100]
      choices: [<<x>>, <<n - x>>, <<x + n / 10>>, <<x - n / 10>>, <<10 * x>>, <<p>>]
      answer: <<x>>
      note: <<n>> ÷ 10 × <<p / 10>> = <<n / 10>> × <<p / 10>> = <<x>>
  - name: Any percentage
    cards:
    - question: What is <<p>>% of <<n>>?
      numbers: [p = 2 to 48, n = 200 to 900 step 100, x = n * p / 100]
      choices: [<<x>>, <<10 * x>>, <<x / 10>>, <<n - x>>, <<x + n / 100>>]
      answer: <<x>>
      note: <<n>> ÷ 100 × <<p>> = <<x>>
  - name: Working backwards
    cards:
    - question: What percentage of <<n>> is <<a>>?
      numbers: [n = 20 or 25 or 40 or 50 or 200, x = 5 to 95 step 5, a = n * x / 100, a mod 1 = 0]
      choices: [<<x>>%, <<a>>%, <<100 - x>>%, <<x / 10>>%, <<x + 10>>%, <<x + 5>>%]
      answer: <<x>>%
      note: <<a>> ÷ <<n>> × 100 = <<x>>
--- # squares-and-roots 10-13
format: 3
title: Squares, cubes and roots
categories:
  - name: Squaring
    cards:
    - question: $<<a>>^2 = ?$
      numbers: [a = 3 to 15]
      choices: [<<a^2>>, <<2 * a>>, <<a^2 + a>>, <<a^2 - a>>, <<10 * a + 2>>]
      answer: <<a^2>>
      note: <<a>> × <<a>> = <<a^2>>
  - name: Roots
    cards:
    - question: $\sqrt{<<a^2>>} = ?$
      numbers: [a = 3 to 15]
      choices: [<<a>>, <<a^2 / 2>>, <<a + 1>>, <<a - 1>>, <<2 * a>>]
      answer: <<a>>
      note: <<a>> × <<a>> = <<a^2>>
  - name: Cubing
    cards:
    - question: $<<a>>^3 = ?$
      numbers: [a = 2 to 10]
      choices: [<<a^3>>, <<3 * a>>, <<a^2>>, <<3 * a^2>>, <<a + 3>>]
      answer: <<a^3>>
      note: <<a>> × <<a>> × <<a>> = <<a^3>>
    - question: $\sqrt[3]{<<a^3>>} = ?$
      numbers: [a = 2 to 10]
      choices: [<<a>>, <<a^2>>, <<3 * a>>, <<a + 1>>, <<a - 1>>]
      answer: <<a>>
      note: <<a>> × <<a>> × <<a>> = <<a^3>>
  - name: Powers
    cards:
    - question: $<<a>>^<<n>> = ?$
      numbers: [a = 2 or 2 or 3 or 5 or 10, n = 4 to 8, x = a^n, x < 800 or a = 10, x <= 10^6]
      choices: [<<x>>, <<a * n>>, <<x / a>>, <<x * a>>, <<n^2>>]
      answer: <<x>>
      note: $<<a>>^<<n - 1>> × <<a>> = <<x / a>> × <<a>> = <<x>>$
--- # ratio 10-14
format: 3
title: Ratio
categories:
  - name: Simplifying
    cards:
    - question: |-
        Simplify fully.
        <<a * k>> : <<b * k>>
      numbers: [a = 1 to 7, b = 2 to 9, 'gcd(a, b) = 1', k = 2 to 9]
      choices: ['<<a>> : <<b>>', '<<b>> : <<a>>', '<<a>> : <<a + b>>', '<<a * k>> : <<b>>', '<<a>> : <<b * k>>']
      answer: '<<a>> : <<b>>'
      note: '<<a * k>> ÷ <<k>> = <<a>>;  <<b * k>> ÷ <<k>> = <<b>>'
  - name: Missing numbers
    cards:
    - question: '<<a>> : <<b>> = <<a * k>> : ?'
      numbers: [a = 1 to 7, b = 2 to 9, 'gcd(a, b) = 1', k = 2 to 9]
      choices: [<<b * k>>, <<b + a * k - a>>, <<b + k>>, <<a * b * k>>, <<b * k + b>>, <<b * k - b>>]
      answer: <<b * k>>
      note: '<<a>> × <<k>> = <<a * k>>;  <<b>> × <<k>> = <<b * k>>'
  - name: Sharing
    cards:
    - question: 'Share <<n>> in the ratio <<a>> : <<b>>. What is the larger share?'
      numbers: [a = 1 to 7, b = 2 to 9, 'gcd(a, b) = 1', k = 2 to 9, n = (a + b) * k, 'x = max(a, b) * k']
      choices: [<<x>>, <<n - x>>, <<k>>, <<x + k>>, '<<n - max(a, b)>>']
      answer: <<x>>
      note: <<n>> ÷ (<<a>> + <<b>>) × <<max(a, b)>> = <<x>>
  - name: Scales
    cards:
    - question: 'A map has a scale of 1 : <<100000 * k>>. How many km is <<a>> cm on the map?'
      numbers: [k = 0.25 or 0.5 or 1 or 2 or 5, a = 2 to 12, x = a * k]
      choices: [<<x>> km, <<10 * x>> km, <<x / 10>> km, <<100 * x>> km]
      answer: <<x>> km
      note: <<a>> × <<100000 * k>> cm = <<x>> km
--- # volume 10-14
format: 3
title: Volume
categories:
  - name: Cubes
    cards:
    - question: |-
        What is the volume?
        A cube with edges of <<a>> cm
      numbers: [a = 2 to 10]
      choices: [<<a^3>> cm³, <<3 * a>> cm³, <<a^2>> cm³, <<6 * a^2>> cm³, <<12 * a>> cm³]
      answer: <<a^3>> cm³
      note: <<a>> × <<a>> × <<a>> = <<a^3>>
  - name: Cuboids
    cards:
    - question: |-
        What is the volume?
        A cuboid, <<a>> cm by <<b>> cm by <<c>> cm
      numbers: [a = 4 to 10, b = 2 to a - 1, c = 2 to 6, x = a * b * c]
      choices: [<<x>> cm³, <<a + b + c>> cm³, <<a * b + c>> cm³, <<2 * (a * b + b * c + a * c)>> cm³, <<a * b>> cm³]
      answer: <<x>> cm³
      note: <<a>> × <<b>> × <<c>> = <<x>>
  - name: Prisms and pyramids
    cards:
    - question: |-
        What is the volume?
        A prism with a base of <<a>> cm² and height <<h>> cm
      numbers: [a = 6 to 30, h = 2 to 10, x = a * h]
      choices: [<<x>> cm³, <<a + h>> cm³, <<x / 2>> cm³, <<2 * x>> cm³, <<a * a * h>> cm³]
      answer: <<x>> cm³
      note: <<a>> × <<h>> = <<x>>
    - question: |-
        What is the volume?
        A pyramid with a base of <<a>> cm² and height <<h>> cm
      numbers: [a = 6 to 36 step 6, h = 2 to 10, x = a * h / 3]
      choices: [<<x>> cm³, <<a * h>> cm³, <<a * h / 2>> cm³, <<a + h>> cm³, <<2 * x>> cm³]
      answer: <<x>> cm³
      note: <<a>> × <<h>> ÷ 3 = <<x>>
--- # angles 10-14
format: 3
title: Angles
categories:
  - name: Straight lines
    cards:
    - question: Two angles make a straight line. One is <<a>>°. What is the other?
      numbers: [a = 15 to 165, x = 180 - a]
      choices: [<<x>>°, <<360 - a>>°, <<abs(90 - a)>>°, <<x + 10>>°, <<x - 10>>°]
      answer: <<x>>°
      note: 180 − <<a>> = <<x>>
  - name: Triangles
    cards:
    - question: A triangle has angles of <<a>>° and <<b>>°. What is the third?
      numbers: [a = 20 to 100 step 5, b = 20 to 160 - a, x = 180 - a - b]
      choices: [<<x>>°, <<360 - a - b>>°, <<a + b>>°, <<x + 10>>°, <<x - 10>>°]
      answer: <<x>>°
      note: 180 − <<a>> − <<b>> = <<x>>
  - name: Quadrilaterals
    cards:
    - question: A quadrilateral has angles of <<a>>°, <<b>>° and <<c>>°. What is the fourth?
      numbers: [a = 60 to 120 step 5, b = 60 to 120 step 5, c = 70 to 100 step 5, x = 360 - a - b - c]
      choices: [<<x>>°, <<a + b + c>>°, <<180 - x>>°, <<x + 10>>°, <<x - 10>>°]
      answer: <<x>>°
      note: 360 − <<a>> − <<b>> − <<c>> = <<x>>
  - name: Polygons
    cards:
    - question: What do the interior angles of a polygon with <<n>> sides add up to?
      numbers: [n = 5 to 14, x = 180 * (n - 2)]
      choices: [<<x>>°, <<180 * n>>°, <<x + 180>>°, <<x - 180>>°, <<360>>°]
      answer: <<x>>°
      note: (<<n>> − 2) × 180 = <<x>>
--- # averages 10-14
format: 3
title: Averages
categories:
  - name: Range
    cards:
    - question: |-
        What is the range?
        <<a>>, <<b>>, <<c>>, <<d>>, <<e>>
      numbers: [a = 2 to 30, b = 2 to 30, c = 2 to 30, d = 2 to 30, e = 2 to 30, 'high = max(a, b, c, d, e)', 'low = min(a, b, c, d, e)', x = high - low, x > 2]
      choices: [<<x>>, <<high>>, <<high + low>>, <<abs(e - a)>>, <<x + 1>>, <<x - 1>>]
      answer: <<x>>
      note: <<high>> − <<low>> = <<x>>
  - name: Median
    cards:
    - question: |-
        What is the median?
        <<d>>, <<x>>, <<a>>, <<e>>, <<b>>
      numbers: [a = 1 to 9, b = a + 1 to a + 5, x = b + 1 to b + 5, d = x + 1 to x + 6, e = d + 1 to d + 9]
      choices: [<<x>>, <<a>>, <<b>>, <<d>>, <<e - a>>]
      answer: <<x>>
      note: <<a>> < <<b>> < **<<x>>** < <<d>> < <<e>>
    - question: |-
        What is the median?
        <<b>>, <<e>>, <<d>>, <<a>>, <<x>>
      numbers: [a = 1 to 9, b = a + 1 to a + 5, x = b + 1 to b + 5, d = x + 1 to x + 6, e = d + 1 to d + 9]
      choices: [<<x>>, <<a>>, <<b>>, <<d>>, <<e - a>>]
      answer: <<x>>
      note: <<a>> < <<b>> < **<<x>>** < <<d>> < <<e>>
  - name: Mean
    cards:
    - question: |-
        What is the mean?
        <<a>>, <<b>>, <<c>>, <<d>>
      numbers: [x = 4 to 12, a = 1 to 15, b = 1 to 15, c = 1 to 15, d = 4 * x - a - b - c, 0 < d < 20]
      choices: [<<x>>, <<4 * x>>, <<2 * x>>, <<x + 1>>, <<x - 1>>]
      answer: <<x>>
      note: (<<a>> + <<b>> + <<c>> + <<d>>) ÷ 4 = <<4 * x>> ÷ 4 = <<x>>
  - name: Working backwards
    cards:
    - question: |-
        The mean is <<m>>. What is the missing number?
        <<a>>, <<b>>, <<c>>, ?
      numbers: [m = 4 to 12, a = 1 to 15, b = 1 to 15, c = 1 to 15, x = 4 * m - a - b - c, 0 < x < 20]
      choices: [<<x>>, <<m>>, <<4 * m>>, <<abs(x - m)>>, <<x + 1>>, <<x + 4>>]
      answer: <<x>>
      note: 4 × <<m>> − <<a + b + c>> = <<x>>
--- # multiplying-negatives 11-14
format: 3
title: Multiplying and dividing negatives
categories:
  - name: Multiplying
    cards:
    - question: <<a>> × <<b as brackets>> = ?
      numbers: [a = -12 to 12, b = -9 to 9, abs(a) > 1, abs(b) > 1, 'min(a, b) < 0', x = a * b]
      choices: [<<x>>, <<-x>>, <<a + b>>, <<x + a>>, <<-x - a>>]
      answer: <<x>>
      note: <<abs(a)>> × <<abs(b)>> × <<x / abs(x) as brackets>> = <<x>>
  - name: Dividing
    cards:
    - question: <<x * b>> ÷ <<b as brackets>> = ?
      numbers: [x = -12 to 12, b = -9 to 9, abs(x) > 1, abs(b) > 1, 'min(x, b) < 0']
      choices: [<<x>>, <<-x>>, <<x * b - b>>, <<x + 1>>, <<-x - 1>>]
      answer: <<x>>
      note: <<x>> × <<b as brackets>> = <<x * b>>
  - name: Powers
    cards:
    - question: $(<<a>>)^<<n>> = ?$
      numbers: [a = -10 to -2, n = 2 to 4, x = a^n, abs(x) < 260]
      choices: [<<x>>, <<-x>>, <<a * n>>, <<-a * n>>, <<x * a>>]
      answer: <<x>>
      note: $<<a^(n - 1)>> × (<<a>>) = <<x>>$
  - name: Two steps
    cards:
    - question: <<a>> − <<b>> × <<c as brackets>> = ?
      numbers: [a = -9 to 9, a != 0, b = 2 to 6, c = -6 to -2, x = a - b * c]
      choices: [<<x>>, <<a + b * c>>, <<(a - b) * c>>, <<-x>>, <<a - b + c>>]
      answer: <<x>>
      note: <<a>> + <<-b * c>> = <<x>>
--- # substitution 11-14
format: 3
title: Substitution
categories:
  - name: One step
    cards:
    - question: |-
        $x = <<v>>$
        $<<a>>x = ?$
      numbers: [v = 2 to 9, a = 2 to 9]
      choices: [<<a * v>>, <<10 * a + v>>, <<a + v>>, <<a * v + a>>, <<a * v - v>>]
      answer: <<a * v>>
      note: <<a>> × <<v>> = <<a * v>>
  - name: Two steps
    cards:
    - question: |-
        $x = <<v>>$
        $<<a>>x + <<b>> = ?$
      numbers: [v = 2 to 9, a = 2 to 9, b = 1 to 12, r = a * v + b]
      choices: [<<r>>, <<10 * a + v + b>>, <<a + v + b>>, <<a * (v + b)>>, <<a * v>>]
      answer: <<r>>
      note: <<a>> × <<v>> + <<b>> = <<r>>
  - name: Negative numbers
    cards:
    - question: |-
        $x = <<v>>$
        $<<b>> - <<a>>x = ?$
      numbers: [v = -9 to -2, a = 2 to 6, b = 1 to 12, r = b - a * v]
      choices: [<<r>>, <<b + a * v>>, <<-r>>, <<(b - a) * v>>, <<b - a + v>>]
      answer: <<r>>
      note: <<b>> − <<a>> × (<<v>>) = <<b>> + <<-a * v>> = <<r>>
  - name: Powers
    cards:
    - question: |-
        $x = <<v>>$
        $<<a>>x^2 + x = ?$
      numbers: [v = -5 to 6, abs(v) > 1, a = 2 to 5, r = a * v^2 + v]
      choices: [<<r>>, <<(a * v)^2 + v>>, <<2 * a * v + v>>, <<a * v^2 - v>>, <<v - a * v^2>>]
      answer: <<r>>
      note: <<a>> × <<v^2>> <<v as signed>> = <<r>>
--- # speed 11-15
format: 3
title: Proportion and speed
categories:
  - name: Proportion
    cards:
    - question: <<a>> boxes weigh <<a * k>> kg. What do <<b>> boxes weigh?
      numbers: [a = 2 to 9, b = 2 to 12, a != b, k = 2 to 9]
      choices: [<<b * k>> kg, <<a * k + b>> kg, <<a * k * b>> kg, <<k>> kg, <<b * k + k>> kg, <<abs(a * k + b - a)>> kg]
      answer: <<b * k>> kg
      note: <<a * k>> ÷ <<a>> × <<b>> = <<b * k>>
  - name: Distance
    cards:
    - question: How far do you go in <<t>> hours at <<v>> km/h?
      numbers: [v = 20 to 120 step 10, t = 2 to 6 step 0.5, x = v * t]
      choices: [<<x>> km, <<v + t>> km, <<x + v>> km, <<x - v>> km, <<x / 2>> km]
      answer: <<x>> km
      note: <<v>> × <<t>> = <<x>>
  - name: Speed
    cards:
    - question: What is the average speed for <<d>> km in <<t>> minutes?
      numbers: [t = 10 or 15 or 20 or 30 or 45 or 90, x = 12 to 120 step 12, d = x * t / 60]
      choices: [<<x>> km/h, <<d * t>> km/h, <<d>> km/h, <<x / 2>> km/h, <<2 * x>> km/h]
      answer: <<x>> km/h
      note: <<d>> ÷ <<t>> × 60 = <<x>>
  - name: Inverse proportion
    cards:
    - question: <<a>> pumps fill a tank in <<t>> hours. How many hours do <<b>> pumps take?
      numbers: [a = 2 to 6, b = 2 to 8, a != b, k = 1 to 3, t = b * k, x = a * k]
      choices: [<<x>>, <<t * b>>, <<a * t>>, <<abs(t + a - b)>>, <<t>>, <<x + 1>>]
      answer: <<x>>
      note: <<a>> × <<t>> ÷ <<b>> = <<x>>
--- # equations 11-15
format: 3
title: Equations
categories:
  - name: One step
    cards:
    - question: |-
        Solve it.
        $x + <<a>> = <<x + a>>$
      numbers: [x = 2 to 20, a = 2 to 15]
      choices: [$x = <<x>>$, $x = <<x + 2 * a>>$, $x = <<-x>>$, $x = <<x + 1>>$, $x = <<x - 1>>$]
      answer: $x = <<x>>$
      note: $x = <<x + a>> - <<a>> = <<x>>$
    - question: |-
        Solve it.
        $<<a>>x = <<a * x>>$
      numbers: [x = 2 to 12, a = 2 to 9]
      choices: [$x = <<x>>$, $x = <<a * x - a>>$, $x = <<a * a * x>>$, $x = <<x + 1>>$, $x = <<x - 1>>$]
      answer: $x = <<x>>$
      note: $x = <<a * x>> ÷ <<a>> = <<x>>$
  - name: Two steps
    cards:
    - question: |-
        Solve it.
        $<<a>>x <<b as signed>> = <<a * x + b>>$
      numbers: [x = 2 to 12, a = 2 to 9, b = -12 to 12, b != 0]
      choices: [$x = <<x>>$, $x = <<(a * x + 2 * b) // a>>$, $x = <<a * x>>$, $x = <<-x>>$, $x = <<x + 1>>$, $x = <<x - 1>>$]
      answer: $x = <<x>>$
      note: '$<<a>>x = <<a * x>>$;  $x = <<x>>$'
  - name: Brackets
    cards:
    - question: |-
        Solve it.
        $<<a>>(x <<b as signed>>) = <<a * (x + b)>>$
      numbers: [x = -6 to 12, a = 2 to 7, b = -7 to 7, b * x != 0]
      choices: [$x = <<x>>$, $x = <<x + 2 * b>>$, $x = <<x + b>>$, $x = <<a * (x + b) - b>>$, $x = <<-x>>$]
      answer: $x = <<x>>$
      note: '$x <<b as signed>> = <<x + b>>$;  $x = <<x>>$'
  - name: Both sides
    cards:
    - question: |-
        Solve it.
        $<<a>>x <<b as signed>> = <<c>>x <<d as signed>>$
      numbers: [x = -6 to 9, c = 2 to 5, a = c + 2 to 9, b = -9 to 9, d = (a - c) * x + b, b * d * x != 0]
      choices: [$x = <<x>>$, $x = <<-x>>$, $x = <<d - b>>$, $x = <<x + 1>>$, $x = <<x - 1>>$]
      answer: $x = <<x>>$
      note: '$<<a - c>>x = <<d - b>>$;  $x = <<x>>$'
--- # probability 11-15
format: 3
title: Probability
categories:
  - name: One step
    cards:
    - question: |-
        One is picked at random. What is the probability of 🔴?
        <<a as 🔴>> <<b as 🔵>>
      numbers: [a = 1 to 5, b = 1 to 5, n = a + b]
      choices: [$<<a / n as fraction>>$, $<<b / n as fraction>>$, '$<<min(a, b) / max(a, b) as fraction>>$', $<<1 / n as fraction>>$, $<<a / (n + 1) as fraction>>$, $<<1 / (n + 2) as fraction>>$]
      answer: $<<a / n as fraction>>$
      note: $<<a>> ÷ <<n>> = <<a / n as fraction>>$
  - name: Making 1
    cards:
    - question: An event has a probability of <<p>>. What is the probability that it does not happen?
      numbers: [p = 0.11 to 0.89, x = 1 - p]
      choices: [<<x>>, <<p>>, <<x + 0.1>>, <<x - 0.1>>, <<p / 2>>]
      answer: <<x>>
      note: 1 − <<p>> = <<x>>
  - name: Two steps
    cards:
    - question: |-
        One is picked at random and put back, twice. What is the probability of 🔴🔴?
        <<a as 🔴>> <<b as 🔵>>
      numbers: [a = 1 to 5, b = 1 to 5, n = a + b, x = (a / n)^2]
      choices: [$<<x as fraction>>$, $<<a / n as fraction>>$, $<<a * (a - 1) / (n * (n - 1)) as fraction>>$, $<<a / n^2 as fraction>>$, $<<(b / n)^2 as fraction>>$, $<<1 - x as fraction>>$]
      answer: $<<x as fraction>>$
      note: $\frac{<<a>>}{<<n>>} × \frac{<<a>>}{<<n>>} = <<x as fraction>>$
  - name: Without replacement
    cards:
    - question: |-
        Two are picked at random together. What is the probability of 🔴🔴?
        <<a as 🔴>> <<b as 🔵>>
      numbers: [a = 2 to 5, b = 1 to 5, n = a + b, x = a * (a - 1) / (n * (n - 1))]
      choices: [$<<x as fraction>>$, $<<(a / n)^2 as fraction>>$, $<<a / n as fraction>>$, $<<a * (a - 1) / n^2 as fraction>>$, $<<2 / n as fraction>>$]
      answer: $<<x as fraction>>$
      note: $\frac{<<a>>}{<<n>>} × \frac{<<a - 1>>}{<<n - 1>>} = <<x as fraction>>$
--- # percentage-change 12-16
format: 3
title: Percentage change
categories:
  - name: Increases
    cards:
    - question: Increase <<n>> by <<p>>%.
      numbers: [n = 20 to 400 step 20, p = 5 to 60 step 5, d = n * p / 100]
      choices: [<<n + d>>, <<n + p>>, <<d>>, <<n - d>>, <<n + 2 * d>>]
      answer: <<n + d>>
      note: <<n>> × <<1 + p / 100>> = <<n + d>>
  - name: Decreases
    cards:
    - question: Decrease <<n>> by <<p>>%.
      numbers: [n = 20 to 400 step 20, p = 5 to 60 step 5, d = n * p / 100]
      choices: [<<n - d>>, <<abs(n - p)>>, <<d>>, <<n + d>>, <<n - d / 2>>]
      answer: <<n - d>>
      note: <<n>> × <<1 - p / 100>> = <<n - d>>
  - name: Percentages
    cards:
    - question: What is the percentage increase from <<n>> to <<n + d>>?
      numbers: [n = 20 to 400 step 20, p = 5 to 60 step 5, d = n * p / 100]
      choices: [<<p>>%, <<d>>%, <<100 + p>>%, <<round(100 * d / (n + d))>>%, <<2 * p>>%]
      answer: <<p>>%
      note: <<d>> ÷ <<n>> × 100 = <<p>>
  - name: Working backwards
    cards:
    - question: After a rise of <<p>>%, a price is <<n + d>>. What was it before?
      numbers: [n = 100 to 900 step 100, p = 10 to 50 step 10, d = n * p / 100]
      choices: [<<n>>, <<(n + d) * (1 - p / 100)>>, <<n + d - p>>, <<(n + d) * (1 + p / 100)>>, <<d>>]
      answer: <<n>>
      note: <<n + d>> ÷ <<1 + p / 100>> = <<n>>
--- # circles 12-16
format: 3
title: Circles
categories:
  - name: Diameter
    cards:
    - question: |-
        What is the diameter?
        A circle with radius <<r>> cm
      numbers: [r = 3 to 25]
      choices: [<<2 * r>> cm, <<r / 2>> cm, <<r^2>> cm, <<4 * r>> cm, <<r + 2>> cm]
      answer: <<2 * r>> cm
      note: 2 × <<r>> = <<2 * r>>
  - name: Circumference
    cards:
    - question: |-
        What is the circumference?
        A circle with radius <<r>> cm
      numbers: [r = 3 to 15]
      choices: [$<<2 * r>>\pi$ cm, $<<r>>\pi$ cm, $<<r^2>>\pi$ cm, $<<4 * r>>\pi$ cm, $<<3 * r>>\pi$ cm]
      answer: $<<2 * r>>\pi$ cm
      note: $2 × \pi × <<r>> = <<2 * r>>\pi$
  - name: Area
    cards:
    - question: |-
        What is the area?
        A circle with radius <<r>> cm
      numbers: [r = 3 to 12]
      choices: [$<<r^2>>\pi$ cm², $<<2 * r>>\pi$ cm², $<<4 * r^2>>\pi$ cm², $<<r>>\pi$ cm², $<<2 * r^2>>\pi$ cm²]
      answer: $<<r^2>>\pi$ cm²
      note: $\pi × <<r>>^2 = <<r^2>>\pi$
    - question: |-
        What is the area?
        A circle with diameter <<2 * r>> cm
      numbers: [r = 3 to 12]
      choices: [$<<r^2>>\pi$ cm², $<<2 * r>>\pi$ cm², $<<4 * r^2>>\pi$ cm², $<<r>>\pi$ cm², $<<2 * r^2>>\pi$ cm²]
      answer: $<<r^2>>\pi$ cm²
      note: $\pi × <<r>>^2 = <<r^2>>\pi$
  - name: Volume
    cards:
    - question: |-
        What is the volume?
        A cylinder with radius <<r>> cm and height <<h>> cm
      numbers: [r = 2 to 6, h = 2 to 10, x = r^2 * h]
      choices: [$<<x>>\pi$ cm³, $<<2 * r * h>>\pi$ cm³, $<<r * h>>\pi$ cm³, $<<4 * x>>\pi$ cm³, $<<r * h^2>>\pi$ cm³]
      answer: $<<x>>\pi$ cm³
      note: $\pi × <<r>>^2 × <<h>> = <<x>>\pi$
--- # brackets 12-16
format: 3
title: Expanding and factorising
categories:
  - name: Simplifying
    cards:
    - question: |-
        Simplify fully.
        $<<a>>x + <<b>> + <<c>>x - <<d>>$
      numbers: [a = 2 to 9, c = 2 to 9, b = 2 to 12, d = 1 to 12, b != d, k = b - d]
      choices: [$<<a + c>>x <<k as signed>>$, $<<a + c>>x + <<b + d>>$, $<<a + c>>x^2 <<k as signed>>$, $<<a * c>>x <<k as signed>>$, $<<a + c>>x <<-k as signed>>$]
      answer: $<<a + c>>x <<k as signed>>$
      note: $(<<a>> + <<c>>)x + (<<b>> - <<d>>) = <<a + c>>x <<k as signed>>$
  - name: Brackets
    cards:
    - question: |-
        Expand it.
        $<<a>>(x <<b as signed>>)$
      numbers: [a = 2 to 9, b = -9 to 9, abs(b) > 1]
      choices: [$<<a>>x <<a * b as signed>>$, $<<a>>x <<b as signed>>$, $x <<a * b as signed>>$, $<<a>>x <<-a * b as signed>>$]
      answer: $<<a>>x <<a * b as signed>>$
      note: $<<a>> × x + <<a>> × <<b as brackets>> = <<a>>x <<a * b as signed>>$
  - name: Double brackets
    cards:
    - question: |-
        Expand it.
        $(x <<a as signed>>)(x <<b as signed>>)$
      numbers: [a = -7 to 7, b = a + 1 to 9, a * b != 0, s = a + b, abs(s) > 1, abs(a * b) > 1, b - a > 1]
      choices: [$x^2 <<s as signed>>x <<a * b as signed>>$, $x^2 <<a * b as signed>>$, $x^2 <<a * b as signed>>x <<s as signed>>$, $x^2 <<s as signed>>x <<-a * b as signed>>$, $x^2 <<-s as signed>>x <<a * b as signed>>$]
      answer: $x^2 <<s as signed>>x <<a * b as signed>>$
      note: '<<a>> <<b as signed>> = <<s>>;  <<a>> × <<b as brackets>> = <<a * b>>'
  - name: Factorising
    cards:
    - question: |-
        Factorise it.
        $x^2 <<s as signed>>x <<a * b as signed>>$
      numbers: [a = -7 to 7, b = a + 1 to 9, a * b != 0, s = a + b, abs(s) > 1, abs(a * b) > 1, b - a > 1]
      choices: [$(x <<a as signed>>)(x <<b as signed>>)$, $(x <<-a as signed>>)(x <<-b as signed>>)$, $(x <<-a as signed>>)(x <<b as signed>>)$, $(x <<a as signed>>)(x <<-b as signed>>)$, $(x <<s as signed>>)(x <<a * b as signed>>)$]
      answer: $(x <<a as signed>>)(x <<b as signed>>)$
      note: '<<a>> <<b as signed>> = <<s>>;  <<a>> × <<b as brackets>> = <<a * b>>'
--- # laws-of-powers 13-16
format: 3
title: Laws of powers
categories:
  - name: Multiplying
    cards:
    - question: $x^<<a>> × x^<<b>> = ?$
      numbers: [a = 2 to 9, b = 3 to 9]
      choices: [$x^<<a + b>>$, $x^<<a * b>>$, $x^<<a + b + 1>>$, $x^<<a + b - 1>>$, $x^<<10 * a + b>>$]
      answer: $x^<<a + b>>$
      note: $x^{<<a>> + <<b>>} = x^<<a + b>>$
  - name: Dividing
    cards:
    - question: $x^<<a>> ÷ x^<<b>> = ?$
      numbers: [b = 2 to 5, k = 2 to 5, a = b * k]
      choices: [$x^<<a - b>>$, $x^<<k>>$, $x^<<a + b>>$, $x^<<a * b>>$, $x^<<b - a>>$]
      answer: $x^<<a - b>>$
      note: $x^{<<a>> - <<b>>} = x^<<a - b>>$
  - name: Brackets
    cards:
    - question: $(x^<<a>>)^<<b>> = ?$
      numbers: [a = 2 to 7, b = 3 to 5]
      choices: [$x^<<a * b>>$, $x^<<a + b>>$, $x^<<a * b + a>>$, $x^<<a * b - a>>$, $x^<<10 * a + b>>$]
      answer: $x^<<a * b>>$
      note: $x^{<<a>> × <<b>>} = x^<<a * b>>$
  - name: Negative numbers
    cards:
    - question: $<<a>>^<<-n>> = ?$
      numbers: [a = 2 to 10, n = 1 to 3, a^n <= 125, x = 1 / a^n]
      choices: [$<<x as fraction>>$, $<<-a^n as fraction>>$, $<<-a * n as fraction>>$, $<<-x as fraction>>$, $<<1 / (a * n) as fraction>>$, $<<a^n as fraction>>$]
      answer: $<<x as fraction>>$
      note: $\frac{1}{<<a>>^<<n>>} = <<x as fraction>>$
  - name: Fractions
    cards:
    - question: $<<r^n>>^{\frac{<<m>>}{<<n>>}} = ?$
      numbers: [r = 2 to 10, n = 2 to 3, m = 1 to 3, m != n, r^n <= 125, r^m <= 125, x = r^m]
      choices: [$<<x as fraction>>$, $<<r^n * m / n as fraction>>$, $<<x * r as fraction>>$, $<<r * m + 1 as fraction>>$, $<<1 / x as fraction>>$]
      answer: $<<x as fraction>>$
      note: $(<<r>>^<<n>>)^{\frac{<<m>>}{<<n>>}} = <<r>>^<<m>> = <<x>>$
--- # standard-form 13-16
format: 3
title: Standard form
categories:
  - name: Multiplying
    cards:
    - question: $<<a>> × 10^<<n>> = ?$
      numbers: [a = 1.1 to 9.9, n = 2 to 5, x = a * 10^n]
      choices: [<<x>>, <<10 * x>>, <<x / 10>>, <<a * 10 * n>>, <<x / 100>>]
      answer: <<x>>
      note: <<a>> × <<10^n>> = <<x>>
  - name: Large numbers
    cards:
    - question: |-
        Write it in standard form.
        <<a * 10^n>>
      numbers: [a = 1.1 to 9.9, n = 3 to 7]
      choices: [$<<a>> × 10^<<n>>$, $<<a>> × 10^<<n + 1>>$, $<<a>> × 10^<<n - 1>>$, $<<a>> × 10^<<-n>>$]
      answer: $<<a>> × 10^<<n>>$
      note: $<<a>> × <<10^n>> = <<a>> × 10^<<n>>$
  - name: Small numbers
    cards:
    - question: |-
        Write it in standard form.
        <<a * 10^n>>
      numbers: [a = 1.1 to 9.9, n = -5 to -2]
      choices: [$<<a>> × 10^<<n>>$, $<<a>> × 10^<<n + 1>>$, $<<a>> × 10^<<n - 1>>$, $<<a>> × 10^<<-n>>$]
      answer: $<<a>> × 10^<<n>>$
      note: $<<a>> ÷ <<10^-n>> = <<a>> × 10^<<n>>$
  - name: Two steps
    cards:
    - question: |-
        Write it in standard form.
        $(<<b>> × 10^<<m>>) × (<<c>> × 10^<<k>>)$
      numbers: [b = 3 to 9, c = 4 to 9, m = 2 to 6, k = 3 to 6, a = b * c / 10, n = m + k + 1]
      choices: [$<<a>> × 10^<<n>>$, $<<a>> × 10^<<n - 1>>$, $<<a>> × 10^<<m * k>>$, $<<a>> × 10^<<m * k + 1>>$, $<<a>> × 10^<<n + 1>>$, $<<a>> × 10^<<n - 2>>$]
      answer: $<<a>> × 10^<<n>>$
      note: $<<b * c>> × 10^<<m + k>> = <<a>> × 10^<<n>>$
--- # pythagoras 13-16
format: 3
title: Pythagoras
categories:
  - name: Hypotenuse
    cards:
    - question: A right-angled triangle has legs of <<a>> cm and <<b>> cm. How long is the hypotenuse?
      numbers: [m = 2 to 4, n = 1 to m - 1, k = 1 to 5, a = k * (m^2 - n^2), b = 2 * k * m * n, c = k * (m^2 + n^2), c <= 30]
      choices: [<<c>> cm, <<a + b>> cm, <<c^2>> cm, <<c + 1>> cm, <<c - 1>> cm]
      answer: <<c>> cm
      note: $\sqrt{<<a>>^2 + <<b>>^2} = \sqrt{<<c^2>>} = <<c>>$
  - name: Working backwards
    cards:
    - question: A right-angled triangle has a hypotenuse of <<c>> cm and a leg of <<a>> cm. How long is the other leg?
      numbers: [m = 2 to 4, n = 1 to m - 1, k = 1 to 5, a = k * (m^2 - n^2), b = 2 * k * m * n, c = k * (m^2 + n^2), c <= 30]
      choices: [<<b>> cm, <<c - a>> cm, <<b^2>> cm, <<c + a>> cm, <<b + 1>> cm]
      answer: <<b>> cm
      note: $\sqrt{<<c>>^2 - <<a>>^2} = \sqrt{<<b^2>>} = <<b>>$
  - name: Roots
    cards:
    - question: A right-angled triangle has legs of <<a>> cm and <<b>> cm. How long is the hypotenuse?
      numbers: [a = 2 to 7, b = a + 1 to 9, s = a^2 + b^2, s != 25, s != 100]
      choices: ['$\sqrt{<<s>>}$ cm', '$\sqrt{<<a + b>>}$ cm', '$\sqrt{<<b^2 - a^2>>}$ cm', '$\sqrt{<<2 * (a + b)>>}$ cm', '$\sqrt{<<a * b>>}$ cm']
      answer: $\sqrt{<<s>>}$ cm
      note: $<<a>>^2 + <<b>>^2 = <<s>>$
--- # simultaneous-equations 14-16
format: 3
title: Simultaneous equations
categories:
  - name: Adding
    cards:
    - question: |-
        Solve it.
        $x + y = <<x + y>>$
        $x - y = <<x - y>>$
      numbers: [x = 3 to 15, y = 1 to x - 1]
      choices: ['$x = <<x>>$,  $y = <<y>>$', '$x = <<y>>$,  $y = <<x>>$', '$x = <<x + 1>>$,  $y = <<y - 1>>$', '$x = <<x + 1>>$,  $y = <<y + 1>>$', '$x = <<x>>$,  $y = <<-y>>$']
      answer: '$x = <<x>>$,  $y = <<y>>$'
      note: '$2x = <<2 * x>>$;  $y = <<x + y>> - <<x>> = <<y>>$'
  - name: Subtracting
    cards:
    - question: |-
        Solve it.
        $<<a>>x + y = <<a * x + y>>$
        $x + y = <<x + y>>$
      numbers: [a = 3 to 7, x = 1 to 9, y = 1 to 9, x != y]
      choices: ['$x = <<x>>$,  $y = <<y>>$', '$x = <<y>>$,  $y = <<x>>$', '$x = <<x + 1>>$,  $y = <<y - 1>>$', '$x = <<x - 1>>$,  $y = <<y + a>>$', '$x = <<x>>$,  $y = <<-y>>$']
      answer: '$x = <<x>>$,  $y = <<y>>$'
      note: '$<<a - 1>>x = <<(a - 1) * x>>$;  $y = <<x + y>> - <<x>> = <<y>>$'
  - name: Multiplying
    cards:
    - question: |-
        Solve it.
        $<<a>>x + <<b>>y = <<a * x + b * y>>$
        $<<c>>x - y = <<c * x - y>>$
      numbers: [a = 2 to 5, b = 2 to 4, c = 2 to 5, x = -4 to 6, y = -5 to 6, x * y != 0, x != y]
      choices: ['$x = <<x>>$,  $y = <<y>>$', '$x = <<y>>$,  $y = <<x>>$', '$x = <<x + 1>>$,  $y = <<y + c>>$', '$x = <<x + b>>$,  $y = <<y - a>>$', '$x = <<x>>$,  $y = <<-y>>$']
      answer: '$x = <<x>>$,  $y = <<y>>$'
      note: '$<<a + b * c>>x = <<(a + b * c) * x>>$;  $y = <<c>> × <<x as brackets>> <<y - c * x as signed>> = <<y>>$'
--- # quadratics 14-16
format: 3
title: Quadratic equations
categories:
  - name: Roots
    cards:
    - question: |-
        Solve it.
        $x^2 - <<a^2>> = 0$
      numbers: [a = 3 to 15]
      choices: [$x = <<-a>>$ or $x = <<a>>$, $x = <<0>>$ or $x = <<a>>$, $x = <<-a^2>>$ or $x = <<a^2>>$, $x = <<-a^2 / 2>>$ or $x = <<a^2 / 2>>$]
      answer: $x = <<-a>>$ or $x = <<a>>$
      note: $x^2 = <<a^2>>$
  - name: Brackets
    cards:
    - question: |-
        Solve it.
        $(x <<-a as signed>>)(x <<-b as signed>>) = 0$
      numbers: [a = -8 to 7, b = a + 1 to 9, a * b != 0, s = a + b, abs(s) > 1]
      choices: [$x = <<a>>$ or $x = <<b>>$, $x = <<-b>>$ or $x = <<-a>>$, $x = <<-a>>$ or $x = <<b>>$, $x = <<a>>$ or $x = <<-b>>$]
      answer: $x = <<a>>$ or $x = <<b>>$
      note: '<<a>> <<-a as signed>> = 0;  <<b>> <<-b as signed>> = 0'
  - name: Factorising
    cards:
    - question: |-
        Solve it.
        $x^2 <<-s as signed>>x <<a * b as signed>> = 0$
      numbers: [a = -8 to 7, b = a + 1 to 9, a * b != 0, s = a + b, abs(s) > 1]
      choices: [$x = <<a>>$ or $x = <<b>>$, $x = <<-b>>$ or $x = <<-a>>$, $x = <<-a>>$ or $x = <<b>>$, $x = <<a>>$ or $x = <<-b>>$]
      answer: $x = <<a>>$ or $x = <<b>>$
      note: $(x <<-a as signed>>)(x <<-b as signed>>) = 0$
  - name: Both sides
    cards:
    - question: |-
        Solve it.
        $x^2 = <<s>>x <<-a * b as signed>>$
      numbers: [a = -8 to 7, b = a + 1 to 9, a * b != 0, s = a + b, abs(s) > 1]
      choices: [$x = <<a>>$ or $x = <<b>>$, $x = <<-b>>$ or $x = <<-a>>$, $x = <<-a>>$ or $x = <<b>>$, $x = <<a>>$ or $x = <<-b>>$]
      answer: $x = <<a>>$ or $x = <<b>>$
      note: '$x^2 <<-s as signed>>x <<a * b as signed>> = 0$;  $(x <<-a as signed>>)(x <<-b as signed>>) = 0$'
