### Lessons. src/learn/lesson.rs says what each part is for.

lesson-4x4-what = O menor sudoku usa só os dígitos de 1 a 4. Cada bloco tem duas linhas e duas colunas.

lesson-6x6-what = Este sudoku usa os dígitos de 1 a 6. Os blocos têm duas linhas de altura e três colunas de largura, então percorra primeiro as linhas.

lesson-diagonal-what = No sudoku diagonal, também chamado de Sudoku X, as duas diagonais maiores também são casas. Examine-as como você examina as linhas e as colunas.
lesson-diagonal-1-say = Cada uma das duas diagonais maiores tem de ter os dígitos de 1 a 9, como qualquer casa.
lesson-diagonal-1-ask = Escolha a célula que fica nas duas.

lesson-windoku-what = O Windoku tem quatro janelas sombreadas, que também são casas. Examine-as como você examina os blocos.
lesson-windoku-1-say = Cada janela sombreada tem de ter os dígitos de 1 a 9, como qualquer casa. Uma delas cobre parte <base cue>do bloco 1</base>.
lesson-windoku-1-ask = Escolha as quatro células que os dois têm em comum.

lesson-jigsaw-what = O sudoku irregular não tem blocos. Bordas grossas o dividem em regiões, e cada região tem os dígitos de 1 a 9. Examine região por região.

lesson-anti-king-what = No sudoku antirrei, dígitos iguais nunca se tocam, nem pelos cantos. Então, ao examinar um bloco, olhe também logo além das bordas dele.
lesson-anti-king-1-say = Aqui dígitos iguais nunca se tocam, então <focus cue>uma célula</focus> também vê as que a tocam pelos cantos.
lesson-anti-king-1-ask = Escolha, entre essas, as três que ficam em outros blocos.

lesson-anti-knight-what = No sudoku anticavalo, dígitos iguais nunca ficam a um salto de cavalo um do outro. Examine primeiro as linhas e as colunas, e depois teste esse salto em cada lugar que restar.
lesson-anti-knight-1-say = Aqui <focus cue>uma célula</focus> também vê as que ficam a um salto de cavalo: duas células em linha reta e uma para o lado.
lesson-anti-knight-1-ask = Escolha três delas.
lesson-anti-knight-1-wrong = Ande duas células em linha reta, e depois uma para o lado.

lesson-disjoint-groups-what = Neste sudoku, células na mesma posição dos seus blocos nunca têm o mesmo dígito. Então, ao examinar uma célula, olhe também a posição dela nos outros blocos.
lesson-disjoint-groups-1-say = <focus cue>Esta célula</focus> é o centro do seu bloco, então também vê os centros de todos os outros blocos.
lesson-disjoint-groups-1-ask = Escolha, entre eles, os quatro que ficam fora da linha e da coluna dela.

lesson-odd-even-what = Algumas células são marcadas como ímpares, e outras, como pares. Uma célula ímpar só pode ter um dígito ímpar, e uma célula par, só um dígito par.
lesson-odd-even-spot = Passe primeiro pelas células marcadas, e risque a metade errada. Depois olhe cada casa: se as células pares dela ficam com todos os dígitos pares, as outras são ímpares.
lesson-odd-even-mistake = Achar que uma célula sem símbolo tem algo de especial. Ela pode ser par ou ímpar.

lesson-kropki-dot-what = Um ponto branco une dois dígitos consecutivos. Um ponto preto une um dígito e o seu dobro. Cada candidato de um lado precisa de um parceiro do outro.
lesson-kropki-dot-spot = Comece pelos pontos pretos, que são sempre 12, 24, 36 ou 48, e por isso nunca têm 5, 7 nem 9. Depois olhe os pontos ao lado de um dígito colocado, e as sequências de pontos, em que cada resposta dá a seguinte.
lesson-kropki-dot-mistake = Tirar conclusões da falta de um ponto. Se o sudoku não diz que todos os pontos são dados, duas células sem ponto podem ser qualquer coisa.

lesson-xv-pair-what = Um X une dois dígitos que somam dez, e um V, dois que somam cinco. Cada dígito tem exatamente um parceiro.
lesson-xv-pair-spot = Um V é sempre 14 ou 23. Um X é 19, 28, 37 ou 46, e nunca tem 5. Compare as marcas dos dois lados, e olhe primeiro onde um V e um X dividem uma célula.
lesson-xv-pair-mistake = Tirar conclusões da falta de uma letra. Se o sudoku não diz que todas são dadas, outras vizinhas também podem dar essas somas.

lesson-greater-than-what = Um sinal entre duas células se abre para o dígito maior e aponta para o menor. A célula maior tem de superar o mínimo que a outra pode ser.
lesson-greater-than-spot = O 1 só cabe em uma célula que não seja maior que nenhuma vizinha, e o 9, só em uma que não seja menor que nenhuma. Siga sinais seguidos no mesmo sentido: cada um aumenta o limite em um.
lesson-greater-than-mistake = Ler o sinal ao contrário. Ele aponta sempre para o dígito menor.

lesson-forbidden-neighbors-what = Alguns sudokus proíbem um par onde não houver um ponto ou uma letra que o permita. O mais comum é que células com um lado em comum não possam ser consecutivas. Cada dígito então afasta outros das células ao seu lado.
lesson-forbidden-neighbors-spot = Para cada dígito colocado, risque das quatro vizinhas o dígito anterior e o seguinte. Depois olhe as células de dois candidatos: ao lado de uma que é 4 ou 6 não há 5, e ao lado de uma que é 4 ou 5 não há nenhum dos dois.
lesson-forbidden-neighbors-mistake = Esquecer a regra porque ela não está desenhada. Ela vale também entre blocos, mas não entre células que só se tocam por um canto.

lesson-thermo-bounds-what = Ao longo de um termômetro, os dígitos crescem do bulbo até a ponta, em saltos de qualquer tamanho. Cada célula tem de deixar espaço para as que vêm antes e depois dela.
lesson-thermo-bounds-spot = Comece pelo termômetro mais longo. A terceira de cinco células vai de 3 a 7: há duas células antes dela e duas depois. Depois propague pela linha cada dígito colocado, e o menor e o maior candidato de cada célula.
lesson-thermo-bounds-mistake = Esperar que os dígitos sejam consecutivos. Eles só têm de crescer, e podem dar saltos.

lesson-palindrome-twins-what = Um palíndromo é uma linha que se lê igual a partir das duas pontas. Duas células à mesma distância das pontas são gêmeas, e têm o mesmo dígito.
lesson-palindrome-twins-spot = Junte as células aos pares, das pontas para o meio, e compare as marcas. Gêmeas distantes veem casas diferentes, então cada uma elimina algo novo da outra.
lesson-palindrome-twins-mistake = Errar a conta em uma linha longa. Ponha um dedo em cada ponta, e mova os dois juntos.

lesson-whisper-neighbors-what = Em um sussurro, vizinhos ao longo da linha diferem em cinco ou mais. Então os dígitos intermediários têm poucos parceiros, e o do meio não tem nenhum.
lesson-whisper-neighbors-spot = Risque o 5 de todo sussurro. O 4 precisa de um 9 ao lado, e o 6, de um 1, então nenhum dos dois pode ficar entre duas células que se veem. Depois avance a partir dos dígitos colocados.
lesson-whisper-neighbors-mistake = Aplicar a regra a células que se tocam, mas não são seguidas na linha. Os dígitos de um sussurro também podem se repetir, onde as casas permitirem.

lesson-whisper-polarity-what = As células de um sussurro alternam entre baixa e alta. Basta saber se uma célula é baixa ou alta para saber isso de todas as células da linha.
lesson-whisper-polarity-spot = Procure um sussurro com um dígito colocado, ou com uma célula cujos candidatos sejam todos de 1 a 4 ou todos de 6 a 9. Depois percorra a linha dizendo baixa, alta, baixa.
lesson-whisper-polarity-mistake = Levar isso para outro sussurro. Cada linha alterna por conta própria.

lesson-renban-range-what = Um renban é uma linha com uma sequência de dígitos consecutivos, em qualquer ordem e sem repetição. Um dígito conhecido mantém todos os outros perto dele.
lesson-renban-range-spot = Conte as células, e liste as sequências que alcançam os dígitos já colocados. Um dígito que nenhuma célula da linha pode ter parte a faixa de dígitos em duas, e muitas vezes um dos lados fica curto demais.
lesson-renban-range-mistake = Esperar os dígitos em ordem ao longo da linha. Eles podem vir em qualquer ordem.

lesson-arrow-bounds-what = Os dígitos ao longo de uma seta somam o número do círculo. O círculo vale pelo menos o mínimo que a haste soma, e nenhuma célula da haste pode ter mais do que as outras deixam.
lesson-arrow-bounds-spot = Comece pelas setas longas. Três células que se veem somam pelo menos 1+2+3, então o círculo é 6 ou mais, e nenhuma delas passa de 6. Volte sempre que preencher o círculo ou uma célula.
lesson-arrow-bounds-mistake = Esquecer que os dígitos de uma seta podem se repetir, se as células deles não se veem.

lesson-little-killer-bounds-what = Um número fora da grade, com uma setinha, é a soma da diagonal para a qual ele aponta. Uma soma muito baixa ou muito alta deixa pouca folga para cada célula.
lesson-little-killer-bounds-spot = Comece pelos cantos, onde as diagonais são curtas, e pelas somas que ficam longe de 5 por célula. Células do mesmo bloco são diferentes, o que aumenta o mínimo que elas somam.
lesson-little-killer-bounds-mistake = Esquecer que os dígitos podem se repetir na diagonal, em blocos diferentes.

lesson-sandwich-ends-what = Um número fora de uma linha ou coluna é a soma dos dígitos que ficam entre o menor e o maior dígito dela, as pontas do sanduíche. A soma diz a que distância essas pontas podem ficar.
lesson-sandwich-ends-spot = Comece pelos extremos. A soma 0 põe o 1 e o 9 lado a lado, e a soma 35 os põe nas duas bordas. Qualquer soma acima de 21 os tira da célula do meio. A partir de um 1 ou 9 colocado, conte para os dois lados.
lesson-sandwich-ends-mistake = Incluir as pontas na soma, ou supor que a menor vem primeiro.

lesson-sandwich-filling-what = Quando as pontas de um sanduíche já são conhecidas, ou quase, poucos conjuntos de dígitos cabem entre elas. Esses dígitos ficam dentro, e os outros, fora.
lesson-sandwich-filling-spot = Procure um sanduíche com as duas pontas colocadas. Liste os conjuntos que dão a soma. Se ela for grande, pense de fora para dentro: os dígitos de 2 a 8 somam 35, então as células de fora somam o resto.
lesson-sandwich-filling-mistake = Usar o menor ou o maior dígito no recheio. Eles são as pontas.

lesson-numbered-dot-what = O número de um ponto branco é a diferença entre os dois dígitos. O de um ponto preto é a razão entre eles. Cada dígito precisa de um parceiro do outro lado.
lesson-numbered-dot-spot = Comece pelos números altos, que têm poucos pares. Um 8 branco é sempre 1 e 9, e um 4 preto é 1 e 4, ou 2 e 8.
lesson-numbered-dot-mistake = Esquecer que qualquer das duas células pode ser a maior. Ao lado de um 5, um 3 branco permite tanto o 2 quanto o 8.

lesson-clone-twins-what = As duas figuras de um clone têm os mesmos dígitos nas mesmas posições. Então uma célula e a sua gêmea só podem ter as marcas que as duas têm.
lesson-clone-twins-spot = Compare cada célula com a sua gêmea. Elas veem linhas, colunas e blocos diferentes, então cada uma elimina algo novo da outra.
lesson-clone-twins-mistake = Parear as células erradas. Deslize uma figura sobre a outra, sem girar.

lesson-quadruple-digits-what = Um quádruplo lista dígitos que estão entre as quatro células ao redor dele. Cada um precisa de um lugar ali, e quatro dígitos não deixam lugar para nenhum outro.
lesson-quadruple-digits-spot = Pegue um dígito de cada vez, e veja quais das quatro células podem tê-lo. Se elas ficam na mesma linha, coluna ou bloco, o dígito sai do resto dessa casa.
lesson-quadruple-digits-mistake = Ler os dígitos em ordem. Eles podem ficar em qualquer das quatro células.

lesson-between-bounds-what = Os dígitos ao longo de uma linha de intervalo ficam entre os dos dois círculos, sem igualá-los. Assim, os círculos limitam a linha, e a linha limita os círculos.
lesson-between-bounds-spot = O 1 e o 9 nunca ficam na linha. Procure um círculo com dígito: basta então um dígito na linha para mostrar qual ponta é a maior.
lesson-between-bounds-mistake = Esperar que os dígitos cresçam ao longo da linha. Eles podem vir em qualquer ordem, e podem se repetir.

lesson-lockout-bounds-what = Os losangos de uma linha de bloqueio diferem em 4 ou mais. Eles bloqueiam os próprios dígitos e todos os que ficam entre eles, então a linha só tem dígitos menores ou maiores.
lesson-lockout-bounds-spot = O 5 nunca fica na linha. Um dígito da linha fica abaixo dos dois losangos ou acima dos dois, o que os empurra para o outro lado.
lesson-lockout-bounds-mistake = Deixar na linha o próprio dígito de um losango. Ele também fica bloqueado.

lesson-entropic-groups-what = Três células seguidas de uma linha entrópica sempre têm um dígito baixo (123), um médio (456) e um alto (789). Então o grupo se repete de três em três células.
lesson-entropic-groups-spot = Ache uma célula cujo grupo você conhece, e conte de três em três pela linha, nos dois sentidos.
lesson-entropic-groups-mistake = Supor a ordem baixo, médio, alto. Os grupos podem se revezar em qualquer ordem.

lesson-region-sum-parts-what = As bordas dos blocos cortam uma linha de somas em trechos que têm a mesma soma. Dois trechos quaisquer formam uma equação.
lesson-region-sum-parts-spot = Compare o trecho mais curto com o mais longo. Uma célula vale no máximo 9, e três células, no mínimo 1 + 2 + 3.
lesson-region-sum-parts-mistake = Somar dois trechos que ficam no mesmo bloco. Cada vez que a linha volta, começa um trecho novo.

lesson-x-sum-digits-what = O primeiro dígito ao lado de uma soma X diz quantas células somar, e é uma delas. Por isso a soma só permite alguns primeiros dígitos.
lesson-x-sum-digits-spot = Comece pelas somas mais baixas e mais altas. 6 é 2+4 ou 3+1+2, e 44 ocupa oito células, então começa com 8.
lesson-x-sum-digits-mistake = Deixar o primeiro dígito fora da soma. Ele também conta.

lesson-clue-arrangement-what = Às vezes um candidato passa por todos os limites e, mesmo assim, não entra em nenhuma forma de preencher a sua pista, porque células que se veem têm de ser diferentes.
lesson-clue-arrangement-spot = Escolha uma pista com poucas marcas e escreva as formas dela. Em uma seta curta, procure um círculo par: duas células que se veem não podem ter, ambas, a metade dele.
lesson-clue-arrangement-mistake = Deixar de fora uma forma em que um dígito se repete em células que não se veem.

lesson-clue-required-digit-what = Pode ser que todas as formas de preencher uma pista usem um certo dígito. Uma célula que vê todos os lugares desse dígito na pista não pode tê-lo.
lesson-clue-required-digit-spot = Um renban de cinco células sempre tem um 5. Três dígitos diferentes que somam 8 ou menos sempre incluem o 1. Um ponto preto sem 3 e 6 e sem 8 sempre tem um 2. Depois olhe as casas que contêm todos os lugares dele.
lesson-clue-required-digit-mistake = Não notar um dos lugares do dígito na pista. A célula tem de ver todos.

lesson-law-of-leftovers-what = Em um sudoku irregular, ponha algumas linhas ou colunas sobre o mesmo número de regiões. As células que sobram das fileiras têm os mesmos dígitos que as células que sobram das regiões.
lesson-law-of-leftovers-spot = Trace uma reta pela grade, entre duas linhas ou duas colunas. Ache um ponto em que poucas células passem dela para cada lado, e compare esses dois grupos.
lesson-law-of-leftovers-mistake = Parear as células uma a uma. Os dois grupos têm os mesmos dígitos, mas em qualquer ordem.

lesson-clue-innies-outies-what = Toda casa soma quarenta e cinco. Tire as somas que as pistas dela dão, e as células que sobram têm um total conhecido.
lesson-clue-innies-outies-spot = Procure uma casa quase toda coberta por pares X e V, diagonais curtas ou setas. A haste de uma seta vale o mesmo que o círculo, então você pode trocar um pelo outro.
lesson-clue-innies-outies-mistake = Contar duas vezes uma célula que pertence a duas pistas.

lesson-cornered-digit-what = Uma casa tem poucos lugares para um dígito. Cada um deles elimina o mesmo candidato: por vê-lo, por ser a célula dele, ou por uma regra de vizinhança.
lesson-cornered-digit-spot = Procure um dígito com dois lugares lado a lado. Onde vizinhos não podem ser consecutivos, nenhuma dessas duas células pode ter o dígito logo acima nem o logo abaixo dele.
lesson-cornered-digit-mistake = Esquecer algum outro lugar do dígito. Todos os lugares têm de eliminar o candidato.

lesson-rules-together-what = Duas regras com células em comum costumam permitir, juntas, muito menos do que cada uma sozinha. Trate-as como uma só, e liste o que cabe em todas as células delas.
lesson-rules-together-spot = Olhe onde pontos se encontram em uma célula, onde duas linhas se cruzam e onde duas pistas pequenas ficam na mesma casa. O primeiro passo pensado pelo autor costuma estar ali.
lesson-rules-together-mistake = Esquecer que células que se veem têm de ser diferentes, mesmo quando pertencem a pistas diferentes.

lesson-blocked-way-what = Uma forma de preencher uma pista pode servir para ela e, mesmo assim, tirar o último dígito de uma célula próxima, o último lugar de uma casa ou a última forma de outra pista.
lesson-blocked-way-spot = Procure uma pista com poucas formas que divida uma casa com uma célula de dois candidatos, ou com outra pista. Teste as formas, uma de cada vez, contra elas.
lesson-blocked-way-mistake = Riscar os dígitos de uma forma bloqueada quando outra forma também os usa.

lesson-set-equivalence-what = Dois grupos de quatro casas têm, cada um, todos os dígitos quatro vezes. Tire as células em comum, e os dois conjuntos que sobram ainda têm os mesmos dígitos.
lesson-set-equivalence-more = O par mais conhecido é o de Phistomefel: o anel ao redor do bloco central, e os quatro quadrados de quatro células nos cantos. Como os dígitos são os mesmos, os totais também são, o que ajuda onde houver somas.
lesson-set-equivalence-spot = Desconfie quando os dígitos iniciais ou as pistas se concentram nos cantos e em um anel, e deixam o resto da grade vazio.
lesson-set-equivalence-mistake = Parear os conjuntos célula a célula. Eles têm os mesmos dígitos, mas em qualquer ordem.
