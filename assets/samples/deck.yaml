title: Sample
cards:
  - question: How many legs has a spider?
    answer: 8
