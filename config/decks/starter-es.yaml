# Model-written.
format: 1
title: Cultura general
description: Preguntas para toda la familia sobre América y España.
language: es
categories:
  - name: Lugares
    colour: red
    cards:
      - question: ¿Cuál es la capital de Colombia?
        answer: Bogotá
      - question: ¿Qué cordillera recorre América del Sur de norte a sur?
        answer: los Andes
      - question: ¿Qué lago comparten Perú y Bolivia?
        answer: el Titicaca
      - question: ¿En qué ciudad está el templo de la Sagrada Familia, de Gaudí?
        answer: Barcelona
      - question: ¿Qué país tiene un famoso canal que une el Atlántico y el Pacífico?
        answer: Panamá
      - question: ¿A qué país pertenecen las islas Galápagos?
        answer: Ecuador
      - question: ¿Cuál es la capital de Uruguay?
        answer: Montevideo
      - question: ¿En qué país está el desierto de Atacama?
        answer: Chile
      - question: ¿Cuál es la montaña más alta de América?
        choices: [el Chimborazo, el Aconcagua, el Huascarán, el Teide]
        answer: el Aconcagua
      - question: ¿En qué país está el Salto Ángel?
        choices: [Costa Rica, Paraguay, Venezuela, Honduras]
        answer: Venezuela
      - question: ¿Cuál es la isla más grande del Caribe?
        choices: [Cuba, Jamaica, Puerto Rico, La Española]
        answer: Cuba
      - question: ¿Qué país africano tiene el español como lengua oficial?
        choices: [Angola, Senegal, Kenia, Guinea Ecuatorial]
        answer: Guinea Ecuatorial
      - question: "¿Cuál es la capital de Perú?"
        answer: Lima
      - question: "¿Qué río, el más caudaloso del mundo, nace en Perú y desemboca en Brasil?"
        answer: el Amazonas
      - question: "¿En qué país está el salar de Uyuni?"
        answer: Bolivia
      - question: "¿Qué estrecho separa España de Marruecos?"
        answer: el de Gibraltar
      - question: "¿En qué península mexicana está Chichén Itzá?"
        choices: [Baja California, Florida, La Guajira, Yucatán]
        answer: Yucatán
      - question: "¿En qué isla está el volcán Teide?"
        choices: [Mallorca, Tenerife, Ibiza, Lanzarote]
        answer: Tenerife
  - name: Comida
    colour: orange
    cards:
      - question: ¿Con qué fruto verde se prepara el guacamole?
        answer: [el aguacate, la palta]
      - question: ¿Qué cereal es la base de la paella?
        answer: el arroz
      - question: ¿De qué semilla se obtiene el chocolate?
        answer: del cacao
      - question: ¿De qué cereal se hace la masa de las arepas?
        answer: de maíz
      - question: ¿Qué infusión se toma con bombilla en Argentina, Uruguay y Paraguay?
        answer: el mate
      - question: ¿Qué tubérculo lleva la tortilla española?
        answer: [la papa, la patata]
      - question: ¿Cuántas uvas se comen con las campanadas de fin de año?
        answer: ["12", doce]
      - question: ¿Qué fruta se seca para hacer pasas?
        answer: la uva
      - question: ¿De qué país son típicas las pupusas?
        choices: [Chile, España, El Salvador, Uruguay]
        answer: El Salvador
      - question: ¿Cuál de estos platos es una sopa fría?
        choices: [el pozole, el gazpacho, el sancocho, el locro]
        answer: el gazpacho
      - question: ¿Cuál es el ingrediente principal del ceviche peruano clásico?
        choices: [el pescado, el pollo, el queso, el huevo]
        answer: el pescado
      - question: ¿Qué especia sale de una orquídea originaria de México?
        choices: [la canela, la pimienta, el comino, la vainilla]
        answer: la vainilla
      - question: "¿Con qué fruto se hace el aceite de oliva?"
        answer: [la aceituna, la oliva]
      - question: "¿Qué ingrediente se cocina con azúcar para hacer manjar o cajeta?"
        answer: la leche
      - question: "¿Qué masa frita y alargada se moja en chocolate caliente?"
        answer: el churro
      - question: "¿Qué fruta se fríe y se aplasta para hacer tostones o patacones?"
        answer: el plátano
      - question: "¿De qué flor se saca el azafrán?"
        choices: [de un clavel, de una rosa, de un girasol, de un crocus]
        answer: de un crocus
      - question: "¿En qué se envuelven muchos tamales mexicanos?"
        choices: [en algas, en pan, en hojas de lechuga, en hojas de maíz]
        answer: en hojas de maíz
  - name: Historia
    colour: yellow
    cards:
      - question: ¿En qué año llegó Cristóbal Colón a América?
        answer: "1492"
      - question: ¿Qué imperio construyó Machu Picchu?
        answer: el inca
      - question: ¿Qué país lleva su nombre en honor a Simón Bolívar?
        answer: Bolivia
      - question: Las naves del primer viaje de Colón eran la Pinta, la Niña y… ¿cuál más?
        answer: la Santa María
      - question: ¿Qué capital actual se levanta sobre la antigua Tenochtitlan?
        answer: Ciudad de México
      - question: ¿Qué civilización construyó Tikal y Palenque?
        answer: la maya
      - question: ¿En qué isla están las estatuas gigantes llamadas moáis?
        answer: [la isla de Pascua, Rapa Nui]
      - question: ¿En qué ciudad española está el palacio de la Alhambra?
        answer: Granada
      - question: ¿Quiénes construyeron el acueducto de Segovia?
        choices: [los vikingos, los romanos, los egipcios, los fenicios]
        answer: los romanos
      - question: ¿Qué general cruzó los Andes hacia Chile con su ejército en 1817?
        choices: [Miguel Hidalgo, Simón Bolívar, José de San Martín, José Martí]
        answer: José de San Martín
      - question: ¿Quién llevó la nave Victoria de regreso a España tras la primera vuelta al mundo?
        choices: [Juan Sebastián Elcano, Marco Polo, Américo Vespucio, Cristóbal Colón]
        answer: Juan Sebastián Elcano
      - question: ¿Con qué llevaban sus cuentas los incas?
        choices: [con papiros, con tablillas de cera, con monedas, con cuerdas y nudos]
        answer: con cuerdas y nudos
      - question: "¿Qué reina de Castilla apoyó el primer viaje de Colón?"
        answer: Isabel la Católica
      - question: "¿Qué ciudad fue la capital del Imperio inca?"
        answer: [Cuzco, Cusco]
      - question: "¿Qué sacerdote dio el Grito de Dolores en 1810?"
        answer: Miguel Hidalgo
      - question: "¿En qué año pisó el ser humano la Luna por primera vez?"
        answer: "1969"
      - question: "¿Qué moneda usaba España antes del euro?"
        choices: [el escudo, la peseta, el franco, la lira]
        answer: la peseta
      - question: "¿Qué hay en la cueva de Altamira?"
        choices: [pinturas prehistóricas, un templo romano, un tesoro pirata, momias]
        answer: pinturas prehistóricas
  - name: Animales
    colour: green
    cards:
      - question: ¿Cuál es el felino más grande de América?
        answer: [el jaguar, el yaguareté]
      - question: ¿Qué enorme ave andina aparece en los escudos de Chile, Colombia, Ecuador y Bolivia?
        answer: el cóndor
      - question: ¿Qué ave da nombre a la moneda de Guatemala?
        answer: el quetzal
      - question: ¿Qué ave diminuta bebe néctar y puede volar hacia atrás?
        answer: [el colibrí, el picaflor]
      - question: ¿Qué mariposa naranja viaja cada año desde Canadá hasta México?
        answer: la monarca
      - question: ¿Qué mamífero lentísimo vive colgado de los árboles de la selva americana?
        answer: el perezoso
      - question: ¿Cuál es el roedor más grande del mundo?
        answer: [el capibara, el carpincho, el chigüiro]
      - question: ¿Qué ave está posada sobre un nopal en la bandera de México?
        answer: el águila
      - question: ¿Qué clase de animal es el ajolote?
        choices: [un pez, un reptil, un anfibio, un mamífero]
        answer: un anfibio
      - question: ¿De cuál de estos animales es pariente más cercana la llama?
        choices: [del camello, de la oveja, del caballo, de la cabra]
        answer: del camello
      - question: ¿Qué animal es el coquí de Puerto Rico?
        choices: [un loro, una rana, un grillo, un cangrejo]
        answer: una rana
      - question: ¿Cuál es la presa principal del lince ibérico?
        choices: [la trucha, el jabalí, la lagartija, el conejo]
        answer: el conejo
      - question: "¿Cuántas patas tiene una araña?"
        answer: ["8", ocho]
      - question: "¿Qué mamífero americano lleva una coraza de placas?"
        answer: [el armadillo, el quirquincho]
      - question: "¿Qué ave de la selva tiene un pico enorme y de colores?"
        answer: el tucán
      - question: "¿Cómo se llama la cría de la yegua?"
        answer: [el potro, el potrillo]
      - question: "¿Qué gran ave corredora vive en las pampas?"
        choices: [el emú, el kiwi, el casuario, el ñandú]
        answer: el ñandú
      - question: "¿Qué clase de animal es la anaconda?"
        choices: [un ave, una serpiente, un roedor, un pez]
        answer: una serpiente
  - name: Arte y deporte
    colour: blue
    cards:
      - question: ¿Quién escribió “Don Quijote de la Mancha”?
        answer: Miguel de Cervantes
      - question: ¿Cómo se llama el escudero de don Quijote?
        answer: Sancho Panza
      - question: ¿Qué niña creada por Quino odia la sopa?
        answer: Mafalda
      - question: ¿Qué pintora mexicana, famosa por sus autorretratos, vivió en la Casa Azul?
        answer: Frida Kahlo
      - question: ¿Qué baile de pareja nació en Buenos Aires y Montevideo?
        answer: el tango
      - question: ¿En qué deporte se hizo famoso Rafael Nadal?
        answer: el tenis
      - question: ¿En qué país nació Lionel Messi?
        answer: Argentina
      - question: ¿Quién pintó el “Guernica”?
        answer: Pablo Picasso
      - question: ¿Qué país ganó el primer Mundial de fútbol, en 1930?
        choices: [Brasil, Argentina, España, Uruguay]
        answer: Uruguay
      - question: ¿Qué animal es Platero, en el libro de Juan Ramón Jiménez?
        choices: [un perro, un burro, un gato, un gallo]
        answer: un burro
      - question: ¿De qué país son originarios los mariachis?
        choices: [Cuba, Perú, México, Colombia]
        answer: México
      - question: ¿En qué pueblo transcurre “Cien años de soledad”?
        choices: [Macondo, Comala, Fuenteovejuna, El Toboso]
        answer: Macondo
      - question: "¿Quién pintó “Las meninas”?"
        answer: Diego Velázquez
      - question: "¿Cómo se llama el caballo de don Quijote?"
        answer: Rocinante
      - question: "¿Cuántos jugadores tiene en el campo un equipo de fútbol?"
        answer: ["11", once]
      - question: "¿Cuántas cuerdas tiene una guitarra española?"
        answer: ["6", seis]
      - question: "¿De qué país era la poeta Gabriela Mistral?"
        choices: [Chile, España, Cuba, México]
        answer: Chile
      - question: "¿Qué pintor es famoso por sus relojes blandos?"
        choices: [Salvador Dalí, Diego Rivera, Fernando Botero, Joan Miró]
        answer: Salvador Dalí
  - name: Palabras
    colour: purple
    cards:
      - question: ¿Qué letra va después de la n en el abecedario español?
        answer: [la ñ, la eñe]
      - question: "Completa el refrán: “Más vale pájaro en mano que ciento ___”."
        answer: volando
      - question: "Completa el refrán: “Perro que ladra no ___”."
        answer: muerde
      - question: ¿Cuál es el plural de “lápiz”?
        answer: lápices
      - question: ¿Cómo se llaman los dos puntos que lleva la u de “pingüino”?
        answer: [diéresis, crema]
      - question: "Adivina: “Blanca por dentro, verde por fuera; si quieres que te lo diga, espera”."
        answer: la pera
      - question: ¿Cómo se llama un grupo de abejas que vuelan juntas?
        answer: enjambre
      - question: ¿Cuántas sílabas tiene la palabra “mariposa”?
        answer: ["4", cuatro]
      - question: ¿Cuál de estas palabras tiene las cinco vocales?
        choices: [elefante, murciélago, cocodrilo, mariposa]
        answer: murciélago
      - question: ¿Cuál de estas palabras es esdrújula?
        choices: [canción, árbol, brújula, reloj]
        answer: brújula
      - question: ¿Cuál de estas palabras se lee igual al derecho y al revés?
        choices: [reconocer, recorrer, remover, retener]
        answer: reconocer
      - question: ¿De qué lengua viene la palabra “tomate”?
        choices: [del latín, del árabe, del quechua, del náhuatl]
        answer: del náhuatl
      - question: "Completa el refrán: “En boca cerrada no entran ___”."
        answer: moscas
      - question: "Completa el refrán: “A caballo regalado no se le miran los ___”."
        answer: dientes
      - question: "Adivina: “Oro parece, plata no es”."
        answer: el plátano
      - question: "¿Cómo se llama un grupo de lobos?"
        answer: [manada, jauría]
      - question: "¿Cuál de estas palabras es aguda?"
        choices: [lápiz, camión, pájaro, mesa]
        answer: camión
      - question: "¿De qué lengua viene la palabra “almohada”?"
        choices: [del griego, del inglés, del guaraní, del árabe]
        answer: del árabe
