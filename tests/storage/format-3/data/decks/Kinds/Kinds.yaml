format: 3
title: Kinds
cards:
  - question: Which are even?
    choices: [2, 3, 4, 5]
    answer: [2, 4]
    choose_all: true
  - question: Which one is the owl?
    choices: [owl, hen]
    choice_images: [owl.png, hen.png]
    answer: owl
  - question: Describe your way to school.
    speaking: true
  - question: What is <<a>> + 1?
    numbers:
      - a = 2 to 12
    answer: <<a + 1>>
