format: 1
title: General knowledge
description: A family quiz on places, animals, history, the arts, sport and food.
language: en
categories:
  - name: Places
    colour: red
    cards:
      - question: What is the capital of France?
        answer: Paris
      - question: What is the capital of Japan?
        answer: Tokyo
      - question: Which is the largest ocean?
        answer: the Pacific
      - question: In which country are the pyramids of Giza?
        answer: Egypt
      - question: Which mountain is the highest above sea level?
        answer: [Mount Everest, Sagarmatha, Chomolungma]
      - question: Which European country is shaped like a boot?
        answer: Italy
      - question: Which river flows past the Houses of Parliament in London?
        answer: the Thames
      - question: On which continent is the South Pole?
        answer: Antarctica
      - question: Which country has a red maple leaf on its flag?
        answer: Canada
      - question: In which country is the Taj Mahal?
        answer: India
        note: It is in the city of Agra.
      - question: What is the capital of Australia?
        choices: [Sydney, Melbourne, Perth, Canberra]
        answer: Canberra
      - question: Which country has the largest area?
        choices: [Canada, Russia, China, Brazil]
        answer: Russia
      - question: On which continent is the Sahara?
        choices: [Africa, Asia, Europe, South America]
        answer: Africa
      - question: What is the main language of Brazil?
        choices: [Spanish, French, Portuguese, Italian]
        answer: Portuguese
      - question: In which country is Machu Picchu?
        choices: [Mexico, Peru, Chile, Spain]
        answer: Peru
      - question: Which of these countries has no sea coast?
        choices: [Norway, Greece, Switzerland, Portugal]
        answer: Switzerland
      - question: "True or false: the equator passes through Kenya."
        choices: [True, False]
        answer: True
      - question: "True or false: New York is the capital of the United States."
        choices: [True, False]
        answer: False
        note: The capital is Washington, D.C.
  - name: Animals
    colour: orange
    cards:
      - question: Which is the tallest land animal alive today?
        answer: the giraffe
      - question: Which land animal is the fastest sprinter?
        answer: the cheetah
      - question: Which is the heaviest animal alive today?
        answer: the blue whale
      - question: Which plant does the giant panda mostly eat?
        answer: bamboo
      - question: What is a baby kangaroo called?
        answer: a joey
      - question: What is a group of lions called?
        answer: a pride
      - question: Which is the heaviest bird alive today?
        answer: the ostrich
      - question: Which animal builds dams and lives in a lodge?
        answer: the beaver
      - question: What does a caterpillar turn into when it is an adult?
        answer: [a butterfly, a moth]
      - question: Which mammals can fly by flapping their wings?
        answer: bats
      - question: Which of these birds cannot fly?
        choices: [a puffin, a swan, a pelican, a penguin]
        answer: a penguin
      - question: Which of these mammals lays eggs?
        choices: [a platypus, an otter, a koala, a hedgehog]
        answer: a platypus
      - question: How many hearts does an octopus have?
        choices: [one, three, two, eight]
        answer: three
      - question: What is stored in a camel's hump?
        choices: [fat, water, air, milk]
        answer: fat
      - question: Which of these is a reptile?
        choices: [a newt, a toad, a tortoise, an eel]
        answer: a tortoise
      - question: On which island do lemurs live in the wild?
        choices: [Iceland, Cuba, Tasmania, Madagascar]
        answer: Madagascar
      - question: "True or false: wild polar bears live in Antarctica."
        choices: [True, False]
        answer: False
        note: They live in the Arctic, at the other end of the Earth.
      - question: "True or false: a male seahorse carries the eggs until they hatch."
        choices: [True, False]
        answer: True
  - name: History
    colour: yellow
    cards:
      - question: Who was the first person to walk on the Moon?
        answer: [Neil Armstrong, Armstrong]
        note: He did it in July 1969.
      - question: Which great passenger ship hit an iceberg and sank in 1912?
        answer: the Titanic
      - question: What title do we give to the rulers of ancient Egypt?
        answer: pharaoh
      - question: Who was the first president of the United States?
        answer: [George Washington, Washington]
      - question: In which year did the Second World War end?
        answer: 1945
      - question: How many times did Henry the Eighth marry?
        answer: [six, 6]
      - question: How many years are there in a century?
        answer: 100
      - question: Which German city was divided by a wall until 1989?
        answer: Berlin
      - question: Who became South Africa's first Black president, in 1994?
        answer: [Nelson Mandela, Mandela]
      - question: Which volcano buried the Roman town of Pompeii?
        choices: [Etna, Vesuvius, Fuji, Krakatoa]
        answer: Vesuvius
      - question: Who was the first person to travel into space?
        choices: [Buzz Aldrin, John Glenn, Yuri Gagarin, Valentina Tereshkova]
        answer: Yuri Gagarin
      - question: In which year was the Battle of Hastings?
        choices: [966, 1215, 1666, 1066]
        answer: 1066
      - question: Which scientist won Nobel Prizes in both physics and chemistry?
        choices: [Marie Curie, Albert Einstein, Isaac Newton, Charles Darwin]
        answer: Marie Curie
      - question: Where was paper made from plant pulp first invented?
        choices: [Italy, Spain, Canada, China]
        answer: China
      - question: Who sailed from Scandinavia in longships?
        choices: [the Aztecs, the Romans, the Vikings, the Incas]
        answer: the Vikings
      - question: Who discovered penicillin in 1928?
        choices: [Alexander Fleming, Louis Pasteur, Florence Nightingale, Edward Jenner]
        answer: Alexander Fleming
      - question: "True or false: people lived at the same time as Tyrannosaurus rex."
        choices: [True, False]
        answer: False
        note: It died out about 66 million years ago, long before the first people.
      - question: "True or false: the ancient Olympic Games were held in Greece."
        choices: [True, False]
        answer: True
  - name: Arts and tales
    colour: green
    cards:
      - question: Who painted the Mona Lisa?
        answer: [Leonardo da Vinci, Leonardo, da Vinci]
      - question: Who wrote the play "Romeo and Juliet"?
        answer: [William Shakespeare, Shakespeare]
      - question: Which wooden puppet has a nose that grows when he lies?
        answer: Pinocchio
      - question: Who loses a glass slipper at the ball?
        answer: Cinderella
      - question: Which colour do you get by mixing blue and yellow paint?
        answer: green
      - question: What is the name of Harry Potter's school?
        answer: Hogwarts
      - question: Which outlaw of legend led the Merry Men of Sherwood Forest?
        answer: Robin Hood
      - question: How many musicians play in a quartet?
        answer: [four, 4]
      - question: What is the Japanese art of paper folding called?
        answer: origami
      - question: Who wrote "Charlie and the Chocolate Factory"?
        answer: [Roald Dahl, Dahl]
      - question: Who painted "The Starry Night" in 1889?
        choices: [Pablo Picasso, Vincent van Gogh, Claude Monet, Frida Kahlo]
        answer: Vincent van Gogh
      - question: How many strings does a standard violin have?
        choices: [three, four, six, eight]
        answer: four
      - question: Which of these is a brass instrument?
        choices: [the cello, the clarinet, the xylophone, the trombone]
        answer: the trombone
      - question: In Greek myth, whose gaze turned people to stone?
        choices: [Pandora, Helen, Medusa, Ariadne]
        answer: Medusa
      - question: Which composer wrote the ballet "Swan Lake"?
        choices: [Tchaikovsky, Mozart, Bach, Beethoven]
        answer: Tchaikovsky
      - question: In Aesop's fable, who beats the hare in a race?
        choices: [the tortoise, the fox, the crow, the mouse]
        answer: the tortoise
      - question: "True or false: the Beatles came from Liverpool."
        choices: [True, False]
        answer: True
      - question: 'True or false: in music, "forte" means quiet.'
        choices: [True, False]
        answer: False
        note: '"Forte" means loud, and "piano" means quiet.'
  - name: Sport and play
    colour: blue
    cards:
      - question: How many rings are there on the Olympic flag?
        answer: [five, 5]
      - question: In football, or soccer, how many players does a full team have on the pitch?
        answer: [eleven, 11]
      - question: Which Olympic racket sport is played with a shuttlecock?
        answer: badminton
      - question: Which sport is played at the Wimbledon Championships?
        answer: tennis
      - question: Which chess piece moves in an L shape?
        answer: the knight
      - question: How many cards are there in a standard pack, without the jokers?
        answer: 52
      - question: What do the riders in the Tour de France ride?
        answer: [bicycles, bikes]
      - question: In tenpin bowling, what is it called when your first ball knocks down all the pins?
        answer: a strike
      - question: Which medal is given for third place at the Olympic Games?
        answer: bronze
      - question: How many squares does a chessboard have for the pieces to stand on?
        choices: [36, 81, 64, 100]
        answer: 64
      - question: About how long is a marathon?
        choices: [10 kilometres, 42 kilometres, 26 kilometres, 100 kilometres]
        answer: 42 kilometres
        note: That is about 26 miles.
      - question: Which country does judo come from?
        choices: [China, Brazil, Thailand, Japan]
        answer: Japan
      - question: Which of these is a swimming stroke?
        choices: [dragonfly, butterfly, ladybird, grasshopper]
        answer: butterfly
      - question: In which sport do players score with a slam dunk?
        choices: [golf, cricket, basketball, rugby]
        answer: basketball
      - question: On standard dice, what do opposite faces add up to?
        choices: [six, eight, nine, seven]
        answer: seven
      - question: In tennis, which word means a score of zero?
        choices: [love, deuce, ace, let]
        answer: love
      - question: "True or false: ice hockey is played with a puck."
        choices: [True, False]
        answer: True
      - question: "True or false: in golf stroke play, the player who takes the most strokes wins."
        choices: [True, False]
        answer: False
        note: The fewest strokes win.
  - name: Food and drink
    colour: purple
    cards:
      - question: Which fruit is dried to make raisins?
        answer: grapes
      - question: Which fruit is the main ingredient of guacamole?
        answer: avocado
      - question: Which grain is used to make sushi?
        answer: rice
      - question: Which sweet food do bees make from nectar?
        answer: honey
      - question: Which vegetable are French fries made from?
        answer: potatoes
      - question: Which sweet treat is made from cocoa beans?
        answer: chocolate
      - question: Which living ingredient makes bread dough rise?
        answer: [yeast, sourdough starter]
      - question: Which fruit is dried to make prunes?
        answer: plums
      - question: Which grain is popcorn made from?
        answer: [maize, corn]
      - question: What is the main ingredient of hummus?
        choices: [lentils, peanuts, potatoes, chickpeas]
        answer: chickpeas
      - question: Which country does paella come from?
        choices: [Italy, Spain, Mexico, Greece]
        answer: Spain
      - question: Tofu is usually made from which beans?
        choices: [soya beans, coffee beans, kidney beans, runner beans]
        answer: soya beans
      - question: Kimchi is a traditional food of which place?
        choices: [Morocco, Ireland, Korea, Argentina]
        answer: Korea
      - question: Which spice comes from a crocus flower?
        choices: [ginger, saffron, pepper, cinnamon]
        answer: saffron
      - question: Which part of an egg is whisked with sugar to make meringue?
        choices: [the yolk, the shell, the white]
        answer: the white
      - question: Which of these is a citrus fruit?
        choices: [a pear, a peach, a lime, a mango]
        answer: a lime
      - question: "True or false: peanuts grow under the ground."
        choices: [True, False]
        answer: True
      - question: "True or false: pineapples grow on tall trees."
        choices: [True, False]
        answer: False
        note: Each grows on a low, spiky plant.
