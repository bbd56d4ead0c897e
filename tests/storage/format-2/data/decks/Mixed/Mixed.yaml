format: 2
title: Mixed bag
language: en
categories:
  - name: Sums
    cards:
      - question: What is $\frac{1}{2}$ of 8?
        choices: ["2", "4", "6"]
        answer: "4"
      - question: What is $3^2$?
        answer: ["9", nine]
        note: "**Three** threes"
      - question: What is 7 + 5?
        answer: "12"
  - name: Words
    cards:
      - question: Put the words in order.
        answer: The cat sat down
        word_order: true
      - question: Spell what you hear.
        answer: bridge
        spoken: bridge
      - question: She ___ to school.
        answer: goes
  - name: Senses
    cards:
      - question: Which colour is this?
        answer: red
        image: pictures/red-b33685e3149f.png
      - question: What do you hear?
        answer: nothing
        sound: sounds/quiet-63c1a2d1122f.wav
