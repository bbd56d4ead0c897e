format: 1
title: English for learners
description: Everyday words and first grammar, for beginners of any age.
language: en
categories:
  - name: Past tense
    colour: red
    cards:
      - question: What is the past tense of "go"?
        answer: went
      - question: What is the past tense of "eat"?
        answer: ate
      - question: What is the past tense of "buy"?
        answer: bought
        note: '"Bring" becomes "brought", with an r.'
      - question: What is the past tense of "see"?
        answer: saw
      - question: What is the past tense of "write"?
        answer: wrote
      - question: What is the past tense of "sleep"?
        answer: slept
      - question: What is the past tense of "teach"?
        answer: taught
      - question: What is the past tense of "learn"?
        answer: [learnt, learned]
        note: Both are right. "Learnt" is more common in Britain than in America.
      - question: What is the past tense of "take"?
        answer: took
      - question: 'Say this in the past tense: "I am happy."'
        answer: I was happy.
      - question: Yesterday we ___ in the sea.
        choices: [swim, swam, swims, swimmed]
        answer: swam
        note: Swim, swam, have swum.
      - question: Last night she ___ a glass of milk.
        choices: [drinks, drinked, drank, drinking]
        answer: drank
      - question: Did you ___ your homework yesterday?
        choices: [finished, finishing, finishes, finish]
        answer: finish
        note: After "did", use the base form of the verb.
      - question: My parents ___ at home last Sunday.
        choices: [were, was, are, been]
        answer: were
      - question: He ___ the ball, and then he threw it back.
        choices: [catched, catch, catching, caught]
        answer: caught
      - question: Which verb stays the same in the past tense?
        choices: [run, sit, put, get]
        answer: put
      - question: 'True or false: the past tense of "make" is "maked".'
        choices: [True, False]
        answer: False
        note: It is "made".
      - question: 'True or false: the past tense of "fly" is "flew".'
        choices: [True, False]
        answer: True
  - name: Opposites
    colour: orange
    cards:
      - question: What is the opposite of "hot"?
        answer: [cold, cool, mild]
        note: Water is cold or cool. Food that is not spicy is mild.
      - question: What is the opposite of "early"?
        answer: late
      - question: What is the opposite of "full"?
        answer: [empty, hungry]
        note: A glass is empty. A person is hungry.
      - question: What is the opposite of "open"?
        answer: [closed, shut, close]
      - question: What is the opposite of "old"?
        answer: [young, new]
        note: People are young. Things are new.
      - question: What is the opposite of "push"?
        answer: pull
      - question: What is the opposite of "always"?
        answer: never
      - question: What is the opposite of "wet"?
        answer: dry
      - question: What is the opposite of "easy"?
        answer: [difficult, hard, tough]
      - question: What is the opposite of "remember"?
        answer: forget
      - question: Which word is the opposite of "heavy"?
        choices: [strong, light, thick, slow]
        answer: light
      - question: Which word is the opposite of "cheap"?
        choices: [expensive, quiet, small, poor]
        answer: expensive
      - question: Which word is the opposite of "arrive"?
        choices: [come, leave, reach, enter]
        answer: leave
      - question: Which word is the opposite of "wide"?
        choices: [deep, long, broad, narrow]
        answer: narrow
      - question: Which word is the opposite of "possible"?
        choices: [likely, simple, impossible, important]
        answer: impossible
        note: We often use "im" before p or m, as in "impolite" and "immature".
      - question: Which word is the opposite of "dangerous"?
        choices: [safe, angry, scary, fast]
        answer: safe
      - question: 'True or false: "begin" and "start" are opposites.'
        choices: [True, False]
        answer: False
        note: They mean the same.
      - question: 'True or false: "above" and "below" are opposites.'
        choices: [True, False]
        answer: True
  - name: Everyday words
    colour: yellow
    cards:
      - question: Which day comes after Tuesday?
        answer: Wednesday
      - question: Which month comes just before September?
        answer: August
      - question: What do you call your mother's brother?
        answer: uncle
      - question: What is the first meal of the day called?
        answer: breakfast
      - question: Which season comes just after summer?
        answer: [autumn, fall]
        note: '"Autumn" is usual in Britain, and "fall" in America.'
      - question: What do you hold over your head to stay dry in the rain?
        answer: [an umbrella, a brolly]
      - question: Which joint is halfway between your shoulder and your wrist?
        answer: the elbow
      - question: What do you call a baby cat?
        answer: [a kitten, a kitty]
      - question: What do you wear on your hands when it is cold?
        answer: [gloves, mittens]
      - question: In which room of a house do people cook?
        answer: the kitchen
      - question: Who looks after your teeth?
        choices: [a dentist, a pilot, a farmer, a plumber]
        answer: a dentist
      - question: Where do you go to borrow books?
        choices: [a bakery, a library, a bank, a station]
        answer: a library
      - question: Which of these is a vegetable?
        choices: [banana, cherry, lemon, carrot]
        answer: carrot
      - question: What do you use to cut paper?
        choices: [glue, a spoon, scissors, a pillow]
        answer: scissors
      - question: When you need water, you are ___.
        choices: [thirsty, hungry, sleepy, noisy]
        answer: thirsty
      - question: How many eggs are in a dozen?
        choices: [six, twelve, ten, twenty]
        answer: twelve
      - question: "True or false: your niece is a boy."
        choices: [True, False]
        answer: False
        note: A niece is a girl. A nephew is a boy.
      - question: 'True or false: "half past six" is thirty minutes after six o''clock.'
        choices: [True, False]
        answer: True
  - name: Plurals
    colour: green
    cards:
      - question: What is the plural of "child"?
        answer: children
      - question: What is the plural of "foot"?
        answer: feet
      - question: What is the plural of "tooth"?
        answer: teeth
      - question: What is the plural of "woman"?
        answer: women
        note: The first part sounds like "wim".
      - question: A cat sees one mouse, and then two ___.
        answer: mice
      - question: What is the plural of "knife"?
        answer: knives
        note: Also "wife" and "wives", "life" and "lives".
      - question: What is the plural of "person"?
        answer: [people, persons]
        note: '"Persons" is formal, and is used on signs and in law.'
      - question: What is the plural of "box"?
        answer: boxes
      - question: Spell the plural of "baby".
        answer: [babies, B-A-B-I-E-S]
        note: After a consonant, y changes to ies.
      - question: What is the singular of "men"?
        answer: man
      - question: Which word is the same in the singular and the plural?
        choices: [cow, horse, sheep, goat]
        answer: sheep
      - question: There are three ___ on the lake.
        choices: [goose, geeses, goosen, geese]
        answer: geese
      - question: Which word has no plural in everyday English?
        choices: [furniture, chair, table, bed]
        answer: furniture
        note: We say "two pieces of furniture".
      - question: How ___ apples do you want?
        choices: [much, many, long, any]
        answer: many
        note: Use "many" with things that you can count.
      - question: Look at ___ birds in the tree!
        choices: [that, this, those, a]
        answer: those
      - question: Which word is a plural?
        choices: [bus, glass, dress, shelves]
        answer: shelves
      - question: 'True or false: the plural of "potato" ends in the letters E, S.'
        choices: [True, False]
        answer: True
      - question: 'True or false: we say "three homeworks" in standard English.'
        choices: [True, False]
        answer: False
        note: We say "three pieces of homework".
  - name: Little words
    colour: blue
    cards:
      - question: My birthday is ___ July.
        choices: [on, at, in, to]
        answer: in
        note: Use "in" with months, years and seasons.
      - question: The lesson starts ___ nine o'clock.
        choices: [in, on, of, at]
        answer: at
        note: Use "at" with clock times.
      - question: We play football ___ Mondays.
        choices: [in, on, at, of]
        answer: on
        note: Use "on" with days and dates.
      - question: She is eating ___ orange.
        choices: [an, a, many, these]
        answer: an
        note: Use "an" before a vowel sound.
      - question: I have lived here ___ three years.
        choices: [since, for, at, ago]
        answer: for
      - question: He has been ill ___ last Friday.
        choices: [since, for, ago, at]
        answer: since
      - question: Tom is taller ___ his sister.
        choices: [that, as, of, than]
        answer: than
      - question: This is Anna. ___ is my friend.
        choices: [Her, Hers, She, Herself]
        answer: She
      - question: "Say the missing word: I like to listen ___ music."
        answer: to
      - question: "Say the missing word: She is afraid ___ spiders."
        answer: of
      - question: "Say the missing word: We go to school ___ bus."
        answer: [by, via]
      - question: "Say the missing word: He is very interested ___ history."
        answer: in
      - question: "Say the missing word: Thank you ___ your help."
        answer: for
      - question: "Say the missing word: I would like a cup ___ tea."
        answer: of
      - question: "Say the missing word: My bag is as big ___ yours."
        answer: as
      - question: "Say the missing word: Would you like tea ___ coffee? You can have only one."
        answer: or
      - question: 'True or false: "an hour" is correct English.'
        choices: [True, False]
        answer: True
        note: The h is silent, so the word begins with a vowel sound.
      - question: 'True or false: "an university" is correct English.'
        choices: [True, False]
        answer: False
        note: It begins with a y sound, so we say "a university".
  - name: Sentences
    colour: purple
    cards:
      - question: My brother ___ tennis every day.
        choices: [play, plays, playing, are playing]
        answer: plays
        note: With he, she or it, add s in the present simple.
      - question: Look! The children ___ running.
        choices: [is, am, are, does]
        answer: are
      - question: ___ she like chocolate?
        choices: [Does, Do, Is, Are]
        answer: Does
      - question: Which word is a noun?
        choices: [quickly, eaten, because, window]
        answer: window
        note: A noun names a person, a place or a thing.
      - question: Which question is correct?
        choices: ["Where you do live?", "Where live you?", "Where do you live?", "Where does you live?"]
        answer: Where do you live?
      - question: Someone says "Thank you." What is a polite reply?
        choices: [You're welcome., Excuse me., Never again., Go away.]
        answer: You're welcome.
      - question: I can ___ very fast.
        choices: [runs, run, running, to run]
        answer: run
        note: After "can", use the base form of the verb.
      - question: You are a student, ___ you?
        choices: [isn't, don't, doesn't, aren't]
        answer: aren't
      - question: "Complete the pattern: good, better, ___."
        answer: [best, the best]
      - question: "Complete the pattern: bad, ___, worst."
        answer: worse
      - question: 'Make this a question: "He is a doctor."'
        answer: [Is he a doctor?, "He is a doctor, isn't he?"]
      - question: 'Make this negative: "I like fish."'
        answer: [I don't like fish., I do not like fish.]
      - question: What is "won't" short for?
        answer: will not
      - question: Which word is the verb in "The little dog barks loudly"?
        answer: barks
      - question: Which word is the adjective in "She has a red bicycle"?
        answer: red
        note: An adjective describes a noun.
      - question: "Say the missing word: ___ old are you?"
        answer: How
      - question: 'True or false: "She don''t know" is correct in standard English.'
        choices: [True, False]
        answer: False
        note: We say "She doesn't know".
      - question: 'True or false: "slowly" is an adverb.'
        choices: [True, False]
        answer: True
        note: It tells us how something is done.
