format: 1
title: Old words
categories:
  - name: Words
    cards:
      - question: Big?
        answer: large
