# This deck is model-written.
format: 1
title: Allgemeinwissen
description: Ein Familienquiz über Orte, Geschichte, Tiere, Märchen, Sport und Essen im deutschsprachigen Raum.
language: de
categories:
  - name: Geografie
    colour: red
    cards:
      - question: Wie heißt die Hauptstadt von Österreich?
        answer: Wien
      - question: Wie heißt der höchste Berg Deutschlands?
        answer: die Zugspitze
      - question: Welcher Fluss fließt durch Basel und Köln?
        answer: der Rhein
      - question: An welchem See liegen Deutschland, Österreich und die Schweiz?
        answer: am Bodensee
      - question: In welcher Stadt liegt der Alexanderplatz mit dem Fernsehturm?
        answer: Berlin
      - question: Welcher Fluss fließt durch Dresden und Hamburg?
        answer: die Elbe
      - question: Wie heißt die Landeshauptstadt von Bayern?
        answer: München
      - question: Von welchem Land ist Vaduz der Hauptort?
        answer: Liechtenstein
      - question: Welcher Berg ragt über Zermatt auf?
        choices: [der Brocken, das Matterhorn, der Watzmann, der Großglockner]
        answer: das Matterhorn
      - question: Welche ist die größte Insel Deutschlands?
        choices: [Sylt, Fehmarn, Rügen, Helgoland]
        answer: Rügen
      - question: In welches Meer mündet die Donau?
        choices: [Schwarzes Meer, Nordsee, Ostsee, Mittelmeer]
        answer: Schwarzes Meer
      - question: Wie viele Landessprachen hat die Schweiz?
        choices: [eine, zwei, drei, vier]
        answer: vier
      - question: In welchem Gebirge liegt der Brocken?
        answer: im Harz
      - question: Wie heißt die größte Stadt der Schweiz?
        answer: Zürich
      - question: Wie viele Bundesländer hat Deutschland?
        answer: "16"
      - question: An welchem Fluss liegt Wien?
        answer: an der Donau
      - question: Welcher Pass verbindet Österreich mit Italien?
        choices: [der Gotthard, der Simplon, der Brenner, der Arlberg]
        answer: der Brenner
      - question: An welchem Meer liegt Rostock?
        choices: [am Mittelmeer, an der Nordsee, an der Ostsee, am Schwarzen Meer]
        answer: an der Ostsee
  - name: Geschichte
    colour: orange
    cards:
      - question: Welcher Mainzer druckte um 1450 Bücher mit beweglichen Lettern?
        answer: Johannes Gutenberg
      - question: In welchem Jahr fiel die Berliner Mauer?
        answer: "1989"
      - question: Wie wird die 1991 in den Alpen gefundene Gletschermumie genannt?
        answer: Ötzi
      - question: Unter welchem Kosenamen kennt man Kaiserin Elisabeth von Österreich?
        answer: [Sisi, Sissi]
      - question: Welches Märchenschloss ließ Ludwig II. bei Füssen bauen?
        answer: Neuschwanstein
      - question: Wer übersetzte auf der Wartburg das Neue Testament?
        answer: Martin Luther
      - question: Mit welchem Geld zahlte man in Österreich vor dem Euro?
        answer: Schilling
      - question: Wer entdeckte die Strahlen, mit denen man Knochen sehen kann?
        answer: Wilhelm Conrad Röntgen
      - question: Wie hieß der Grenzwall der Römer in Germanien?
        choices: [Forum, Limes, Aquädukt, Kolosseum]
        answer: Limes
      - question: Was war die Hanse?
        choices: [eine Burg, ein Ritterorden, ein Handelsbund, eine Münze]
        answer: ein Handelsbund
      - question: Womit machte Bertha Benz 1888 eine berühmte Reise?
        choices: [mit dem Auto, mit dem Ballon, mit dem Fahrrad, mit dem Zeppelin]
        answer: mit dem Auto
      - question: Was gründete der Genfer Henry Dunant mit?
        choices: [die Post, die Pfadfinder, die Feuerwehr, das Rote Kreuz]
        answer: das Rote Kreuz
      - question: Welcher in Ulm geborene Physiker entwickelte die Relativitätstheorie?
        answer: Albert Einstein
      - question: An welchem Datum ist der Tag der Deutschen Einheit?
        answer: am 3. Oktober
      - question: Welche Stadt am Rhein war bis 1990 Hauptstadt der Bundesrepublik?
        answer: Bonn
      - question: Wer war die erste deutsche Bundeskanzlerin?
        answer: Angela Merkel
      - question: Welcher Kaiser wurde im Jahr 800 in Rom gekrönt?
        choices: [Barbarossa, Franz Joseph, Otto der Große, Karl der Große]
        answer: Karl der Große
      - question: Was baute Graf Zeppelin?
        choices: [Luftschiffe, Lokomotiven, U-Boote, Fahrräder]
        answer: Luftschiffe
  - name: Tiere
    colour: yellow
    cards:
      - question: Wie heißt das Junge des Wildschweins?
        answer: Frischling
      - question: Welcher Vogel ruft seinen Namen und legt Eier in fremde Nester?
        answer: der Kuckuck
      - question: Welches Nagetier der Alpen pfeift bei Gefahr?
        answer: das Murmeltier
      - question: Wie heißt die Larve des Frosches?
        answer: Kaulquappe
      - question: Welcher Vogel mit roten Beinen klappert auf dem Dach?
        answer: der Storch
      - question: Welches Tier fällt Bäume und baut Dämme?
        answer: der Biber
      - question: Wie heißt das Junge des Rehs?
        answer: Kitz
      - question: Welche Schweizer Hunderasse malt man gern mit einem Fässchen am Hals?
        answer: Bernhardiner
      - question: Wie heißt das Nest des Eichhörnchens?
        choices: [Horst, Kobel, Bau, Sasse]
        answer: Kobel
      - question: Welches Tier heißt in der Fabel Reineke?
        choices: [der Wolf, der Bär, der Fuchs, der Hase]
        answer: der Fuchs
      - question: Was sind Lipizzaner?
        choices: [Pferde, Ziegen, Hunde, Tauben]
        answer: Pferde
      - question: Wer hinterlässt im Watt geringelte Sandhäufchen?
        choices: [die Möwe, die Qualle, der Seehund, der Wattwurm]
        answer: der Wattwurm
      - question: Wie viele Beine hat eine Spinne?
        answer: ["8", acht]
      - question: Wie heißt das Junge des Pferdes?
        answer: Fohlen
      - question: Welcher Vogel trommelt mit dem Schnabel an Baumstämme?
        answer: der Specht
      - question: Welches Tier wirft im Garten Erdhügel auf?
        answer: der Maulwurf
      - question: Welche Wildkatze hat Haarpinsel an den Ohren?
        choices: [der Löwe, der Puma, der Luchs, der Gepard]
        answer: der Luchs
      - question: Welches Tier hält Winterschlaf?
        choices: [das Wildschwein, der Fuchs, der Igel, das Reh]
        answer: der Igel
  - name: Kunst und Märchen
    colour: green
    cards:
      - question: Wer lässt im Märchen das lange Haar vom Turm herunter?
        answer: Rapunzel
      - question: Welches Tier steht bei den Bremer Stadtmusikanten ganz unten?
        answer: der Esel
      - question: Was schießt Wilhelm Tell vom Kopf seines Sohnes?
        answer: einen Apfel
      - question: Wer komponierte „Die Zauberflöte“?
        answer: Wolfgang Amadeus Mozart
      - question: Welches Mädchen lebt beim Alpöhi und ist mit dem Geißenpeter befreundet?
        answer: Heidi
      - question: Welche zwei Lausbuben stehlen Witwe Boltes Hühner?
        answer: Max und Moritz
      - question: Was fällt auf die Erde, wenn Frau Holle die Betten schüttelt?
        answer: Schnee
      - question: Aus welcher Stadt lockt der Rattenfänger die Kinder fort?
        answer: Hameln
      - question: Wie heißt die Lokomotive von Lukas und Jim Knopf?
        choices: [Berta, Emma, Lotte, Frieda]
        answer: Emma
      - question: Wer komponierte „Für Elise“?
        choices: [Bach, Haydn, Beethoven, Schubert]
        answer: Beethoven
      - question: Welches Tier malte Albrecht Dürer 1502 in einem berühmten Aquarell?
        choices: [einen Hasen, einen Elefanten, einen Wal, einen Pinguin]
        answer: einen Hasen
      - question: Was stiehlt der Räuber Hotzenplotz der Großmutter?
        choices: [die Brille, den Hut, die Kuckucksuhr, die Kaffeemühle]
        answer: die Kaffeemühle
      - question: Bei wie vielen Zwergen wohnt Schneewittchen?
        answer: ["7", sieben]
      - question: Welches Männlein spinnt Stroh zu Gold?
        answer: Rumpelstilzchen
      - question: Wer schrieb den „Faust“?
        answer: Johann Wolfgang von Goethe
      - question: Welcher rothaarige Kobold wohnt bei Meister Eder?
        answer: Pumuckl
      - question: In welcher Stadt wurde Mozart geboren?
        choices: [Bonn, Salzburg, Wien, Leipzig]
        answer: Salzburg
      - question: Wer malte das goldene Bild „Der Kuss“?
        choices: [Franz Marc, Gustav Klimt, Caspar David Friedrich, Paul Klee]
        answer: Gustav Klimt
  - name: Sport
    colour: blue
    cards:
      - question: Wie viele Spieler einer Fußballmannschaft stehen beim Anpfiff auf dem Platz?
        answer: "11"
      - question: In welcher Sportart wurde Steffi Graf berühmt?
        answer: Tennis
      - question: Welche Sportart verbindet Langlauf und Schießen?
        answer: Biathlon
      - question: In welcher Sportart gibt es die Vierschanzentournee?
        answer: Skispringen
      - question: In welcher Sportart wurde Dirk Nowitzki berühmt?
        answer: Basketball
      - question: Wie heißt die Scheibe beim Eishockey?
        answer: Puck
      - question: Welches Tier ziert das bekannteste Schwimmabzeichen für Anfänger?
        answer: das Seepferdchen
      - question: Wie viele Kegel stehen beim Kegeln?
        answer: "9"
      - question: Wo rasen Skifahrer die Streif hinunter?
        choices: [Davos, Kitzbühel, Oberstdorf, St. Moritz]
        answer: Kitzbühel
      - question: Worauf kämpft man beim Schweizer Schwingen?
        choices: [auf Eis, auf Stroh, auf Sägemehl, auf Kies]
        answer: auf Sägemehl
      - question: Welche Farben trägt Borussia Dortmund?
        choices: [Schwarz-Gelb, Blau-Weiß, Rot-Weiß, Grün-Weiß]
        answer: Schwarz-Gelb
      - question: Welcher Sport steht bei der Kieler Woche im Mittelpunkt?
        choices: [Reiten, Turnen, Radfahren, Segeln]
        answer: Segeln
      - question: Wie viele Ringe zeigt die olympische Flagge?
        answer: ["5", fünf]
      - question: In welcher Sportart wurde Michael Schumacher siebenmal Weltmeister?
        answer: Formel 1
      - question: Welche Schachfigur darf über andere springen?
        answer: [der Springer, das Pferd]
      - question: Wie viele Minuten dauert eine Halbzeit beim Fußball?
        answer: "45"
      - question: Aus welchem Land kommt Roger Federer?
        choices: [aus Belgien, aus Österreich, aus Deutschland, aus der Schweiz]
        answer: aus der Schweiz
      - question: In welchem Jahr geschah das „Wunder von Bern“?
        choices: ["1974", "1990", "1954", "2014"]
        answer: "1954"
  - name: Essen
    colour: purple
    cards:
      - question: Woraus macht man Schweizer Rösti?
        answer: aus Kartoffeln
      - question: Welches Obst gehört in die Schwarzwälder Torte?
        answer: Kirschen
      - question: Wie nennt man Aprikosen in Österreich?
        answer: Marillen
      - question: Aus welchem Gemüse macht man Sauerkraut?
        answer: [Weißkohl, Weißkraut, Kabis]
      - question: Welches Laugengebäck hat verschlungene Arme?
        answer: [die Brezel, die Breze]
      - question: Was schmilzt man beim Raclette?
        answer: Käse
      - question: Welche Wiener Schokoladentorte trägt den Namen eines Hotels?
        answer: die Sachertorte
      - question: Für welches Weihnachtsgebäck ist Dresden berühmt?
        answer: Stollen
      - question: Was sind in Österreich Paradeiser?
        choices: [Äpfel, Tomaten, Gurken, Trauben]
        answer: Tomaten
      - question: Woraus besteht Marzipan neben Zucker vor allem?
        choices: [aus Haselnüssen, aus Reis, aus Mandeln, aus Kokos]
        answer: aus Mandeln
      - question: Was sind in der Schweiz Rüebli?
        choices: [Karotten, Radieschen, Erbsen, Zwiebeln]
        answer: Karotten
      - question: Was ist Pumpernickel?
        choices: [ein Käse, eine Wurst, ein Pilz, ein Brot]
        answer: ein Brot
      - question: Aus welcher Frucht werden Rosinen gemacht?
        answer: aus Weintrauben
      - question: Wie heißen die schwäbischen Nudeln, die man vom Brett schabt?
        answer: Spätzle
      - question: Welche Wurst isst man in München mit süßem Senf?
        answer: die Weißwurst
      - question: Welches weiße Stangengemüse sticht man im Frühling?
        answer: Spargel
      - question: Was ist Kaiserschmarrn?
        choices: [ein zerrissener Pfannkuchen, ein Kräutertee, eine klare Suppe, ein Braten]
        answer: ein zerrissener Pfannkuchen
      - question: Welche Stadt ist für ihr Marzipan berühmt?
        choices: [Graz, Basel, Lübeck, Kassel]
        answer: Lübeck
