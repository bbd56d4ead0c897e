# This deck is model-written.
format: 1
title: Culture générale
description: Un quiz en famille sur les lieux, l’histoire, les animaux, les récits, le sport et la cuisine du monde francophone.
language: fr
categories:
  - name: Géographie
    colour: red
    cards:
      - question: Quel fleuve traverse Paris ?
        answer: la Seine
      - question: Quelle est la capitale de la Belgique ?
        answer: Bruxelles
      - question: Quel est le plus haut sommet des Alpes ?
        answer: le mont Blanc
      - question: Quel grand fleuve passe à Montréal et à Québec ?
        answer: le Saint-Laurent
      - question: Quelle est la capitale du Sénégal ?
        answer: Dakar
      - question: Quelle île est surnommée « l’île de Beauté » ?
        answer: la Corse
      - question: Quelle chaîne de montagnes sépare la France de l’Espagne ?
        answer: les Pyrénées
      - question: Dans quel pays se trouve Marrakech ?
        answer: le Maroc
      - question: Au bord de quel lac se trouve Lausanne ?
        choices: [le lac d’Annecy, le Léman, le lac Majeur, le lac de Constance]
        answer: le Léman
      - question: Dans quel océan se trouve La Réunion ?
        choices: [l’Atlantique, le Pacifique, l’océan Indien, l’Arctique]
        answer: l’océan Indien
      - question: Quelle est la capitale du Canada ?
        choices: [Ottawa, Toronto, Montréal, Vancouver]
        answer: Ottawa
      - question: Quel fleuve sépare Kinshasa de Brazzaville ?
        choices: [le Nil, le Niger, le Zambèze, le Congo]
        answer: le Congo
      - question: "Quel est le plus long fleuve de France ?"
        answer: la Loire
      - question: "Quelle mer borde Marseille ?"
        answer: la Méditerranée
      - question: "Quel est le plus grand désert chaud du monde ?"
        answer: le Sahara
      - question: "Quelle mer sépare la France de l’Angleterre ?"
        answer: la Manche
      - question: "Dans quel pays se trouve Tombouctou ?"
        choices: [le Mali, le Tchad, le Maroc, le Gabon]
        answer: le Mali
      - question: "Dans quel océan se trouve Tahiti ?"
        choices: [l’Atlantique, l’Arctique, le Pacifique, l’océan Indien]
        answer: le Pacifique
  - name: Histoire
    colour: orange
    cards:
      - question: Quel roi de France était surnommé le Roi-Soleil ?
        answer: Louis XIV
      - question: Quelle prison parisienne a été prise le 14 juillet 1789 ?
        answer: la Bastille
      - question: Quel chef gaulois s’est rendu à César à Alésia ?
        answer: Vercingétorix
      - question: Quelle jeune fille a délivré Orléans en 1429 ?
        answer: Jeanne d’Arc
      - question: Quel empereur a été couronné à Rome en l’an 800 ?
        answer: Charlemagne
      - question: Qui a inventé une écriture en points pour les aveugles ?
        answer: Louis Braille
      - question: Quel savant a mis au point le vaccin contre la rage ?
        answer: Louis Pasteur
      - question: Près de quel village belge Napoléon a-t-il été vaincu en 1815 ?
        answer: Waterloo
      - question: Qui a fondé la ville de Québec en 1608 ?
        choices: [Jacques Cartier, Samuel de Champlain, Christophe Colomb, Marco Polo]
        answer: Samuel de Champlain
      - question: Qu’ont inventé les frères Lumière ?
        choices: [le téléphone, l’ampoule, le cinématographe, la montgolfière]
        answer: le cinématographe
      - question: Sur quel empire régnait le richissime Mansa Moussa ?
        choices: [l’empire du Mali, l’Empire romain, l’Empire inca, l’Empire perse]
        answer: l’empire du Mali
      - question: Pour quoi la grotte de Lascaux est-elle célèbre ?
        choices: [son or, son lac, ses dinosaures, ses peintures]
        answer: ses peintures
      - question: "Quel ingénieur a donné son nom à une tour de Paris ?"
        answer: Gustave Eiffel
      - question: "Quelle savante a découvert le radium avec son mari Pierre ?"
        answer: Marie Curie
      - question: "En quelle année la Première Guerre mondiale a-t-elle pris fin ?"
        answer: "1918"
      - question: "Qui a lancé de Londres l’appel du 18 juin 1940 ?"
        answer: Charles de Gaulle
      - question: "Qu’a déchiffré Champollion ?"
        choices: [le braille, le morse, les runes, les hiéroglyphes]
        answer: les hiéroglyphes
      - question: "Quel poète fut le premier président du Sénégal ?"
        choices: [Aimé Césaire, Léopold Sédar Senghor, Paul Éluard, Victor Hugo]
        answer: Léopold Sédar Senghor
  - name: Animaux
    colour: yellow
    cards:
      - question: Comment s’appelle le petit de la jument ?
        answer: [le poulain, la pouliche]
      - question: Comment s’appelle la femelle du sanglier ?
        answer: la laie
      - question: Quel rongeur bâtit des barrages dans les rivières du Canada ?
        answer: le castor
      - question: Quel rongeur des Alpes siffle pour donner l’alerte ?
        answer: la marmotte
      - question: Combien de pattes a une araignée ?
        answer: "8"
      - question: Comment s’appelle le petit de la grenouille ?
        answer: le têtard
      - question: Quel grand oiseau rose niche en Camargue ?
        answer: le flamant rose
      - question: Quel animal de la basse-cour fait « cocorico » ?
        answer: le coq
      - question: Sur quelle grande île vivent les lémuriens ?
        choices: [la Corse, Madagascar, Tahiti, l’Islande]
        answer: Madagascar
      - question: Quel animal brame en automne ?
        choices: [le loup, le hibou, le cerf, le renard]
        answer: le cerf
      - question: Qu’est-ce que le fennec ?
        choices: [un renard, un serpent, un oiseau, un lézard]
        answer: un renard
      - question: Au Québec, comment appelle-t-on l’élan ?
        choices: [le caribou, le carcajou, le bison, l’orignal]
        answer: l’orignal
      - question: "Comment s’appelle le petit de la biche ?"
        answer: le faon
      - question: "Quel est l’animal le plus lourd du monde ?"
        answer: la baleine bleue
      - question: "Quel lézard change de couleur et attrape les insectes avec sa langue ?"
        answer: le caméléon
      - question: "Quel grand oiseau blanc et noir niche sur les toits d’Alsace ?"
        answer: la cigogne
      - question: "Combien de bosses a un dromadaire ?"
        choices: [aucune, une, deux, trois]
        answer: une
      - question: "Quel animal hulule ?"
        choices: [le hibou, le cheval, le mouton, le canard]
        answer: le hibou
  - name: Arts et récits
    colour: green
    cards:
      - question: Comment s’appelle le chien de Tintin ?
        answer: Milou
      - question: Quel Gaulois est tombé petit dans la potion magique ?
        answer: Obélix
      - question: Qui a écrit « Le Petit Prince » ?
        answer: Antoine de Saint-Exupéry
      - question: Dans la fable, quel animal fait lâcher son fromage au corbeau ?
        answer: le renard
      - question: Dans quel musée peut-on voir la Joconde ?
        answer: le Louvre
      - question: Quel cow-boy tire plus vite que son ombre ?
        answer: Lucky Luke
      - question: Que sème d’abord le Petit Poucet pour retrouver son chemin ?
        answer: des cailloux
      - question: Comment s’appelle le bossu de Notre-Dame ?
        answer: Quasimodo
      - question: Qui a peint les « Nymphéas » ?
        choices: [Paul Cézanne, Claude Monet, Henri Matisse, René Magritte]
        answer: Claude Monet
      - question: Comment s’appelle le sous-marin du capitaine Nemo ?
        choices: [la Licorne, la Calypso, le Nautilus, le Triton]
        answer: le Nautilus
      - question: Quel instrument a été inventé par un Belge de Dinant ?
        choices: [le saxophone, le piano, le violon, la harpe]
        answer: le saxophone
      - question: Quelle sorte d’instrument est la kora ?
        choices: [à vent, à clavier, à percussion, à cordes]
        answer: à cordes
      - question: "Quelle héroïne perd sa pantoufle au bal ?"
        answer: Cendrillon
      - question: "Qui a écrit « Les Misérables » ?"
        answer: Victor Hugo
      - question: "De quelle couleur sont les Schtroumpfs ?"
        answer: bleus
      - question: "Dans la fable, qui refuse de prêter du grain à la cigale ?"
        answer: la fourmi
      - question: "Qui a sculpté « Le Penseur » ?"
        choices: [Paul Gauguin, Camille Claudel, Edgar Degas, Auguste Rodin]
        answer: Auguste Rodin
      - question: "En combien de jours Phileas Fogg fait-il le tour du monde ?"
        choices: ["40", "100", "60", "80"]
        answer: "80"
  - name: Sport
    colour: blue
    cards:
      - question: De quelle couleur est le maillot du premier du Tour de France ?
        answer: jaune
      - question: À quel sport joue-t-on à Roland-Garros ?
        answer: le tennis
      - question: Comment s’appelle la petite boule visée à la pétanque ?
        answer: [le cochonnet, le but, le bouchon]
      - question: Quel sport pratiquent les Canadiens de Montréal ?
        answer: le hockey sur glace
      - question: Combien d’anneaux compte le drapeau olympique ?
        answer: "5"
      - question: Quel sport a rendu Teddy Riner célèbre ?
        answer: le judo
      - question: Dans quel sport marque-t-on des essais ?
        answer: le rugby
      - question: Dans quel sport utilise-t-on un fleuret ?
        answer: l’escrime
      - question: Quel est le surnom des footballeurs belges ?
        choices: [les Bleus, les Diables rouges, les Aigles, les Éléphants]
        answer: les Diables rouges
      - question: Sur quoi dispute-t-on le Vendée Globe ?
        choices: [un vélo, un cheval, un voilier, une moto]
        answer: un voilier
      - question: De quel pays vient Roger Federer ?
        choices: [la Suisse, la Belgique, le Canada, la France]
        answer: la Suisse
      - question: Quel pays encourage les Lions de l’Atlas ?
        choices: [le Sénégal, le Cameroun, la Tunisie, le Maroc]
        answer: le Maroc
      - question: "Combien de joueurs une équipe de football a-t-elle sur le terrain ?"
        answer: "11"
      - question: "Quelle ville a accueilli les Jeux olympiques d’été de 2024 ?"
        answer: Paris
      - question: "Dans quel sport Eddy Merckx s’est-il illustré ?"
        answer: le cyclisme
      - question: "Aux échecs, quelle pièce se déplace en L ?"
        answer: le cavalier
      - question: "Qui a relancé les Jeux olympiques à la fin du XIXe siècle ?"
        choices: [Jules Verne, Pierre de Coubertin, Louis Blériot, Jules Rimet]
        answer: Pierre de Coubertin
      - question: "Quel est le sport de Léon Marchand ?"
        choices: [le handball, la boxe, le ski, la natation]
        answer: la natation
  - name: Cuisine
    colour: purple
    cards:
      - question: Que cache-t-on dans la galette des Rois ?
        answer: une fève
      - question: Que mange-t-on à la Chandeleur ?
        answer: des crêpes
      - question: La sève de quel arbre donne le célèbre sirop du Québec ?
        answer: l’érable
      - question: Que fait-on fondre dans une fondue suisse ?
        answer: du fromage
      - question: Avec quel fruit fait-on la tarte Tatin ?
        answer: la pomme
      - question: Avec quel légume fait-on la choucroute ?
        answer: le chou
      - question: Quel condiment piquant fait la renommée de Dijon ?
        answer: la moutarde
      - question: Quel fruit séché devient un pruneau ?
        answer: la prune
      - question: Quelle est la base du couscous ?
        choices: [le riz, la semoule, les lentilles, le manioc]
        answer: la semoule
      - question: De quel lait est fait le roquefort ?
        choices: [de vache, de chèvre, de brebis, de bufflonne]
        answer: de brebis
      - question: Quelle est la base de la poutine québécoise ?
        choices: [des frites, des pâtes, du riz, du pain]
        answer: des frites
      - question: Quelle ville belge a donné son nom à une gaufre au sucre perlé ?
        choices: [Namur, Anvers, Mons, Liège]
        answer: Liège
      - question: "Avec quel fruit fait-on le cidre ?"
        answer: la pomme
      - question: "Quelle viennoiserie doit son nom à la forme de la lune ?"
        answer: le croissant
      - question: "Quel plat marocain porte le nom de son récipient à couvercle pointu ?"
        answer: le tajine
      - question: "Quel coquillage sert-on avec des frites en Belgique ?"
        answer: les moules
      - question: "De quelle région vient le camembert ?"
        choices: [la Provence, l’Alsace, la Normandie, la Savoie]
        answer: la Normandie
      - question: "De quelle ville la bouillabaisse est-elle la spécialité ?"
        choices: [Marseille, Lille, Strasbourg, Lyon]
        answer: Marseille
