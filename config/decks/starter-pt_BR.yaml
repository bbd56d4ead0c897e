# Model-written.
format: 1
title: Cultura geral
description: Perguntas para toda a família sobre o Brasil e a nossa língua.
language: pt-BR
categories:
  - name: Lugares
    colour: red
    cards:
      - question: Qual é a capital do Brasil?
        answer: Brasília
      - question: Qual é o maior estado brasileiro em área?
        answer: o Amazonas
      - question: Em que cidade fica o Cristo Redentor do Corcovado?
        answer: Rio de Janeiro
      - question: Qual oceano banha o litoral brasileiro?
        answer: o Atlântico
      - question: Qual é a capital de Portugal?
        answer: Lisboa
      - question: Com que país o Brasil divide as Cataratas do Iguaçu?
        answer: a Argentina
      - question: Em que capital ficam o Elevador Lacerda e o Pelourinho?
        answer: Salvador
      - question: Que rio é chamado de Velho Chico?
        answer: o São Francisco
      - question: Qual é o ponto mais alto do Brasil?
        choices: [Pão de Açúcar, Pico da Bandeira, Pico da Neblina, Monte Roraima]
        answer: Pico da Neblina
      - question: Qual destes países não faz fronteira com o Brasil?
        choices: [Chile, Peru, Bolívia, Uruguai]
        answer: Chile
      - question: Luanda é a capital de que país?
        choices: [Moçambique, Angola, Cabo Verde, Timor-Leste]
        answer: Angola
      - question: Quantas regiões tem o Brasil?
        choices: ["3", "4", "5", "6"]
        answer: "5"
      - question: Qual é a cidade mais populosa do Brasil?
        answer: São Paulo
      - question: Qual é a capital do Amazonas?
        answer: Manaus
      - question: Qual é a capital da Argentina?
        answer: Buenos Aires
      - question: Em que estado ficam os Lençóis Maranhenses?
        answer: no Maranhão
      - question: Qual é o menor estado brasileiro em área?
        choices: [Espírito Santo, Acre, Sergipe, Alagoas]
        answer: Sergipe
      - question: Em que continente fica Moçambique?
        choices: [Europa, África, Ásia, Oceania]
        answer: África
  - name: Comida
    colour: orange
    cards:
      - question: Que docinho de festa leva leite condensado, chocolate e granulado?
        answer: [o brigadeiro, o negrinho]
      - question: De que raiz vem a goma da tapioca?
        answer: [da mandioca, do aipim, da macaxeira]
      - question: Que doce acompanha o queijo no Romeu e Julieta?
        answer: a goiabada
      - question: Que bebida quente de erva-mate os gaúchos tomam na cuia?
        answer: o chimarrão
      - question: De que grão é feita a pamonha?
        answer: de milho
      - question: Que frutinha roxa de uma palmeira amazônica se toma na tigela?
        answer: o açaí
      - question: Que bolinho baiano de feijão-fradinho é frito no azeite de dendê?
        answer: o acarajé
      - question: Qual é o ingrediente principal da paçoca das festas juninas?
        answer: o amendoim
      - question: Que estado é famoso pelo pão de queijo?
        choices: [Ceará, Minas Gerais, Pará, Santa Catarina]
        answer: Minas Gerais
      - question: Qual destas frutas nasce grudada no tronco da árvore?
        choices: [a manga, o caju, a goiaba, a jabuticaba]
        answer: a jabuticaba
      - question: O pinhão é a semente de que árvore?
        choices: [da araucária, do ipê, da seringueira, do jatobá]
        answer: da araucária
      - question: Que fruto da Amazônia parece um olho quando se abre?
        choices: [o cupuaçu, o buriti, o guaraná, a pupunha]
        answer: o guaraná
      - question: Que feijão é o mais usado na feijoada carioca?
        answer: o feijão-preto
      - question: De que semente é feito o chocolate?
        answer: do cacau
      - question: De que planta vem a rapadura?
        answer: da cana-de-açúcar
      - question: Que salgado em forma de gota é recheado com frango desfiado?
        answer: a coxinha
      - question: Que fruta tem a castanha pendurada do lado de fora?
        choices: [o mamão, a goiaba, a pitanga, o caju]
        answer: o caju
      - question: De que região é típico o tacacá?
        choices: [Norte, Centro-Oeste, Sul, Sudeste]
        answer: Norte
  - name: História
    colour: yellow
    cards:
      - question: Que navegador comandou a frota portuguesa que chegou ao Brasil em 1500?
        answer: Pedro Álvares Cabral
      - question: Em que dia e mês se comemora a Independência do Brasil?
        answer: 7 de setembro
      - question: Que princesa assinou a Lei Áurea?
        answer: a princesa Isabel
      - question: Quem voou com o 14-Bis em Paris, em 1906?
        answer: Santos Dumont
      - question: Qual era o apelido de Joaquim José da Silva Xavier?
        answer: Tiradentes
      - question: Que árvore de madeira vermelha deu nome ao nosso país?
        answer: o pau-brasil
      - question: Quem foi o último imperador do Brasil?
        answer: Dom Pedro II
      - question: Zumbi foi líder de qual quilombo?
        answer: o de Palmares
      - question: Qual foi a primeira capital do Brasil?
        choices: [Rio de Janeiro, Recife, Salvador, São Paulo]
        answer: Salvador
      - question: Em que ano Brasília foi inaugurada?
        choices: ["1922", "1945", "1960", "1988"]
        answer: "1960"
      - question: Quem proclamou a República, em 1889?
        choices: [Deodoro da Fonseca, Getúlio Vargas, Rui Barbosa, Duque de Caxias]
        answer: Deodoro da Fonseca
      - question: O que produziam os engenhos do Brasil colonial?
        choices: [borracha, açúcar, café, tecidos]
        answer: açúcar
      - question: Quem declarou a Independência às margens do Ipiranga?
        answer: Dom Pedro I
      - question: Que arquiteto projetou a Catedral de Brasília?
        answer: Oscar Niemeyer
      - question: Em que ano foi assinada a Lei Áurea?
        answer: "1888"
      - question: Que presidente mandou construir Brasília?
        answer: [Juscelino Kubitschek, JK]
      - question: Quem escreveu ao rei a carta sobre a chegada ao Brasil?
        choices: [Vasco da Gama, José de Anchieta, Pero Vaz de Caminha, Luís de Camões]
        answer: Pero Vaz de Caminha
      - question: Que riqueza fez crescer a antiga Vila Rica?
        choices: [o petróleo, a borracha, o algodão, o ouro]
        answer: o ouro
  - name: Animais
    colour: green
    cards:
      - question: Qual é o maior felino das Américas?
        answer: a onça-pintada
      - question: Qual é o maior roedor do mundo?
        answer: a capivara
      - question: Que pássaro constrói um ninho de barro em forma de forno?
        answer: o joão-de-barro
      - question: Que golfinho cor-de-rosa vive nos rios da Amazônia?
        answer: o boto
      - question: Que mamífero sem dentes, de focinho comprido, come formigas e cupins?
        answer: o tamanduá
      - question: Que ave pequenina bebe néctar e consegue voar para trás?
        answer: [o beija-flor, o colibri]
      - question: Como se chama o filhote do sapo, que vive na água?
        answer: girino
      - question: Que animal do Cerrado tem pernas longas e pelo avermelhado e adora a fruta da lobeira?
        answer: o lobo-guará
      - question: Que tipo de animal é o pirarucu?
        choices: [uma ave, um peixe, um réptil, um inseto]
        answer: um peixe
      - question: Qual é a maior ave do Brasil?
        choices: [o tucano, a arara, a seriema, a ema]
        answer: a ema
      - question: Em que bioma vive o mico-leão-dourado?
        choices: [Mata Atlântica, Caatinga, Pampa, Pantanal]
        answer: Mata Atlântica
      - question: Qual destes animais é um mamífero?
        choices: [o jacaré, a sucuri, o peixe-boi, o tambaqui]
        answer: o peixe-boi
      - question: Quantas patas tem uma aranha?
        answer: ["8", oito]
      - question: Que mamífero tem uma carapaça e pode se enrolar como uma bola?
        answer: [o tatu-bola, o tatu]
      - question: Que ave tem um bico enorme e alaranjado?
        answer: o tucano
      - question: Qual é o animal mais pesado do mundo?
        answer: a baleia-azul
      - question: Que ave é símbolo do Pantanal?
        choices: [o pinguim, o avestruz, o tuiuiú, o pardal]
        answer: o tuiuiú
      - question: Que animais o Projeto Tamar protege?
        choices: [onças, micos, tartarugas marinhas, araras]
        answer: tartarugas marinhas
  - name: Arte e esporte
    colour: blue
    cards:
      - question: Que jogador ficou conhecido como o Rei do Futebol?
        answer: Pelé
      - question: Em que esporte Ayrton Senna foi tricampeão mundial?
        answer: [na Fórmula 1, no automobilismo]
      - question: Quem criou a Turma da Mônica?
        answer: Mauricio de Sousa
      - question: Como se chama a boneca de pano do Sítio do Picapau Amarelo?
        answer: Emília
      - question: Que instrumento de uma corda só comanda a roda de capoeira?
        answer: o berimbau
      - question: Que dança de Pernambuco usa sombrinhas coloridas?
        answer: o frevo
      - question: Quantos jogadores de cada time ficam em quadra no vôlei?
        answer: ["6", seis]
      - question: Quem criou o Menino Maluquinho?
        answer: Ziraldo
      - question: Quem pintou o “Abaporu”?
        choices: [Candido Portinari, Anita Malfatti, Tarsila do Amaral, Di Cavalcanti]
        answer: Tarsila do Amaral
      - question: Em que ano o Brasil ganhou sua primeira Copa do Mundo?
        choices: ["1950", "1958", "1970", "1994"]
        answer: "1958"
      - question: Quem é chamado de Rei do Baião?
        choices: [Luiz Gonzaga, Tom Jobim, Pixinguinha, Cartola]
        answer: Luiz Gonzaga
      - question: Em que esporte Rebeca Andrade foi campeã olímpica?
        choices: [judô, skate, natação, ginástica artística]
        answer: ginástica artística
      - question: Quem escreveu “Dom Casmurro”?
        answer: Machado de Assis
      - question: Em que esporte Marta foi eleita seis vezes a melhor do mundo?
        answer: no futebol
      - question: Em que esporte Guga venceu três vezes em Roland Garros?
        answer: no tênis
      - question: Que cidade recebeu os Jogos Olímpicos de 2016?
        answer: Rio de Janeiro
      - question: Quem compôs “Garota de Ipanema” com Vinicius de Moraes?
        choices: [Tom Jobim, Villa-Lobos, Gilberto Gil, Noel Rosa]
        answer: Tom Jobim
      - question: Qual é o esporte de Rayssa Leal?
        choices: [surfe, judô, vôlei, skate]
        answer: skate
  - name: Palavras e lendas
    colour: purple
    cards:
      - question: Que personagem do folclore tem uma perna só e um gorro vermelho?
        answer: o Saci
      - question: Que protetor da floresta tem cabelo vermelho e os pés virados para trás?
        answer: o Curupira
      - question: Como se chama a sereia dos rios no folclore brasileiro?
        answer: [Iara, Mãe-d’Água]
      - question: "Complete o ditado: “Água mole em pedra dura, tanto bate até que ___”."
        answer: fura
      - question: "Complete o ditado: “Filho de peixe, ___ é”."
        answer: peixinho
      - question: "O que é, o que é: cai em pé e corre deitada?"
        answer: a chuva
      - question: Qual é o coletivo de peixes?
        answer: cardume
      - question: Qual é o plural de “cidadão”?
        answer: cidadãos
      - question: Que forma tem o Boitatá?
        choices: [um boi voador, uma cobra de fogo, um lobo branco, um peixe de ouro]
        answer: uma cobra de fogo
      - question: Qual destas palavras é proparoxítona?
        choices: [café, janela, lâmpada, lápis]
        answer: lâmpada
      - question: Qual destas palavras se lê igual de trás para a frente?
        choices: [arara, amora, aroma, areia]
        answer: arara
      - question: De que língua vem a palavra “jacaré”?
        choices: [do latim, do árabe, do francês, do tupi]
        answer: do tupi
      - question: "Complete o ditado: “De grão em grão, a galinha enche o ___”."
        answer: papo
      - question: "O que é, o que é: tem coroa e não é rei, tem escamas e não é peixe?"
        answer: o abacaxi
      - question: Qual é o coletivo de lobos?
        answer: alcateia
      - question: Que criatura do folclore galopa soltando fogo pelo pescoço?
        answer: a mula sem cabeça
      - question: Com que bicho se parece a Cuca do Sítio do Picapau Amarelo?
        choices: [uma coruja, um sapo, uma onça, um jacaré]
        answer: um jacaré
      - question: Qual destas palavras é oxítona?
        choices: [mesa, fácil, árvore, sofá]
        answer: sofá
