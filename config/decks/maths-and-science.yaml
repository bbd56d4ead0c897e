format: 1
title: Maths and science
description: Primary maths and science, for ages 8 to 11. The sums can be done in your head.
language: en
categories:
  - name: Numbers
    colour: red
    cards:
      - question: What is 7 times 8?
        answer: 56
      - question: What is 45 plus 38?
        answer: 83
      - question: What is 100 minus 37?
        answer: 63
      - question: What is 72 divided by 9?
        answer: 8
      - question: What is double 46?
        answer: 92
      - question: What is 12 times 12?
        answer: 144
      - question: What is 25 times 4?
        answer: 100
      - question: Round 467 to the nearest hundred.
        answer: 500
      - question: What is the remainder when 29 is divided by 4?
        answer: 1
        note: 4 times 7 is 28, which leaves 1.
      - question: Which number is the arrow pointing to?
        answer: 35
        note: Each step is 5.
        image: pictures/number-line.png
      - question: Which of these is a prime number?
        choices: [9, 13, 15, 21]
        answer: 13
        note: A prime number has exactly two factors, 1 and itself.
      - question: Which of these is a multiple of 6?
        choices: [42, 26, 32, 46]
        answer: 42
      - question: Which of these is a square number?
        choices: [24, 50, 49, 60]
        answer: 49
        note: 7 times 7 is 49.
      - question: What is the 7 worth in 3,742?
        choices: [7, 70, "7,000", 700]
        answer: 700
      - question: "Which number comes next: 3, 6, 12, 24?"
        choices: [30, 36, 48, 42]
        answer: 48
        note: Each number is double the one before.
      - question: It is 3 degrees, and then it gets 5 degrees colder. What is the temperature now?
        choices: [2 degrees, minus 2 degrees, minus 8 degrees, 8 degrees]
        answer: minus 2 degrees
      - question: "True or false: two odd numbers always add up to an even number."
        choices: [True, False]
        answer: True
      - question: "True or false: 9 times 0 is 9."
        choices: [True, False]
        answer: False
        note: Any number times 0 is 0.
  - name: Fractions
    colour: orange
    cards:
      - question: What is half of 90?
        answer: 45
      - question: What is a quarter of 28?
        answer: 7
      - question: What is three quarters of 20?
        answer: 15
        note: One quarter is 5, so three quarters are 15.
      - question: What is a third of 36?
        answer: 12
      - question: What is 10 per cent of 250?
        answer: 25
      - question: What is one half as a decimal?
        answer: 0.5
      - question: What is one quarter as a percentage?
        answer: 25%
      - question: What is two sevenths plus three sevenths?
        answer: [five sevenths, 5/7]
        note: Add the top numbers. The bottom number stays the same.
      - question: How many quarters are there in 3 wholes?
        answer: 12
      - question: What fraction of the circle is shaded?
        answer: [three eighths, 3/8]
        image: pictures/shaded-circle.png
      - question: Which fraction is the largest?
        choices: [one third, one quarter, one tenth, one half]
        answer: one half
      - question: Which fraction is equal to two thirds?
        choices: [four sixths, three quarters, two sixths, four fifths]
        answer: four sixths
      - question: Which decimal is the largest?
        choices: [0.65, 0.09, 0.7, 0.58]
        answer: 0.7
        note: Compare the tenths first.
      - question: What is the bottom number of a fraction called?
        choices: [the numerator, the denominator, the product, the remainder]
        answer: the denominator
      - question: What is 0.3 plus 0.9?
        choices: [0.12, 0.39, 1.3, 1.2]
        answer: 1.2
      - question: What is 50 per cent of 64?
        choices: [32, 14, 16, 50]
        answer: 32
      - question: "True or false: five tenths is equal to one half."
        choices: [True, False]
        answer: True
      - question: "True or false: one fifth is the same as 5 per cent."
        choices: [True, False]
        answer: False
        note: One fifth is 20 per cent.
  - name: Shape and size
    colour: yellow
    cards:
      - question: How many sides does a hexagon have?
        answer: 6
      - question: How many degrees are there in a right angle?
        answer: 90
      - question: How many faces does a cube have?
        answer: 6
      - question: How many centimetres are there in a metre?
        answer: 100
      - question: How many grams are there in 2 kilograms?
        answer: 2,000
      - question: How many minutes are there in an hour and a half?
        answer: 90
      - question: A square has sides of 6 centimetres. What is its perimeter?
        answer: 24 centimetres
        note: The perimeter is the distance all the way round.
      - question: Each small square is 1 square centimetre. What is the area of the rectangle?
        answer: 15 square centimetres
        note: 5 times 3 is 15.
        image: pictures/rectangle.png
      - question: What time does the clock show?
        answer: [half past four, "4:30", "16:30"]
        image: pictures/clock.png
      - question: What is the name of this shape?
        answer: [a pentagon, a regular pentagon]
        image: pictures/five-sides.png
      - question: What kind of angle is marked?
        choices: [acute, right, obtuse, reflex]
        answer: obtuse
        note: An obtuse angle is between 90 and 180 degrees.
        image: pictures/angle.png
      - question: What do the three angles of a triangle add up to?
        choices: [90 degrees, 270 degrees, 360 degrees, 180 degrees]
        answer: 180 degrees
      - question: Which solid is shaped like a tin of beans?
        choices: [a cylinder, a cone, a sphere, a cuboid]
        answer: a cylinder
      - question: How many lines of symmetry does a square have?
        choices: [1, 4, 2, 8]
        answer: 4
      - question: What is the distance from the centre of a circle to its edge called?
        choices: [the diameter, the circumference, the area, the radius]
        answer: the radius
      - question: How many millilitres are there in half a litre?
        choices: [5, 500, 50, "5,000"]
        answer: 500
      - question: "True or false: every square is a rectangle."
        choices: [True, False]
        answer: True
        note: A rectangle has four straight sides and four right angles, and so does a square.
      - question: "True or false: an octagon has ten sides."
        choices: [True, False]
        answer: False
        note: An octagon has eight. A decagon has ten.
  - name: Living things
    colour: green
    cards:
      - question: Which organ pumps blood around your body?
        answer: the heart
      - question: Which organs fill with air when you breathe in?
        answer: the lungs
      - question: How many legs does an adult insect have?
        answer: 6
      - question: What does a tadpole grow into?
        answer: [a frog, a toad, a newt]
      - question: Which part of a plant takes in water from the soil?
        answer: the roots
      - question: What do we call an animal that eats only plants?
        answer: a herbivore
      - question: Which part of your skeleton protects your brain?
        answer: [the skull, the cranium]
      - question: What do fish use to take oxygen from the water?
        answer: gills
      - question: What is the name of the process by which plants use light to make food?
        answer: photosynthesis
      - question: Which gas do plants take from the air to make their food?
        choices: [oxygen, helium, carbon dioxide, hydrogen]
        answer: carbon dioxide
      - question: Which of these animals is a mammal?
        choices: [a dolphin, a shark, a trout, an octopus]
        answer: a dolphin
        note: Dolphins breathe air and feed their young on milk.
      - question: Which of these animals has no backbone?
        choices: [a snail, a snake, a frog, a robin]
        answer: a snail
        note: Animals with no backbone are called invertebrates.
      - question: Which teeth are at the back of your mouth and grind your food?
        choices: [incisors, canines, molars]
        answer: molars
      - question: Which of these is a producer in a food chain?
        choices: [a rabbit, a fox, an owl, grass]
        answer: grass
        note: A producer makes its own food.
      - question: What do bees carry from flower to flower that helps plants to make seeds?
        choices: [soil, pollen, sap, wax]
        answer: pollen
      - question: What joins a muscle to a bone?
        choices: [a tendon, a vein, a nerve, an artery]
        answer: a tendon
      - question: "True or false: a spider is an insect."
        choices: [True, False]
        answer: False
        note: A spider has eight legs. It is an arachnid.
      - question: "True or false: the skin is an organ."
        choices: [True, False]
        answer: True
  - name: Physical world
    colour: blue
    cards:
      - question: At what temperature does pure water freeze, in degrees Celsius?
        answer: 0
      - question: At what temperature does pure water boil at sea level, in degrees Celsius?
        answer: 100
      - question: Which force pulls a dropped ball to the ground?
        answer: [gravity, its weight]
      - question: What is it called when a solid is heated and turns into a liquid?
        answer: [melting, fusion]
      - question: What is it called when a puddle dries up and its water becomes a gas?
        answer: [evaporation, evaporating]
      - question: Which force between a sliding box and the floor slows the box down?
        answer: friction
      - question: What are the two ends of a magnet called?
        answer: [poles, the north and south poles]
      - question: Which instrument measures temperature?
        answer: a thermometer
      - question: What do we call a sound that bounces back to you?
        answer: an echo
      - question: Which of these does a magnet pick up?
        choices: [a copper wire, a plastic spoon, a glass marble, an iron nail]
        answer: an iron nail
      - question: Which of these conducts electricity well?
        choices: [rubber, dry wood, copper, plastic]
        answer: copper
      - question: Which of these dissolves in water?
        choices: [sand, salt, gravel, cork]
        answer: salt
      - question: Which change cannot be reversed?
        choices: [melting ice, freezing water, burning wood, dissolving sugar]
        answer: burning wood
        note: Burning makes new materials.
      - question: What do we call a material that lets no light through?
        choices: [transparent, opaque, translucent, flexible]
        answer: opaque
      - question: In which unit is force measured?
        choices: [newtons, litres, metres, volts]
        answer: newtons
      - question: What happens when the north poles of two magnets are brought together?
        choices: [They pull together., They melt., Nothing happens., They push apart.]
        answer: They push apart.
      - question: "True or false: sound can travel through completely empty space."
        choices: [True, False]
        answer: False
        note: Sound is a vibration, so it needs a solid, a liquid or a gas.
      - question: "True or false: light travels faster than sound."
        choices: [True, False]
        answer: True
        note: That is why you see lightning before you hear thunder.
  - name: Earth and sky
    colour: purple
    cards:
      - question: Which planet orbits closest to the Sun?
        answer: Mercury
      - question: Which is the largest planet in our solar system?
        answer: Jupiter
      - question: Which planet is known as the Red Planet?
        answer: Mars
        note: Its dust has rust in it.
      - question: How many planets are there in our solar system?
        answer: 8
        note: Pluto is a dwarf planet.
      - question: Which star is closest to the Earth?
        answer: the Sun
      - question: How long does the Earth take to go once around the Sun?
        answer: [a year, about 365 days, 12 months]
      - question: What is the name of our galaxy?
        answer: the Milky Way
      - question: What do we call melted rock that flows out of a volcano?
        answer: lava
        note: While it is underground it is called magma.
      - question: What do we call the remains or traces of ancient living things, preserved in rock?
        answer: fossils
      - question: What causes day and night?
        choices: [The Sun goes around the Earth., The Earth spins., The Moon hides the Sun., Clouds hide the Sun.]
        answer: The Earth spins.
      - question: Which gas makes up most of the air?
        choices: [oxygen, carbon dioxide, hydrogen, nitrogen]
        answer: nitrogen
        note: About 78 per cent of dry air is nitrogen.
      - question: About how long does the Moon take to go once around the Earth?
        choices: [an hour, a day, a month, a year]
        answer: a month
      - question: Which planet in our solar system has the biggest and brightest rings?
        choices: [Saturn, Mars, Venus, Neptune]
        answer: Saturn
      - question: What is the Earth's thin outermost layer of rock called?
        choices: [the core, the crust, the mantle, the equator]
        answer: the crust
      - question: What is it called when water vapour cools and turns into droplets?
        choices: [condensation, evaporation, melting, erosion]
        answer: condensation
      - question: What blocks our view of the Sun in a solar eclipse?
        choices: [Mars, a comet, the Moon, the Earth's shadow]
        answer: the Moon
      - question: "True or false: the Moon makes its own light."
        choices: [True, False]
        answer: False
        note: It reflects light from the Sun.
      - question: "True or false: water covers more than half of the Earth's surface."
        choices: [True, False]
        answer: True
        note: It covers about 71 per cent.
